"""Whose progress is shown first, and what the home screen says of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from game.challenges import daily
from game.challenges.challenge import MOST_STARS, challenge_files, challenge_id
from game.challenges.progress import Progress, ProgressBook
from game.records import players, results
from game.records.renames import Renames
from game.rules import Seat, games
from game.rules.setup import NAMES


def latest_player(colours: Mapping[str, int]) -> Seat:
    """Whoever played last or, on a new computer, the first seat of every set-up."""
    return next(iter(players.known(colours, Renames.load()).values()), Seat(NAMES[0], colour=0))


def days_played(progress: Progress) -> dict[date, daily.Day]:
    return daily.days_of(progress, results.kept()[0].values(), Renames.load()) if progress.days else {}


@dataclass(frozen=True)
class Summary:
    player: str
    stars: int
    most_stars: int
    streak: int
    is_done_today: bool


def summaries(colours: Mapping[str, int], today: date) -> dict[str, Summary]:
    """The latest player's, by game. It reads no challenge's file."""
    found, player = {}, latest_player(colours).name
    for game in games():
        progress, ids = ProgressBook(player, game).progress, list(map(challenge_id, challenge_files(game)))
        days = days_played(progress)
        is_done = today in days and days[today].is_finished
        streak = daily.streaks(days, today).current
        found[game] = Summary(player, progress.stars_in(ids), MOST_STARS * len(ids), streak, is_done)
    return found
