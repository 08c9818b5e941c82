"""A picture made ready for its place on a card. The renderer would scale it slowly, and leave it jagged."""

import base64
import io
import math

from PIL import Image, ImageOps

Size = tuple[int, int]

_FOCUS = 0.5, 0.4
"""Where a picture is cropped. A tall one's subject is mostly a little above its middle."""


def data_url(image: Image.Image) -> str:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def covering_size(size: Size, box: Size) -> Size:
    """The least size in that shape that covers the box. Nothing is enlarged."""
    scale = min(1, max(box[0] / size[0], box[1] / size[1]))
    return math.ceil(size[0] * scale), math.ceil(size[1] * scale)


def reduced(image: Image.Image, box: Size) -> Image.Image:
    return image.resize(covering_size(image.size, box), Image.Resampling.LANCZOS)


def cropped(image: Image.Image, box: Size) -> Image.Image:
    """It has exactly the box's pixels."""
    return ImageOps.fit(image, box, Image.Resampling.LANCZOS, centering=_FOCUS)


def is_cut_out(image: Image.Image) -> bool:
    """Whether it is a figure on a clear ground, which a crop would spoil."""
    if not image.has_transparency_data:
        return False
    levels = image.convert("RGBA").getchannel("A").histogram()
    return sum(levels[:16]) > 0.1 * image.width * image.height
