"""A card list as a pack carries it: in UTF-8, with only the tabs that give cards, and with no path."""

import io
import re
from collections.abc import Collection

from game.packs.scrubbing import without_folders
from game.sheets.encodings import decode
from game.sheets.grids import Grid
from game.sheets.table import grids_of
from game.sheets.workbooks import is_workbook

_CELL = re.compile(r'(?<=")[^"\r\n]+(?=")|[^",;|\t\r\n]+')
"""The inside of a quoted cell, or a run of text without a separator."""
_LONGEST_LITERAL = 40


def packed_list(file: str, data: bytes, encoding: str, tabs: Collection[str]) -> bytes:
    if is_workbook(data):
        return _workbook([grid for grid in grids_of(file, data) if grid.tab in tabs])
    return _CELL.sub(lambda cell: without_folders(cell[0]), decode(file, data, encoding)).encode("utf-8-sig")


def _workbook(grids: list[Grid]) -> bytes:
    """Write what each cell shows as XLSX. Authors, comments, formulas and links stay behind."""
    import openpyxl  # slow to import

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for grid in grids:
        sheet = book.create_sheet()
        sheet._WorkbookChild__title = grid.tab  # an ODS tab may have letters that openpyxl refuses
        for number, cells in grid.rows:
            for index, text in enumerate(cells):
                plain = grid.numbers.get((number, index), "")
                if re.fullmatch(r"-?\d+", plain) and len(text) <= _LONGEST_LITERAL:
                    literal = "".join(f"\\{letter}" for letter in text)
                    sheet.cell(number, index + 1, int(plain)).number_format = ";".join([literal] * 3)
                elif text:
                    sheet.cell(number, index + 1, without_folders(text)).data_type = "s"
        ends: dict[tuple[int, int], tuple[int, int]] = {}
        for number, origins in grid.merged.items():
            for index, origin in origins.items():
                ends[origin] = max(ends.get(origin, origin), (number, index))
        for (top, left), (bottom, right) in ends.items():
            sheet.merge_cells(None, top, left + 1, bottom, right + 1)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
