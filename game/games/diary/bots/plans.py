"""A plan is a few moves, played out only on what the seat knows. New medals and cards stay unknown."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.games.diary import geometry, moves
from game.games.diary.bots.gives import GiveFinder, GiveOption
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.choices import cards_meant, empty_medals, rotations, swaps, unlocks
from game.games.diary.effects import QUESTIONS
from game.games.diary.geometry import FULL_ROW, Padlock, Row, Rows, Spot
from game.games.diary.moves import Move
from game.games.diary.state import HAND_LIMIT, Award, Cards
from game.games.diary.vocabulary import Verb, When
from game.games.diary.walking import outcomes
from game.rules.common import replaced, without


class TurnPlan(Struct, frozen=True):
    rows: Rows
    hand: Cards
    items: tuple[str, ...]
    seen: Cards
    """The top of the deck, as far as it is known."""
    unseen: int = 0
    """How many unknown cards have been drawn."""
    bonus: float = 0.0
    """The value that trends, awards and other effects have added so far."""
    spent: int = 0
    """The number of ideas spent."""
    first: Move | None = None
    won: tuple[Award, ...] = ()
    """The souvenirs and prizes that moved on the way, where they are not counted in `bonus`."""

    @property
    def size(self) -> int:
        return len(self.hand) + self.unseen


class Planner:
    """Generates the moves worth trying, and applies them to plans."""

    def __init__(self, heuristic: Heuristic, rng: Random) -> None:
        self.heuristic = heuristic
        self.finder = GiveFinder(heuristic)
        self.rng = rng

    def gives(self, plan: TurnPlan, count: int, width: int) -> list[TurnPlan]:
        return [self.give(plan, option) for option in self.finder.best(plan.rows, plan.hand, count, width)]

    def other_ideas(self, plan: TurnPlan, swaps_tried: int) -> list[TurnPlan]:
        """The plans that spend one idea on anything but giving."""
        kinds = ("rotate", "swap", "lock", "unlock", "refresh")
        return self.draws(plan) + self.tried(plan, kinds, swaps_tried)

    def draws(self, plan: TurnPlan) -> list[TurnPlan]:
        return [self.after(plan, moves.Draw())] if plan.size < HAND_LIMIT else []

    def tried(self, plan: TurnPlan, kinds: Iterable[str], swaps_tried: int = 0) -> list[TurnPlan]:
        """The plans with one more move, for each move of these kinds that is worth trying."""
        found = [move for kind in kinds for move in self._worth_trying(plan, kind, swaps_tried)]
        return [self.after(plan, move) for move in found]

    def trades(self, plan: TurnPlan) -> list[TurnPlan]:
        if plan.unseen and not plan.hand:
            return [self._draw(replace(plan, unseen=plan.unseen - 1), 3)]
        return [self.after(plan, moves.Trade(card)) for card in plan.hand or (None,)]

    def item_uses(self, plan: TurnPlan, swaps_tried: int) -> Iterator[TurnPlan]:
        """The plans that play an item. Its first choice is searched; its other steps get a fixed value."""
        for item in plan.items:
            steps = self.heuristic.rules.box[item].steps
            asking = next((step for step in steps if step.verb in QUESTIONS), None)
            triggered = self._triggering(plan, When.ITEM_PLAYED)
            bonus = triggered.bonus + self.heuristic.steps([step for step in steps if step is not asking])
            first = plan.first or moves.Use(item)
            used = replace(triggered, items=without(plan.items, item), bonus=bonus, first=first)
            if asking is None:
                yield used
            elif _is_searched(asking.verb):
                for move in self._worth_trying(used, QUESTIONS[asking.verb], swaps_tried):
                    if asking.verb is not Verb.RAISE or (isinstance(move, moves.Nudge) and move.by > 0):
                        yield self.after(used, move)
            else:
                yield replace(used, bonus=bonus + self.heuristic.step(asking))

    def _worth_trying(self, plan: TurnPlan, kind: str, swaps_tried: int) -> Sequence[Move]:
        rows = {index: row for index, row in enumerate(plan.rows) if not row.collected}
        ahead = {(index, geometry.medal_under(row.cell) + 1) for index, row in rows.items()}
        match kind:
            case "rotate":
                return rotations(tuple(spot for spot in empty_medals(plan.rows) if spot in ahead))
            case "swap":
                return self._some_swaps(plan.rows, ahead, swaps_tried)
            case "lock":
                # A lock behind a student stops a fall, and a lock ahead of a rival's student stops a rise.
                cells = [
                    (index, row.cell + step)
                    for index, row in rows.items()
                    for step in ((-1, -2) if self.heuristic.weights[index] > 0 else (1,))
                ]
                return [
                    moves.Lock(index, cell)
                    for index, cell in cells
                    if 0 < cell < rows[index].last_cell and not rows[index].is_locked(cell)
                ]
            case "unlock":
                return unlocks(plan.rows)
            case "refresh":
                kept = plan.hand if len(plan.hand) > 1 else ()
                return [moves.Refresh(without(plan.hand, card)) for card in (0, *kept) if plan.hand]
            case "nudge":
                steps = [
                    (index, by) for index in rows for by in (1, -1) if by * self.heuristic.weights[index] > 0
                ]
                return [moves.Nudge(i, by) for i, by in steps if 0 <= rows[i].cell + by <= rows[i].last_cell]
            case "recover" if plan.size < HAND_LIMIT:
                old = [card for card in self.heuristic.view.table.old_directives if card not in plan.hand]
                return [moves.Recover(card) for card in old[-8:]]
            case "discard":
                return [moves.Discard(card) for card in plan.hand]
        return ()

    def _some_swaps(self, rows: Rows, spots: set[Spot], count: int) -> list[moves.Swap]:
        useful = [swap for swap in swaps(empty_medals(rows)) if swap.first in spots or swap.second in spots]
        return self.rng.sample(useful, min(len(useful), count))

    def answered(self, plan: TurnPlan, move: Move) -> TurnPlan:
        """The plan with this answer to the open question. Saying yes to `may discard 2` costs both cards."""
        view, after = self.heuristic.view, self.after(plan, move)
        assert view.table.question
        if view.table.question.optional and isinstance(move, moves.Discard):
            others = without(cards_meant(view.table, view.hand, view.drawn), move.card)
            for card in others[: view.table.tasks[0].step.n - 1]:
                after = self.after(after, moves.Discard(card))
        return after

    def after(self, plan: TurnPlan, move: Move) -> TurnPlan:
        """The plan with one more move, other than a Give or a Use."""
        plan, rows = replace(plan, first=plan.first or move), plan.rows
        match move:
            case moves.Draw():
                return self._draw(plan, 1)
            case moves.Rotate():
                rows = geometry.with_rotated(rows, move.spot, move.quarters)
                return self._triggering(replace(plan, rows=rows), When.TURNED)
            case moves.Swap():
                rows = geometry.with_swapped(rows, move.first, move.second)
                return self._triggering(replace(plan, rows=rows), When.SWAPPED)
            case moves.Lock():
                lock = Padlock(move.cell, self.heuristic.seat)
                locked = replace(plan, rows=geometry.with_lock(rows, move.row, lock))
                return self._triggering(self._triggering(locked, When.LOCKED), When.LOCK_REMOVED)
            case moves.Unlock():
                return replace(plan, rows=geometry.without_lock(rows, move.row, move.cell))
            case moves.Refresh():
                kept = replace(plan, hand=tuple(card for card in plan.hand if card not in move.cards))
                return self._triggering(self._draw(kept, len(move.cards)), When.REFRESHED)
            case moves.Trade():
                return self._draw(replace(plan, hand=without(plan.hand, move.card)), 3)
            case moves.Discard() | moves.Pass():
                return replace(plan, hand=without(plan.hand, move.card))
            case moves.Recover():
                return replace(plan, hand=tuple(sorted((*plan.hand, move.card))))
            case moves.Gain():
                return replace(plan, items=(*plan.items, move.item))
            case moves.Nudge() if not rows[move.row].is_locked(cell := rows[move.row].cell + move.by):
                return replace(plan, rows=replaced(rows, move.row, self._moved(rows[move.row], cell)))
        return plan

    def _triggering(self, plan: TurnPlan, when: When) -> TurnPlan:
        return replace(plan, bonus=plan.bonus + self.heuristic.triggered(when, plan.size))

    def _draw(self, plan: TurnPlan, count: int) -> TurnPlan:
        kept = min(count, HAND_LIMIT - plan.size)
        known = plan.seen[:kept]
        hand = tuple(sorted(plan.hand + known))
        return replace(plan, hand=hand, seen=plan.seen[count:], unseen=plan.unseen + kept - len(known))

    def give(self, plan: TurnPlan, option: GiveOption) -> TurnPlan:
        rows, ends = list(plan.rows), list[int | None]()
        for index, (row, cells) in enumerate(zip(plan.rows, self.heuristic.cells, strict=True)):
            if row.collected:
                ends.append(None)
                continue
            way = max((cells[way.result], way.end, way.result) for way in outcomes(row, option.orders))
            rows[index] = self._moved(row, way[2])
            ends.append(way[1])
        hand = tuple([card for card in plan.hand if card not in option.cards])
        first = plan.first or moves.Give(option.chain, tuple(ends))
        return self._rewarded(
            replace(plan, rows=tuple(rows), hand=hand, first=first), plan.rows, len(option.cards)
        )

    def _rewarded(self, plan: TurnPlan, before: Rows, cards: int) -> TurnPlan:
        """The plan with what it earned by giving so many cards, which moved the rows from `before`."""
        bonus = self.heuristic.triggered(When.CHAIN if cards > 1 else When.SINGLE, plan.size, cards)
        if self.heuristic.competitive:
            bonus += self.heuristic.awards(before, plan.rows)
        return replace(plan, bonus=plan.bonus + bonus)

    def _moved(self, row: Row, cell: int) -> Row:
        complete = len(row.medals) == FULL_ROW or not self.heuristic.view.medal_deck_size
        return replace(row, cell=cell, collected=complete and cell == row.last_cell)


def distinct_plans(plans: Iterable[TurnPlan]) -> list[TurnPlan]:
    """Of plans that lead to the same result, keep only the one with the highest bonus."""
    distinct: dict[object, TurnPlan] = {}
    for plan in plans:
        key = plan.rows, plan.hand, plan.items, plan.unseen, plan.won
        if key not in distinct or plan.bonus > distinct[key].bonus:
            distinct[key] = plan
    return list(distinct.values())


def _is_searched(verb: Verb) -> bool:
    """Whether the planner can try out the answers to an item's step. Cards yet to be drawn are unknown."""
    if QUESTIONS[verb] == "nudge":
        return verb in (Verb.NUDGE, Verb.RAISE)
    return verb not in (Verb.DISCARD_DRAWN, Verb.GAIN_ANY, Verb.PASS)
