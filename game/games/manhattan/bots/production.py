"""What a player's buildings make and use in a cycle of placing and retrieving, and what one more adds."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.jobs import FIGHTER, FUELS, MONEY, YELLOWCAKE, Job, Way
from game.games.manhattan.bots.weights import Weights
from game.games.manhattan.goods import KINDS, STOCKS

OWN_WORKERS_EXPECTED = (4, 3, 3.5)
"""How many own workers of each kind a player usually has in the middle of a game."""


class Production:
    def __init__(self, buildings: Sequence[Job]) -> None:
        self.makes, self.uses = [0.0] * len(STOCKS), [0.0] * len(STOCKS)
        self.trains = [0.0] * len(KINDS)
        self.places = [0] * (len(KINDS) + 1)
        """The number of places for laborers, engineers, scientists and any worker."""
        for job in buildings:
            share = 1 / len(job.ways)
            for way in job.ways:
                for good, n in way.get:
                    self.makes[good] += n * share
                for kind, n in way.train:
                    self.trains[kind] += n * share
            for good, n in job.ways[0].pay:
                self.uses[good] += n
            for kind, n in enumerate(job.crews[0]):
                self.places[kind] += n


class Appraiser:
    """Values buildings by what the player's production is short of."""

    def __init__(
        self,
        production: Production,
        weights: Weights,
        fuel_wanted: Sequence[float],
        cycles: float,
        stock: Sequence[int],
    ) -> None:
        self.production, self.weights, self.cycles = production, weights, cycles
        self.fuel_wanted = fuel_wanted
        """Uranium and plutonium still to be made."""
        self.supply = [
            made + weights.stockpile * n / max(1.0, cycles)
            for made, n in zip(production.makes, stock, strict=True)
        ]
        """The supply of each good in one cycle."""
        self.supply[YELLOWCAKE] += weights.board_yellowcake
        self.supply[MONEY] += weights.board_money
        places = production.places
        workers = [
            own + trained for own, trained in zip(OWN_WORKERS_EXPECTED, production.trains, strict=True)
        ]
        crowded = (sum(places) + 3) / sum(workers)
        self.wage = [
            weights.crowding * max(crowded, (places[kind] + 1.5) / workers[kind]) ** 2 for kind in range(3)
        ]
        self.wage.append(weights.crowding * crowded**2)

    def value(self, job: Job) -> float:
        """The value of owning one more building for the rest of the game."""
        weights = self.weights
        if job.purpose == jobs.SUPPLIES:
            share = weights.mine if job.kind == "mine" else weights.factory
        else:
            share = weights.refinery if job.purpose == jobs.REFINES else weights.university
        wages = sum(n * wage for n, wage in zip(job.crews[0], self.wage, strict=True))
        return share * self.cycles * max(0.0, max(self._yield(job, way) for way in job.ways) - wages)

    def _yield(self, job: Job, way: Way) -> float:
        production, weights = self.production, self.weights
        prices = weights.prices
        total = -sum(
            n * prices[good] * (1.0 if good in FUELS else min(1.0, self._scarcity(good, -n)))
            for good, n in way.pay
        )
        for good, n in way.get:
            total += n * prices[good] * (1.0 if good in FUELS else self._scarcity(good, n))
        if job.purpose == jobs.TRAINS:
            # Early on it brings one's own workers; later, contractors for the places that stand empty.
            total += sum(
                n * (self.wage[kind] + (weights.trainee if kind else 0.0) / (1 + production.trains[kind]))
                for kind, n in way.train
            )
        if job.purpose == jobs.REFINES:
            total *= max((self._use_for_fuel(good, n) for good, n in way.get if good in FUELS), default=0)
            total *= self._affordable_share(way)
        return total

    def _scarcity(self, good: int, n: int) -> float:
        """Demand divided by supply. Demand includes a little for the main board and the market."""
        makes, uses = max(1.0, self.supply[good] + n / 2), self.production.uses[good]
        if good == YELLOWCAKE:
            return math.pow(min(1.3, (max(uses, 4) + 2) / makes), 1.5)
        if good == MONEY:
            return math.pow(min(1.2, (uses + 4) / makes), 1.5)
        return 1 / (1 + makes / 2)

    def _use_for_fuel(self, good: int, n: int) -> float:
        """The share of `n` more fuel in each cycle that the bomb plan could use."""
        made = (self.production.makes[good] + n) * self.cycles * self.weights.saturation
        return min(1.0, self.fuel_wanted[FUELS.index(good)] / max(1.0, made))

    def _affordable_share(self, way: Way) -> float:
        """The share of cycles in which the building's cost could be paid."""
        production, share = self.production, 1.0
        for good, n in way.pay:
            # More mines and factories can be bought, so the supply is reckoned generously.
            supply = self.supply[good] + (2 if good in (YELLOWCAKE, MONEY) else 0)
            share = min(share, supply / (production.uses[good] + n))
        return share


@lru_cache(maxsize=1024)
def plain_yield(job: Job, weights: Weights) -> float:
    """The net value of one use of a building, whoever owns it."""
    prices = (*weights.prices[:FIGHTER], weights.plain_fighter, weights.plain_bomber, weights.plain_spy)

    def net(way: Way) -> float:
        goods = sum(n * prices[good] for good, n in way.get) - sum(n * prices[good] for good, n in way.pay)
        return goods + sum(n * weights.plain_trainee for _, n in way.train)

    return max(map(net, job.ways)) - weights.plain_wage * job.size
