"""A game in progress: the gate that every move passes, and the history behind it."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.chance import Order, Shuffles
from game.rules.contract import GAME_OVER, AnyRules, Event, Events, Position, Refusal, Standings
from game.rules.registry import find_game
from game.rules.setup import Seat, Setup, check_seats, fresh_seed
from game.sheets.cards import Sheets


class Step(Struct, frozen=True, gc=False):
    """One move that was played."""

    seat: int
    move: Any
    events: Events
    position: Position
    """The position after it."""
    shuffles: tuple[Order, ...]
    """The shuffles that it caused."""


class Match:
    """One game in progress. `sheets` replace the built-in cards, and `shuffles` come from a record."""

    def __init__(
        self, setup: Setup, sheets: Sheets | None = None, shuffles: Iterable[Sequence[str]] = ()
    ) -> None:
        rules_type = find_game(setup.game).rules
        check_seats(setup.seats, rules_type.player_counts)
        self._start(rules_type(len(setup.seats), setup.options, sheets), setup, shuffles)

    @classmethod
    def under(cls, rules: AnyRules, setup: Setup) -> Self:
        """A game under the rules of another with as many seats, which spares reading the sheets again."""
        match = cls.__new__(cls)
        match._start(rules, setup, ())
        return match

    def _start(self, rules: AnyRules, setup: Setup, shuffles: Iterable[Sequence[str]]) -> None:
        self.setup, self.rules = setup, rules
        self.shuffles = Shuffles(setup.seed, shuffles)
        self.steps: list[Step] = []
        self.earlier_moves: tuple[str, ...] = ()
        """Moves from before `resume`: kept for the record, but beyond undo and replay."""
        self._first: Position = self.rules.start(self.shuffles)
        self._undone: list[Step] = []
        self._reach(self._first)

    def _reach(self, position: Position) -> None:
        self.position = position
        self.to_move = position.to_move
        self.ended_early = False
        """Whether the players have stopped the game before its rules did."""
        # Whoever decides looks at this view, and then the gate checks their move against it.
        self.movers_view = self.rules.view(position, position.to_move)

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    @property
    def move_count(self) -> int:
        return len(self.earlier_moves) + len(self.steps)

    def view(self, seat: int | None, after: int | None = None) -> Any:
        """What `seat` (None: a spectator) may know now, or knew after that many steps."""
        if after is not None:
            return self.rules.view(self.steps[after - 1].position if after else self._first, seat)
        if seat == self.to_move:
            return self.movers_view
        view = self.rules.view(self.position, seat)
        return replace(view, to_move=None) if self.ended_early else view

    def standings(self) -> Standings:
        standings = self.rules.standings(self.view(None))
        if self.ended_early:
            return replace(standings, winners=standings.leaders, ended_early=True)
        return standings

    def end(self) -> None:
        """Stop an unfinished game where it stands. Nobody is to move any more, and the leaders have won."""
        if not self.over:
            self.to_move, self.ended_early = None, True
            self.movers_view = replace(self.rules.view(self.position, None), to_move=None)
            self._undone.clear()

    def play(self, move: Any) -> Events | Refusal:
        """Play a move, or its notation, for the seat to move. A refused move changes nothing."""
        if isinstance(move, str):
            move = self.rules.parse(move)
            if isinstance(move, Refusal):
                return move
        seat, rules, shuffles = self.to_move, self.rules, self.shuffles
        if seat is None:
            return GAME_OVER
        if (refusal := rules.check_move(self.movers_view, move)) is not None:
            return refusal
        used = shuffles.used
        position, events = rules.apply(self.position, move, shuffles)
        caused = tuple(shuffles.orders[used : shuffles.used]) if shuffles.used > used else ()
        self.steps.append(Step(seat, move, events, position, caused))
        if self._undone:
            self._undone.clear()
        self.position, self.to_move = position, position.to_move
        self.movers_view = rules.view(position, position.to_move)
        return events

    def undo(self) -> Step | None:
        """Take back the last move and every shuffle from it on. Returns it, or None if there is none."""
        if not self.steps:
            return None
        step = self.steps.pop()
        self.shuffles.rewind(self.shuffles.used - len(step.shuffles))
        self._undone.append(step)
        self._reach(self.steps[-1].position if self.steps else self._first)
        return step

    @property
    def next_redo(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def redo(self) -> Step | None:
        """Play the last undone move again, with the shuffles that it had."""
        if not self._undone:
            return None
        step = self._undone.pop()
        self.shuffles.orders.extend(step.shuffles)
        self.shuffles.used += len(step.shuffles)
        self.steps.append(step)
        self._reach(step.position)
        return step

    def notation(self) -> list[str]:
        """Every move so far, as text."""
        return [*self.earlier_moves, *(self.rules.notation(step.move) for step in self.steps)]

    def history(self, steps: int | None = None) -> Iterator[Event]:
        """The public events of the first so many steps, or of all; the newest first."""
        for step in reversed(self.steps[:steps]):
            yield from reversed(step.events)
        if not self.earlier_moves:
            yield from reversed(self.rules.opening(self.view(None, after=0)))

    def branch(self, steps: int) -> Self:
        """A new game that has come as far as so many of this one's steps."""
        again = self.copy()
        again._reach(again.position)  # it goes on even if this one was ended early
        while len(again.steps) > steps:
            again.undo()
        again._undone.clear()
        return again

    def rematch(self, seats: tuple[Seat, ...] = (), *, same_deals: bool) -> "Match":
        """A new game with the same options and cards, and the same seats unless others are given."""
        setup = replace(self.setup, seats=seats or self.setup.seats)
        if not same_deals:
            return Match(replace(setup, seed=fresh_seed()), self.rules.sheets)
        # A record written by hand has deals that its seed would not give, so the stored ones are used.
        again = Match(setup, self.rules.sheets, () if self.earlier_moves else self.shuffles.orders)
        again.shuffles.strict = False
        return again

    def copy(self) -> Self:
        """An independent match. Positions never change, so they are shared."""
        twin = copy.copy(self)
        twin.steps = self.steps.copy()
        twin._undone = self._undone.copy()
        twin.shuffles = copy.copy(self.shuffles)
        twin.shuffles.orders = self.shuffles.orders.copy()
        return twin

    def resume(self, position: Position, moves: Iterable[str], shuffles: Iterable[Sequence[str]]) -> None:
        """Go on from a stored position, which these moves and shuffles once led to."""
        self._first = position
        self._reach(position)
        self.steps.clear()
        self._undone.clear()
        self.earlier_moves = tuple(moves)
        self.shuffles = Shuffles(self.setup.seed, shuffles)
        self.shuffles.used = len(self.shuffles.orders)
