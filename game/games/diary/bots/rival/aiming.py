"""How the hard bot aims for awards, trends and experiences, whichever cards are in play."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

import numpy as np
from msgspec.structs import replace

from game.games.diary.bots.chain_table import CellSets
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.rival.chain_picker import CELL_SETS, ChainPicker, RowTarget, Walks, cells_from
from game.games.diary.bots.rival.planner import RivalPlanner
from game.games.diary.bots.rival.score_model import Floats
from game.games.diary.cards import DiaryCard
from game.games.diary.geometry import FULL_ROW, Row, Rows
from game.games.diary.moves import Move
from game.games.diary.standing import meets
from game.games.diary.state import Award
from game.games.diary.vocabulary import Condition, Test, Trigger, When
from game.rules.common import replaced

OUT_OF_REACH = 100.0
"""What it costs to bring a row where a chain cannot take it."""


class AimingPicker(ChainPicker):
    """It knows more targets, and counts them in a prospect, so that it will turn a medal to meet one."""

    def _targets(self, plan: TurnPlan) -> list[RowTarget]:
        return [target for target, worth in self._aims(plan) if worth > 0]

    def _aims(self, plan: TurnPlan) -> list[tuple[RowTarget, float]]:
        """Each target, with what meeting it would be worth."""
        rows = {index: row for index, row in enumerate(plan.rows) if not row.collected}
        won = {award.card for award in plan.won}
        aims = [
            (target, worth)
            for card, worth in zip(self._wanted, self._worths, strict=True)
            if card.id not in won and (target := self._target_of(card, rows))
        ]
        for student, value in self.heuristic.experiences.items():
            theirs = {index: row for index, row in rows.items() if row.student == student}
            aims.append((RowTarget(self._unlocking(theirs), 1), self.evaluator.point * value))
        return [(target, worth) for target, worth in aims if 0 < target.count <= len(target.allowed)]

    @cached_property
    def _worths(self) -> list[float]:
        """What earning each wanted award, or setting off each trend, would add to the lead."""
        evaluator, heuristic, seat = self.evaluator, self.heuristic, self.heuristic.seat
        plans = [evaluator.start]
        for card in self._wanted:
            if card.trend:
                plans.append(replace(evaluator.start, bonus=heuristic.steps(card.trend.steps)))
            else:
                winner = card.goal.winner(seat, heuristic.rules.players) if card.goal else seat
                plans.append(replace(evaluator.start, won=(Award(card.id, winner),)))
        now, *values = evaluator.values(plans).tolist()
        return [value - now for value in values]

    def _target_of(self, card: DiaryCard, rows: dict[int, Row]) -> RowTarget | None:
        match card.trigger or (card.goal and card.goal.state):
            case Condition(Test.ROWS_AT_LEAST, n):
                own = {i: cells_from(n) for i, row in rows.items() if row.owner == self.heuristic.seat}
                return RowTarget(own, len(own))
            case Trigger(When.COLUMN):
                fewest = min((len(row.medals) for row in rows.values()), default=0)
                shortest = {index: row for index, row in rows.items() if len(row.medals) == fewest}
                return RowTarget(self._unlocking(shortest), len(shortest))
        return super()._target_of(card, rows)

    def _unlocking(self, rows: dict[int, Row]) -> dict[int, int]:
        """For each row that has a medal to unlock, the cells that would do so."""
        return {
            index: cells_from(row.last_cell - 1)
            for index, row in rows.items()
            if self.heuristic.view.medal_deck_size and len(row.medals) < FULL_ROW
            if row.cell < row.last_cell - 1
        }

    def _gains(self, plans: Sequence[TurnPlan], walks: Walks) -> Floats:
        """Plans whose students stand alike have the same targets."""
        gains = super()._gains(plans, walks)
        groups: dict[object, list[int]] = {}
        for number, plan in enumerate(plans):
            groups.setdefault((*[row.cell for row in plan.rows], plan.won), []).append(number)
        for numbers in groups.values():
            for target, worth in self._aims(plans[numbers[0]]):
                if worth > 0:
                    gains[numbers] += np.maximum(0, worth - self._costs(target, walks, walks.holds[numbers]))
        return gains

    def _costs(self, target: RowTarget, walks: Walks, holds: Floats) -> Floats:
        """For each plan and chain, what meeting the target costs. With rows to spare, it must be free."""
        places = np.flatnonzero([index in target.allowed for index in walks.indices.tolist()])
        indices = walks.indices[places]
        allowed: CellSets = np.array([target.allowed[index] for index in indices.tolist()], np.uint16)
        meeting = self._best[1].take((walks.ends[:, places] & allowed) + indices * CELL_SETS)
        costs = np.minimum(walks.values[:, places] - meeting, OUT_OF_REACH).T
        if target.count == len(target.allowed):
            totals: Floats = holds[:, places] @ costs
        else:
            totals = (holds[:, places] @ (costs <= 0) < target.count) * np.float32(OUT_OF_REACH)
        return totals


class AimingPlanner(RivalPlanner):
    """It also sees the prizes for a state that is reached for a moment, such as an empty hand."""

    def __init__(self, picker: ChainPicker, rng: Random) -> None:
        super().__init__(picker, rng, experience=1)
        table, box = self.heuristic.view.table, self.heuristic.rules.box
        self._states = [
            (prize.card, goal.state)
            for prize in table.prizes
            if (goal := box[prize.card].goal) and goal.state and not goal.at_end
            if prize.holder != self.heuristic.seat and box[prize.card].can_be_won(table.round, prize.holder)
            if table.phase != "event"
        ]

    def after(self, plan: TurnPlan, move: Move) -> TurnPlan:
        return self._judged(super().after(plan, move))

    def _rewarded(self, plan: TurnPlan, before: Rows, cards: int) -> TurnPlan:
        """States are judged before the trends draw, and again afterwards."""
        return self._judged(super()._rewarded(self._judged(plan), before, cards))

    def _judged(self, plan: TurnPlan) -> TurnPlan:
        if not self._states:
            return plan
        view, seat = self.heuristic.view, self.heuristic.seat
        table = replace(view.table, rows=plan.rows, items=replaced(view.table.items, seat, plan.items))
        for card, state in self._states:
            if meets(state, table, seat, plan.size) and Award(card, seat) not in plan.won:
                rivals = [(other, size) for other, size in enumerate(view.hand_sizes) if other != seat]
                if not any(meets(state, table, *rival) for rival in rivals):
                    plan = replace(plan, won=(*plan.won, Award(card, seat)))
        return plan
