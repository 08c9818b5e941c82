"""Opening a user's art, with the choices that the app keeps for it."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from game.rules.catalogue import find_game
from scenes.studio.reading import choices_folder
from sprites.art.components import Component
from sprites.art.live import ArtSet


def open_art(path: Path, components: Sequence[Component] = ()) -> ArtSet:
    """Starts loading, and returns at once. Without components, every picture is a card."""
    return ArtSet(path, components, choices_folder())


def components_of(game: str) -> Sequence[Component]:
    """With the default options, and for a full table."""
    from scenes.games import PRESENTATIONS  # late, because the tables open art

    pygame.font.init()  # some faces measure their text
    rules = find_game(game).rules
    return PRESENTATIONS[game].components(rules(rules.player_counts[-1]))
