"""A card list: the spreadsheet, or the tab of one, that gives a deck's names, counts, pictures and texts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.art import headings, names
from game.art.choices import ListChoice, Role
from game.art.list_columns import NO_HEADER, Layout, layout_of
from game.art.problem import Cause, Ignored, Problem
from game.sheets.faults import MAX_ROWS, Fault, NoHeaderError, UnreadableSheetError, too_many_rows
from game.sheets.grids import Grid
from game.sheets.table import MOST_COLUMNS, SheetRow, SheetTable, below_header, grids_of, refuse_garbled
from game.sheets.writing import unguarded
from game.text import Message, _, excerpt

_TOTAL = re.compile(
    r"(grand|sub)?(totals?|totale|totaal|sum|summe|somme|suma|gesamt|razem|итого|tong(cong|so)?)(cards)?"
)
_ABOUT_THE_GAME = re.compile(
    r"\b(icons?|glossary|keywords?|legend|notes?|read ?me|change ?log|to ?do|"
    r"stats|statistics|summary|analysis|totals|results|playtests?|playtesting|config|lookups?|"
    r"defines|ghi chu|thong ke|huong dan|chu giai|notizen|statistik|glossar|glossaire|notas|glosario)\b"
)
"""The names of tabs and files that are about the cards, and hold none."""
_OF_A_TOOL = re.compile(r"\b(settings?|options|parameters|variables|constants)\b")
"""These may as well name a deck, so they count only for a list with no heading for names or pictures."""


@dataclass(frozen=True)
class CardListRow:
    file: str
    title: str
    """Its list's file, and the tab if there are several."""
    number: int
    name: str
    count: int
    image: str
    back: str
    text: str
    deck: str = ""
    code: str = ""
    """Its id, after which its picture may be named."""
    columns: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Every filled cell, by heading."""

    def problem(self, cause: Cause, column: str, **details: object) -> Problem:
        return Problem(self.title, cause, {"row": self.number, "column": column, **details})


@dataclass(frozen=True)
class ListColumns:
    """How a card list, or one tab of a workbook, was understood."""

    key: str
    title: str
    headings: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    """The first three different cells under each heading."""
    roles: Mapping[Role, str] = field(default_factory=dict, hash=False)
    """The heading of the column that has each role."""
    has_header: bool = False


@dataclass(eq=False)
class CardList:
    file: str
    tab: str
    columns: ListColumns
    rows: list[CardListRow] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    ignored: list[Ignored] = field(default_factory=list)
    """Its rows that gave no card."""
    more_text: list[str] = field(default_factory=list)
    """The headings of the columns that go on with the text."""
    is_labelled: bool = False
    """Whether it says which column has the names or the pictures. Only such a list serves a game's art."""
    doubt: Message | None = None
    """Why it seems to hold no cards."""
    is_about_the_game: bool = False
    """Whether its name is like `Glossary` and it gives no counts, or it is a tab of bare lines of text."""

    def ignored_column(self, heading: str, why: Message) -> Ignored:
        return Ignored(_("{file}, column “{column}”", file=self.columns.title, column=excerpt(heading)), why)

    def ignore_row(self, number: int, why: Message) -> None:
        self.ignored.append(Ignored(_("{file}, row {row}", file=self.columns.title, row=number), why))


def read(file: str, data: bytes, encoding: str, chosen: Mapping[str, ListChoice]) -> list[CardList]:
    """Read a text file's one list, or a list for each tab. Raises UnreadableSheetError."""
    grids = grids_of(file, data, encoding)
    if not any(grid.rows or grid.is_hidden for grid in grids):
        errors = (grid.error for grid in grids if grid.error)
        raise next(errors, NoHeaderError(Fault(file, Message("the file is empty."))))
    if grids[0].is_text:
        return [_list(CardList(file, "", ListColumns(file, file)), grids, chosen.get(file, ListChoice()))]
    lists = []
    for grid in grids:
        key = f"{file}#{grid.tab}"
        title = _("{file}, tab “{tab}”", file=file, tab=excerpt(grid.tab)) if len(grids) > 1 else file
        lists.append(listed := CardList(file, grid.tab, ListColumns(key, title)))
        if grid.is_hidden or not (grid.rows or grid.error):
            listed.doubt = Message("the tab is hidden.") if grid.is_hidden else Message("the tab is empty.")
            continue
        try:
            _list(listed, [grid], chosen.get(key, ListChoice()))
        except UnreadableSheetError as error:
            if len(grids) == 1:
                raise
            listed.problems.append(Problem(title, Cause.SHEET, fault=error.fault))
    return lists


