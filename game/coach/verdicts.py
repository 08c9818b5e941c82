"""What one choice gave up, judged from the view in which it was made."""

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
NOTICEABLE_LOSS = 0.005
MOVES_EXPLAINED = 12


class Advice(Struct, frozen=True):
    view: View
    """What the seat would see before the move."""
    move: Any
    reason: Message


class Verdict(Struct, frozen=True):
    moves_played: int
    """How many moves the game had before this choice."""
    played: Line
    best: Line
    """The same as `played` unless something was surely better."""
    chance: float
    """The seat's chance of winning before the choice."""
    loss: float = 0.0
    slip: float = 0.0
    """The loss in log odds, which tells a bad move from a good one even in a game that is as good as over."""
    missed_win: bool = False
    advice: tuple[Advice, ...] = ()
    """The better moves, from the first that differs from what was played."""

    @property
    def is_mistake(self) -> bool:
        return self.missed_win or self.loss >= NOTICEABLE_LOSS

    @property
    def parting(self) -> int:
        """Which of the played moves is the first that the better line does not share. 0 if there is none."""
        return 0 if self.best == self.played else _shared(self.played, self.best)


def judge(coach: AnyCoach, view: View, moves_played: int, played: Line) -> Verdict:
    """Compare the played line with the best one that can be found from the same view."""
    playouts = Playouts(coach, view, moves_played)
    hinted = playouts.bots_line(bots.ADVISER)
    if win := playouts.sure_win((), hinted):
        return _against_a_win(playouts, played, win)
    blameless = Verdict(moves_played, played, played, coach.chance(view))
    if _agree(played, hinted):
        return blameless  # following a hint is never a mistake

    # The best line is chosen on some redeals and measured on others, or its luck would count as a loss.
    best = playouts.ranked(_alternatives(playouts, played, hinted), range(coach.deals // 2))[0]
    deals = range(coach.deals // 2, coach.deals // 2 + coach.deals)
    ours, better = ([each.chance for each in playouts.outcomes(line, deals)] for line in (played, best))
    noise = stdev([high - low for high, low in zip(better, ours, strict=True)]) / sqrt(len(deals))
    before, kept = log_odds(blameless.chance), log_odds(fmean(ours))
    reached = log_odds(fmean(better) - noise) - coach.doubt
    if (slip := reached - kept) <= 0:
        return blameless
    # Playouts and the estimate can differ in level, so it is the slip that is taken off the chance.
    windfall = max(0.0, reached - max(kept, before))
    after = before - slip + (1 - coach.windfall) * windfall
    loss = min(blameless.chance, from_log_odds(before) - from_log_odds(after))
    advice = _advice(playouts, played, best)
    return Verdict(moves_played, played, best, blameless.chance, loss, slip, advice=advice)


def _alternatives(playouts: Playouts, played: Line, hinted: Line) -> list[Line]:
    """The bots' lines, from the start or from part of the way through the played one, and likely moves."""
    lines = [hinted, *(playouts.bots_line(None, played[:done]) for done in range(len(played)))]
    lines += [(move,) for move in playouts.likely_moves(playouts.coach.shortlist)]
    by_result: dict[object, Line] = {}
    for line in lines:
        if not _agree(played, line):
            by_result.setdefault(playouts.after(line), line)
    return list(by_result.values())


def _against_a_win(playouts: Playouts, played: Line, win: Line) -> Verdict:
    moves_played = playouts.moves_played
    # If there was a mistake, it is the move after which the win was gone.
    starts = (played[:done] for done in reversed(range(1, len(played))))
    win = next(
        filter(None, (playouts.sure_win(each, playouts.bots_line(None, each)) for each in starts)), win
    )
    outcomes = [] if _agree(played, win) else list(playouts.outcomes(played, range(playouts.coach.deals)))
    if all(each.won for each in outcomes):
        return Verdict(moves_played, played, played, 1.0)
    left = fmean(each.chance for each in outcomes)
    slip = log_odds(1) - log_odds(min(left, 0.5))
    return Verdict(moves_played, played, win, 1.0, 1 - left, slip, True, _advice(playouts, played, win))


def _advice(playouts: Playouts, played: Line, best: Line) -> tuple[Advice, ...]:
    differing = range(_shared(played, best), len(best))[:MOVES_EXPLAINED]
    steps = ((playouts.view_after(best[:n]), best[n]) for n in differing)
    return tuple(Advice(view, move, bots.explain(playouts.rules, view, move)) for view, move in steps)


def _agree(first: Line, second: Line) -> bool:
    """Whether one line is the start of the other."""
    return _shared(first, second) == min(len(first), len(second))


def _shared(first: Line, second: Line) -> int:
    """How many moves two lines have in common before they part."""
    pairs = list(zip(first, second, strict=False))
    return next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))


def log_odds(chance: float) -> float:
    chance = max(LEAST_CHANCE, min(1 - LEAST_CHANCE, chance))
    return log(chance / (1 - chance))


def from_log_odds(odds: float) -> float:
    return 1 / (1 + exp(-odds))
