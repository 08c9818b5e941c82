"""The hard bot alone with two rows. It judges a plan by a fitted forecast of how the year will end.

The forecast is a margin: the cells that will be missing at the end count against it, and the ideas that a
win leaves unspent count for it.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from math import sqrt, tanh
from operator import mul
from random import Random

from game.games.diary.bots.futures import best_on_average
from game.games.diary.bots.heuristic import TOP, Heuristic
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.search import Effort, Search
from game.games.diary.bots.tracking import TrackingPlanner
from game.games.diary.bots.weights import SOLO
from game.games.diary.geometry import FULL_ROW, Row, Rows, ways
from game.games.diary.moves import Move
from game.games.diary.rules import Diary

THOROUGH = Effort(plans=16, gives=4, chains=16, swaps=30)
WIN = 1.5
"""The margin of a win with no idea to spare, so that it stands well apart from the nearest loss."""
KNOTS = (0, 2, 5, 9, 16)
"""Weights are fitted at these numbers of ideas left, and interpolated linearly between them."""
OF_ROWS = ("missing", "gap", "odd", "rows left", "room", "unseen medal", "medals", "repeats")
OF_PAIRS = ("same next", "shared arrows", "clashes")
OF_HAND = ("base", "mid-turn", "cards", "2 cards", "4 cards", "5 cards", "unseen cards", "cards by room")
OF_GIVES = ("single", "double", "gain now", "items", "item values", "bonus", "trends")
FEATURES = (*OF_ROWS, *OF_PAIRS, *OF_HAND, *OF_GIVES)

Weights = Mapping[str, Sequence[float]]


def is_modelled(rules: Diary) -> bool:
    return rules.players == 1 and len(rules.variant.rows) == 2


def choose(heuristic: Heuristic, start: TurnPlan, answers: list[Move], horizon: int, rng: Random) -> Move:
    search = SoloSearch(heuristic, rng, THOROUGH, horizon)
    move = best_on_average(search, [search.planner.answered(start, move) for move in answers] or [start], rng)
    assert move is not None
    return move


def margin(rows: Rows, ideas_left: int) -> float:
    """The result of a game that is over."""
    if all(row.collected for row in rows):
        return WIN + ideas_left
    return -sum(TOP - row.cell for row in rows)


def blend(ideas_left: int) -> list[float]:
    """The share of each knot's weights."""
    shares, upper = [0.0] * len(KNOTS), min(bisect_right(KNOTS, ideas_left), len(KNOTS) - 1)
    shares[upper] = min(1, (ideas_left - KNOTS[upper - 1]) / (KNOTS[upper] - KNOTS[upper - 1]))
    shares[upper - 1] = 1 - shares[upper]
    return shares


class SoloSearch(Search):
    def __init__(
        self, heuristic: Heuristic, rng: Random, effort: Effort, horizon: int, weights: Weights = SOLO
    ) -> None:
        super().__init__(TrackingPlanner(heuristic, rng, experience=1), effort, horizon)
        self._fitted = weights
        self._blended: dict[int, list[float]] = {}

    def _best(self, plans: list[TurnPlan], count: int) -> list[TurnPlan]:
        return nlargest(count, plans, key=self.evaluate)

    def evaluate(self, plan: TurnPlan) -> float:
        ideas = self.ideas_left(plan)
        if not ideas or all(row.collected for row in plan.rows):
            return margin(plan.rows, ideas)
        if ideas not in self._blended:
            self._blended[ideas] = [sum(map(mul, blend(ideas), self._fitted[name])) for name in FEATURES]
        forecast: float = sum(map(mul, self.features(plan), self._blended[ideas]))
        return forecast

    def worth(self, plan: TurnPlan) -> float:
        """Roughly the chance of winning. The more ideas are left, the less a margin is to be trusted."""
        forecast = self.evaluate(plan)
        return tanh(forecast / (1 + sqrt(self.ideas_left(plan)))) + forecast / TOP

    def features(self, plan: TurnPlan) -> tuple[float, ...]:
        """The values of FEATURES."""
        heuristic, size = self.heuristic, plan.size
        of_rows = _of_rows(plan.rows)
        mid_turn = plan.spent < heuristic.ideas_now
        single, double = self.planner.finder.best_short_gains(plan.rows, plan.hand)
        single, double = max(0, single), max(0, double)
        room = of_rows[OF_ROWS.index("room")]
        return (
            *of_rows,
            *(1, mid_turn, size, size >= 2, size >= 4, size >= 5, plan.unseen, size * room / TOP),
            *(single, double, mid_turn * max(single, double - 1)),
            *(len(plan.items), heuristic.items(plan.items, ideas=1), plan.bonus, len(heuristic.trends)),
        )


@lru_cache(maxsize=4096)
def _of_rows(rows: Rows) -> tuple[float, ...]:
    """The features OF_ROWS and OF_PAIRS."""
    first, second = rows
    open_rows = [row for row in rows if not row.collected]
    growing = [row.cell >= row.last_cell - 1 and len(row.medals) < FULL_ROW for row in open_rows]
    (up, down), (other_up, other_down) = _arrows_ahead(first), _arrows_ahead(second)
    return (
        2 * TOP - first.cell - second.cell,
        abs(first.cell - second.cell),
        first.cell % 2 + second.cell % 2,
        len(open_rows),
        sum(row.last_cell - row.cell for row in open_rows) + 2 * sum(growing),
        sum(growing),
        len(first.medals) + len(second.medals) + sum(growing),
        sum(len(arrows) > 1 and arrows[0] == arrows[1] for arrows in (up, other_up)),
        bool(up) and up[:1] == other_up[:1],
        len(set(up) & set(other_up)),
        len(set(up[:2]) & set(other_down)) + len(set(other_up[:2]) & set(down)),
    )


def _arrows_ahead(row: Row) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The next three arrows that raise the student, and those that lower it from here and a cell higher."""
    if row.collected:
        return (), ()
    rising, falling = ways(row.medals)
    return rising[:-1][row.cell : row.cell + 3], falling[row.cell : row.cell + 2]
