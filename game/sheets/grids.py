"""A spreadsheet file as rows of text, before any header is looked for."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, time
from itertools import zip_longest
from typing import Any

from game.sheets.encodings import SCRAMBLED_MARK, decode, unscrambled
from game.sheets.faults import MAX_BYTES, MAX_ROWS, Fault, UnreadableSheetError, too_many_rows
from game.text import Message, plain

ROWS_ABOVE_HEADER = 50
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_DOLLARS = re.compile(r"(?<!\[)\$")
_WHOLE = re.compile(r"(-?\d+)[.,]00?")


@dataclass
class Grid:
    """One way to read a file: a worksheet, or the text split at one separator."""

    rows: list[tuple[int, list[str]]] = field(default_factory=list)
    """The rows that are not blank, each after its number."""
    error: UnreadableSheetError | None = None
    """Why it ends early. That matters only if this is the grid with the header."""
    uncalculated: set[tuple[int, int]] = field(default_factory=set)
    """The row number and column index of each formula that was saved without its value."""
    is_text: bool = False
    is_scrambled: bool = False

    def add(self, file: str, number: int, cells: Iterable[object]) -> None:
        cells = list(cells)
        if len(self.rows) < ROWS_ABOVE_HEADER:
            self.is_scrambled |= any(
                isinstance(cell, str) and cell.startswith(SCRAMBLED_MARK) for cell in cells
            )
        if self.is_scrambled:
            cells = [unscrambled(cell) if isinstance(cell, str) else cell for cell in cells]
        row = [_text(cell) for cell in cells]
        if any(row):
            self.rows.append((number, row))
        if len(self.rows) > MAX_ROWS + ROWS_ABOVE_HEADER:
            self.error = too_many_rows(file)


def grids(file: str, data: bytes) -> list[Grid]:
    """The file's kind is told by its content, whatever its name says."""
    if len(data) > MAX_BYTES:
        raise UnreadableSheetError(Fault(file, Message("it is larger than the limit of 20 MB.")))
    if data.startswith((b"PK\x03\x04", _OLD_EXCEL)):
        try:
            return list(_worksheets(file, data))
        except UnreadableSheetError:
            raise
        except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
            cause = Message("the workbook is damaged, locked or of another kind. Save it as XLSX or CSV.")
            raise UnreadableSheetError(Fault(file, cause)) from error
    text = decode(file, data)
    if stated := re.match(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', text, re.IGNORECASE):
        return [_separated(file, text[stated.end() :], stated[1])]
    return [_separated(file, text, separator) for separator in ",;\t" if separator in text + ","]


def _separated(file: str, text: str, separator: str) -> Grid:
    grid, number = Grid(is_text=True), 0
    lines = io.StringIO(re.sub(r"\r*\n|\r", "\n", text.rstrip("\x1a\0")))
    try:
        # Strict, or a quotation mark left open would swallow the rows below it in silence.
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for number, cells in enumerate(reader, 1):
            if cells:
                grid.add(file, number, cells)
            if grid.error:
                break
    except csv.Error:
        cause = Message("a quotation mark is out of place, or is never closed.")
        grid.error = UnreadableSheetError(Fault(file, cause, number + 1))
    return grid


def _worksheets(file: str, data: bytes) -> Iterator[Grid]:
    import openpyxl  # slow to import

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise UnreadableSheetError(Fault(file, Message("it unpacks to more than the limit of 200 MB.")))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
        )
        for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state != "visible":
                continue
            for stated in (sheet, twin):
                stated.reset_dimensions()  # some programs state a wrong size
            grid = Grid()
            for number, (cells, sources) in enumerate(zip(sheet.rows, twin.rows, strict=False), 1):
                grid.add(file, number, map(_value, cells))
                for index, (cell, source) in enumerate(zip_longest(cells, sources)):
                    # A formula that gave an empty text is marked as text.
                    if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                        grid.uncalculated.add((number, index))
                if grid.error:
                    break
            yield grid


def _value(cell: Any) -> object:
    """A spreadsheet turns a typed `$5` into 5, and keeps the sign in the cell's format."""
    in_dollars = cell.value is not None and cell.data_type == "n" and _DOLLARS.search(cell.number_format)
    return f"${_text(cell.value)}" if in_dollars else cell.value


def _text(cell: object) -> str:
    if cell is None or cell == "":
        return ""
    if isinstance(cell, float):
        cell = f"{cell:.15g}"  # the digits that a spreadsheet shows
    if isinstance(cell, date | time):
        cell = cell.isoformat().removesuffix("T00:00:00")
    text = unicodedata.normalize("NFC", str(cell)).replace("_x000D_", "").strip()
    if not text.isprintable():
        text = "\n".join(map(plain, text.splitlines())).strip()
    whole = _WHOLE.fullmatch(text)
    return whole[1] if whole else text
