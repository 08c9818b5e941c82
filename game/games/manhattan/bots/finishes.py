"""The sets of bombs to build, test and load that would reach the goal."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.games.manhattan.cards import Bomb
from game.games.manhattan.variant import LOAD_POINTS

MOST_SETS = 2000
"""The most sets of bombs that are tried for one hand. Only edited cards come near it."""


class Arsenal(NamedTuple):
    """What a seat has scored so far, and what it must reach."""

    goal: int
    built: tuple[tuple[Bomb, bool], ...]
    """The built bombs, each with whether it is loaded."""
    counter: int
    """The test counter that is held, or else the next one."""
    tested: bool


class Finish(NamedTuple):
    build: tuple[Bomb, ...]
    test: Bomb | None
    loads: tuple[Bomb, ...]


@lru_cache(maxsize=4096)
def finishes(
    arsenal: Arsenal, hand: tuple[Bomb, ...], uranium: int, plutonium: int, including: Bomb | None = None
) -> list[Finish]:
    """Every way to the goal that takes no more than this much fuel, those with the fewest bombs first."""
    found: list[Finish] = []
    fuel = {"uranium": uranium, "plutonium": plutonium}
    sets: list[tuple[tuple[Bomb, ...], int]] = [((including,) if including else (), 0)]
    for build, first_unused in sets:  # the list grows as it is read
        left = {kind: n - sum([b.amount for b in build if b.fuel == kind]) for kind, n in fuel.items()}
        if min(left.values()) < 0:
            continue
        ways = list(_with_these(arsenal, build))
        found += ways
        if len(sets) < MOST_SETS and all(way.loads for way in ways):
            unused = enumerate(hand[first_unused:], first_unused + 1)
            sets += [((*build, bomb), after) for after, bomb in unused if bomb.amount <= left[bomb.fuel]]
    return found


def _with_these(arsenal: Arsenal, build: tuple[Bomb, ...]) -> Iterator[Finish]:
    """For each choice of a bomb to test, the cheapest loads that make up the rest."""
    bombs = [*arsenal.built, *[(bomb, False) for bomb in build]]
    testable = [] if arsenal.tested else [bomb for bomb, _ in bombs if bomb.fuel == "plutonium"]
    for test in (None, *testable):
        tested = arsenal.tested or test is not None
        kept = [(bomb, loaded) for bomb, loaded in bombs if bomb is not test]
        score = arsenal.counter * tested + sum([b.value(tested) + LOAD_POINTS * loaded for b, loaded in kept])
        unloaded = [bomb for bomb, loaded in kept if not loaded]
        loads = max(0, ceil((arsenal.goal - score) / LOAD_POINTS))
        if loads <= len(unloaded):
            yield Finish(build, test, tuple(sorted(unloaded, key=lambda bomb: bomb.load_cost)[:loads]))
