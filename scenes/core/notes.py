"""Pinning a note to a card, at any table."""

from contextvars import Context

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.art.face import Face
from game.notes import LONGEST_NOTE, Note, Notebook, card_title
from game.rules import Refusal
from game.storage.files import FileError
from game.text import Message, _, excerpt, plain
from scenes.core import parts
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Field, Page
from scenes.core.scene import Dialog
from scenes.core.services import Services
from scenes.core.ui import Ui
from sprites import text
from sprites.canvas import Canvas, centred, encoded
from sprites.faces import picture
from sprites.marks import FaceMark, Icon, Label, Panel
from sprites.palette import GOLD, INK, MUTED, WELL
from sprites.sprite import Placement

MOMENT_WIDTH, CARD_WIDTH = 1280, 360


def pin_note(services: Services, face: Face | None, note: Note) -> None:
    """Ask for a note's words. `face` is the card under the pointer, as it is drawn."""
    if face is None:
        services.ui.tell(_("Point at a card, and press N to pin a note to it."))
        return
    services.ui.scenes.push(NoteDialog(services, face, note, picture_of_the_moment(services.ui)))


def picture_of_the_moment(ui: Ui) -> Surface:
    """What the window shows now."""
    canvas = Canvas(ui.window.get_surface().copy(), ui.scale, apply_art=ui.scenes.top.apply_art)
    ui.scenes.top.draw(canvas)
    ui.widgets.draw(canvas)
    return pygame.transform.smoothscale_by(canvas.surface, min(1, MOMENT_WIDTH / canvas.surface.width))


def keep_note(notebook: Notebook, face: Face, note: Note, moment: Surface) -> Message | None:
    """Save a note on a face. It fails as `Notebook.add` does."""
    note = replace(note, card=face.name, version=face.art.version[:8] if face.art else "")
    return notebook.add(note, encoded(picture(face, CARD_WIDTH), "png"), encoded(moment, "jpg"))


def pin_from_phone(services: Services, face: Face, note: Note) -> Refusal | None:
    """Save a note that already has its words, with a picture of what the window shows."""
    if not plain(note.text):
        return Refusal("empty_note", "Type the note first.")
    try:
        # A new context has the window's own language, whichever the phone reads.
        keep_note(services.notebook, face, note, Context().run(picture_of_the_moment, services.ui))
    except FileError as error:
        # The cause may name a path, which no phone is told.
        services.ui.tell(Context().run(str, error.message), bad=True)
        return Refusal("note_not_saved", "The note could not be saved. The television says why.")
    return None


def pinned(services: Services, game: str) -> dict[str, str]:
    """Return each face's last three notes, as the text of its tooltip."""
    notes: dict[str, list[str]] = {}
    for note in services.notebook.about(game).values():
        words = plain(note.text)
        line = f"{plain(note.author)}: {words}" if note.author else _("Note: {text}", text=words)
        notes.setdefault(note.card, []).append(line)
    return {card: "\n".join(lines[-3:]) for card, lines in notes.items()}


def draw_pin(canvas: Canvas, piece: Placement) -> None:
    """The pin stands above the card, so that the index in its corner stays clear."""
    badge = centred((piece.rect.left + 14, piece.rect.top - 8), 20, 20)
    Panel(badge, GOLD, 10, INK).draw(canvas)
    Icon("pin", badge.inflate(-7, -7), INK).draw(canvas)


class NoteDialog(Dialog):
    def __init__(self, services: Services, face: Face, note: Note, moment: Surface) -> None:
        super().__init__(services.ui)
        self.services = services
        self.face, self.note, self.moment = face, note, moment

    def build(self) -> Page:
        page = Page(default="pin", typing="note")
        title = _("A note on “{card}”", card=excerpt(card_title(self.face.name)))
        body = parts.sheet(page, self.ui.screen, 860, 350, title)
        frame = FRect(body.topleft, (150, body.height - 56))
        width = min(frame.width - 16, (frame.height - 16) / self.face.aspect)
        right = FRect(frame.right + 20, body.top, body.width - frame.width - 20, 44)
        kept = _("It is kept with a picture of this moment. “Print and share” sends and exports notes.")
        # The field scrolls, so a long note is shown whole beneath it.
        overflow = self.note.text if text.width_of(self.note.text, 15) > right.width - 30 else ""
        page.add(
            Panel(frame, WELL),
            FaceMark(self.face, frame.center, width),
            Label(overflow, FRect(right.left, right.bottom + 8, right.width, 104), 15, wrap=True, top=True),
            Label(kept, FRect(right.left, frame.bottom - 40, right.width, 40), 14, MUTED, wrap=True),
        )
        page.add(Field("note", self.note.text, self._typed, right, LONGEST_NOTE))
        empty = "" if self.note.text else _("Type the note first.")
        pin = Button("pin", _("Pin the note"), self._pin, style="primary", why_not=empty)
        parts.footer(page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop)], [pin])
        return page

    def _typed(self, typed: str) -> None:
        self.note = replace(self.note, text=typed)
        self.refresh()

    def _pin(self) -> None:
        try:
            failure = keep_note(self.services.notebook, self.face, self.note, self.moment)
        except FileError as error:
            self.ui.tell(str(error), bad=True)
            return
        self.ui.scenes.pop()
        if failure:
            self.ui.tell(_("The note is kept, but not its pictures. {cause}", cause=failure), bad=True)

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.ACTIVATE:
            self.press("pin")
        super().handle(intent)
