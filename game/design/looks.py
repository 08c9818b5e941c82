"""The three looks, as the paints and fonts of each part of a card."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.design.colours import INK, WHITE
from game.design.fonts import ROUND, SANS, SERIF
from game.design.model import Look

_PARCHMENT, _GOLD = "#fcf6e6", "#e9c46f"
_OWN = ""
"""The card's own colour, unshaded."""


class Paint(NamedTuple):
    """Each colour is a code, `none`, or a shade of the card's colour."""

    fill: str = "none"
    stroke: str = "none"
    line: float = 0
    """The stroke's width on a poker card, in millimetres. So is the `radius`."""
    radius: float = 0
    ink: str = INK
    """The colour of the words on it."""


@dataclass(frozen=True)
class Theme:
    title_font: str
    title_size: float
    flavour_font: str
    flavour_size: float
    """As a share of the size of the rules."""
    ground: Paint
    border: Paint
    header: Paint
    window: Paint
    """Its fill lies behind the picture."""
    rays: Paint
    medallion: Paint
    panel: Paint
    type_line: Paint
    cost: Paint
    figure: Paint
    back: Paint
    back_pattern: Paint
    back_plate: Paint
    is_edge_to_edge: bool = False
    """Whether the header and the picture run off the card's edges."""


THEMES: Mapping[Look, Theme] = {
    "classic": Theme(
        title_font=SERIF,
        title_size=6,
        flavour_font=SERIF,
        flavour_size=1.0,
        ground=Paint("dark", ink=WHITE),
        border=Paint(_OWN, _GOLD, 0.25, 2.2),
        header=Paint(_PARCHMENT, "dark", 0.4, 1.6, "dark"),
        window=Paint("light", "dark", 0.55, 0.6),
        rays=Paint("soft"),
        medallion=Paint(_PARCHMENT, "dark", 0.6, ink="deep"),
        panel=Paint(_PARCHMENT, "dark", 0.4, 1.6),
        type_line=Paint("dark", _GOLD, 0.3, 2.6, WHITE),
        cost=Paint("#f6d582", "dark", 0.55, 6, "dark"),
        figure=Paint("#f9e7b8", "dark", 0.45, 2, "dark"),
        back=Paint("dark", _GOLD, 0.5, 2.2),
        back_pattern=Paint("deep"),
        back_plate=Paint(_PARCHMENT, _GOLD, 0.8, 2.5, "dark"),
    ),
    "bold": Theme(
        title_font=ROUND,
        title_size=6.8,
        flavour_font=SANS,
        flavour_size=0.86,
        ground=Paint("pale", ink="dark"),
        border=Paint(),
        header=Paint(_OWN, ink="ink"),
        window=Paint("dark"),
        rays=Paint("deep"),
        medallion=Paint(WHITE, "light", 1.2, ink="deep"),
        panel=Paint(),
        type_line=Paint(INK, radius=1, ink=WHITE),
        cost=Paint(WHITE, radius=2.2, ink="dark"),
        figure=Paint(WHITE, "deep", 0.55, 2.2, "dark"),
        back=Paint("deep", WHITE, 0.9, 3),
        back_pattern=Paint("dark"),
        back_plate=Paint(WHITE, radius=3.5, ink="dark"),
        is_edge_to_edge=True,
    ),
    "light": Theme(
        title_font=SANS,
        title_size=5,
        flavour_font=SANS,
        flavour_size=0.86,
        ground=Paint(ink="#55525c"),
        border=Paint(stroke="deep", line=0.5, radius=2.2),
        header=Paint(ink="deep"),
        window=Paint(stroke="deep", line=0.25, radius=0.3),
        rays=Paint(stroke="light", line=0.15),
        medallion=Paint(WHITE, "deep", 0.35, ink="deep"),
        panel=Paint(),
        type_line=Paint(WHITE, "deep", 0.25, 2.6, "deep"),
        cost=Paint(WHITE, "deep", 0.45, 6),
        figure=Paint(WHITE, "deep", 0.3, 2),
        back=Paint(stroke="deep", line=0.5, radius=2.2),
        back_pattern=Paint(stroke="light", line=0.2),
        back_plate=Paint(WHITE, "deep", 0.4, 2.5, "deep"),
    ),
}
