"""The folder of card sheets that was last chosen for each game."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.records.files import FileError, home, read_json, write_json

_FILE = "card-folders.json"


def recall(game: str) -> Path | None:
    folder = _all().get(game)
    return Path(folder) if folder else None


def remember(game: str, folder: Path | None) -> None:
    with suppress(FileError):  # the choice then lasts until the app is closed
        write_json(home() / _FILE, _all() | {game: str(folder or "")})


def _all() -> dict[str, str]:
    try:
        return msgspec.convert(read_json(home() / _FILE), dict[str, str])
    except (FileError, msgspec.ValidationError):
        return {}
