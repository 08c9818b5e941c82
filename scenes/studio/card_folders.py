"""The folder of card sheets that was last chosen for each game."""

from contextlib import suppress
from pathlib import Path

from game.records.files import (
    CARD_FOLDERS,
    FileError,
    NewerFormatError,
    home,
    read_as,
    refuse_newer,
    write_json,
)
from game.text import Message

FORMAT = 1


def recall(game: str) -> Path | None:
    folder = _all().get(game)
    return Path(folder) if folder and isinstance(folder, str) else None


def remember(game: str, folder: Path | None) -> None:
    with suppress(FileError):  # the choice then lasts until the app is closed
        refuse_newer(FORMAT, home() / CARD_FOLDERS)
        write_json(home() / CARD_FOLDERS, _all() | {"format": FORMAT, game: str(folder or "")})


def trouble() -> Message | None:
    """Why the choices are neither recalled nor remembered, if that is so."""
    try:
        refuse_newer(FORMAT, home() / CARD_FOLDERS)
    except NewerFormatError as error:
        return error.message
    return None


def _all() -> dict[str, str | int]:
    try:
        return read_as(dict[str, str | int], FORMAT, home() / CARD_FOLDERS)
    except FileError:
        return {}
