"""The normal bot: weighs each play, and counts cards for the odds that a rival then ends the round."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.games.nox.bots.areas import Summaries, played, summarise
from game.games.nox.bots.sense import odds_of_none, sensible_plays
from game.games.nox.bots.weights import WEIGHTS
from game.games.nox.rules import Nox
from game.games.nox.state import NoxView, PlayCard
from game.rules.common import clockwise, replaced, without


class Evaluator:
    """Rates tables for one decision, in points of lead over the average rival."""

    def __init__(self, rules: Nox, view: NoxView) -> None:
        self.rules = rules
        self.totals = rules.standings(view).totals
        self.rival_share = 1 / (rules.players - 1)
        self._unseen = Counter(rules.unseen(view))
        # Several plays can lead to the same areas, so results are cached.
        self._known_finishes: dict[tuple[Summaries, int, int], tuple[float, Summaries] | None] = {}
        self._known_risks: dict[tuple[Summaries, int], tuple[float, float]] = {}

    def after_play(self, areas: Summaries, seat: int, kept: Sequence[int]) -> float:
        """The value for the seat that has just played and still holds `kept`, if the round goes on."""
        value = self.unfinished(areas, seat) - WEIGHTS.tempo
        if lacks := areas[seat].lacks:
            value += WEIGHTS.spare_colour * len(
                lacks.intersection([self.rules.colour[card] for card in kept])
            )
        if not any(area.nearly_full for area in areas):
            return value
        threats = [finish[0] for card in kept if (finish := self._best_finish(areas, seat, card))]
        value += WEIGHTS.threat * (max([value, *threats]) - value)
        ended, goes_on = self._risk(areas, seat)
        return ended + goes_on * value

    def unfinished(self, areas: Summaries, seat: int) -> float:
        """The seat's lead by the heuristic value of the areas, for a round that goes on."""
        own = areas[seat].value
        return own - (sum([area.value for area in areas]) - own) * self.rival_share

    def finished(self, areas: Summaries, seat: int) -> float:
        """The seat's lead in points if the round ends with these areas, or the value of the game's result."""
        points = self.rules.points_for([area.score for area in areas])
        totals = [total + score for total, score in zip(self.totals, points, strict=True)]
        highest = max(totals)
        if highest < self.rules.target:
            return points[seat] - (sum(points) - points[seat]) * self.rival_share
        if totals[seat] < highest:
            return -WEIGHTS.game
        return WEIGHTS.game * (2 / totals.count(highest) - 1)

    def _best_finish(self, areas: Summaries, seat: int, card: int) -> tuple[float, Summaries] | None:
        """The value and the result of the seat's best way to end the round with this card, if it has one."""
        key = areas, seat, card
        if key not in self._known_finishes:
            best = None
            for owner, area in enumerate(areas):
                if area.nearly_full and card not in area.tops:
                    ended = replaced(areas, owner, area.after(card))
                    value = self.finished(ended, seat)
                    if best is None or value > best[0]:
                        best = value, ended
            self._known_finishes[key] = best
        return self._known_finishes[key]

    def _risk(self, areas: Summaries, seat: int) -> tuple[float, float]:
        """What the seat can expect from rivals ending the round first, and the odds that none does.

        It assumes that a rival ends the round with its best card whenever that beats playing on.
        """
        if (areas, seat) not in self._known_risks:
            ended, goes_on = 0.0, 1.0
            for rival in clockwise(seat, len(areas))[1:]:
                playing_on = self.unfinished(areas, rival) + WEIGHTS.tempo
                finishes = [
                    (*finish, copies)
                    for card, copies in self._unseen.items()
                    if (finish := self._best_finish(areas, rival, card)) and finish[0] > playing_on
                ]
                unseen, wanted, holds_none = self._unseen.total(), 0, 1.0
                for _, result, copies in sorted(finishes, key=lambda finish: -finish[0]):
                    wanted += copies
                    holds_no_better, holds_none = holds_none, odds_of_none(wanted, unseen)
                    ended += goes_on * (holds_no_better - holds_none) * self.finished(result, seat)
                goes_on *= holds_none
            self._known_risks[areas, seat] = ended, goes_on
        return self._known_risks[areas, seat]


def choose(rules: Nox, view: NoxView, rng: Random) -> PlayCard:
    values = _values(Evaluator(rules, view), view)
    return max(values, key=values.__getitem__)


def _values(evaluator: Evaluator, view: NoxView) -> dict[PlayCard, float]:
    areas = summarise(evaluator.rules, view.table.areas)
    last_card = view.cards_left == 1
    values = {}
    for play in sensible_plays(evaluator.rules, view):
        after = played(areas, play)
        if after[play.seat].full or last_card:
            values[play] = evaluator.finished(after, view.own_seat)
        else:
            values[play] = evaluator.after_play(after, view.own_seat, without(view.hand, play.card))
    return values
