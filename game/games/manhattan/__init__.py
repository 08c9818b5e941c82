"""The Manhattan Project: a race to build atomic bombs, by placing workers."""

from game.games.manhattan.rules import Manhattan
from game.rules.registry import Game
from game.text import Message

GAME = Game(
    Manhattan,
    title=Message("The Manhattan Project"),
    blurb=Message("Workers, industry and an arms race"),
    order=4,
    bot_ratings={"easy": 1010, "normal": 1500, "hard": 1830},
)
