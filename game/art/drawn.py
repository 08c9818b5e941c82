"""The pixels of a card that is drawn from its row. It is drawn in a child process, as large as is needed."""

import io
import threading
from collections.abc import Callable, Hashable, Mapping

from PIL import Image

from game.art.picture import Picture, Pixels, PixelSource
from game.art.problem import ArtError
from game.art.render_process import RenderPool
from game.art.renderer import render_here
from game.art.shapes import Size, pixels
from game.design.model import Design
from game.design.pictures import covering_size
from game.text import Message

_FIRST_SIDE = 320
"""Every card is first drawn with this longer side, which is enough for the table and a hand."""
_LONGER_SIDES = _FIRST_SIDE, 500, 750, 1050, 1600, 2400, 3200
"""A card is kept at one of these sizes, so that a zoom draws it only a few times."""
_MOST_ENLARGED = 1.12
"""A copy still looks sharp when it is shown this much larger."""

Raw = tuple[str, Size, bytes]
"""A picture's mode, size and pixels."""

pool = RenderPool()


class DrawnPixels(PixelSource):
    def __init__(
        self, design: Design, pictures: Mapping[Hashable, Picture], on_wish: Callable[[], None]
    ) -> None:
        """`on_wish` is called when the screen has had to enlarge the card."""
        super().__init__(pixels(design.size_mm))
        self.design = design
        self.problems: tuple[Message, ...] | None = None
        """What is wrong with its words. It is None until the card has been checked or drawn."""
        self.failure: ArtError | None = None
        self.wanted_side = _FIRST_SIDE
        """The longer side of the copy that the screen needs."""
        self.is_shown = False
        self._pictures = pictures
        self._on_wish = on_wish
        self._copy: Pixels | None = None
        self._drawing = threading.Lock()
        """The loader and the Studio's warnings go through a long list together, and must not both draw it."""

    @property
    def kept_side(self) -> int:
        """The longer side of the copy that is at hand, or 0."""
        return max(self._copy.size) if self._copy else 0

    def at_least(self, scale: float) -> Image.Image:
        copy = self.keep(self._side_for(scale))
        return copy.at_least(scale * self.size[0] / copy.size[0])

    def at_hand(self, scale: float) -> Pixels:
        copy, side = self.keep(_FIRST_SIDE), self._side_for(scale)
        self.is_shown = True
        if side > max(self.wanted_side, self.kept_side):
            self.wanted_side = side
            self._on_wish()
        return copy

    def _side_for(self, scale: float) -> int:
        least = scale * max(self.size) / _MOST_ENLARGED
        return next((side for side in _LONGER_SIDES if side >= least), _LONGER_SIDES[-1])

    def keep(self, side: int) -> Pixels:
        """Return a copy with at least this longer side. A card that cannot be drawn is blank."""
        if self._copy and (self.failure or self.kept_side >= side):
            return self._copy
        with self._drawing:
            return self._copy if self._copy and self.kept_side >= side else self._draw_copy(side)

    def _draw_copy(self, side: int) -> Pixels:
        width, height = (max(1, round(length * side / max(self.size))) for length in self.size)
        if not self.failure:
            try:
                self._copy = Pixels(self.image((width, height)))
            except ArtError as error:
                self.failure = error
        self._copy = self._copy or Pixels(Image.new("RGB", (width, height), "white"))
        return self._copy

    def check(self) -> None:
        """Find its problems without drawing it."""
        try:
            self.problems = pool.call(_problems_of, self.design)
        except ArtError as error:
            self.failure = error

    def image(self, size: Size, bleed_mm: float = 0) -> Image.Image:
        """Draw it afresh at exactly this size, which includes the bleed. Raises ArtError."""
        pictures = {key: _raw(picture, size) for key, picture in self._pictures.items()}
        data, self.problems = pool.call(_draw, self.design, pictures, size, bleed_mm)
        return Image.frombytes("RGB", size, data)


def _raw(picture: Picture, card: Size) -> Raw:
    """Any picture may have to fill the card. For the first copy, an art window's size is much quicker."""
    box = card if max(card) > _FIRST_SIDE else (min(card), min(card))
    image = picture.resized(covering_size(picture.size, box))
    return image.mode, image.size, image.tobytes()


# These run in the child process.


def _problems_of(design: Design) -> tuple[Message, ...]:
    from game.design.drawing import draw

    return draw(design, lambda _key: None, pixels(design.size_mm)).problems


def _draw(
    design: Design, pictures: Mapping[Hashable, Raw], size: Size, bleed_mm: float
) -> tuple[bytes, tuple[Message, ...]]:
    from game.design.drawing import draw

    drawing = draw(design, lambda key: Image.frombytes(*pictures[key]), size, bleed_mm)
    card = Image.open(io.BytesIO(render_here(drawing.svg))).convert("RGB")
    return card.tobytes(), drawing.problems
