"""What the tabs of the sharing dialog have in common."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace
from pygame import FRect

from game.art.shapes import Millimetres
from game.sharing import SharingSettings
from game.text import plain
from scenes.core import parts
from scenes.core.exports import exports_folder, offer_to_open
from scenes.core.page import Button, Page, lit
from scenes.core.services import Services
from scenes.sharing.subject import Subject
from sprites import text
from sprites.accessibility import accessibility
from sprites.marks import FaceMark, Icon, Label, Panel
from sprites.palette import GOLD, MINT, MUTED, WELL, Colour
from sprites.printing.pieces import Piece
from sprites.text import Weight

T = TypeVar("T")
ROW = 70
_FANNED = 5
_DECK_ROW = 27


class Tab(ABC):
    def __init__(
        self, services: Services, subject: Subject, pieces: Sequence[Piece], refresh: Callable[[], None]
    ) -> None:
        self.services, self.ui = services, services.ui
        self.subject, self.pieces, self.refresh = subject, pieces, refresh

    @abstractmethod
    def build(self, page: Page, picture: FRect, space: FRect) -> Button:
        """Fill the well on the left and the space on the right, and return the button that does the work."""

    def follow(self, pieces: Sequence[Piece]) -> None:
        """The user's files have changed."""
        self.pieces = pieces
        self.refresh()

    def update(self) -> None:  # noqa: B027 (only the preview changes by itself)
        """Take in what another thread has made."""

    def turn(self, pages: int) -> None:  # noqa: B027 (not every tab has pages)
        """Follow the wheel."""

    @property
    def settings(self) -> SharingSettings:
        return self.ui.preferences.sharing

    def remember(self, **changes: Any) -> None:
        self.ui.preferences.sharing = replace(self.settings, **changes)
        self.ui.save_preferences()
        self.refresh()

    def finished(self, title: str, words: object, remarks: Sequence[object], path: Path) -> None:
        offer_to_open(self.ui, title, "\n\n".join(map(str, [*remarks, words])), path)

    @property
    def folder(self) -> Path:
        return exports_folder(self.settings.folder)


def choice(
    page: Page,
    rect: FRect,
    title: str,
    name: str,
    options: Mapping[T, tuple[str, str]],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """Add a row of buttons. Each option has a label and a tip."""
    buttons = [
        Button(f"{name}/{value}".lower(), label, partial(choose, value), style=lit(value == chosen), tip=tip)
        for value, (label, tip) in options.items()
    ]
    parts.choice(page, rect, title, buttons)


def points(
    page: Page, space: FRect, lines: Sequence[str], icon: str = "check", colour: Colour = MINT
) -> FRect:
    """List short sentences, as many as there is room for. Return the space that is left."""
    top = space.top
    for line in lines:
        height = text.height_of(line, space.width - 28, accessibility.size(15))
        if (height := min(height, space.bottom - top)) < 18:
            break
        page.add(
            Icon(icon, FRect(space.left + 1, top + 3, 15, 15), colour),
            Label(line, FRect(space.left + 28, top, space.width - 28, height), 15, wrap=True, top=True),
        )
        top += height + 9
    return FRect(space.left, top + 6, space.width, space.bottom - top - 6)


def deck_list(page: Page, space: FRect, pieces: Sequence[Piece]) -> None:
    """List each deck's cards of one size, from the bottom of the space upwards."""
    counts = Counter[tuple[str, Millimetres]]()
    for piece in pieces:
        counts[piece.deck, piece.size] += piece.count
    rows = [
        (plain(deck), "{:.4g} × {:.4g} mm".format(*(round(side, 1) for side in size)), f"× {count}")
        for (deck, size), count in counts.items()
    ]
    most = int((space.height - 20) // _DECK_ROW)
    if most < 2 or not rows:
        return
    rows = rows if len(rows) <= most else [*rows[: most - 1], ("…", "", "")]
    well = FRect(space.topleft, (space.width, len(rows) * _DECK_ROW + 20)).move_to(bottom=space.bottom)
    page.add(Panel(well, WELL))
    for index, (deck, size, count) in enumerate(rows):
        name = FRect(well.left + 20, well.top + 10 + index * _DECK_ROW, well.width - 320, _DECK_ROW)
        page.add(
            Label(text.shortened(deck, name.width, 15, Weight.BOLD), name, 15, weight=Weight.BOLD),
            Label(size, FRect(name.topright, (190, _DECK_ROW)), 14, MUTED, align="right"),
            Label(count, FRect(name.right + 200, name.top, 80, _DECK_ROW), 15, GOLD, Weight.BOLD, "right"),
        )


def fan(page: Page, well: FRect, pieces: Sequence[Piece], title: str, detail: str) -> None:
    """Show a few of the cards above a caption."""
    usual = [size for size, _count in Counter(piece.size for piece in pieces).most_common(1)]
    cards = [piece for piece in pieces if piece.size in usual]
    faces = [piece.face for piece in cards[:: max(1, len(cards) // (_FANNED - 1))][: _FANNED - 1]]
    faces = [piece.back for piece in cards[:1] if piece.back] + faces
    for index, face in enumerate(faces):
        away = index - (len(faces) - 1) / 2
        centre = well.centerx + 46 * away, well.top + 190 + 6 * away**2
        page.add(FaceMark(face, centre, min(160, 224 / face.aspect), 8 * away))
    line = FRect(well.left + 20, well.bottom - 128, well.width - 40, 44)
    page.add(
        Label(title, line, 28, GOLD, Weight.TITLE, "centre"),
        Label(detail, line.move(0, 44), 15, MUTED, align="centre", wrap=True, top=True),
    )
