"""A face as it is printed, with square corners. It needs no display, and any thread may ask."""

import io
import threading
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from game.art.face import UNITS, Face
from game.art.renderer import render_apart, render_here
from game.art.shapes import Size
from sprites import svg
from sprites.palette import CLEAR, PAPER


def print_face(face: Face, width: int, *, clear: bool = False) -> Image.Image:
    """With `clear`, a cut-out token has no paper behind it."""
    clear &= face.is_cutout
    size = face.size(width)
    has_own_outline = face.whole and face.art and face.art.is_cutout
    image = Image.new("RGBA", size, CLEAR if clear else "white" if has_own_outline else PAPER)
    if face.art and (face.whole or face.is_cutout):
        art = face.art.fitted(size).convert("RGBA")
        image.alpha_composite(art, ((size[0] - art.width) // 2, (size[1] - art.height) // 2))
    elif not face.is_cutout:
        border, inner, radius = face.window(width)
        art = face.art.covering(inner, face.focus) if face.art else _illustration(face.illustration, inner)
        mask = Image.new("L", (inner[0] * 2, inner[1] * 2))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 2 * radius, 255)
        backed = Image.alpha_composite(Image.new("RGBA", inner, PAPER), art.convert("RGBA"))
        image.paste(backed, (border, border), mask.reduce(2))
    if face.figures:
        image.alpha_composite(figures(face.figures, face.aspect, size))
    return image if clear else image.convert("RGB")


def figures(elements: str, aspect: float, size: Size) -> Image.Image:
    return _rendered(svg.document(elements, (UNITS, UNITS * aspect), size))


@lru_cache(maxsize=8)
def _illustration(path: Path, size: Size) -> Image.Image:
    return _rendered(svg.covering_document(path, size))


def _rendered(document: str) -> Image.Image:
    render = render_here if threading.current_thread() is threading.main_thread() else render_apart
    return Image.open(io.BytesIO(render(document))).convert("RGBA")
