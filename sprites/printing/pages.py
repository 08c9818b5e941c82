"""Print and play: every side of every sheet, with its pieces at true size, its marks and its caption."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.art.shapes import A4, BLEED_MM, LETTER, Millimetres
from game.sharing import PrintSettings
from game.text import Message, UserError, _, excerpt
from sprites.printing import tiling
from sprites.printing.packing import BLOCK_GAP, Block, Sheet, fits, packed
from sprites.printing.pieces import Piece
from sprites.printing.sides import Box, Line, Placed, Side, Words, box_at

PAPERS: dict[str, Millimetres] = {"a4": A4, "letter": LETTER}
MARGIN = 6
"""Three rows of poker cards just fit Letter."""
GUTTER = 3
"""The distance from the fold to the pieces on each side of it."""
MOST_PAGES = 5000
_HAIR = 0.5
_MARK_GAP, _MARK_LENGTH = 0.6, 2.6
_LONGEST_DECKS = 90
"""So many letters of the decks' names fit in a caption."""


@dataclass
class Pages:
    sides: list[Side] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)
    """What the user should know before printing."""

    @property
    def sheets(self) -> int:
        return sum(not side.is_back for side in self.sides)


@dataclass
class _Leaf:
    """A sheet of paper. Its front has a picture for each of its pieces, in order."""

    front: Side
    pieces: Sequence[Piece]
    caption_at: Millimetres | None
    is_folded: bool = False

    @property
    def is_two_sided(self) -> bool:
        return not self.is_folded and any(piece.back for piece in self.pieces)

    def backs(self) -> Side:
        width = self.front.paper[0]
        pairs = zip(self.front.pictures, self.pieces, strict=True)
        pictures = [placed.behind(piece.back, width) for placed, piece in pairs if piece.back]
        lines = [line.mirrored(width) for line in self.front.lines if not line.is_on_art]
        return Side(self.front.paper, pictures, lines, is_back=True)


def pages(pieces: Sequence[Piece], settings: PrintSettings) -> Pages:
    """Raises UserError past the limit."""
    paper, bleed = PAPERS[settings.paper], BLEED_MM if settings.bleed else 0
    room = paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN
    half = room[0] / 2 - GUTTER, room[1]
    result, folded, flat, large = Pages(), list[Piece](), list[Piece](), list[Piece]()
    for piece in pieces:
        if settings.backs == "fold" and piece.back and fits(piece.size, half, bleed):
            folded.append(piece)
            continue
        if settings.backs == "fold" and piece.back:
            words = Message(
                "“{name}” is too large to fold, so its back is on the next page.", name=_name(piece)
            )
            result.remarks.append(words)
        (flat if fits(piece.size, room, bleed) else large).append(piece)
    leaves = [_folded(sheet, paper, bleed) for sheet in packed(folded, half, bleed)]
    leaves += [_flat(sheet, paper, bleed) for sheet in packed(flat, room, bleed)]
    for piece in large:
        own, remark = _large(piece, paper, bleed)
        leaves += own * piece.count
        result.remarks.append(remark)
    # One-sided sheets go last, where they cannot put the two-sided ones out of step.
    leaves.sort(key=lambda leaf: not leaf.is_two_sided)
    total = sum(1 + leaf.is_two_sided for leaf in leaves)
    if total > MOST_PAGES:
        raise UserError(Message("That would be {n} pages, and the limit is 5,000.", n=total))
    for leaf in leaves:
        backs = [replace(leaf.backs(), shift=settings.back_offset)] if leaf.is_two_sided else []
        for side in leaf.front, *backs:
            caption = _caption(leaf, side, len(result.sides) + 1, total)
            words_of_side = [Words(caption, leaf.caption_at)] if leaf.caption_at else []
            result.sides.append(replace(side, words=side.words + words_of_side))
    return result


def _name(piece: Piece) -> str:
    return excerpt(piece.name)


def _flat(sheet: Sheet, paper: Millimetres, bleed: float) -> _Leaf:
    side = Side(paper)
    for block, top in _stacked(sheet, paper):
        _lay(side, block, box_at((paper[0] - block.size[0]) / 2, top, block.size), bleed)
    return _Leaf(side, sheet.pieces, _below(side))


def _folded(sheet: Sheet, paper: Millimetres, bleed: float) -> _Leaf:
    side, middle = Side(paper), paper[0] / 2
    for block, top in _stacked(sheet, paper):
        _lay(side, block, box_at(middle - GUTTER - block.size[0], top, block.size), bleed)
    leaf = _Leaf(side, sheet.pieces, _below(side), is_folded=True)
    backs = leaf.backs()
    side.pictures += backs.pictures
    side.lines += [*backs.lines, Line((middle, 0), (middle, paper[1] - MARGIN), 0.2, 0.3, dashed=True)]
    return leaf


