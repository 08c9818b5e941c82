"""Opens a pack by unpacking it into the app's own folder, where a saved table finds it again."""

import hashlib
import os
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from game.art import names, source
from game.art.choices import choices_file_for
from game.art.problem import ArtError
from game.art.reader import Progress, no_progress
from game.free import saves
from game.free.state import FreeState
from game.packs import archive
from game.packs.archive import Archive, PackError
from game.packs.format import FORMAT, LIMITS, MANIFEST, MAX_SOURCES, TABLE, Manifest, PackedSource
from game.storage.files import MAX_BYTES, home, naming_failures
from game.storage.reading import read_as
from game.text import Message, UserError, excerpt, plain

_KINDS = source.IMAGES | source.LISTS | source.SAVED_OBJECTS


@dataclass(frozen=True)
class OpenPack:
    game: str
    sources: tuple[Path, ...]
    table: FreeState | None
    cards: Path | None
    """The folder of the game's edited card sheets."""

    def cards_for(self, game: str | None) -> Path | None:
        return self.cards if game == self.game else None


def folder() -> Path:
    return home().absolute() / "packs"


def is_pack(path: Path) -> bool:
    """The copy that we have unpacked is plain art."""
    return archive.holds(path, MANIFEST) and path.absolute().parent != folder()


def unpack(path: Path, progress: Progress = no_progress) -> OpenPack:
    """The same pack always gives the same folder, and another version another. Raises UserError."""
    staging = folder() / f".{secrets.token_hex(6)}"
    with archive.reading(path, MANIFEST, LIMITS) as pack, naming_failures(folder()):
        manifest = pack.manifest(Manifest, FORMAT)
        _check(manifest, pack)
        try:
            place = folder() / _copy(pack, manifest, staging, progress)
            table = _table(pack, manifest, staging, place) if manifest.has_table else None
            _settle(staging, place)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    for packed in manifest.sources:
        _keep_choices(place / packed.path, packed)
    sources = tuple(place / packed.path for packed in manifest.sources)
    return OpenPack(manifest.game, sources, table, place / manifest.cards if manifest.cards else None)


def art_at(path: Path, progress: Progress = no_progress) -> OpenPack:
    """Open a pack that has art. Any other path stands for itself. Raises UserError."""
    pack = unpack(path, progress) if is_pack(path) else OpenPack("", (path,), None, None)
    if not pack.sources:
        raise PackError(Message("“{name}” has no cards.", name=plain(path.name)))
    return pack


def packed_origin(path: Path) -> str | None:
    """Return the origin of a source that came in a pack."""
    with suppress(ValueError, IndexError, UserError):
        name, *rest = path.absolute().relative_to(folder()).parts
        manifest = read_as(Manifest, FORMAT, folder() / name / MANIFEST)
        return next((each.origin for each in manifest.sources if each.path == "/".join(rest)), None)
    return None


def _check(manifest: Manifest, pack: Archive) -> None:
    """Nothing may be written, and no choice may let anything be read, outside the pack's own folder."""
    if len(manifest.sources) > MAX_SOURCES:
        raise pack.error(Message("it has more sources of art than the limit of {n}", n=MAX_SOURCES))
    pack.check_limits(len(manifest.files), 0)
    for name in manifest.files:
        if not is_safe_name(name) or names.suffix(name) not in _KINDS:
            raise pack.error(Message("“{name}” is no name for a file in a pack", name=excerpt(name, 80)))
    for packed in manifest.sources:
        inner = packed.path in manifest.files
        is_there = inner or any(name.startswith(f"{packed.path}/") for name in manifest.files)
        if not is_there or packed.choices.folders_up + inner > packed.path.count("/"):
            raise pack.error(Message("it names art that is not in it"))
    lacks_cards = manifest.cards and not any(name.startswith(f"{manifest.cards}/") for name in manifest.files)
    if lacks_cards or not (manifest.sources or manifest.has_table):
        raise pack.error(Message("it names art that is not in it"))


def is_safe_name(name: str) -> bool:
    parts = name.split("/")
    is_a_path = all(part.strip(". ") and "\\" not in part and "\0" not in part for part in parts)
    is_relative = len(parts) > 1 and not (os.name == "nt" and ":" in name)
    return is_a_path and is_relative and not any("\ud800" <= letter <= "\udfff" for letter in name)


def _copy(pack: Archive, manifest: Manifest, staging: Path, progress: Progress) -> str:
    """Return a name for the content."""
    digest = hashlib.sha256(listed := archive.as_json(manifest))
    staging.mkdir(parents=True)
    (staging / MANIFEST).write_bytes(listed)
    wanted = [*manifest.files, *([TABLE] if manifest.has_table else [])]
    for done, name in enumerate(wanted, 1):
        data = pack.read(name, MAX_BYTES if name == TABLE else None)
        digest.update(hashlib.sha256(data).digest())
        try:
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            with (staging / name).open("xb") as file:
                file.write(data)
        except OSError as error:
            cause = Message(
                "{file} cannot be unpacked ({cause})", file=excerpt(name, 80), cause=error.strerror
            )
            raise pack.error(cause) from error
        progress(done, len(wanted))
    return digest.hexdigest()[:12]


def _settle(staging: Path, place: Path) -> None:
    """If it was opened before, only the files that have gone since are put back."""
    if not place.exists():
        staging.rename(place)
        return
    for file in [file for file in staging.rglob("*") if file.is_file()]:
        if not (target := place / file.relative_to(staging)).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            file.rename(target)


def _table(pack: Archive, manifest: Manifest, staging: Path, place: Path) -> FreeState:
    try:
        table = saves.read_table(staging / TABLE)
    except UserError as error:
        raise PackError(error.message) from error
    if len(table.sources) != len(manifest.sources):
        raise pack.error(Message("it names art that is not in it"))
    paths = [str(place / packed.path) for packed in manifest.sources]
    return with_paths(table, paths)


def with_paths(table: FreeState, paths: list[str]) -> FreeState:
    """Give the table's sources these paths, in order. No table opens a port on another's computer."""
    sources = tuple(replace(each, path=path) for each, path in zip(table.sources, paths, strict=True))
    return replace(
        table, sources=sources, phones=False, set_up=table.set_up and with_paths(table.set_up, paths)
    )


def _keep_choices(path: Path, packed: PackedSource) -> None:
    """A tester's own later choices stay."""
    stored = choices_file_for(path)
    if not stored.path.exists():
        try:
            stored.save(packed.choices)
        except ArtError as error:
            words = Message("{path} cannot be written: {cause}.", path=str(stored.path), **error.details)
            raise PackError(words) from error
