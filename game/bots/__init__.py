"""What all bots share. A bot is a pure function of its seat's view, its level and a seed for the move."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any

from game.bots import default
from game.rules.contract import AnyRules, View
from game.rules.registry import game_module
from game.text import Message

ADVISER = "hard"
"""The level whose moves hints and reviews give."""
_MASK = (1 << 64) - 1


def choose(rules: AnyRules, view: View, level: str, seed: int) -> Any:
    """The move that a bot of this level makes from this view."""
    if level == "random":
        moves = rules.moves(view)
        return moves[seed % len(moves)]
    return _levels(rules.id)[level](rules, view, Random(seed))


def explain(rules: AnyRules, view: View, move: Any) -> Message:
    """A legal move in words, with a short reason for it."""
    hints = game_module(rules.id, "bots") and game_module(rules.id, "bots.hints")
    words: Message = (hints or default).explain(rules, view, move)
    return words


@cache
def _levels(game: str) -> Mapping[str, default.Bot]:
    """The `LEVELS` in the game's `bots` module, with a default bot for each level that it lacks."""
    return default.LEVELS | getattr(game_module(game, "bots"), "LEVELS", {})


def move_seed(game_seed: int, move_number: int) -> int:
    """A well-mixed seed for one decision. It shares no generator with the game's shuffles."""
    # SplitMix64's mixing function: seeding a Random would cost as much as a whole random move.
    mixed = (game_seed + (move_number + 1) * 0x9E3779B97F4A7C15) & _MASK
    mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
    return (mixed ^ mixed >> 31) >> 32


def advice_seed(move_number: int) -> int:
    """The seed of a hint. It leaves out the game's seed, from which the hidden cards follow."""
    return move_seed(0, move_number)
