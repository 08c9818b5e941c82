"""Titled boxes of text, stacked at the largest size at which all fit."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from scenes.core.page import Button, Page
from sprites import text
from sprites.marks import Icon, Label, Panel
from sprites.palette import CLEAR, Colour, faded
from sprites.text import Weight

HEAD_HEIGHT, PADDING = 28, 12
TEXT_SIZES = (18, 17, 16, 15, 14, 13)
LINES_SHOWN = 4


@dataclass(frozen=True)
class Box:
    """A titled list of lines. Pressing it shows its move on the table."""

    id: str
    title: str
    icon: str
    colour: Colour
    lines: Sequence[str]
    is_shown: bool = False
    on_press: Callable[[], object] | None = None
    more: str = ""
    """What a press leads to, such as its place among several."""

    @property
    def words(self) -> str:
        lines = [f"• {line}" for line in self.lines] if len(self.lines) > 1 else self.lines
        return "\n".join(lines[:LINES_SHOWN]) + (" …" if len(self.lines) > LINES_SHOWN else "")

    def height(self, width: float, size: float) -> float:
        return HEAD_HEIGHT + PADDING + text.height_of(self.words, width - 2 * PADDING, size)


def add_boxes(page: Page, space: FRect, boxes: Sequence[Box], gap: float = 8) -> None:
    """Stack the boxes. They share the space by how much each has to say."""
    room = space.height - gap * (len(boxes) - 1)
    fitting = (size for size in TEXT_SIZES if sum(box.height(space.width, size) for box in boxes) <= room)
    size = next(fitting, TEXT_SIZES[-1])
    wanted = [box.height(space.width, size) for box in boxes]
    stretch = min(room / sum(wanted), math.inf if len(boxes) > 1 else 1.1)
    top = space.top
    for box, height in zip(boxes, wanted, strict=True):
        rect = FRect(space.left, top, space.width, height * stretch)
        head = FRect(rect.left + PADDING, rect.top + 6, rect.width - 2 * PADDING, HEAD_HEIGHT - 6)
        body = FRect(head.bottomleft, (head.width, rect.bottom - head.bottom - 5))
        page.add(
            Panel(
                rect,
                faded(box.colour, 34 if box.is_shown else 16),
                12,
                box.colour if box.is_shown else CLEAR,
                1.5,
            ),
            Icon(box.icon, head.move_to(width=15), box.colour),
            Label(
                box.title,
                head.move_to(left=head.left + 22, width=head.width - 22),
                14,
                box.colour,
                Weight.HEAVY,
            ),
            Label(box.words, body, size, wrap=True, top=True),
        )
        if box.more:
            page.add(
                Label(box.more, head.move(-22, 0), 14, box.colour, Weight.BOLD, "right"),
                Icon("next", head.move_to(width=16, right=head.right), box.colour),
            )
        if box.on_press:
            is_cut = stretch < 1 or len(box.lines) > LINES_SHOWN
            page.add(
                Button(box.id, "", box.on_press, rect, "bare", tip="\n".join(box.lines) if is_cut else "")
            )
        top = rect.bottom + gap
