"""Where the parts of an automatic card lie, in millimetres, for any size of card.

Nothing here depends on a single cell, so that editing one leaves the other cards as they are.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from game.design import badges
from game.design.columns import Column
from game.design.plan import Plan
from game.design.scale import Scale
from game.design.svg import Box

Body = Literal["usual", "wordy", "words", "picture"]
"""How a card shares its room: a picture over its text, a strip over a long text, only text, or no text."""
BODIES: tuple[Body, ...] = ("usual", "wordy", "words", "picture")

_WINDOW_SHARES = {"usual": 0.54, "wordy": 0.27, "words": 0, "picture": 1}
_EMBLEM_SHARE = 0.43
"""A deck with no pictures gives more of a usual card to its text."""
_LETTER_WIDTH = 0.58


class Room(NamedTuple):
    window: Box | None
    panel: Box | None
    type_line: Box
    text: Box | None


@dataclass
class Anatomy(Scale):
    plan: Plan

    @cached_property
    def figure_widths(self) -> dict[Column, float]:
        return badges.widths_of(self.plan.figures, self)

    @cached_property
    def label_lines(self) -> int:
        """How many lines the labels in the foot have."""
        widths = self.figure_widths.items()
        return 1 + any(width < badges.Badge(column, self).label_width() for column, width in widths)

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
        height = 6.4 * self.unit + (self.label_lines + 0.5) * self.label_size if self.plan.figures else 0
        return self.inner.between(self.small_print.y - height, self.small_print.y)

    def room(self, body: Body) -> Room:
        unit, gap = self.unit, 1.2 * self.unit
        whole = self.inner.between(self.header.bottom + gap, self.small_print.y - self.foot.height * 0.3)
        share, line = _WINDOW_SHARES[body], 5.2 * unit if self.plan.types else 0
        if body == "usual" and not self.plan.illustrated:
            share = _EMBLEM_SHARE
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
