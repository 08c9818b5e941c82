"""Finding the directives and chains that gain most."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from heapq import nlargest
from itertools import combinations
from operator import itemgetter

from msgspec import Struct

from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.chains import Chain, Laid, Reading, joins, readings, two_card_chains
from game.games.diary.geometry import ARROWS, Pair, Row, Rows, ways
from game.games.diary.state import Cards


class GiveOption(Struct, frozen=True):
    chain: Chain
    orders: tuple[Reading, ...]
    cards: Cards
    """The chain's cards, sorted."""


def give_option(chain: Chain) -> GiveOption:
    return GiveOption(chain, readings(chain), tuple(sorted([laid.card for laid in chain])))


@cache
def _short_options(*cards: Pair) -> tuple[GiveOption, ...]:
    """The ways to give one card, or two as a chain."""
    chains = two_card_chains(*cards) if len(cards) > 1 else [(Laid(cards[0], turns),) for turns in range(4)]
    return tuple(map(give_option, chains))


LANE_BITS = 32
UNIT = 1 << 12
"""A lane counts in this many parts of a point."""
ZERO = 1 << 24
"""What a lane holds for one row that gains nothing, so that a loss is a positive number too."""


class ShortGives:
    """Every card of a hand alone, and every chain of two, walked all at once.

    Each option has a lane of bits in one long integer, so one operation on that integer acts on them all.
    A set of options has a 1 in each of their lanes. A second group of lanes reads the chains backwards.
    """

    def __init__(self, hand: Cards) -> None:
        groups = [*combinations(hand, 1), *combinations(hand, 2)]
        self.options = [option for cards in groups for option in _short_options(*cards)]
        self._width = LANE_BITS * len(self.options)
        self._all = sum([1 << lane for lane in range(0, self._width, LANE_BITS)])
        self._showing = [[0] * (max(ARROWS) + 1) for _ in range(3)]
        """For each place in a reading and each arrow, the readings that have that arrow there."""
        orders = [option.orders[way] for way in (0, -1) for option in self.options]
        for number, order in enumerate(orders):
            lane = 1 << LANE_BITS * number
            for showing, arrow in zip(self._showing, order, strict=False):
                showing[arrow] |= lane

    def gains_in(self, row: "RowGains") -> int:
        """The lanes, filled with what each option gains in this row."""
        standing_on = {row.start: self._all | self._all << self._width}
        for showing in self._showing:
            onward: dict[int, int] = defaultdict(int)
            for cell, readings_here in standing_on.items():
                if up := readings_here & showing[row.rising[cell]]:
                    onward[cell + 1] |= up
                if down := readings_here & showing[row.falling[cell]]:
                    onward[cell - 1] |= down
                onward[cell] |= readings_here ^ (up | down)
            standing_on = onward
        lanes, unrated = 0, self._all
        for cell in sorted(standing_on, key=row.gains.__getitem__, reverse=True):
            best_here = unrated & (standing_on[cell] | standing_on[cell] >> self._width)
            lanes += best_here * (ZERO + round(UNIT * row.gains[cell]))
            unrated ^= best_here
        return lanes

    def unpacked(self, lanes: int) -> list[int]:
        numbers = memoryview(lanes.to_bytes(self._width // 8, sys.byteorder)).cast("I").tolist()
        return numbers if sys.byteorder == "little" else numbers[::-1]


short_gives = lru_cache(maxsize=1024)(ShortGives)


@lru_cache(maxsize=16384)
def _extensions(chain: Chain, card: Pair) -> tuple[GiveOption, ...]:
    longer = [(*chain, laid) for turns in range(4) for laid in joins(chain[-1], card, turns)]
    return tuple(option for option in map(give_option, longer) if option.orders)


class RowGains(dict[Reading, float]):
    """A cache of what each reading gains in one row, computed on first use."""

    def __init__(self, row: Row, cells: Sequence[float]) -> None:
        self.start = row.cell
        self.rising, self.falling = ways(row.medals)
        here = cells[row.cell]
        self.gains = [value - here for value in cells]
        for lock in row.locks:
            self.gains[lock.cell] = 0.0
        self._by_hand: dict[Cards, int] = {}

    def __missing__(self, order: Reading) -> float:
        self[order] = gain = self._walk(self.start, order)
        return gain

    def _walk(self, cell: int, order: Reading) -> float:
        for done, arrow in enumerate(order, 1):
            if arrow == self.rising[cell]:
                if arrow == self.falling[cell]:
                    return max(self._walk(cell + 1, order[done:]), self._walk(cell - 1, order[done:]))
                cell += 1
            elif arrow == self.falling[cell]:
                cell -= 1
        return self.gains[cell]

    def gain(self, option: GiveOption) -> float:
        return max(map(self.__getitem__, option.orders))

    def short_gains(self, hand: Cards) -> int:
        """The gain of each of `short_gives(hand)`, in its lane."""
        lanes = self._by_hand.get(hand)
        if lanes is None:
            lanes = self._by_hand[hand] = short_gives(hand).gains_in(self)
        return lanes


class GiveFinder:
    """Finds good chains for one decision. It caches by row, so a change to one row is cheap to rate."""

    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic = heuristic
        self._by_row: dict[tuple[int, Row], RowGains] = {}

    def all_gains(self, rows: Rows) -> list[RowGains]:
        all_gains = []
        for key in enumerate(rows):
            if not key[1].collected:
                row_gains = self._by_row.get(key)
                if row_gains is None:
                    row_gains = self._by_row[key] = RowGains(key[1], self.heuristic.cells[key[0]])
                all_gains.append(row_gains)
        return all_gains

    def best_net_gain(self, rows: Rows, hand: Cards, card_cost: float) -> float:
        """The gain of the best single card or two-card chain, less the value of the cards that it spends."""
        single, double = self.best_short_gains(rows, hand)
        return max(single - card_cost, double - 2 * card_cost)

    def best_short_gains(self, rows: Rows, hand: Cards) -> tuple[float, float]:
        """The gain of the best single card, and of the best two-card chain. It is 0 if there is none."""
        all_gains = self.all_gains(rows)
        lanes, zero, singles = _summed(all_gains, hand), ZERO * len(all_gains), 4 * len(hand)
        single, double = max(lanes[:singles], default=zero), max(lanes[singles:], default=zero)
        return (single - zero) / UNIT, (double - zero) / UNIT

    def best(self, rows: Rows, hand: Cards, count: int, width: int) -> list[GiveOption]:
        """The best `count` chains of each length, by a beam search that keeps `width` chains."""
        all_gains = self.all_gains(rows)
        gains = [(lane - ZERO * len(all_gains)) / UNIT for lane in _summed(all_gains, hand)]
        rated = list(zip(gains, short_gives(hand).options, strict=True)) if all_gains else []
        singles, chains = rated[: 4 * len(hand)], rated[4 * len(hand) :]
        found = _top(singles, count) + _top(chains, count)
        for _ in range(2, len(hand) if width else 0):
            growing = [option.chain for _, option in nlargest(width, chains, key=itemgetter(0))]
            # Only the last card can be built on, and a chain of two can be laid in either order.
            growing += [chain[::-1] for chain in growing if len(chain) == 2]
            longer = {
                (option.orders, option.cards, option.chain[-1].card): option
                for chain in growing
                for card in hand
                if all(laid.card != card for laid in chain)
                for option in _extensions(chain, card)
            }
            chains = [(sum([row.gain(option) for row in all_gains]), option) for option in longer.values()]
            found += _top(chains, count)
        return found


def _summed(all_gains: Sequence[RowGains], hand: Cards) -> list[int]:
    return short_gives(hand).unpacked(sum([row_gains.short_gains(hand) for row_gains in all_gains]))


def _top(rated: Sequence[tuple[float, GiveOption]], count: int) -> list[GiveOption]:
    """The `count` best options, leaving out any that gains the same with the same cards as another."""
    distinct = {(gain, option.cards): option for gain, option in rated if gain >= 0}
    return [distinct[key] for key in nlargest(count, distinct, key=itemgetter(0))]
