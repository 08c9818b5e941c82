"""The Studio's two lists: what is wrong with the art, and the notes."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from pygame import FRect

from game.art.messages import in_words
from game.art.problem import Problem
from game.notes import Note, as_html, card_title, facts
from game.storage.files import FileError, write_bytes
from game.text import Counted, _, excerpt, plain
from scenes.core import parts
from scenes.core.dialog import ask_to_delete
from scenes.core.exports import export_path, offer_to_open
from scenes.core.page import Button, Page, Tip
from scenes.core.paged_list import PagedList
from scenes.core.services import Services
from scenes.core.ui import Ui
from scenes.studio.state import StudioState
from sprites.marks import Icon, Label, Panel
from sprites.palette import CORAL, GOLD, MUTED, WELL
from sprites.text import Weight

ItemT = TypeVar("ItemT")


class _ListDialog(PagedList, Generic[ItemT]):
    is_dialog = True

    def __init__(self, ui: Ui, state: StudioState, rows: int) -> None:
        super().__init__(ui, rows)
        self.state = state

    @abstractmethod
    def row(self, page: Page, index: int, item: ItemT, rect: FRect) -> None: ...

    def lay_out(self, title: str, items: Sequence[ItemT], empty: str, *buttons: Button) -> tuple[Page, FRect]:
        page = Page(default="close")
        body = parts.sheet(page, self.ui.screen, 980, 650, title)
        height = (body.height - 52) / self.page_size
        for order, item in enumerate(self.on_view(items)):
            rect = FRect(body.left, body.top + order * height, body.width, height - 5)
            page.add(Panel(rect, WELL, 10))
            self.row(page, self.first + order, item, rect)
        if not items:
            page.add(Label(empty, body.inflate(-400, -100), 17, MUTED, align="centre", wrap=True))
        parts.footer(page, body, [Button("close", _("Close"), self.ui.scenes.pop), *self.turners()], buttons)
        return page, body

    def update(self, seconds: float) -> None:
        if self.state.poll():
            self.rebuild()


class ProblemList(_ListDialog[Problem]):
    def __init__(self, ui: Ui, state: StudioState) -> None:
        super().__init__(ui, state, rows=9)

    def build(self) -> Page:
        empty = _("Nothing is wrong with this art.")
        return self.lay_out(_("Problems and warnings"), self.state.findings, empty)[0]

    def row(self, page: Page, index: int, item: Problem, rect: FRect) -> None:
        words, colour = in_words(item), GOLD if item in self.state.warnings else CORAL
        page.add(
            Icon("warning", FRect(rect.left + 14, rect.top, 20, rect.height), colour),
            Label(words, FRect(rect.left + 48, rect.top, rect.width - 60, rect.height), 14, wrap=True),
        )
        if item.faces:
            page.add(Button(f"finding/{index}", words, partial(self._show, item.faces[0]), rect, "bare"))

    def _show(self, name: str) -> None:
        self.state.selected = next((each.id for each in self.state.items if each.id == name), "")
        self.ui.scenes.pop()


class NoteList(_ListDialog[tuple[Path, Note]]):
    def __init__(self, services: Services, state: StudioState) -> None:
        super().__init__(services.ui, state, rows=6)
        self.services = services

    @property
    def notes(self) -> list[tuple[Path, Note]]:
        return list(self.services.notebook.about(self.state.game_art.game).items())

    def build(self) -> Page:
        empty = _("No notes yet. During a game, point at a card and press N.")
        why_not = "" if self.notes else empty
        export = Button("export", _("Export as a web page"), self._export, style="primary", why_not=why_not)
        page, body = self.lay_out(_("Playtest notes"), self.notes[::-1], empty, export)
        parts.unreadable(page, body, self.services.notebook.unreadable)
        return page

    def row(self, page: Page, index: int, item: tuple[Path, Note], rect: FRect) -> None:
        path, note = item
        name = FRect(rect.left + 14, rect.top + 4, 160, rect.height - 8)
        words = FRect(name.right + 10, rect.top + 4, rect.width - 240, rect.height - 28)
        page.add(
            Label(excerpt(card_title(note.card)), name, 15, GOLD, Weight.BOLD, wrap=True),
            Label(plain(note.text), words, 15, wrap=True),
            Label(facts(note), FRect(words.bottomleft, (words.width, 20)), 12, MUTED),
        )
        page.add(Tip(words, plain(note.text)))
        box = FRect(rect.right - 46, rect.centery - 18, 36, 36)
        delete = partial(self._ask, path)
        page.add(Button(f"delete/{index}", "", delete, box, icon="close", tip=_("Delete this note")))

    def _ask(self, path: Path) -> None:
        notebook = self.services.notebook
        words, delete = plain(notebook.notes[path].text), partial(notebook.remove, path)
        ask_to_delete(self.ui, _("Delete this note?"), words, _("Delete it"), delete)

    def _export(self) -> None:
        path = export_path(f"{self.state.game_art.game}-notes", ".html")
        try:
            write_bytes(path, as_html(self.notes).encode())
        except FileError as error:
            self.ui.tell(str(error), bad=True)
        else:
            words = Counted(
                "{n} note, with its pictures:", "{n} notes, with their pictures:", len(self.notes)
            )
            offer_to_open(self.ui, _("The notes are exported"), str(words), path)
