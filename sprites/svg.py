"""SVG, rendered at the exact pixel size."""

import io
import math
import re
from pathlib import Path

import pygame
import resvg_py
from pygame import Surface

from assets import asset
from sprites.cache import remembered

Size = tuple[int, int]

_FONTS = [
    str(asset("fonts", name))
    for name in ("BeVietnamPro-SemiBold.ttf", "BeVietnamPro-ExtraBold.ttf", "Baloo2-ExtraBold.ttf")
]


def _render(svg: str, width: int | None = None, height: int | None = None) -> Surface:
    fonts = _FONTS if "<text" in svg else None
    png = resvg_py.svg_to_bytes(
        svg_string=svg, width=width, height=height, dpi=96, skip_system_fonts=True, font_files=fonts
    )
    return pygame.image.load(io.BytesIO(png)).convert_alpha()


def document(body: str, box: tuple[float, float], size: Size) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
        f' viewBox="0 0 {box[0]} {box[1]}" preserveAspectRatio="none">{body}</svg>'
    )


def covering_document(path: Path, size: Size) -> str:
    """A shipped SVG file as a document of this size: cropped about its centre, never stretched."""
    start, rest = path.read_text(encoding="utf-8").split("<svg", 1)
    attributes, body = rest.split(">", 1)
    attributes = re.sub(r'\s(width|height|preserveAspectRatio)="[^"]*"', "", attributes)
    sized = f'width="{size[0]}" height="{size[1]}" preserveAspectRatio="xMidYMid slice"'
    return f"{start}<svg {sized}{attributes}>{body}"


def drawing(body: str, box: tuple[float, float], size: Size) -> Surface:
    """SVG elements, drawn in a `box` of their own units."""
    return _render(document(body, box, size))


@remembered
def illustration(path: Path, size: Size) -> Surface:
    """A shipped SVG file that covers `size`: cropped about its centre, never stretched."""
    svg = path.read_text(encoding="utf-8")
    box = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', svg)
    assert box, f"{path} has no viewBox"
    zoom = max(size[0] / float(box[1]), size[1] / float(box[2]))
    image = _render(svg, math.ceil(float(box[1]) * zoom) + 1, math.ceil(float(box[2]) * zoom) + 1)
    crop = pygame.Rect((0, 0), size).move_to(center=image.get_rect().center)
    return image.subsurface(crop.clip(image.get_rect())).copy()
