"""What each move gave up, judged from the view in which it was made."""

from math import exp, log, sqrt
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct

from game import bots
from game.coach.coaches import AnyCoach
from game.coach.playouts import Line, Playouts
from game.rules.contract import View
from game.text import Message

LEAST_CHANCE = 0.001
"""Log odds are taken no further from even than this."""
NOTICEABLE_COST = 0.005
MOVES_EXPLAINED = 12


class Advice(Struct, frozen=True):
    view: View
    """What the seat would see before the move."""
    move: Any
    reason: Message


class Verdict(Struct, frozen=True):
    moves_played: int
    """How many moves the game had before this one."""
    played: Line
    """The move, and the rest of its plan."""
    best: Line
    """The same as `played` unless another move was surely better."""
    chance: float
    """The seat's chance of winning before the move."""
    loss: float = 0.0
    """How much of that chance the move gave up, and the best move would have kept."""
    missed_gain: float = 0.0
    """How much the best move would have added besides, by a find that the chance did not foresee."""
    slip: float = 0.0
    """The cost in log odds, which tells a bad move from a good one even in a game that is as good as over."""
    missed_win: bool = False
    advice: tuple[Advice, ...] = ()
    """The better moves."""

    @property
    def cost(self) -> float:
        """How far the move fell short of the best."""
        return self.loss + self.missed_gain

    @property
    def is_mistake(self) -> bool:
        return self.missed_win or self.cost >= NOTICEABLE_COST


def judge(coach: AnyCoach, view: View, moves_played: int, played: Line) -> list[Verdict]:
    """A verdict on each move of a plan that had a choice.

    The last move is judged first. Each earlier one is then credited with the best way on that is known, so
    a move that prepares a long chain is not blamed, and nor is one whose follow-up went wrong.
    """
    start = Playouts(coach, view, moves_played)
    verdicts: list[Verdict] = []
    way_on: Line = ()
    for done in reversed(range(len(played))):
        seen = start.view_after(played[:done]) if done else view
        way_on = (played[done], *way_on)
        if len(coach.rules.moves(seen)) > 1:
            verdict = _judge_move(Playouts(coach, seen, moves_played + done), played[done:], way_on)
            verdicts.append(verdict)
            way_on = verdict.best if verdict.advice else way_on
    return verdicts[::-1]


def _judge_move(playouts: Playouts, played: Line, way_on: Line) -> Verdict:
    """Compare the best line that starts with the played move with the best that starts with another."""
    coach, hinted = playouts.coach, playouts.bots_line(bots.ADVISER)
    if win := playouts.sure_win(hinted):
        return _against_a_win(playouts, played, way_on, win)
    chance = coach.chance(playouts.view)
    blameless = Verdict(playouts.moves_played, played, played, chance)
    if played[0] == hinted[0]:
        return blameless  # following a hint is never a mistake
    if not (others := _alternatives(playouts, way_on, hinted)):
        return blameless

    # The best line is chosen on some redeals and measured on others, or its luck would count as a loss.
    best = playouts.ranked(others, range(coach.deals // 2))[0]
    deals = range(coach.deals // 2, coach.deals // 2 + coach.deals)
    ours, better = ([each.chance for each in playouts.outcomes(line, deals)] for line in (way_on, best))
    noise = stdev([high - low for high, low in zip(better, ours, strict=True)]) / sqrt(len(deals))
    kept, reached = fmean(ours), from_log_odds(log_odds(fmean(better) - noise) - coach.doubt)
    if (slip := log_odds(reached) - log_odds(kept)) <= 0:
        return blameless
    cost = reached - kept
    at_stake = max(0.0, chance - kept) if coach.has_rare_finds else chance
    loss = min(cost, at_stake)
    advice = _advice(playouts, best)
    return Verdict(playouts.moves_played, played, best, chance, loss, cost - loss, slip, advice=advice)


def _alternatives(playouts: Playouts, way_on: Line, hinted: Line) -> list[Line]:
    """The bots' lines and likely moves, less those that begin as the played line or end on its table."""
    likely = [(move,) for move in playouts.likely_moves(playouts.coach.shortlist)]
    by_result = {playouts.after(way_on): way_on}
    for line in (hinted, playouts.bots_line(None), *likely):
        if line[0] != way_on[0]:
            by_result.setdefault(playouts.after(line), line)
    return list(by_result.values())[1:]


def _against_a_win(playouts: Playouts, played: Line, way_on: Line, win: Line) -> Verdict:
    outcomes = [] if played[0] == win[0] else list(playouts.outcomes(way_on, range(playouts.coach.deals)))
    if all(each.won for each in outcomes):
        return Verdict(playouts.moves_played, played, played, 1.0)
    # A few playouts that all win later do not make that later win sure.
    left = fmean(min(each.chance, each.first_chance) for each in outcomes)
    slip, advice = log_odds(1) - log_odds(min(left, 0.5)), _advice(playouts, win)
    return Verdict(playouts.moves_played, played, win, 1.0, 1 - left, 0.0, slip, True, advice)


def _advice(playouts: Playouts, best: Line) -> tuple[Advice, ...]:
    steps = ((playouts.view_after(best[:done]), move) for done, move in enumerate(best[:MOVES_EXPLAINED]))
    return tuple(Advice(view, move, bots.explain(playouts.rules, view, move)) for view, move in steps)


def log_odds(chance: float) -> float:
    chance = max(LEAST_CHANCE, min(1 - LEAST_CHANCE, chance))
    return log(chance / (1 - chance))


def from_log_odds(odds: float) -> float:
    return 1 / (1 + exp(-odds))
