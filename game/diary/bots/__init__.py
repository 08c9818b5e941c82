"""The Diary's bots, as docs/diary.md describes them, and the words of its hint."""

from functools import partial

from game.diary.bots.hints import explain
from game.diary.bots.search import Effort, choose

__all__ = ["LEVELS", "explain"]

EASY = Effort(plans=1, gives=1, chains=0, swaps=2, foresight=False)
NORMAL = Effort(plans=3, gives=2, chains=3, swaps=8)
HARD = Effort(plans=12, gives=4, chains=12, swaps=24, beyond=1)

LEVELS = {"easy": partial(choose, EASY), "normal": partial(choose, NORMAL), "hard": partial(choose, HARD)}
