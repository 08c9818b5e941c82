"""Whose progress is shown first, and what the home screen and the results say of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from game.challenges import daily
from game.challenges.challenge import MOST_STARS
from game.challenges.files import challenge_files, challenge_id
from game.challenges.progress import Progress, ProgressBook
from game.records import players, results
from game.records.renames import Renames
from game.rules import Seat, games
from game.rules.setup import NAMES


def latest_player(colours: Mapping[str, int]) -> Seat:
    """Whoever played last or, on a new computer, the first seat of every set-up."""
    return next(iter(players.known(colours, Renames.load()).values()), Seat(NAMES[0], colour=0))


def days_played(progress: Progress) -> dict[date, daily.Day]:
    return daily.days_of(progress, results.kept()[0], Renames.load()) if progress.days else {}


def streak_with(deal: str, player: str, game: str) -> int:
    """The player's present streak if this is a daily deal that they have finished, and else 0."""
    progress = ProgressBook(player, game).progress
    day = next((day for day, begun in progress.days.items() if begun == deal), None)
    if day is None or not (days := days_played(progress))[day].is_finished:
        return 0
    return daily.streaks(days, daily.today()).current


@dataclass(frozen=True)
class Summary:
    player: str
    stars: int
    most_stars: int
    streak: int
    is_done_today: bool


def summaries(colours: Mapping[str, int], today: date) -> dict[str, Summary]:
    """The latest player's, by game. It reads no challenge's file."""
    found, player, renames = {}, latest_player(colours).name, Renames.load()
    progress_by_game = {game: ProgressBook(player, game).progress for game in games()}
    kept = results.kept()[0] if any(progress.days for progress in progress_by_game.values()) else {}
    for game, progress in progress_by_game.items():
        ids = list(map(challenge_id, challenge_files(game)))
        days = daily.days_of(progress, kept, renames)
        is_done = today in days and days[today].is_finished
        streak = daily.streaks(days, today).current
        found[game] = Summary(player, progress.stars_in(ids), MOST_STARS * len(ids), streak, is_done)
    return found
