"""What goes into the design of a deck, and what comes out."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, get_args

from game.text import Message

if TYPE_CHECKING:
    from PIL.Image import Image

Millimetres = tuple[float, float]

Look = Literal["classic", "bold", "light"]
LOOKS: tuple[Look, ...] = get_args(Look)
LOOK_TITLES: Mapping[Look, Message] = {
    "classic": Message("Classic"),
    "bold": Message("Bold"),
    "light": Message("Light on ink"),
}

Find = Callable[[str], Hashable | None]
"""It returns a key for the source's picture of that name or path, or None if there is none.

The name may lack its extension, as an icon's does. The key must change when the picture does.
"""

Load = Callable[[Hashable], "Image | None"]
"""It returns a key's picture, or None to leave it out."""


@dataclass(frozen=True)
class Layout:
    """A designer's SVG, or the one that a look makes for a deck."""

    file: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Row:
    cells: Mapping[str, str]
    """Every filled cell, by heading."""
    name: str = ""
    """The card's title. It is empty if the list gives none."""
    picture: Hashable | None = None
    """The key of its illustration."""


@dataclass(frozen=True)
class DeckList:
    name: str
    headings: Sequence[str]
    """All of the list's headings, in its order."""
    roles: Mapping[str, str]
    """By heading, the roles that the list's reader gave: name, count, image, back, text or deck."""
    rows: Sequence[Row]
    size_mm: Millimetres = (63.5, 88.9)
    """The width and the height, without bleed."""
    beside: Sequence[str] = ()
    """The names of the source's other decks, whose backs should differ in colour from this one's."""


@dataclass(frozen=True)
class Design:
    """All that one face is drawn from. Equal designs give equal pictures."""

    layout: Layout
    size_mm: Millimetres
    is_back: bool = False
    values: tuple[tuple[str, str], ...] = ()
    """The text of each placeholder that the layout has."""
    colours: tuple[tuple[str, str], ...] = ()
    """The colour of each placeholder that stands for one."""
    pictures: tuple[tuple[str, Hashable], ...] = ()
    """The key of each picture, by the layout's link to it, and of each of the source's icons, by `{name}`."""

    @property
    def keys(self) -> tuple[Hashable, ...]:
        """What `draw` may ask its `load` for."""
        return tuple(dict.fromkeys(key for _link, key in self.pictures))


@dataclass(frozen=True)
class DeckDesign:
    fronts: tuple[Design, ...]
    """One for each row."""
    back: Design
    unshown: Mapping[str, Message]
    """By heading, why no card shows a filled column. The reason goes on from the column's name."""
    problems: tuple[tuple[int | None, Message], ...] = ()
    """Each with its row's index in `DeckList.rows`, or with None if it is about the layout and names it."""


@dataclass(frozen=True)
class Drawing:
    svg: str
    problems: tuple[Message, ...] = ()
    """They go on from the place of the card's row, which the caller knows."""
