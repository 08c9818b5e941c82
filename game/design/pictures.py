"""A picture made ready for its place on a card."""

import base64
import io

from PIL import Image

_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"
_WHOLE, _CROPPED = "xMidYMid meet", "xMidYMid slice"
_FOCUS = 0.4
"""Where a tall picture is cropped. Its subject is mostly a little above its middle."""


def data_url(content: bytes) -> str:
    kind = "png" if content.startswith(_PNG) else "jpeg" if content.startswith(_JPEG) else "svg+xml"
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def fitted(content: bytes, aspect: float, *, is_whole: bool) -> tuple[bytes, str]:
    """The picture for a box of this width over height, and its `preserveAspectRatio`.

    It is cropped here, because the renderer's own clipping costs more than all the rest of a card.
    """
    if is_whole or not content.startswith((_PNG, _JPEG)):
        return content, _WHOLE if is_whole else _CROPPED
    with Image.open(io.BytesIO(content)) as image:
        if _is_cut_out(image):
            return content, _WHOLE
        width = max(1, min(image.width, round(image.height * aspect)))
        height = max(1, min(image.height, round(image.width / aspect)))
        if abs(width / height / aspect - 1) > 0.01:  # too few pixels to crop it without stretching it
            return content, _CROPPED
        left, top = (image.width - width) // 2, round((image.height - height) * _FOCUS)
        cropped = io.BytesIO()
        part = image.crop((left, top, left + width, top + height))
        part.save(cropped, image.format, quality=95, subsampling=0, compress_level=1)
    return cropped.getvalue(), "none"


def _is_cut_out(image: Image.Image) -> bool:
    """Whether it is a figure on a clear ground, which a crop would spoil."""
    if not image.has_transparency_data:
        return False
    levels = image.convert("RGBA").getchannel("A").histogram()
    return sum(levels[:16]) > 0.1 * image.width * image.height
