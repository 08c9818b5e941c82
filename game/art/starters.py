"""The files that Couchtop writes into a source when asked: a first card list, and a layout to edit.

Neither ever replaces a file.
"""

import csv
import io
from itertools import count
from pathlib import Path

from game.art import names
from game.art.prototype import PrototypeDeck
from game.art.snapshot import Art
from game.art.source_files import folder_of
from game.storage.files import naming_failures, safe_name
from game.text import Message, UserError, _


def start_prototype(folder: Path) -> Path:
    """Write a card list into this folder if it is empty, or else into a new one inside. Return the list."""
    with naming_failures(folder):
        if not is_empty(folder):
            stem = safe_name(_("my-game"))
            free = (folder / (f"{stem}-{number}" if number > 1 else stem) for number in count(1))
            folder = next(path for path in free if not path.exists())
            folder.mkdir()
    text = io.StringIO()
    csv.writer(text).writerows(_starter_rows())
    # Without the byte-order mark, Excel would take the file for another encoding.
    return _create(folder / "cards.csv", text.getvalue().encode("utf-8-sig"))


def is_empty(folder: Path) -> bool:
    """Whether it is a folder with only hidden files, if any."""
    return folder.is_dir() and not any(folder.glob("[!.]*"))


def _starter_rows() -> list[tuple[object, ...]]:
    market, events, ally, tool = _("Market"), _("Events"), _("Ally"), _("Tool")
    return [
        tuple(_("name,deck,count,type,cost,text,flavour").split(",")),
        (_("Otter"), market, 3, ally, 2, _("Draw a card."), _("It knows every bend of the river.")),
        (
            _("Heron"),
            market,
            2,
            ally,
            4,
            _("**Once a turn,** pay 1 {icon} to take a card.", icon="{coin}"),
            "",
        ),
        (_("Fishing net"), market, 2, tool, 1, _("Gain 2 {icon}.", icon="{coin}"), ""),
        (_("Flood"), events, 2, _("Weather"), "", _("Everyone discards a card."), ""),
    ]


def layout_path(source: Path, art: Art, deck: PrototypeDeck) -> Path:
    """Where a deck's layout is or, if it has none, would be written. Raises UserError for a zip."""
    assert deck.style
    folder = folder_of(source)
    if not folder.is_dir():
        raise UserError(Message("A layout cannot be edited inside a zip. Unpack it, and open the folder."))
    if deck.style.layout:
        return folder / deck.style.layout
    name = "layout.svg" if len(art.decks) == 1 else f"layout-{safe_name(deck.key)}.svg"
    return folder / names.folder(deck.style.list_file) / name


def write_layout(path: Path, deck: PrototypeDeck) -> None:
    """Write the deck's automatic look as a layout."""
    assert deck.style
    _create(path, deck.style.as_layout().encode())


def _create(path: Path, content: bytes) -> Path:
    with naming_failures(path), path.open("xb") as file:
        file.write(content)
    return path
