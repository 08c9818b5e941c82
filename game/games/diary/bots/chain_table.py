"""Every chain that a hand can lay, and where each takes the rows, computed all at once with numpy.

A chain's arrows are numbered as slots: 0 and 1 are the first card's, and each later card adds its free half.
A reading is a decimal number with one digit for each arrow. A set of cells is a bitset.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.games.diary.chains import SECOND_HALF, Cell, Chain, Laid, routes
from game.games.diary.geometry import FULL_ROW, Pair, Row, arrows_of, turned, ways
from game.games.diary.state import Cards

Ints = NDArray[np.int64]
CellSets = NDArray[np.uint16]

JOINS = 8
"""A card is laid on either half of the last one, and points in one of four directions from there."""
MOST_READINGS = 16
DIGITS = 10
_CELL_SETS = range(1 << 2 * FULL_ROW + 1)
HIGHEST = np.array([cells.bit_length() - 1 for cells in _CELL_SETS])
LOWEST = np.array([(cells & -cells).bit_length() - 1 for cells in _CELL_SETS])
_TURNED = np.array([[turned(a, quarters) if a % 5 else 0 for a in range(DIGITS)] for quarters in range(4)])


class ChainTable:
    """All the chains of one hand. Chains with the same cards and readings are kept only once."""

    def __init__(self, hand: Cards) -> None:
        self.hand = hand
        codes, self._recipes, lengths, used = _chains(hand)
        # Chains are sorted by their number of readings, so those that have an nth reading form a slice.
        order = np.argsort(-np.count_nonzero(codes, axis=1), kind="stable")
        codes, self._recipes = codes[order], self._recipes[order]
        found, places = np.unique(codes[codes > 0], return_inverse=True)
        codes[codes > 0] = places + 1
        columns = [column[column > 0] - 1 for column in codes.T if column[0]]

        # Each chain comes four times in a row, turned by 0 to 3 quarters as a whole.
        self.lengths = np.repeat(lengths[order], 4)
        self.used = np.repeat(used[order], 4)
        """For each chain, the places in the hand of its cards, as a bitset."""
        self._columns = [(4 * column[:, None] + np.arange(4)).ravel() for column in columns]
        self._arrows = _TURNED.T[_digits(found)].reshape(-1, 4 * len(found))

    def ends(self, rows: Sequence[Row]) -> CellSets:
        """For each chain and row, the cells where the student can end, after locks have sent it back."""
        read = walk(rows, self._arrows)
        ends: CellSets = read[self._columns[0]]
        for column in self._columns[1:]:
            ends[: len(column)] |= read[column]
        return ends

    def chain(self, number: int) -> Chain:
        recipe, quarters = int(self._recipes[number // 4]), number % 4
        steps = []
        for _ in range(self.lengths[number] - 1):
            recipe, step = divmod(recipe, 2 * len(self.hand) * 2 * 4)
            steps.append(step)
        chain = [Laid(self.hand[recipe], quarters)]
        halves = [cell for cell, _ in chain[0].halves]
        for step in reversed(steps):
            covered, place = divmod(step // 8, len(self.hand))
            covering, turns_laid = step // 4 % 2, (step + quarters) % 4
            (x, y), (right, down) = halves[covered], SECOND_HALF[turns_laid]
            halves = [(x, y), (x - right, y - down) if covering else (x + right, y + down)]
            chain.append(Laid(self.hand[place], turns_laid, *halves[covering]))
        return tuple(chain)


chain_table = lru_cache(maxsize=64)(ChainTable)


def walk(rows: Sequence[Row], arrows: Ints) -> CellSets:
    """For each reading and row, the cells where the student can end. A column of `arrows` is a reading."""
    paths = np.array([_paths(row) for row in rows]).T
    rising, falling = np.ascontiguousarray(paths[:DIGITS]), np.ascontiguousarray(paths[DIGITS:-2])
    start, locked = paths[-2:]
    cells: CellSets = start
    for arrow in arrows:
        up, down = cells & rising[arrow], cells & falling[arrow]
        cells = (cells ^ (up | down)) | (up + up) | (down >> 1)
    if locked.any():
        cells = (cells & ~locked) | (start * ((cells & locked) > 0))
    return cells


@lru_cache(maxsize=4096)
def _paths(row: Row) -> CellSets:
    """A row as bitsets: where each arrow raises, where each lowers, the student's cell, and the locks."""
    sets = [0] * 2 * DIGITS
    if not row.collected:
        for cell, (rising, falling) in enumerate(zip(*ways(row.medals), strict=True)):
            sets[rising] |= 1 << cell
            sets[DIGITS + falling] |= 1 << cell
    sets[0] = sets[DIGITS] = 0
    return np.array([*sets, 1 << row.cell, sum(1 << lock.cell for lock in row.locks)], np.uint16)


