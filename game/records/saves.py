"""The folder of saved games. Every game has a file of its own, so a new game never replaces an old one."""

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from game.records.autosave import Autosave
from game.records.files import NOT_GAMES, FileError, home, read_json, write_json
from game.records.format import Record, read_record
from game.text import Message, UserError

AUTOSAVE_PREFIX = "auto-"


@dataclass(frozen=True)
class Save:
    path: Path
    saved_at: datetime

    @cached_property
    def content(self) -> Record | Message:
        """The record, or what is wrong with the file. Read when first needed."""
        try:
            return read_record(self.path)
        except UserError as error:
            return error.message


def new_path(game: str, *, autosave: bool) -> Path:
    """A fresh file name. Users' own words go inside the file, never into its name."""
    prefix = AUTOSAVE_PREFIX if autosave else "save-"
    return home() / f"{prefix}{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.json"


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
    """The newest first."""
    # By timestamp, because local times repeat when the clocks go back.
    return sorted(_saves(), key=lambda save: save.saved_at.timestamp(), reverse=True)


def _saves() -> Iterator[Save]:
    for path in home().glob("*.json"):
        if path.name not in NOT_GAMES and not path.name.startswith("."):
            with suppress(OSError):  # removed since it was listed
                yield Save(path, datetime.fromtimestamp(path.stat().st_mtime))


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
    write_json(save.path, read_json(save.path) | {"title": title})
    with suppress(OSError):
        os.utime(save.path, (save.saved_at.timestamp(),) * 2)


def delete(save: Save) -> None:
    try:
        save.path.unlink(missing_ok=True)
    except OSError as error:
        cause = Message("{path} cannot be deleted: {cause}.", path=str(save.path), cause=error.strerror)
        raise FileError(cause) from error
