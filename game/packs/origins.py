"""Random names for the designer's sources, so that notes find their way back though no path ever leaves."""

import os
import secrets
from pathlib import Path

from msgspec import Struct

from game.free.saves import path_of, stored_path
from game.packs import opening
from game.storage import shared

FORMAT = 1


class _Origins(Struct, frozen=True):
    paths: dict[str, str] = {}
    """The path of each source that has been packed, as a table stores it, by its origin."""
    format: int = FORMAT


def _file() -> Path:
    return opening.folder() / "origins.json"


def origin_of(path: Path) -> str | None:
    """Return the origin of a source that was packed here, or that came in a pack. Raises FileError."""
    real = os.path.realpath(path)
    known = shared.load(_Origins(), FORMAT, _file()).paths
    ours = (origin for origin, stored in known.items() if os.path.realpath(path_of(stored)) == real)
    return opening.packed_origin(path) or next(ours, None)


def new_origin(path: Path) -> str:
    origin = secrets.token_hex(8)
    shared.save_changes(
        _Origins(), _Origins({origin: stored_path(Path(os.path.normpath(path.absolute())))}), FORMAT, _file()
    )
    return origin


def stored_paths() -> dict[str, str]:
    return shared.load(_Origins(), FORMAT, _file()).paths
