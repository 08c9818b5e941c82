"""Phase 10's values: positions, views and moves.

Values that a match keeps for every move have `gc=False`: they form no cycle, so the collector can skip them.
"""

from typing import Literal

from msgspec import Struct

from game.games.phase10.cards import Card, Cards
from game.games.phase10.groups import End, Groups
from game.rules.contract import Position, Preview, View

DISCARDS_REMEMBERED = 100
"""The discard history is capped, since a match keeps every position and would grow quadratically."""


class Progress(Struct, frozen=True):
    """The part of the state that lasts from hand to hand."""

    done: tuple[int, ...]
    """How many of the game's phases each seat has behind it."""
    scores: tuple[tuple[int, ...], ...]
    """Each seat's points in each finished hand."""
    play_off: tuple[int, ...] = ()
    """The seats that replay the last phase after a tie. Empty in an ordinary hand."""
    winners: tuple[int, ...] = ()
    random_list: tuple[int, ...] = ()
    """The numbers of the game's phases, if they were drawn at random."""
    crossed_off: tuple[tuple[int, ...], ...] = ()
    """The numbers of the phases that each seat has behind it, if they may be laid in any order."""


class Phase10Public(Struct, frozen=True, gc=False):
    """The part of a position that every seat can see, or could remember."""

    hand_number: int
    progress: Progress
    phases: tuple[int, ...]
    """The number of the phase that each seat plays for in this hand.

    If phases may be laid in any order, it is the first one still open until the seat has laid.
    """
    drawn: bool
    """Whether the seat to move has drawn in this turn."""
    discards: Cards
    """The discard pile, with the top card last."""
    laid: tuple[Groups, ...]
    shown: tuple[Cards, ...]
    """The cards that each seat is known to hold: those it took face up, or all once scored."""
    thrown: tuple[Cards, ...]
    """What each seat has discarded in this hand, the latest last: DISCARDS_REMEMBERED cards at most."""
    waiting_skips: tuple[int, ...] = ()
    """The seats that will lose their next turn."""
    skipped: tuple[int, ...] = ()
    """The seats that have been given a skip in this hand."""
    reshuffles: int = 0
    reshuffled: Cards = ()
    """The discards that the deck was last made from."""


class Phase10Position(Position, frozen=True, gc=False):
    table: Phase10Public
    hands: tuple[Cards, ...]
    """Each hand is sorted by number, so that its order reveals nothing."""
    deck: Cards
    """The cards to draw, with the top card first."""


class Phase10View(View, frozen=True, gc=False):
    table: Phase10Public
    hand: Cards
    hand_sizes: tuple[int, ...]
    deck_size: int


def view_of(position: Phase10Position, seat: int | None) -> Phase10View:
    hand = () if seat is None else position.hands[seat]
    sizes = tuple(map(len, position.hands))
    return Phase10View(seat, position.to_move, position.table, hand, sizes, len(position.deck))


class Draw(Struct, frozen=True):
    source: Literal["deck", "discard"]


class Lay(Struct, frozen=True):
    groups: tuple[Cards, ...]
    """The groups, in the order in which the phase lists them. A run's cards ascend."""
    phase: int | None = None
    """The phase's number. Without it, the groups count as the largest open phase that they make."""


class Hit(Struct, frozen=True):
    card: Card
    seat: int
    group: int
    end: End | None = None


class Swap(Struct, frozen=True):
    """The card takes the place of a laid Wild that stands for it, and the Wild joins the hand."""

    card: Card
    seat: int
    group: int


class Discard(Struct, frozen=True):
    card: Card
    target: int | None = None
    """The seat that a Skip names."""


Move = Draw | Lay | Hit | Swap | Discard


class MovePreview(Preview, frozen=True):
    stands_for: int | str | None = None
    """The number or colour that a hit or swapped card would count as."""
    deadlock: bool = False
    """Whether it ends the hand with nobody out, since nothing more can be laid or hit."""
