"""What is being printed or shared."""

from dataclasses import dataclass
from pathlib import Path

from game.art.snapshot import Art
from game.free.state import FreeState
from game.storage.files import safe_name


@dataclass(frozen=True)
class Source:
    art: Art
    path: Path | None
    """None for a game's built-in art."""


@dataclass(frozen=True)
class Subject:
    title: str
    sources: tuple[Source, ...]
    game: str = ""
    """The id of a built-in game, or the empty text for a designer's own."""
    table: FreeState | None = None

    @property
    def paths(self) -> list[Path]:
        return [source.path for source in self.sources if source.path]

    @property
    def file_name(self) -> str:
        return self.game or safe_name(self.title) or "prototype"
