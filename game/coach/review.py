"""A whole game from one seat: its chances move by move, its decisions, its accuracy and its luck."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from math import sqrt
from statistics import fmean
from typing import Any

from game.coach.choices import Choice, choices_of
from game.coach.coaches import AnyCoach, coach_for
from game.coach.verdicts import NOTICEABLE_LOSS, Verdict, judge
from game.playtest.parallel import Stop, in_order, in_processes, never
from game.rules import Match, games
from game.rules.contract import View
from game.text import Message, UserError

LEAST_MISSED_WIN = 0.25
"""Passing up a sure win counts as at least this loss, and as more than any mistake before it."""
RANDOM_SCORE = 15.0
"""The score, out of 100, for the slip of an average random move."""
LEAST_STAKE = 0.2
"""A decision's weight in accuracy when the game is as good as over. In an even game it is 1."""
MOST_SLIP, MOST_RANDOM_SLIPS = 3.0, 8
"""A decision counts for at most these log odds and this many random moves, so no blunder wipes out a game."""
VIEWS_A_TASK = 25


@dataclass(frozen=True)
class Decision:
    """A move or a whole turn. A turn is judged in parts, with a new one whenever something hidden shows."""

    parts: tuple[Verdict, ...]
    loss: float

    @property
    def chance(self) -> float:
        return self.parts[0].chance

    @property
    def slip(self) -> float:
        return sum(part.slip for part in self.parts)

    @property
    def worst(self) -> Verdict:
        return max(self.parts, key=lambda part: (part.missed_win, part.loss, part.slip))


@dataclass(frozen=True)
class Review:
    seat: int
    chances: tuple[float, ...]
    """The seat's chance at the start, and after each of the match's steps."""
    decisions: tuple[Decision, ...]
    accuracy: float | None
    """From 0 to 100. None if the seat never had a choice."""

    def costliest(self, count: int = 3) -> list[Decision]:
        """The decisions whose worst parts cost most. A win that was passed up comes before all else."""
        mistakes = [each for each in self.decisions if each.worst.is_mistake]
        return sorted(mistakes, key=lambda each: (not each.worst.missed_win, -each.worst.loss))[:count]

    @property
    def by_play(self) -> float:
        """The part of the change in chance that came from the seat's own decisions. It is never above 0."""
        return -sum(part.loss for each in self.decisions for part in each.parts)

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
    choices = [each for each in choices_of(coach, match, seat) if each.is_complete or match.over]
    views = [match.view(seat, steps) for steps in range(len(match.steps) + 1)]
    batches = [views[first : first + VIEWS_A_TASK] for first in range(0, len(views), VIEWS_A_TASK)]
    results = _run(match, [*choices, *batches], jobs, progress, apart=apart, stop=stop)
    if results is None:
        return None
    verdicts: list[Verdict] = results[: len(choices)]
    chances = [chance for batch in results[len(choices) :] for chance in batch]
    for step in _steps_with_a_sure_win(match, seat, verdicts):
        chances[step] = 1.0
    decisions = _decisions(choices, verdicts)
    return Review(seat, tuple(chances), decisions, accuracy(decisions, coach.random_slip))


def _steps_with_a_sure_win(match: Match, seat: int, verdicts: Sequence[Verdict]) -> Iterator[int]:
    """A sure win lasts until it is thrown away or judged afresh, and so over any forced moves."""
    firsts = [verdict.moves_played - len(match.earlier_moves) for verdict in verdicts]
    for verdict, (first, following) in zip(verdicts, pairwise([*firsts, len(match.steps)]), strict=True):
        if verdict.missed_win:
            yield from range(first, first + verdict.parting + 1)
        elif verdict.chance == 1:
            yield from takewhile(lambda step: match.steps[step].seat == seat, range(first, following))


def judge_apart(match: Match, choice: Choice, stop: Stop = never) -> Verdict | None:
    """The verdict on one choice, from another process. None if it is stopped."""
    results = _run(match, [choice], 1, lambda done, total: None, apart=True, stop=stop)
    return results[0] if results else None


def _run(
    match: Match,
    work: Sequence[Choice | Sequence[View]],
    jobs: int,
    progress: Callable[[int, int], object],
    *,
    apart: bool,
    stop: Stop,
) -> list[Any] | None:
    """A verdict for each choice, and the chances for each list of views. None if it is stopped."""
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
    work: Sequence[Choice | Sequence[View]]

    @cached_property
    def _coach(self) -> AnyCoach:
        game, players, options, sheets = self.rules
        return coach_for(games()[game].rules(players, options, sheets))

    def __call__(self, index: int, stop: Stop) -> Verdict | list[float] | None:
        if stop():
            return None
        item = self.work[index]
        if isinstance(item, Choice):
            return judge(self._coach, item.view, item.moves_played, item.played)
        return [self._coach.chance(view) for view in item]


def _decisions(choices: Sequence[Choice], verdicts: Sequence[Verdict]) -> tuple[Decision, ...]:
    decisions: list[Decision] = []
    turn, worst_so_far = None, 0.0
    for choice, verdict in zip(choices, verdicts, strict=True):
        loss = verdict.loss
        if verdict.missed_win:
            loss = min(1.0, max(loss, LEAST_MISSED_WIN, worst_so_far + NOTICEABLE_LOSS))
        # After a lucky draw, a turn may throw away more than it began with. That part then stands alone.
        if choice.turn == turn and decisions[-1].loss + loss <= decisions[-1].chance:
            decisions[-1] = Decision((*decisions[-1].parts, verdict), decisions[-1].loss + loss)
        else:
            decisions.append(Decision((verdict,), loss))
        turn, worst_so_far = choice.turn, max(worst_so_far, decisions[-1].loss)
    return tuple(decisions)


def _stakes(decisions: Sequence[Decision]) -> list[float]:
    """How much each decision counts. Those of a game that is as good as over count less."""
    return [max(LEAST_STAKE, 2 * sqrt(each.chance * (1 - each.chance)), each.loss) for each in decisions]


def mean_slip(decisions: Sequence[Decision], most: float = MOST_SLIP) -> float:
    """The log odds given up in an average decision."""
    return fmean([min(most, each.slip) for each in decisions], _stakes(decisions))


def accuracy(decisions: Sequence[Decision], random_slip: float) -> float | None:
    """Halfway between the mean score, which hides a blunder, and the harsher score of the mean slip."""

    def score(slip: float) -> float:
        return float(100 * (RANDOM_SCORE / 100) ** (slip / random_slip))

    if not decisions:
        return None
    mean_score = fmean([score(each.slip) for each in decisions], _stakes(decisions))
    overall = score(mean_slip(decisions, min(MOST_SLIP, MOST_RANDOM_SLIPS * random_slip)))
    return round((mean_score + overall) / 2, 6)
