"""Which piece lies where on which sheet. Pieces of one size form a block, and blocks lie one below another,
so that every cut runs straight across its block."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.art.shapes import Millimetres
from sprites.printing.pieces import Piece

BLOCK_GAP = 7
"""The room for two blocks' cut marks."""
_HAIR = 0.01


@dataclass(frozen=True)
class Block:
    pieces: Sequence[Piece]
    cell: Millimetres
    """The room for one piece as it lies, with its bleed."""
    columns: int
    turned: bool

    @property
    def rows(self) -> int:
        return -(-len(self.pieces) // self.columns)

    @property
    def size(self) -> Millimetres:
        return self.columns * self.cell[0], self.rows * self.cell[1]


@dataclass
class Sheet:
    blocks: list[Block] = field(default_factory=list)

    @property
    def height(self) -> float:
        return sum(block.size[1] for block in self.blocks) + BLOCK_GAP * (len(self.blocks) - 1)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for block in self.blocks for piece in block.pieces]


def fits(size: Millimetres, room: Millimetres, bleed: float = 0) -> bool:
    """Whether a piece fits either way up."""
    return all(
        side + 2 * bleed <= most + _HAIR for side, most in zip(sorted(size), sorted(room), strict=True)
    )


def packed(pieces: Sequence[Piece], room: Millimetres, bleed: float) -> list[Sheet]:
    """Lay out every copy. The largest pieces go first, and smaller ones fill the room that they leave."""
    by_size: dict[Millimetres, list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: not piece.back):
        short, long = sorted(piece.size)
        by_size.setdefault((round(short, 1), round(long, 1)), []).extend([piece] * piece.count)
    sheets: list[Sheet] = []
    for size in sorted(by_size, key=lambda size: -size[0] * size[1]):
        waiting = by_size[size]
        short, long = (max(sorted(piece.size)[side] for piece in waiting) + 2 * bleed for side in (0, 1))
        for sheet in _old_then_new(sheets):
            free = room[0], room[1] - sheet.height - BLOCK_GAP
            if block := _block(waiting, (short, long), free):
                sheet.blocks.append(block)
                waiting = waiting[len(block.pieces) :]
            if not waiting:
                break
    return sheets


def _old_then_new(sheets: list[Sheet]) -> Iterator[Sheet]:
    yield from sheets.copy()
    while True:
        sheets.append(Sheet())
        yield sheets[-1]


def _block(waiting: Sequence[Piece], upright: Millimetres, free: Millimetres) -> Block | None:
    """Take as many pieces as fit, upright unless more fit on their sides."""
    blocks = []
    for cell, turned in (upright, False), ((upright[1], upright[0]), True):
        columns, rows = (int((space + _HAIR) // side) for space, side in zip(free, cell, strict=True))
        if columns > 0 and rows > 0:
            blocks.append((columns * rows, Block(waiting[: columns * rows], cell, columns, turned)))
    return max(blocks, key=lambda option: option[0])[1] if blocks else None
