"""A figure over a player's games, as a line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect

from scenes.core.page import Page
from sprites import svg
from sprites.canvas import Canvas, centred
from sprites.marks import Label
from sprites.palette import FAINT, MUTED, Colour, css, faded

MOST_POINTS = 100
"""Only so many of the latest games are drawn."""
MOST_DOTS = 40
INSET = 9
SCALE_WIDTH = 84


@dataclass
class Trend:
    values: Sequence[float]
    levels: Sequence[float]
    """The values at which a line is ruled across."""
    colour: Colour
    rect: FRect

    def height_of(self, value: float) -> float:
        """How far below the top of the box this value lies."""
        low, high = min(*self.values, *self.levels), max(*self.values, *self.levels)
        return INSET + (self.rect.height - 2 * INSET) * (high - value) / (high - low)

    def draw(self, canvas: Canvas) -> None:
        (width, height), colour = self.rect.size, css(self.colour)
        step = (width - 2 * INSET) / max(1, len(self.values) - 1)
        points = [(INSET + n * step, self.height_of(value)) for n, value in enumerate(self.values)]
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        body = "".join(
            f'<path d="M0 {self.height_of(level):.1f}H{width}" stroke="{css(FAINT)}" stroke-dasharray="4 4"/>'
            for level in self.levels
        )
        body += (
            f'<polygon points="{INSET},{height} {line} {points[-1][0]:.1f},{height}"'
            f' fill="{css(faded(self.colour, 30))}"/>'
            f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="3"'
            ' stroke-linejoin="round"/>'
        )
        dotted = points if len(points) <= MOST_DOTS else points[-1:]
        body += "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="{colour}"/>' for x, y in dotted)
        box = canvas.rect(self.rect)
        canvas.surface.blit(svg.drawing(body, self.rect.size, box.size), box)


def add_trend(
    page: Page, space: FRect, values: Sequence[float], levels: Mapping[float, str], colour: Colour
) -> None:
    """Add the line, with the names of at least two `levels` on its left."""
    rect = FRect(space.left + SCALE_WIDTH + 8, space.top, space.width - SCALE_WIDTH - 8, space.height)
    trend = Trend(values[-MOST_POINTS:], list(levels), colour, rect)
    page.add(trend)
    taken: list[FRect] = []
    for level, name in levels.items():
        box = centred((space.left + SCALE_WIDTH / 2, rect.top + trend.height_of(level)), SCALE_WIDTH, 17)
        if box.collidelist(taken) < 0:
            taken.append(box)
            page.add(Label(name, box, 13, MUTED, align="right"))
