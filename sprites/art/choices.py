"""What the user decided about a source. It is kept in the app's own folder, never in the user's."""

import hashlib
import os
import secrets
from pathlib import Path

import msgspec

from sprites.art.problem import ArtError, Cause

FORMAT = 1


class _Versioned(msgspec.Struct):
    format: int = FORMAT


class Choices(msgspec.Struct, frozen=True):
    assigned: dict[str, str] = {}
    """The face or family that a picture is for, by the picture's key."""
    whole: dict[str, bool] = {}
    """Whether a picture is the whole face, and not an illustration."""
    bleed: dict[str, bool] = {}
    """Whether a picture has bleed. The empty key speaks for all."""
    grids: dict[str, tuple[int, int]] = {}
    """By file."""
    format: int = FORMAT

    def has_bleed(self, key: str) -> bool | None:
        return self.bleed.get(key, self.bleed.get(""))


def place_for(source: Path, folder: Path) -> Path:
    return folder / f"{hashlib.sha256(os.fsencode(os.path.realpath(source))).hexdigest()[:20]}.json"


def load(path: Path) -> Choices:
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise ArtError(Cause.CHOICES_NEWER)
        return msgspec.json.decode(data, type=Choices)
    except (FileNotFoundError, NotADirectoryError):
        return Choices()
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        raise ArtError(Cause.CHOICES_UNREADABLE) from error


def save(path: Path, choices: Choices) -> None:
    scratch = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            load(path)
        except ArtError as error:
            if error.cause is Cause.CHOICES_NEWER:
                raise
            path.replace(path.with_suffix(".damaged"))
        try:
            with scratch.open("wb") as file:
                file.write(msgspec.json.format(msgspec.json.encode(choices)))
                file.flush()
                os.fsync(file.fileno())
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise ArtError(Cause.CHOICES_NOT_SAVED, cause=error.strerror) from error
