"""NOX: play bones onto anybody's piles, and hold all three colours when the round ends."""

from game.nox import bots
from game.nox.rules import Nox
from game.rules.catalogue import Game

GAME = Game(Nox, bots.LEVELS, bots.explain)
