"""The record format, as docs/formats.md describes it."""

import hashlib
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.rules import Match, Seat, Setup
from game.storage.files import unwritable, write_json
from game.storage.reading import format_of, read_json
from game.text import Message, UserError, excerpt, plain

FORMAT = 1
MAX_MOVES = 200_000
BASIC_KEYS = ("format", "game", "seats", "options", "seed", "shuffles", "moves")
_KEYS_SPELLED = 1000

Hands = Literal["phones", "handover", "peek", "open"]


class RecordError(UserError):
    """A file that is JSON, but not a record that can be used."""


class HouseRules(Struct, frozen=True):
    """What people at one screen agree on that is no rule of the game."""

    hands: Hands = "handover"
    free_undo: bool = False
    away: tuple[int, ...] = ()
    """The people's seats that a bot is keeping warm, counted from 1."""
    uncounted: tuple[int, ...] = ()
    """The seats whose result is not their person's own: a bot has stood in, or the game is a second try."""
    on_phones: tuple[int, ...] = ()
    """The seats whose hands are on phones, counted from 1. They stay secret until the phones are back."""
    final_moves: int = 0
    """So many moves were final when undo became free or a latecomer sat down, and they stay so."""
    joined: tuple[tuple[int, int], ...] = ()
    """Each seat that a latecomer took from a bot, counted from 1, with the number of moves played by then."""
    undo_used: bool = False
    hints_used: bool = False
    tried_before: bool = False
    """Whether the deal is known to have been begun before. These three keep a game from being rated."""

    def for_a_new_game(self, *, same_deals: bool = False) -> "HouseRules":
        """What was agreed, without what has happened in this game."""
        return HouseRules(self.hands, self.free_undo, on_phones=self.on_phones, tried_before=same_deals)

    def owners(self, seats: Sequence[Seat]) -> list[int]:
        """The seats that belong to people, whether or not a bot stands in. They count from 0."""
        return [number for number, seat in enumerate(seats) if seat.bot is None or number + 1 in self.away]

    def people(self, seats: Sequence[Seat]) -> list[str]:
        """The names of the `owners`."""
        return [seats[number].name for number in self.owners(seats)]

    def owned(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The seats without the bots that stand in."""
        return tuple(replace(seat, bot=None) if n in self.away else seat for n, seat in enumerate(seats, 1))


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    game: str
    title: str = ""
    """The name that the player gave it."""
    over: bool = False
    """Lets a list of saves tell finished games without replaying them."""
    ended_early: bool = False
    """Whether the players ended the game after these moves, before its rules did."""
    seats: tuple[Seat, ...]
    options: dict[str, Any] = {}
    house: HouseRules = HouseRules()
    seed: int = 0
    shuffles: list[tuple[str | int, ...]] = []
    moves: list[str] = []
    sheets: dict[str, list[dict[str, str | int]]] = {}
    position: dict[str, Any] | None = None
    drafts: dict[str, Any] = {}
    """What each person has prepared, by their seat's number."""

    @property
    def setup(self) -> Setup:
        seats = tuple(
            Seat(plain(seat.name) or f"P{number}", bot_level(seat.bot), seat.colour, seat.portrait)
            for number, seat in enumerate(self.seats, 1)
        )
        return Setup(self.game, seats, self.options, self.seed)

    @property
    def deal(self) -> str:
        return deal_id(self.game, self.seed, self.shuffles)

    @property
    def people(self) -> list[str]:
        return self.house.people(self.setup.seats)

    @property
    def orders(self) -> list[tuple[str, ...]]:
        name_of = cache(str)  # one string for all copies of a card
        return [tuple(map(name_of, order)) for order in self.shuffles]


def bot_level(bot: str | None) -> str | None:
    level = "human" if bot is None else plain(bot).lower()
    return None if level == "human" else level


def deal_id(game: str, seed: int, shuffles: Sequence[Sequence[str | int]]) -> str:
    """The same for all copies of a game, however they were made and however far each has come."""
    first = [str(card) for order in shuffles[:1] for card in order]
    return hashlib.sha256(ascii((game, seed, first)).encode()).hexdigest()[:16]


def deal_of(match: Match) -> str:
    return deal_id(match.setup.game, match.setup.seed, match.shuffles.orders)


def record_of(match: Match, house: HouseRules | None = None, title: str = "") -> Record:
    return Record(
        format=FORMAT,
        game=match.setup.game,
        title=title,
        over=match.over,
        ended_early=match.ended_early,
        seats=match.setup.seats,
        options=match.rules.options,
        house=house or HouseRules(),
        seed=match.setup.seed,
        shuffles=list(match.shuffles.orders),
        moves=match.notation(),
        sheets=msgspec.to_builtins(match.rules.sheets),
        position=msgspec.to_builtins(match.position),
    )


def write_record(path: Path, record: Record) -> None:
    if len(record.moves) > MAX_MOVES:  # it could never be opened
        raise unwritable(path, Message("the game has more moves than the limit of 200,000"))
    # The basic keys are written even when empty, so that scripts can count on them.
    write_json(path, {key: getattr(record, key) for key in BASIC_KEYS} | msgspec.to_builtins(record))


def read_record(path: Path) -> Record:
    content = read_json(path)
    version = format_of(content)
    if version < 1:
        raise RecordError(Message("This is not a Couchtop record: it needs “format”: {n}.", n=FORMAT))
    if version > FORMAT:
        raise RecordError(Message("This record has format {n}, which needs a newer Couchtop.", n=version))
    _check_spelling(content)
    try:
        record = msgspec.convert(content, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(Message("The record is damaged: {cause}.", cause=plain(str(error)))) from error
    if len(record.moves) > MAX_MOVES:
        raise RecordError(Message("The record has more moves than the limit of 200,000."))
    sheets = {name: list(map(_with_plain_text, rows)) for name, rows in record.sheets.items()}
    return replace(record, game=plain(record.game).lower(), sheets=sheets)


def _with_plain_text(row: dict[str, str | int]) -> dict[str, str | int]:
    return {column: plain(cell) if isinstance(cell, str) else cell for column, cell in row.items()}


def _check_spelling(content: dict[str, Any]) -> None:
    """Unknown keys are passed over, so a misspelt “shuffles” would silently give another game."""
    absent = [key for key in BASIC_KEYS if key not in content]
    for key in islice(content, _KEYS_SPELLED):
        if meant := get_close_matches(key[:100].strip().lower(), absent, n=1, cutoff=0.85):
            cause = Message(
                "The record has “{key}” where it needs “{meant}”.", key=excerpt(key), meant=meant[0]
            )
            raise RecordError(cause)
