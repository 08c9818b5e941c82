"""Words that a data file gives in both languages, as lessons and challenges do."""

from msgspec import Struct

from game.text import language


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    vi: str

    def __str__(self) -> str:
        return str(getattr(self, language()))
