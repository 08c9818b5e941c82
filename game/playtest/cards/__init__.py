"""A designer's card sheets: finding, reading, checking and exporting them. docs/cards.md is the manual."""

from game.playtest.cards.commands import check_command, export_command
from game.playtest.cards.exporting import Exported, export
from game.playtest.cards.files import games_in
from game.playtest.cards.reading import CardsError, Reading, load, read

__all__ = [
    "CardsError",
    "Exported",
    "Reading",
    "check_command",
    "export",
    "export_command",
    "games_in",
    "load",
    "read",
]
