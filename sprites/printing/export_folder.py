"""A folder that exports are written to, again and again. Only a file that still is as we wrote it is ever
replaced or deleted, and a run that fails or is cancelled leaves the earlier export whole."""

import hashlib
import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from game.art.source import EXPORT_MARK
from game.art.source_files import folder_of
from game.storage import shared
from game.storage.files import FileError, delete, naming_failures, write_bytes, write_json
from game.storage.inputs import lies_in, refuse_if_input
from game.text import Message, UserError, plain

FORMAT = 1
RECORD = ".couchtop-files.json"
_STAGING = ".couchtop-staging-"


class _Record(Struct, frozen=True):
    files: dict[str, tuple[str, ...]] = {}
    """The hashes of what we have written, by path in the folder."""
    owner: str = ""
    format: int = FORMAT


@dataclass
class Exported:
    staging: Path
    """Where the new files are to be written. They move into the folder together."""
    files: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    """Files of an earlier export that are not needed any more, but were kept for their changes."""


def free_folder(wanted: Path, sources: Sequence[Path]) -> Path:
    """Return this folder or, if it holds something other than these sources' export, a numbered one."""
    folder, number = wanted, 1
    while os.path.lexists(folder):
        with suppress(FileError, OSError):
            if not any(folder.iterdir()) or _load(folder).owner == _owner(sources):
                break
        number += 1
        folder = wanted.with_name(f"{wanted.name}-{number}")
    return folder


@contextmanager
def exporting(folder: Path, sources: Sequence[Path]) -> Iterator[Exported]:
    """Raises UserError."""
    with naming_failures(folder):
        is_new = not folder.exists() or not any(folder.iterdir())
        _refuse_to_mix(folder, sources, is_new=is_new)
        earlier = _load(folder)
        if is_new:
            write_bytes(folder / EXPORT_MARK, b"")
        for abandoned in folder.glob(f"{_STAGING}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        result = Exported(folder / f"{_STAGING}{secrets.token_hex(4)}")
        result.staging.mkdir()
        try:
            yield result
            _move_in(result, folder, earlier, _owner(sources))
        finally:
            shutil.rmtree(result.staging, ignore_errors=True)
            if is_new and not (folder / RECORD).exists():  # the mark would hide whatever is put there next
                (folder / EXPORT_MARK).unlink()


def _refuse_to_mix(folder: Path, sources: Sequence[Path], *, is_new: bool) -> None:
    """Within a source, only a folder with our mark is passed over when the cards are read."""
    for source in map(folder_of, sources):
        is_passed_over = (is_new or (folder / EXPORT_MARK).exists()) and not lies_in(source, folder)
        if lies_in(folder, source) and not is_passed_over:
            raise UserError(Message("{path} holds your art. Export to another folder.", path=str(folder)))


def _move_in(result: Exported, folder: Path, earlier: _Record, owner: str) -> None:
    staged = sorted(path for path in result.staging.rglob("*") if path.is_file())
    new = {path.relative_to(result.staging).as_posix(): _digest(path) for path in staged}
    ours = {digest for digests in earlier.files.values() for digest in digests}
    for name, digest in new.items():
        path = folder / name
        refuse_if_input(path)
        if os.path.lexists(path) and _digest(path) not in {digest, *ours}:
            words = Message(
                "{path} is not as Couchtop wrote it, so nothing was exported. "
                "Move it away, or choose another folder.",
                path=plain(str(path)),
            )
            raise UserError(words)
    old = [name for name in earlier.files if name not in new and lies_in(folder / name, folder)]
    stale = [name for name in old if _digest(folder / name) in earlier.files[name]]
    for name in stale:
        refuse_if_input(folder / name)
    # Until all have moved, either version of a file is ours.
    both = earlier.files | {name: (*earlier.files.get(name, ()), digest) for name, digest in new.items()}
    write_json(folder / RECORD, _Record(both, owner))
    for name in stale:
        delete(folder / name)
        with suppress(OSError):
            (folder / name).parent.rmdir()
    result.edited = [name for name in old if os.path.lexists(folder / name)]
    for name in new:
        (folder / name).parent.mkdir(exist_ok=True)
        (result.staging / name).replace(folder / name)
    kept = {name: earlier.files[name] for name in result.edited}
    write_json(folder / RECORD, _Record(kept | {name: (digest,) for name, digest in new.items()}, owner))
    result.files = list(new)


def _load(folder: Path) -> _Record:
    return shared.load(_Record(), FORMAT, folder / RECORD)


def _owner(sources: Sequence[Path]) -> str:
    """Too short to give a path away, and long enough to tell one user's prototypes apart."""
    return hashlib.sha256(b"\n".join(os.fsencode(os.path.realpath(path)) for path in sources)).hexdigest()[:4]


def _digest(path: Path) -> str:
    """It is empty for anything but a plain file."""
    with suppress(OSError, ValueError):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""
