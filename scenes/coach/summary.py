"""The head of a review: the accuracy, and how much was play and how much was luck."""

from dataclasses import dataclass
from math import tau

from pygame import FRect

from game.coach import words
from game.coach.review import Review
from game.text import _
from scenes.coach.parts import card
from scenes.core.page import Page, Tip
from sprites import svg
from sprites.canvas import Canvas, centred
from sprites.marks import Label, Panel
from sprites.palette import CORAL, FAINT, GOLD, MINT, MUTED, PAPER, WELL, WHITE, Colour, css
from sprites.text import Weight

DIAL = 96
ROW_HEIGHT = 24


@dataclass
class Dial:
    rect: FRect
    share: float
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        circle = '<circle cx="50" cy="50" r="44" fill="none" stroke-width="9" transform="rotate(-90 50 50)"'
        body = (
            f'{circle} stroke="#ffffff1f"/>{circle} stroke="{css(self.colour)}" stroke-linecap="round"'
            f' stroke-dasharray="{self.share * tau * 44:.1f} 999"/>'
        )
        box = canvas.rect(self.rect)
        canvas.surface.blit(svg.drawing(body, (100, 100), box.size), box)


def add_summary(page: Page, rect: FRect, review: Review) -> None:
    inside = rect.inflate(-28, -22)
    dial, accuracy = FRect(inside.topleft, (DIAL, DIAL)), review.accuracy
    colour = MUTED if accuracy is None else _colour_of(round(accuracy))
    figure = "–" if accuracy is None else f"{accuracy:.0f}"
    beside = FRect(dial.right + 14, dial.top, inside.right - dial.right - 14, DIAL)
    page.add(
        card(rect),
        Dial(dial, (accuracy or 0) / 100, colour),
        Label(figure, centred((dial.centerx, dial.centery - 8), 70, 40), 34, WHITE, Weight.HEAVY, "centre"),
        Label(_("accuracy"), centred((dial.centerx, dial.centery + 19), 68, 15), 12, MUTED, align="centre"),
        Tip(dial, _("100 means that the coach found nothing better than any of your decisions.")),
        Label(str(words.luck_or_play(review)), beside, 17, PAPER, Weight.BOLD, wrap=True),
    )
    parts = {_("Your decisions"): review.by_play, _("Cards and others"): review.by_luck}
    largest = max(0.5, *map(abs, parts.values()))
    for order, (name, change) in enumerate(parts.items()):
        row = FRect(inside.left, inside.bottom - ROW_HEIGHT * (2 - order), inside.width, ROW_HEIGHT)
        _add_bar(page, row, name, change, largest)
    how = _(
        "Your chance went from {start} to {end}. These are the two parts of that change, in points.",
        start=words.percent(review.chances[0]),
        end=words.percent(review.chances[-1]),
    )
    page.add(Tip(inside.move_to(height=2 * ROW_HEIGHT, bottom=inside.bottom), how))


def _add_bar(page: Page, row: FRect, name: str, change: float, largest: float) -> None:
    """A bar that grows from the middle: to the left for a loss, and to the right for a gain."""
    track = FRect(row.left + 138, row.centery - 5, row.width - 138 - 68, 10)
    points, colour = words.points(change), CORAL if change < 0 else MINT
    bar = track.move_to(width=track.width / 2 * abs(change) / largest, left=track.centerx)
    figure = f"{'−' if change < 0 else '+'}{points}%" if points else "0"
    page.add(
        Label(name, row.move_to(width=132), 14, MUTED, Weight.BOLD),
        Panel(track, WELL, 5),
        Panel(bar.move(-bar.width * (change < 0), 0), colour if points else WELL, 3),
        Panel(centred(track.center, 2, 16), FAINT, 0),
        Label(
            figure,
            row.move_to(width=64, right=row.right),
            16,
            colour if points else MUTED,
            Weight.HEAVY,
            "right",
        ),
    )


def _colour_of(accuracy: int) -> Colour:
    return MINT if accuracy >= words.GOOD_ACCURACY else GOLD if accuracy >= words.POOR_ACCURACY else CORAL
