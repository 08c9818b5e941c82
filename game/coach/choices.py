"""Cuts a seat's moves into the choices that are judged, and groups those into turns."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from game.coach.coaches import AnyCoach
from game.coach.playouts import Line, reveals
from game.rules import Match
from game.rules.contract import View


class Choice(NamedTuple):
    """One move or, where whole turns are judged, the moves up to the next sight of something hidden."""

    view: View
    moves_played: int
    played: Line
    turn: int
    """The choices of one turn share this number."""
    is_complete: bool
    """False if the game stops in the middle of it."""


def choices_of(coach: AnyCoach, match: Match, seat: int, first_step: int = 0) -> Iterator[Choice]:
    """The seat's choices from that step on. Forced moves are no choice."""
    steps, earlier = match.steps, len(match.earlier_moves)
    views = {n: match.view(seat, n) for n in range(first_step, len(steps) + 1)}

    def goes_on(step: int) -> bool:
        """Whether the next move belongs to the same plan."""
        after = views[step + 1]
        same_turn = after.to_move == seat and coach.turn(after) == coach.turn(views[step])
        return coach.whole_turns and same_turn and not reveals(steps[step].events)

    for _turn, in_turn in groupby(range(first_step, len(steps)), lambda n: coach.turn(views[n])):
        own = [step for step in in_turn if steps[step].seat == seat]
        plan: list[int] = []
        for step in own:
            if plan or len(match.rules.moves(views[step])) > 1:
                plan.append(step)
            if plan and (step == own[-1] or not goes_on(step)):
                played, turn = tuple(steps[n].move for n in plan), own[0] if coach.whole_turns else step
                yield Choice(views[plan[0]], earlier + plan[0], played, turn, not goes_on(step))
                plan = []
