"""Print and play: which piece lies where on which page. Lengths are millimetres from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.art.face import Face
from game.art.shapes import A4, LETTER, POKER, Millimetres
from game.art.snapshot import Art, PrototypeCard

PAPERS: dict[str, Millimetres] = {"a4": A4, "letter": LETTER}
MARGIN = 6
"""Three rows of poker cards just fit Letter."""
_HAIR = 0.5


@dataclass(frozen=True)
class PrintPiece:
    face: Face
    back: Face | None
    size: Millimetres
    deck: str = ""


@dataclass(frozen=True)
class PrintPage:
    """Pieces of one size, edge to edge in a grid that is centred, so that the backs meet them."""

    paper: Millimetres
    pieces: Sequence[PrintPiece]
    cell: Millimetres
    columns: int
    rows: int
    turned: bool
    scale: float
    """Less than 1 only for a piece that is larger than the paper."""

    @property
    def has_backs(self) -> bool:
        return any(piece.back for piece in self.pieces)

    def corner(self, column: int, row: int) -> Millimetres:
        return (
            self.paper[0] / 2 + (column - self.columns / 2) * self.cell[0],
            self.paper[1] / 2 + (row - self.rows / 2) * self.cell[1],
        )

    def place(self, index: int, *, mirrored: bool) -> tuple[int, int]:
        row, column = divmod(index, self.columns)
        return self.columns - 1 - column if mirrored else column, row


def pieces(art: Art) -> list[PrintPiece]:
    """List every copy to print. A prototype's cards get backs only where the user drew some."""
    faces = {component.name: art.apply_art(component.face) for component in art.components}
    listed = [
        (PrintPiece(faces[part.name], faces.get(part.back), part.size_mm), part.count)
        for part in art.components
    ]
    listed += [
        (
            PrintPiece(card.face, card.back if card.back_file else None, _card_size(card), card.deck),
            card.count,
        )
        for card in art.cards
    ]
    return [piece for piece, count in listed for _copy in range(count)]


def _card_size(card: PrototypeCard) -> Millimetres:
    """A picture that states no size, and nearly fills a poker card, is fitted on one."""
    is_stated = card.face.art and card.face.art.dpi
    short, long = sorted(card.size_mm)
    if is_stated or short < 0.85 * POKER[0] or long < 0.85 * POKER[1]:
        return card.size_mm
    return POKER if card.size_mm[0] < card.size_mm[1] else (POKER[1], POKER[0])


def pages(all_pieces: Sequence[PrintPiece], paper: Millimetres) -> list[PrintPage]:
    """Each size starts a page. Within it, one deck follows another without a gap."""
    decks = {deck: place for place, deck in enumerate(dict.fromkeys(piece.deck for piece in all_pieces))}
    sizes: dict[Millimetres, list[PrintPiece]] = {}
    for piece in sorted(all_pieces, key=lambda piece: decks[piece.deck]):
        sizes.setdefault((round(piece.size[0], 2), round(piece.size[1], 2)), []).append(piece)
    laid = [
        page
        for size, alike in sizes.items()
        for page in _pages_of(sorted(alike, key=lambda piece: not piece.back), size, paper)
    ]
    # One-sided pages go last, where they cannot put the two-sided ones out of step.
    return sorted(laid, key=lambda page: not page.has_backs)


def _pages_of(alike: Sequence[PrintPiece], size: Millimetres, paper: Millimetres) -> list[PrintPage]:
    room = paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN
    turned = size[0] > size[1]
    width, height = sorted(size)
    scale = min(1, room[0] / width, room[1] / height)
    if scale < 1 and width <= paper[0] + _HAIR and height <= paper[1] + _HAIR:
        scale = 1  # a board that was drawn for this paper has its own margins
    cell = width * scale, height * scale
    columns, rows = (max(1, int(space / side)) for space, side in zip(room, cell, strict=True))
    return [
        PrintPage(paper, alike[start : start + columns * rows], cell, columns, rows, turned, scale)
        for start in range(0, len(alike), columns * rows)
    ]
