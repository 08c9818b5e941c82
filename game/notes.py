"""Notes that a designer pins to cards during play: one file and two pictures each."""

import base64
import re
import secrets
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from assets import asset
from game.storage.files import FileError, delete, home, write_bytes, write_json
from game.storage.reading import read_each
from game.text import Message, _, language, plain

FORMAT = 1
LONGEST_NOTE = 400
FREE_TABLE = "free"
"""The notes of all free tables are filed under this game."""
_LIST_FILE = re.compile(r"^.*?\.(?:csv|tsv|xlsx|ods)#", re.IGNORECASE)
PICTURES = {"card": ("png", "image/png"), "moment": ("jpg", "image/jpeg")}


class Note(Struct, frozen=True):
    game: str
    """A game's id, or "free"."""
    title: str
    """The title of the game or the free table."""
    card: str
    """The face's name."""
    text: str = ""
    art: str = ""
    """Where the art came from; empty for the built-in art."""
    version: str = ""
    """The version of the card's picture, if it was the user's own."""
    move: int | None = None
    written: str = ""
    """When the note was written, in ISO 8601."""
    format: int = FORMAT
    author: str = ""
    """Who sent it. It is empty for a note that was written here."""


class Notebook:
    def __init__(self) -> None:
        self.notes: dict[Path, Note] = {}
        """The notes by file, the oldest first."""
        self.unreadable: dict[Path, Message] = {}
        """What is wrong with each file that gave no note."""

    def load(self) -> None:
        """Read all notes. A file that cannot be read is listed in `unreadable`, and left as it is."""
        self.notes, self.unreadable = read_each(Note, FORMAT, home() / "notes")

    def about(self, game: str) -> dict[Path, Note]:
        return {path: note for path, note in self.notes.items() if note.game == game}

    def add(self, note: Note, card_png: bytes, moment_jpeg: bytes) -> Message | None:
        """Save a note. Raises FileError if its text fails, and returns the cause if only pictures do."""
        now = datetime.now().astimezone()
        note = msgspec.structs.replace(note, written=now.isoformat(timespec="seconds"))
        path = home() / "notes" / f"{now:%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.json"
        write_json(path, note)  # the text is written first, since it matters most
        self.notes[path] = note
        try:
            write_bytes(picture_of(path, "card"), card_png)
            write_bytes(picture_of(path, "moment"), moment_jpeg)
        except FileError as error:
            return error.message
        return None

    def has_had(self, name: str) -> bool:
        """Whether the note of this name is here, or was merged and then deleted."""
        return any((home() / "notes" / f"{name}{suffix}").exists() for suffix in (".json", ".deleted"))

    def take_in(self, name: str, note: Note, pictures: Mapping[str, bytes]) -> None:
        """Save a note that somebody sent. Raises FileError. `load` then lists it in its place."""
        path = home() / "notes" / f"{name}.json"
        for kind, picture in pictures.items():
            write_bytes(picture_of(path, kind), picture)
        write_json(path, note)

    def remove(self, path: Path) -> None:
        if self.notes[path].author:  # the tester's next file will hold it again
            write_bytes(path.with_suffix(".deleted"), b"")
        for file in (path, *(picture_of(path, kind) for kind in PICTURES)):
            delete(file)
        del self.notes[path]


def picture_of(note: Path, kind: str) -> Path:
    return note.with_name(f"{note.stem}-{kind}.{PICTURES[kind][0]}")


def card_title(face: str) -> str:
    """A card that is drawn from its row is known as `cards.csv#Otter`, and shown as `Otter`."""
    return _LIST_FILE.sub("", face, count=1)


def facts(note: Note) -> str:
    """A line that says who sent a note, when it was written, and on which art."""
    said = [*([note.author] if note.author else []), note.title, note.written[:16].replace("T", " ")]
    if note.move is not None:
        said.append(_("after move {n}", n=note.move))
    if note.version:
        said.append(_("art “{name}”, version {version}", name=Path(note.art).name, version=note.version))
    else:
        said.append(_("built-in art"))
    return plain(" · ".join(said))


def as_html(notes: Iterable[tuple[Path, Note]]) -> str:
    """One page that needs no other file, with each card's notes together."""
    import jinja2

    def embedded(path: Path, kind: str) -> str:
        try:
            data = picture_of(path, kind).read_bytes()
        except OSError:
            return ""
        return f"data:{PICTURES[kind][1]};base64,{base64.b64encode(data).decode()}"

    cards: dict[str, list[dict[str, str]]] = {}
    for path, note in notes:
        pictures = {kind: embedded(path, kind) for kind in PICTURES}
        said = {"text": plain(note.text), "facts": facts(note)}
        cards.setdefault(plain(card_title(note.card)), []).append(said | pictures)
    template = jinja2.Template(asset("theme", "notes.html").read_text(encoding="utf-8"), autoescape=True)
    words = {"title": _("Playtest notes"), "card": _("The card"), "moment": _("The table at that moment")}
    return str(template.render(cards=cards, words=words, language=language()))
