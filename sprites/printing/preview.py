"""A side of paper as a small picture, for the window. Any thread may ask."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from game.art.face import Face
from game.art.shapes import Millimetres
from sprites.printing.pieces import image_of, on_white
from sprites.printing.sides import BOLD_FONT, FONT, Box, Line, Placed, Side

_FINER = 2
"""It is drawn this much larger and then reduced, which smooths the marks."""
_ANCHORS = {"left": "ls", "centre": "ms", "right": "rs"}
_DASH = 2


def preview(side: Side, height: int) -> Image.Image:
    scale = _FINER * height / side.paper[1]
    page = Image.new("RGB", (round(side.paper[0] * scale), _FINER * height), "white")
    draw = ImageDraw.Draw(page)

    def point(x: float, y: float) -> tuple[int, int]:
        return round((x + side.shift[0]) * scale), round((y + side.shift[1]) * scale)

    def in_pixels(box: Box) -> tuple[int, int, int, int]:
        return *point(box.left, box.top), *point(box.right, box.bottom)

    for placed in side.pictures:
        whole = placed.box.grown(placed.bleed)
        left, top, right, bottom = in_pixels(placed.window or whole)
        page.paste(_part(placed, (max(1, right - left), max(1, bottom - top)), scale), (left, top))
        if placed.face.rounding >= 0.5:
            draw.ellipse(in_pixels(placed.box), outline=_grey(0.6))
    for line in side.lines:
        for start, end in _strokes(line):
            draw.line((point(*start), point(*end)), _grey(line.grey), max(1, round(line.width * scale)))
    for words in side.words:
        font = ImageFont.truetype(BOLD_FONT if words.bold else FONT, words.size * scale)
        draw.text(point(*words.at), words.text, _grey(words.grey), font, _ANCHORS[words.align])
    return page.reduce(_FINER)


def _grey(level: float) -> tuple[int, ...]:
    return (round(255 * level),) * 3


def _part(placed: Placed, size: tuple[int, int], scale: float) -> Image.Image:
    dpi = 25.4 * min(scale, 2000 / max(placed.size))
    image = _small(placed.face, placed.size, placed.bleed, dpi).rotate(placed.turn, expand=True)
    whole = placed.box.grown(placed.bleed)
    shown = placed.window or whole
    across, down = image.width / whole.size[0], image.height / whole.size[1]
    crop = (
        max(0, (shown.left - whole.left) * across),
        max(0, (shown.top - whole.top) * down),
        min(image.width, (shown.right - whole.left) * across),
        min(image.height, (shown.bottom - whole.top) * down),
    )
    return image.resize(size, Image.Resampling.BILINEAR, crop)


@lru_cache(maxsize=24)
def _small(face: Face, size: Millimetres, bleed: float, dpi: float) -> Image.Image:
    return on_white(image_of(face, size, bleed, dpi))


def _strokes(line: Line) -> list[tuple[Millimetres, Millimetres]]:
    if not line.dashed:
        return [(line.start, line.end)]
    (x, y), (to_x, to_y) = line.start, line.end
    steps = max(1, round(math.dist(line.start, line.end) / _DASH))
    points = [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps + 1)]
    return list(zip(points[::2], points[1::2], strict=False))