def _list(listed: CardList, readings: Sequence[Grid], choice: ListChoice) -> CardList:
    title = listed.columns.title
    refuse_garbled(title, readings)
    layout = layout_of(readings, choice)
    grid, at = layout.grid, layout.header_at
    if error := grid.error or (too_many_rows(title) if len(grid.rows) - at - 1 > MAX_ROWS else None):
        if layout.is_headed or not grid.rows:
            raise error
        listed.doubt = error.fault.cause
        return listed
    used = {column.index: column for column in layout.columns if column.index in layout.roles}
    listed.columns = ListColumns(
        listed.columns.key,
        title,
        tuple(column.heading for column in layout.columns),
        tuple(" · ".join(map(excerpt, list(dict.fromkeys(column.cells))[:3])) for column in layout.columns),
        {layout.roles[index]: column.heading for index, column in reversed(used.items())},
        at != NO_HEADER,
    )
    listed.is_labelled = layout.is_labelled
    _add_rows(listed, layout, below_header(title, grid, at, dict(sorted(layout.roles.items()))))
    if not (layout.is_headed or layout.looks_like_cards or choice.is_headerless is not None):
        listed.doubt = Message(
            "no row near the top has a heading such as “name”, and the rows are not like cards."
        )
    elif not (listed.rows or listed.problems):
        listed.doubt = Message("it has no row under its headings.")
    listed.is_about_the_game = not choice.roles and _is_about_the_game(listed, layout)
    if at != NO_HEADER and not layout.is_headed and choice.is_headerless is None:
        listed.ignore_row(grid.rows[at][0], Message("it seems to hold the headings."))
    listed.more_text = [column.heading for column in layout.more_text]
    return listed


def _is_about_the_game(listed: CardList, layout: Layout) -> bool:
    is_one_of_tabs = listed.columns.title != listed.file
    if is_one_of_tabs and not layout.is_headed and len(layout.columns) == 1:
        return True
    words = " ".join(names.words(listed.tab if is_one_of_tabs else names.stem(listed.file)))
    is_named_so = _ABOUT_THE_GAME.search(words) or (_OF_A_TOOL.search(words) and not layout.is_labelled)
    counted = sum(listed.columns.roles.get("count") in row.columns for row in listed.rows)
    return bool(is_named_so) and counted <= len(listed.rows) / 2


def _add_rows(listed: CardList, layout: Layout, table: SheetTable) -> None:
    grid, lines = layout.grid, {line.number: line for line in table.lines}
    header = grid.rows[layout.header_at][1] if layout.header_at != NO_HEADER else None
    heading_of = {column.index: column.heading for column in layout.columns}
    code = next(filter(headings.is_code, heading_of.values()), "")
    total = subtotal = 0
    for number, cells in grid.rows[layout.header_at + 1 :]:
        merged = grid.merged.get(number, {})
        is_lower_part = number not in lines and any(merged.get(index) for index in layout.roles)
        if cells == header or is_lower_part:
            continue
        shown = dict(enumerate(cells[:MOST_COLUMNS])) | {
            index: grid.text(origin) for index, origin in merged.items()
        }
        columns = {heading_of[index]: cell for index, cell in shown.items() if cell and index in heading_of}
        line = lines.get(number) or SheetRow(number, {})
        row = _row(listed, table, line, columns, code)
        if more := [columns[column.heading] for column in layout.more_text if column.heading in columns]:
            row = replace(row, text="\n".join([row.text, *more]).strip())
        is_sum = bool(listed.rows) and "count" in line.cells and row.count in (total, subtotal)
        if _is_total(row, is_sum=is_sum, is_last=number == grid.rows[-1][0]):
            listed.ignore_row(number, Message("it is a row of totals."))
            subtotal = 0
        elif (
            names.loosest(row.name) == "back"
            and not row.text
            and names.parse(names.stem(row.image or row.name)).is_back
        ):
            listed.ignore_row(number, Message("it names the back."))
        elif row.name or row.image or row.text or _is_filled_like_a_card(columns, layout):
            listed.rows.append(row)
            total, subtotal = total + row.count, subtotal + row.count
            if not row.count:
                listed.ignore_row(number, Message("its count is 0."))
        elif line.cells.keys() - {"deck"} and layout.is_labelled:
            listed.problems.append(row.problem(Cause.ROW_UNNAMED, table.headings.get("name", "name")))
        else:
            listed.ignore_row(number, Message("the row has neither a name nor an image."))
    listed.problems += [Problem(table.file, Cause.SHEET, fault=fault) for fault in table.faults]


def _row(
    listed: CardList, table: SheetTable, line: SheetRow, columns: Mapping[str, str], code: str
) -> CardListRow:
    name, image, back, text, deck = (
        line.cells.get(role, "") for role in ("name", "image", "back", "text", "deck")
    )
    return CardListRow(
        listed.file,
        listed.columns.title,
        line.number,
        " ".join(unguarded(name).split()),
        table.whole_number(line, "count", default=1),
        image,
        back,
        text,
        f"{table.headings['deck']} {deck}" if deck.isdecimal() else _deck_name(deck),
        columns.get(code, ""),
        columns,
    )


def _deck_name(cell: str) -> str:
    """As in a spreadsheet, an apostrophe makes text of a number or a formula. Our exports write one."""
    return cell[1:] if cell[:1] == "'" and cell[1:].isdecimal() else " ".join(unguarded(cell).split())


def _is_total(row: CardListRow, *, is_sum: bool, is_last: bool) -> bool:
    """A total adds up the counts above it, and is either called so or has no name."""
    if row.image or not is_sum:
        return False
    if row.name:
        return bool(_TOTAL.fullmatch(names.loosest(row.name))) and (is_last or not row.text)
    return not row.text or bool(_TOTAL.fullmatch(names.loosest(row.text[:40])))


def _is_filled_like_a_card(columns: Mapping[str, str], layout: Layout) -> bool:
    """Whether a row without a name is a blank or unfinished card, and not a remark or a sum."""
    has_words = any(cell[0].isalpha() for cell in columns.values())
    is_as_usual = len(layout.usual_headings) > 1 and layout.usual_headings <= columns.keys()
    return has_words and (is_as_usual or len(columns) > max(1, len(layout.columns) / 2))
