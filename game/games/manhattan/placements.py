"""The list of a seat's placements, which is most of the work of listing its moves.

The ways to use a site depend on a few facts of the form "the seat has at least n of this". Each fact is one
bit of an integer. Masked by the facts that matter to a site, it is a key under which many positions share
that site's list.
"""

from functools import lru_cache

from game.games.manhattan.cards import Box, Site
from game.games.manhattan.crews import sensible_crews, sensible_gain
from game.games.manhattan.goods import STOCKS, WORKERS, WORKERS_OF_A_KIND, Good, Goods, Supply, amount_of
from game.games.manhattan.moves import Place
from game.games.manhattan.state import FIELDS, ManhattanPublic, Player
from game.games.manhattan.variant import Variant

_SUPPLY_BITS = WORKERS_OF_A_KIND * len(WORKERS)
"""The lowest bits count the workers at hand, and the next as many the workers that could be gained."""


def placements(variant: Variant, table: ManhattanPublic, seat: int) -> list[Place]:
    player, turn = table.players[seat], table.turn
    if not any(player.workers):
        return []
    index = _index_of(variant.box)
    facts = index.facts(player, table.recruits(seat))
    legal: list[Place] = []
    if turn.board_open:
        for (site, mask), staff in zip(index.spaces, table.board, strict=True):
            if (not staff or site.kind == "construction") and (table.offer or site.kind != "design"):
                legal += _ways_to_use(index, site, facts & mask)
    legal += _on_buildings(index, player, facts)
    if turn.spy_uses:
        for rival in table.players[:seat] + table.players[seat + 1 :]:
            ways = _on_buildings(index, rival, facts)
            legal += [move for move in ways if variant.spies_needed(move.crew) <= turn.spy_uses]
    return legal


class _Index:
    """The bit of each fact about one box's costs, and the mask of the facts that matter to each site."""

    def __init__(self, box: Box) -> None:
        amounts = sorted({amount for site in box.sites.values() for cost in site.costs for amount in cost})
        self._bits = {amount: 1 << (2 * _SUPPLY_BITS + number) for number, amount in enumerate(amounts)}
        self._stocks = [(FIELDS[good], facts) for good in STOCKS if any(facts := self._by_stock(good))]
        self.spaces = [(site, self._mask(site)) for site in box.spaces.values()]
        self.buildings = {name: (site, self._mask(site)) for name, site in box.buildings.items()}

    def _by_stock(self, good: Good) -> list[int]:
        """The facts that hold with 0, 1, 2... of a good, up to the highest price."""
        prices = {amount.n: bit for amount, bit in self._bits.items() if amount.good == good}
        stocks = range(max(prices, default=0) + 1)
        return [sum(bit for price, bit in prices.items() if price <= stock) for stock in stocks]

    def _mask(self, site: Site) -> int:
        sent = [max(amount_of(crew, w.kind) + amount_of(crew, "any") for crew in site.crews) for w in WORKERS]
        gained = [max(amount_of(output, worker.kind) for output in site.outputs) for worker in WORKERS]
        mask = _as_bits(tuple(sent)) | _as_bits(tuple(gained)) << _SUPPLY_BITS
        for cost in site.costs:
            mask |= self.facts_to_pay(cost)
        return mask

    def facts_to_pay(self, cost: Goods) -> int:
        return sum([self._bits[amount] for amount in cost])

    def facts(self, player: Player, recruits: Supply) -> int:
        facts = _as_bits(player.workers) | _as_bits(recruits) << _SUPPLY_BITS
        for field, by_stock in self._stocks:
            stock = getattr(player, field)
            facts |= by_stock[stock if stock < len(by_stock) else -1]
        return facts


_index_of = lru_cache(maxsize=8)(_Index)


def _on_buildings(index: _Index, owner: Player, facts: int) -> list[Place]:
    legal: list[Place] = []
    for building in owner.buildings:
        if not building.staff and not building.damage:
            site, mask = index.buildings[building.name]
            legal += _ways_to_use(index, site, facts & mask)
    return legal


@lru_cache(maxsize=16384)
def _ways_to_use(index: _Index, site: Site, facts: int) -> tuple[Place, ...]:
    crews = sensible_crews(site.crews, _as_supply(facts % 2**_SUPPLY_BITS))
    recruits = _as_supply((facts >> _SUPPLY_BITS) % 2**_SUPPLY_BITS)
    ways = []
    for cost, goods in enumerate(site.costs):
        if not index.facts_to_pay(goods) & ~facts:
            for output, brings in enumerate(site.outputs):
                gain = sensible_gain(brings, recruits)
                ways += [Place(site.name, crew, cost, output, gain) for crew in crews]
    return tuple(ways)


@lru_cache(maxsize=4096)
def _as_bits(supply: Supply) -> int:
    """Four bits for each worker, of which as many are set as the supply holds."""
    bits = 0
    for n in reversed(supply):
        bits = bits << WORKERS_OF_A_KIND | (1 << min(n, WORKERS_OF_A_KIND)) - 1
    return bits


@lru_cache(maxsize=4096)
def _as_supply(bits: int) -> Supply:
    return tuple(
        [((bits >> WORKERS_OF_A_KIND * worker) % 2**WORKERS_OF_A_KIND).bit_count() for worker in WORKERS]
    )
