"""Faces of cards, tiles and tokens: an illustration from a file, under figures drawn from the card's data."""

from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Surface

from sprites import shapes, svg
from sprites.cache import remembered
from sprites.palette import PAPER, rgb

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

    def size(self, width: int) -> tuple[int, int]:
        return width, max(1, round(width * self.aspect))


@remembered
def picture(face: Face, width: int) -> Surface:
    size, radius = face.size(width), round(width * face.rounding)
    if face.is_cutout:
        return svg.drawing(face.overlay, (UNITS, UNITS * face.aspect), size)
    border = max(1, round(width * BORDER))
    image = shapes.rounded(size, radius, PAPER, EDGE, 1)
    inner = pygame.Rect((0, 0), size).inflate(-2 * border, -2 * border)
    inner.height = round(inner.height * face.art_height)
    if min(inner.size) > 0:
        art = svg.illustration(face.illustration, inner.size)
        image.blit(shapes.with_round_corners(art, max(1, radius - border)), inner)
    if face.overlay:
        image.blit(svg.drawing(face.overlay, (UNITS, UNITS * face.aspect), size))
    return image


def numeral(
    text: str, x: float, y: float, size: float, fill: str, outline: str = "", family: str = "Be Vietnam Pro"
) -> str:
    """Bold SVG text, centred on x with its baseline at y."""
    stroke = f' stroke="{outline}" stroke-width="{size * 0.11}" stroke-linejoin="round"' if outline else ""
    return (
        f'<text x="{x}" y="{y}" font-family="\'{family}\'" font-weight="800" font-size="{size}" fill="{fill}"'
        f' text-anchor="middle" letter-spacing="{-size * 0.03}" paint-order="stroke"{stroke}>{text}</text>'
    )
