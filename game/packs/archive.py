"""The zips that go to a tester and back. One that is read comes from another person, so nothing in it is
trusted. It may also be a folder, since some browsers unpack what they download."""

import json
import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

import msgspec

from game.storage.files import MAX_BYTES, writing
from game.storage.inputs import lies_in
from game.storage.reading import format_of
from game.text import Message, UserError, excerpt, plain

T = TypeVar("T")
_MB = 1024**2
_ZIP = b"PK\x03\x04"
_COMPRESSED = ".png", ".jpg", ".jpeg", ".webp", ".xlsx", ".ods"


class PackError(UserError):
    """A pack or a file of notes that cannot be made or used."""


@dataclass(frozen=True)
class Limits:
    files: int
    file_bytes: int
    total_bytes: int


def as_json(content: object) -> bytes:
    """In ASCII, which can spell even a file's name that is no valid text."""
    return json.dumps(msgspec.to_builtins(content)).encode()


def holds(path: Path, manifest: str) -> bool:
    """Whether it is a zip or a folder with this manifest. A zip that is cut short is known by its start."""
    try:
        if path.is_dir():
            return (path / manifest).is_file()
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(100)
        if not start.startswith(_ZIP) or manifest.encode() in start:
            return start.startswith(_ZIP)
        with zipfile.ZipFile(path) as archive:
            return _folder_with(manifest, archive) is not None
    except (OSError, ValueError, zipfile.BadZipFile, NotImplementedError):
        return False


def _folder_with(manifest: str, archive: zipfile.ZipFile) -> str | None:
    """Somebody may have unpacked the zip, and zipped its folder."""
    found = [name for name in archive.namelist() if name.rpartition("/")[2] == manifest]
    return min(found, key=len).removesuffix(manifest) if found else None


class Archive:
    def __init__(self, path: Path, manifest: str, limits: Limits, zipped: zipfile.ZipFile | None) -> None:
        self._path, self._manifest, self._limits, self._zip = path, manifest, limits, zipped
        self._prefix = (zipped and _folder_with(manifest, zipped)) or ""
        self._bytes_read = 0
        if zipped:
            sizes = [member.file_size for member in zipped.infolist()]
            self.check_limits(len(sizes), sum(sizes))

    def error(self, cause: Message) -> PackError:
        return _unusable(self._path, cause)

    def manifest(self, shape: type[T], newest: int) -> T:
        try:
            content = json.loads(self.read(self._manifest, MAX_BYTES))
            if (version := format_of(content)) > newest:
                raise self.error(Message("it has format {n}, which needs a newer Couchtop", n=version))
            return msgspec.convert(content, shape)
        except (ValueError, RecursionError) as error:
            cause = Message("its list of contents is damaged ({cause})", cause=excerpt(error, 120))
            raise self.error(cause) from error

    def read(self, name: str, most: int | None = None) -> bytes:
        most = most or self._limits.file_bytes
        opener: Callable[[], IO[bytes]]
        try:
            if self._zip:
                member = self._zip.getinfo(self._prefix + name)
                size, opener = member.file_size, partial(self._zip.open, member)
            elif lies_in(path := self._path / name, self._path) and path.is_file():
                size, opener = path.stat().st_size, lambda: path.open("rb")
            else:
                raise KeyError(name)
            if size > most:
                raise self.error(
                    Message("{file} is past the limit of {n} MB", file=excerpt(name), n=most // _MB)
                )
            self._bytes_read += size
            self.check_limits(0, self._bytes_read)
            with opener() as stream:
                return stream.read(size)
        except PackError:
            raise
        except KeyError as error:
            raise self.error(Message("{file} is missing from it", file=excerpt(name, 80))) from error
        except Exception as error:  # each kind of compression has errors of its own
            raise self.error(Message("{file} in it is damaged or locked", file=excerpt(name, 80))) from error

    def check_limits(self, files: int, size: int) -> None:
        if cause := _past_limits(self._limits, files, size):
            raise self.error(cause)


def _past_limits(limits: Limits, files: int, size: int) -> Message | None:
    if files > limits.files:
        return Message("it has more files than the limit of {n}", n=f"{limits.files:,}")
    if size > limits.total_bytes:
        return Message("it unpacks to more than the limit of {n} MB", n=f"{limits.total_bytes // _MB:,}")
    return None


def _unusable(path: Path, cause: Message) -> PackError:
    return PackError(Message("{file} cannot be used: {cause}.", file=plain(path.name), cause=cause))


@contextmanager
def reading(path: Path, manifest: str, limits: Limits) -> Iterator[Archive]:
    """Raises PackError, as do the archive's methods."""
    if os.path.isdir(path):  # noqa: PTH112 (pathlib may raise)
        yield Archive(path, manifest, limits, None)
        return
    try:
        zipped = zipfile.ZipFile(path)
    except (OSError, ValueError, zipfile.BadZipFile, NotImplementedError) as error:
        raise _unusable(path, Message("it is damaged or cut short. Ask for it again")) from error
    with zipped:
        yield Archive(path, manifest, limits, zipped)


class ArchiveWriter:
    def __init__(self, path: Path, zipped: zipfile.ZipFile, limits: Limits) -> None:
        self._path, self._zip, self._limits, self._size = path, zipped, limits, 0

    def add(self, name: str, data: bytes) -> None:
        """A member has no date, owner or permissions of this computer. What could not be read is refused."""
        self._size += len(data)
        cause = _past_limits(self._limits, len(self._zip.filelist) + 1, self._size)
        if len(data) > self._limits.file_bytes:
            most = self._limits.file_bytes // _MB
            cause = Message("{file} is past the limit of {n} MB", file=excerpt(name), n=most)
        if cause:
            raise PackError(Message("{path} cannot be written: {cause}.", path=str(self._path), cause=cause))
        member = zipfile.ZipInfo(name)
        member.external_attr = 0o644 << 16
        is_compressed = name.lower().endswith(_COMPRESSED)
        self._zip.writestr(member, data, zipfile.ZIP_STORED if is_compressed else zipfile.ZIP_DEFLATED)


@contextmanager
def writing_archive(path: Path, limits: Limits) -> Iterator[ArchiveWriter]:
    """The manifest must be added first."""
    with writing(path) as file, zipfile.ZipFile(file, "w") as zipped:
        yield ArchiveWriter(path, zipped, limits)
