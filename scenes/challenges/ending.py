"""How a try at a challenge has ended: its stars, and what to do next."""

from collections.abc import Sequence

from pygame import FRect

from game.challenges.attempt import Verdict
from game.challenges.challenge import MOST_STARS, Challenge
from game.text import _
from scenes.challenges.briefing import add_note, heading_of, note_height
from scenes.challenges.stars import CONDITION_PITCH, add_conditions, star_arc
from scenes.core import parts
from scenes.core.page import Button, Page
from scenes.core.ui import Ui
from scenes.table.scoreboard import BoardDialog, Sunburst
from sprites import confetti
from sprites.accessibility import accessibility
from sprites.canvas import Canvas
from sprites.marks import Label
from sprites.palette import MINT, PAPER, WHITE, rgb
from sprites.text import Weight

WIDTH, HEAD_HEIGHT = 800, 210
STAR_SECONDS = 0.35
WON, LOST = rgb("#2f9e6b"), rgb("#5b6b96")


class Ending(BoardDialog):
    def __init__(
        self,
        ui: Ui,
        challenge: Challenge,
        verdict: Verdict,
        stars: int,
        buttons: tuple[Sequence[Button], Sequence[Button]],
    ) -> None:
        """`stars` can be fewer than the verdict's. The `buttons` are the left ones and the right ones."""
        super().__init__(ui)
        self.challenge, self.verdict, self.stars, self.buttons = challenge, verdict, stars, buttons
        self._opened_at = ui.now
        self._stars_lit = stars if accessibility.calm else 0
        if not stars:
            ui.sound("denied")

    def _note(self) -> tuple[str, str] | None:
        if self.stars < self.verdict.stars:
            return _("The solution"), _(
                "Being shown the way earns one star. Play it yourself for the others."
            )
        return (_("A nudge"), str(self.challenge.nudge)) if self.stars < MOST_STARS else None

    def build(self) -> Page:
        page, note = Page(default=self.buttons[1][-1].id), self._note()
        height: float = HEAD_HEIGHT + len(self.challenge.stars) * CONDITION_PITCH + 104
        height += note_height(note[1], WIDTH - 2 * parts.MARGIN) + 4 if note else 0
        body = parts.sheet(page, self.ui.screen, WIDTH, height, "")
        head = FRect(body.left - parts.MARGIN + 8, body.top - 66, WIDTH - 16, HEAD_HEIGHT)
        title = (
            _("Perfect!") if self.stars == MOST_STARS else _("Solved!") if self.stars else _("Not this time")
        )
        line = FRect(head.left, head.top + 112, head.width, 62)
        page.add(
            Sunburst(head, (head.centerx, head.top + 64), WON if self.stars else LOST),
            *star_arc((head.centerx, head.top + 58), 72, self._stars_lit),
            Label(title, line, 48, WHITE, Weight.TITLE, "centre"),
            Label(
                heading_of(self.challenge),
                line.move_to(top=line.bottom, height=26),
                18,
                PAPER,
                Weight.BOLD,
                "centre",
            ),
        )
        rows = body.move_to(top=head.bottom + 16)
        add_conditions(page, rows, self.challenge, self.verdict)
        if note:
            add_note(page, rows.move(0, len(self.challenge.stars) * CONDITION_PITCH + 2), *note, MINT)
        parts.footer(page, body, *self.buttons)
        return page

    def update(self, seconds: float) -> None:
        if self._stars_lit < self.stars:
            self.ui.wake()
            if self.ui.now - self._opened_at >= STAR_SECONDS * (self._stars_lit + 1):
                self._stars_lit += 1
                self.ui.sound("fanfare" if self._stars_lit == MOST_STARS else "chime")
                self.rebuild()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        elapsed = self.ui.now - self._opened_at
        if self.stars == MOST_STARS and not accessibility.calm and elapsed < confetti.SECONDS:
            confetti.draw_confetti(canvas, self.ui.screen, elapsed)
            self.ui.wake()
