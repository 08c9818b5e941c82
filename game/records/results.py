"""The results of finished games, and each player's tally of them.

Every game has a small file of its own, so two running copies lose nothing, and a game that is undone
and finished again counts once.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from game.records.files import home, write_json
from game.records.format import House
from game.records.reading import damaged, read_each
from game.rules import Match, Seat
from game.text import Message, plain

FORMAT = 1
_STRONGEST_FIRST = ("hard", "normal", "easy", "random")


class Result(Struct, frozen=True):
    game: str
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    """Counted from 1."""
    uncounted: tuple[int, ...] = ()
    """Seats that a bot stood in for, or all of a game that went on from a replay."""
    format: int = FORMAT

    @property
    def level(self) -> str | None:
        """Of the strongest bot at the table; None among people alone."""
        return next((level for level in _STRONGEST_FIRST if any(s.bot == level for s in self.seats)), None)


@dataclass
class Tally:
    wins: int = 0
    scores: list[int] = field(default_factory=list)
    """One for each game."""


Tallies = dict[tuple[str, str | None], Tally]
"""By game and by the level of the bots."""


def keep(name: str, match: Match, house: House) -> None:
    standings = match.standings()
    seats = tuple(
        Seat(s.name, None, s.colour) if n in house.away else s for n, s in enumerate(match.setup.seats, 1)
    )
    winners = tuple(seat + 1 for seat in standings.winners)
    result = Result(match.setup.game, seats, standings.totals, winners, house.uncounted)
    write_json(home() / "results" / name, result)


def withdraw(name: str) -> None:
    """For a game whose end has been undone."""
    with suppress(OSError):
        (home() / "results" / name).unlink()


def kept() -> tuple[list[Result], dict[Path, Message]]:
    """The results, and what is wrong with each file that gave none. Those are left as they are."""
    found, unreadable = read_each(Result, FORMAT, home() / "results")
    unreadable |= {path: damaged(path) for path, each in found.items() if len(each.totals) != len(each.seats)}
    return [result for path, result in found.items() if path not in unreadable], unreadable


def by_player(results: Iterable[Result]) -> dict[str, Tallies]:
    players: dict[str, Tallies] = {}
    for result in results:
        for number, (seat, total) in enumerate(zip(result.seats, result.totals, strict=True), 1):
            if seat.bot is None and number not in result.uncounted:
                tally = players.setdefault(plain(seat.name), {}).setdefault(
                    (result.game, result.level), Tally()
                )
                tally.wins += number in result.winners
                tally.scores.append(total)
    return players
