"""Choosing among a few moves by playing each out in many guesses at the hidden cards."""

from collections.abc import Callable, Mapping
from typing import TypeVar

MoveT = TypeVar("MoveT")
GuessT = TypeVar("GuessT")


def best_by_playouts(
    head_starts: Mapping[MoveT, float],
    guess: Callable[[], GuessT],
    play_out: Callable[[GuessT, MoveT], float],
    playouts: int,
) -> MoveT:
    """The move whose head start and average playout add up to the most, after about that many playouts.

    The worse half of the moves drops out after each stage, so most of the work goes into the close calls.
    All moves meet the same guesses, so that luck cancels out. Ties go to the move listed first.
    """
    moves = list(head_starts)
    stages = (len(moves) - 1).bit_length()
    sums = dict.fromkeys(moves, 0.0)
    guesses = 0
    for _ in range(stages):
        for _ in range(max(1, playouts // (stages * len(moves)))):
            hidden = guess()
            guesses += 1
            for move in moves:
                sums[move] += play_out(hidden, move)
        values = {move: head_starts[move] + sums[move] / guesses for move in moves}
        moves = sorted(moves, key=values.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
    return moves[0]
