"""One player's finished games in order, with the rating after each and the accuracy of those reviewed."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.records.format import deal_of
from game.records.rating import Rating
from game.records.renames import Renames
from game.records.results import Result
from game.rules import Match
from game.storage.files import home, write_json
from game.storage.listing import read_quickly, summarise_folder
from game.text import Message, plain

FORMAT = 1

UNDO_AND_HINTS = Message("Undo and hints were used")
UNDO = Message("Undo was used")
HINTS = Message("A hint was used")
BEFORE_RATINGS = Message("Played before there were ratings")
ENDED_EARLY = Message("Ended early")
NOT_THEIR_OWN = Message("Not played from start to end")
SECOND_TRY = Message("A second try at the deal")
NO_BOT_RIVAL = Message("No bot was a rival")
CHANGED_GAME = Message("Other cards, or a head start")


class Accuracy(Struct, frozen=True):
    percent: Annotated[float, Meta(ge=0, le=100)]
    format: int = FORMAT


@dataclass(frozen=True)
class PastGame:
    file: str
    """The name of its result, which is also that of its save."""
    result: Result
    seat: int
    """Counted from 0."""
    why_unrated: Message | None
    rating: Rating
    """The player's rating in this game afterwards."""
    change: int
    accuracy: float | None
    """None until the game has been reviewed."""


def _accuracy_folder() -> Path:
    return home() / "players" / "accuracy"


def _accuracy_file(deal: str, totals: tuple[int, ...], seat: int) -> str:
    """A review may be of any copy of a game, so the deal and the final scores say which game it was."""
    return hashlib.sha256(ascii((deal, totals, seat)).encode()).hexdigest()[:24] + ".json"


def keep_accuracy(match: Match, seat: int, percent: float) -> None:
    """Remember what a review found. Raises FileError."""
    name = _accuracy_file(deal_of(match), match.standings().totals, seat)
    write_json(_accuracy_folder() / name, Accuracy(percent))


def accuracies() -> tuple[dict[str, float], dict[Path, Message]]:
    """The accuracies by their files' names, and what is wrong with each file that gave none."""
    read = partial(read_quickly, Accuracy, FORMAT)
    entries, unreadable = summarise_folder(_accuracy_folder(), Accuracy, read)
    return {entry.name: entry.summary.percent for entry in entries}, unreadable


def history_of(
    name: str, results: Mapping[str, Result], renames: Renames, reviewed: Mapping[str, float]
) -> list[PastGame]:
    """The oldest game comes first. Ratings are worked out afresh, so they follow a merge of players."""
    games: list[PastGame] = []
    ratings: dict[str, Rating] = {}
    deals: set[str] = set()
    plain_name = cache(plain)
    for file, result in sorted(results.items(), key=lambda named: named[1].ended_at):
        people = (number for number, seat in enumerate(result.seats) if seat.bot is None)
        theirs = (
            n for n in people if renames.follow(plain_name(result.seats[n].name), result.ended_at) == name
        )
        if (seat := next(theirs, None)) is None:
            continue
        why_unrated = _why_unrated(result, seat, is_second_try=result.deal in deals)
        if result.deal:
            deals.add(result.deal)
        before = ratings.get(result.game, Rating())
        after = ratings[result.game] = before if why_unrated else before.after(_rivals(result, seat))
        change = round(after.points) - round(before.points)
        accuracy = reviewed.get(_accuracy_file(result.deal, result.totals, seat)) if reviewed else None
        games.append(PastGame(file, result, seat, why_unrated, after, change, accuracy))
    return games


def _why_unrated(result: Result, seat: int, *, is_second_try: bool) -> Message | None:
    reasons = (
        (result.undo_used and result.hints_used, UNDO_AND_HINTS),
        (result.undo_used, UNDO),
        (result.hints_used, HINTS),
        (result.ended_early, ENDED_EARLY),
        (seat + 1 in result.uncounted, NOT_THEIR_OWN),
        (is_second_try or result.tried_before, SECOND_TRY),
        (not result.places, BEFORE_RATINGS),
        (not any(result.bot_ratings), NO_BOT_RIVAL),
        (result.changed, CHANGED_GAME),
    )
    return next((reason for applies, reason in reasons if applies), None)


def _rivals(result: Result, seat: int) -> list[tuple[int, float]]:
    own = result.places[seat]
    return [
        (rating, (own < place) + (own == place) / 2)
        for rating, place in zip(result.bot_ratings, result.places, strict=True)
        if rating
    ]


def present_ratings(games: list[PastGame]) -> dict[str, Rating]:
    """By game. One in which nothing was rated is left out."""
    return {game.result.game: game.rating for game in games if not game.why_unrated}
