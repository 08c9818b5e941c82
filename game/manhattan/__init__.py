"""The Manhattan Project: a race to build atomic bombs, by placing workers."""

from game.manhattan import bots
from game.manhattan.rules import Manhattan
from game.rules.catalogue import Game

GAME = Game(Manhattan, bots.LEVELS, bots.explain)
