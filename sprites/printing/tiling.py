"""A board that is larger than the paper, in overlapping tiles with marks, labels and a map."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.art.shapes import Millimetres
from game.sheets.table import column_letter
from game.text import _, excerpt
from sprites.printing.pieces import Piece
from sprites.printing.sides import Box, Line, Placed, Side, Words, box_at

OVERLAP = 10
"""Neighbouring tiles share a strip this wide, and are joined along its middle."""
_SIDE_MARGIN, _END_MARGIN = 8, 15
_MAP = 7
_MARK_GAP, _MARK_LENGTH = 0.6, 3


@dataclass(frozen=True)
class Tiling:
    size: Millimetres
    """The board as it lies on the paper."""
    turned: bool
    columns: int
    rows: int

    @property
    def step(self) -> Millimetres:
        return (self.size[0] - OVERLAP) / self.columns, (self.size[1] - OVERLAP) / self.rows


def tiling(size: Millimetres, paper: Millimetres, bleed: float) -> Tiling:
    """Lay the board whichever way takes fewer sheets."""
    room = paper[0] - 2 * (_SIDE_MARGIN + bleed), paper[1] - 2 * (_END_MARGIN + bleed)

    def lying(size: Millimetres, *, turned: bool) -> Tiling:
        columns, rows = (
            max(1, math.ceil((side - OVERLAP) / (most - OVERLAP)))
            for side, most in zip(size, room, strict=True)
        )
        return Tiling(size, turned, columns, rows)

    options = lying(size, turned=False), lying((size[1], size[0]), turned=True)
    return min(options, key=lambda option: option.columns * option.rows)


def tiles(piece: Piece, paper: Millimetres, bleed: float) -> Iterator[Side]:
    """Yield the front of each tile, row by row."""
    plan = tiling(piece.size, paper, bleed)
    for row in range(plan.rows):
        for column in range(plan.columns):
            yield _tile(piece, plan, column, row, paper, bleed)


def _tile(piece: Piece, plan: Tiling, column: int, row: int, paper: Millimetres, bleed: float) -> Side:
    size = plan.step[0] + OVERLAP, plan.step[1] + OVERLAP
    shown = box_at((paper[0] - size[0]) / 2, (paper[1] - size[1]) / 2, size)
    board = box_at(shown.left - column * plan.step[0], shown.top - row * plan.step[1], plan.size)
    is_joined = column > 0, row > 0, column < plan.columns - 1, row < plan.rows - 1
    inward = 1, 1, -1, -1
    edges = list(zip(shown, is_joined, inward, strict=True))
    cut = Box(*(edge + way * OVERLAP / 2 if joined else edge for edge, joined, way in edges))
    window = Box(*(edge if joined else edge - way * bleed for edge, joined, way in edges))
    side = Side(paper, [Placed(piece.face, board, 90 if plan.turned else 0, bleed, window)])
    side.lines += _marks(cut, window) + _seams(cut, window, is_joined)
    _label(side, piece, plan, column, row)
    return side


def _marks(cut: Box, window: Box) -> list[Line]:
    near, far = window.grown(_MARK_GAP), window.grown(_MARK_GAP + _MARK_LENGTH)
    lines = []
    for x in cut.left, cut.right:
        lines += [Line((x, near.top), (x, far.top)), Line((x, near.bottom), (x, far.bottom))]
    for y in cut.top, cut.bottom:
        lines += [Line((near.left, y), (far.left, y)), Line((near.right, y), (far.right, y))]
    return lines


def _seams(cut: Box, window: Box, is_joined: tuple[bool, ...]) -> list[Line]:
    """Dashes run just outside each join, in the strip that is cut off or covered."""
    beyond = cut.grown(0.2)
    seams = (
        ((beyond.left, window.top), (beyond.left, window.bottom)),
        ((window.left, beyond.top), (window.right, beyond.top)),
        ((beyond.right, window.top), (beyond.right, window.bottom)),
        ((window.left, beyond.bottom), (window.right, beyond.bottom)),
    )
    joins = [ends for ends, joined in zip(seams, is_joined, strict=True) if joined]
    # Black on white shows on any picture.
    return [Line(*ends, 0.3, grey, not grey, is_on_art=True) for ends in joins for grey in (1, 0)]


def _label(side: Side, piece: Piece, plan: Tiling, column: int, row: int) -> None:
    def name(column: int, row: int) -> str:
        return f"{column_letter(column)}{row + 1}"

    scale = _MAP / max(plan.size[1], plan.size[0] / 4)
    cell = plan.size[0] * scale / plan.columns, plan.size[1] * scale / plan.rows
    left, top = _SIDE_MARGIN + 6, 4.5
    right, bottom = left + plan.columns * cell[0], top + plan.rows * cell[1]
    own = box_at(left + column * cell[0], top + row * cell[1], cell)
    side.lines += [
        *(Line((x := left + n * cell[0], top), (x, bottom), grey=0.3) for n in range(plan.columns + 1)),
        *(Line((left, y := top + n * cell[1]), (right, y), grey=0.3) for n in range(plan.rows + 1)),
        Line((own.left, own.centre[1]), (own.right, own.centre[1]), cell[1], 0.3),
    ]
    neighbours = [
        *([_("left of it is {tile}", tile=name(column - 1, row))] if column else []),
        *([_("above it is {tile}", tile=name(column, row - 1))] if row else []),
    ]
    x = right + 3
    title = " · ".join([name(column, row), excerpt(piece.name), *neighbours])
    how = _("Cut along the left and top dashes, and glue the tile over its neighbours, up to their dashes.")
    side.words += [Words(title, (x, 7.4), 3, bold=True, grey=0), Words(how, (x, 10.8))]
