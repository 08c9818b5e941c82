"""Arrows, medals and rows. An arrow is a keypad digit: 8 up, 9 up-right, 6 right, and so on round."""

from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.rules.common import replaced

Arrow = int
Pair = int
"""Two different arrows as a two-digit number: a directive (first, second) or a medal (down, up)."""
Spot = tuple[int, int]
"""Where a medal lies: its row, and its place in that row."""

ARROWS = (1, 2, 3, 4, 6, 7, 8, 9)
PAIRS = tuple(first * 10 + second for first in ARROWS for second in ARROWS if first != second)
FULL_ROW = 5

_RINGS = ((8, 6, 2, 4), (9, 3, 1, 7))
_TURNED = {ring[start]: ring[start:] + ring[:start] for ring in _RINGS for start in range(4)}


def opposite(arrow: Arrow) -> Arrow:
    return 10 - arrow


_OPPOSITES = {arrow: opposite(arrow) for arrow in ARROWS}


def turned(arrow: Arrow, quarters: int) -> Arrow:
    """The arrow after this many clockwise quarter turns."""
    return _TURNED[arrow][quarters % 4]


@cache
def arrows_of(pair: Pair, quarters: int = 0) -> tuple[Arrow, Arrow]:
    return _TURNED[pair // 10][quarters % 4], _TURNED[pair % 10][quarters % 4]


def directive_face(card: Pair) -> str:
    return f"directive-{card}"


def medal_face(tile: Pair) -> str:
    return f"medal-{tile}"


class Medal(Struct, frozen=True, gc=False):
    tile: Pair
    """The medal's two paths in the default orientation."""
    turns: int = 0

    @property
    def paths(self) -> tuple[Arrow, Arrow]:
        """The directions in which `down` and `up` now leave its middle."""
        return arrows_of(self.tile, self.turns)

    def turned(self, quarters: int) -> "Medal":
        return Medal(self.tile, (self.turns + quarters) % 4)


class Padlock(Struct, frozen=True, gc=False):
    cell: int
    owner: int


class Row(Struct, frozen=True, gc=False, cache_hash=True):
    student: str
    owner: int
    medals: tuple[Medal, ...]
    cell: int = 0
    """Where the student stands, which is also the row's points."""
    locks: tuple[Padlock, ...] = ()
    collected: bool = False
    """A collected row keeps its place and its medals, but is out of play."""

    @property
    def last_cell(self) -> int:
        return 2 * len(self.medals)

    @property
    def rank(self) -> int:
        return self.cell // 2

    def is_locked(self, cell: int) -> bool:
        return any(lock.cell == cell for lock in self.locks) if self.locks else False

    def is_empty(self, index: int) -> bool:
        """Whether a medal has neither the student nor a lock on it."""
        if index == medal_under(self.cell):
            return False
        return not self.locks or all(medal_under(lock.cell) != index for lock in self.locks)


Rows = tuple[Row, ...]


def with_rotated(rows: Rows, spot: Spot, quarters: int) -> Rows:
    return _with_medal(rows, spot, rows[spot[0]].medals[spot[1]].turned(quarters))


def with_swapped(rows: Rows, first: Spot, second: Spot) -> Rows:
    one, other = rows[first[0]].medals[first[1]], rows[second[0]].medals[second[1]]
    return _with_medal(_with_medal(rows, first, other), second, one)


def _with_medal(rows: Rows, spot: Spot, medal: Medal) -> Rows:
    index, at = spot
    changed, medals = list(rows), list(rows[index].medals)
    medals[at] = medal
    changed[index] = replace(rows[index], medals=tuple(medals))
    return tuple(changed)


def with_lock(rows: Rows, index: int, lock: Padlock) -> Rows:
    return replaced(rows, index, replace(rows[index], locks=(*rows[index].locks, lock)))


def without_lock(rows: Rows, index: int, cell: int) -> Rows:
    locks = tuple([lock for lock in rows[index].locks if lock.cell != cell])
    return replaced(rows, index, replace(rows[index], locks=locks))


def medal_under(cell: int) -> int:
    """The index of the medal that a cell lies on. Cell 0 counts as on the first medal."""
    return (cell - 1) // 2 if cell else 0


@lru_cache(maxsize=4096)
def ways(medals: tuple[Medal, ...]) -> tuple[tuple[Arrow, ...], tuple[Arrow, ...]]:
    """For each cell, the arrow that raises a student from it and the one that lowers; 0 for no way."""
    rising: list[Arrow] = []
    for medal in medals:
        rising += _climbed_by(medal.tile, medal.turns)
    return (*rising, 0), (0, *map(_OPPOSITES.__getitem__, rising))


@cache
def _climbed_by(tile: Pair, turns: int) -> tuple[Arrow, Arrow]:
    down, up = arrows_of(tile, turns)
    return opposite(down), up


def row_arrows(row: Row, index: int = 0, quarters: int = 0) -> tuple[Arrow | None, Arrow | None]:
    """The arrows that would raise and lower the student if medal `index` were turned by `quarters`."""
    if row.collected:
        return None, None
    medals = tuple(medal.turned(quarters) if at == index else medal for at, medal in enumerate(row.medals))
    rising, falling = ways(medals)
    return rising[row.cell] or None, falling[row.cell] or None
