"""Bytes kept in memory up to a limit, and beyond it in a temporary file."""

import tempfile
import threading
import weakref
from typing import IO

from game.art.problem import ArtError, Cause

MEMORY_BYTES = 200 * 1024**2
FILE_MEMORY_BYTES = 32 * 1024**2
"""The most that one file's pictures keep in memory, so that a long PDF takes no more than a short one."""

_lock = threading.RLock()  # a Blob can be collected while its thread holds the lock


class _Disk:
    """A temporary file, which is deleted when nothing refers to it."""

    def __init__(self) -> None:
        self.file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)


class _Storage:
    def __init__(self) -> None:
        self.in_memory = 0
        self.disk: weakref.ref[_Disk] | None = None

    def shared_disk(self) -> _Disk:
        disk = (self.disk and self.disk()) or _Disk()
        self.disk = weakref.ref(disk)
        return disk


_storage = _Storage()


class Spool:
    """Counts the bytes of one file's pictures. Those past its allowance get a temporary file of their own."""

    def __init__(self) -> None:
        self._length = 0
        self._disk: _Disk | None = None

    def disk_for(self, length: int) -> _Disk | None:
        self._length += length
        if self._length > FILE_MEMORY_BYTES and self._disk is None:
            self._disk = _Disk()
        return self._disk


class Blob:
    def __init__(self, data: bytes, spool: Spool | None = None) -> None:
        self._length = len(data)
        self._data: bytes | None = None
        with _lock:
            try:
                self._disk = spool.disk_for(len(data)) if spool else None
                if self._disk is None and _storage.in_memory + len(data) <= MEMORY_BYTES:
                    _storage.in_memory += len(data)
                    self._data = data
                    return
                self._disk = self._disk or _storage.shared_disk()
                self._offset = self._disk.file.seek(0, 2)
                self._disk.file.write(data)
                self._disk.file.flush()
            except OSError as error:  # a full disk, which is no fault of the picture's
                raise ArtError(Cause.UNREADABLE, cause=error.strerror) from error

    def read(self) -> bytes:
        if self._data is not None:
            return self._data
        with _lock:
            assert self._disk
            self._disk.file.seek(self._offset)
            return self._disk.file.read(self._length)

    def __del__(self, storage: _Storage = _storage, lock: "threading.RLock" = _lock) -> None:
        if self._data is not None:
            with lock:
                storage.in_memory -= self._length
