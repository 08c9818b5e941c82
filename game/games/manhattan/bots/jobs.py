"""Spaces and buildings encoded as small integers, so that the bots can simulate them quickly."""

from functools import lru_cache
from typing import NamedTuple

from game.games.manhattan.cards import Box, Site
from game.games.manhattan.crews import sensible_gain
from game.games.manhattan.goods import HIRED, KINDS, OWN, STOCKS, Crew, Good, Goods, amount_of, of_kind
from game.games.manhattan.moves import Build, Crewed, Place
from game.games.manhattan.state import ManhattanPublic, Player

MONEY, YELLOWCAKE, URANIUM, PLUTONIUM, FIGHTER, BOMBER, SPY = range(len(STOCKS))
LABORER, ENGINEER, SCIENTIST = range(len(KINDS))
ANYBODY = len(KINDS)
"""The index, in a crew's counts, of the places that take any kind of worker."""
FUELS = (URANIUM, PLUTONIUM)
TRAINS, SUPPLIES, REFINES = range(3)
"""What a building is for, in the order in which a turn uses them."""

Counts = tuple[tuple[int, int], ...]
"""Pairs of a good's (or a kind of worker's) index, and how many."""


class Way(NamedTuple):
    """One choice of cost and output."""

    cost: int
    output: int
    pay: Counts
    get: Counts
    train: Counts


class Job:
    """A space or a building, with its crews and every way to use it."""

    __slots__ = ("crews", "kind", "most", "name", "order", "purpose", "site", "size", "ways")

    def __init__(self, site: Site) -> None:
        self.site, self.name, self.kind = site, site.name, site.kind
        self.crews = tuple(crew_counts(crew) for crew in site.crews)
        self.size = sum(self.crews[0])
        self.ways = tuple(
            Way(i, j, counts(cost, STOCKS), counts(output, STOCKS), counts(output, KINDS))
            for i, cost in enumerate(site.costs)
            for j, output in enumerate(site.outputs)
        )
        self.most = [max(amount_of(output, good) for output in site.outputs) for good in STOCKS]
        """The most that it can give of each good."""
        refines = any(good in FUELS for way in self.ways for good, _ in way.get)
        self.purpose = REFINES if refines else TRAINS if site.trains else SUPPLIES
        most = max(sum(n for _, n in way.get + way.train) for way in self.ways)
        # Jobs for specialists come first, since anybody can do the rest. Then output per worker decides.
        self.order = (self.purpose, self.crews[0][ANYBODY] > 0, -most / self.size, self.name)


def counts(goods: Goods, names: tuple[Good, ...]) -> Counts:
    return tuple((names.index(good), n) for good, n in goods if good in names)


def crew_counts(crew: Goods) -> tuple[int, ...]:
    """Laborers, engineers, scientists, and workers of any kind."""
    return (*(amount_of(crew, kind) for kind in KINDS), amount_of(crew, "any"))


@lru_cache(maxsize=8)
def jobs_of(box: Box) -> dict[str, Job]:
    return {name: Job(site) for name, site in box.sites.items()}


def in_order(jobs: list[Job]) -> list[Job]:
    return sorted(jobs, key=lambda job: job.order)


def stock_of(player: Player) -> list[int]:
    return [player.have(good) for good in STOCKS]


def workers_of(player: Player) -> list[int]:
    return [of_kind(player.workers, kind) for kind in KINDS]


def as_move(
    table: ManhattanPublic, seat: int, target: str, heads: tuple[int, ...], job: Job | None, way: Way | None
) -> Crewed:
    """The real move that sends so many laborers, engineers and scientists to a job, or else to a bomb."""
    # On the main board, a worker of one's own blocks for longer, and allows the next retrieval.
    own_first = job is not None and job.site.on_board
    crew: Crew = ()
    for kind, n in zip(KINDS, heads, strict=True):
        first, second = (OWN[kind], HIRED[kind]) if own_first else (HIRED[kind], OWN[kind])
        preferred = min(n, table.players[seat].workers[first])
        crew += (first,) * preferred + (second,) * (n - preferred)
    if job is None or way is None:
        return Build(target, crew)
    gain = sensible_gain(job.site.outputs[way.output], table.recruits(seat))
    return Place(target, crew, way.cost, way.output, gain)
