"""The challenges that a player has tried, and that have since left the map."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.challenges.challenge import Challenge
from game.challenges.progress import Progress
from game.text import _
from scenes.challenges.stars import star_arc
from scenes.core import parts
from scenes.core.page import Button, Page
from scenes.core.scene import Dialog
from scenes.core.ui import Ui
from sprites.marks import Label
from sprites.palette import MUTED

PITCH, NOTE_HEIGHT, STARS_WIDTH = 54, 56, 110


class RetiredChallenges(Dialog):
    def __init__(
        self, ui: Ui, challenges: Sequence[Challenge], progress: Progress, brief: Callable[[Challenge], None]
    ) -> None:
        super().__init__(ui)
        self._challenges, self._progress, self._brief = challenges, progress, brief

    def build(self) -> Page:
        page, height = Page(default="back"), 156 + NOTE_HEIGHT + PITCH * len(self._challenges)
        body = parts.sheet(page, self.ui.screen, 560, height, _("Earlier challenges"))
        words = _("These have left the map. Your stars in them still count, and you can play them again.")
        page.add(Label(words, body.move_to(height=NOTE_HEIGHT), 16, MUTED, wrap=True, top=True))
        for order, challenge in enumerate(self._challenges):
            row = FRect(
                body.left, body.top + NOTE_HEIGHT + PITCH * order, body.width - STARS_WIDTH, PITCH - 8
            )
            stars = self._progress.stars.get(challenge.id, 0)
            page.add(
                Button(
                    f"challenge/{challenge.id}", str(challenge.title), partial(self._open, challenge), row
                ),
                *star_arc((row.right + STARS_WIDTH / 2 + 6, row.centery - 2), 26, stars),
            )
        parts.footer(page, body, [Button("back", _("Back"), self.ui.scenes.pop)])
        return page

    def _open(self, challenge: Challenge) -> None:
        self.ui.scenes.pop()
        self._brief(challenge)
