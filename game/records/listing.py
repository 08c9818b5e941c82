"""A folder's saved games or tables, for a list to show."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from game.text import Message, UserError

T = TypeVar("T")
_EARLIEST = 2 * 86_400
"""Windows has no local time for the first hours of 1970, which is the date of some copied files."""


@dataclass(frozen=True)
class Saved(Generic[T]):
    path: Path
    saved_at: datetime
    read: Callable[[Path], T]

    @cached_property
    def content(self) -> T | Message:
        """What it holds, or what is wrong with it. Read when first needed."""
        try:
            return self.read(self.path)
        except UserError as error:
            return error.message


def newest_first(paths: Iterable[Path], read: Callable[[Path], T]) -> list[Saved[T]]:
    dated = []
    for path in paths:
        with suppress(OSError):  # removed since it was listed
            dated.append((max(_EARLIEST, path.stat().st_mtime), path))
    # By timestamp, because local times repeat when the clocks go back.
    return [Saved(path, datetime.fromtimestamp(time), read) for time, path in sorted(dated, reverse=True)]
