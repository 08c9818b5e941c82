"""NOX's bots, as docs/bots.md describes them, and the words of its hint."""

import os
from random import Random

from game.nox.bots import easy, normal
from game.nox.bots.hints import explain
from game.nox.rules import Nox
from game.nox.state import NoxView, Play

__all__ = ["LEVELS", "explain"]


def _hard(rules: Nox, view: NoxView, rng: Random) -> Play:
    # numpy is slow to load, so only a process that needs this bot does it. The bot's matrices are too small
    # to share out, and idle threads would spin on the cores of the window or of other jobs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from game.nox.bots import hard

    return hard.choose(rules, view, rng)


LEVELS = {"easy": easy.choose, "normal": normal.choose, "hard": _hard}
