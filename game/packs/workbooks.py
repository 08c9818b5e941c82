"""Writes a workbook anew from what its cells show. Authors, comments, formulas and links stay behind."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape, quoteattr

from game.packs.scrubbing import without_folders
from game.sheets.grids import Grid, Place

_LONGEST_LITERAL = 40
_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "manifest")
)
_ODS_MANIFEST = f"""<manifest:manifest {_NAMESPACES} manifest:version="1.2">
<manifest:file-entry manifest:full-path="/" manifest:media-type="{_ODS}"/>
<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
</manifest:manifest>"""


def as_xlsx(grids: Sequence[Grid]) -> bytes:
    import openpyxl  # slow to import

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for grid in grids:
        sheet = book.create_sheet(grid.tab)
        for row, cells in grid.rows:
            for index, text in enumerate(cells):
                if (number := _whole_number(grid, (row, index))) and len(text) <= _LONGEST_LITERAL:
                    literal = "".join(f"\\{letter}" for letter in text)
                    sheet.cell(row, index + 1, int(number)).number_format = ";".join([literal] * 3)
                elif text:
                    sheet.cell(row, index + 1, without_folders(text)).data_type = "s"
        for (top, left), (bottom, right) in _merged_ranges(grid).items():
            sheet.merge_cells(None, top, left + 1, bottom, right + 1)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_ods(grids: Sequence[Grid]) -> bytes:
    tables = "".join(
        f"<table:table table:name={quoteattr(grid.tab)}><table:table-column/>"
        f"{''.join(_ods_rows(grid))}</table:table>"
        for grid in grids
    )
    content = (
        f'<office:document-content {_NAMESPACES} office:version="1.2"><office:body>'
        f"<office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("mimetype"), _ODS)  # it must be first, and not compressed
        for name, xml in ("META-INF/manifest.xml", _ODS_MANIFEST), ("content.xml", content):
            archive.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _ods_rows(grid: Grid) -> Iterator[str]:
    ranges, previous = _merged_ranges(grid), 0
    for row, cells in grid.rows:
        if blank := row - previous - 1:
            yield f'<table:table-row table:number-rows-repeated="{blank}">'
            yield "<table:table-cell/></table:table-row>"
        previous = row
        yield "<table:table-row>"
        for index, text in enumerate(cells):
            place = row, index
            yield _ods_cell(grid, place, ranges.get(place, place)) if text else "<table:table-cell/>"
        yield "</table:table-row>"


def _ods_cell(grid: Grid, place: Place, last: Place) -> str:
    """`last` is the end of the cell's merged range."""
    number = _whole_number(grid, place)
    value = f'office:value-type="float" office:value="{number}"' if number else 'office:value-type="string"'
    if last != place:
        value += f' table:number-rows-spanned="{last[0] - place[0] + 1}"'
        value += f' table:number-columns-spanned="{last[1] - place[1] + 1}"'
    lines = escape(without_folders(grid.text(place))).split("\n")
    return f"<table:table-cell {value}><text:p>{'</text:p><text:p>'.join(lines)}</text:p></table:table-cell>"


def _whole_number(grid: Grid, place: Place) -> str:
    """The number behind a cell that shows it in a format of its own, such as `3 copies`."""
    number = grid.numbers.get(place, "")
    return number if re.fullmatch(r"-?\d+", number) else ""


def _merged_ranges(grid: Grid) -> dict[Place, Place]:
    """The last cell of each range, by its first."""
    ends: dict[Place, Place] = {}
    for row, origins in grid.merged.items():
        for index, origin in origins.items():
            ends[origin] = max(ends.get(origin, origin), (row, index))
    return ends
