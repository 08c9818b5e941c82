"""The search for a chain of placements that wins in one turn.

It works backwards. A finish leaves the seat short of something, so it adds a use that gives that, which may
leave it short of something else. Once nothing is short, it looks for an order in which all can be played.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from operator import add, le
from typing import NamedTuple

from msgspec.structs import replace

from game.games.manhattan.bots.finishes import Arsenal, Finish, finishes
from game.games.manhattan.bots.jobs import ANYBODY, BOMBER, MONEY, PLUTONIUM, URANIUM
from game.games.manhattan.bots.uses import FIRST_KIND, HEADS, Opportunities, Use, building_of
from game.games.manhattan.cards import Bomb
from game.games.manhattan.goods import CAPS, STOCKS
from game.games.manhattan.outcomes import can_act_on_bombs
from game.games.manhattan.state import ManhattanPublic, Names
from game.games.manhattan.variant import Variant

MOST_WORK = 200_000
"""The most steps of one search, which keeps edited cards from stalling a bot."""

Numbers = tuple[int, ...]
Chain = tuple[tuple[Use, Numbers], ...]
"""Uses in their order, each with the laborers, engineers and scientists who go."""


class Win(NamedTuple):
    chain: Chain
    finish: Finish
    """Its bombs are built in the chain. The test and the loads follow that."""


class WinSearch:
    """Searches one seat's turn, which must be at its `turn` stage, for any number of hands."""

    def __init__(
        self, variant: Variant, table: ManhattanPublic, seat: int, most_work: int = MOST_WORK
    ) -> None:
        self._open = Opportunities(variant, table, seat)
        self._bombs, self._table, self._most_work = variant.box.bombs, table, most_work
        player = table.players[seat]
        self._can_act = can_act_on_bombs(table.turn, player)
        self._arsenal = Arsenal(
            variant.goal,
            tuple([(self._bombs[bomb.name], bomb.loaded) for bomb in player.bombs]),
            table.test_counters[0] if player.test is None else player.test,
            player.test is not None,
        )
        self._fuel = self._open.most_fuel(URANIUM), self._open.most_fuel(PLUTONIUM)
        self._uses: list[Use] | None = None
        self._work = 0
        self._beyond_reach: list[Numbers] = []
        """Balances that nothing can make good. Nothing can make a lower one good either."""
        self._tried_an_order = False

    def has_fuel_for(self, hand: Names) -> bool:
        """A quick test, which is false only if the hand cannot win."""
        return bool(finishes(self._arsenal, tuple([self._bombs[name] for name in hand]), *self._fuel))

    def find(self, hand: Names) -> Win | None:
        if not self._can_act:
            return None
        self._work = self._most_work
        bombs = tuple([self._bombs[name] for name in hand])
        for finish in finishes(self._arsenal, bombs, *self._fuel):
            if win := self._reach(finish, None):
                return win
        for placing in self._open.drafts():
            for name in self._table.offer:
                for finish in finishes(self._arsenal, bombs, *self._fuel, self._bombs[name]):
                    if win := self._reach(finish, replace(placing, card=name)):
                        return win
        return None

    def _reach(self, finish: Finish, draft: Use | None) -> Win | None:
        if self._uses is None:
            self._uses = self._open.uses()
        chosen = [building_of(bomb) for bomb in finish.build]
        balance = [*self._open.stock, *self._open.ready, sum(self._open.ready)]
        for good, n in _price_of(finish.loads):
            balance[good] -= n
        pool = self._uses
        if draft:
            chosen = [draft, replace(chosen[0], opening=draft), *chosen[1:]]
            pool = [use for use in pool if not use.opening and not use.on_board]
        for use in chosen:
            balance = list(map(add, balance, use.net))
        if any(all(map(le, balance, other)) for other in self._beyond_reach):
            return None
        self._tried_an_order = False
        chain = self._complete(finish, chosen, tuple(balance), pool, self._table.turn.spy_uses)
        if chain is None and not draft and not self._tried_an_order and self._work > 0:
            self._beyond_reach.append(tuple(balance))
        return None if chain is None else Win(chain, finish)

    def _complete(
        self, finish: Finish, chosen: list[Use], balance: Numbers, pool: list[Use], allowance: int
    ) -> Chain | None:
        """Add uses from the pool to those chosen, until they can be played."""
        self._work -= 1
        if self._work < 0:
            return None
        if min(balance) < 0:
            remedies = _fewest_remedies(balance, pool)
        else:
            self._tried_an_order = True
            lacking: set[int] = set()
            if (chain := self._order(finish, chosen, lacking)) is not None:
                return chain
            remedies = [use for use in pool if _gives_any(use, lacking)]
        for use in remedies:
            pool = [other for other in pool if other is not use]
            added, rest, left = [use], [each for each in pool if each.target != use.target], allowance
            opening = use if use.on_board else use.opening
            if opening and opening not in chosen:
                added, left = list(dict.fromkeys([opening, use])), opening.allowance
                rest = [each for each in rest if not each.on_board and each.opening in (None, opening)]
            if use.toll:
                left -= use.toll
                rest = [each for each in rest if each.toll <= left]
            after = balance
            for each in added:
                after = tuple(map(add, after, each.net))
            if (chain := self._complete(finish, chosen + added, after, rest, left)) is not None:
                return chain
        return None

    def _order(self, finish: Finish, chosen: list[Use], lacking: set[int]) -> Chain | None:
        """An order in which the uses can be played. Without one, `lacking` gains whatever ran out."""
        dead_ends: set[tuple[Numbers, Numbers, Numbers, tuple[Use, ...]]] = set()

        def play(stock: Numbers, ready: Numbers, recruits: Numbers, pending: tuple[Use, ...]) -> Chain | None:
            if not pending:
                short = [good for good, n in _price_of(finish.loads) if stock[good] < n]
                lacking.update(short)
                return None if short else ()
            if (stock, ready, recruits, pending) in dead_ends or self._work < 0:
                return None
            dead_ends.add((stock, ready, recruits, pending))
            self._work -= 1
            for use in pending:
                if pending[0].on_board and use is not pending[0] and (use.job or use.opening):
                    continue  # only a bomb of the hand can come before the main board
                short = [good for good, n in use.way.pay if stock[good] < n]
                crews = _crews(use.crew, ready)
                lacking.update(short if crews else [*short, HEADS])
                rest = tuple([other for other in pending if other is not use])
                for heads in () if short else crews:
                    chain = play(_traded(stock, use), *_staffed(ready, recruits, use, heads), rest)
                    if chain is not None:
                        return ((use, heads), *chain)
            return None

        usual = sorted(
            chosen, key=lambda use: (not use.on_board, not use.job, use.job.order if use.job else ())
        )
        return play(tuple(self._open.stock), tuple(self._open.ready), self._open.recruits, tuple(usual))


