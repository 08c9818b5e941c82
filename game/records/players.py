"""The people who have played here: the portrait and colour of each, and their results."""

import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.records import history, results, stakes
from game.records.renames import Renames, is_name
from game.rules.portraits import PEOPLE
from game.rules.setup import Seat
from game.storage import shared
from game.storage.files import FileError, home
from game.text import Message, plain

FORMAT = 1
MAX_REMEMBERED = 1000
"""Beyond this, whoever played longest ago loses their portrait and colour. Their results stay."""


class Look(Struct, frozen=True):
    colour: int | None = None
    portrait: str | None = None
    seen_at: float = 0
    """In seconds since 1970."""


class _Stored(Struct, frozen=True):
    format: int = FORMAT
    # Copies that save at the same moment can pass the limit together.
    people: Annotated[dict[str, Look], Meta(max_length=2 * MAX_REMEMBERED)] = {}


def _path() -> Path:
    return home() / "players" / "known.json"


def _stored() -> _Stored:
    with suppress(FileError):  # the list of players reports it
        return shared.load(_Stored(), FORMAT, _path())
    return _Stored()


def known(colours: Mapping[str, int], renames: Renames) -> dict[str, Seat]:
    """Everybody who has a portrait or a colour, by name. The latest player comes first.

    `colours` are those that earlier versions kept among the settings.
    """
    looks = [*_stored().people.items(), *((name, Look(colours[name])) for name in reversed(list(colours)))]
    people: dict[str, Seat] = {}
    for name_then, look in sorted(looks, key=lambda named: -named[1].seen_at):
        if is_name(name_then) and (name := renames.follow(plain(name_then), look.seen_at)):
            people.setdefault(name, Seat(name, None, look.colour, look.portrait))
    return people


def remember(seats: Iterable[Seat], forget: Collection[str] = ()) -> None:
    """Keep the portraits and colours of the people among these seats. Raises FileError."""
    before, now = _stored(), time.time()
    people = {name: look for name, look in before.people.items() if name not in forget}
    people |= {seat.name: Look(seat.colour, seat.portrait, now) for seat in seats if not seat.bot}
    latest = sorted(people.items(), key=lambda named: -named[1].seen_at)[:MAX_REMEMBERED]
    shared.save_changes(before, _Stored(people=dict(latest)), FORMAT, _path())


def unused_portrait(at_the_table: Collection[str], people: Iterable[Seat]) -> str:
    """For a new player: one that nobody at the table has, and as few of the known people as possible."""
    in_use = [seat.portrait for seat in people]
    return min(PEOPLE, key=lambda portrait: (portrait in at_the_table, in_use.count(portrait)))


class Directory:
    """Every known player with their results. A change raises UserError if it cannot be made."""

    def __init__(self, colours: Mapping[str, int]) -> None:
        self._colours = colours
        self.read()

    def read(self) -> None:
        self._results, unreadable = results.kept()
        self._stakes, unreadable_stakes = stakes.kept()
        self._accuracies, unreadable_reviews = history.accuracies()
        self._histories: dict[str, list[history.PastGame]] = {}
        self._renames = Renames.load()
        self.tallies = results.by_player(self._results, self._renames)
        self.people = known(self._colours, self._renames)
        """By name, the latest player first."""
        self.people |= {name: Seat(name) for name in self.tallies if name not in self.people}
        self.unreadable: dict[Path, Message] = {
            **self._renames.unreadable,
            **unreadable,
            **unreadable_stakes,
            **unreadable_reviews,
        }
        try:
            shared.load(_Stored(), FORMAT, _path())
        except FileError as error:
            self.unreadable[_path()] = error.message

    def past_games(self, name: str) -> list[history.PastGame]:
        if name not in self._histories:
            self._histories[name] = history.history_of(
                name, self._results, self._stakes, self._renames, self._accuracies
            )
        return self._histories[name]

    def games(self, name: str) -> int:
        return sum(len(tally.scores) for tally in self.tallies.get(name, {}).values())

    def wins(self, name: str) -> int:
        return sum(tally.wins for tally in self.tallies.get(name, {}).values())

    def change(self, name: str, player: Seat) -> None:
        """Give a player this name and look. If the name is another player's, the two become one."""
        self._change(name, [player])

    def remove(self, name: str) -> None:
        self._change(name, [])

    def _change(self, name: str, successor: Sequence[Seat]) -> None:
        becomes = successor[0].name if successor else None
        try:
            if becomes != name:
                self._renames.add(name, becomes)
            remember(successor, forget=[name])
        finally:
            self.read()
