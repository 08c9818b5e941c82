"""Edited card sheets of a built-in game."""

from assets import asset
from tests.game.art.files import fill


def edited_nox(folder):
    """NOX with a 16."""
    return fill(folder, {"cards.csv": asset("nox", "sheets", "cards.csv").read_text() + "16,blue,6\n"})