def _digits(codes: Ints) -> Ints:
    powers = DIGITS ** np.arange(len(str(codes.max())))[::-1]
    return codes // powers[:, None] % DIGITS


def _chains(hand: Cards) -> tuple[Ints, Ints, Ints, Ints]:
    """The readings, recipe, length and cards of each chain whose first card is unturned."""
    size = len(hand)
    faces = np.array([_faces(card) for card in hand])  # by card, covering half, turns: it and the free half
    slots = last = faces[:, 0, 0]
    recipes, shapes, used = np.arange(size), np.zeros(size, np.int64), 1 << np.arange(size)
    codes = np.zeros((size, MOST_READINGS), np.int64)
    codes[:, 0] = hand
    found = [(codes, recipes, np.full(size, 1), used)]
    for length in range(2, size + 1):
        unused = (used[:, None] >> np.arange(size)) & 1 == 0
        fits = (last[:, :, None, None, None] == faces[..., 0]) & unused[:, None, :, None, None]
        parent, step = np.nonzero(fits.reshape(len(last), -1))
        if not len(parent):
            break
        covered, place, covering, turns = np.unravel_index(step, fits.shape[1:])
        last = faces[place, covering, turns]
        slots = np.column_stack([slots[parent], last[:, 1]])
        shapes = shapes[parent] * JOINS + 4 * covered + (turns + 2 * covering) % 4
        recipes, used = recipes[parent] * fits[0].size + step, used[parent] | 1 << place
        codes = np.einsum("crs,cs->cr", _place_values(length)[shapes], slots)
        kept = _distinct(codes, used)
        found.append((codes[kept], recipes[kept], np.full(len(kept), length), used[kept]))
    readings, recipes, lengths, used = map(np.concatenate, zip(*found, strict=True))
    return readings, recipes, lengths, used


def _distinct(codes: Ints, used: Ints) -> Ints:
    """The indices of the legal chains, one for each set of cards and readings, told apart by a hash."""
    mixed = codes * 0x2545F4914F6CDD1D
    hashes = (mixed ^ mixed >> 29).sum(axis=1) + used
    kept = np.unique(hashes, return_index=True)[1]
    legal: Ints = kept[codes[kept, 0] > 0]
    return legal


@cache
def _faces(card: Pair) -> Ints:
    return np.array([[arrows_of(card, turns)[::way] for turns in range(4)] for way in (1, -1)])


@cache
def _place_values(length: int) -> NDArray[np.int32]:
    """For each shape of `length` cards and each of its readings, the place value of each slot's arrow."""
    values = np.zeros((JOINS ** (length - 1), MOST_READINGS, length + 1), np.int32)
    for shape, joins in enumerate(product(range(JOINS), repeat=length - 1)):
        halves: list[Cell] = [(0, 0), SECOND_HALF[0]]
        showing = {cell: slot for slot, cell in enumerate(halves)}
        for slot, join in enumerate(joins, 2):
            (x, y), (right, down) = halves[join // 4], SECOND_HALF[join % 4]
            halves = [(x, y), (x + right, y + down)]
            showing[halves[1]] = slot
        for number, route in enumerate(routes(frozenset(showing))):
            for power, cell in enumerate(reversed(route)):
                values[shape, number, showing[cell]] = DIGITS**power
    return values
