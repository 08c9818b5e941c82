"""SVG, rendered at the exact pixel size."""

import io
import re
from pathlib import Path

import pygame
from pygame import Surface

from sprites.art.renderer import render_here
from sprites.cache import remembered

Size = tuple[int, int]


def _render(svg: str) -> Surface:
    return pygame.image.load(io.BytesIO(render_here(svg))).convert_alpha()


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
    return _render(covering_document(path, size))
