"""Card sheets: the figures of a game's components, as rows of plain values."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from assets import asset
from game.sheets.faults import MAX_ROWS
from game.text import Message, UserError

Row = Mapping[str, str | int]
Sheets = Mapping[str, Sequence[Row]]
RowT = TypeVar("RowT", bound=msgspec.Struct)

MAX_CARDS = 5000


class SheetError(UserError):
    """A sheet that no game can be played with."""

    def __init__(self, sheet: str, cause: Message | str) -> None:
        super().__init__(Message("The sheet “{sheet}” is wrong: {cause}", sheet=sheet, cause=cause))
        self.sheet, self.cause = sheet, cause


@cache
def built_in(game: str) -> Sheets:
    """The sheets that ship with a game, by name."""
    return _sheets_in(asset(game, "sheets"))


@cache
def first_edition(game: str) -> Sheets:
    """The built-in sheets that have changed since the first release, as they were then."""
    return _sheets_in(asset(game, "sheets", "first-edition"))


def _sheets_in(folder: Path) -> Sheets:
    sheets = {}
    for path in sorted(folder.glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            sheets[path.stem] = [_typed(row) for row in csv.DictReader(file)]
    return sheets


def _typed(row: dict[str, str]) -> Row:
    return {column: int(cell) if cell.isdecimal() else cell for column, cell in row.items() if cell}


def rows(sheets: Sheets, name: str, shape: type[RowT]) -> list[RowT]:
    """A sheet's rows, checked against the columns that `shape` declares."""
    if len(sheets[name]) > MAX_ROWS:
        raise SheetError(name, Message("it has more rows than the limit of 5,000."))
    checked = []
    for number, row in enumerate(sheets[name], 1):
        try:
            checked.append(msgspec.convert(row, shape))
        except msgspec.ValidationError as error:
            raise SheetError(name, Message("row {n}: {cause}", n=number, cause=str(error))) from error
    return checked


def check_deck(sheet: str, counts: Iterable[tuple[object, int]], needed: int) -> None:
    """Refuse a deck, given as (card, copies), that lists a card twice or cannot be dealt."""
    seen = set()
    size = 0
    for card, copies in counts:
        if card in seen:
            raise SheetError(sheet, Message("the card {card} is listed twice.", card=card))
        seen.add(card)
        size += copies
    if not needed <= size <= MAX_CARDS:
        cause = Message(
            "the deck has {n} cards, and needs {low} to {high}.", n=size, low=needed, high=MAX_CARDS
        )
        raise SheetError(sheet, cause)
