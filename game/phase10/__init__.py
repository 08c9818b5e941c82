"""Phase 10: a rummy game in which each player must lay ten set combinations, in order."""

from game.phase10 import bots
from game.phase10.rules import Phase10
from game.rules.catalogue import Game

GAME = Game(Phase10, bots.LEVELS, bots.explain)
