"""Where the user's files go, and how JSON gets to and from the disk."""

import codecs
import json
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from game.text import Message, UserError, excerpt, plain

T = TypeVar("T")

MAX_BYTES = 20 * 1024 * 1024
SETTINGS, CARD_FOLDERS = "settings.json", "card-folders.json"
NOT_GAMES = (SETTINGS, CARD_FOLDERS)
"""The app's other JSON files that lie among the saves."""
_REPLACE_PAUSES = (0.01, 0.03, 0.1)
_ABANDONED_SECONDS = 3600


class FileError(UserError):
    """A file that cannot be read or written."""


class NewerFormatError(FileError):
    """A file that a later Couchtop wrote. It is not damaged, and must be left as it is."""


def home() -> Path:
    """The folder for saves, settings and screenshots."""
    if chosen := os.environ.get("COUCHTOP_HOME"):
        return Path(chosen).expanduser()
    checkout = Path(__file__).resolve().parents[2]
    if (checkout / "pyproject.toml").is_file() and (checkout / "saves").is_dir():
        return checkout / "saves"
    return platformdirs.user_data_path("couchtop", appauthor=False)


def read_json(path: Path) -> Any:
    """A JSON file's content, in any of the encodings that editors save."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(Message("The file cannot be read: {cause}.", cause=error.strerror)) from error
    if len(data) > MAX_BYTES:
        raise FileError(Message("The file is larger than the limit of 20 MB."))
    try:
        text = data.decode("utf-16" if data.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        cause = Message("The file is not UTF-8 text (see byte {n}). Save it as UTF-8.", n=error.start + 1)
        raise FileError(cause) from error
    if not text.strip():
        raise FileError(Message("The file is empty."))
    try:
        return json.loads(text, parse_float=_number, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        cause = Message(
            "The file is damaged or is not JSON (line {line}, column {column}: {cause}).",
            line=error.lineno,
            column=error.colno,
            cause=error.msg.removesuffix(" at"),
        )
        raise FileError(cause) from error
    except (RecursionError, ValueError) as error:
        raise FileError(Message("The file nests too deeply, or holds too long a number.")) from error


def read_as(shape: type[T], newest: int, path: Path) -> T:
    """One of the app's own small files, of a format up to `newest`. An error names the file."""
    refuse_newer(newest, path)  # first, since a newer file may have any shape
    try:
        return msgspec.convert(read_json(path), shape)
    except (FileError, msgspec.ValidationError, UnicodeError) as error:
        raise FileError(damaged(path)) from error


def damaged(path: Path) -> Message:
    return Message("{file} is damaged or cannot be read.", file=plain(path.name))


def refuse_newer(newest: int, path: Path) -> None:
    """Raise NewerFormatError if a later Couchtop wrote the file."""
    try:
        content = read_json(path)
    except FileError:
        return
    version = content.get("format") if isinstance(content, dict) else None
    if type(version) is int and version > newest:
        raise NewerFormatError(
            Message("{file} has format {n}, which needs a newer Couchtop.", file=plain(path.name), n=version)
        )


def _number(text: str) -> int | float:
    """Some tools write every number with a point, and 7.0 is 7."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left alone, `json` would keep the last of two equal keys and lose the other in silence."""
    content: dict[str, Any] = {}
    for key, value in pairs:
        if key in content:
            raise FileError(Message("The file gives “{key}” twice.", key=excerpt(key)))
        content[key] = value
    return content


def write_json(path: Path, content: Any) -> None:
    """Write an object, a key to a line. The file is replaced whole or not at all."""
    fields = msgspec.to_builtins(content).items()
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields)
    # Half of a surrogate pair has no UTF-8 form; its backslash form is also its JSON escape.
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")
    scratch = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with scratch.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move_over(scratch, path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        cause = Message("{path} cannot be written: {cause}.", path=str(path), cause=error.strerror)
        raise FileError(cause) from error


def move_over(scratch: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for pause in _REPLACE_PAUSES:
        with suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(pause)
    scratch.replace(path)


def sweep() -> None:
    """Remove the half-written files of a copy that was killed. A recent one may be a running copy's."""
    for folder in ("", "results", "notes", "tables", "art"):
        for path in (home() / folder).glob(f".{'[0-9a-f]' * 12}.tmp"):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                    path.unlink()
