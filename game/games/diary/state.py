"""The Diary's values: the public table, positions and views."""

from typing import Literal

from msgspec import Struct

from game.games.diary.cards import EVENTS_A_SEASON
from game.games.diary.geometry import Pair, Row
from game.games.diary.names import SEASONS, Season
from game.games.diary.vocabulary import EffectStep
from game.games.diary.walking import Outcome
from game.rules.contract import Position, Preview, View

HAND_LIMIT = 5
TRADE_DRAWS = 3
ITEM_LIMIT = 2
IDEAS = 2
EFFECTS_A_TURN = 60
"""This limit stops cards that trigger each other for ever. The built-in cards stay far below it."""

Cards = tuple[Pair, ...]
Phase = Literal["event", "turn", "closing", "over"]
"""`closing` is after a turn, while the trends that follow it are handled."""
HandQuestion = Literal["discard", "pass", "recover", "refresh"]
RowQuestion = Literal["nudge", "rotate", "swap", "lock", "unlock"]
QuestionKind = Literal[HandQuestion, RowQuestion, "gain", "accept", "first"]


class Task(Struct, frozen=True, gc=False):
    """A step of a card that one seat has yet to follow."""

    seat: int
    step: EffectStep


class Question(Struct, frozen=True, gc=False):
    """What the seat to move must answer before play goes on."""

    kind: QuestionKind
    """The kind of question, named after the move that answers it."""
    card: str | None = None
    """The card that asks. It is None for the question about the order of mandatory actions."""
    optional: bool = False
    """Whether Decline answers it too."""
    duties: tuple[str, ...] = ()
    """For `first`: UNLOCKING, COLLECTING and the ids of the cards that wait."""


class Award(Struct, frozen=True, gc=False):
    """A prize or a souvenir in play."""

    card: str
    holder: int | None = None


class DiaryPublic(Struct, frozen=True, gc=False):
    """The part of a position that every seat can see, or could remember."""

    rows: tuple[Row, ...]
    trends: tuple[str, ...]
    """The students' cards, then the experiences that have joined them."""
    experience_backs: tuple[str, ...]
    """The student on the back of each card of the experience deck, top first."""
    items: tuple[tuple[str, ...], ...]
    shown: tuple[Cards, ...]
    """The directives that each seat is known to hold, having taken them from the old ones."""
    looked: tuple[int, ...]
    """How many cards from the top of the directive deck each seat knows."""
    looked_at_medals: tuple[int, ...]
    prizes: tuple[Award, ...] = ()
    souvenirs: tuple[Award, ...] = ()
    events: tuple[str, ...] = ()
    """The events so far, with this round's last."""
    old_directives: Cards = ()
    """The discarded directives, with the top card last."""
    old_experiences: tuple[str, ...] = ()
    reshuffles: int = 0
    reshuffled: Cards = ()
    """The cards that the deck was last made from, less those seen since."""
    phase: Phase = "event"
    turn: int = 0
    """The seat whose turn it is. During an event, it is the seat whose turn comes next."""
    ideas: int = 0
    used: tuple[str, ...] = ()
    """The items played in this turn."""
    waiting: tuple[str, ...] = ()
    """The experiences found and the trends set off that have yet to be followed."""
    following: str | None = None
    """The card whose steps are in `tasks`."""
    tasks: tuple[Task, ...] = ()
    question: Question | None = None
    effects: int = 0
    """How many cards have been followed in this turn."""
    called_off: bool = False
    """Whether a card has said that the game ends."""

    @property
    def round(self) -> int:
        return len(self.events)

    @property
    def season(self) -> Season:
        return SEASONS[(len(self.events) - 1) // EVENTS_A_SEASON]


class DiaryPosition(Position, frozen=True, gc=False):
    """Every deck has its top card first."""

    table: DiaryPublic
    hands: tuple[Cards, ...]
    """Each hand is sorted, so that its order reveals nothing."""
    deck: Cards
    medal_deck: tuple[Pair, ...]
    event_deck: tuple[str, ...]
    experience_deck: tuple[str, ...]
    passing: tuple[Pair | None, ...] = ()
    """While cards are being passed: the choices so far, from seat 1 on. None for an empty hand."""
    drawn: tuple[Cards, ...] = ()
    """While `discard N drawn` is to come: what each seat still holds of its draw, sorted. Else empty."""


class DiaryView(View, frozen=True, gc=False):
    table: DiaryPublic
    hand: Cards
    hand_sizes: tuple[int, ...]
    deck_size: int
    medal_deck_size: int
    event_deck_size: int
    seen: Cards = ()
    """The top of the directive deck, as far as this seat has looked."""
    seen_medals: tuple[Pair, ...] = ()
    passing: Pair | None = None
    """The card that this seat has chosen to pass, while others still choose."""
    drawn: Cards = ()
    """The cards among which this seat is to follow `discard N drawn`."""
    drawn_sizes: tuple[int, ...] = ()
    """How many such cards each seat holds. Empty if nobody has any."""


class RowPreview(Struct, frozen=True):
    outcomes: tuple[Outcome, ...]
    """One for each cell that the student can end on, the lowest first. Empty for a collected row."""
    best: Outcome | None
    """The outcome that is best for the giver."""


class MovePreview(Preview, frozen=True):
    rows: tuple[RowPreview, ...] = ()
    """Each row's preview, if the move gives a directive or a chain."""
