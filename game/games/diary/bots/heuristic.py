"""An evaluation of rows, cards and items for one seat, measured in cells of a row."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import sqrt

from msgspec.structs import replace

from game.games.diary.board import on_last_medal, row_deeds
from game.games.diary.bots.weights import HEURISTIC
from game.games.diary.geometry import FULL_ROW, Row
from game.games.diary.knowledge import found_experiences
from game.games.diary.rules import Diary
from game.games.diary.standing import meets, victory_points
from game.games.diary.state import HAND_LIMIT, IDEAS, DiaryView
from game.games.diary.vocabulary import Condition, EffectStep, Test, Verb, When
from game.rules.common import replaced

TOP = 2 * FULL_ROW
DECISIVE = 30.0
"""The value of winning at once. Losing at once costs as much."""


class Heuristic:
    def __init__(self, rules: Diary, view: DiaryView, tuned: Mapping[str, float] = HEURISTIC) -> None:
        self.tuned = tuned
        self.rules, self.view, self.seat = rules, view, view.own_seat
        table = view.table
        self.competitive = rules.variant.competitive
        in_turn = table.phase != "event" and table.turn == self.seat
        turn_to_come = table.phase == "event" or table.turn < self.seat
        self.ideas_now = table.ideas if in_turn and table.phase == "turn" else 0
        self.ideas_later = IDEAS * (rules.variant.rounds - table.round + turn_to_come)
        self.is_last_turn = in_turn and table.round == rules.variant.rounds and self.seat == rules.players - 1
        """Whether the game ends with this turn."""
        self.weights = [self._weight(row.owner) for row in table.rows]
        # With more rows a card moves more students, though it cannot suit them all.
        self._scale = sqrt(sum(map(abs, self.weights)) / 2)
        self.card = tuned["card"] * self._scale
        self.experiences = self._experiences_now() if in_turn else {}
        self.cells = [self._cells(row, weight) for row, weight in zip(table.rows, self.weights, strict=True)]
        """For each row, the value of its student standing on each cell."""
        self.trends = [trend for name in table.trends if (trend := rules.box[name].trend)]
        closing = [trend.steps for trend in self.trends if trend.trigger.when is When.TURN_END]
        self._closing_draws = [step for steps in closing for step in steps if step.verb is Verb.DRAW]
        self.prizes = [
            (card.goal, prize.holder)
            for prize in table.prizes
            if (card := rules.box[prize.card]).goal and card.can_be_won(table.round, prize.holder)
        ]
        """The goal of each prize on offer, and its holder."""
        self._states = self._states_to_reach()
        self._triggered: dict[tuple[When, int, int], float] = {}

    def rows(self, rows: Sequence[Row]) -> float:
        total = 0.0
        for row, cells, weight in zip(rows, self.cells, self.weights, strict=True):
            total += cells[row.cell]
            if row.locks and self.rules.players > 1 and not self.is_last_turn:
                total += self._locks(row, cells, weight)
        return total + self._ending(rows)

    def _locks(self, row: Row, cells: Sequence[float], weight: float) -> float:
        """What a row's locks are worth while the other players have their turns."""
        total = -weight * self.tuned["block"] * row.is_locked(row.cell + 1)
        if self.competitive and weight > 0 and row.is_locked(row.cell - 1):
            total += self.tuned["guard"] * (cells[row.cell] - cells[row.cell - 1])
        return total

    def states(self, rows: Sequence[Row], hand_size: int, items: tuple[str, ...], ideas: int) -> float:
        """The value of the prizes for a state that this would win. Half counts if `ideas` could do it."""
        if not self._states:
            return 0.0
        table, total = self.view.table, 0.0
        table = replace(table, rows=tuple(rows), items=replaced(table.items, self.seat, items))
        for state, value in self._states:
            if meets(state, table, self.seat, hand_size):
                total += value
            elif state.test in (Test.LOCKS, Test.HAND_AT_LEAST) and ideas:
                total += value / 2 * meets(replace(state, n=state.n - ideas), table, self.seat, hand_size)
        return total

    def _states_to_reach(self) -> list[tuple[Condition, float]]:
        """The states that would win a prize, since no rival is in them. The end's count in the last turn."""
        view = self.view
        rivals = [(seat, size) for seat, size in enumerate(view.hand_sizes) if seat != self.seat]
        return [
            (goal.state, self._award(holder, self.seat, goal.for_good or goal.at_end))
            for goal, holder in self.prizes
            if goal.state and holder != self.seat and not (goal.at_end and self.ideas_later)
            if not any(meets(goal.state, view.table, seat, size) for seat, size in rivals)
        ]

    def hand(self, known: int, unseen: int, ideas: int) -> float:
        """The value of a hand. Cards count only while there are ideas left to give them with."""
        usable = min(known + unseen, HAND_LIMIT, self.tuned["cards an idea"] * ideas)
        return self.card * usable + self.tuned["fresh card"] * min(unseen, usable)

    def hand_after_turn(self, size: int) -> int:
        """The size that a hand grows to by the trends that draw when this seat's turn ends."""
        table = self.view.table
        if table.phase == "turn" and table.turn == self.seat:
            for step in self._closing_draws:
                if step.condition is None or meets(step.condition, table, self.seat, size):
                    size = min(size + step.n, HAND_LIMIT)
        return size

    def items(self, items: Sequence[str], ideas: int) -> float:
        return (
            self.tuned["keeping"] * sum(self.steps(self.rules.box[item].steps) for item in items)
            if ideas
            else 0.0
        )

    def steps(self, steps: Sequence[EffectStep]) -> float:
        return sum(map(self.step, steps))

    def step(self, step: EffectStep) -> float:
        if step.verb is Verb.GAIN:
            # This does not recurse through `steps`, since an item may grant itself.
            return sum(self.tuned.get(each.verb, 0) for each in self.rules.box[step.item].steps)
        return step.n * self.tuned.get(step.verb, 0)

    def triggered(self, when: When, hand_size: int, amount: int = 1) -> float:
        """The value of the trends and prizes that this deed would trigger."""
        key = when, hand_size, amount
        if key not in self._triggered:
            self._triggered[key] = self._rate_triggered(*key)
        return self._triggered[key]

    def _rate_triggered(self, when: When, hand_size: int, amount: int) -> float:
        table, total = self.view.table, 0.0
        for trend in self.trends:
            if trend.trigger.when is when and amount >= trend.trigger.n and self.ideas_later:
                for step in trend.steps:
                    if step.condition is None or meets(step.condition, table, self.seat, hand_size):
                        total += self.step(step) * self._scale
        for goal, holder in self.prizes:
            if goal.deed and goal.deed.when is when and amount >= goal.deed.n:
                total += self._award(holder, goal.winner(self.seat, self.rules.players), goal.for_good)
        return total

    def awards(self, before: Sequence[Row], after: Sequence[Row]) -> float:
        """The value of the souvenirs and prizes that a directive with this result would win."""
        gains = [
            (old, new.cell - old.cell) for old, new in zip(before, after, strict=True) if not old.collected
        ]
        total = sum(self.triggered(when, 0, amount) for when, amount in row_deeds(self.seat, gains) if amount)
        for souvenir in self.view.table.souvenirs:
            student = self.rules.box[souvenir.card].student
            if min((gain for row, gain in gains if row.student == student), default=0) > 0:
                total += self._award(souvenir.holder, self.seat)
        if completes_column(before, after, self.view.medal_deck_size):
            total += self.triggered(When.COLUMN, 0)
        return total

    def _award(self, holder: int | None, winner: int, for_good: bool = False) -> float:
        """The value of an award going to `winner`. It is worth two cells, but an early one is often lost."""
        progress = self.view.table.round / self.rules.variant.rounds
        kept = 1 if for_good else min(1, self.tuned["award"] + self.tuned["award, late"] * progress)
        return 2 * kept * (self._weight(winner) - (0 if holder is None else self._weight(holder)))

    def _weight(self, owner: int) -> float:
        return (
            1.0
            if self.rules.variant.wants_up(self.seat, owner)
            else -self.tuned["rival"] / (self.rules.players - 1)
        )

    def _cells(self, row: Row, weight: float) -> list[float]:
        if self.competitive:
            # Only whole ranks score, which matters more as the end comes near.
            when = "early" if self.ideas_later > IDEAS else "late" if self.ideas_later else "last"
            odd = self.tuned[f"odd cell, {when}"]
            points = [2 - odd if cell % 2 else odd for cell in range(TOP)]
        else:
            points = [1 + self.tuned["lagging"] * (0.5 - cell / TOP) for cell in range(TOP)]
        cells = [weight * total for total in accumulate(points, initial=0.0)]
        if len(row.medals) < FULL_ROW and self.view.medal_deck_size:
            for cell in (row.last_cell - 1, row.last_cell):
                cells[cell] += self.tuned["experience"] * self.experiences.get(row.student, 0)
        return cells

    def _experiences_now(self) -> dict[str, float]:
        """For each student, what this season's experiences give on average."""
        box, table = self.rules.box, self.view.table
        found = found_experiences(box, table)
        left: dict[str, list[float]] = {}
        for card in box.experiences:
            if card.season == table.season and card.id not in found:
                left.setdefault(card.student, []).append(self.steps(card.steps))
        return {student: sum(values) / len(values) for student, values in left.items()}

    def _ending(self, rows: Sequence[Row]) -> float:
        if not self.competitive:
            return DECISIVE * all(row.collected for row in rows)
        if len({row.owner for row in rows if not row.collected}) == self.rules.players:
            return 0.0
        table = replace(self.view.table, rows=tuple(rows))
        winner = max(range(self.rules.players), key=lambda seat: victory_points(table, seat))
        return DECISIVE if winner == self.seat else -DECISIVE

    def is_decisive(self) -> bool:
        """Whether this turn is a rival's last, or rows that would end the game are near their tops."""
        table = self.view.table
        if table.phase != "turn" or table.turn != self.seat:
            return False
        hand, items = self.view.hand + self.view.seen[:1], table.items[self.seat]
        # Each idea can give a chain, which has one arrow more than cards. A card that asks may help too.
        reach = (len(hand) + table.ideas if table.ideas else 0) + len(items) + bool(table.question)
        far = {
            row.owner
            for row in table.rows
            if row.last_cell - row.cell > reach or (len(row.medals) < FULL_ROW and self.view.medal_deck_size)
        }
        if self.competitive:
            return not self.ideas_later or len(far) < self.rules.players
        return not far


def completes_column(before: Sequence[Row], after: Sequence[Row], medals_left: int) -> bool:
    """Whether the medals that a move unlocks leave no row shorter than one of theirs."""
    growing, earlier = on_last_medal(after, medals_left)[0], on_last_medal(before, medals_left)[0]
    if not growing:
        return False
    sizes = {at: len(row.medals) + (at in growing) for at, row in enumerate(after) if not row.collected}
    return any(sizes[index] == min(sizes.values()) for index in growing if index not in earlier)
