"""An estimate, from counting cards, of how many turns a hand needs to make its phase."""

from copy import copy
from functools import reduce
from operator import or_

from game.games.phase10.bots.needs import needs_of
from game.games.phase10.cards import HAND_SIZE, WILD, Cards
from game.games.phase10.rules import Phase10
from game.games.phase10.state import Phase10View

CHANCES_A_TURN = 1.5
"""A natural card may come from the deck or from the discards; a Wild only from the deck."""
STRAY_COPIES = 0.3
"""This is added to the unseen copies, since a card may come back in a reshuffle."""
SOFT_MIN_POWER = 5.0
"""The exponent of the soft minimum over plans. The higher it is, the more the quickest plan counts."""


class HandPace:
    """Estimates turns for the view's hand, and for hands that differ from it by a card or two.

    With an `extra_value`, each card that could not be hit straight after the lay adds that many turns.
    """

    def __init__(self, rules: Phase10, view: Phase10View, extra_value: float = 0.0) -> None:
        self._extra_value = extra_value
        unseen = rules.unseen(view)
        self.needs = needs_of(rules.deck, rules.phase(view, view.own_seat))
        self._plans = self.needs.nearest(view.hand, slack=1)
        self._supply = self.needs.supply(unseen)
        self._unseen_wilds = unseen.count(WILD)
        self._unseen = max(1, len(unseen))
        self._waits: dict[tuple[int, int], float] = {}

    def with_extras(self, extra_value: float) -> "HandPace":
        """The same estimate with another `extra_value`. The two share their work."""
        twin = copy(self)
        twin._extra_value = extra_value
        return twin

    def turns(self, hand: Cards) -> float:
        tally, wilds = self.needs.tally(hand), hand.count(WILD)
        total = 0.0
        for plan in self._plans:
            key = plan & ~tally, wilds
            if key not in self._waits:
                self._waits[key] = self._turns_to_fill(*key)
            turns = self._waits[key]
            if self._extra_value:
                spare_wilds = max(0, wilds - key[0].bit_count())
                extras = self.needs.extras(plan, tally) + spare_wilds
                turns += self._extra_value * max(0, HAND_SIZE - self.needs.size - extras)
            total += (1 + turns) ** -SOFT_MIN_POWER
        return float(total ** (-1 / SOFT_MIN_POWER)) - 1 if total else 0.0

    def distance(self, hand: Cards) -> int:
        """`Needs.distance`, but quicker, for a hand that is the view's less a card at most."""
        absent = ~self.needs.tally(hand)
        fewest = min([(plan & absent).bit_count() for plan in self._plans], default=self.needs.size)
        return fewest - hand.count(WILD)

    def chances(self, hand: Cards) -> float:
        """How many unseen cards would bring the hand a card nearer, each counted by its chances a turn."""
        absent, fewest = ~self.needs.tally(hand), self.distance(hand) + hand.count(WILD)
        gap = reduce(or_, [plan & absent for plan in self._plans if (plan & absent).bit_count() == fewest], 0)
        outs = sum([self._supply[want] for want, _ in self.needs.lacking(gap)])
        return outs * CHANCES_A_TURN + self._unseen_wilds

    def _turns_to_fill(self, gap: int, wilds: int) -> float:
        """The expected turns to fill a gap, if the commonest cards come first and Wilds fill the rest."""
        wanted = [[self._supply[want], count] for want, count in self.needs.lacking(gap)]
        turns = 0.0
        for _ in range(gap.bit_count() - wilds):
            outs = sum([copies for copies, _ in wanted])
            turns += self._unseen / (outs * CHANCES_A_TURN + self._unseen_wilds + STRAY_COPIES)
            likeliest = max(wanted)
            likeliest[:] = max(0, likeliest[0] - 1), likeliest[1] - 1
            if not likeliest[1]:
                wanted.remove(likeliest)
        return turns
