"""An XLSX file as a grid for each visible worksheet."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import repeat
from typing import Any

from game.sheets.faults import MAX_BYTES, MAX_CELLS, Fault, UnreadableSheetError, too_many_cells
from game.sheets.grids import Grid, as_text
from game.text import Message

MAX_UNPACKED_BYTES = 10 * MAX_BYTES
_MOST_ELEMENTS = 2 * MAX_CELLS
"""A cell and its value are two XML elements."""
_STYLE_WEIGHT = 5
"""A style costs openpyxl as much as several cells."""
_MOST_PLACES = 10 * MAX_CELLS
"""openpyxl makes up the rows and cells that a worksheet leaves out, at a tenth of the cost."""
_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOLLARS = re.compile(r"(?<!\[)\$")
_FORMULA = re.compile(rb"[<:]f[\s/>]")


def is_workbook(data: bytes) -> bool:
    """Of any kind: a zip, or the old Excel's file."""
    return data.startswith(_SIGNATURES)


def grids(file: str, data: bytes) -> list[Grid]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            return _worksheets(file, data)
    except UnreadableSheetError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        cause = Message("the workbook is damaged, locked or of another kind. Save it as XLSX or CSV.")
        raise UnreadableSheetError(Fault(file, cause)) from error


def _worksheets(file: str, data: bytes) -> list[Grid]:
    import openpyxl  # slow to import

    has_formulas = _survey(file, data)
    load = partial(openpyxl.load_workbook, read_only=True, keep_links=False)
    values = load(io.BytesIO(data), data_only=True)
    formulas = load(io.BytesIO(data)) if has_formulas else values
    found, places = [], 0
    for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state != "visible":
            continue
        found.append(grid := Grid())
        rows = zip(_rows(sheet), _rows(twin) if has_formulas else repeat(()), strict=False)
        for number, (cells, sources) in enumerate(rows, 1):
            if (places := places + 1 + len(cells)) > _MOST_PLACES:
                raise too_many_cells(file)
            if cells:
                grid.add(file, number, ["" if cell.value is None else _value(cell) for cell in cells])
                grid.uncalculated.update((number, index) for index in _uncalculated(cells, sources))
            if grid.error:
                break
    return found


def _survey(file: str, data: bytes) -> bool:
    """Refuses a workbook that would take too long to parse. Returns whether it may have formulas."""
    elements, has_formulas = 0, False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise UnreadableSheetError(Fault(file, Message("it unpacks to more than the limit of 200 MB.")))
        for part in archive.infolist():
            if not part.filename.endswith((".xml", ".rels")) or part.filename.endswith("calcChain.xml"):
                continue  # never parsed
            weight = _STYLE_WEIGHT if part.filename.endswith("styles.xml") else 1
            with archive.open(part) as stream:
                xml = stream.read(part.file_size)
            elements += weight * (xml.count(b"<") - xml.count(b"</"))
            if elements > _MOST_ELEMENTS:
                raise too_many_cells(file)
            has_formulas = has_formulas or bool(_FORMULA.search(xml))
    return has_formulas


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # some programs state a wrong size
    yield from sheet.rows


def _uncalculated(cells: Sequence[Any], sources: Sequence[Any]) -> list[int]:
    # A formula that gave an empty text is marked as text.
    return [
        index
        for index, (cell, source) in enumerate(zip(cells, sources, strict=False))
        if source.data_type == "f" and cell.value is None and cell.data_type == "n"
    ]


def _value(cell: Any) -> object:
    """A spreadsheet turns a typed `$5` into 5, and keeps the sign in the cell's format."""
    in_dollars = cell.data_type == "n" and _DOLLARS.search(cell.number_format)
    return f"${as_text(cell.value)}" if in_dollars else cell.value
