"""Where the user's files go, and how they are written: whole or not at all, and with a clear error."""

import errno
import json
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import platformdirs

from game.storage.inputs import refuse_if_input
from game.text import Message, UserError, plain

MAX_BYTES = 20 * 1024 * 1024
"""The largest JSON file that is read or written."""
SETTINGS, CARD_FOLDERS = "settings.json", "card-folders.json"
NOT_GAMES = (SETTINGS, CARD_FOLDERS)
"""The app's other JSON files that lie among the saves."""
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_REPLACE_PAUSES = (0.01, 0.03, 0.1)
_ABANDONED_SECONDS = 3600


class FileError(UserError):
    """A file that cannot be read or written."""


def home() -> Path:
    """The folder for saves, settings and screenshots."""
    if chosen := os.environ.get("COUCHTOP_HOME"):
        return Path(chosen).expanduser()
    checkout = Path(__file__).resolve().parents[2]
    if (checkout / "pyproject.toml").is_file() and (checkout / "saves").is_dir():
        return checkout / "saves"
    return platformdirs.user_data_path("couchtop", appauthor=False)


def fresh_name(start: str) -> str:
    """Name a new JSON file. Users' own words go inside the file, never into its name."""
    return f"{start}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.json"


def safe_name(text: str) -> str:
    """Turn text into a file name's stem that is valid on every system."""
    stem = re.sub(r"[^\w-]+", "-", text)[:60].strip("-")
    return f"{stem}_" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def unwritable(path: Path, cause: Message | str) -> FileError:
    return FileError(Message("{path} cannot be written: {cause}.", path=plain(str(path)), cause=cause))


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    """Turn any OSError in the block into a FileError that names this path."""
    try:
        yield
    except OSError as error:
        raise unwritable(path, error.strerror or str(error)) from error


def check_writable(path: Path) -> None:
    """Fail now, and not after the long work, if `writing` would. It makes the file's folder."""
    refuse_if_input(path)
    with naming_failures(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not path.is_char_device():
            path.parent.mkdir(parents=True, exist_ok=True)
            # Not `tempfile`: on Windows it takes a refusal for a name in use, and tries others for hours.
            scratch = _scratch_beside(path)
            scratch.touch()
            scratch.unlink()


def _scratch_beside(path: Path) -> Path:
    return path.parent / f".{secrets.token_hex(6)}.tmp"


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """Yield a hidden file to write, which then replaces the file at the path."""
    refuse_if_input(path)
    scratch = _scratch_beside(path)
    with naming_failures(path):
        if path.is_char_device():  # such as /dev/null, which must stay what it is
            with path.open("wb") as file:
                yield file
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with scratch.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            _move_over(scratch, path)
        finally:
            scratch.unlink(missing_ok=True)


def _move_over(scratch: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for pause in _REPLACE_PAUSES:
        with suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(pause)
    scratch.replace(path)


def write_bytes(path: Path, data: bytes) -> None:
    with writing(path) as file:
        file.write(data)


def write_json(path: Path, content: Any) -> None:
    """Write an object, a key to a line. One that would be too large to read again is refused."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    lines = (f" {encode(key)}: {encode(value)}" for key, value in msgspec.to_builtins(content).items())
    # Half of a surrogate pair has no UTF-8 form; its backslash form is also its JSON escape.
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")
    if len(data) > MAX_BYTES:
        raise unwritable(path, Message("it would be larger than the limit of 20 MB"))
    write_bytes(path, data)


def delete(path: Path) -> None:
    refuse_if_input(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        cause = Message("{path} cannot be deleted: {cause}.", path=plain(str(path)), cause=error.strerror)
        raise FileError(cause) from error


def sweep() -> None:
    """Remove the half-written files of a copy that was killed. A recent one may be a running copy's."""
    players = ("players", "players/renames", "players/evening")
    games = (f"challenges/{folder.name}" for folder in home().glob("challenges/*"))
    for folder in (*games, "", "results", "notes", "tables", "art", "exports", "phones", *players):
        with suppress(OSError):
            for path in (home() / folder).glob(f".{'[0-9a-f]' * 12}.tmp"):
                if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                    path.unlink()
