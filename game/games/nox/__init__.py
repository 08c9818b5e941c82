"""NOX: play bones onto anybody's piles, and hold all three colours when the round ends."""

from game.games.nox.rules import Nox
from game.rules.registry import Game
from game.text import Message

GAME = Game(
    Nox,
    title=Message("NOX"),
    blurb=Message("Collect bones, and spoil your rivals’ piles"),
    order=1,
    bot_ratings={"easy": 1270, "normal": 1500, "hard": 1570},
)
