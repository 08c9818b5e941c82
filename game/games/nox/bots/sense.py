"""The plays that normal and hard choose among: all but those that a player would at once see as blunders."""

from collections import Counter
from functools import cache
from math import comb

from game.games.nox.bots.areas import Summaries, played, round_lead, summarise
from game.games.nox.rules import Nox
from game.games.nox.state import HAND_SIZE, NoxView, PlayCard
from game.rules.common import best, clockwise, replaced

LIKELY, UNLIKELY = 0.75, 0.25
"""A bot leaves no rival this likely to hold a card that wins the game, if it can make that unlikely."""
FAR_BEHIND, BIG_GAIN = 2, 2 / 3
"""It ends no round this many highest cards behind, while it could make up that many with one play."""


def sensible_plays(rules: Nox, view: NoxView) -> list[PlayCard]:
    """The wins, if there are any. Otherwise the plays that give away neither the game nor the round."""
    # Covering an equal number gives the same area as a new pile, which merges.
    plays = [play for play in rules.moves(view) if play.onto != play.card]
    areas, endings, seat = summarise(rules, view.table.areas), _Endings(rules, view), view.own_seat
    after = {play: played(areas, play) for play in plays}
    ends = [play for play in plays if after[play][play.seat].full or view.cards_left == 1]
    winners = {play: found for play in ends if (found := endings.winners(after[play]))}
    if wins := [play for play in winners if seat in winners[play]]:
        fewest = min(len(winners[play]) for play in wins)
        return [play for play in wins if len(winners[play]) == fewest]
    plays = [play for play in plays if play not in winners] or plays
    rivals = clockwise(seat, rules.players)[1:]
    risks = {play: {} if play in ends else endings.risks(after[play]) for play in plays}
    # The next player comes first, since somebody else may yet stop a later one.
    for watched in (rivals[:1], rivals):
        risk = {play: max(risks[play].get(rival, 0) for rival in watched) for play in plays}
        if min(risk.values()) <= UNLIKELY:
            plays = [play for play in plays if risk[play] < LIKELY]
    leads, highest = {play: round_lead(after[play], seat) for play in plays}, rules.cards[-1]
    if any(leads[play] >= round_lead(areas, seat) + BIG_GAIN * highest for play in plays if play not in ends):
        return [play for play in plays if play not in ends or leads[play] > -FAR_BEHIND * highest]
    return plays


class _Endings:
    """Who could win the game in this round."""

    def __init__(self, rules: Nox, view: NoxView) -> None:
        self._rules, self._view = rules, view
        self._totals = rules.standings(view).totals
        self._unseen = Counter(rules.unseen(view))

    def winners(self, areas: Summaries) -> tuple[int, ...]:
        """The winners if the round ends with these areas; nobody if the game would go on."""
        points = self._rules.points_for([area.score for area in areas])
        totals = [total + score for total, score in zip(self._totals, points, strict=True)]
        return best(totals, max(totals)) if max(totals) >= self._rules.target else ()

    def risks(self, areas: Summaries) -> dict[int, float]:
        """The chance of each rival who could beat us with a sixth pile that they hold a card for it."""
        if not any(area.nearly_full for area in areas):
            return {}
        highest = max(total + sum(area.tops) for total, area in zip(self._totals, areas, strict=True))
        if highest + self._rules.cards[-1] < self._rules.target:
            return {}
        copies: Counter[int] = Counter()
        for card, count in self._unseen.items():
            results = [
                self.winners(replaced(areas, owner, area.after(card)))
                for owner, area in enumerate(areas)
                if area.nearly_full and card not in area.tops
            ]
            for rival in {rival for won in results if self._view.seat not in won for rival in won}:
                copies[rival] += count
        sizes, unseen = self._view.hand_sizes, self._unseen.total()
        return {rival: 1 - odds_of_none(wanted, unseen, sizes[rival]) for rival, wanted in copies.items()}


@cache
def odds_of_none(wanted: int, unseen: int, held: int = HAND_SIZE) -> float:
    """The probability that a hand dealt from the unseen cards holds none of the wanted ones."""
    held = min(held, unseen)
    return comb(unseen - wanted, held) / comb(unseen, held)
