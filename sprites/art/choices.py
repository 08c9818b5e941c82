"""What the user decided about a source. It is kept in the app's own folder, never in the user's."""

import hashlib
import os
import secrets
from pathlib import Path

import msgspec

from sprites.art.problem import ArtError, Cause


class Choices(msgspec.Struct, frozen=True):
    assigned: dict[str, str] = {}
    """The face or family that a picture is for, by the picture's key."""
    whole: dict[str, bool] = {}
    """Whether a picture is the whole face, and not an illustration."""
    bleed: dict[str, bool] = {}
    """Whether a picture has bleed. The empty key speaks for all."""
    grids: dict[str, tuple[int, int]] = {}
    """By file."""

    def has_bleed(self, key: str) -> bool | None:
        return self.bleed.get(key, self.bleed.get(""))


def place_for(source: Path, folder: Path) -> Path:
    return folder / f"{hashlib.sha256(os.fsencode(os.path.realpath(source))).hexdigest()[:20]}.json"


def load(path: Path) -> Choices:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Choices)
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
        except ArtError:
            path.replace(path.with_suffix(".damaged"))
        scratch.write_bytes(msgspec.json.format(msgspec.json.encode(choices)))
        scratch.replace(path)
    except OSError as error:
        raise ArtError(Cause.CHOICES_NOT_SAVED, cause=error.strerror) from error
