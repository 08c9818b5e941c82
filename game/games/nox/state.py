"""NOX's values: cards, positions, views and moves. A card is its number.

Values that a match keeps for every move have `gc=False`: they form no cycle, so the collector can skip them.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.contract import Position, Preview, View

Colour = Literal["blue", "green", "orange"]
Pile = tuple[int, ...]
"""A pile's cards, with the top card last."""
Area = tuple[Pile, ...]
Hand = tuple[int, ...]

HAND_SIZE = 3
HIGHEST_NUMBER = 99
FULL_AREA = 6
"""This many piles in one area end the round."""


class CardRow(Struct):
    number: Annotated[int, Meta(ge=1, le=HIGHEST_NUMBER)]
    colour: Colour
    count: Annotated[int, Meta(ge=0)]


class NoxPublic(Struct, frozen=True, gc=False):
    """The part of a position that every seat can see."""

    round: int
    areas: tuple[Area, ...]
    scores: tuple[tuple[int, ...], ...]
    """Each seat's points in each finished round."""


class NoxPosition(Position, frozen=True, gc=False):
    table: NoxPublic
    hands: tuple[Hand, ...]
    deck: tuple[int, ...]
    """The cards to draw, with the top card first."""


class NoxView(View, frozen=True, gc=False):
    table: NoxPublic
    hand: Hand
    hand_sizes: tuple[int, ...]
    deck_size: int

    @property
    def cards_left(self) -> int:
        """The number of cards in the hands and the deck."""
        return sum(self.hand_sizes) + self.deck_size


class PlayCard(Struct, frozen=True):
    card: int
    seat: int
    """The seat in whose area the card is played."""
    onto: int | None
    """The top card of the pile to cover, or None for a new pile."""


class Tally(Struct, frozen=True):
    """What an area's top cards add up to, and the colours that it needs before that counts."""

    sum: int
    missing: tuple[str, ...]

    @property
    def score(self) -> int:
        return 0 if self.missing else self.sum


class AreaChange(Struct, frozen=True):
    """What one play does to an area. No play takes a colour away."""

    before: Tally
    after: Tally

    @property
    def completes(self) -> bool:
        return bool(self.before.missing) and not self.after.missing

    @property
    def points(self) -> int:
        """The change in its score or, while it lacks a colour, in its sum."""
        return self.after.sum if self.completes else self.after.sum - self.before.sum


class PlayPreview(Preview, frozen=True):
    change: AreaChange
    merges: bool
    advantage: int
    """The player's gain or a rival's loss. If it ends the round or the game, the player's lead in that."""
    ends_game: bool = False


def tops(area: Area) -> tuple[int, ...]:
    return tuple([pile[-1] for pile in area])


def place(area: Area, card: int, onto: int | None) -> Area:
    """The area after a legal play. Piles that would show the same number become one."""
    covered = twin = None
    for pile in area:
        if pile[-1] == card:
            twin = pile
        elif pile[-1] == onto:
            covered = pile
    target = covered or twin
    if target is None:
        return (*area, (card,))
    piles = list(area)
    if covered and twin:
        piles[area.index(covered)] = (*twin, *covered, card)
        piles.remove(twin)
    else:
        piles[area.index(target)] = (*target, card)
    return tuple(piles)
