"""Where things lie in NOX's graveyard: a plot for each seat, in a ring round the crypt."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pygame import FRect

from game.games.nox.state import FULL_AREA, Area, tops
from game.host.shared_screen import SeatView
from sprites.canvas import centred

PLAN_WIDTH, PLAN_HEIGHT = 1260, 620
"""The least area that a table gets. In a larger one, the same things move apart."""

# These measures of plot.svg are in widths of a card.
BED_WIDTH, BED_HEIGHT = 6.35, 2.0
BED_MARGIN, PITCH, CARD_HEIGHT, BELL_WIDTH = 0.17, 1.07, 1.4, 0.66

PILE_DEPTH = 3
"""At most this many cards of a pile are drawn."""
PEEK = 0.05
"""How far a covered card shows below the next, in widths of a card."""
NUMBER_SHARE = 0.7
"""How much of a card's width its number takes."""

HEADSTONE = 208, 66
CRYPT = 300, 240
NARROWEST = 64
"""The card width at which a headstone, its lanterns and a hand just fit above a bed."""


class Spot(NamedTuple):
    """A centre on the plan, and a width: a card's for a plot, and its own for the crypt."""

    x: float
    y: float
    width: float


class Plan(NamedTuple):
    plots: tuple[Spot, ...]
    """Clockwise from the home seat's."""
    crypt: Spot


def _pair(x: float, y: float, width: float) -> tuple[Spot, Spot]:
    return Spot(x, y, width), Spot(PLAN_WIDTH - x, y, width)


def _ring(near: list[Spot], sides: tuple[Spot, Spot], far: list[Spot], crypt: Spot) -> Plan:
    return Plan((near[0], sides[0], *far, sides[1], *near[1:]), crypt)


_HOME, _LARGE_HOME = Spot(392, 509, 78), Spot(372, 478, 98)
_CENTRE = Spot(630, 296, 240)
WITH_A_HAND = {
    2: Plan((_LARGE_HOME, Spot(630, 160, 98)), Spot(160, 200, 270)),
    3: _ring([_LARGE_HOME], _pair(252, 176, 78), [], Spot(630, 196, 256)),
    4: _ring([_HOME], _pair(244, 296, 67), [Spot(630, 97, 67)], _CENTRE),
    5: _ring([_HOME], _pair(236, 296, 67), [*_pair(318, 97, 67)], _CENTRE),
    6: _ring(
        [_HOME], _pair(224, 294, 64), [Spot(206, 98, 64), Spot(630, 92, 64), Spot(1054, 98, 64)], _CENTRE
    ),
}
WITHOUT_A_HAND = {
    2: Plan((Spot(770, 470, 106), Spot(770, 156, 106)), Spot(230, 310, 330)),
    3: _ring([Spot(630, 478, 98)], _pair(262, 170, 81), [], Spot(630, 200, 220)),
    4: Plan((Spot(270, 490, 84), *_pair(270, 132, 84), Spot(990, 490, 84)), Spot(630, 282, 220)),
    5: _ring([Spot(630, 517, 70)], _pair(240, 310, 70), [*_pair(320, 103, 70)], Spot(630, 290, 256)),
    6: _ring([*_pair(340, 517, 70)], _pair(240, 310, 70), [*_pair(340, 103, 70)], Spot(630, 306, 250)),
}
HAND = Spot(965, 518, 510)
HAND_HEIGHT = 204