def _price_of(loads: tuple[Bomb, ...]) -> list[tuple[int, int]]:
    return [(MONEY, sum([bomb.load_cost for bomb in loads])), (BOMBER, len(loads))]


def _fewest_remedies(balance: Numbers, pool: list[Use]) -> list[Use]:
    """The uses that ease one shortage: the one with fewest to choose from. None, if any is past help."""
    fewest = pool
    for index, n in enumerate(balance):
        if n < 0:
            remedies = [use for use in pool if use.net[index] > 0]
            if n + sum([use.net[index] for use in remedies]) < 0:
                return []
            if len(remedies) <= len(fewest):
                fewest = remedies
    return fewest


def _gives_any(use: Use, lacking: set[int]) -> bool:
    return any(good in lacking for good, _ in use.way.get) or (HEADS in lacking and bool(use.way.train))


@lru_cache(maxsize=4096)
def _crews(crew: Numbers, ready: Numbers) -> list[Numbers]:
    """Each way to fill a crew from these workers, those with the most laborers first."""

    def mixes() -> Iterator[Numbers]:
        for scientists, engineers in product(range(crew[ANYBODY] + 1), repeat=2):
            if (laborers := crew[ANYBODY] - engineers - scientists) >= 0:
                yield crew[0] + laborers, crew[1] + engineers, crew[2] + scientists

    return sorted((heads for heads in mixes() if all(map(le, heads, ready))), reverse=True)


def _traded(stock: Numbers, use: Use) -> Numbers:
    after = list(map(add, stock, use.net[:FIRST_KIND]))
    for good, _ in use.way.get:
        after[good] = min(after[good], CAPS.get(STOCKS[good], after[good]))
    return tuple(after)


def _staffed(ready: Numbers, recruits: Numbers, use: Use, heads: Numbers) -> tuple[Numbers, Numbers]:
    """The workers at hand and in the general supply, once this crew has gone and trained others."""
    at_hand, left = [n - sent for n, sent in zip(ready, heads, strict=True)], list(recruits)
    for kind, n in use.way.train:
        at_hand[kind] += min(n, left[kind])
        left[kind] -= min(n, left[kind])
    return tuple(at_hand), tuple(left)
