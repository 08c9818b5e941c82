"""The note by which an exported PNG says that it is one finished piece, of what size and with what bleed."""

import io

import msgspec
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.art.choices import Length

KEY = "Couchtop"
_WITHIN = 200
"""The note follows the header, within so many bytes."""


class Stamp(msgspec.Struct, frozen=True):
    size_mm: tuple[Length, Length]
    pixels: tuple[int, int]
    """The size with the bleed."""
    cut: tuple[int, int]
    """The size without it."""


def as_png_info(stamp: Stamp) -> PngInfo:
    info = PngInfo()
    info.add_text(KEY, msgspec.json.encode(stamp).decode())
    return info


def stamp_of(data: bytes) -> Stamp | None:
    """None for any other picture, and for one that has been resized since."""
    if f"tEXt{KEY}\0".encode() not in data[:_WITHIN]:
        return None
    image = Image.open(io.BytesIO(data))
    try:
        stamp = msgspec.json.decode(image.info.get(KEY, ""), type=Stamp)
    except msgspec.MsgspecError:
        return None
    is_within = all(0 < cut <= whole for cut, whole in zip(stamp.cut, image.size, strict=True))
    return stamp if stamp.pixels == image.size and is_within else None
