"""The folder of saved games. Every game has a file of its own, so a new game never replaces an old one."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.records import files
from game.records.autosave import Autosave
from game.records.files import NOT_GAMES, fresh_name, home, write_json
from game.records.format import FORMAT, Record, read_record
from game.records.listing import Saved, newest_first
from game.records.reading import json_files, read_as

AUTOSAVE_PREFIX = "auto-"

Save = Saved[Record]


def new_path(game: str, *, autosave: bool) -> Path:
    return home() / fresh_name((AUTOSAVE_PREFIX if autosave else "save-") + game)


def autosave_for(game: str) -> Autosave:
    return Autosave(lambda: new_path(game, autosave=True))


def is_autosave(path: Path) -> bool:
    """Whether play may go on in this very file. Any other is only ever read."""
    return path.name.startswith(AUTOSAVE_PREFIX) and path.resolve().parent == home().resolve()


def read_to_play(path: Path) -> tuple[Record, Autosave | None]:
    """A record and, if play may go on in this very file, the means to save there."""
    autosave = Autosave(lambda: new_path(record.game, autosave=True), path) if is_autosave(path) else None
    record: Record = read_record(path)
    return record, autosave


def list_saves() -> list[Save]:
    return newest_first((path for path in json_files(home()) if path.name not in NOT_GAMES), read_record)


def to_continue() -> Save | None:
    """The last unfinished autosave with a person in it.

    If the very last autosave is damaged it is that one, so that its loss is not passed over in silence.
    """
    for age, save in enumerate(save for save in list_saves() if is_autosave(save.path)):
        record = save.content
        if not isinstance(record, Record):
            if age == 0:
                return save
        elif not record.over and (record.house.away or any(seat.bot is None for seat in record.setup.seats)):
            return save
    return None


def rename(save: Save, title: str) -> None:
    """Only the title changes: whatever else the file holds stays, and so does its place in the list."""
    write_json(save.path, read_as(dict[str, Any], FORMAT, save.path) | {"title": title})
    with suppress(OSError):
        os.utime(save.path, (save.saved_at.timestamp(),) * 2)


def delete(save: Save) -> None:
    files.delete(save.path)
