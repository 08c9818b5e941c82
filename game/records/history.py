"""One player's finished games in order, with the rating after each and the accuracy of those reviewed."""

import hashlib
import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.records import results, stakes
from game.records.format import deal_of
from game.records.rating import Rating
from game.records.renames import Renames
from game.records.results import Result
from game.rules import Match
from game.storage.files import home, write_json
from game.storage.listing import read_quickly, summarise_folder
from game.text import Message

FORMAT = 1

UNDO_AND_HINTS = Message("Undo and hints were used")
UNDO = Message("Undo was used")
HINTS = Message("A hint was used")
BEFORE_RATINGS = Message("Played before there were ratings")
ENDED_EARLY = Message("Ended early")
NOT_THEIR_OWN = Message("Not played from start to end")
SECOND_TRY = Message("A second try at the deal")
NO_BOT_RIVAL = Message("No bot was a rival")
STILL_OPEN = Message("Unfinished")
CHANGED_GAME = Message("Other cards, or a head start")


class Accuracy(Struct, frozen=True):
    percent: Annotated[float, Meta(ge=0, le=100)]
    format: int = FORMAT


@dataclass(frozen=True)
class PastGame:
    file: str
    """The name of its result. Without any `LEFT_PREFIX`, it is also that of its save."""
    result: Result
    seat: int
    """Counted from 0."""
    why_unrated: Message | None
    rating: Rating
    """The player's rating in this game afterwards."""
    change: int
    accuracy: float | None
    """None until the game has been reviewed."""
    is_open: bool
    """Whether it is a rated game that can still be finished."""


def _accuracy_folder() -> Path:
    return home() / "players" / "accuracy"


def _accuracy_file(deal: str, totals: tuple[int, ...], seat: int, name: str) -> str:
    """A review may be of any copy of a game, so the deal and the final scores say which game it was.

    The name is the one that the seat had then. It tells apart the players of one daily deal.
    """
    return hashlib.sha256(ascii((deal, totals, seat, name)).encode()).hexdigest()[:24] + ".json"


def keep_accuracy(match: Match, seat: int, percent: float) -> None:
    """Remember what a review found. Raises FileError."""
    name = _accuracy_file(deal_of(match), match.standings().totals, seat, match.setup.seats[seat].name)
    write_json(_accuracy_folder() / name, Accuracy(percent))


def accuracies() -> tuple[dict[str, float], dict[Path, Message]]:
    """The accuracies by their files' names, and what is wrong with each file that gave none."""
    read = partial(read_quickly, Accuracy, FORMAT)
    entries, unreadable = summarise_folder(_accuracy_folder(), Accuracy, read)
    return {entry.name: entry.summary.percent for entry in entries}, unreadable


def history_of(
    name: str,
    kept: Mapping[str, Result],
    at_stake: stakes.Stakes,
    renames: Renames,
    reviewed: Mapping[str, float],
) -> list[PastGame]:
    """The oldest game comes first. Ratings are worked out afresh, so they follow a merge of players.

    A rated game that is still unfinished stands where it becomes a loss, which may be in the future.
    """
    games: list[PastGame] = []
    ratings: dict[str, Rating] = {}
    open_games = {file: stake for file, stake in at_stake.items() if file not in kept}
    now = time.time()
    for each in results.tries({**kept, **open_games}, renames):
        is_open, result = each.file in open_games, each.result
        if each.player != name or (is_open and not each.is_first):
            continue
        why_unrated = STILL_OPEN if is_open and result.left_at > now else _why_unrated(each)
        before = ratings.get(result.game, Rating())
        after = ratings[result.game] = before if why_unrated else before.after(_rivals(result, each.seat))
        change = round(after.points) - round(before.points)
        played = result.deal, result.totals, each.seat, result.seats[each.seat].name
        accuracy = reviewed.get(_accuracy_file(*played)) if reviewed else None
        games.append(PastGame(each.file, result, each.seat, why_unrated, after, change, accuracy, is_open))
    return games


def _why_unrated(each: results.Try) -> Message | None:
    result = each.result
    reasons = (
        (result.undo_used and result.hints_used, UNDO_AND_HINTS),
        (result.undo_used, UNDO),
        (result.hints_used, HINTS),
        (result.ended_early and not result.given_up, ENDED_EARLY),
        (each.seat + 1 in result.uncounted and not result.given_up, NOT_THEIR_OWN),
        (not each.is_first, SECOND_TRY),
        (not result.places, BEFORE_RATINGS),
        (not any(result.bot_ratings), NO_BOT_RIVAL),
        (result.changed, CHANGED_GAME),
    )
    return next((reason for applies, reason in reasons if applies), None)


def _rivals(result: Result, seat: int) -> list[tuple[int, float]]:
    own = math.inf if result.given_up else result.places[seat]
    return [
        (rating, (own < place) + (own == place) / 2)
        for rating, place in zip(result.bot_ratings, result.places, strict=True)
        if rating
    ]


def ratings_around(stake: Result) -> tuple[Rating, Rating] | None:
    """Its player's rating without this loss and with it, or None if the loss would not be rated."""
    kept, renames = results.kept_of(stake.game), Renames.load()
    others = {file: other for file, other in stakes.kept()[0].items() if other.deal != stake.deal}
    for own in results.tries({"": stake}, renames):
        games = history_of(own.player, kept, others, renames, {})
        if any(stake.bot_ratings) and all(game.result.deal != stake.deal for game in games):
            before = present_ratings(games).get(stake.game, Rating())
            return before, before.after(_rivals(stake, own.seat))
    return None


def present_ratings(games: list[PastGame]) -> dict[str, Rating]:
    """By game. One in which nothing was rated is left out."""
    return {game.result.game: game.rating for game in games if not game.why_unrated}
