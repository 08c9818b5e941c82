"""What the Diary's chance of winning is judged by: alone or in a team, and among rivals."""

from collections import Counter
from collections.abc import Hashable
from math import log, sqrt
from pathlib import Path
from statistics import fmean

from game.coach.coaches import FittedCoach
from game.coach.model import Features, Reading
from game.games.diary.bots.gives import GiveFinder
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.cards import ROUNDS
from game.games.diary.geometry import FULL_ROW, Row, ways
from game.games.diary.rules import Diary
from game.games.diary.standing import victory_points_by_source
from game.games.diary.state import IDEAS, DiaryView

TOP = 2 * FULL_ROW
CARD_COST = 0.5
"""What is taken off a directive's gain for each card that it spends, in cells."""
CHAINS_GROWN = 3
ARROWS_AHEAD = 3
SOLO_DOUBT = 0.25
"""Alone, one cell moves the odds several times as far as among rivals, and so does an error about it."""


class DiaryCoach(FittedCoach[Diary, DiaryView]):
    weights_file = Path(__file__).with_suffix(".json")
    long_turns = True
    shortlist = 0
    deals = 16
    has_rare_finds = True
    assets = (
        *("cards", "hand", "big hand", "items", "effects to come", "cards waiting", "own gain", "own chain"),
        *("ranks", "ranks collected", "half ranks", "prizes", "prizes for good", "souvenirs"),
    )
    burdens = ("cells to go", "cells to go a row", "most cells to go", "medals to unlock")

    def __init__(self, rules: Diary) -> None:
        super().__init__(rules)
        if rules.players == 1:
            self.doubt = SOLO_DOUBT

    def turn(self, view: DiaryView) -> Hashable:
        table = view.table
        return table.round, table.turn, table.phase == "event"

    def read(self, view: DiaryView) -> Reading:
        players, heuristic = self.rules.players, Heuristic(self.rules, view)
        ideas = [self._ideas_left(view, seat) for seat in range(players)]
        means = [_means(heuristic, seat, left) for seat, left in enumerate(ideas)]
        rounds_left = fmean(ideas) / IDEAS
        stage, scale = max(0.0, 1 - rounds_left / ROUNDS), 1 / sqrt(0.3 + rounds_left)
        if self.rules.variant.competitive:
            sides: dict[int | None, Features] = {
                seat: self._rival(view, seat, ideas) | means[seat] for seat in range(players)
            }
            return Reading("rivals", stage**2, sides, scale)
        shared = {name: sum(each[name] for each in means) / sqrt(len(view.table.rows)) for name in means[0]}
        team: dict[int | None, Features] = {view.own_seat: self._team(view, ideas) | shared, None: {}}
        return Reading("solo" if players == 1 else "team", stage, team, scale)

    def _team(self, view: DiaryView, ideas: list[int]) -> dict[str, float]:
        """A directive moves every row but suits only some, so more rows make each idea worth less."""
        table, rows = view.table, len(view.table.rows)
        open_rows = [row for row in table.rows if not row.collected]
        needs, spread = [TOP - row.cell for row in open_rows] or [0], sqrt(rows / self.rules.players)
        cards = sum(min(size, 2 * left) for size, left in zip(view.hand_sizes, ideas, strict=True))
        return {
            "constant": 1,
            "rows": log(rows),
            "open rows": sqrt(len(open_rows)),
            "rounds": fmean(ideas) / IDEAS,
            "ideas": sum(ideas) / sqrt(rows),
            "ideas a row": sum(ideas) / rows,
            "no ideas": not sum(ideas),
            "cells to go": sum(needs) / sqrt(rows),
            "cells to go a row": sum(needs) / rows,
            "most cells to go": max(needs),
            "cells in sight": sum(row.last_cell - row.cell for row in open_rows) / sqrt(rows),
            "medals to unlock": sum(FULL_ROW - len(row.medals) for row in open_rows) / sqrt(rows),
            "arrows in common": _arrows_in_common(open_rows) / sqrt(rows),
            "cards": cards / sqrt(rows),
            "trends": len(table.trends) * fmean(ideas) / (IDEAS * ROUNDS * spread),
        }

    def _rival(self, view: DiaryView, seat: int, every_seats_ideas: list[int]) -> dict[str, float]:
        table, players, ideas = view.table, self.rules.players, every_seats_ideas[seat]
        rows = [row for row in table.rows if row.owner == seat and not row.collected]
        points = victory_points_by_source(table, seat)
        goals = [self.rules.box[prize.card].goal for prize in table.prizes if prize.holder == seat]
        exposed = [row for row in rows if row.cell and not row.cell % 2 and not row.is_locked(row.cell - 1)]
        return {
            "ranks": points.ranks,
            "ranks collected": points.collected,
            "prizes": points.prizes,
            "prizes for good": sum(goal.for_good for goal in goals if goal),
            "souvenirs": points.souvenirs,
            "half ranks": sum(row.cell % 2 for row in rows) * bool(ideas),
            "ranks exposed": len(exposed) * (sum(every_seats_ideas) > ideas),
            "medals": sum(len(row.medals) for row in table.rows if row.owner == seat),
            "ideas": ideas,
            "to play again": bool(ideas),
            "seat": seat / (players - 1),
            "last seat": seat == players - 1,
            "points in a crowd": sum(points) * (players > 2),
            "own": seat == view.seat and bool(ideas),
        }

    def _ideas_left(self, view: DiaryView, seat: int) -> int:
        table = view.table
        turn_to_come = table.phase == "event" or table.turn < seat
        now = table.ideas if table.phase == "turn" and table.turn == seat else 0
        return now + IDEAS * (self.rules.variant.rounds - table.round + turn_to_come)


def _means(heuristic: Heuristic, seat: int, ideas: int) -> dict[str, float]:
    """What a seat has to play with. Only the viewer's own cards can be tried on the rows."""
    table, size = heuristic.view.table, heuristic.view.hand_sizes[seat] * bool(ideas)
    short, long = _best_gains(heuristic) if size and seat == heuristic.seat else (0.0, 0.0)
    return {
        "hand": size,
        "big hand": max(0, size - 2),
        "items": heuristic.items(table.items[seat], ideas),
        "effects to come": sum(heuristic.step(task.step) for task in table.tasks if task.seat == seat),
        "cards waiting": len(table.waiting) * (table.turn == seat),
        "own gain": short,
        "own chain": long,
        "own chain now": long * bool(heuristic.ideas_now),
    }


def _best_gains(heuristic: Heuristic) -> tuple[float, float]:
    """What the best one or two cards would gain on the rows as they lie, and the best chain of any length."""
    finder, rows, hand = GiveFinder(heuristic), heuristic.view.table.rows, heuristic.view.hand
    short, row_gains = finder.best_net_gain(rows, hand, CARD_COST), finder.all_gains(rows)
    chains = (
        min(TOP, sum(row.gain(chain) for row in row_gains)) - CARD_COST * len(chain.cards)
        for chain in finder.best(rows, hand, 1, CHAINS_GROWN)
    )
    return max(0.0, min(TOP, short)), max([0.0, *chains])


def _arrows_in_common(rows: list[Row]) -> float:
    """How many of the arrows that would soon raise one row would raise another too."""
    ahead = [set(ways(row.medals)[0][:-1][row.cell : row.cell + ARROWS_AHEAD]) for row in rows]
    wanted = Counter(arrow for arrows in ahead for arrow in arrows)
    return (wanted.total() - len(wanted)) / max(1, len(rows) - 1)


COACH = DiaryCoach
