"""Where the parts of an automatic card lie, in millimetres, for any size of card.

Nothing here depends on a single cell, so that editing one leaves the other cards as they are.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from game.design.columns import Plan
from game.design.model import Millimetres
from game.design.svg import Box

Body = Literal["usual", "wordy", "words", "picture"]
"""How a card shares its room: a picture over its text, a strip over a long text, only text, or no text."""
BODIES: tuple[Body, ...] = ("usual", "wordy", "words", "picture")

SMALLEST_TEXT = 1.85
"""A little over 5 pt."""

_POKER = 63.5, 88.9
_WINDOW_SHARES = {"usual": 0.54, "wordy": 0.27, "words": 0, "picture": 1}
_LETTER_WIDTH = 0.58


class Room(NamedTuple):
    window: Box | None
    panel: Box | None
    type_line: Box
    text: Box | None


@dataclass
class Anatomy:
    size: Millimetres
    plan: Plan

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
    def is_wide(self) -> bool:
        return self.size[0] > 1.15 * self.size[1]

    @property
    def header(self) -> Box:
        return self.inner._replace(height=10 * self.unit)

    @property
    def small_print(self) -> Box:
        height = self.text_size(2) * 1.5 if self.plan.small_print else 0
        bottom = self.inner.bottom + (0.8 * self.unit if height else 0)
        return self.inner.between(bottom - height, bottom)

    @property
    def foot(self) -> Box:
        """The row of figures. It lies over the bottom edge of the text's panel."""
        height = 6.4 * self.unit + 1.5 * self.text_size(1.9) if self.plan.figures else 0
        return self.inner.between(self.small_print.y - height, self.small_print.y)

    def text_size(self, on_poker: float) -> float:
        return max(on_poker * self.unit, min(SMALLEST_TEXT, 1.5 * on_poker * self.unit))

    def room(self, body: Body) -> Room:
        unit, gap = self.unit, 1.2 * self.unit
        whole = self.inner.between(self.header.bottom + gap, self.small_print.y - self.foot.height * 0.3)
        share, line = _WINDOW_SHARES[body], 5.2 * unit if self.plan.types else 0
        words_end = min(whole.bottom - 1.6 * unit, self.foot.y - 1.1 * unit)
        if body == "picture":
            end = self.foot.y - gap if self.plan.figures else whole.bottom - gap
            return Room(whole, None, whole.between(end - line, end), None)
        if self.is_wide and share:
            window = whole._replace(width=whole.width * (0.18 + share / 2))
            panel = whole.spanning(window.right + gap, whole.right)
            top = panel.y + gap
        else:
            window = whole._replace(height=(words_end - whole.y + 2 * unit) * share)
            panel = whole.between(window.bottom + gap if share else whole.y, whole.bottom)
            top = panel.y - (gap + line) / 2 if share else panel.y + gap
        text = panel.inset(2.4 * unit, 0).between(max(top + line, panel.y + 0.6 * unit) + unit, words_end)
        return Room(window if share else None, panel, panel.between(top, top + line), text)

    def body_for(self, paragraphs: list[int], *, has_picture: bool) -> Body:
        """Choose by the lengths of a card's paragraphs, so that its text stays at a comfortable size."""
        if not paragraphs:
            return "picture"
        if self._holds("usual", paragraphs, self.text_size(2.75)):
            return "usual"
        return "wordy" if has_picture else "words"

    def _holds(self, body: Body, paragraphs: list[int], size: float) -> bool:
        box = self.room(body).text
        assert box
        lines = sum(math.ceil(length * _LETTER_WIDTH * size / box.width) + 0.28 for length in paragraphs)
        return (lines - 0.28) * size * 1.25 <= box.height