@dataclass(frozen=True)
class Plot:
    """One seat's place. A headstone, three lanterns, a moon and a hand stand behind a bed for six piles."""

    rect: FRect
    card_width: float

    @classmethod
    def at(cls, centre: tuple[float, float], card_width: float) -> "Plot":
        height = BED_HEIGHT * card_width + (HEADSTONE[1] - 4) * _head_scale(card_width)
        return cls(centred(centre, BED_WIDTH * card_width, height), card_width)

    @cached_property
    def scale(self) -> float:
        """Of all that stands behind the bed."""
        return _head_scale(self.card_width)

    def behind(self, left: float, top: float, width: float, height: float) -> FRect:
        """A box behind the bed, measured as on the narrowest plot."""
        scale = self.scale
        return FRect(
            self.rect.left + left * scale, self.rect.top + top * scale, width * scale, height * scale
        )

    @property
    def bed(self) -> FRect:
        return self.rect.move_to(height=BED_HEIGHT * self.card_width, bottom=self.rect.bottom)

    @property
    def headstone(self) -> FRect:
        return self.behind(0, 0, *HEADSTONE)

    @property
    def total(self) -> FRect:
        return self.behind(60, 37, 46, 23)

    @property
    def tally(self) -> FRect:
        """The lanterns and the moon."""
        return self.behind(206, 14, 134, 50)

    @property
    def hand(self) -> FRect:
        """It also gets whatever room a wider plot has to spare."""
        box = self.behind(341, 23, 0, 38)
        return box.move_to(width=self.rect.right - 2 - box.left)

    def open_hand(self, cards: int) -> FRect:
        """Cards that lie face up are to be read, so they grow as far as each one's number still shows."""
        box = self.hand
        fitting = CARD_HEIGHT * box.width / (1 + NUMBER_SHARE * max(0, cards - 1))
        height = max(box.height, min(fitting, (HEADSTONE[1] - 6) * self.scale))
        return box.move_to(height=height, bottom=box.bottom)

    def slots(self, piles: int) -> list[FRect]:
        """The sixth place is narrow. The piles close up for a card that lands on it."""
        bed, width = self.bed, self.card_width
        first = FRect(bed.left + BED_MARGIN * width, bed.top + 0.15 * width, width, CARD_HEIGHT * width)
        if piles == FULL_AREA:
            step = (bed.width - (1 + 2 * BED_MARGIN) * width) / (FULL_AREA - 1)
            return [first.move(index * step, 0) for index in range(FULL_AREA)]
        *graves, last = (first.move(index * PITCH * width, 0) for index in range(FULL_AREA))
        return [*graves, last.move_to(width=BELL_WIDTH * width)]

    def pile(self, area: Area, top: int) -> FRect | None:
        """The place of the pile that shows a number, with the covered cards that peek out below."""
        if top not in tops(area):
            return None
        slot = self.slots(len(area))[tops(area).index(top)]
        return slot.move_to(height=slot.height + (PILE_DEPTH - 1) * PEEK * slot.width)


def _head_scale(card_width: float) -> float:
    return math.pow(card_width / NARROWEST, 0.65)


@dataclass(frozen=True)
class NoxPlaces:
    plots: list[Plot]
    crypt: FRect
    hand: FRect
    """With every hand on a phone, the plots take its room."""

    @classmethod
    def within(cls, area: FRect, seat_view: SeatView[Any]) -> "NoxPlaces":
        def centre(spot: Spot) -> tuple[float, float]:
            return area.left + spot.x * area.width / PLAN_WIDTH, area.top + spot.y * area.height / PLAN_HEIGHT

        players = len(seat_view.seats)
        ring, crypt = (WITH_A_HAND if seat_view.needs_hand_room else WITHOUT_A_HAND)[players]
        spots = [ring[(seat - seat_view.home) % players] for seat in range(players)]
        return cls(
            [Plot.at(centre(spot), spot.width) for spot in spots],
            centred(centre(crypt), crypt.width, crypt.width * CRYPT[1] / CRYPT[0]),
            centred(centre(HAND), HAND.width, HAND_HEIGHT),
        )

    def on_crypt(self, left: float, top: float, width: float, height: float) -> FRect:
        """A box that is measured as in crypt.svg."""
        crypt, scale = self.crypt, self.crypt.width / CRYPT[0]
        return FRect(crypt.left + left * scale, crypt.top + top * scale, width * scale, height * scale)

    @property
    def deck(self) -> FRect:
        return self.on_crypt(106, 70, 84, 84 * CARD_HEIGHT)
