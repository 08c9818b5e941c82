"""What every game's rules provide. Positions, views, moves and events are all immutable values."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum, auto
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from game.rules.chance import Shuffle
from game.rules.options import Option, OptionValue, read_options
from game.sheets.cards import Sheets, built_in
from game.text import Message, Who, excerpt


class Refusal(Message):
    """Why a move is illegal: a fixed `code` for programs, and one plain sentence for people."""

    def __init__(self, code: str, template: str, /, **args: object) -> None:
        super().__init__(template, **args)
        self.code = code


GAME_OVER = Refusal("game_over", "The game is over.")


class Position(Struct, frozen=True):
    """The whole state of a game, secrets included."""

    to_move: int | None
    """The seat that must decide next, in its own turn or outside it. None once the game is over."""


class View(Struct, frozen=True):
    """What one seat may know: what it sees, and what it has seen and could remember."""

    seat: int | None
    """None for a spectator."""
    to_move: int | None

    @property
    def own_seat(self) -> int:
        """The seat of a view that is known to be a player's."""
        assert self.seat is not None
        return self.seat


Line = tuple[int | None, Message]
"""One log line: (the seat that it is about or None, its message)."""


class Reveal(Enum):
    """Who can learn from an event what was hidden before. Between people, that ends undo."""

    NOTHING = auto()
    TO_A_HAND = auto()
    """One seat's view gains a secret, such as a drawn card. Nobody knows it until that hand is shown."""
    TO_ALL = auto()


class Event(Struct, frozen=True):
    """Something that happened. Events are public: a secret reaches a seat only through its view."""

    opens_turn: ClassVar[bool] = False
    """Whether it marks a new turn or round, so that it and what follows are not the mover's doing."""

    @property
    def reveals(self) -> Reveal:
        """A card that the mover chooses to play from their own hand does not count."""
        return Reveal.NOTHING

    def describe(self) -> Line:
        raise NotImplementedError


class HandScored(Event, frozen=True):
    """A hand is over. The position has already moved on, so the event keeps the table as it ended."""

    reveals = Reveal.TO_ALL
    closing: View
    """A spectator's view of the finished hand."""


class Standings(Struct, frozen=True):
    """The score sheet."""

    totals: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    """Each seat's points in each finished hand."""
    places: tuple[int, ...]
    """Each seat's place so far: 1 is the best, and tied seats share a place."""
    winners: tuple[int, ...]
    """Empty until the end. A co-operative game ends with every seat here, or with none."""
    ended_early: bool = False
    """Whether the players ended the game before its rules did. The winners are then those who led."""

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats in first place. There are none before anybody has scored, or while all are level."""
        if not any(self.totals) or max(self.places) == 1:
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


class Preview(Struct, frozen=True):
    """What a legal move would do, as far as the view can tell. Games add fields of their own."""

    ends_hand: bool


class Preparation(Struct, frozen=True):
    """What one seat prepares in private, such as a draft or the order of its hand. Games add the fields."""

    def with_secrets_of(self, earlier: Self) -> Self:
        """This one was made from a face-down view. Give it back what that view hid of the `earlier` one."""
        return self


PositionT = TypeVar("PositionT", bound=Position)
ViewT = TypeVar("ViewT", bound=View)
MoveT = TypeVar("MoveT")
Events = tuple[Event, ...]


class Rules(ABC, Generic[PositionT, ViewT, MoveT]):
    """One game's rules, for a number of players, their options and their card sheets.

    An instance holds no position and no secret, so tables and bots may keep it.
    """

    id: ClassVar[str]
    player_counts: ClassVar[range]
    option_specs: ClassVar[Mapping[str, Option]]
    position_type: type[PositionT]
    preparation_type: ClassVar[type[Preparation]] = Preparation
    """Without arguments, it makes the value for “nothing prepared”."""

    def __init__(
        self, players: int, options: Mapping[str, object] | None = None, sheets: Sheets | None = None
    ) -> None:
        self.players = players
        self.options: dict[str, OptionValue] = read_options(self.option_specs, options or {})
        """Only those that were given; each game applies its own defaults."""
        self.sheets: Sheets = {**built_in(self.id), **(sheets or {})}

    def check(self, view: ViewT, move: MoveT) -> Refusal | None:
        """Why the view's seat may not make this move, or None if it may."""
        return self.check_turn(view) or self.check_move(view, move)

    def check_turn(self, view: ViewT) -> Refusal | None:
        """Why the view's seat may make no move at all, or None if it is to decide."""
        if view.to_move is None:
            return GAME_OVER
        if view.seat != view.to_move:
            return Refusal("out_of_turn", "Wait for {name} to play.", name=Who(view.to_move))
        return None

    def preview(self, view: ViewT, move: MoveT) -> Preview | Refusal:
        return self.check(view, move) or self.preview_legal(view, move)

    def opening(self, view: ViewT) -> Events:
        """What happened in setting up, told from a spectator's view of the first position."""
        return ()

    def closing_view(self, before: ViewT, move: MoveT, closing: ViewT) -> ViewT:
        """A seat's view of the hand that this move finished, from its view `before` and a spectator's after.

        A game of several hands adds the cards that the seat still held.
        """
        return closing

    def needs_privacy(self, view: ViewT) -> bool:
        """Whether the pending decision shows secrets, so that others at the screen must look away."""
        return True

    def follow(self, preparation: Any, view: ViewT) -> Preparation:
        """The preparation brought up to date with its seat's view. Whatever no longer fits is dropped."""
        return self.preparation_type()

    def agrees(self, replayed: PositionT, stored: PositionT) -> bool:
        """Whether a save's moves led to its stored position, which an earlier version may have written."""
        return replayed == stored

    @abstractmethod
    def start(self, shuffle: Shuffle) -> PositionT:
        """The first position. All chance, here and in `apply`, comes from `shuffle`."""

    @abstractmethod
    def view(self, position: PositionT, seat: int | None) -> ViewT: ...

    @abstractmethod
    def moves(self, view: ViewT) -> list[MoveT]:
        """The seat's legal moves, in a fixed order; a useful subset where they run to thousands."""

    @abstractmethod
    def check_move(self, view: ViewT, move: MoveT) -> Refusal | None:
        """`check`, for a seat that is known to be the one to decide."""

    @abstractmethod
    def preview_legal(self, view: ViewT, move: MoveT) -> Preview:
        """`preview`, for a move that is known to be legal."""

    @abstractmethod
    def apply(self, position: PositionT, move: MoveT, shuffle: Shuffle) -> tuple[PositionT, Events]:
        """The position after a move that is known to be legal, and what happened."""

    @abstractmethod
    def standings(self, view: ViewT) -> Standings: ...

    @abstractmethod
    def redeal(self, view: ViewT, rng: Random) -> PositionT:
        """A position that gives this very view, with all that is unseen dealt at random."""

    @abstractmethod
    def is_valid(self, position: PositionT) -> bool:
        """Whether every component is there, once, and play can go on. Guards positions read from files."""

    @abstractmethod
    def parse(self, text: str) -> MoveT | Refusal: ...

    @abstractmethod
    def notation(self, move: MoveT) -> str: ...


AnyRules = Rules[Any, Any, Any]


def malformed(text: str, example: str) -> Refusal:
    """The refusal for text that is not a move at all."""
    return Refusal(
        "malformed",
        "“{text}” is not a move of this game. A move looks like “{example}”.",
        text=excerpt(text),
        example=example,
    )
