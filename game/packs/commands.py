"""`pack` and `notes` on a terminal. Each returns its exit status."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.art.components import Component
from game.art.messages import in_words
from game.console import show_progress
from game.free import saves
from game.free.state import FreeState
from game.notes import Notebook, card_title
from game.packs import note_files, writing
from game.packs.opening import is_pack, unpack
from game.sheets.cards import Sheets
from game.text import Counted, Message, UserError, _, plain


def pack(path: Path, out: Path, game: str, components: Sequence[Component], sheets: Sheets | None) -> int:
    _require_zip(out)
    sources, table = _opened(path)
    if table:
        packed = writing.pack_table(table, out, show_progress)
    else:
        packed = writing.pack_art(sources[0], out, game, components, show_progress, sheets=sheets)
    for problem in packed.problems:
        print(f"couchtop: {in_words(problem)}", file=sys.stderr)
    for file in packed.files:
        print(f"  {plain(file)}")
    print(
        Counted(
            "Packed {n} file into {path}.", "Packed {n} files into {path}.", len(packed.files), path=str(out)
        )
    )
    return 1 if packed.problems else 0


def send_notes(path: Path | None, game: str, author: str, out: Path) -> int:
    _require_zip(out)
    sources, table = _opened(path) if path else ([], None)
    notebook = Notebook()
    notebook.load()
    notes = note_files.notes_on(notebook, game, sources, table.title if table else "")
    note_files.send(notes, author, out, show_progress)
    print(Counted("Wrote {n} note to {path}.", "Wrote {n} notes to {path}.", len(notes), path=str(out)))
    return 0


def merge_notes(files: Sequence[Path], into: Path | None) -> int:
    at_hand, status = _opened(into)[0] if into else [], 0
    for file in files:
        try:
            merged = note_files.merge(Notebook(), file, at_hand, show_progress, insist=True)
        except UserError as error:
            print(f"couchtop: {error}", file=sys.stderr)
            status = 1
            continue
        print(f"{plain(file.name)}: {merged.summary}")
        for (author, card), count in Counter((note.author, note.card) for note in merged.added).items():
            print(f"{count:>4} × " + _("{author} on {card}", author=author, card=plain(card_title(card))))
    return status


def _require_zip(out: Path) -> None:
    if out.suffix.lower() != ".zip":
        raise UserError(Message("The name of {path} must end in .zip.", path=str(out)))


def _opened(path: Path) -> tuple[Sequence[Path], FreeState | None]:
    """Return the sources of a pack, a saved table or a prototype, and the table if there is one."""
    if is_pack(path):
        opened = unpack(path, show_progress)
        return opened.sources, opened.table
    if saves.is_table(path):
        table = saves.read_table(path)
        return [saves.path_of(source.path) for source in table.sources], table
    return [path], None
