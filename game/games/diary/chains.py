"""Directives on the desk: how they join into a chain, and the orders in which it can be read."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product

from msgspec import Struct

from game.games.diary.geometry import Arrow, Pair, arrows_of
from game.rules.contract import Refusal

Cell = tuple[int, int]
"""A square of the desk: x to the right, y down."""
Reading = tuple[Arrow, ...]

SECOND_HALF = ((0, 1), (-1, 0), (0, -1), (1, 0))
"""Where a card's second arrow lies from its first, by clockwise quarter turns."""


class Laid(Struct, frozen=True, gc=False):
    """A directive on the desk. `x` and `y` are the cell of its first arrow."""

    card: Pair
    turns: int = 0
    x: int = 0
    y: int = 0

    @property
    def halves(self) -> tuple[tuple[Cell, Arrow], tuple[Cell, Arrow]]:
        first, second = arrows_of(self.card, self.turns)
        right, down = SECOND_HALF[self.turns % 4]
        return ((self.x, self.y), first), ((self.x + right, self.y + down), second)


Chain = tuple[Laid, ...]


def visible(chain: Chain) -> dict[Cell, Arrow]:
    """The arrow that shows in each cell."""
    return {cell: arrow for laid in chain for cell, arrow in laid.halves}


def joins(previous: Laid, card: Pair, turns: int) -> list[Laid]:
    """Every place where a card, turned by `turns`, covers an equal arrow of the card before it."""
    places = [
        Laid(card, turns % 4, x - right, y - down)
        for (x, y), below in previous.halves
        for (right, down), arrow in Laid(card, turns).halves
        if arrow == below
    ]
    return list(dict.fromkeys(places))


def not_joined() -> Refusal:
    return Refusal("not_joined", "One arrow of the card must cover an equal arrow of the card before it.")


@lru_cache(maxsize=32768)
def check_shape(chain: Chain) -> Refusal | None:
    """Why these cards, as they lie, cannot be given."""
    if not chain:
        return Refusal("no_cards", "Put a directive on the desk first.")
    if any(laid.turns not in range(4) for laid in chain):
        return Refusal("bad_turns", "A directive is turned by 0 to 3 quarters.")
    for number in range(1, len(chain)):
        if set(chain[number].halves).isdisjoint(chain[number - 1].halves):
            return not_joined()
    if not readings(chain):
        return Refusal("no_end_arrow", "A chain needs an end arrow: one with exactly one neighbour.")
    return None


@lru_cache(maxsize=32768)
def readings(chain: Chain) -> tuple[Reading, ...]:
    """Every order in which the arrows can be read. A card alone has just one."""
    if len(chain) == 1:
        return (arrows_of(chain[0].card, chain[0].turns),)
    arrows = visible(chain)
    return tuple(sorted({tuple(arrows[cell] for cell in route) for route in routes(frozenset(arrows))}))


@lru_cache(maxsize=4096)
def routes(cells: frozenset[Cell]) -> tuple[tuple[Cell, ...], ...]:
    """Every walk that starts at an end, repeats no cell, and goes on for as long as it can."""
    neighbours = {
        (x, y): [near for near in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)) if near in cells]
        for x, y in sorted(cells)
    }
    ends = [cell for cell, near in neighbours.items() if len(near) == 1]
    return tuple(route for end in ends for route in _onward((end,), neighbours))


def _onward(route: tuple[Cell, ...], neighbours: Mapping[Cell, list[Cell]]) -> Iterator[tuple[Cell, ...]]:
    unvisited = [cell for cell in neighbours[route[-1]] if cell not in route]
    if not unvisited:
        yield route
    for cell in unvisited:
        yield from _onward((*route, cell), neighbours)


@cache
def two_card_chains(first: Pair, second: Pair) -> tuple[Chain, ...]:
    """The chains of these two cards that show three arrows, each reading of them once."""
    found: dict[Reading, Chain] = {}
    for lower, upper, covered, covering in _matches(first, second):
        if place := _overlap(lower, upper, covered, covering):
            below, above = arrows_of(first, lower), arrows_of(second, upper)
            line = below[1 - covered], below[covered], above[1 - covering]
            found.setdefault(min(line, line[::-1]), (Laid(first, lower), Laid(second, upper, *place)))
    return tuple(found.values())


def _matches(first: Pair, second: Pair) -> list[tuple[int, int, int, int]]:
    """The turns of two cards, and a half of each, by which those halves show the same arrow."""
    showing = _halves_showing(second)
    return sorted(
        (lower, upper, covered, covering)
        for arrow, halves in _halves_showing(first).items()
        for upper, covering in showing.get(arrow, ())
        for lower, covered in halves
    )


@cache
def _halves_showing(card: Pair) -> dict[Arrow, list[tuple[int, int]]]:
    """For each arrow that the card can show: by how many turns, and on which half."""
    showing: dict[Arrow, list[tuple[int, int]]] = {}
    for turns, half in product(range(4), range(2)):
        showing.setdefault(arrows_of(card, turns)[half], []).append((turns, half))
    return showing


@cache
def _overlap(lower: int, upper: int, covered: int, covering: int) -> Cell | None:
    """Where the second card lies if its half `covering`, and no other, lies on the first's half `covered`."""
    below, above = ((0, 0), SECOND_HALF[lower]), ((0, 0), SECOND_HALF[upper])
    x, y = below[covered][0] - above[covering][0], below[covered][1] - above[covering][1]
    return (x, y) if len({*below, *((x + right, y + down) for right, down in above)}) == 3 else None
