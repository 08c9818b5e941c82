"""Lists a folder's JSON files, and keeps an index on disk so that only changed files are read again."""

import os
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from game.storage.files import FileError, home, write_bytes
from game.storage.reading import read_as
from game.text import Message, UserError

T = TypeVar("T")
_QUICK_BYTES = 100_000
"""A longer file is cut short by a quick read, and so gets the careful one."""
_EARLIEST = 2 * 86_400
"""Windows has no local time for the first hours of 1970, which is the date of some copied files."""
_LATEST = 32_000_000_000
"""Nor has it any after the year 3000."""


@dataclass(frozen=True)
class Saved(Generic[T]):
    path: Path
    saved_at: datetime
    read: Callable[[Path], T]

    @cached_property
    def content(self) -> T | Message:
        """The file's content, or what is wrong with it. It is read on first use."""
        try:
            return self.read(self.path)
        except UserError as error:
            return error.message


def json_stats(folder: Path, prefix: str = "") -> Iterator[tuple[str, os.stat_result]]:
    """The name and status of each JSON file that is not hidden. A missing folder has none."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name
            if name.startswith(prefix) and name.endswith(".json") and not name.startswith("."):
                try:
                    yield name, entry.stat()
                except OSError:  # it was removed after it was listed
                    continue


def is_large(folder: Path) -> bool:
    """Whether the folder has so many files that looking at them all would be felt."""
    with suppress(OSError), os.scandir(folder) as entries:
        return any(islice(entries, 300, None))
    return False


def local_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(_EARLIEST, seconds), _LATEST))


def saved(path: Path, modified: float, read: Callable[[Path], T]) -> Saved[T]:
    return Saved(path, local_time(modified), read)


def newest_first(folder: Path, read: Callable[[Path], T], but: Container[str] = ()) -> list[Saved[T]]:
    # By timestamp, because local times repeat when the clocks go back.
    dated = sorted(((stat.st_mtime, name) for name, stat in json_stats(folder)), reverse=True)
    return [saved(folder / name, modified, read) for modified, name in dated if name not in but]


class Entry(Struct, Generic[T], array_like=True, frozen=True, gc=False):
    name: str
    modified_ns: int
    size: int
    summary: T


def summarise_folder(
    folder: Path, shape: type[T], summarise: Callable[[Path], T], prefix: str = ""
) -> tuple[list[Entry[T]], dict[Path, Message]]:
    """An entry for each file whose name starts with `prefix`, and the cause for each that cannot be read.

    The index is only a cache: the files decide, and an index that is missing or damaged is made again.
    """
    index_path = home() / "cache" / f"{shape.__name__.lower()}-index-2.msgpack"
    known: dict[str, Entry[T]] = {}
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        stored = msgspec.msgpack.decode(index_path.read_bytes(), type=list[Entry[shape]])  # type: ignore[valid-type]
        known = {entry.name: entry for entry in stored}
    entries, unreadable, changed = [], {}, False
    for name, stat in json_stats(folder, prefix):
        entry = known.get(name)
        if entry is None or (entry.modified_ns, entry.size) != (stat.st_mtime_ns, stat.st_size):
            try:
                entry = Entry(name, stat.st_mtime_ns, stat.st_size, summarise(folder / name))
            except UserError as error:
                unreadable[folder / name] = error.message
                continue
            changed = True
        entries.append(entry)
    if changed or len(entries) != len(known):
        with suppress(FileError, UnicodeError, OverflowError):
            write_bytes(index_path, msgspec.msgpack.encode(entries))
    return entries, unreadable


def read_quickly(shape: type[T], newest: int, path: Path) -> T:
    """`read_as` for thousands of files. Only a file that Couchtop did not write needs its slower checks."""
    with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError), path.open("rb", 0) as file:
        content = msgspec.json.decode(file.read(_QUICK_BYTES), type=shape)
        if getattr(content, "format", None) == newest:
            return content
    return read_as(shape, newest, path)
