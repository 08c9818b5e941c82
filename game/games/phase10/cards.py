"""Phase 10's components, read from its sheets. A card is its name: "R1" to "B12", "W" or "S"."""

import re
from bisect import insort
from collections.abc import Iterable
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct

from game.sheets.cards import SheetError, Sheets, check_deck, rows
from game.text import Message, excerpt

Card = str
Cards = tuple[Card, ...]
Kind = Literal["set", "run", "colour"]

WILD = "W"
SKIP = "S"
HAND_SIZE = 10
COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
CARD_PATTERN = "[RYGB][1-9][0-9]?|W|S"


class CardRow(Struct):
    card: Annotated[str, Meta(pattern=rf"^({CARD_PATTERN})\Z")]
    count: Annotated[int, Meta(ge=0)]
    points: Annotated[int, Meta(ge=0, le=9999)]


class PhaseRow(Struct):
    groups: str


class Goal(Struct, frozen=True):
    """One of the groups that a phase asks for."""

    kind: Kind
    size: int


Phase = tuple[Goal, ...]


class Deck:
    """Which cards there are, and what each one is."""

    def __init__(self, sheets: Sheets, players: int) -> None:
        listed = rows(sheets, "cards", CardRow)
        # Two cards beyond the hands: one to turn up, and one to draw.
        check_deck("cards", ((row.card, row.count) for row in listed), HAND_SIZE * players + 2)
        self.copies = {row.card: row.count for row in listed}
        self.cards: Cards = tuple(row.card for row in listed for _ in range(row.count))
        self.points = {row.card: row.points for row in listed}
        naturals = [row.card for row in listed if row.card not in (WILD, SKIP)]
        self.number = {card: int(card[1:]) for card in naturals}
        self.colour = {card: COLOURS[card[0]] for card in naturals}
        self.lowest = min(self.number.values(), default=1)
        self.highest = max(self.number.values(), default=1)
        by_number = [*sorted(naturals, key=self.number.__getitem__), WILD, SKIP]
        self._rank = {card: rank for rank, card in enumerate(by_number)}

    def by_number(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self._rank.__getitem__))

    def with_card(self, hand: Cards, card: Card) -> Cards:
        """A hand that is sorted by number, with one more card in its place."""
        cards = list(hand)
        insort(cards, card, key=self._rank.__getitem__)
        return tuple(cards)

    def by_colour(self, cards: Iterable[Card]) -> Cards:
        letters = [*COLOURS, WILD, SKIP]
        return tuple(sorted(self.by_number(cards), key=lambda card: letters.index(card[0])))

    def penalty(self, cards: Iterable[Card]) -> int:
        return sum(map(self.points.__getitem__, cards))


def size_of(phase: Phase) -> int:
    return sum(goal.size for goal in phase)


def read_phases(sheets: Sheets) -> tuple[Phase, ...]:
    phases = tuple(read_phase(row.groups) for row in rows(sheets, "phases", PhaseRow))
    if not phases:
        raise SheetError("phases", Message("it lists no phase."))
    return phases


def read_phase(text: str) -> Phase:
    """Read a phase from a cell such as "set 3 + run 4"."""
    parts = [re.fullmatch("(set|run|colour) ([2-9]|10)", part.strip()) for part in text.split("+")]
    phase = tuple(Goal(cast(Kind, part[1]), int(part[2])) for part in parts if part)
    if len(phase) < len(parts) or size_of(phase) > HAND_SIZE:
        cause = Message(
            "“{text}” is not a phase of at most {n} cards, such as “set 3 + run 4”.",
            text=excerpt(text),
            n=HAND_SIZE,
        )
        raise SheetError("phases", cause)
    return phase
