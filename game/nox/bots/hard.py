"""The hard bot: plays the normal bot's best ideas some turns ahead, over many deals of the unseen cards."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random

from game.bots.search import best_by_playouts
from game.nox.bots import normal
from game.nox.bots.judge import TEMPO, Judge
from game.nox.bots.shapes import Layout, Shape, layout_of, played
from game.nox.rules import Nox
from game.nox.state import NoxView, Play
from game.rules.common import replaced, without

CANDIDATES = 6
WORTH_A_LOOK = 7.0
"""How many points worse than the best a play may seem to the normal bot, and still be tried."""
TURNS_AHEAD = 4
WORK = 2400
"""For one decision: the turns played in thought, times the areas that each must look at."""
TRUST_IN_NORMAL = 0.0025
"""What a point of the normal bot's value adds to a play's chance of winning. It steadies close calls."""
SECOND_LOOKS = 4
"""How many plays a turn in thought weighs in full, after sorting them by their plain gain."""

# The chance of winning is a logistic curve of the lead, flatter with more rounds to come.
ROUND_LUCK = 10.0
POINTS_A_ROUND = 27.0
LAST_ROUND_SHARE = 0.6


def choose(rules: Nox, view: NoxView, rng: Random) -> Play:
    judge = Judge(rules, view)
    values = normal.values(judge, view)
    plays = sorted(values, key=values.__getitem__, reverse=True)[:CANDIDATES]
    head_starts = {
        play: TRUST_IN_NORMAL * values[play]
        for play in plays
        if values[play] >= values[plays[0]] - WORTH_A_LOOK
    }
    future = _Future(judge, view)
    playouts = WORK * len(head_starts) // (CANDIDATES * future.turns * rules.players)
    return best_by_playouts(head_starts, lambda: future.guess(rng), future.play_out, playouts)


class _Future:
    def __init__(self, judge: Judge, view: NoxView) -> None:
        assert view.seat is not None
        self.judge, self.view, self.seat = judge, view, view.seat
        self.players = judge.rules.players
        self.layout = layout_of(judge.rules, view.table.areas)
        self.unseen = judge.rules.unseen(view)
        # Whole circuits of the table, so that a playout stops just after a turn of ours.
        self.turns = self.players * max(1, round(TURNS_AHEAD / self.players))

    def guess(self, rng: Random) -> list[int]:
        """The rivals' hands, and as much of the deck as a playout can draw."""
        beyond_reach = max(0, self.view.deck_size - self.turns - 1)
        return rng.sample(self.unseen, len(self.unseen) - beyond_reach)

    def play_out(self, hidden: list[int], play: Play) -> float:
        """Our chance of winning the game after this play, if everybody goes on much like the normal bot."""
        deck = hidden.copy()
        hands = [
            self.view.hand if seat == self.seat else tuple([deck.pop() for _ in range(size)])
            for seat, size in enumerate(self.view.hand_sizes)
        ]
        value, card, layout = 0.0, play.card, played(self.layout, play)
        for turn in range(self.turns + 1):
            seat = (self.seat + turn) % self.players
            if turn:
                value, card, layout = _quick_play(self.judge, layout, seat, hands[seat])
            hands[seat] = without(hands[seat], card) + ((deck.pop(),) if deck else ())
            if any(shape.full for shape in layout) or not any(hands):
                return self._chance(self.judge.points(layout), round_over=True)
        gains = [shape.worth for shape in layout]
        gains[self.seat] += value - self.judge.unfinished(layout, self.seat)
        return self._chance(gains, round_over=False)

    def _chance(self, gains: Sequence[float], round_over: bool) -> float:
        totals = [total + gain for total, gain in zip(self.judge.totals, gains, strict=True)]
        highest = max(totals)
        to_go = self.judge.rules.target - (highest if round_over else max(self.judge.totals))
        if to_go <= 0:
            return 1 / totals.count(highest) if totals[self.seat] == highest else 0.0
        luck = ROUND_LUCK * sqrt(LAST_ROUND_SHARE + to_go / POINTS_A_ROUND)
        odds = [exp((total - highest) / luck) for total in totals]
        return odds[self.seat] / sum(odds)


def _quick_play(judge: Judge, layout: Layout, seat: int, hand: tuple[int, ...]) -> tuple[float, int, Layout]:
    """The value, the card and the result of the play that the normal bot would most likely make."""
    best = float("-inf"), hand[0], layout
    options: list[tuple[float, int, int, int, Shape]] = []
    for owner, shape in enumerate(layout):
        stake = 1.0 if owner == seat else -judge.rival_share
        for card in hand:
            for after in shape.results(card):
                if not after.full:
                    options.append((stake * (after.worth - shape.worth), len(options), card, owner, after))
                elif (value := judge.finished(ended := replaced(layout, owner, after), seat)) > best[0]:
                    best = value, card, ended
    options.sort(reverse=True)
    now = judge.unfinished(layout, seat) - TEMPO
    for look, (gain, _, card, owner, after) in enumerate(options):
        # A play seldom turns out much better than its plain gain, but may turn out far worse.
        if now + gain + (TEMPO if look < SECOND_LOOKS else 0) <= best[0]:
            break
        result = replaced(layout, owner, after)
        if (value := judge.after_play(result, seat, without(hand, card))) > best[0]:
            best = value, card, result
    return best
