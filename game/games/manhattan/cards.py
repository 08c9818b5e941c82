"""The box: board spaces, buildings and bombs, as their sheets give them."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.games.manhattan.goods import CAPS, KINDS, OWN, STOCKS, Amount, Either, Fuel, Good, Goods
from game.sheets.cards import Row, SheetError, Sheets, built_in, check_deck, rows
from game.text import Message, excerpt

BuildingKind = Literal["mine", "factory", "university", "reactor", "enrichment"]
ActionKind = Literal["construction", "air-strike", "repair", "design", "espionage"]
SiteKind = Literal[BuildingKind, "fighter-plant", "bomber-plant", ActionKind]

NAME_PATTERN = "[a-z][a-z0-9-]{0,59}"
LARGEST_CREW = 8
_NOTHING: Either = ((),)

_Name = Annotated[str, Meta(pattern=rf"^{NAME_PATTERN}\Z")]
_Figure = Annotated[int, Meta(ge=0, le=99)]
_Headcount = Annotated[int, Meta(ge=0, le=LARGEST_CREW)]


class SpaceRow(Struct):
    id: _Name
    kind: SiteKind
    workers: str
    cost: str = ""
    output: str = ""
    each_other_player: str = ""
    bribe: _Figure = 0


class BuildingRow(Struct):
    id: _Name
    kind: BuildingKind
    workers: str
    output: str
    starter: Literal["yes", "no", ""] = ""
    cost: str = ""


class BombRow(Struct):
    id: _Name
    fuel: Fuel
    amount: Annotated[int, Meta(ge=0, le=CAPS["uranium"])]
    points: _Figure
    engineers: _Headcount = 0
    scientists: _Headcount = 0
    points_tested: _Figure | None = None
    load_cost: _Figure = 0


class Site(Struct, frozen=True, eq=False):
    """Somewhere to put workers: a space of the main board, or a building card.

    Cards compare by identity, which makes them quick keys for caches.
    """

    name: str
    kind: SiteKind
    crews: Either
    costs: Either
    outputs: Either
    gift: Goods = ()
    """What each other player gets."""
    bribe: int = 0
    """What the bank adds to the bribe pile."""
    on_board: bool = False
    starter: bool = False
    trains: int = 0
    """The most workers of one kind that it could give."""


class Bomb(Struct, frozen=True, eq=False):
    name: str
    fuel: Fuel
    amount: int
    crews: Either
    """A bomb has exactly one crew, but stores it as sites do."""
    points: int
    points_tested: int
    """The bomb's value once its owner has tested. For a uranium bomb it equals `points`."""
    load_cost: int

    @property
    def kind(self) -> str:
        return f"{self.fuel}-bomb"

    def value(self, tested: bool) -> int:
        return self.points_tested if tested else self.points


class Box:
    """Every space and card by name, in the order of the sheets. No two share a name."""

    def __init__(self, sheets: Sheets) -> None:
        spaces = [_space(row) for row in rows(sheets, "spaces", SpaceRow)]
        buildings = [_building(row) for row in rows(sheets, "buildings", BuildingRow)]
        bombs = [_bomb(row) for row in rows(sheets, "bombs", BombRow)]
        check_deck("spaces", ((each.name, 1) for each in spaces), 1)
        check_deck("buildings", ((each.name, 1) for each in buildings), 0)
        check_deck("bombs", ((each.name, 1) for each in bombs), 1)
        self.spaces = {space.name: space for space in spaces}
        self.buildings = {building.name: building for building in buildings}
        self.bombs = {bomb.name: bomb for bomb in bombs}
        self.sites = self.spaces | self.buildings
        self.space_index = {name: index for index, name in enumerate(self.spaces)}
        """Each space's index in `ManhattanPublic.board`."""
        _check_names_differ("buildings", self.buildings, self.spaces)
        _check_names_differ("bombs", self.bombs, self.sites)
        for cause in board_problems(sheets["spaces"]):
            raise SheetError("spaces", cause)


@cache
def built_in_box() -> Box:
    return Box(built_in("manhattan"))


def _space(row: SpaceRow) -> Site:
    gift = _read("spaces", row.id, row.each_other_player, STOCKS)
    if len(gift) > 1:
        raise SheetError("spaces", Message("{card}: a gift cannot hold a choice.", card=row.id))
    return replace(_site("spaces", row), gift=gift[0], bribe=row.bribe, on_board=True)


def _building(row: BuildingRow) -> Site:
    return replace(_site("buildings", row), starter=row.starter == "yes")


def _bomb(row: BombRow) -> Bomb:
    crew = (Amount("engineer", row.engineers), Amount("scientist", row.scientists))
    crews = (tuple(amount for amount in crew if amount.n),)
    _check_crews("bombs", row.id, crews)
    tested = row.points if row.fuel == "uranium" or row.points_tested is None else row.points_tested
    return Bomb(row.id, row.fuel, row.amount, crews, row.points, tested, row.load_cost)


def _site(sheet: str, row: SpaceRow | BuildingRow) -> Site:
    crews = _read(sheet, row.id, row.workers, (*KINDS, "any"))
    _check_crews(sheet, row.id, crews)
    costs = _read(sheet, row.id, row.cost, STOCKS)
    outputs = _read(sheet, row.id, row.output, (*STOCKS, *KINDS))
    trains = max((min(n, LARGEST_CREW) for output in outputs for good, n in output if good in OWN), default=0)
    return Site(row.id, row.kind, crews, costs, outputs, trains=trains)


def _read(sheet: str, card: str, text: str, allowed: Collection[Good]) -> Either:
    """Read a cell such as "2 money + 3 yellowcake / 1 uranium"."""
    if not text.strip():
        return _NOTHING
    options = []
    for option in text.lower().split("/"):
        counts: dict[Good, int] = {}
        for part in option.split("+"):
            found = re.fullmatch(r"([1-9][0-9]?)\s*([a-z]+?)s?", part.strip().replace("spies", "spy"))
            if not found or found[2] not in allowed:
                cause = Message(
                    "{card}: “{text}” is not a number from 1 to 99 followed by one of {words}.",
                    card=card,
                    text=excerpt(part),
                    words=", ".join(allowed),
                )
                raise SheetError(sheet, cause)
            good = cast(Good, found[2])
            counts[good] = counts.get(good, 0) + int(found[1])
        options.append(tuple(Amount(good, n) for good, n in counts.items()))
    return tuple(dict.fromkeys(options))


def _check_crews(sheet: str, card: str, crews: Either) -> None:
    if not all(1 <= sum(n for _, n in crew) <= LARGEST_CREW for crew in crews):
        raise SheetError(sheet, Message("{card}: a crew is 1 to {n} workers.", card=card, n=LARGEST_CREW))


def _check_names_differ(sheet: str, names: Collection[str], taken: Collection[str]) -> None:
    for name in names:
        if name in taken:
            raise SheetError(sheet, Message("the name {card} is used in another sheet.", card=name))


def board_problems(spaces: Sequence[Row]) -> Iterator[Message]:
    """The spaces that the board lacks. It assumes that each row's own cells are valid."""

    def is_open_to_all(row: Row) -> bool:
        crews = _read("spaces", "", str(row["workers"]), (*KINDS, "any"))
        return crews == ((Amount("any", 1),),) and not str(row.get("cost", "")).strip()

    # There is no pass, so some space must always take a worker.
    if not any(row["kind"] == "construction" and is_open_to_all(row) for row in spaces):
        yield Message("it needs a construction space for “1 any” worker, at no cost.")
    if not any(row["kind"] == "design" for row in spaces):
        yield Message("it needs a design space, or nobody could get a bomb.")
