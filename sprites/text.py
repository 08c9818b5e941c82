"""Measuring, wrapping and rendering text. Widths are in layout units, so lines break alike at every size."""

from enum import Enum
from functools import lru_cache

from pygame import SRCALPHA, Font, Surface

from assets import asset
from sprites.cache import remembered
from sprites.palette import Colour

SMALLEST = 12
LINE_HEIGHT = 1.36


class Weight(Enum):
    """A font file, and the height of its capitals as a share of its size."""

    REGULAR = "BeVietnamPro-Regular.ttf", 0.72
    BOLD = "BeVietnamPro-SemiBold.ttf", 0.72
    HEAVY = "BeVietnamPro-ExtraBold.ttf", 0.72
    TITLE = "Baloo2-ExtraBold.ttf", 0.6

    def __init__(self, file: str, cap_height: float) -> None:
        self.path = asset("fonts", file)
        self.cap_height = cap_height


@lru_cache(maxsize=96)
def font(weight: Weight, pixels: int) -> Font:
    return Font(weight.path, max(1, pixels))


@lru_cache(maxsize=8192)
def width_of(text: str, size: float, weight: Weight = Weight.REGULAR) -> float:
    # Hinting widens small text, so the smallest window and a large one are both asked.
    return max(font(weight, round(size * scale)).size(text)[0] / scale for scale in (1, 4))


def shortened(text: str, width: float, size: float, weight: Weight) -> str:
    if width_of(text, size, weight) <= width:
        return text
    text = text[: int(width)]
    while text and width_of(text + "…", size, weight) > width:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, width: float, size: float, weight: Weight = Weight.REGULAR) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", size, weight) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and width_of(line, size, weight) > width:  # one word that is too long
                cut = max(1, len(shortened(line, width, size, weight)) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def height_of(text: str, width: float, size: float, weight: Weight = Weight.REGULAR) -> float:
    return len(wrapped(text, width, size, weight)) * size * LINE_HEIGHT


@remembered
def rendered(text: str, pixels: int, weight: Weight, colour: Colour) -> Surface:
    face = font(weight, pixels)
    if not face.size(text)[0]:  # SDL refuses text that has no width, such as a lone accent or a tiny space
        return Surface((1, max(1, face.get_height())), SRCALPHA)
    image = face.render(text, True, colour[:3]).convert_alpha()
    image.set_alpha(colour[3])
    return image
