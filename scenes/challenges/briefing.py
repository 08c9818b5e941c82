"""What a player is told before a challenge, and can read again during it."""

from collections.abc import Sequence

from pygame import FRect

from game.challenges.challenge import Challenge, challenges_of
from game.challenges.progress import MISSES_FOR_SOLUTION, Progress
from game.text import Counted, _
from scenes.challenges.stars import CONDITION_PITCH, add_conditions, star_arc
from scenes.core import parts
from scenes.core.page import Button, Page
from scenes.core.scene import Dialog
from scenes.core.ui import Ui
from sprites import text
from sprites.accessibility import accessibility
from sprites.marks import Label, Panel
from sprites.palette import GOLD, MINT, MUTED, PAPER, Colour, faded
from sprites.text import Weight

WIDTH = 800
TEXT = 16
NOTE_MARGIN, NOTE_HEADING = 14, 30


def heading_of(challenge: Challenge) -> str:
    return f"{challenges_of(challenge.game).index(challenge) + 1}. {challenge.title}"


def note_height(words: str, width: float) -> float:
    return NOTE_HEADING + text.height_of(words, width - 2 * NOTE_MARGIN, accessibility.size(TEXT)) + 10


def add_note(page: Page, space: FRect, title: str, words: str, colour: Colour) -> float:
    """Add a tinted paragraph at the top of the space, and return its foot."""
    rect = space.move_to(height=note_height(words, space.width))
    inside = rect.inflate(-2 * NOTE_MARGIN, 0)
    body = FRect(inside.left, inside.top + NOTE_HEADING, inside.width, inside.height - NOTE_HEADING - 8)
    page.add(
        Panel(rect, faded(colour, 26), 12, faded(colour, 120)),
        Label(title, FRect(inside.left, inside.top + 7, inside.width, 22), 14, colour, Weight.HEAVY),
        Label(words, body, TEXT, PAPER, wrap=True, top=True),
    )
    return rect.bottom


def _twist(challenge: Challenge) -> str:
    sentences: list[object] = [
        challenge.twist,
        challenge.named_rival and challenge.named_rival.words,
        challenge.set_deal and _("The cards lie the same way at every try."),
    ]
    if challenge.turns:
        sentences.insert(0, Counted("You have {n} turn.", "You have {n} turns.", challenge.turns))
    return " ".join(str(sentence) for sentence in sentences if sentence)


class Briefing(Dialog):
    def __init__(
        self,
        ui: Ui,
        challenge: Challenge,
        progress: Progress,
        left: Sequence[Button],
        right: Sequence[Button],
    ) -> None:
        """The last of the `right` buttons is the one that Enter presses."""
        super().__init__(ui)
        self.challenge, self.progress, self.left, self.right = challenge, progress, left, right

    def build(self) -> Page:
        page, challenge, width = Page(default=self.right[-1].id), self.challenge, WIDTH - 2 * parts.MARGIN
        notes = [(_("The twist"), _twist(challenge), GOLD)]
        if self.progress.has_nudge(challenge.id):
            notes.append((_("A nudge"), str(challenge.nudge), MINT))
        story_height = text.height_of(str(challenge.story), width, accessibility.size(TEXT + 1))
        notes_height = sum(note_height(words, width) + 10 for _title, words, _colour in notes)
        height = story_height + notes_height + len(challenge.stars) * CONDITION_PITCH + 206
        body = parts.sheet(page, self.ui.screen, WIDTH, height, heading_of(challenge))
        page.add(
            *star_arc((body.right - 48, body.top - 38), 28, self.progress.stars.get(challenge.id, 0)),
            Label(
                str(challenge.story), body.move_to(height=story_height), TEXT + 1, MUTED, wrap=True, top=True
            ),
        )
        y = body.top + story_height + 12
        for title, words, colour in notes:
            y = add_note(page, body.move_to(top=y), title, words, colour) + 10
        add_conditions(page, body.move_to(top=y), challenge)
        terms = _(
            "The first star is the goal, and the others count only with it. Undo and the nudge cost no star. "
            "After {n} tries you can be shown the solution, which earns one.",
            n=MISSES_FOR_SOLUTION,
        )
        page.add(Label(terms, FRect(body.left, body.bottom - 94, width, 44), 13, MUTED, wrap=True))
        parts.footer(page, body, self.left, self.right)
        return page
