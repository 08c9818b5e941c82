"""How far a hand is from its phase.

A "want" is the number or colour that one place in a group needs. A "tally" is a bitset that counts wants,
one row of bits each. A "plan" is the tally of one way to make a phase; `plan & ~tally` is what is missing.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import chain, product
from operator import or_

from game.games.phase10.cards import HAND_SIZE, WILD, Card, Cards, Deck, Goal, Phase, size_of
from game.games.phase10.finder import Want

ROW_BITS = HAND_SIZE + 2
"""A row has enough bits to count a whole hand of one want, with the card just drawn."""
FULL_ROW = (1 << ROW_BITS) - 1


class Needs:
    """Every plan for one phase, with ways to measure a hand against them."""

    def __init__(self, deck: Deck, phase: Phase) -> None:
        features = [deck.colour if goal.kind == "colour" else deck.number for goal in phase]
        self.wants: dict[Card, tuple[Want, ...]] = {
            card: tuple(dict.fromkeys(feature[card] for feature in features if card in feature))
            for card in deck.points
        }
        """The wants that each card meets; none for a Wild or a Skip."""
        choices = [_choices(deck, goal) for goal in phase]
        every_want = dict.fromkeys(chain(*self.wants.values(), *chain(*choices)))
        self.shift = {want: index * ROW_BITS for index, want in enumerate(every_want)}
        self._groups = {self._count(chain(*groups)): groups for groups in product(*choices)}
        self.plans = list(self._groups)
        self.size = size_of(phase)
        self.lacking = lru_cache(maxsize=1 << 14)(self._lacking)

    def tally(self, cards: Iterable[Card]) -> int:
        return self._count([want for card in cards for want in self.wants[card]])

    def _count(self, wants: Iterable[Want]) -> int:
        tally = 0
        for want in wants:
            tally |= tally + (1 << self.shift[want])  # the carry stops at the row's first clear bit
        return tally

    def _lacking(self, gap: int) -> tuple[tuple[Want, int], ...]:
        """Each want in `plan & ~tally`, and how many cards of it are lacking."""
        rows = ((want, gap >> shift & FULL_ROW) for want, shift in self.shift.items())
        return tuple((want, row.bit_count()) for want, row in rows if row)

    def distance(self, hand: Cards) -> int:
        """The fewest cards that the hand lacks; below 0 if it has Wilds to spare."""
        absent = ~self.tally(hand)
        return min([(plan & absent).bit_count() for plan in self.plans], default=self.size) - hand.count(WILD)

    def nearest(self, hand: Cards, slack: int = 0) -> list[int]:
        """The plans for which the hand lacks the fewest cards, or at most `slack` more."""
        absent = ~self.tally(hand)
        gaps = [(plan & absent).bit_count() for plan in self.plans]
        limit = min(gaps, default=0) + slack
        return [plan for plan, gap in zip(self.plans, gaps, strict=True) if gap <= limit]

    def helpful(self, hand: Cards) -> set[Want]:
        """The wants that would bring the hand a card nearer."""
        gap = reduce(or_, self.nearest(hand), 0) & ~self.tally(hand)
        return {want for want, _ in self.lacking(gap)}

    def extras(self, plan: int, tally: int) -> int:
        """How many cards beyond the plan could be added to its groups once they are laid."""
        spare, count = tally & ~plan, 0
        for group in dict.fromkeys(self._groups[plan]):
            first, last = group[0], group[-1]
            if first == last:
                count += (spare & self.row(first)).bit_count()
                continue
            for end, step in ((int(first), -1), (int(last), 1)):
                while (end := end + step) in self.shift and spare & self.row(end):
                    count += 1
        return count

    def row(self, want: Want) -> int:
        """The bits of a tally that count this want."""
        return FULL_ROW << self.shift[want]

    def supply(self, cards: Iterable[Card]) -> Counter[Want]:
        return Counter([want for card in cards for want in self.wants[card]])


needs_of = lru_cache(maxsize=128)(Needs)


def _choices(deck: Deck, goal: Goal) -> list[tuple[Want, ...]]:
    if goal.kind == "run":
        return [
            tuple(range(low, low + goal.size)) for low in range(deck.lowest, deck.highest - goal.size + 2)
        ]
    values: Iterable[Want] = deck.number.values() if goal.kind == "set" else deck.colour.values()
    return [(value,) * goal.size for value in dict.fromkeys(values)]
