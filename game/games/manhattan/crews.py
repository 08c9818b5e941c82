"""Which workers can do a job, and which are the sensible ones to send or to gain."""

from functools import lru_cache

from game.games.manhattan.cards import Bomb, Site
from game.games.manhattan.goods import HIRED, KINDS, OWN, Crew, Either, Good, Goods, Supply, Worker, of_kind

_CHEAPEST_FIRST = tuple(worker for kind in KINDS for worker in (HIRED[kind], OWN[kind]))
"""Contractors leave at the next retrieval anyway, so they go before one's own workers."""


@lru_cache(maxsize=4096)
def fits(crew: Crew, card: Site | Bomb) -> bool:
    kinds: list[str] = [worker.kind for worker in crew]
    return any(
        len(crew) == sum(n for _, n in wanted)
        and all(good == "any" or kinds.count(good) >= n for good, n in wanted)
        for wanted in card.crews
    )


def lacking(crew: Crew, supply: Supply) -> Worker | None:
    """A worker that the crew holds more often than the supply does."""
    for worker in crew:
        if crew.count(worker) > supply[worker]:
            return worker
    return None


def sensible_crew(crews: Either, supply: Supply, including: Worker | None = None) -> Crew | None:
    """The crew that keeps the most useful workers at home, or None if the supply holds no crew."""
    for wanted in crews:
        if crew := _fill(wanted, supply, including):
            return crew
    return None


@lru_cache(maxsize=256)
def _places(wanted: Goods) -> tuple[Good, ...]:
    """One for each worker of a crew, with those that anybody can fill last."""
    return tuple(sorted((good for good, n in wanted for _ in range(n)), key=lambda good: good == "any"))


def _fill(wanted: Goods, supply: Supply, including: Worker | None) -> Crew | None:
    places, left, crew = list(_places(wanted)), list(supply), []
    if including is not None:
        place = including.kind if including.kind in places else "any"
        if place not in places or not left[including]:
            return None
        places.remove(place)
        left[including] -= 1
        crew.append(including)
    for good in places:
        for worker in _CHEAPEST_FIRST if good == "any" else (HIRED[good], OWN[good]):
            if left[worker]:
                left[worker] -= 1
                crew.append(worker)
                break
        else:
            return None
    return tuple(sorted(crew, key=_CHEAPEST_FIRST.index))


@lru_cache(maxsize=8192)
def sensible_crews(crews: Either, supply: Supply) -> tuple[Crew, ...]:
    """One sensible crew that includes each kind of worker at hand, the cheapest first."""
    leaders = (HIRED[kind] if supply[HIRED[kind]] else OWN[kind] for kind in KINDS)
    found = (sensible_crew(crews, supply, leader) for leader in leaders if supply[leader])
    return tuple(dict.fromkeys(crew for crew in found if crew))


@lru_cache(maxsize=8192)
def sensible_gain(output: Goods, recruits: Supply) -> Crew:
    """All the workers that an output can bring: one's own while they last, since those stay for good."""
    gain: Crew = ()
    for good, n in output:
        if good in OWN:
            own = min(n, recruits[OWN[good]])
            gain += (OWN[good],) * own + (HIRED[good],) * (min(n, of_kind(recruits, good)) - own)
    return gain
