"""A move in words, with a short reason for it."""

from game.diary.moves import Move
from game.diary.rules import Diary
from game.diary.state import DiaryView
from game.text import Message


def explain(rules: Diary, view: DiaryView, move: Move) -> Message:
    return Message("Play “{move}”.", move=rules.notation(move))
