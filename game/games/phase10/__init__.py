"""Phase 10: a rummy game in which each player must lay ten set combinations, in order."""

from game.games.phase10.rules import Phase10
from game.rules.registry import Game
from game.text import Message

GAME = Game(
    Phase10,
    title=Message("Phase 10"),
    blurb=Message("Sets and runs, in a race through ten phases"),
    order=2,
    bot_ratings={"easy": 1130, "normal": 1500, "hard": 1620},
)
