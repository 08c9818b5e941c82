"""A challenge's goal and its progress, at the left of the strip above the table."""

from pygame import FRect

from game.challenges.attempt import Verdict
from game.challenges.challenge import Challenge
from game.text import _
from scenes.challenges.stars import star
from scenes.core.page import Page, Tip
from sprites import text
from sprites.marks import Label, Panel
from sprites.palette import BAR, CLEAR, GOLD, PAPER, WHITE, faded
from sprites.text import Weight

GAP, PADDING, STAR_ROOM = 6, 10, 22
MOST_SHARE = 0.66
"""Of the screen's width. The rest is left to the news."""


def _in_brief(challenge: Challenge, verdict: Verdict, index: int) -> str:
    """A measure and its target. Its present value follows, unless an earlier condition has shown that."""
    measure, target = challenge.measures[index], challenge.stars[index].target
    if not measure.label:
        return ""
    if measure.at_most:
        words = _("{measure}: at most {n}", measure=str(measure.label), n=target)
    else:
        words = _("{measure}: {n}+", measure=str(measure.label), n=target)
    is_first = measure not in challenge.measures[:index]
    return _("{goal} · now {n}", goal=words, n=verdict.values[index]) if is_first else words


class GoalStrip:
    def __init__(self, challenge: Challenge, verdict: Verdict, screen: FRect, *, television: bool) -> None:
        self._size = 18 if television else 15
        self._pills: list[tuple[str, str, bool | None]] = []
        """The words, the tooltip and, for a star, whether its condition holds now."""
        if challenge.turns:
            turn = min(challenge.turns, verdict.turns_ended + 1)
            self._pills.append((_("Turn {n} of {total}", n=turn, total=challenge.turns), "", None))
        for index, sentence in enumerate(map(str, challenge.conditions_in_words)):
            self._pills.append(
                (_in_brief(challenge, verdict, index) or sentence, sentence, verdict.met[index])
            )
        widths = [
            text.width_of(words, self._size, Weight.BOLD) + 2 * PADDING + 1 + STAR_ROOM * (met is not None)
            for words, _tip, met in self._pills
        ]
        squeeze = min(1, screen.width * MOST_SHARE / sum(widths))
        self._widths = [width * squeeze for width in widths]
        self.width = sum(self._widths) + GAP * len(widths) + GAP

    def add_to(self, page: Page, strip: FRect) -> None:
        page.add(Panel(strip.move_to(width=self.width), BAR, 0))
        left = strip.left + GAP + 2
        for (words, tip, met), width in zip(self._pills, self._widths, strict=True):
            pill = FRect(left, strip.top + 2, width, strip.height - 5)
            box = pill.inflate(-2 * PADDING, 0)
            page.add(
                Panel(pill, faded(GOLD, 60) if met else faded(WHITE, 30), pill.height, GOLD if met else CLEAR)
            )
            if met is not None:
                page.add(*star((box.left + 7, pill.centery), 17, lit=met), Tip(pill, tip))
                box = box.move_to(width=box.width - STAR_ROOM, right=box.right)
            page.add(Label(words, box, self._size, PAPER, Weight.BOLD))
            left = pill.right + GAP
