"""What a pack holds. docs/formats.md describes it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.art.choices import Choices
from game.art.problem import MAX_FILE_BYTES, MAX_SOURCE_BYTES
from game.art.source import MAX_FILES
from game.packs.archive import Limits

FORMAT = 1
MANIFEST, TABLE = ".couchtop-pack.json", ".couchtop-table.json"
"""They are hidden, so that a pack is also a plain zip of art."""
MAX_SOURCES = 100
LIMITS = Limits(MAX_FILES, MAX_FILE_BYTES, MAX_SOURCE_BYTES)

Origin = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]
"""A random name for one of the designer's sources. Notes come back under it."""


class PackedSource(Struct, frozen=True):
    path: str
    """The folder or the file to open, inside the pack."""
    origin: Origin
    choices: Choices = Choices()


class Manifest(Struct, frozen=True):
    format: int
    title: str
    sources: tuple[PackedSource, ...]
    files: tuple[str, ...]
    game: str = ""
    """The built-in game that the art is for, if any."""
    has_table: bool = False
    """The table's sources are these, in order."""
    cards: str = ""
    """The folder of that game's edited card sheets, inside the pack, if there are any."""