def _large(piece: Piece, paper: Millimetres, bleed: float) -> tuple[list[_Leaf], Message]:
    """Lay out a piece that does not fit within the margins. It is never reduced."""
    if not fits(piece.size, (paper[0] + _HAIR, paper[1] + _HAIR)):
        at = 14, paper[1] - MARGIN
        leaves = [_Leaf(side, [piece], at) for side in tiling.tiles(piece, paper, bleed)]
        return leaves, Message("“{name}” is tiled over {n} sheets.", name=_name(piece), n=len(leaves))
    short, long = sorted(piece.size)
    box = box_at((paper[0] - short) / 2, (paper[1] - long) / 2, (short, long))
    side = Side(paper, [Placed(piece.face, box, 90 if piece.size[0] > piece.size[1] else 0, bleed)])
    side.lines += _cut_marks([box.left, box.right], [box.top, box.bottom], box.grown(bleed))
    words = Message(
        "“{name}” reaches the paper’s edge. Print it without borders, or the printer leaves its rim white.",
        name=_name(piece),
    )
    return [_Leaf(side, [piece], None)], words


def _stacked(sheet: Sheet, paper: Millimetres) -> Iterator[tuple[Block, float]]:
    """Yield each block and its top. A part-filled sheet starts where a full one does, to be cut with it."""
    pitch = sheet.blocks[0].cell[1]
    full = (paper[1] - 2 * MARGIN + 0.01) // pitch * pitch
    top = (paper[1] - max(full, sheet.height)) / 2
    for block in sheet.blocks:
        yield block, top
        top += block.size[1] + BLOCK_GAP


def _lay(side: Side, block: Block, area: Box, bleed: float) -> None:
    cuts = []
    for index, piece in enumerate(block.pieces):
        row, column = divmod(index, block.columns)
        cell = box_at(area.left + column * block.cell[0], area.top + row * block.cell[1], block.cell)
        cuts.append(cut := cell.grown(-bleed))
        is_turned = block.turned != (piece.size[0] > piece.size[1])
        side.pictures.append(Placed(piece.face, cut, 90 if is_turned else 0, bleed))
        side.lines += _corner_marks(cut, bleed) if bleed else []
    across = sorted({round(x, 4) for cut in cuts for x in (cut.left, cut.right)})
    down = sorted({round(y, 4) for cut in cuts for y in (cut.top, cut.bottom)})
    side.lines += _cut_marks(across, down, area._replace(right=across[-1] + bleed))


def _cut_marks(across: Sequence[float], down: Sequence[float], area: Box) -> list[Line]:
    """Make a mark outside the area at both ends of every cut."""
    near, far = area.grown(_MARK_GAP), area.grown(_MARK_GAP + _MARK_LENGTH)
    ends = [((x, near.top), (x, far.top)) for x in across]
    ends += [((x, near.bottom), (x, far.bottom)) for x in across]
    ends += [((near.left, y), (far.left, y)) for y in down]
    ends += [((near.right, y), (far.right, y)) for y in down]
    return [Line(*each) for each in ends]


def _corner_marks(cut: Box, bleed: float) -> list[Line]:
    """Marks in the bleed outlast the first cuts, which take the margins away. They are edged in white."""
    near, far = cut.grown(bleed / 2), cut.grown(bleed)
    ends = [
        ((x, start), (x, end))
        for x in (cut.left, cut.right)
        for start, end in ((near.top, far.top), (near.bottom, far.bottom))
    ]
    ends += [
        ((start, y), (end, y))
        for y in (cut.top, cut.bottom)
        for start, end in ((near.left, far.left), (near.right, far.right))
    ]
    return [
        line for each in ends for line in (Line(*each, 0.45, 1, is_on_art=True), Line(*each, is_on_art=True))
    ]


def _below(side: Side) -> Millimetres:
    """The caption lies under the cut marks or, where the margin is too thin for that, among them."""
    bottom = max(placed.box.bottom + placed.bleed for placed in side.pictures)
    return MARGIN + 7, max(bottom + 2.6, min(bottom + 6.5, side.paper[1] - 5))


def _caption(leaf: _Leaf, side: Side, number: int, total: int) -> str:
    parts = [_("Page {n} of {total}", n=number, total=total)]
    if side.is_back:
        parts.append(_("Backs: flip on the long edge"))
    else:
        parts.append(_("Print at actual size"))
        parts += [_("Fold on the dashes, glue, then cut")] if leaf.is_folded else []
    if not side.pictures[0].window:
        decks = Counter(piece.deck for piece in leaf.pieces)
        listed = ", ".join(f"{n} × {excerpt(deck)}" for deck, n in decks.items())
        parts.append(textwrap.shorten(listed, _LONGEST_DECKS, placeholder="…"))
    return " · ".join(parts)
