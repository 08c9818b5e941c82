"""Finds the games. Every folder in game/games is one, and shared code reaches its modules only by name."""

import pkgutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from assets import asset
from game.rules.contract import AnyRules
from game.rules.setup import SetupError
from game.sheets.cards import SheetError, Sheets
from game.text import Message, excerpt

PACKAGE = "game.games"


class RegistryError(Exception):
    """A game's folder is laid out wrongly. The message is for the programmer who adds the game."""


@dataclass(frozen=True)
class Game:
    """A game's `GAME`, in game/games/NAME/__init__.py. Its other modules are imported when first needed."""

    rules: type[AnyRules]
    title: Message
    blurb: Message
    """One line that says what kind of game it is."""
    order: int = 100
    """Its place in lists of games. Games of equal order are listed by id."""
    is_cooperative: Callable[[Any], bool] = lambda rules: False
    """Whether the players win or lose together under these rules."""
    bot_ratings: Mapping[str, int] = field(
        default_factory=lambda: {"easy": 1300, "normal": 1500, "hard": 1600}
    )
    """Normal is 1500 in every game. The ladder's two-player games give the others."""

    @property
    def has_lesson(self) -> bool:
        return asset(self.rules.id, "tutorial", "lesson.toml").exists()


@cache
def games(package: str = PACKAGE) -> Mapping[str, Game]:
    """Every game by its id, in the order of the home screen."""
    found: dict[str, Game] = {}
    for folder in pkgutil.iter_modules(import_module(package).__path__):
        game = getattr(import_module(f"{package}.{folder.name}"), "GAME", None)
        if not isinstance(game, Game):
            raise RegistryError(f"{package}.{folder.name} must define GAME, which is a Game.")
        found[folder.name] = game
    for name, game in found.items():
        if (claimed := game.rules.id) != name:
            taken = f", which is already the id of {package}.{claimed}" if claimed in found else ""
            raise RegistryError(
                f"The rules in {package}.{name} have the id {claimed!r}{taken}. "
                f"A game's id must be the name of its folder, {name!r}."
            )
    return dict(sorted(found.items(), key=lambda item: (item[1].order, item[0])))


@cache
def game_module(game: str, module: str, package: str = PACKAGE) -> ModuleType | None:
    """One of the modules in a game's folder, or None if the game has no such module."""
    name = f"{package}.{game}.{module}"
    return import_module(name) if find_spec(name) else None


def find_game(name: str) -> Game:
    if name not in games():
        unknown = Message(
            "There is no game “{name}”. The games are: {known}.", name=excerpt(name), known=", ".join(games())
        )
        raise SetupError(unknown)
    return games()[name]


def fullest_table(game: str, sheets: Sheets | None) -> AnyRules:
    """The rules with the default options, for as many players as the cards allow."""
    rules = find_game(game).rules
    fewest, *more = rules.player_counts
    for players in reversed(more):
        with suppress(SheetError):
            return rules(players, None, sheets)
    return rules(fewest, None, sheets)
