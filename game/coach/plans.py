"""Cuts a seat's moves into plans, whose moves are judged in the light of one another."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.coaches import AnyCoach
from game.coach.playouts import Line, reveals
from game.rules import Match
from game.rules.contract import View


class Plan(NamedTuple):
    """One move or, in a game of long turns, a turn's moves up to the next sight of something hidden."""

    view: View
    moves_played: int
    played: Line
    is_complete: bool
    """False if the game stops in the middle of it."""


def plans_of(coach: AnyCoach, match: Match, seat: int, first_step: int = 0) -> Iterator[Plan]:
    """The seat's plans from that step on. Each begins with a move that had a choice."""
    steps, earlier = match.steps, len(match.earlier_moves)
    views = {n: match.view(seat, n) for n in range(first_step, len(steps) + 1)}

    def goes_on(step: int) -> bool:
        """Whether the next move belongs to the same plan."""
        after = views[step + 1]
        same_turn = after.to_move == seat and coach.turn(after) == coach.turn(views[step])
        return coach.long_turns and same_turn and not reveals(steps[step].events)

    plan: list[int] = []
    for step in range(first_step, len(steps)):
        if plan or (steps[step].seat == seat and len(match.rules.moves(views[step])) > 1):
            plan.append(step)
        if plan and (step == len(steps) - 1 or not goes_on(step)):
            played = tuple(steps[n].move for n in plan)
            yield Plan(views[plan[0]], earlier + plan[0], played, not goes_on(step))
            plan = []
