"""The results of finished games, and each player's tally of them.

Every game has a small file of its own, so two running copies lose nothing, and a game that is undone
and finished again counts once. Of the games that share a deal, each player's first result counts.
"""

import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from operator import attrgetter
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.records import saves
from game.records.format import HouseRules, deal_of
from game.records.rating import bot_ratings, is_level_field
from game.records.renames import Renames
from game.rules import Match, Seat
from game.storage.files import home, write_json
from game.storage.listing import read_quickly, summarise_folder
from game.text import Message, plain

FORMAT = 1
_STRONGEST_FIRST = ("hard", "normal", "easy", "random")


class Result(Struct, frozen=True, gc=False):
    game: str
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    """Counted from 1."""
    uncounted: tuple[int, ...] = ()
    """Seats that a bot stood in for, or all of a game that went on from a replay."""
    deal: str = ""
    ended_at: float = 0
    """In seconds since 1970."""
    format: int = FORMAT
    ended_early: bool = False
    """If so, the winners are those who led. It uses up the deal, but counts in no player's record."""
    undo_used: bool = False
    hints_used: bool = False
    places: tuple[int, ...] = ()
    """Each seat's place, from 1. A result from before there were ratings has none."""
    bot_ratings: tuple[Annotated[int, Meta(ge=0, le=9999)], ...] = ()
    """Each seat's rating as a rival, as it was then. It is 0 for a seat that is not rated."""
    changed: bool = False
    """Whether the cards were edited, or a seat had a head start."""
    tried_before: bool = False
    """Whether a person had tried the deal in a game that left no result."""

    def __post_init__(self) -> None:
        if len(self.totals) != len(self.seats):
            raise ValueError("every seat needs a total")
        if (len(self.places), len(self.bot_ratings)) not in ((0, 0), (len(self.seats), len(self.seats))):
            raise ValueError("every seat needs a place and a rating")

    @property
    def level(self) -> str | None:
        """Of the strongest bot at the table; None among people alone."""
        return _strongest_bot(self.seats)


@lru_cache(maxsize=1024)
def _strongest_bot(seats: tuple[Seat, ...]) -> str | None:
    return next((level for level in _STRONGEST_FIRST if any(seat.bot == level for seat in seats)), None)


@dataclass
class Tally:
    wins: int = 0
    scores: list[int] = field(default_factory=list)
    """One for each game."""


Tallies = dict[tuple[str, str | None], Tally]
"""By game and by the level of the bots."""


def keep(name: str, match: Match, house: HouseRules) -> None:
    standings = match.standings()
    seats = tuple(replace(s, bot=None) if n in house.away else s for n, s in enumerate(match.setup.seats, 1))
    winners = tuple(seat + 1 for seat in standings.winners)
    # A latecomer's result is their own if they were there for at least half of the game.
    too_late = {seat for seat, moves in house.joined if 2 * moves > match.move_count}
    result = Result(
        match.setup.game,
        seats,
        standings.totals,
        winners,
        tuple(sorted({*house.uncounted, *too_late})),
        deal_of(match),
        time.time(),
        ended_early=match.ended_early,
        undo_used=house.undo_used,
        hints_used=house.hints_used,
        places=standings.places,
        bot_ratings=tuple(0 if n in house.away else each for n, each in enumerate(bot_ratings(match), 1)),
        changed=not is_level_field(match),
        tried_before=house.tried_before or saves.was_tried_in_a_copy(name, match, house),
    )
    write_json(home() / "results" / name, result)
    write_json(evening_folder() / name, result)


def evening_folder() -> Path:
    """It holds copies of the latest results, so that tonight's tally need not look through them all."""
    return home() / "players" / "evening"


def withdraw(name: str) -> None:
    """For a game whose end has been undone."""
    for folder in (home() / "results", evening_folder()):
        with suppress(OSError):
            (folder / name).unlink()


def kept() -> tuple[dict[str, Result], dict[Path, Message]]:
    """The results by their files' names, and what is wrong with each file that gave none."""
    entries, unreadable = summarise_folder(home() / "results", Result, partial(read_quickly, Result, FORMAT))
    return {entry.name: entry.summary for entry in entries}, unreadable


def by_player(results: Iterable[Result], renames: Renames | None = None) -> dict[str, Tallies]:
    follow = (renames or Renames()).follow
    players: defaultdict[str, Tallies] = defaultdict(lambda: defaultdict(Tally))
    counted: set[tuple[str, str]] = set()
    plain_name = cache(plain)
    for result in sorted(results, key=attrgetter("ended_at")):
        for number, seat in enumerate(result.seats, 1):
            if seat.bot is not None or number in result.uncounted:
                continue
            name = follow(plain_name(seat.name), result.ended_at)
            if name is None or (result.deal and (name, result.deal) in counted):
                continue
            counted.add((name, result.deal))
            if result.ended_early:
                continue
            tally = players[name][result.game, result.level]
            tally.wins += number in result.winners
            tally.scores.append(result.totals[number - 1])
    return {name: dict(tallies) for name, tallies in players.items()}
