"""School Year Diary: a puzzle in which every arrow that a teacher gives moves all the students."""

from game.games.diary.rules import Diary
from game.rules.registry import Game
from game.text import Message

GAME = Game(
    Diary,
    title=Message("School Year Diary"),
    blurb=Message("A puzzle of arrows, medals and students"),
    order=3,
    is_cooperative=lambda rules: not rules.variant.competitive,
    bot_ratings={"easy": 1160, "normal": 1500, "hard": 2090},
)
