"""Picks, from all the chains of a hand, the few that get a full evaluation."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.games.diary.bots.chain_table import CellSets, chain_table
from game.games.diary.bots.heuristic import TOP
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.rival.evaluator import LeadEvaluator
from game.games.diary.bots.rival.score_model import Floats
from game.games.diary.cards import DiaryCard
from game.games.diary.chains import Chain
from game.games.diary.geometry import Row
from game.games.diary.state import HAND_LIMIT, Cards
from game.games.diary.vocabulary import Trigger, When

CELL_SETS = 1 << TOP + 1

Choice = tuple[Chain, tuple[int, ...]]
"""A chain, and the cell where it leaves each row."""


class RowTarget(Struct, frozen=True):
    """A target that `count` of some rows end on one of their allowed cells."""

    allowed: dict[int, int]
    """For each of those rows, its allowed cells as a bitset."""
    count: int


class Walks(Struct, frozen=True):
    """Where the chains of a hand take the distinct rows of several plans."""

    indices: NDArray[np.int32]
    """Each distinct row's place on the table."""
    ends: CellSets
    values: Floats
    """For each chain and distinct row, the value of the best of its `ends`."""
    holds: Floats
    """For each plan, a 1 for each distinct row that it has."""


def cells_from(cell: int) -> int:
    """The set of this cell and all above it."""
    return (CELL_SETS - 1) & (-1 << cell)


