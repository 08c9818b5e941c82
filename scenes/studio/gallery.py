"""The Studio's middle: the faces in a grid, and under them the files that match none."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby

from pygame import FRect

from game.art.face import Face
from game.art.matching import Stray
from game.art.messages import in_words
from game.art.snapshot import own_face
from game.text import _, excerpt, plain
from scenes.core.art_library import SLOTS
from scenes.core.page import Button, Page, Tip, in_a_row, lit
from scenes.core.paged_list import Pager
from scenes.importing.wording import cards_in_words
from scenes.studio.state import GalleryItem, Showing, StudioState
from sprites import text
from sprites.canvas import centred
from sprites.marks import FaceMark, Icon, Label, Mark, Outline, Panel
from sprites.palette import (
    ALARM,
    CLEAR,
    CORAL,
    GOLD,
    INK,
    MINT,
    MUTED,
    PAPER,
    SHEET,
    WELL,
    WHITE,
    Colour,
    faded,
)
from sprites.text import Weight

CELL_WIDTH, CELL_HEIGHT = 108, 138
READABLE = 1.5
"""The cells are so much larger where cards have words to read."""
DECK_HEADING, BADGE = 26, 18
TRAY_HEIGHT, STRAY_WIDTH = 128, 202


def fitted(face: Face | None, space: FRect) -> Mark:
    if face is None:
        return Outline(space.inflate(-12, -12))
    return FaceMark(face, space.center, min(space.width, space.height / face.aspect))


def stray_face(stray: Stray) -> Face:
    return own_face(stray.key, stray.picture)


class Gallery:
    def __init__(
        self,
        state: StudioState,
        refresh: Callable[[], None],
        choose: Callable[[GalleryItem], None],
        map_files: Callable[[], None],
        start_prototype: Callable[[], None],
    ) -> None:
        self.state, self.refresh, self.choose = state, refresh, choose
        self.map_files, self.start_prototype = map_files, start_prototype
        self.pager, self.tray_pager = Pager(refresh), Pager(refresh)
        self.cells: list[tuple[FRect, GalleryItem]] = []
        self.strays: list[tuple[FRect, Stray]] = []
        self.tray = FRect()

    def lay_out(self, page: Page, rect: FRect) -> None:
        self.cells, self.strays, self.tray = [], [], FRect()
        if self.state.game_art.art.strays:
            self.tray = FRect(rect.left, rect.bottom - TRAY_HEIGHT, rect.width, TRAY_HEIGHT)
            rect = FRect(rect.topleft, (rect.width, rect.height - TRAY_HEIGHT - 8))
            self._tray(page)
        page.add(Panel(rect, SHEET, 14, faded(PAPER, 26)))
        inner = rect.inflate(-20, -20)
        self._grid(page, FRect(inner.left, inner.top + 42, inner.width, inner.height - 40))
        self._filters(page, FRect(inner.topleft, (inner.width, 34)))

    def _filters(self, page: Page, strip: FRect) -> None:
        state = self.state
        labels: dict[Showing, str] = {
            "all": _("All"),
            "covered": _("Covered") if state.components else _("With a picture"),
            "missing": _("Missing") if state.components else _("Without"),
            "warned": _("Warnings"),
        }
        buttons = []
        for showing, label in labels.items():
            count = "…" if showing == "warned" and state.reviewing else len(state.listed(showing))
            show = partial(self._show, showing)
            buttons.append(Button(showing, f"{label} {count}", show, style=lit(showing == state.showing)))
        page.controls += in_a_row(buttons, strip, gap=4)
        if turners := in_a_row(self.pager.turners(), strip, "right", gap=4):
            counter = FRect(turners[0].rect.left - 66, strip.top, 58, strip.height)
            page.controls += turners
            page.add(Label("{}/{}".format(*self.pager.position()), counter, 14, MUTED, align="right"))

    def _show(self, showing: Showing) -> None:
        self.state.showing, self.pager.first = showing, 0
        self.refresh()

    def _grid(self, page: Page, space: FRect) -> None:
        state, listed = self.state, self.state.listed(self.state.showing)
        heading = 0 if state.components else DECK_HEADING
        scale = READABLE if any(item.card and item.card.is_designed for item in state.items) else 1
        across = int(space.width // (scale * CELL_WIDTH * (2 if state.compares else 1)))
        self.pager.page_size = down = int(space.height // (scale * CELL_HEIGHT + heading))
        decks = [list(items) for _deck, items in groupby(listed, lambda item: item.deck)]
        rows = [(deck, first) for deck in decks for first in range(0, len(deck), across)]
        width, height, top = space.width / across, space.height / down - heading, space.top
        for deck, first in self.pager.on_view(rows):
            if heading and (first == 0 or top == space.top):
                title = f"{excerpt(deck[0].deck, 60)} · {cards_in_words(sum(item.count for item in deck))}"
                page.add(
                    Label(title, FRect(space.left + 4, top, space.width - 8, heading), 15, GOLD, Weight.BOLD)
                )
                top += heading
            for column, item in enumerate(deck[first : first + across]):
                self._cell(page, item, FRect(space.left + column * width, top, width - 4, height - 4))
            top += height
        if not listed:
            empty = (
                _("No face is in this list.")
                if state.items
                else _("Drop a folder, zip, PDF or card list here, and it becomes a deck.")
            )
            words = centred(space.center, 420, 80).move(0, -40)
            page.add(Label(empty, words, 17, MUTED, align="centre", wrap=True))
            if not state.items and state.game_art.progress is None:
                box = centred((space.centerx, words.bottom + 32), 280, 46)
                page.add(Button("start", _("Start a new prototype"), self.start_prototype, box, "primary"))

    def _cell(self, page: Page, item: GalleryItem, cell: FRect) -> None:
        state, name = self.state, excerpt(item.name, 60)
        near = state.stray is not None and not {item.name, *item.families}.isdisjoint(state.stray.nearest)
        border = MINT if near else GOLD if item is state.item and not state.stray else CLEAR
        caption = min(50, text.height_of(name, cell.width - 6, 12, Weight.BOLD) + 4)
        frame = FRect(cell.left + 5, cell.top + 6, cell.width - 10, cell.height - caption - 10)
        page.add(Panel(cell, WELL, 10, border, 2))
        slots = range(len(SLOTS)) if state.compares else [state.game_art.active]
        share = frame.move_to(width=(frame.width + 8) / len(slots) - 8)
        for place, slot in enumerate(slots):
            self._face(page, item, slot, share.move(place * (share.width + 8), 0))
        words = FRect(cell.left + 3, cell.bottom - caption - 2, cell.width - 6, caption)
        page.add(
            Label(
                name, words, 13, PAPER if item.use or item.card else MUTED, Weight.BOLD, "centre", wrap=True
            )
        )
        self.cells.append((cell, item))
        page.add(Button(f"face/{item.id}", name, partial(self.choose, item), cell, "bare"))

    def _face(self, page: Page, item: GalleryItem, slot: int, space: FRect) -> None:
        """Add the face with one set of art. Its badges stand beside it, and hide none of it."""
        state = self.state
        badges: list[tuple[str, Colour, Colour, str]] = []
        if use := state.game_art.art_in(slot).uses.get(item.name):
            # A tick means that the face has a file of its own, and a dot that it uses its family's.
            badges.append(("circle" if use.family else "check", MINT, INK, excerpt(use.key, 200)))
        if warnings := state.warnings_for(item, slot):
            badges.append(("warning", ALARM, WHITE, "\n".join(map(in_words, warnings[:3]))))
        if notes := state.notes_on(item, slot):
            badges.append(
                ("pin", GOLD, INK, "\n".join(_("Note: {text}", text=plain(note.text)) for note in notes[-3:]))
            )
        column = FRect(space.right - BADGE - 1, space.top, BADGE, BADGE)
        if state.compares:
            page.add(
                Panel(space.inflate(2, 4), WELL, 8),
                Label(SLOTS[slot], column, 14, MUTED, Weight.HEAVY, "centre"),
            )
        frame = space.inflate(-BADGE - 3, 0)
        page.add(
            fitted(item.faces[slot], frame.move_to(left=space.left) if badges or state.compares else frame)
        )
        for row, (icon, fill, ink, tip) in enumerate(badges, state.compares):
            badge = column.move(0, row * (BADGE + 2))
            inset = -11 if icon == "circle" else -7
            page.add(Panel(badge, fill, BADGE), Icon(icon, badge.inflate(inset, inset), ink), Tip(badge, tip))

    def _tray(self, page: Page) -> None:
        state, strays, inner = self.state, self.state.game_art.art.strays, self.tray.inflate(-20, -12)
        self.tray_pager.page_size = int((inner.width - 44) // STRAY_WIDTH)
        title = _("Files that match no face: {n}. Drag one onto its face.", n=len(strays))
        strip = inner.move_to(height=32)
        (by_pattern,) = in_a_row(
            [Button("map", _("Map by pattern…"), self.map_files, style="primary")], strip, "right"
        )
        page.add(
            Panel(self.tray, SHEET, 14, faded(CORAL, 140)),
            Label(
                title,
                strip.move_to(width=by_pattern.rect.left - strip.left - 8),
                14,
                CORAL,
                Weight.BOLD,
                wrap=True,
            ),
            by_pattern,
        )
        for index, stray in enumerate(self.tray_pager.on_view(strays)):
            cell = FRect(inner.left + index * STRAY_WIDTH, inner.top + 36, STRAY_WIDTH - 6, inner.height - 38)
            words = FRect(cell.left + 66, cell.top + 4, cell.width - 70, 20)
            nearest = _("Nearest: {names}", names=", ".join(stray.nearest))
            page.add(
                Panel(cell, WELL, 10, MINT if stray == state.stray else CLEAR, 2),
                fitted(stray_face(stray), FRect(cell.left + 6, cell.top + 6, 54, cell.height - 12)),
                Label(excerpt(stray.key), words, 13, weight=Weight.BOLD),
                Label(nearest, FRect(words.bottomleft, (words.width, 52)), 12, MUTED, wrap=True, top=True),
            )
            page.add(Tip(cell, f"{excerpt(stray.key, 200)}\n{nearest}"))
            self.strays.append((cell, stray))
        for number, button in enumerate(self.tray_pager.turners()):
            rect = FRect(inner.right - 40, inner.top + 36 + 40 * number, 40, 36)
            page.add(replace(button, id=f"strays/{button.id}", rect=rect))
