"""Which bombs to build, test and load, to reach the goal with the least effort."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import ceil
from typing import NamedTuple

from game.games.manhattan.cards import Bomb
from game.games.manhattan.variant import LOAD_POINTS

POINTS_A_URANIUM, POINTS_A_PLUTONIUM = 5.0, 4.3
"""Roughly what the better bombs score for each unit of fuel, loading included."""
CANDIDATES = 6
"""Only this many bombs of the hand are combined: those that score best for their fuel."""
MOST_BOMBS = 5


class Resources(NamedTuple):
    """Everything that the bomb plan depends on, besides the hand."""

    goal: int
    built: tuple[tuple[Bomb, bool], ...]
    """The built bombs, each with whether it is loaded."""
    counter: int
    """The test counter that is held, or else the next one."""
    tested: bool
    uranium: int
    plutonium: int
    bombers: int
    uranium_effort: float
    plutonium_effort: float
    dollar_effort: float
    bomber_effort: float
    unknown_bombs: float
    point_to_draft: float
    draft_effort: float
    worker_effort: float


class BombPlan(NamedTuple):
    effort: float
    build: tuple[Bomb, ...]
    test: Bomb | None
    loads: tuple[Bomb, ...]
    shortfall: int
    """The points that must come from bombs not yet drafted."""

    def fuel(self, kind: str) -> int:
        return sum(bomb.amount for bomb in self.build if bomb.fuel == kind)


@lru_cache(maxsize=2048)
def best_bomb_plan(hand: tuple[Bomb, ...], resources: Resources) -> BombPlan:
    return min(_plans(hand, resources), key=lambda plan: plan.effort)


def effort_a_point(bomb: Bomb, resources: Resources) -> float:
    effort = resources.uranium_effort if bomb.fuel == "uranium" else resources.plutonium_effort
    total = bomb.amount * effort + bomb.load_cost * resources.dollar_effort
    return total / (bomb.points_tested + LOAD_POINTS)


def _plans(hand: tuple[Bomb, ...], resources: Resources) -> Iterator[BombPlan]:
    cards = sorted(hand, key=lambda bomb: effort_a_point(bomb, resources))
    if len(cards) > CANDIDATES:
        # The smallest of the rest may be the one to test, or just enough to finish with.
        cards[CANDIDATES - 1 :] = [min(cards[CANDIDATES - 1 :], key=lambda bomb: bomb.amount)]
    held = [bomb for bomb, _ in resources.built]
    for size in range(min(len(cards), MOST_BOMBS) + 1):
        enough = True
        for build in combinations(cards, size):
            plan = _plan(build, None, resources)
            yield plan
            enough = enough and not plan.shortfall
            plutonium = [bomb for bomb in (*held, *build) if bomb.fuel == "plutonium"]
            if plutonium and not resources.tested:
                test = min(plutonium, key=lambda bomb: _lost_by_testing(bomb, resources))
                yield _plan(build, test, resources)
        if enough:
            return


def _lost_by_testing(bomb: Bomb, resources: Resources) -> int:
    return bomb.points_tested + LOAD_POINTS * ((bomb, True) in resources.built)


def _plan(build: tuple[Bomb, ...], test: Bomb | None, resources: Resources) -> BombPlan:
    tested = resources.tested or test is not None
    missing = resources.goal - (resources.counter if tested else 0)
    uranium, plutonium, effort, unloaded = -resources.uranium, -resources.plutonium, 0.0, []
    for bomb, loaded in resources.built:
        if bomb is not test:
            missing -= bomb.value(tested) + LOAD_POINTS * loaded
            if not loaded:
                unloaded.append(bomb)
    for bomb in build:
        if bomb.fuel == "uranium":
            uranium += bomb.amount
        else:
            plutonium += bomb.amount
        for _, n in bomb.crews[0]:
            effort += resources.worker_effort * n
        if bomb is not test:
            missing -= bomb.value(tested)
            unloaded.append(bomb)
    unloaded.sort(key=lambda bomb: bomb.load_cost)
    loads = tuple(unloaded[: max(0, ceil(missing / LOAD_POINTS))])
    missing = max(0, missing - LOAD_POINTS * len(loads))
    effort += max(0, uranium) * resources.uranium_effort + max(0, plutonium) * resources.plutonium_effort
    effort += sum([bomb.load_cost for bomb in loads]) * resources.dollar_effort
    effort += max(0, len(loads) - resources.bombers) * resources.bomber_effort
    if missing:
        effort += resources.draft_effort + _unknown_effort(missing, -uranium, -plutonium, tested, resources)
    return BombPlan(effort, build, test, loads, missing)


def _unknown_effort(
    points: int, spare_uranium: int, spare_plutonium: int, tested: bool, resources: Resources
) -> float:
    """The effort of scoring this many points with bombs that are still to be drafted."""
    smallest_bomb = 3
    uranium = max(smallest_bomb, points / POINTS_A_URANIUM) * resources.unknown_bombs
    for_the_test = 0 if tested else smallest_bomb
    plutonium = (max(smallest_bomb, points / POINTS_A_PLUTONIUM) + for_the_test) * resources.unknown_bombs
    return resources.point_to_draft * points + min(
        max(0.0, uranium - max(0, spare_uranium)) * resources.uranium_effort,
        max(0.0, plutonium - max(0, spare_plutonium)) * resources.plutonium_effort,
    )
