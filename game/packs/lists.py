"""A card list as a pack carries it: in UTF-8, with only the tabs that give cards, and with no path."""

import re
from collections.abc import Collection

from game.cards.draft import schemas
from game.packs.scrubbing import without_folders
from game.packs.workbooks import as_ods, as_xlsx
from game.sheets.cards import Sheets, built_in
from game.sheets.encodings import decode
from game.sheets.opendocument import is_opendocument
from game.sheets.table import grids_of
from game.sheets.workbooks import is_workbook
from game.sheets.writing import as_csv

_CELL = re.compile(r'(?<=")[^"\r\n]+(?=")|[^",;|\t\r\n]+')
"""The inside of a quoted cell, or a run of text without a separator."""


def packed_list(file: str, data: bytes, encoding: str, tabs: Collection[str]) -> bytes:
    if is_workbook(data):
        grids = [grid for grid in grids_of(file, data) if grid.tab in tabs]
        return as_ods(grids) if is_opendocument(data) else as_xlsx(grids)
    return _CELL.sub(lambda cell: without_folders(cell[0]), decode(file, data, encoding)).encode("utf-8-sig")


def edited_sheets(game: str, sheets: Sheets) -> dict[str, bytes]:
    """Return a CSV file for each of a built-in game's sheets that differs from ours, by its name."""
    return {
        f"{name}.csv": packed_list(name, as_csv(schemas()[game].columns[name], rows), "", ())
        for name, rows in sheets.items()
        if rows != built_in(game)[name]
    }
