"""The list of games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from game.rules.contract import AnyRules
from game.rules.setup import SetupError
from game.text import Message, excerpt

Bot = Callable[[Any, Any, Random], Any]
"""(rules, view, rng) -> move. A bot keeps no state and has no other source of chance."""


@dataclass(frozen=True)
class Game:
    """All that the app needs of a game without drawing it."""

    rules: type[AnyRules]
    bots: Mapping[str, Bot]
    """By level: easy, normal and hard."""
    explain: Callable[[Any, Any, Any], Message]
    """(rules, view, move) -> the move and a short reason for it, for the hint."""


@cache
def games() -> Mapping[str, Game]:
    # The games import this package, so they are imported late.
    from game import diary, manhattan, nox, phase10

    return {game.rules.id: game for game in (nox.GAME, phase10.GAME, diary.GAME, manhattan.GAME)}


def find_game(name: str) -> Game:
    if name not in games():
        unknown = Message(
            "There is no game “{name}”. The games are: {known}.", name=excerpt(name), known=", ".join(games())
        )
        raise SetupError(unknown)
    return games()[name]
