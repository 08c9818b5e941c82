"""The normal bot: weighs each play, and counts cards for the odds that a rival then ends the round."""

from collections import Counter
from math import comb
from random import Random

from game.nox.bots.judge import Judge
from game.nox.bots.shapes import Shape, played, shapes_of
from game.nox.rules import Nox
from game.nox.state import NoxView, Play
from game.rules.common import clockwise, without

TEMPO = 3.0
"""What being the one to move is worth, in points."""
THREAT_WORTH = 0.3
"""The share of a winning finish, ready for the next turn, that outlasts the rivals' answers."""
SPARE_COLOUR_WORTH = 2.0
"""For keeping a card of a colour that one's own area lacks."""


def choose(rules: Nox, view: NoxView, rng: Random) -> Play:
    return ranked(rules, view)[0][1]


def ranked(rules: Nox, view: NoxView) -> list[tuple[float, Play]]:
    """Each play that has an effect of its own, with its value; the best first."""
    outlook = _Outlook(rules, view)
    plays = [play for play in rules.moves(view) if play.onto != play.card]
    return sorted(((outlook.value(play), play) for play in plays), key=lambda pair: -pair[0])


class _Outlook:
    def __init__(self, rules: Nox, view: NoxView) -> None:
        assert view.seat is not None
        self.rules, self.view, self.seat = rules, view, view.seat
        self.judge = Judge(rules, view)
        self.shapes = shapes_of(rules, view.table.areas)
        self.unseen = Counter(rules.unseen(view))

    def value(self, play: Play) -> float:
        shapes = played(self.shapes, play)
        if shapes[play.seat].full or (not self.unseen and len(self.view.hand) == 1):
            return self.judge.finished(shapes, self.seat)
        kept = without(self.view.hand, play.card)
        value = self.judge.unfinished(shapes, self.seat) - TEMPO
        missing = self.rules.missing_colours(shapes[self.seat].tops)
        value += SPARE_COLOUR_WORTH * len({self.rules.colour[card] for card in kept}.intersection(missing))
        if not any(shape.nearly_full for shape in shapes):
            return value
        finishes = [self.judge.best_finish(shapes, self.seat, card) for card in kept]
        value += THREAT_WORTH * max([0, *(finish[0] - value for finish in finishes if finish)])
        # Backwards, since each rival gets a turn only if those before let the round go on.
        for rival in reversed(clockwise(self.seat, self.rules.players)[1:]):
            value = self._after_turn_of(rival, shapes, value)
        return value

    def _after_turn_of(self, rival: int, shapes: list[Shape], otherwise: float) -> float:
        """Our expected value, if the rival ends the round whenever its hand makes that pay."""
        playing_on = self.judge.unfinished(shapes, rival) + TEMPO
        finishes = [
            (*finish, copies)
            for card, copies in self.unseen.items()
            if (finish := self.judge.best_finish(shapes, rival, card)) and finish[0] > playing_on
        ]
        held, others = self.view.hand_sizes[rival], self.unseen.total()
        hands = comb(others, held)
        value, none_so_far = 0.0, 1.0
        for _, ended, copies in sorted(finishes, key=lambda finish: -finish[0]):
            others -= copies
            none_of_these = comb(others, held) / hands
            value += (none_so_far - none_of_these) * self.judge.finished(ended, self.seat)
            none_so_far = none_of_these
        return value + none_so_far * otherwise
