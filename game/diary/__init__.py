"""School Year Diary: a puzzle in which every arrow that a teacher gives moves all the students."""

from game.diary import bots
from game.diary.rules import Diary
from game.rules.catalogue import Game

GAME = Game(Diary, bots.LEVELS, bots.explain)
