"""The hard bot among rivals. It plays its best first moves through the rules, on cards that might come."""

from collections.abc import Callable
from heapq import nlargest
from random import Random

import numpy as np

from game.games.diary import events, moves
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.rival.aiming import AimingPicker, AimingPlanner
from game.games.diary.bots.rival.evaluator import DECISIVE, LeadEvaluator
from game.games.diary.bots.rival.forecast import SHIPPED, Forecast, Tables
from game.games.diary.bots.rival.search import AFTER_A_DRAW, MOVE_COST, RivalEffort, RivalSearch
from game.games.diary.bots.rival.tidying import tidied
from game.games.diary.moves import Move
from game.games.diary.rules import Diary
from game.games.diary.state import DiaryPosition, DiaryView
from game.rules.chance import shuffling_with

THOROUGH = RivalEffort(plans=5, widely=2, gives=3, swaps=20)
OPENINGS = 2
"""How many chains are tried as first moves. A seat's last turn tries one of each length."""
PLAY_OUTS = 6
"""The first moves share so many in each round of halving, or twice as many in a seat's last turn."""
FAR_BEHIND = 0.6
"""A first move is dropped at once if it trails the best by so many victory points."""
CARDS_SEEN = (events.Drew, events.Looked)
LUCK = (*CARDS_SEEN, events.MedalUnlocked)

Answerer = Callable[[Diary, DiaryView, Random], Move]
"""A quick way to answer the questions that cards ask in a sampled future."""


def aiming_search(
    heuristic: Heuristic, start: TurnPlan, horizon: int, rng: Random, tables: Tables = SHIPPED
) -> RivalSearch:
    evaluator = LeadEvaluator(Forecast(heuristic, tables), start)
    return RivalSearch(AimingPlanner(AimingPicker(evaluator), rng), horizon)


def choose(
    heuristic: Heuristic, start: TurnPlan, answers: list[Move], horizon: int, rng: Random, answer: Answerer
) -> Move:
    search = aiming_search(heuristic, start, horizon, rng)
    starts, is_last_turn = search.starts(answers), not heuristic.ideas_later
    value, best = search.finish(starts, THOROUGH)
    if value > 0 and search.evaluator.ends_the_game(best):
        return search.first_move(best)
    others = search.gambles(starts)
    if not answers and horizon > (0 if is_last_turn else 1):
        others += search.opening_gives(THOROUGH)[: None if is_last_turn else OPENINGS]
    candidates = list(dict.fromkeys(search.first_move(tidied(search, plan)) for plan in [best, *others]))
    return Lookahead(search, answer, rng).best_of(candidates, value, PLAY_OUTS * (2 if is_last_turn else 1))


class Lookahead:
    def __init__(self, search: RivalSearch, answer: Answerer, rng: Random) -> None:
        self.search, self.answer, self.rng = search, answer, rng
        self.evaluator = search.evaluator
        self.rules, self.view = self.evaluator.heuristic.rules, self.evaluator.heuristic.view

    def best_of(self, candidates: list[Move], planned: float, play_outs: int) -> Move:
        """Successive halving on shared futures. The first candidate begins the best plan, and wins a tie."""
        values: dict[Move, list[float]] = {move: [] for move in candidates}
        while len(values) > 1:
            for _ in range(max(2, play_outs // len(values))):
                seed = self.rng.getrandbits(32)
                position = self.rules.redeal(self.view, Random(seed))
                for move, found in values.items():
                    if after := self._if_lucky(position, move, Random(seed)):
                        found.append(self._value_of(after))
                    else:  # the search has seen all that there is to see
                        found.append(planned if move == candidates[0] else -DECISIVE)
            least = max(np.mean(found) for found in values.values()) - FAR_BEHIND
            kept = nlargest((len(values) + 1) // 2, values, key=lambda move: self._chance(values[move]))
            values = {
                move: found
                for move, found in values.items()
                if move == kept[0] or (move in kept and np.mean(found) >= least)
            }
        return next(iter(values))

    def _if_lucky(self, position: DiaryPosition, move: Move, rng: Random) -> DiaryPosition | None:
        """The position once the move's questions are answered, if anything unseen came to light."""
        if isinstance(move, moves.EndTurn):
            return None
        # An item that moves a row is judged by the search, whose choice of row is better than a quick answer.
        luck = CARDS_SEEN if isinstance(move, moves.Use) else LUCK
        shuffle, is_lucky = shuffling_with(rng), False
        while True:
            position, happened = self.rules.apply(position, move, shuffle)
            is_lucky |= any(isinstance(event, luck) for event in happened)
            if position.to_move is None or not position.table.question:
                return position if is_lucky else None
            move = self.answer(self.rules, self.rules.view(position, position.to_move), rng)

    def _value_of(self, position: DiaryPosition) -> float:
        """The value of the best way to finish the turn from here."""
        seat, before = self.view.own_seat, self.view.table
        view = self.rules.view(position, seat)
        table = view.table
        if position.to_move is None:
            return DECISIVE if seat in self.rules.standings(view).winners else -DECISIVE
        awards = table.prizes + table.souvenirs
        plan = TurnPlan(
            table.rows,
            view.hand,
            table.items[seat],
            view.seen,
            bonus=-MOVE_COST,
            spent=max(0, self.search.horizon - table.ideas),
            won=tuple([award for award in awards if award not in before.prizes + before.souvenirs]),
        )
        return self.search.finish([plan], AFTER_A_DRAW)[0]

    def _chance(self, values: list[float]) -> float:
        """When the game ends with this turn, any lead wins, and any other result loses."""
        leads = np.array(values, np.float32)
        if self.evaluator.model.turns_left:
            return float(self.evaluator.chances(leads).mean())
        return float(np.where(leads > 0, 1, 0.01 * leads).mean())
