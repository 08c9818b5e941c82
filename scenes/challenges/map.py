"""A game's challenges, as stops along a path through its place."""

from functools import partial

from pygame import FRect, Vector2

from game.challenges.challenge import MOST_STARS, Challenge, challenges_of, map_of
from game.challenges.progress import Unfinished
from game.rules import games
from game.text import _
from scenes.challenges.briefing import Briefing
from scenes.challenges.place import PlayersPlace
from scenes.challenges.play import start_challenge
from scenes.challenges.stars import star, star_arc
from scenes.core.page import Button, Page
from scenes.core.player_editor import portrait_of
from sprites import text
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel, Shadow
from sprites.palette import GOLD, INK, MUTED, PAPER, WHITE, faded, rgb
from sprites.text import Weight

PICTURE = Vector2(1280, 720)
"""The size of map.svg, in the units of its stops."""
STOP, WIDEST_TITLE = 58, 190
LOCKED = rgb("#3a4352")


class MapScene(PlayersPlace):
    def build(self) -> Page:
        page, progress = Page([self.backdrop()]), self.book.progress
        challenges, plan = challenges_of(self.game), map_of(self.game)
        ids = [challenge.id for challenge in challenges]
        open_ids = progress.open_among(ids)
        # The player stands at an unfinished try, or else at the first of those with the fewest stars.
        here = min(ids, key=lambda each: (not progress.try_to_resume(each), progress.stars.get(each, 0)))
        for number, (challenge, stop) in enumerate(zip(challenges, plan.stops, strict=True), 1):
            centre = self._on_screen(stop)
            self._add_stop(page, challenge, number, centre, is_open=challenge.id in open_ids)
            if challenge.id == here:
                page.add(portrait_of(self.player, (centre[0] - STOP * 0.82, centre[1] - 4), 44))
        page.default = f"challenge/{here}"
        about = _("Challenges: {game}", game=str(games()[self.game].title))
        chip = self.add_bar(page, str(plan.title), about)
        total = FRect(chip.left - 112, chip.top, 100, chip.height)
        page.add(
            *star((total.left - 20, total.centery), 26, lit=True),
            Label(f"{progress.stars_in(ids)} / {MOST_STARS * len(ids)}", total, 22, PAPER, Weight.HEAVY),
        )
        return page

    def _on_screen(self, stop: tuple[int, int]) -> tuple[float, float]:
        """The picture covers the screen, but no stop may be cropped away with its edges."""
        screen = self.ui.screen
        scale = max(screen.width / PICTURE.x, screen.height / PICTURE.y)
        point = screen.center + (Vector2(stop) - PICTURE / 2) * scale
        in_sight = FRect(WIDEST_TITLE / 2, 120, screen.width - WIDEST_TITLE, screen.height - 184)
        return centred(point, 0, 0).clamp(in_sight).center

    def _add_stop(
        self, page: Page, challenge: Challenge, number: int, centre: tuple[float, float], *, is_open: bool
    ) -> None:
        stars, disc = self.book.progress.stars.get(challenge.id, 0), centred(centre, STOP, STOP)
        fill = GOLD if stars else PAPER if is_open else LOCKED
        glow = faded(WHITE, 230) if is_open and not stars else (0, 0, 0, 170)
        page.add(
            Shadow(disc.move(0, 3).inflate(6, 6), glow, STOP / 2 + 3, 12),
            Panel(disc.move(0, 5), INK, STOP),
            Panel(disc, fill, STOP, INK, 3),
        )
        if is_open:
            page.add(
                Label(str(number), disc, 30, INK, Weight.TITLE, "centre"),
                Panel(centred((disc.centerx, disc.top - 11), 80, 30), faded(INK, 235), 15),
                *star_arc((disc.centerx, disc.top - 14), 19, stars),
            )
        else:
            page.add(Icon("lock", disc.inflate(-32, -32), MUTED))
        if challenge.is_long:
            badge = centred((disc.right - 1, disc.bottom - 9), 26, 26)
            page.add(Panel(badge, INK, 13, PAPER), Icon("clock", badge.inflate(-10, -10), PAPER))
        title = str(challenge.title)
        width = min(WIDEST_TITLE, text.width_of(title, 14, Weight.BOLD) + 22)
        plate = centred((disc.centerx, disc.bottom + 21), width, 25)
        why_not = "" if is_open else _("Earn a star in an earlier challenge to open this one.")
        page.add(
            Panel(plate, faded(INK, 225), 13),
            Label(title, plate.inflate(-14, 0), 14, PAPER if is_open else MUTED, Weight.BOLD, "centre"),
            Button(
                f"challenge/{challenge.id}",
                title,
                partial(self._brief, challenge),
                disc.inflate(10, 10),
                "bare",
                tip=_("A long challenge. You can leave it, and resume it later.")
                if challenge.is_long
                else "",
                why_not=why_not,
            ),
        )

    def _brief(self, challenge: Challenge) -> None:
        progress, start = self.book.progress, partial(self._start, challenge)
        left = [Button("back", _("Back"), self.ui.scenes.pop)]
        if progress.has_solution(challenge.id):
            left.append(Button("solution", _("Show the solution"), partial(start, Unfinished(guided=True))))
        right = [Button("start", _("Start"), partial(start, Unfinished()), style="primary")]
        if kept := progress.try_to_resume(challenge.id):
            right = [
                Button("start", _("Start again"), partial(start, Unfinished())),
                Button("resume", _("Resume"), partial(start, kept), style="primary"),
            ]
        self.ui.scenes.push(Briefing(self.ui, challenge, progress, left, right))

    def _start(self, challenge: Challenge, kept: Unfinished) -> None:
        self.remember_player()
        back_here = partial(MapScene, self.services, self.game, self.player)
        start_challenge(self.services, challenge, self.player, kept, back_here)
