"""One side of a sheet of paper as data, for the PDF and its preview. Lengths are mm from the top left."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from assets import asset
from game.art.face import Face
from game.art.shapes import Millimetres

FONT = asset("fonts", "BeVietnamPro-Regular.ttf")
BOLD_FONT = asset("fonts", "BeVietnamPro-ExtraBold.ttf")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> Millimetres:
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self) -> Millimetres:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def mirrored(self, paper_width: float) -> "Box":
        return Box(paper_width - self.right, self.top, paper_width - self.left, self.bottom)


def box_at(left: float, top: float, size: Millimetres) -> Box:
    return Box(left, top, left + size[0], top + size[1])


@dataclass(frozen=True)
class Placed:
    face: Face
    box: Box
    """Where it is cut."""
    turn: int = 0
    """Degrees anticlockwise: 0, 90 or -90."""
    bleed: float = 0
    window: Box | None = None
    """The part that shows, for a tile of a board."""

    @property
    def size(self) -> Millimetres:
        """The upright size."""
        width, height = (round(side, 3) for side in self.box.size)
        return (height, width) if self.turn else (width, height)

    def behind(self, back: Face, paper_width: float) -> "Placed":
        """Place a back so that it meets this front, top to top, when the paper is turned or folded."""
        window = self.window and self.window.mirrored(paper_width)
        return Placed(back, self.box.mirrored(paper_width), -self.turn, self.bleed, window)


@dataclass(frozen=True)
class Line:
    start: Millimetres
    end: Millimetres
    width: float = 0.12
    grey: float = 0
    """From 0 for black to 1 for white."""
    dashed: bool = False
    is_on_art: bool = False
    """Such a mark stays off the backs, where a printer's drift could put it on the card."""

    def mirrored(self, paper_width: float) -> "Line":
        (x, y), (to_x, to_y) = self.start, self.end
        return replace(self, start=(paper_width - x, y), end=(paper_width - to_x, to_y))


@dataclass(frozen=True)
class Words:
    text: str
    at: Millimetres
    """A point on the baseline."""
    size: float = 2.1
    align: Literal["left", "centre", "right"] = "left"
    bold: bool = False
    grey: float = 0.3


@dataclass
class Side:
    paper: Millimetres
    pictures: list[Placed] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    is_back: bool = False
    shift: Millimetres = 0, 0
    """How far all of it is moved right and down, to make up for a printer."""
