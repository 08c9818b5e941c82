"""How large the parts of an automatic card are on a card of any size, in millimetres."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.design.model import Millimetres
from game.design.svg import Box

_SMALLEST_TEXT = 1.85
"""A little over 5 pt."""
_POKER = 63.5, 88.9


@dataclass
class Scale:
    size: Millimetres

    @cached_property
    def unit(self) -> float:
        """It is 1 on a poker card. Small cards shrink their parts less than their paper, to stay legible."""
        by_area = math.sqrt(math.prod(self.size) / math.prod(_POKER))
        scale = min(by_area, min(self.size) / _POKER[0])
        return scale if scale >= 1 else min(math.pow(scale, 0.75), 1.2 * scale)

    @property
    def card(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def inner(self) -> Box:
        return self.card.inset(3.2 * self.unit)

    @property
    def label_size(self) -> float:
        return self.text_size(1.9)

    def text_size(self, on_poker: float) -> float:
        return max(on_poker * self.unit, min(_SMALLEST_TEXT, 1.5 * on_poker * self.unit))
