"""`art export --to png`: a picture for each face and back, in a folder for each deck, and their counts."""

import math
from collections.abc import Sequence
from pathlib import Path

from game.art.export_stamp import Stamp, as_png_info
from game.art.face import Face
from game.art.problem import MAX_PIXELS
from game.art.reader import Progress
from game.art.shapes import DPI, Millimetres, pixels
from game.sheets.writing import csv_text
from game.storage.files import safe_name
from sprites.printing.pieces import Piece, image_of
from sprites.printing.threads import for_each

LIST = "cards.csv"


def write_pngs(pieces: Sequence[Piece], folder: Path, bleed: float, progress: Progress) -> None:
    files: dict[tuple[str, Face, Millimetres], str] = {}
    folders = _folders(pieces)
    taken: set[str] = set()
    rows: list[tuple[object, ...]] = [("deck", "name", "count", "image", "back")]
    for number, piece in enumerate(pieces, 1):
        place = folders[piece.deck, piece.back is not None]
        front = files[f"{number}", piece.face, piece.size] = (
            f"{place}/{number:03}-{safe_name(piece.name)}.png"
        )
        back = ""
        if piece.back:
            if (key := (place, piece.back, piece.size)) not in files:
                stem = safe_name(piece.back.name) if piece.back.name.startswith("back") else "back"
                files[key] = _unused(f"{place}/{stem}", taken) + ".png"
            back = files[key]
        deck = f"'{piece.deck}" if piece.deck.isdecimal() else piece.deck  # or it is read as “deck 1”
        rows.append((deck, piece.name, piece.count, front, back))
    for place in folders.values():
        (folder / place).mkdir()
    for_each(lambda key: _save(key[1], key[2], bleed, folder / files[key]), list(files), progress)
    (folder / LIST).write_bytes(csv_text(rows).encode("utf-8-sig"))


def _folders(pieces: Sequence[Piece]) -> dict[tuple[str, bool], str]:
    """Pieces without a back lie apart from their deck's others, or the back there would become theirs."""
    groups = dict.fromkeys((piece.deck, piece.back is not None) for piece in pieces)
    taken: set[str] = set()
    return {
        (deck, has_back): _unused(
            (safe_name(deck) or "deck") + ("-one-sided" if not has_back and (deck, True) in groups else ""),
            taken,
        )
        for deck, has_back in groups
    }


def _unused(wanted: str, taken: set[str]) -> str:
    """Most disks ignore case."""
    name, number = wanted, 1
    while name.casefold() in taken:
        number += 1
        name = f"{wanted}-{number}"
    taken.add(name.casefold())
    return name


def _save(face: Face, size: Millimetres, bleed: float, path: Path) -> None:
    share = min(1, math.sqrt(0.99 * MAX_PIXELS / math.prod(pixels(size, bleed))))
    image = image_of(face, size, bleed, DPI * share)
    stamp = Stamp(size, image.size, pixels((size[0] * share, size[1] * share)))
    dpi = DPI * share, DPI * share
    image.save(path, "PNG", dpi=dpi, pnginfo=as_png_info(stamp), compress_level=3, icc_profile=None)
