"""Each player's stars, unfinished tries and daily deals.

No file is ever changed. A change writes a new one, and then deletes those that it has taken in. Reading
merges whatever files a player has. So a kill, a second running copy or a merge of players loses nothing.
"""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from operator import attrgetter
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.challenges.challenge import MOST_STARS
from game.records.renames import Renames
from game.storage.files import FileError, delete, fresh_name, home, write_json
from game.storage.reading import read_each
from game.text import Message, plain

FORMAT = 1
MAX_MOVES = 500
"""An unfinished try is kept up to so many of the player's moves."""
MAX_DAYS = 20_000
"""Beyond so many daily deals of a game, the earliest are forgotten."""
MISSES_FOR_NUDGE, MISSES_FOR_SOLUTION = 1, 3
OPEN_AT_ONCE = 2
"""So many challenges without a star are open, so that one hard one never bars the way."""


class Unfinished(Struct, frozen=True):
    moves: Annotated[tuple[Annotated[str, Meta(max_length=500)], ...], Meta(max_length=MAX_MOVES)] = ()
    guided: bool = False
    """Whether the solution is being shown."""


class Progress(Struct, frozen=True):
    """One player's, in one game. The dictionaries of challenges are by id."""

    player: str
    at: Annotated[float, Meta(ge=0)] = 0
    """In seconds since 1970."""
    stars: dict[str, Annotated[int, Meta(ge=0, le=MOST_STARS)]] = {}
    misses: dict[str, Annotated[int, Meta(ge=0)]] = {}
    """How many tries have fallen short of the last star."""
    unfinished: dict[str, Unfinished] = {}
    days: Annotated[dict[date, str], Meta(max_length=MAX_DAYS)] = {}
    """For each day whose deal the player has begun, that deal's id among the saves and results."""
    format: int = FORMAT

    def stars_in(self, challenges: Iterable[str]) -> int:
        return sum(self.stars.get(challenge, 0) for challenge in challenges)

    def open_among(self, challenges: Sequence[str]) -> set[str]:
        unsolved = [challenge for challenge in challenges if not self.stars.get(challenge)]
        return set(challenges) - set(unsolved[OPEN_AT_ONCE:])

    def try_to_resume(self, challenge: str) -> Unfinished | None:
        kept = self.unfinished.get(challenge)
        return kept if kept and kept.moves else None

    def has_nudge(self, challenge: str) -> bool:
        return self.misses.get(challenge, 0) >= MISSES_FOR_NUDGE

    def has_solution(self, challenge: str) -> bool:
        return self.misses.get(challenge, 0) >= MISSES_FOR_SOLUTION or self.stars.get(challenge) == MOST_STARS


def _merged(player: str, earliest_first: Iterable[Progress]) -> Progress:
    def highest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
        return {key: max(one.get(key, 0), other.get(key, 0)) for key in {**one, **other}}

    whole = Progress(player)
    for part in earliest_first:
        whole = replace(
            whole,
            stars=highest(whole.stars, part.stars),
            misses=highest(whole.misses, part.misses),
            unfinished=whole.unfinished | part.unfinished,
            days=dict(sorted((part.days | whole.days).items())[-MAX_DAYS:]),
        )
    return whole


class ProgressBook:
    """Reads and changes one player's progress in one game."""

    def __init__(self, player: str, game: str) -> None:
        self.player, self._folder = plain(player), home() / "challenges" / game
        self.unreadable: Mapping[Path, Message] = {}
        self.path: Path | None = None
        self.save_error: FileError | None = None
        """Why the last change is not on the disk. It is kept, and the next change tries again."""
        self._unsaved: list[Progress] = []
        self.read()

    def read(self) -> None:
        found, self.unreadable = read_each(Progress, FORMAT, self._folder)
        follow = Renames.load().follow
        self._files = {
            path: each for path, each in found.items() if follow(plain(each.player), each.at) == self.player
        }
        self.progress = self._merge(lambda each: True)

    def _merge(self, wanted: Callable[[Progress], bool]) -> Progress:
        stored = sorted(filter(wanted, self._files.values()), key=attrgetter("at"))
        return _merged(self.player, [*stored, *self._unsaved])

    def keep_try(self, challenge: str, moves: Sequence[str], *, guided: bool) -> None:
        self._add(Progress(self.player, unfinished={challenge: Unfinished(tuple(moves[:MAX_MOVES]), guided)}))

    def finish_try(self, challenge: str, stars: int) -> None:
        misses = self.progress.misses.get(challenge, 0) + (stars < MOST_STARS)
        self._add(
            Progress(self.player, 0, {challenge: stars}, {challenge: misses}, {challenge: Unfinished()})
        )

    def begin_day(self, day: date, deal: str) -> None:
        self._add(Progress(self.player, days={day: deal}))

    def _add(self, news: Progress) -> None:
        self._unsaved.append(news)
        self.autosave()

    def autosave(self) -> None:
        """Files under an earlier name stay as they are, so that a rename or a merge can be taken back."""
        self.read()
        whole = replace(self._merge(lambda each: each.player == self.player), at=time.time())
        path = self._folder / fresh_name("progress")
        try:
            write_json(path, whole)
        except FileError as error:
            self.save_error = error
            return
        self.path, self.save_error, self._unsaved = path, None, []
        for taken_in, each in self._files.items():
            if each.player == self.player:
                with suppress(FileError):  # one that stays is merged again, and changes nothing
                    delete(taken_in)
