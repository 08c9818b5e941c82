"""The Diary's bots, as docs/diary.md describes them, and the words of its hint."""

from game.diary.bots import easy
from game.diary.bots.hints import explain

__all__ = ["LEVELS", "explain"]

LEVELS = {"easy": easy.choose, "normal": easy.choose, "hard": easy.choose}
