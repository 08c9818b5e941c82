"""Faces of cards, tiles and tokens: an illustration from a file, under figures drawn from the card's data."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pygame
from PIL.Image import Image
from pygame import Surface

from sprites import shapes, svg
from sprites.art import text_card
from sprites.art.picture import Picture
from sprites.cache import remembered
from sprites.palette import CLEAR, INK, PAPER, faded, rgb
from sprites.svg import Size

UNITS = 500
"""The width of a face in its overlay's units."""
BORDER = 0.04
EDGE = rgb("#b9b2a0")


@dataclass(frozen=True)
class Face:
    name: str
    """Stable: the same card has the same name however it is drawn."""
    illustration: Path
    overlay: str = ""
    """SVG elements."""
    is_back: bool = False
    aspect: float = 1.4
    """Height over width."""
    rounding: float = 0.085
    """The corners' radius over the width; 0.5 makes a round token."""
    art_height: float = 1
    """The share of the height that the illustration fills, from the top."""
    is_cutout: bool = False
    """A token with an outline of its own, and no card behind it. Its overlay is all of it."""
    border: float = BORDER
    """The paper around the illustration, over the width."""
    essential: str = ""
    """SVG elements that show the state of play, and so are drawn even over a user's whole face."""
    art: Picture | None = None
    """A user's picture, in the illustration's place."""
    whole: bool = False
    """Whether `art` takes the place of the border and the overlay too."""
    words: tuple[str, str] | None = None
    """The title and text of a card that has no picture."""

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


@remembered
def picture(face: Face, width: int) -> Surface:
    size, radius = face.size(width), round(width * face.rounding)
    image = shapes.rounded(size, radius, PAPER, EDGE, 1)
    if face.is_cutout:
        image = shapes.blank(size, faded(INK, 0))
        if face.art:
            art = _surface(face.art.fitted(size))
            image.blit(art, art.get_rect(center=image.get_rect().center))
    elif face.words:
        image.blit(shapes.with_round_corners(_surface(text_card.draw(*face.words, size)), radius))
        image.blit(shapes.rounded(size, radius, CLEAR, EDGE, 1))
    elif face.art and face.whole:
        art = _surface(face.art.fitted(size))
        image = shapes.blank(size, PAPER)
        image.blit(art, art.get_rect(center=image.get_rect().center))
        image = shapes.with_round_corners(image, radius)
    else:
        border, inner, inner_radius = face.window(width)
        if face.art:
            art = _surface(face.art.covering(inner, face.focus))
        else:
            art = svg.illustration(face.illustration, inner)
        image.blit(shapes.with_round_corners(art, inner_radius), (border, border))
    if face.figures:
        image.blit(_figures(face.figures, face.aspect, size))
    return image


@remembered
def covering(art: Picture, size: Size) -> Surface:
    """A user's picture, cropped to fill `size`, as a backdrop."""
    image = Surface(size)
    image.fill(INK)
    image.blit(_surface(art.covering(size)))
    return image


@remembered
def _figures(elements: str, aspect: float, size: Size) -> Surface:
    """Kept apart, so that new art for a whole family does not render all their figures again."""
    return svg.drawing(elements, (UNITS, UNITS * aspect), size)


def _surface(image: Image) -> Surface:
    mode: Literal["RGB", "RGBA"] = "RGBA" if image.mode == "RGBA" else "RGB"
    return pygame.image.frombuffer(image.tobytes(), image.size, mode).convert_alpha()


def numeral(
    text: str, x: float, y: float, size: float, fill: str, outline: str = "", family: str = "Be Vietnam Pro"
) -> str:
    """Bold SVG text, centred on x with its baseline at y."""
    stroke = f' stroke="{outline}" stroke-width="{size * 0.11}" stroke-linejoin="round"' if outline else ""
    return (
        f'<text x="{x}" y="{y}" font-family="\'{family}\'" font-weight="800" font-size="{size}" fill="{fill}"'
        f' text-anchor="middle" letter-spacing="{-size * 0.03}" paint-order="stroke"{stroke}>{text}</text>'
    )
