"""Which file in a folder is which sheet."""

# ruff: noqa: PTH110, PTH112, PTH113 (os.path answers for any path, where pathlib may raise)

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.playtest.cards.draft import table_of
from game.playtest.cards.schemas import SCHEMAS
from game.sheets import MAX_BYTES, Fault, UnreadableSheetError
from game.sheets.columns import Column, nearest, slug
from game.text import Message, excerpt

READABLE = (".xlsx", ".csv", ".tsv", ".txt")
"""Of two files for one sheet, the earlier kind is read."""
FOREIGN = (".xls", ".xlsm", ".xlsb", ".ods", ".fods", ".numbers", ".gsheet")
_MISSPELT = 0.75
_MOST_OPENED = 20
"""Files of other names, whose headings are looked at."""


@dataclass
class Found:
    files: dict[str, Path] = field(default_factory=dict)
    """By sheet."""
    problems: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)


def contents(path: Path) -> bytes:
    """No more than shows that a file is past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = Message("it cannot be read: {cause}. Close it in other programs.", cause=error.strerror)
        raise UnreadableSheetError(Fault(path.name, cause)) from error


def find(game: str, path: Path) -> Found:
    """`path` is a folder of sheets, or one sheet."""
    if os.path.isfile(path):
        sheet = _named(game, path) or _sheet_by_headings(game, path)
        if sheet:
            return Found({sheet: path})
        return Found(problems=[Fault(path.name, _no_sheet_of(game))])
    try:
        spreadsheets = _spreadsheets(path)
    except OSError as error:
        cause = Message("the folder cannot be read: {cause}. “cards export” makes one.", cause=error.strerror)
        return Found(problems=[Fault(str(path), cause)])
    found, others = Found(), []
    for file in spreadsheets:
        sheet = _named(game, file)
        if sheet and file.suffix.lower() in READABLE and sheet not in found.files:
            found.files[sheet] = file
        else:
            others.append(file)
    for index, file in enumerate(others):
        _account_for(game, file, found, may_open=index < _MOST_OPENED)
    if not found.files and not found.problems:
        cause = Message("it holds no sheet of this game, so all the cards are the built-in ones.")
        found.notes.append(Fault(str(path), cause))
    return found


def games_in(path: Path, *, by_name: bool = False) -> list[str]:
    """The games whose card sheets this folder or file holds, going by their headings.

    `by_name` goes by the files' names instead. That finds a broken sheet, but also a card list for art.
    """
    try:
        files = _spreadsheets(path) if os.path.isdir(path) else [path]
    except OSError:
        return []
    if by_name:
        return [game for game in SCHEMAS if any(_named(game, file) for file in files)]
    files = [file for file in files if file.suffix.lower() in READABLE]
    files.sort(key=lambda file: not any(_named(game, file) for game in SCHEMAS))
    return [game for game in SCHEMAS if any(_sheet_by_headings(game, file) for file in files[:_MOST_OPENED])]


def _spreadsheets(folder: Path) -> list[Path]:
    kinds = READABLE + FOREIGN
    files = [
        file
        for file in folder.iterdir()
        # Office programs keep a lock file beside an open one.
        if file.suffix.lower() in kinds and not file.name.startswith((".", "~")) and not _is_device(file)
    ]
    return sorted(files, key=lambda file: (kinds.index(file.suffix.lower()), file.name))


def _is_device(path: Path) -> bool:
    """Reading a pipe would wait for ever."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


def _named(game: str, file: Path) -> str:
    name = slug(file.stem)
    return name if name in SCHEMAS[game].columns else ""


def _account_for(game: str, file: Path, found: Found, *, may_open: bool) -> None:
    """A file that is not read is a problem if built-in cards would be played in its place."""
    sheets, name = SCHEMAS[game].columns, slug(file.stem)
    sheet = (
        (_sheet_by_headings(game, file) if may_open and file.suffix.lower() in READABLE else "")
        or next((sheet for sheet in sheets if sheet in name), "")
        or nearest(name, sheets, _MISSPELT)
    )
    if sheet in found.files:
        cause = Message("it is not read, because {file} is.", file=excerpt(found.files[sheet].name))
        found.notes.append(Fault(file.name, cause))
    elif sheet and file.suffix.lower() in FOREIGN:
        cause = Message("this kind of file is not read. Save it as {name}.xlsx or {name}.csv.", name=sheet)
        found.problems.append(Fault(file.name, cause))
    elif sheet:
        right = sheet + file.suffix.lower()
        cause = Message("it is not read under this name. Rename it {file}, or move it away.", file=right)
        found.problems.append(Fault(file.name, cause))
    elif file.suffix.lower() != ".txt":
        found.notes.append(Fault(file.name, _no_sheet_of(game)))


def _no_sheet_of(game: str) -> Message:
    names = ", ".join(f"{sheet}.csv" for sheet in SCHEMAS[game].columns)
    return Message("it is none of this game’s sheets, which are {names}.", names=names)


def _sheet_by_headings(game: str, file: Path) -> str:
    """The sheet whose needed columns are all there, and which accounts for the most others."""
    try:
        data = contents(file)
    except UnreadableSheetError:
        return ""
    fits = {sheet: _fit(file, data, columns) for sheet, columns in SCHEMAS[game].columns.items()}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] > 0 else ""


def _fit(file: Path, data: bytes, columns: Sequence[Column]) -> int:
    try:
        headings = table_of(file.name, data, columns).headings
    except UnreadableSheetError:
        return 0
    missing = [column for column in columns if column.name not in headings]
    return 0 if any(column.required for column in missing) else len(headings) - len(missing)
