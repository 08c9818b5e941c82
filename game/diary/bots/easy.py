"""The easy bot gives whatever gains most at once, and otherwise draws."""

from random import Random

from game.diary.moves import Draw, EndTurn, Give, Move, Nudge, Use
from game.diary.rules import Diary
from game.diary.state import DiaryView


def choose(rules: Diary, view: DiaryView, rng: Random) -> Move:
    moves = rules.moves(view)
    rng.shuffle(moves)
    return max(moves, key=lambda move: _gain(rules, view, move))


def _gain(rules: Diary, view: DiaryView, move: Move) -> float:
    assert view.seat is not None
    signs = [1 if rules.variant.wants_up(view.seat, row.owner) else -1 for row in view.table.rows]
    if isinstance(move, Give):
        rows = zip(signs, rules.row_previews(view, move.chain), strict=True)
        return sum(sign * (row.best.result - row.best.path[0]) for sign, row in rows if row.best)
    if isinstance(move, Nudge):
        return signs[move.row] * move.by
    return {Use: 9, Draw: 0.5, EndTurn: 0.1}.get(type(move), 0)
