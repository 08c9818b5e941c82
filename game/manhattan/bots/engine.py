"""What a player's buildings make and use in a cycle of placing and retrieving, and what one more adds."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.manhattan.bots.jobs import FUELS, MONEY, REFINES, SUPPLIES, TRAINS, YELLOWCAKE, Job, Way
from game.manhattan.bots.weights import Weights

OWN_WORKERS_EXPECTED = (4, 3, 3.5)
"""By kind, in the middle of a game."""


class Engine:
    def __init__(self, jobs: Sequence[Job]) -> None:
        self.makes, self.uses = [0.0] * 7, [0.0] * 7
        self.trains = [0.0] * 3
        self.places = [0] * 4
        """For laborers, engineers, scientists and anybody."""
        for job in jobs:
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
    """Prices buildings by what the engine is short of."""

    def __init__(self, engine: Engine, weights: Weights, fuel_wanted: Sequence[float], cycles: float) -> None:
        self.engine, self.weights, self.cycles = engine, weights, cycles
        self.fuel_wanted = fuel_wanted
        """Uranium and plutonium still to be made."""
        places = engine.places
        hands = [own + trained for own, trained in zip(OWN_WORKERS_EXPECTED, engine.trains, strict=True)]
        crowded = (sum(places) + 3) / sum(hands)
        self.wage = [
            weights.crowding * max(crowded, (places[kind] + 1.5) / hands[kind]) ** 2 for kind in range(3)
        ]
        self.wage.append(weights.crowding * crowded**2)

    def worth(self, job: Job) -> float:
        """Of owning one more building for the rest of the game."""
        weights = self.weights
        if job.purpose == SUPPLIES:
            share = weights.mine if job.kind == "mine" else weights.factory
        else:
            share = weights.refinery if job.purpose == REFINES else weights.university
        wages = sum(n * wage for n, wage in zip(job.crews[0], self.wage, strict=True))
        return share * self.cycles * max(0.0, max(self._yield(job, way) for way in job.ways) - wages)

    def _yield(self, job: Job, way: Way) -> float:
        engine, weights = self.engine, self.weights
        prices = [weights.money, weights.yellowcake, weights.uranium, weights.plutonium]
        prices += [weights.fighter, weights.bomber, weights.spy]
        total = -sum(n * prices[good] for good, n in way.pay)
        for good, n in way.get:
            total += n * prices[good] * (1.0 if good in FUELS else self._scarcity(good, n))
        if job.purpose == TRAINS:
            # Early on it brings one's own workers; later, contractors for the places that stand empty.
            total += sum(
                n * (self.wage[kind] + (weights.trainee if kind else 0.0) / (1 + engine.trains[kind]))
                for kind, n in way.train
            )
        if job.purpose == REFINES:
            total *= max(
                self._use_for_fuel(good, n) for good, n in (*way.get, (FUELS[0], 0)) if good in FUELS
            )
            total *= self._fed(way)
        return total

    def _scarcity(self, good: int, n: int) -> float:
        makes, uses = self.engine.makes[good] + n / 2, self.engine.uses[good]
        if good == YELLOWCAKE:
            return math.pow(min(1.3, (max(uses, 4) + 2) / (makes + self.weights.board_yellowcake)), 1.5)
        if good == MONEY:
            return math.pow(min(1.2, (uses + 4) / (makes + self.weights.board_money)), 1.5)
        return 1 / (1 + makes / 2)

    def _use_for_fuel(self, good: int, n: int) -> float:
        """The share of so much more fuel a cycle that is wanted."""
        wanted = self.fuel_wanted[FUELS.index(good)]
        return min(1.0, wanted / max(1.0, (self.engine.makes[good] + n) * self.cycles * 0.7)) if n else 0.0

    def _fed(self, way: Way) -> float:
        """The share of cycles in which its cost could be paid."""
        engine, share = self.engine, 1.0
        for good, n in way.pay:
            # More mines and factories can be bought, so the supply is reckoned generously.
            supply = engine.makes[good] + {
                YELLOWCAKE: self.weights.board_yellowcake + 2,
                MONEY: self.weights.board_money + 2,
            }.get(good, 0)
            share = min(share, supply / (engine.uses[good] + n))
        return share


@lru_cache(maxsize=1024)
def plain_yield(job: Job, weights: Weights) -> float:
    """Of one use, to nobody in particular."""
    prices = (weights.money, weights.yellowcake, weights.uranium, weights.plutonium, 0.2, 0.25, 0.2)
    return (
        max(
            sum(n * prices[good] for good, n in way.get)
            - sum(n * prices[good] for good, n in way.pay)
            + sum(n * 0.3 for _, n in way.train)
            for way in job.ways
        )
        - 0.12 * job.size
    )
