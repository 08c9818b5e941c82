"""The chance of winning, move by move."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from sprites import svg
from sprites.canvas import Canvas
from sprites.palette import FAINT, Colour, css

MOST_POINTS = 600
EDGE = 3
"""Room for the line's own thickness, at 0% and at 100%."""


@dataclass
class ChanceGraph:
    chances: Sequence[float]
    colour: Colour
    rect: FRect
    dividers: Sequence[int] = ()
    """The steps after which a new hand was dealt."""

    def point(self, step: int) -> tuple[float, float]:
        share, height = step / max(1, len(self.chances) - 1), self.rect.height - 2 * EDGE
        return self.rect.left + self.rect.width * share, self.rect.bottom - EDGE - height * self.chances[step]

    def step_at(self, x: float) -> int:
        last = len(self.chances) - 1
        return max(0, min(last, round((x - self.rect.left) / self.rect.width * last)))

    def draw(self, canvas: Canvas) -> None:
        (width, height), last, ink = self.rect.size, len(self.chances) - 1, css(self.colour)
        if not last:  # a game without a move has no line
            return
        steps = [*range(0, last, 1 + last // MOST_POINTS), last]
        line = " ".join(
            f"{x - self.rect.left:.1f},{y - self.rect.top:.1f}" for x, y in map(self.point, steps)
        )
        deals = "".join(f"M{self.point(step)[0] - self.rect.left:.1f} 0V{height}" for step in self.dividers)
        body = (
            f'<linearGradient id="fill" gradientUnits="userSpaceOnUse" x2="0" y2="{height}">'
            f'<stop stop-color="{ink}" stop-opacity=".62"/>'
            f'<stop offset="1" stop-color="{ink}" stop-opacity=".1"/></linearGradient>'
            f'<path d="M0 {EDGE}H{width}M0 {height - EDGE}H{width}{deals}" stroke="#ffffff1c"/>'
            f'<path d="M0 {height / 2}H{width}" stroke="{css(FAINT)}" stroke-dasharray="5 6"/>'
            f'<polygon points="0,{height - EDGE} {line} {width},{height - EDGE}" fill="url(#fill)"/>'
            f'<polyline points="{line}" fill="none" stroke="{ink}" stroke-width="2.6"'
            ' stroke-linejoin="round"/>'
        )
        box = canvas.rect(self.rect)
        canvas.surface.blit(svg.drawing(body, self.rect.size, box.size), box)
