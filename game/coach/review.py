"""A whole game from one seat: its chances move by move, its decisions, its accuracy and its luck."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from math import sqrt
from statistics import fmean
from typing import Any

from game.coach.coaches import AnyCoach, coach_for
from game.coach.plans import Plan, plans_of
from game.coach.verdicts import Verdict, judge
from game.playtest.parallel import Stop, in_order, in_processes, never
from game.rules import Match, games
from game.rules.contract import View
from game.text import Message, UserError

RANDOM_SCORE = 15.0
"""The score, out of 100, for the slip of an average random move."""
LEAST_STAKE = 0.2
"""A decision's weight in accuracy when the game is as good as over. In an even game it is 1."""
MOST_SLIP, MOST_RANDOM_SLIPS = 3.0, 8
"""A decision counts for at most these log odds and this many random moves, so no blunder wipes out a game."""
VIEWS_A_TASK = 25
USUAL_JOBS = min(6, os.cpu_count() or 1)


@dataclass(frozen=True)
class Review:
    seat: int
    chances: tuple[float, ...]
    """The seat's chance at the start, and after each of the match's steps."""
    decisions: tuple[Verdict, ...]
    """One for each of the seat's moves that had a choice."""
    accuracy: float | None
    """From 0 to 100. None if the seat never had a choice."""

    def costliest(self, count: int = 3) -> list[Verdict]:
        """The decisions that cost most. A win that was passed up comes before all else."""
        mistakes = [each for each in self.decisions if each.is_mistake]
        return sorted(mistakes, key=lambda each: (not each.missed_win, -each.cost))[:count]

    @property
    def by_play(self) -> float:
        """The part of the change in chance that came from the seat's own decisions. It is never above 0."""
        return -sum(each.cost for each in self.decisions)

    @property
    def by_luck(self) -> float:
        """The rest of the change: what the cards and the other players did."""
        return self.chances[-1] - self.chances[0] - self.by_play


def review(
    match: Match,
    seat: int,
    jobs: int = 1,
    progress: Callable[[int, int], object] = lambda done, total: None,
    *,
    apart: bool = False,
    stop: Stop = never,
) -> Review | None:
    """Review a seat, counted from 0. With `apart`, even one job runs in another process. None if stopped."""
    if match.earlier_moves and not match.steps:
        raise UserError(Message("This game’s moves cannot be replayed, so it cannot be reviewed."))
    coach = coach_for(match.rules)
    # The verdict on a turn that is still being played would be a hint.
    plans = [each for each in plans_of(coach, match, seat) if each.is_complete or match.over]
    views = [match.view(seat, steps) for steps in range(len(match.steps) + 1)]
    batches = [views[first : first + VIEWS_A_TASK] for first in range(0, len(views), VIEWS_A_TASK)]
    results = _run(match, [*plans, *batches], jobs, progress, apart=apart, stop=stop)
    if results is None:
        return None
    decisions = tuple(verdict for verdicts in results[: len(plans)] for verdict in verdicts)
    chances = [chance for batch in results[len(plans) :] for chance in batch]
    for step in _steps_with_a_sure_win(match, seat, decisions):
        chances[step] = 1.0
    return Review(seat, tuple(chances), decisions, accuracy(decisions, coach.random_slip))


def _steps_with_a_sure_win(match: Match, seat: int, verdicts: Sequence[Verdict]) -> Iterator[int]:
    """A sure win lasts until it is thrown away or judged afresh, and so over any forced moves."""
    firsts = [verdict.moves_played - len(match.earlier_moves) for verdict in verdicts]
    for verdict, (first, following) in zip(verdicts, pairwise([*firsts, len(match.steps)]), strict=True):
        if verdict.missed_win:
            yield first
        elif verdict.chance == 1:
            yield from takewhile(lambda step: match.steps[step].seat == seat, range(first, following))


def judge_apart(match: Match, plan: Plan, stop: Stop = never) -> list[Verdict] | None:
    """The verdicts on one plan, from another process. None if it is stopped."""
    results = _run(match, [plan], 1, lambda done, total: None, apart=True, stop=stop)
    return results[0] if results else None


def _run(
    match: Match,
    work: Sequence[Plan | Sequence[View]],
    jobs: int,
    progress: Callable[[int, int], object],
    *,
    apart: bool,
    stop: Stop,
) -> list[Any] | None:
    """The verdicts for each plan, and the chances for each list of views. None if it is stopped."""
    rules = match.rules
    task, results = _Task((rules.id, rules.players, rules.options, rules.sheets), work), []
    for result in (in_processes if apart else in_order)(task, len(work), jobs, stop):
        results.append(result)
        progress(len(results), len(work))
    return results if len(results) == len(work) else None


@dataclass
class _Task:
    """All that a worker is told: the public set-up, and one seat's views and moves."""

    rules: tuple[str, int, Any, Any]
    work: Sequence[Plan | Sequence[View]]

    @cached_property
    def _coach(self) -> AnyCoach:
        game, players, options, sheets = self.rules
        return coach_for(games()[game].rules(players, options, sheets))

    def __call__(self, index: int, stop: Stop) -> list[Verdict] | list[float] | None:
        if stop():
            return None
        item = self.work[index]
        if isinstance(item, Plan):
            return judge(self._coach, item.view, item.moves_played, item.played)
        return [self._coach.chance(view) for view in item]


def _stakes(decisions: Sequence[Verdict]) -> list[float]:
    """How much each decision counts. Those of a game that is as good as over count less."""
    return [max(LEAST_STAKE, 2 * sqrt(each.chance * (1 - each.chance)), each.cost) for each in decisions]


def mean_slip(decisions: Sequence[Verdict], most: float = MOST_SLIP) -> float:
    """The log odds given up in an average decision."""
    return fmean([min(most, each.slip) for each in decisions], _stakes(decisions))


def accuracy(decisions: Sequence[Verdict], random_slip: float) -> float | None:
    """Halfway between the mean score, which hides a blunder, and the harsher score of the mean slip."""

    def score(slip: float) -> float:
        return float(100 * (RANDOM_SCORE / 100) ** (slip / random_slip))

    if not decisions:
        return None
    mean_score = fmean([score(each.slip) for each in decisions], _stakes(decisions))
    overall = score(mean_slip(decisions, min(MOST_SLIP, MOST_RANDOM_SLIPS * random_slip)))
    return round((mean_score + overall) / 2, 6)
