"""The results of finished games, and each player's tally of them.

Every game has a small file of its own, so two running copies lose nothing, and a game that is undone
and finished again counts once. Of the games that share a deal, each player's first result counts.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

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
LEFT_PREFIX = "left-"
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
    """In seconds since 1970. For a game without an end, it is when that was last played."""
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
    given_up: bool = False
    """Whether it was ended early or left while it was at stake, which the rating counts as a loss."""
    left_at: float = 0
    """For a game without an end, when it counts as left. Its totals and places then mean nothing."""

    def __post_init__(self) -> None:
        if len(self.totals) != len(self.seats):
            raise ValueError("every seat needs a total")
        if (len(self.places), len(self.bot_ratings)) not in ((0, 0), (len(self.seats), len(self.seats))):
            raise ValueError("every seat needs a place and a rating")

    @property
    def level(self) -> str | None:
        """Of the strongest bot at the table; None among people alone."""
        return _strongest_bot(self.seats)

    def left(self, at: float) -> "Result":
        """The same game as one that was left unfinished, and so is in nobody's wins or streak."""
        everybody = tuple(range(1, len(self.seats) + 1))
        return replace(self, winners=(), uncounted=everybody, ended_early=True, left_at=at)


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


def result_of(match: Match, house: HouseRules) -> Result:
    standings = match.standings()
    winners = tuple(seat + 1 for seat in standings.winners)
    # A latecomer's result is their own if they were there for at least half of the game.
    too_late = {seat for seat, moves in house.joined if 2 * moves > match.move_count}
    return Result(
        match.setup.game,
        house.owned(match.setup.seats),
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
    )


def keep(name: str, match: Match, house: HouseRules, *, given_up: bool = False) -> None:
    tried_before = house.tried_before or saves.was_tried_in_a_copy(name, match, house)
    result = replace(result_of(match, house), tried_before=tried_before, given_up=given_up)
    write_json(folder() / name, result)
    write_json(evening_folder() / name, result)


def keep_unfinished(name: str, result: Result) -> None:
    """It has a file of its own, since the game of that name may still be finished."""
    if not (path := folder() / (LEFT_PREFIX + name)).exists():
        write_json(path, result)


def folder() -> Path:
    return home() / "results"


def evening_folder() -> Path:
    """It holds copies of the latest results, so that tonight's tally need not look through them all."""
    return home() / "players" / "evening"


def withdraw(name: str) -> None:
    """For a game whose end has been undone."""
    for path in (folder() / name, evening_folder() / name):
        with suppress(OSError):
            path.unlink()


def kept() -> tuple[dict[str, Result], dict[Path, Message]]:
    """The results by their files' names, and what is wrong with each file that gave none."""
    entries, unreadable = summarise_folder(folder(), Result, partial(read_quickly, Result, FORMAT))
    return {entry.name: entry.summary for entry in entries}, unreadable


def kept_of(game: str) -> dict[str, Result]:
    return {file: result for file, result in kept()[0].items() if result.game == game}


class Try(NamedTuple):
    """One person's part in one result."""

    file: str
    result: Result
    seat: int
    """Counted from 0."""
    player: str
    """Their present name."""
    counts: bool
    """Whether it is the first result with its deal that is the player's own."""
    is_first: bool
    """Whether the deal was new to the player."""


def tries(results: Mapping[str, Result], renames: Renames) -> Iterator[Try]:
    """The oldest comes first. Removed players are left out."""
    seen: set[tuple[str, str]] = set()
    counted: set[tuple[str, str]] = set()
    plain_name = cache(plain)
    for file, result in sorted(results.items(), key=lambda named: named[1].left_at or named[1].ended_at):
        for number, seat in enumerate(result.seats):
            if seat.bot is None and (player := renames.follow(plain_name(seat.name), result.ended_at)):
                key = player, result.deal or file
                counts = number + 1 not in result.uncounted and key not in counted
                yield Try(file, result, number, player, counts, key not in seen and not result.tried_before)
                seen.add(key)
                if counts:
                    counted.add(key)


def by_player(results: Mapping[str, Result], renames: Renames | None = None) -> dict[str, Tallies]:
    players: defaultdict[str, Tallies] = defaultdict(lambda: defaultdict(Tally))
    for _file, result, seat, player, counts, _is_first in tries(results, renames or Renames()):
        if counts and not result.ended_early:
            tally = players[player][result.game, result.level]
            tally.wins += seat + 1 in result.winners
            tally.scores.append(result.totals[seat])
    return {name: dict(tallies) for name, tallies in players.items()}
