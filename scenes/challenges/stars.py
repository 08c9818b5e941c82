"""Stars, as the map, the briefing and the verdict draw them."""

from pygame import FRect

from game.challenges.attempt import Verdict
from game.challenges.challenge import MOST_STARS, Challenge
from game.text import _
from scenes.core.page import Page
from sprites.canvas import centred
from sprites.marks import Icon, Label, Mark, Panel
from sprites.palette import CORAL, GOLD, INK, MINT, MUTED, PAPER, WELL, rgb
from sprites.text import Weight

UNLIT = rgb("#aab3c0")
CONDITION_PITCH = 46


def star(centre: tuple[float, float], side: float, *, lit: bool) -> list[Mark]:
    """One that is not earned is hollow, so that colour is not the only sign."""
    marks: list[Mark] = [
        Icon("star", centred(centre, side * 1.28, side * 1.28), INK),
        Icon("star", centred(centre, side, side), GOLD if lit else UNLIT),
    ]
    return marks if lit else [*marks, Icon("star", centred(centre, side * 0.62, side * 0.62), INK)]


def star_arc(centre: tuple[float, float], side: float, earned: int) -> list[Mark]:
    """All of a challenge's stars, with the middle one raised."""
    middle = (MOST_STARS - 1) / 2
    return [
        mark
        for index in range(MOST_STARS)
        for mark in star(
            (centre[0] + (index - middle) * side * 1.12, centre[1] + abs(index - middle) * side * 0.2),
            side,
            lit=index < earned,
        )
    ]


def _progress_in_words(challenge: Challenge, verdict: Verdict, index: int) -> str:
    """The present value of a condition's measure, if it has one to show."""
    label = challenge.measures[index].label
    return _("{measure}: {n}", measure=str(label), n=verdict.values[index]) if label else ""


def add_conditions(page: Page, space: FRect, challenge: Challenge, verdict: Verdict | None = None) -> None:
    """A row for each star. With the `verdict` of a finished try, each says how it came out."""
    for index, words in enumerate(challenge.conditions_in_words):
        row = FRect(space.left, space.top + index * CONDITION_PITCH, space.width, CONDITION_PITCH - 6)
        earned = verdict is None or (verdict.met[0] and verdict.met[index])
        box = FRect(row.left + 46, row.top, row.width - 56 - 200 * bool(verdict), row.height)
        weight = Weight.REGULAR if index else Weight.HEAVY
        page.add(
            Panel(row, WELL, 10),
            *star((row.left + 23, row.centery), 22, lit=earned),
            Label(str(words), box, 17, PAPER, weight, wrap=True),
        )
        if verdict:
            met, value = verdict.met[index], FRect(box.right, row.top, 168, row.height)
            page.add(
                Label(_progress_in_words(challenge, verdict, index), value, 15, MUTED, Weight.BOLD, "right"),
                Icon(
                    "check" if met else "close",
                    centred((row.right - 22, row.centery), 18, 18),
                    MINT if met else CORAL,
                ),
            )
