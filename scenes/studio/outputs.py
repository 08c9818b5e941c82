"""Files that the art commands write: whole or not at all, and with a clear error."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.records.files import FileError, move_over
from game.text import Message


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """Gives a hidden file to write, which then takes the path's place."""
    scratch = path.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            move_over(scratch, path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        cause = Message("{path} cannot be written: {cause}.", path=str(path), cause=error.strerror)
        raise FileError(cause) from error


def file_name(text: str) -> str:
    """Safe on every system."""
    return re.sub(r"[^\w-]+", "-", text)[:50].strip("-")
