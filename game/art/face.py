"""The face of a card, tile or token as data: an illustration, under figures from the card's data."""

from dataclasses import dataclass
from pathlib import Path

from game.art.picture import Picture
from game.art.shapes import Size

UNITS = 500
"""The width of a face in its overlay's units."""
BORDER = 0.04


@dataclass(frozen=True)
class Face:
    name: str
    """A card keeps its name however it is drawn."""
    illustration: Path
    overlay: str = ""
    """SVG elements that are drawn over the illustration."""
    is_back: bool = False
    aspect: float = 1.4
    """Height over width."""
    rounding: float = 0.085
    """The corners' radius as a share of the width; 0.5 makes a round token."""
    art_height: float = 1
    """The share of the height that the illustration fills, from the top."""
    is_cutout: bool = False
    """A token with an outline of its own, and no card behind it. Its overlay is all of it."""
    border: float = BORDER
    """The margin around the illustration, as a share of the width."""
    essential: str = ""
    """SVG elements that show the state of play, and so are drawn even over a user's whole face."""
    art: Picture | None = None
    """A user's picture, in the illustration's place."""
    whole: bool = False
    """Whether `art` takes the place of the border and the overlay too."""

    def size(self, width: int) -> Size:
        return width, max(1, round(width * self.aspect))

    def window(self, width: int) -> tuple[int, Size, int]:
        """The illustration's margin, size and corner radius."""
        border = max(1, round(width * self.border)) if self.border else 0
        height = round((self.size(width)[1] - 2 * border) * self.art_height)
        radius = max(1, round(width * self.rounding) - border) if self.rounding else 0
        return border, (max(1, width - 2 * border), max(1, height)), radius

    @property
    def figures(self) -> str:
        return self.essential if self.whole or (self.is_cutout and self.art) else self.overlay

    @property
    def focus(self) -> float:
        """Where a tall picture is cropped. A card's subject is mostly above its words."""
        return 0.5 if self.is_back else 0.25


def face_of_picture(name: str, art: Picture, *, is_back: bool = False) -> Face:
    """Any picture as a face in its own shape."""
    rounding = 0.05 * min(1, art.aspect)  # as on a poker card
    return Face(name, Path(), is_back=is_back, aspect=art.aspect, rounding=rounding, art=art, whole=True)
