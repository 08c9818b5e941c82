"""Words that float over a scene: tooltips, and a passing notice."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from sprites import text
from sprites.accessibility import accessibility
from sprites.canvas import Canvas, centred
from sprites.marks import Label, Panel, Shadow
from sprites.palette import INK, PAPER, Colour
from sprites.text import Weight


@dataclass
class Bubble:
    text: str
    beside: FRect
    """The bubble is drawn above this rectangle if there is room, and below it if not."""
    screen: FRect
    fill: Colour = PAPER
    ink: Colour = INK
    size: float = 14
    widest: float = 340
    covers: bool = False
    """Whether the bubble covers `beside` instead, and grows downwards if the text needs more room."""

    @property
    def box(self) -> FRect:
        return self._laid_out()[1]

    def _laid_out(self) -> tuple[Sequence[str], FRect]:
        size = accessibility.size(self.size)
        widest = self.beside.width - 26 if self.covers else accessibility.size(self.widest)
        lines = text.wrapped(self.text, widest, size, Weight.BOLD)
        width = max(text.width_of(line, size, Weight.BOLD) for line in lines)
        return lines, self._placed(width + 26, len(lines) * size * text.LINE_HEIGHT + self._padding)

    @property
    def _padding(self) -> int:
        return 4 if self.covers else 16

    def draw(self, canvas: Canvas) -> None:
        lines, box = self._laid_out()
        Shadow(box.move(0, 3), radius=10, blur=10).draw(canvas)
        Panel(box, self.fill, 10).draw(canvas)
        Label(
            "\n".join(lines),
            box.inflate(-22, 4 - self._padding),
            self.size,
            self.ink,
            Weight.BOLD,
            "centre",
            wrap=True,
        ).draw(canvas)

    def _placed(self, width: float, height: float) -> FRect:
        if self.covers:
            return FRect(self.beside.topleft, (self.beside.width, max(height, self.beside.height)))
        box = centred(self.beside.center, width, height)
        box.bottom = self.beside.top - 8
        if box.top < self.screen.top:
            box.top = self.beside.bottom + 8
        return box.clamp(self.screen.inflate(-12, -8))


@dataclass
class Notice:
    """One sentence, shown for as long as it takes to read."""

    text: str
    beside: FRect | None
    fill: Colour
    ink: Colour
    until: float
    covers: bool = False

    def draw(self, canvas: Canvas, screen: FRect) -> None:
        beside = self.beside or FRect(screen.centerx, screen.top, 0, 56)
        Bubble(self.text, beside, screen, self.fill, self.ink, 15, 560, self.covers).draw(canvas)
