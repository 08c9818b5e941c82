"""A spreadsheet's rows, by the names of their columns."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.sheets import separated, workbooks
from game.sheets.faults import MAX_BYTES, MAX_ROWS, Fault, NoHeaderError, UnreadableSheetError, too_many_rows
from game.sheets.grids import ROWS_ABOVE_HEADER, Grid
from game.text import Message, excerpt

_MOST_COLUMNS = 16_384

Columns = Mapping[str, Sequence[str]]
"""The columns that are wanted, each with the other headings that it may have."""


@dataclass(frozen=True)
class Line:
    number: int
    cells: Mapping[str, str]
    """By column, without the empty ones. Text is trimmed and composed, and `2.0` is `2`."""


@dataclass
class Table:
    file: str
    headings: Mapping[str, str]
    """The columns that were found, each with its heading as the file spells it."""
    lines: list[Line] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    header_row: int = 1
    other_headings: Sequence[str] = ()

    def report(self, line: Line, column: str, cause: Message) -> None:
        self.faults.append(Fault(self.file, cause, line.number, self.headings.get(column, column)))

    def whole_number(self, line: Line, column: str, default: int) -> int:
        """An empty cell gives the default. So does a wrong one, which is reported."""
        cell = line.cells.get(column, "")
        if found := re.fullmatch(r"['+]?(\d{1,18})", cell):
            return int(found[1])
        if re.fullmatch(r"\d(\.\d+)?E\+\d\d", cell, re.IGNORECASE) and float(cell).is_integer():
            return int(float(cell))  # a column in the scientific format
        if cell:
            cause = Message("“{text}” is not a plain whole number, such as 2.", text=excerpt(cell))
            self.report(line, column, cause)
        return default


def read_table(
    file: str,
    data: bytes,
    columns: Columns,
    needs_one_of: Sequence[str],
    second_choices: Columns | None = None,
) -> Table:
    """Read CSV or XLSX. The header is the row near the top that names the most columns.

    A heading among `second_choices` counts only for a column that has no other.
    """
    firsts = {_bare(heading): name for name, others in columns.items() for heading in (name, *others)}
    seconds = {_bare(heading): name for name, others in (second_choices or {}).items() for heading in others}
    readings = _grids(file, data)
    headers = []
    for grid in readings:
        for at, (_number, cells) in enumerate(grid.rows[:ROWS_ABOVE_HEADER]):
            found = _columns_in(cells, firsts, seconds)
            if set(found.values()).intersection(needs_one_of):
                headers.append((grid, at, found))
    if not headers:
        if error := next((grid.error for grid in readings if grid.error and not grid.rows), None):
            raise error
        cause = Message("no row near the top has the heading “{column}”.", column=needs_one_of[0])
        raise NoHeaderError(Fault(file, cause))
    grid, at, found = max(headers, key=lambda header: len(set(header[2].values())))
    if grid.error:
        raise grid.error
    if len(grid.rows) - at - 1 > MAX_ROWS:
        raise too_many_rows(file)
    return _below_header(file, grid, at, found)


def _grids(file: str, data: bytes) -> list[Grid]:
    """The file's kind is told by its content, whatever its name says."""
    if len(data) > MAX_BYTES:
        raise UnreadableSheetError(Fault(file, Message("it is larger than the limit of 20 MB.")))
    return workbooks.grids(file, data) if workbooks.is_workbook(data) else separated.grids(file, data)


def _columns_in(
    cells: Sequence[str], firsts: Mapping[str, str], seconds: Mapping[str, str]
) -> dict[int, str]:
    headings = list(enumerate(map(_bare, cells[:_MOST_COLUMNS])))
    found = {index: firsts[heading] for index, heading in headings if heading in firsts}
    for index, heading in headings:
        if heading in seconds and seconds[heading] not in found.values():
            found[index] = seconds[heading]
    return found


def _below_header(file: str, grid: Grid, at: int, found: Mapping[int, str]) -> Table:
    header = grid.rows[at][1]
    table = Table(file, {name: header[index] for index, name in reversed(list(found.items()))})
    table.header_row = grid.rows[at][0]
    table.other_headings = [heading for index, heading in enumerate(header) if heading and index not in found]
    for number, row in grid.rows[at + 1 :]:
        if row == header:  # repeated, where two lists were pasted together
            continue
        cells: dict[str, str] = {}
        for index, name in found.items():
            cell = row[index] if index < len(row) else ""
            if (number, index) in grid.uncalculated:
                cause = Message("the formula has no value yet. Open the file in a spreadsheet and save it.")
                table.faults.append(Fault(file, cause, number, header[index]))
            if cell and cells.setdefault(name, cell) != cell:
                cause = Message(
                    "it disagrees with the column “{other}”.", other=excerpt(table.headings[name])
                )
                table.faults.append(Fault(file, cause, number, header[index]))
        if grid.is_text and any(row[len(header) :]):
            cause = Message(
                "it has more cells than the header. Put text with a separator in quotation marks."
            )
            table.faults.append(Fault(file, cause, number, str(len(header) + 1)))
        if cells:
            table.lines.append(Line(number, cells))
    return table


def _bare(heading: str) -> str:
    """Without case, accents, spacing, punctuation or a remark in brackets."""
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=.)\(.*\)\s*$", "", heading[:200]).casefold())
    return "".join(filter(str.isalnum, letters))
