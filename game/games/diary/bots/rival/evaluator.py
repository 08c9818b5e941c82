"""Rates a plan by the lead that it predicts over the best rival, in victory points."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from game.games.diary.bots.heuristic import TOP
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.rival.score_model import Floats, Observation, ScoreModel
from game.games.diary.standing import is_finished
from game.games.diary.state import HAND_LIMIT
from game.rules.common import replaced

LUCK = {0: 0.15, 0.25: 0.6, 1: 1.0, 2: 1.3, 4: 1.6, 8: 1.8}
"""For each number of rounds left, the lead in victory points that multiplies the odds of winning by e."""
TIE = 0.5
"""The earlier seat wins a tie."""
DECISIVE = 10.0
LEAST_CARD = 0.1
BROAD = 0.7
"""The least `luck` that `cells` uses, so that the second rival still counts when the first falls."""


class LeadEvaluator:
    def __init__(self, model: ScoreModel, start: TurnPlan) -> None:
        heuristic = model.heuristic
        self.model, self.heuristic, self.start, self.seat = model, heuristic, start, heuristic.seat
        players = heuristic.rules.players
        self.luck = float(np.interp(self.model.turns_left / players, list(LUCK), list(LUCK.values())))
        self._rivals = [seat for seat in range(players) if seat != self.seat]
        self._ties = np.array([TIE if seat < self.seat else -TIE for seat in self._rivals])
        self._no_hands = ((),) * players
        self.hands = self._leads(
            [replace(start, hand=(), unseen=size) for size in range(HAND_LIMIT + 1)], self.luck
        )
        """The value of holding each number of unseen cards, up to a constant."""
        card = max(LEAST_CARD, float(self.hands[-2] - self.hands[0]) / (HAND_LIMIT - 1))
        self.point = card / heuristic.tuned["card"]
        """One point of `Heuristic` in victory points, converted by the value that both give a card."""

    def values(self, plans: Sequence[TurnPlan]) -> Floats:
        """The value of each plan if the turn ended with it."""
        return self._leads(plans, self.luck) + self.point * np.array(
            [plan.bonus for plan in plans], np.float32
        )

    def ends_the_game(self, plan: TurnPlan) -> bool:
        variant = self.heuristic.rules.variant
        return not self.model.turns_left or is_finished(variant, self._observe(plan).table)

    def chances(self, values: Floats) -> Floats:
        """The rough chance of winning. A small slope keeps the bot playing well when far ahead or behind."""
        chances: Floats = 0.5 + np.tanh(values / max(self.luck, 0.5) / 2) / 2 + 0.01 * values
        return chances

    @cached_property
    def cells(self) -> Floats:
        """For each row, the value of its student standing on each cell, with all else as at the start."""
        rows, grows = self.start.rows, self.heuristic.view.medal_deck_size
        moved = {
            (index, cell): replace(
                row, cell=cell, locks=(), collected=cell == (TOP if grows else row.last_cell)
            )
            for index, row in enumerate(rows)
            for cell in range(row.last_cell + 1)
            if not row.collected
        }
        cells = np.zeros((len(rows), TOP + 1), np.float32)
        plans = [replace(self.start, rows=replaced(rows, index, row)) for (index, _), row in moved.items()]
        cells[tuple(zip(*moved, strict=True))] = self._leads(plans, max(self.luck, BROAD))
        for values, row in zip(cells, rows, strict=True):
            # A rank on a medal that is yet to be unlocked counts as much as the last one before it.
            for cell in range(row.last_cell + 1, TOP + 1):
                values[cell] = 2 * values[cell - 2] - values[cell - 4]
        return cells

    def _leads(self, plans: Sequence[TurnPlan], luck: float) -> Floats:
        """Each plan's lead over a soft maximum of the rivals' scores. A higher `luck` makes it softer."""
        scores, cut_short = self.model.scores([self._observe(plan) for plan in plans])
        own, rivals = scores[:, self.seat], scores[:, self._rivals] + self._ties
        leads: Floats = own - luck * np.logaddexp.reduce(rivals / luck, axis=1)
        leads[cut_short] = DECISIVE * np.sign(own - rivals.max(axis=1))[cut_short]
        return leads

    def _observe(self, plan: TurnPlan) -> Observation:
        view, seat = self.heuristic.view, self.seat
        table = replace(view.table, rows=plan.rows, items=replaced(view.table.items, seat, plan.items))
        if plan.won:
            moved = {award.card: award for award in plan.won}
            prizes, souvenirs = (
                tuple([moved.get(award.card, award) for award in awards])
                for awards in (table.prizes, table.souvenirs)
            )
            table = replace(table, prizes=prizes, souvenirs=souvenirs)
        sizes = replaced(view.hand_sizes, seat, self.heuristic.hand_after_turn(plan.size))
        return Observation(table, sizes, replaced(self._no_hands, seat, plan.hand))
