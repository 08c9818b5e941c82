"""Smooth rounded boxes, shadows and glows, at any pixel size."""

import pygame
from pygame import Surface

from sprites import svg
from sprites.cache import remembered
from sprites.palette import CLEAR, WHITE, Colour, css, faded
from sprites.svg import Size

_OVERSAMPLE = 4


def blank(size: Size, colour: Colour = CLEAR) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    return image


def _stretched(tile: Surface, size: Size) -> Surface:
    """A tile grown to `size` by repeating its middle row and column, so corners are drawn only once."""
    if tile.size == size:
        return tile

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half = have // 2
        middle = want - have + 1
        return [
            (0, half, 0, half),
            (half, 1, half, middle),
            (half + 1, have - half - 1, half + middle, have - half - 1),
        ]

    image = blank(size)
    for x, width, to_x, to_width in spans(tile.width, size[0]):
        for y, height, to_y, to_height in spans(tile.height, size[1]):
            if width and height:
                part = pygame.transform.scale(tile.subsurface(x, y, width, height), (to_width, to_height))
                image.blit(part, (to_x, to_y), special_flags=pygame.BLEND_RGBA_MAX)
    return image


@remembered
def rounded(size: Size, radius: int, fill: Colour, border: Colour = CLEAR, thickness: int = 0) -> Surface:
    side = 2 * max(radius, thickness) + 5
    small = min(size[0], side), min(size[1], side)
    # Clear pixels carry the edge's own colour, or scaling down would leave a dark fringe.
    big = blank((small[0] * _OVERSAMPLE, small[1] * _OVERSAMPLE), faded(border if thickness else fill, 0))
    box = big.get_rect()
    if thickness:
        pygame.draw.rect(big, border, box, border_radius=radius * _OVERSAMPLE)
        box = box.inflate(-2 * thickness * _OVERSAMPLE, -2 * thickness * _OVERSAMPLE)
        fill = fill if fill[3] else faded(border, 0)
    pygame.draw.rect(big, fill, box, border_radius=max(0, radius - thickness) * _OVERSAMPLE)
    return _stretched(pygame.transform.smoothscale(big, small), size)


@remembered
def haze(size: Size, radius: int, blur: int, colour: Colour, thickness: int = 0) -> Surface:
    """A blurred box or, with a thickness, a blurred outline. It is `blur` larger on every side."""
    side = 2 * (radius + blur + thickness) + 3
    small = min(size[0], side), min(size[1], side)
    tile = blank((small[0] + 2 * blur, small[1] + 2 * blur), faded(colour, 0))
    pygame.draw.rect(tile, colour, ((blur, blur), small), thickness, border_radius=radius)
    for _pass in range(2):  # two box blurs are close to a Gaussian, at a fraction of its cost
        tile = pygame.transform.box_blur(tile, max(1, blur // 2))
    return _stretched(tile, (size[0] + 2 * blur, size[1] + 2 * blur))


@remembered
def dashed(size: Size, radius: int, colour: Colour, thickness: float) -> Surface:
    width, height = size[0] - 2 * thickness, size[1] - 2 * thickness
    box = (
        f'<rect x="{thickness}" y="{thickness}" width="{width}" height="{height}"'
        f' rx="{radius}" fill="none" stroke="{css(colour)}" stroke-width="{thickness}" stroke-linecap="round"'
        f' stroke-dasharray="{thickness * 4} {thickness * 4}"/>'
    )
    return svg.drawing(box, size, size)


def with_round_corners(image: Surface, radius: int) -> Surface:
    clipped = image.copy()
    clipped.blit(rounded(image.size, radius, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return clipped