class ChainPicker:
    """Rates chains by adding up `LeadEvaluator.cells`, which is quick but treats rows as independent."""

    def __init__(self, evaluator: LeadEvaluator) -> None:
        self.evaluator, self.heuristic = evaluator, evaluator.heuristic

    def choices(self, plan: TurnPlan, count: int) -> list[Choice]:
        """The best `count` chains of each length, and the cheapest ways to earn each award or trend."""
        if not plan.hand:
            return []
        all_chains, rows = chain_table(plan.hand), np.arange(len(plan.rows))
        ends = all_chains.ends(plan.rows)
        best_cell, best_value = self._best
        values = best_value[rows, ends]
        totals = values.sum(axis=1)
        found: list[tuple[int, CellSets]] = []
        for length in range(1, len(plan.hand) + 1):
            numbers = np.flatnonzero(all_chains.lengths == length)
            found += [(number, ends[number]) for number in numbers[_top(totals[numbers], count)]]
        totals = totals + self._hands_after(plan)[all_chains.lengths]
        for target in self._targets(plan):
            found += self._chains_meeting(target, ends, values, totals, (count + 1) // 2)
        distinct = dict.fromkeys((number, tuple(best_cell[rows, cells].tolist())) for number, cells in found)
        return [(all_chains.chain(int(number)), cells) for number, cells in distinct]

    def prospects(self, plans: Sequence[TurnPlan]) -> Floats:
        """For each plan, roughly what its best chain would add, less the cards spent. It may be negative."""
        prospects = np.full(len(plans), -np.inf, np.float32)
        groups: dict[tuple[Cards, int], list[int]] = {}
        for number, plan in enumerate(plans):
            if plan.hand:
                groups.setdefault((plan.hand, plan.unseen), []).append(number)
        for numbers in groups.values():
            prospects[numbers] = self._prospects([plans[number] for number in numbers])
        return prospects

    def _prospects(self, plans: Sequence[TurnPlan]) -> Floats:
        """`prospects` for plans that share a hand and most rows, so that each distinct row is walked once."""
        distinct: dict[tuple[int, Row], int] = {}
        places = [[distinct.setdefault(key, len(distinct)) for key in enumerate(plan.rows)] for plan in plans]
        all_chains, indices = chain_table(plans[0].hand), np.array([index for index, _ in distinct], np.int32)
        ends = all_chains.ends([row for _, row in distinct])
        holds = np.zeros((len(plans), len(distinct)), np.float32)
        np.put_along_axis(holds, np.array(places), 1, axis=1)
        now = holds @ self.evaluator.cells[indices, [row.cell for _, row in distinct]]
        walks = Walks(indices, ends, self._best[1].take(ends + indices * CELL_SETS), holds)
        gains = self._gains(plans, walks) + self._hands_after(plans[0])[all_chains.lengths]
        best: Floats = gains.max(axis=1)
        return best - now

    def _gains(self, plans: Sequence[TurnPlan], walks: Walks) -> Floats:
        """For each plan and chain, the value of the rows afterwards."""
        return walks.holds @ walks.values.T

    def _hands_after(self, plan: TurnPlan) -> Floats:
        """For each chain length, the change in the hand's value plus what such a chain triggers."""
        hands, changes = self.evaluator.hands, np.zeros(HAND_LIMIT + 1, np.float32)
        for length in range(1, len(plan.hand) + 1):
            extra = self.heuristic.triggered(
                When.CHAIN if length > 1 else When.SINGLE, plan.size - length, length
            )
            changes[length] = hands[plan.size - length] - hands[plan.size] + self.evaluator.point * extra
        return changes

    @cached_property
    def _best(self) -> tuple[CellSets, Floats]:
        """For each row and set of cells, the best cell in the set and its value."""
        cells = self.evaluator.cells
        best_cell = np.zeros((len(cells), CELL_SETS), np.uint16)
        best_value = np.full((len(cells), CELL_SETS), -np.inf, np.float32)
        for cell in range(TOP + 1):
            without, with_it, value = slice(1 << cell), slice(1 << cell, 2 << cell), cells[:, cell, None]
            best_cell[:, with_it] = np.where(value > best_value[:, without], cell, best_cell[:, without])
            best_value[:, with_it] = np.maximum(value, best_value[:, without])
        return best_cell, best_value

    @cached_property
    def _wanted(self) -> list[DiaryCard]:
        """The prizes and souvenirs on offer that the seat lacks, and the trends."""
        table, box, seat = self.heuristic.view.table, self.heuristic.rules.box, self.heuristic.seat
        awards = [
            box[award.card]
            for award in (*table.prizes, *table.souvenirs)
            if award.holder != seat and box[award.card].can_be_won(table.round, award.holder)
        ]
        return [*awards, *(box[name] for name in table.trends)]

    def _targets(self, plan: TurnPlan) -> list[RowTarget]:
        rows = {index: row for index, row in enumerate(plan.rows) if not row.collected}
        return [target for card in self._wanted if (target := self._target_of(card, rows))]

    def _target_of(self, card: DiaryCard, rows: dict[int, Row]) -> RowTarget | None:
        """What a directive must do to these open rows to win the card, or to set off its trend."""
        own = [index for index, row in rows.items() if row.owner == self.heuristic.seat]
        theirs = [index for index, row in rows.items() if row.student == card.student]

        def rising(indices: Iterable[int], count: int, by: int = 1) -> RowTarget:
            return RowTarget({index: cells_from(rows[index].cell + by) for index in indices}, count)

        match card.trigger:
            case Trigger(When.ROWS_RISE, n):
                return rising(rows, n)
            case Trigger(When.RIVALS_RISE, n):
                return rising([index for index in rows if index not in own], n)
            case Trigger(When.OWN_RISES, n):
                return rising(own, 1, n)
            case Trigger(When.STUDENT_RISES, n):
                return rising(theirs, 1, n)
            case Trigger(When.ROWS_STILL, n) if n <= len(rows):
                return RowTarget({index: 1 << row.cell for index, row in rows.items()}, len(rows))
        return rising(theirs, len(theirs)) if card.kind == "souvenir" else None

    def _chains_meeting(
        self, target: RowTarget, ends: CellSets, values: Floats, totals: Floats, tries: int
    ) -> Iterator[tuple[int, CellSets]]:
        """The best chains that meet the target, each with the cells that its rows may then end on."""
        if not 0 < target.count <= len(target.allowed):
            return
        indices = np.array(list(target.allowed))
        meeting = ends[:, indices] & np.array(list(target.allowed.values()), np.uint16)
        numbers = np.flatnonzero(np.count_nonzero(meeting, axis=1) >= target.count)
        if not len(numbers):
            return
        costs = values[numbers][:, indices] - self._best[1][indices, meeting[numbers]]
        for place in _top(totals[numbers] - np.sort(costs, axis=1)[:, : target.count].sum(axis=1), tries):
            number, cheapest = numbers[place], np.argsort(costs[place], kind="stable")[: target.count]
            cells = ends[number].copy()
            cells[indices[cheapest]] = meeting[number, cheapest]
            yield number, cells


def _top(totals: Floats, count: int) -> list[int]:
    """The indices of the `count` highest totals, leaving out any that equals another."""
    places: list[int] = []
    while len(places) < min(count, len(totals)) and totals[place := int(totals.argmax())] > -np.inf:
        places.append(place)
        totals = np.where(totals < totals[place], totals, -np.inf)
    return places
