"""What the tabs of the sharing dialog have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace
from pygame import FRect

from game.sharing import SharingSettings
from scenes.core import parts
from scenes.core.exports import exports_folder, offer_to_open
from scenes.core.page import Button, Page, lit
from scenes.core.services import Services
from scenes.sharing.subject import Subject
from sprites import text
from sprites.accessibility import accessibility
from sprites.marks import FaceMark, Icon, Label
from sprites.palette import GOLD, MINT, MUTED, Colour
from sprites.printing.pieces import Piece
from sprites.text import Weight

T = TypeVar("T")
ROW = 70
_FANNED = 5


class Tab(ABC):
    def __init__(
        self, services: Services, subject: Subject, pieces: Sequence[Piece], refresh: Callable[[], None]
    ) -> None:
        self.services, self.ui = services, services.ui
        self.subject, self.pieces, self.refresh = subject, pieces, refresh

    @abstractmethod
    def build(self, page: Page, picture: FRect, space: FRect) -> Button:
        """Fill the well on the left and the space on the right, and return the button that does the work."""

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
) -> None:
    """List short sentences, as many as there is room for."""
    top = space.top
    for line in lines:
        height = text.height_of(line, space.width - 28, accessibility.size(15))
        if (height := min(height, space.bottom - top)) < 18:
            return
        page.add(
            Icon(icon, FRect(space.left + 1, top + 3, 15, 15), colour),
            Label(line, FRect(space.left + 28, top, space.width - 28, height), 15, wrap=True, top=True),
        )
        top += height + 9


def fan(page: Page, well: FRect, pieces: Sequence[Piece], title: str, detail: str) -> None:
    """Show a few of the cards above a caption."""
    cards = [piece for piece in pieces if piece.form == "card"] or pieces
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
