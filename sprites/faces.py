"""Drawing a face on the screen."""

from typing import TYPE_CHECKING, Literal

import pygame
from pygame import Surface

from game.art.face import UNITS, Face
from game.art.picture import Picture
from sprites import shapes, svg
from sprites.cache import cached_surface
from sprites.palette import INK, PAPER, faded, rgb
from sprites.svg import Size

if TYPE_CHECKING:
    from PIL.Image import Image

EDGE = rgb("#b9b2a0")


@cached_surface
def picture(face: Face, width: int) -> Surface:
    size, radius = face.size(width), round(width * face.rounding)
    image = shapes.rounded(size, radius, PAPER, EDGE, 1)
    if face.is_cutout:
        image = shapes.blank(size, faded(INK, 0))
        if face.art:
            art = _surface(face.art.fitted(size))
            image.blit(art, art.get_rect(center=image.get_rect().center))
    elif face.art and face.whole:
        art = _surface(face.art.at_hand(size).fitted(size))
        image = shapes.blank(size, PAPER)
        image.blit(art, art.get_rect(center=image.get_rect().center))
        image = shapes.with_round_corners(image, radius)
    else:
        border, inner, inner_radius = face.window(width)
        if face.art:
            art = _surface(face.art.at_hand(inner).covering(inner, face.focus))
        else:
            art = svg.illustration(face.illustration, inner)
        image.blit(shapes.with_round_corners(art, inner_radius), (border, border))
    if face.figures:
        image.blit(_figures(face.figures, face.aspect, size))
    return image


@cached_surface
def covering(art: Picture, size: Size) -> Surface:
    """Crop a user's picture to fill `size`, as a backdrop."""
    image = Surface(size)
    image.fill(INK)
    image.blit(_surface(art.covering(size)))
    return image


@cached_surface
def _figures(elements: str, aspect: float, size: Size) -> Surface:
    """Figures are cached separately, so that new art for a family of cards does not render them again."""
    return svg.drawing(elements, (UNITS, UNITS * aspect), size)


def _surface(image: "Image") -> Surface:
    mode: Literal["RGB", "RGBA"] = "RGBA" if image.mode == "RGBA" else "RGB"
    return pygame.image.frombuffer(image.tobytes(), image.size, mode).convert_alpha()


def numeral(
    text: str, x: float, y: float, size: float, fill: str, outline: str = "", family: str = "Be Vietnam Pro"
) -> str:
    """Return bold SVG text, centred on x with its baseline at y."""
    stroke = f' stroke="{outline}" stroke-width="{size * 0.11}" stroke-linejoin="round"' if outline else ""
    return (
        f'<text x="{x}" y="{y}" font-family="\'{family}\'" font-weight="800" font-size="{size}" fill="{fill}"'
        f' text-anchor="middle" letter-spacing="{-size * 0.03}" paint-order="stroke"{stroke}>{text}</text>'
    )
