"""What is being printed or shared."""

from dataclasses import dataclass
from pathlib import Path

from game.art.components import Component
from game.art.live import ArtSet
from game.art.snapshot import Art
from game.free.state import FreeState
from game.storage.files import safe_name


@dataclass(frozen=True)
class Subject:
    title: str
    sets: tuple[ArtSet, ...]
    """The user's art, which goes on following its files."""
    game: str = ""
    """The id of a built-in game, or the empty text for a designer's own."""
    table: FreeState | None = None
    components: tuple[Component, ...] = ()
    """That game's faces."""

    @property
    def arts(self) -> list[Art]:
        return [each.now for each in self.sets] or [Art(self.components)]

    @property
    def is_loading(self) -> bool:
        return any(each.loading for each in self.sets)

    @property
    def paths(self) -> list[Path]:
        return [each.source for each in self.sets]

    @property
    def file_name(self) -> str:
        return self.game or safe_name(self.title) or "prototype"
