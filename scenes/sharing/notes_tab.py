"""Sending one's notes to the designer, and merging those that testers have sent."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.notes import Note, as_html, card_title
from game.packs.note_files import notes_on, send
from game.rules.setup import MAX_NAME_LENGTH
from game.storage.files import FileError, write_bytes
from game.text import Counted, _, excerpt, plain
from scenes.core import parts
from scenes.core.exports import export_path
from scenes.core.file_chooser import FileChooser
from scenes.core.jobs import BackgroundJob
from scenes.core.page import Button, Field, Page, Tip, in_a_row
from scenes.sharing.receiving import merge_notes
from scenes.sharing.tab import Tab
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel
from sprites.palette import GOLD, MUTED, WELL
from sprites.text import Weight

NOTES_SHOWN, NOTE_HEIGHT = 5, 88


class NotesTab(Tab):
    _first = 0

    @property
    def notes(self) -> dict[Path, Note]:
        subject, notebook = self.subject, self.services.notebook
        with suppress(FileError):  # merging names the cause
            return notes_on(notebook, subject.game, subject.paths, subject.title)
        return {}

    def turn(self, pages: int) -> None:
        if 0 <= self._first + pages * NOTES_SHOWN < len(self.notes):
            self._first += pages * NOTES_SHOWN
            self.refresh()

    def build(self, page: Page, picture: FRect, space: FRect) -> Button:
        notes, author = self.notes, self.settings.author
        none = "" if notes else _("No notes yet. During a game, point at a card and press N.")
        self._list(page, picture, list(notes.values())[::-1], none)
        upper = FRect(space.topleft, (space.width, space.height / 2 - 6))
        words = _("Merge the file that a tester sent, or drop it on the window. Each note comes only once.")
        row = _section(page, upper, _("For the designer"), words)
        buttons = [
            Button("merge", _("Merge notes…"), self._choose),
            Button("page", _("Export as a web page"), self._as_page, why_not=none),
        ]
        page.controls += in_a_row(buttons, row, "fill")
        words = _("Your notes go into one file, with a picture of each card and of the table at that moment.")
        row = _section(page, upper.move_to(bottom=space.bottom), _("For a tester"), words)
        page.add(
            parts.heading(_("Your name"), row.move(0, -26)),
            Field("author", author, self._typed, row, MAX_NAME_LENGTH),
        )
        no_name = (
            "" if author.strip() else _("Give your name, so that the designer knows who wrote the notes.")
        )
        return Button("make", _("Send my notes"), self._send, style="primary", why_not=none or no_name)

    def _list(self, page: Page, well: FRect, notes: list[Note], none: str) -> None:
        if not notes:
            box = centred((well.centerx, well.centery + 16), 300, 70)
            page.add(
                Icon("pin", centred((well.centerx, well.centery - 60), 56, 56), MUTED),
                Label(none, box, 16, MUTED, align="centre", wrap=True),
            )
            return
        for index, note in enumerate(notes[self._first :][:NOTES_SHOWN]):
            rect = FRect(
                well.left + 12, well.top + 12 + index * NOTE_HEIGHT, well.width - 24, NOTE_HEIGHT - 6
            )
            head = FRect(rect.left + 12, rect.top + 6, rect.width - 150, 22)
            words = FRect(head.left, head.bottom + 2, rect.width - 24, 46)
            page.add(
                Panel(rect, WELL, 10),
                Label(excerpt(card_title(note.card)), head, 15, GOLD, Weight.BOLD),
                Label(plain(note.author), FRect(head.topright, (126, 22)), 13, MUTED, align="right"),
                Label(plain(note.text), words, 14, wrap=True, top=True),
                Tip(words, plain(note.text)),
            )
        strip = FRect(well.left + 12, well.bottom - 48, well.width - 24, 36)
        total = str(Counted("{n} note", "{n} notes", len(notes)))
        page.add(Label(total, FRect(strip.left + 12, strip.top, 200, strip.height), 15, MUTED))
        if len(notes) > NOTES_SHOWN:
            turners = parts.turners(self.turn, self._first, NOTES_SHOWN, len(notes))
            page.controls += in_a_row(turners, strip, "right")

    def _typed(self, name: str) -> None:
        self.remember(author=name)

    def _choose(self) -> None:
        merge = partial(merge_notes, self.services, at_hand=self.subject.paths)
        self.ui.scenes.push(FileChooser(self.ui, _("Choose a tester’s notes"), merge))

    def _send(self) -> None:
        notes, path = self.notes, export_path(f"{self.subject.file_name}-notes", ".zip", self.folder)
        words = Counted("{n} note is in it. Send this:", "{n} notes are in it. Send this:", len(notes))
        work = partial(send, notes, self.settings.author, path)
        title = _("The notes are exported")
        BackgroundJob(self.ui, _("Packing…"), work, lambda _none: self.finished(title, words, [], path))

    def _as_page(self) -> None:
        notes, path = self.notes, export_path(f"{self.subject.file_name}-notes", ".html", self.folder)
        words = Counted("{n} note, with its pictures:", "{n} notes, with their pictures:", len(notes))
        BackgroundJob(
            self.ui,
            _("Exporting…"),
            lambda _progress: write_bytes(path, as_html(notes.items()).encode()),
            lambda _none: self.finished(_("The notes are exported"), words, [], path),
        )


def _section(page: Page, rect: FRect, title: str, words: str) -> FRect:
    """Add a titled panel, and return the row for its controls."""
    inner = rect.inflate(-44, -40)
    page.add(
        Panel(rect, WELL),
        Label(title, FRect(inner.topleft, (inner.width, 34)), 24, GOLD, Weight.TITLE),
        Label(words, FRect(inner.left, inner.top + 44, inner.width, 76), 16, wrap=True, top=True),
    )
    return FRect(inner.left, inner.bottom - 42, inner.width, 42)
