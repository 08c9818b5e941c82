"""A tester's notes as one file, and merging that into the designer's notebook."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game import graphemes
from game.art.reader import Progress, no_progress
from game.free.saves import path_of, stored_path
from game.notes import FREE_TABLE, LONGEST_NOTE, PICTURES, Note, Notebook, picture_of
from game.packs import archive
from game.packs.archive import Archive, Limits, PackError
from game.packs.origins import origin_of, stored_paths
from game.rules.setup import MAX_NAME_LENGTH
from game.storage.inputs import identity
from game.text import Counted, Message, _, list_in_words, plain

FORMAT = 1
MANIFEST = ".couchtop-notes.json"
MAX_NOTES = 5000
LIMITS = Limits(2 * MAX_NOTES + 1, 20 * 1024**2, 2 * 1024**3)
_ID = r"^[0-9][0-9a-z-]{0,59}\Z"
_LONGEST_FIELD = 1000


class _SentNote(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=_ID)]
    """The name of its file, by which it is known when it is sent again."""
    note: Note
    """Its `art` is a name, and no path."""
    origin: str = ""
    pictures: tuple[str, ...] = ()


class _NoteFile(Struct, frozen=True):
    format: int
    notes: tuple[_SentNote, ...]


@dataclass
class Merged:
    added: list[Note] = field(default_factory=list)
    known: int = 0

    @property
    def summary(self) -> str:
        authors = list_in_words(dict.fromkeys(note.author for note in self.added))
        new = Counted("{n} new note from {who}.", "{n} new notes from {who}.", len(self.added), who=authors)
        old = Counted("{n} note was merged before.", "{n} notes were merged before.", self.known)
        return " ".join([str(new) if self.added else _("No new note."), *([str(old)] if self.known else [])])


def is_note_file(path: Path) -> bool:
    return archive.holds(path, MANIFEST)


def notes_on(notebook: Notebook, game: str, sources: Sequence[Path], title: str = "") -> dict[Path, Note]:
    """Return a built-in game's notes, or those on these sources in any version of their pack."""
    if game:
        return notebook.about(game)
    origin = cache(lambda art: origin_of(path_of(art)))
    paths = set(map(stored_path, sources))
    origins = set(filter(None, map(origin, paths)))
    paths |= {source.name for source in sources}  # all that a merged note has, if its source was not found
    return {
        path: note
        for path, note in notebook.about(FREE_TABLE).items()
        if ((note.art in paths or origin(note.art) in origins) if note.art else note.title == title)
    }


def send(notes: Mapping[Path, Note], author: str, out: Path, progress: Progress = no_progress) -> None:
    """A note that somebody else sent keeps its author. Raises UserError."""
    if not notes:
        raise PackError(Message("There is no note to send. At the table, point at a card and press N."))
    if not (author := _name(author)):
        raise PackError(Message("Give your name, so that the designer knows who wrote the notes."))
    _check_number(len(notes))
    origin = cache(lambda art: origin_of(path_of(art)) if art else None)
    sent = {
        path: _SentNote(
            path.stem
            if re.match(_ID, path.stem)
            else "0" + hashlib.sha256(ascii(note).encode()).hexdigest()[:16],
            replace(note, art=PureWindowsPath(note.art).name, author=note.author or author),
            origin(note.art) or "",
            tuple(kind for kind in PICTURES if picture_of(path, kind).is_file()),
        )
        for path, note in notes.items()
    }
    with archive.writing_archive(out, LIMITS) as writer:
        writer.add(MANIFEST, archive.as_json(_NoteFile(FORMAT, tuple(sent.values()))))
        for done, (path, each) in enumerate(sent.items(), 1):
            for kind in each.pictures:
                writer.add(_picture_name(each, kind), picture_of(path, kind).read_bytes())
            progress(done, len(sent))


def merge(
    notebook: Notebook,
    path: Path,
    at_hand: Sequence[Path] = (),
    progress: Progress = no_progress,
    *,
    insist: bool = False,
) -> Merged:
    """Add the notes that are new. Raises UserError; what was added until then stays, and is not added twice.

    A note goes to the source that was packed. If that has moved, or was packed on another computer, it goes
    to the source `at_hand` that has its name or, failing that, to the only one at hand with `insist`.
    """
    if not is_note_file(path):
        raise PackError(Message("{file} is not a file of notes from Couchtop.", file=plain(path.name)))
    packed = {origin: stored for origin, stored in stored_paths().items() if path_of(stored).exists()}
    by_name = {source.name: stored_path(source) for source in at_hand}
    # A table finds its notes by the path as it spells it.
    spelled = {identity(source): stored_path(source) for source in at_hand}
    packed = {origin: spelled.get(identity(path_of(stored)), stored) for origin, stored in packed.items()}
    only = stored_path(at_hand[0]) if insist and len(at_hand) == 1 else ""
    result = Merged()
    with archive.reading(path, MANIFEST, LIMITS) as file:
        notes = file.manifest(_NoteFile, FORMAT).notes
        _check_number(len(notes))
        for each in notes:
            _check(each, file)
        for done, each in enumerate(notes, 1):
            if notebook.has_had(each.id):
                result.known += 1
                continue
            name = PureWindowsPath(each.note.art).name
            art = packed.get(each.origin) or by_name.get(name) or only or name
            note = replace(each.note, art=art, author=_name(each.note.author) or "?", format=1)
            notebook.take_in(
                each.id, note, {kind: file.read(_picture_name(each, kind)) for kind in each.pictures}
            )
            result.added.append(note)
            progress(done, len(notes))
    return result


def _check_number(notes: int) -> None:
    if notes > MAX_NOTES:
        raise PackError(Message("There are {n} notes, and the limit is 5,000.", n=notes))


def _check(sent: _SentNote, file: Archive) -> None:
    note = sent.note
    fields = note.game, note.title, note.card, note.art, note.version, note.written, note.author
    is_short = graphemes.fits(note.text, LONGEST_NOTE) and max(map(len, fields)) <= _LONGEST_FIELD
    if not is_short:
        raise file.error(Message("a note is longer than the limit of {n} characters", n=LONGEST_NOTE))
    if not set(sent.pictures) <= PICTURES.keys():
        raise file.error(Message("its list of contents is damaged ({cause})", cause="pictures"))


def _name(author: str) -> str:
    return graphemes.first(plain(author), MAX_NAME_LENGTH).strip()


def _picture_name(sent: _SentNote, kind: str) -> str:
    return picture_of(Path(f"{sent.id}.json"), kind).name
