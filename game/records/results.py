"""The results of finished games, and each player's tally of them.

Every game has a small file of its own, so two running copies lose nothing, and a game that is undone
and finished again counts once.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from game.records.files import FileError, damaged, home, read_as, write_json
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


def keep(name: str, match: Match) -> None:
    standings = match.standings()
    winners = tuple(seat + 1 for seat in standings.winners)
    write_json(
        home() / "results" / name, Result(match.setup.game, match.setup.seats, standings.totals, winners)
    )


def kept() -> tuple[list[Result], dict[Path, Message]]:
    """The results, and what is wrong with each file that gave none. Those are left as they are."""
    results, unreadable = [], {}
    for path in sorted((home() / "results").glob("[!.]*.json")):
        try:
            result = read_as(Result, FORMAT, path)
        except FileError as error:
            unreadable[path] = error.message
            continue
        if len(result.totals) == len(result.seats):
            results.append(result)
        else:
            unreadable[path] = damaged(path)
    return results, unreadable


def by_player(results: Iterable[Result]) -> dict[str, Tallies]:
    players: dict[str, Tallies] = {}
    for result in results:
        for number, (seat, total) in enumerate(zip(result.seats, result.totals, strict=True), 1):
            if seat.bot is None:
                tally = players.setdefault(plain(seat.name), {}).setdefault(
                    (result.game, result.level), Tally()
                )
                tally.wins += number in result.winners
                tally.scores.append(total)
    return players
