"""The folder of saved games. Every game has a file of its own, so a new game never replaces an old one."""

import os
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.records.format import FORMAT, HouseRules, Record, bot_level, deal_id, deal_of, read_record
from game.records.renames import Renames
from game.rules import Match, Seat
from game.storage.autosave import Autosave
from game.storage.files import NOT_GAMES, fresh_name, home, write_json
from game.storage.listing import Entry, Saved, json_stats, newest_first, read_quickly, saved, summarise_folder
from game.storage.reading import read_as
from game.text import Message, UserError

AUTOSAVE_PREFIX, NAMED_PREFIX = "auto-", "save-"

Save = Saved[Record]


def new_path(game: str, *, autosave: bool) -> Path:
    return home() / fresh_name((AUTOSAVE_PREFIX if autosave else NAMED_PREFIX) + game)


def autosave_for(game: str) -> Autosave:
    return Autosave(lambda: new_path(game, autosave=True))


def is_autosave(path: Path) -> bool:
    """Whether play may go on in this very file. Any other is only ever read."""
    return path.name.startswith(AUTOSAVE_PREFIX) and path.resolve().parent == home().resolve()


def _read_with_present_names(path: Path) -> Record:
    """An unfinished game among the saves follows the players who have been renamed since it was written."""
    record = read_record(path)
    if record.over or path.resolve().parent != home().resolve():
        return record
    try:
        saved_at = path.stat().st_mtime
    except OSError:  # it has been deleted since it was read
        return record
    people = record.house.owners(record.setup.seats)
    return replace(record, seats=Renames.load().applied_to(record.seats, people, saved_at))


def read_to_play(path: Path) -> tuple[Record, Autosave | None]:
    """A record and, if play may go on in this very file, the means to save there."""
    autosave = Autosave(lambda: new_path(record.game, autosave=True), path) if is_autosave(path) else None
    record: Record = _read_with_present_names(path)
    return record, autosave


def list_saves() -> list[Save]:
    return newest_first(home(), _read_with_present_names, but=NOT_GAMES)


class _Header(Struct):
    """The part of a record that tells whether it is still being played."""

    format: int
    game: str
    seats: tuple[Seat, ...]
    over: bool = False
    house: HouseRules = HouseRules()
    seed: int = 0
    shuffles: list[tuple[str | int, ...]] = []


class Progress(Struct, array_like=True):
    deal_in_play: str | None
    """The deal of an unfinished game that a person plays in, and None for any other game."""


def _progress(path: Path) -> Progress:
    header = read_quickly(_Header, FORMAT, path)
    has_people = header.house.away or any(bot_level(seat.bot) is None for seat in header.seats)
    in_play = has_people and not header.over
    return Progress(deal_id(header.game, header.seed, header.shuffles) if in_play else None)


def _autosaves(folder: Path) -> tuple[list[Entry[Progress]], dict[Path, Message]]:
    return summarise_folder(folder, Progress, _progress, AUTOSAVE_PREFIX)


def to_continue() -> Save | None:
    """The last unfinished autosave with a person in it.

    If the very last autosave is damaged it is that one, so that its loss is not passed over in silence.
    """
    folder = home()
    entries, damaged = _autosaves(folder)
    times = {folder / entry.name: entry.modified_ns for entry in entries if entry.summary.deal_in_play}
    last_readable = max((entry.modified_ns for entry in entries), default=0)
    for path in damaged:
        with suppress(OSError):
            if (modified := path.stat().st_mtime_ns) >= last_readable:
                times[path] = modified
    last = max(times, key=lambda path: (times[path], path), default=None)
    return None if last is None else saved(last, times[last] / 1e9, _read_with_present_names)


def _autosaves_with(deal: str) -> list[Path]:
    """Those that are unfinished, the latest first."""
    entries = (entry for entry in _autosaves(home())[0] if entry.summary.deal_in_play == deal)
    return [home() / entry.name for entry in sorted(entries, key=lambda entry: -entry.modified_ns)]


def _in_play(paths: Iterable[Path], deal: str, players: Container[str]) -> dict[Path, Record]:
    """The saves among these in which any of the players is still playing the deal."""
    found = {}
    for path in paths:
        with suppress(UserError):
            record = _read_with_present_names(path)
            if not record.over and record.deal == deal and any(name in players for name in record.people):
                found[path] = record
    return found


def copies_of(path: Path, record: Record) -> list[Record]:
    """The other saves, named ones too, in which any of a save's people is still playing its deal."""
    named = (home() / name for name, _stat in json_stats(home(), NAMED_PREFIX + record.game))
    others = (other for other in (*_autosaves_with(record.deal), *named) if other != path)
    return list(_in_play(others, record.deal, record.people).values())


def unfinished_with(deal: str, player: str) -> Path | None:
    """The latest autosave in which this player is still playing this deal. One that counts comes first."""
    copies = _in_play(_autosaves_with(deal), deal, [player])
    return min(copies, key=lambda path: bool(copies[path].house.uncounted), default=None)


def was_tried_in_a_copy(name: str, match: Match, house: HouseRules) -> bool:
    """Whether a person has an unfinished copy of the game of this name, which went another way or had help.

    Going back to a named save is an undo, and playing on in a copy shows what is to come.
    """
    deal, moves = deal_of(match), match.notation()
    copies = _in_play(_autosaves_with(deal), deal, house.people(match.setup.seats))
    return any(
        copy.house.undo_used or copy.house.hints_used or copy.moves != moves[: len(copy.moves)]
        for path, copy in copies.items()
        if path.name != name
    )


def may_open_hands(match: Match) -> bool:
    """Games with one deal share their secrets, so none shows them while any of them is being played."""
    return not _autosaves_with(deal_of(match))


def rename(save: Save, title: str) -> None:
    """Only the title changes: whatever else the file holds stays, and so does its place in the list."""
    write_json(save.path, read_as(dict[str, Any], FORMAT, save.path) | {"title": title})
    with suppress(OSError):
        os.utime(save.path, (save.saved_at.timestamp(),) * 2)
