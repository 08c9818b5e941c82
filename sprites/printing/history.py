"""What has been printed of a source, kept in the app's own folder, and so what is left to print."""

import hashlib
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from msgspec import Struct

from game.sharing import Selection
from game.storage import shared
from game.storage.files import FileError, home, write_json
from game.storage.reading import NewerFormatError
from sprites.printing.pieces import Piece, version_of

FORMAT = 1


class Printed(Struct, frozen=True):
    """Copies of one card that the user has on paper."""

    name: str
    face: str
    """Its look and its size."""
    back: str
    count: int


class PrintRecord(Struct, frozen=True):
    cards: tuple[Printed, ...] = ()
    before: tuple[Printed, ...] = ()
    """The cards that the last print added to. It is empty if that was a print of all."""
    format: int = FORMAT


@dataclass(frozen=True)
class Batch:
    pieces: list[Piece]
    """What to print, with the counts that are lacking."""
    outdated: list[str]
    """The names of printed cards that are no longer part of the game as they are."""
    record: PrintRecord
    """The record once this has been printed."""


class PrintHistory:
    def __init__(self, sources: Sequence[Path], game: str) -> None:
        named = [os.fsencode(os.path.realpath(path)) for path in sources]
        digest = hashlib.sha256(b"\n".join([game.encode(), *named])).hexdigest()
        self._path = home() / "prints" / f"{digest[:20]}.json"

    def load(self) -> PrintRecord:
        """Raises FileError."""
        return shared.load(PrintRecord(), FORMAT, self._path)

    def save(self, record: PrintRecord) -> None:
        """Raises FileError, and leaves a newer file alone."""
        try:
            self.load()
        except NewerFormatError:
            raise
        except FileError:
            shared.set_aside(self._path)
        write_json(self._path, record)


def batch(pieces: Sequence[Piece], record: PrintRecord, selection: Selection) -> Batch:
    """A printed copy serves if its face, size and back are as they are now. Names and order do not matter.

    A piece without a back is served by a copy with any. Spare copies stay on record, for a count may rise.
    """
    had = {"all": (), "changed": record.cards, "again": record.before}[selection]
    stock: dict[str, Counter[str]] = {}
    for card in had:
        stock.setdefault(card.face, Counter())[card.back] += card.count
    lacking, kept, used, version = [], [], {}, cache(version_of)
    for piece in pieces:
        face = "{} {:.1f}x{:.1f}".format(version(piece.face), *piece.size)
        back = version(piece.back) if piece.back else ""
        copies, wanted = stock.get(face, Counter()), piece.count
        for its_back in [back] if back else list(copies):
            used[face, its_back] = piece.name
            if taken := min(wanted, copies[its_back]):
                copies[its_back] -= taken
                wanted -= taken
                kept.append(Printed(piece.name, face, its_back, taken))
        if wanted:
            lacking.append(replace(piece, count=wanted))
            kept.append(Printed(piece.name, face, back, wanted))
    kept += [
        Printed(name, face, back, stock[face][back])
        for (face, back), name in used.items()
        if face in stock and stock[face][back]
    ]
    outdated = dict.fromkeys(card.name for card in had if (card.face, card.back) not in used)
    return Batch(lacking, list(outdated), PrintRecord(tuple(kept), had))
