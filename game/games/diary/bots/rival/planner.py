"""The planner for competitive games. It picks from every chain, and meddles with rivals' rows."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.rival.chain_picker import ChainPicker, Choice
from game.games.diary.bots.tracking import TrackingPlanner
from game.games.diary.chains import readings
from game.games.diary.choices import empty_medals, rotations
from game.games.diary.geometry import medal_under
from game.games.diary.moves import Move
from game.games.diary.state import HAND_LIMIT
from game.games.diary.walking import outcomes

UNLOCKED_FIRST = 0.7
"""The share of an experience's effect that finding it now is worth. Later it often goes to a rival."""


class RivalPlanner(TrackingPlanner):
    def __init__(self, picker: ChainPicker, rng: Random, experience: float = UNLOCKED_FIRST) -> None:
        super().__init__(picker.heuristic, rng, experience)
        self.picker = picker

    def best_gives(self, plan: TurnPlan, count: int) -> list[TurnPlan]:
        return [self.given(plan, choice) for choice in self.picker.choices(plan, count)]

    def settled(self, plan: TurnPlan, give: moves.Give) -> moves.Give:
        """Convert a plan's Give, whose cells are after locks act, to a legal one, whose cells are before."""
        ends = [
            None
            if row.collected
            else next(w.end for w in outcomes(row, readings(give.chain)) if w.result == cell)
            for row, cell in zip(plan.rows, give.ends, strict=True)
        ]
        return moves.Give(give.chain, tuple(ends))

    def _worth_trying(self, plan: TurnPlan, kind: str, swaps_tried: int) -> Sequence[Move]:
        seat, rows = self.heuristic.seat, plan.rows

        def near(own: Sequence[int], rivals: Sequence[int]) -> set[tuple[int, int]]:
            return {
                (index, medal_under(row.cell) + step)
                for index, row in enumerate(rows)
                for step in (own if row.owner == seat else rivals)
            }

        match kind:
            case "rotate":
                spots = near((-1, 1, 2), (-1, 1)) if swaps_tried else near((1,), ())
                return rotations(tuple(spot for spot in empty_medals(rows) if spot in spots))
            case "swap":
                return self._some_swaps(rows, near((1,), ()), swaps_tried)
            case "lock":
                return [
                    moves.Lock(index, cell)
                    for index, row in enumerate(rows)
                    for cell in ((row.cell - 1, row.cell - 2) if row.owner == seat else (row.cell + 1,))
                    if 0 < cell < row.last_cell and not row.is_locked(cell) and not row.collected
                ]
            case "recover" if plan.size < HAND_LIMIT:
                old = [card for card in self.heuristic.view.table.old_directives if card not in plan.hand]
                return [moves.Recover(card) for card in old[-2 - swaps_tried // 4 :]]
        return super()._worth_trying(plan, kind, swaps_tried)

    def given(self, plan: TurnPlan, choice: Choice) -> TurnPlan:
        chain, cells = choice
        before, cards = plan.rows, [laid.card for laid in chain]
        rows = [
            row if row.cell == cell else self._moved(row, cell)
            for row, cell in zip(before, cells, strict=True)
        ]
        hand = tuple([card for card in plan.hand if card not in cards])
        plan = replace(plan, rows=tuple(rows), hand=hand, first=plan.first or moves.Give(chain, cells))
        return self._rewarded(plan, before, len(chain))
