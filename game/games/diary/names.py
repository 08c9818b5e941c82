"""What cards and seasons are called, and how a gain is written."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.text import Message

Season = Literal["autumn", "winter", "spring", "summer"]
SEASONS: tuple[Season, ...] = ("autumn", "winter", "spring", "summer")


class CardTitle(Struct, frozen=True):
    """A card's id with its names, so that an event can speak of it without the sheets."""

    id: str
    en: str
    vi: str

    @property
    def name(self) -> Message:
        return _SheetName(self)


class _SheetName(Message):
    """A name that is translated in its sheet, and not in the catalogue."""

    def __init__(self, label: CardTitle) -> None:
        super().__init__(label.en)
        self.label = label

    def _render(self, names: Sequence[str], language: str) -> str:
        return self.label.vi if language == "vi" else self.label.en


def season_name(season: Season) -> Message:
    return {
        "autumn": Message("Autumn"),
        "winter": Message("Winter"),
        "spring": Message("Spring"),
        "summer": Message("Summer"),
    }[season]
