"""A prototype's faces and backs at 300 dpi, for paper and for files. Several threads may ask at once."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from PIL import Image

from game.art import vector
from game.art.drawn import DrawnPixels
from game.art.face import Face
from game.art.picture import Picture, Pixels
from game.art.shapes import Millimetres, Size, pixels, same_shape


def face_version(face: Face) -> str:
    """A text that is the same in every run and on every machine, until the face looks different."""
    return "{}-{}x{}".format(face.art.version, *face.art.size) if face.art else "plain"


def card_image(face: Face, size_mm: Millimetres, bleed_mm: float = 0) -> Image.Image:
    """Return a face or a back with square corners. Raises ArtError if it cannot be drawn.

    A designed card's bleed is drawn, and a picture's is what was trimmed from it. Beyond that, its edge
    is drawn out. Only a cut-out has transparency.
    """
    inner, whole = pixels(size_mm), pixels(size_mm, bleed_mm)
    art = face.art or _plain_back(face.illustration)
    fits = same_shape(art.aspect, inner[1] / inner[0])
    if isinstance(art.pixels, DrawnPixels) and fits:
        return art.pixels.image(whole, bleed_mm * art.pixels.design.size_mm[0] / size_mm[0])
    if art.is_cutout:
        return _centred(art.fitted(inner), Image.new("RGBA", whole))
    if fits and art.trimmed and bleed_mm:
        image = _with_own_bleed(art, inner, whole)
    else:
        image = art.covering(inner) if face.is_back else art.fitted(inner)
    paper = Image.new("RGB", (max(inner[0], image.width), max(inner[1], image.height)), "white")
    return _drawn_out(_centred(image, paper), whole)


@cache
def _plain_back(file: Path) -> Picture:
    image = vector.decode(file.read_bytes(), lambda link: None)
    return Picture("plain", image.size, Pixels(image, lossless=True))


def _with_own_bleed(art: Picture, inner: Size, whole: Size) -> Image.Image:
    scale = inner[0] / art.size[0]
    width, height = (
        min(all_of_it, round(wanted / scale))
        for all_of_it, wanted in zip(art.pixels.size, whole, strict=True)
    )
    size = min(whole[0], round(width * scale)), min(whole[1], round(height * scale))
    return replace(art, size=(width, height)).covering(size)


def _centred(image: Image.Image, ground: Image.Image) -> Image.Image:
    corner = (ground.width - image.width) // 2, (ground.height - image.height) // 2
    ground.paste(image, corner, image if image.mode == "RGBA" and ground.mode == "RGB" else None)
    return ground


def _drawn_out(image: Image.Image, size: Size) -> Image.Image:
    """Repeat the outermost pixels until the picture has this size."""
    if image.size == size:
        return image
    import numpy as np  # slow to import

    across, down = size[0] - image.width, size[1] - image.height
    margins = (down // 2, down - down // 2), (across // 2, across - across // 2), (0, 0)
    return Image.fromarray(np.pad(np.asarray(image), margins, "edge"))
