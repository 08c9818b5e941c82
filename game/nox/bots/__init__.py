"""NOX's bots, as docs/bots.md describes them, and the words of its hint."""

from game.nox.bots import easy, hard, normal
from game.nox.bots.hints import explain

__all__ = ["LEVELS", "explain"]

LEVELS = {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}
