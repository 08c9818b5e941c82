"""The daily deal. It is an ordinary game, so how it went is read from the ordinary results."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from assets import asset
from game.bilingual import Words
from game.challenges.challenge import with_bots
from game.challenges.progress import Progress
from game.records.renames import Renames
from game.records.results import Result, Try, tries
from game.rules import Match, Seat, Setup

DAY = timedelta(days=1)


class DailyTable(Struct, frozen=True, forbid_unknown_fields=True):
    about: Words
    bots: tuple[str, ...] = ()
    options: dict[str, Any] = {}


def today() -> date:
    """By this computer's own clock and time zone."""
    return date.today()


@cache
def _tables(game: str) -> list[DailyTable]:
    text = asset(game, "challenges", "daily.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, list[DailyTable]])["tables"]


def table_for(game: str, day: date) -> DailyTable:
    """The tables take turns. With seven, the first is every Monday's."""
    tables = _tables(game)
    return tables[(day.toordinal() - 1) % len(tables)]


def daily_match(game: str, day: date, player: Seat) -> Match:
    """It is always played with the built-in cards."""
    table = table_for(game, day)
    seed = int.from_bytes(hashlib.sha256(f"{game}/{day.isoformat()}".encode()).digest()[:6], "big")
    return Match(Setup(game, with_bots(player, table.bots), table.options, seed))


class Outcome(Enum):
    BEGUN = auto()
    ENDED_EARLY = auto()
    LOST = auto()
    WON = auto()


@dataclass(frozen=True)
class Day:
    outcome: Outcome
    score: int | None = None
    had_help: bool = False
    """Whether undo or a hint was used, or the deal had been tried before."""

    @property
    def is_finished(self) -> bool:
        return self.outcome in (Outcome.LOST, Outcome.WON)


def days_of(progress: Progress, results: Mapping[str, Result], renames: Renames) -> dict[date, Day]:
    """How each day went that the player has begun. Only their first own result with its deal counts."""
    deals = set(progress.days.values())
    played = tries({file: result for file, result in results.items() if result.deal in deals}, renames)
    first = {
        each.result.deal: _day(each) for each in played if each.player == progress.player and each.counts
    }
    return {day: first.get(deal, Day(Outcome.BEGUN)) for day, deal in progress.days.items()}


def _day(played: Try) -> Day:
    result = played.result
    if result.ended_early:
        return Day(Outcome.ENDED_EARLY)
    outcome = Outcome.WON if played.seat + 1 in result.winners else Outcome.LOST
    had_help = not played.is_first or result.undo_used or result.hints_used
    return Day(outcome, result.totals[played.seat], had_help)


@dataclass(frozen=True)
class Streaks:
    """Days in a row whose deal was played to its end, won or lost."""

    current: int
    best: int


def streaks(days: Mapping[date, Day], now: date) -> Streaks:
    """A streak lives until a whole day has been missed.

    It may reach tomorrow, after a journey westwards. Later days came from a wrong clock, and wait.
    """
    lengths: dict[int, int] = {}
    for number in sorted(day.toordinal() for day in days if days[day].is_finished and day <= now + DAY):
        lengths[number] = lengths.get(number - 1, 0) + 1
    current = max(lengths.get(now.toordinal() + offset, 0) for offset in (-1, 0, 1))
    return Streaks(current, max(lengths.values(), default=0))
