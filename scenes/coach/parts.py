"""What the Review's panels share."""

from pygame import FRect

from game.coach import words
from game.coach.verdicts import Verdict
from sprites.canvas import centred
from sprites.marks import Label, Mark, Panel
from sprites.palette import CORAL, GOLD, INK, PAPER, SHEET, WHITE, Colour, faded, rgb
from sprites.text import Weight

ORANGE = rgb("#ffa45c")


def card(rect: FRect) -> Panel:
    return Panel(rect, faded(SHEET, 244), 16, faded(PAPER, 30))


def severity(verdict: Verdict) -> Colour:
    if verdict.missed_win or words.costs_at_least(verdict, words.BLUNDER):
        return CORAL
    return ORANGE if words.costs_at_least(verdict, words.MISTAKE) else GOLD


def numbered_pin(at: tuple[float, float], number: int, verdict: Verdict, *, lit: bool = False) -> list[Mark]:
    disc = centred(at, 24, 24)
    return [
        Panel(disc.inflate(4 * lit, 4 * lit), severity(verdict), 14, WHITE if lit else INK, 2),
        Label(str(number), disc, 14, INK, Weight.HEAVY, "centre"),
    ]
