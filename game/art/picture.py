"""A user's picture as a value: equal pictures look the same, so what is drawn from one never goes stale."""

from __future__ import annotations

import io
import math
import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.art.shapes import Millimetres, Size, printed_size, same_shape, trimmed_size
from game.art.store import Blob, Spool

if TYPE_CHECKING:
    from PIL import Image  # The methods that need it import it themselves, so that the menu opens sooner.

    from game.art.outline import Hexagon
    from game.art.stripes import Stripes

SMALL = 400
"""The longer side, at most, of the copy that faces on the table are drawn from."""
LARGE = 4096
_FLAT_COLOURS = 2048


def _packing(image: Image.Image, small: Image.Image) -> dict[str, Any]:
    if image.format == "JPEG":
        return {"quality": "keep"}  # with its own tables, a JPEG loses next to nothing again
    # In RGB flat colours stay exact, but a painting would take twice the room and time.
    return {"quality": 94, "subsampling": 0, "keep_rgb": small.getcolors(_FLAT_COLOURS) is not None}


class PixelSource(ABC):
    """Where a picture's pixels come from."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.stripes: Stripes | None = None
        self.last_large_crop: tuple[Size, float] | None = None
        self.prepared: dict[tuple[Size, Size, float], Image.Image] = {}

    @cached_property
    def outline(self) -> tuple[bool, Hexagon | None]:
        """Whether the picture is a cut-out, and whether it is a hexagon."""
        return False, None

    @abstractmethod
    def at_least(self, scale: float) -> Image.Image:
        """The whole picture, at this share of its size or larger, as far as it can be had."""

    def at_hand(self, scale: float) -> PixelSource:
        """What a frame can have without waiting."""
        return self


class Pixels(PixelSource):
    """Two copies of a decoded picture. The small one is raw; the large one is packed to unpack quickly."""

    def __init__(
        self, image: Image.Image, *, lossless: bool = False, largest: int = LARGE, spool: Spool | None = None
    ) -> None:
        from game.art import stripes

        super().__init__(image.size)
        self.stripes = stripes.find(image)
        if max(image.size) > largest and not lossless:
            image = stripes.reduced(image, math.ceil(max(image.size) / largest), self.stripes)
        times = math.ceil(max(image.size) / SMALL)
        small = stripes.reduced(image, times, self.stripes) if times > 1 else image
        self._mode, self._small_size, self._large_size = image.mode, small.size, image.size
        self._small = Blob(small.tobytes(), spool)
        self._large = self._alpha = None
        if small is image:
            return
        packed = io.BytesIO()
        if lossless:
            image.save(packed, "PNG", compress_level=1)
        else:
            colours = image.convert("RGB") if image.mode == "RGBA" else image
            colours.save(packed, "JPEG", **_packing(image, small))
            if image.mode == "RGBA":
                self._alpha = Blob(zlib.compress(image.getchannel("A").tobytes(), 1), spool)
        self._large = Blob(packed.getvalue(), spool)

    @cached_property
    def outline(self) -> tuple[bool, Hexagon | None]:
        from game.art import outline

        if self._mode != "RGBA":
            return False, None
        solid = outline.solid_part(self.at_least(0))
        return (True, outline.hexagon(solid)) if outline.is_cutout(solid) else (False, None)

    def at_least(self, scale: float) -> Image.Image:
        from PIL import Image

        if self._large is None or scale * self.size[0] <= self._small_size[0]:
            return Image.frombytes(self._mode, self._small_size, self._small.read())
        image = Image.open(io.BytesIO(self._large.read()))
        if not self.stripes:
            image.draft(None, (math.ceil(self.size[0] * scale), math.ceil(self.size[1] * scale)))
        if self._alpha:
            alpha = Image.frombytes("L", self._large_size, zlib.decompress(self._alpha.read()))
            image.putalpha(alpha.resize(image.size, Image.Resampling.BOX))
        return image


@dataclass(frozen=True)
class Picture:
    version: str
    """A hash of the content."""
    size: Size
    """The size without the bleed."""
    pixels: PixelSource = field(compare=False, repr=False)
    dpi: float | None = field(default=None, compare=False)
    """Its true resolution, if anything tells it."""
    is_drawing: bool = field(default=False, compare=False)
    """Whether it came from an SVG or a PDF, which have no resolution of their own."""
    detail: int = field(default=0, repr=False)
    """For a designed card, how large it has been drawn so far. A sharper copy is a new key for the caches."""
    finished_mm: Millimetres | None = field(default=None, compare=False, repr=False)
    """The size of a piece that we exported, which needs no guess about its size, its bleed or its use."""

    @property
    def aspect(self) -> float:
        return self.size[1] / self.size[0]

    @property
    def trimmed(self) -> bool:
        return self.size != self.pixels.size

    @property
    def size_mm(self) -> Millimetres:
        """The true size, without the bleed."""
        return self.finished_mm or printed_size(self.size, self.dpi)

    @property
    def bleed_mm(self) -> float:
        """How much is trimmed from each edge."""
        return (self.pixels.size[0] - self.size[0]) / 2 * self.size_mm[0] / self.size[0]

    @property
    def is_cutout(self) -> bool:
        """Whether its transparency gives it an outline of its own. Rounded corners do not."""
        return self.pixels.outline[0]

    @property
    def hexagon(self) -> Hexagon | None:
        return self.pixels.outline[1]

    def finished_at(self, size_mm: Millimetres, cut: Size | None = None) -> Picture:
        cut = cut or self.size
        return replace(self, size=cut, dpi=cut[0] * 25.4 / size_mm[0], finished_mm=size_mm)

    def without_bleed(self, printed: Millimetres | None, bleed: bool | None) -> Picture:
        if self.finished_mm:
            if bleed is None or bleed == self.trimmed:
                return self
            return replace(self, size=self.pixels.size, finished_mm=None).without_bleed(printed, bleed)
        size = trimmed_size(self.pixels.size, printed, bleed, self.dpi)
        return self if size == self.size else replace(self, size=size)

    def at_hand(self, size: Size) -> Picture:
        """For a frame, which cannot wait: a designed card that is too small for `size` is sharpened later."""
        pixels = self.pixels.at_hand(max(size[0] / self.size[0], size[1] / self.size[1]))
        return self if pixels is self.pixels else replace(self, size=pixels.size, pixels=pixels)

    def resized(self, size: Size) -> Image.Image:
        """As `covering`, for a picture that is not shown by itself."""
        return self._cropped(size, 0.5)

    def covering(self, size: Size, focus: float = 0.5) -> Image.Image:
        """Cropped to fill `size`. `focus` is the share of a vertical crop that is taken from the top."""
        if max(size) > SMALL:
            self.pixels.last_large_crop = size, focus
        return self.pixels.prepared.pop((self.size, size, focus), None) or self._cropped(size, focus)

    def prepare_like(self, old: Picture) -> bool:
        """Scale this picture to the large sizes at which `old` was shown, so that no frame has to."""
        crop = old.pixels.last_large_crop
        if crop:
            self.pixels.prepared = {(self.size, *crop): self._cropped(*crop)}
        return crop is not None

    def _cropped(self, size: Size, focus: float) -> Image.Image:
        from game.art import stripes

        scale = max(size[0] / self.size[0], size[1] / self.size[1])
        image, whole = self.pixels.at_least(scale), self.pixels.size
        width, height = min(self.size[0], size[0] / scale), min(self.size[1], size[1] / scale)
        left = (whole[0] - self.size[0]) // 2 + (self.size[0] - width) / 2
        top = (whole[1] - self.size[1]) // 2 + (self.size[1] - height) * focus
        across, down = image.width / whole[0], image.height / whole[1]
        box = left * across, top * down, (left + width) * across, (top + height) * down
        inner = math.ceil(box[0]), math.ceil(box[1]), int(box[2] + 1e-6), int(box[3] + 1e-6)
        if self.trimmed and inner[0] < inner[2] and inner[1] < inner[3]:
            # Cut first, or resampling would draw the bleed's colour into the edge.
            found = self.pixels.stripes
            return stripes.resized(image.crop(inner), size, found and found.within(inner, image.size))
        box = box[0], box[1], min(box[2], image.width), min(box[3], image.height)
        return stripes.resized(image, size, self.pixels.stripes, box)

    def fitted(self, size: Size) -> Image.Image:
        """Scale the whole picture to fit within `size`."""
        if same_shape(self.aspect, size[1] / size[0]):
            return self.covering(size)
        scale = min(size[0] / self.size[0], size[1] / self.size[1])
        return self.covering((max(1, round(self.size[0] * scale)), max(1, round(self.size[1] * scale))))
