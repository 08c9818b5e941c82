"""A challenge at the real table. It has no autosave and no result: only the player's progress is kept."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.bots.worker import BotRequest
from game.challenges.attempt import Attempt
from game.challenges.challenge import MOST_STARS, Challenge, challenges_of
from game.challenges.kit import PLAYER
from game.challenges.progress import ProgressBook, Unfinished
from game.host.host import Change, Host
from game.host.shared_screen import SeatView, SharedScreen
from game.rules import Seat
from game.text import _
from scenes.challenges.briefing import Briefing
from scenes.challenges.ending import Ending
from scenes.challenges.goal_strip import GoalStrip
from scenes.core import parts
from scenes.core.intents import Command
from scenes.core.page import Button, Page
from scenes.core.saving import SaveStatus
from scenes.core.scene import Dialog, Scene
from scenes.core.services import Services
from scenes.core.settings import Settings
from scenes.core.ui import Ui
from scenes.table.layout import Action, PlayMove
from scenes.table.play import PlayScene
from scenes.table.scene import TableScene
from scenes.table.view import STRIP_HEIGHT
from sprites.sprite import Sprite


class OpenHandsScreen(SharedScreen):
    """Every rival's hand lies face up."""

    def seat_view(self) -> SeatView[Any]:
        seat_view, host = super().seat_view(), self.host
        if host.finished_hand:
            return seat_view
        return replace(seat_view, open_views={seat: host.view(seat) for seat in host.bots_seats})


class ChallengeScene(PlayScene):
    def __init__(
        self,
        services: Services,
        challenge: Challenge,
        player: Seat,
        kept: Unfinished,
        map_scene: Callable[[], Scene],
    ) -> None:
        self.challenge, self.player, self._map_scene = challenge, player, map_scene
        self.book = ProgressBook(player.name, challenge.game)
        if not kept.moves and self.book.progress.try_to_resume(challenge.id):
            self.book.finish_try(challenge.id, 0)  # starting again counts, so help comes to whoever is stuck
        self.guided = kept.guided
        self.attempt = Attempt(challenge, player)
        self.attempt.follow(kept.moves)
        self.verdict = self.attempt.verdict()
        self._ending_shown = False
        host = Host(self.attempt.match, bots=self)
        host.subscribe(self._judge)
        super().__init__(services, (OpenHandsScreen if challenge.open_hands else SharedScreen)(host))
        self._saving = SaveStatus(self.ui, self.book)
        if self.verdict.over:  # it was left before the rivals' last answer
            self.book.finish_try(challenge.id, self.stars)

    def answer(self, request: BotRequest) -> Any | None:
        return None if self.verdict.over else self.attempt.rival_move(request.view)

    @property
    def stars(self) -> int:
        return min(self.verdict.stars, 1 if self.guided else MOST_STARS)

    def _judge(self, change: Change) -> None:
        self.verdict = self.attempt.verdict()
        if self.verdict.over:
            self.book.finish_try(self.challenge.id, self.stars)
        else:
            self.book.keep_try(self.challenge.id, self.attempt.notation, guided=self.guided)

    # Moves

    def perform(self, action: Action, moved: Sprite | None = None) -> None:
        if isinstance(action, PlayMove) and self.verdict.over:
            self.presenter.show()
        else:
            super().perform(action, moved)

    def _give_only_answers(self) -> None:
        """One at a time, since any of them may end the challenge."""
        host = self.host
        if self._just_moved and host.match.to_move == PLAYER and not self.verdict.over:
            self._just_moved = False
            if (move := host.only_answer(host.match.view(PLAYER))) is not None:
                self.perform(PlayMove(move))

    def update(self, seconds: float) -> None:
        if not self.verdict.over:
            super().update(seconds)
            return
        TableScene.update(self, seconds)
        self.presenter.update(seconds)
        self._saving.report()
        if not self._ending_shown and self.host.pacer.waited and not self.presenter.busy:
            self.open_results()

    def _show_next_move(self) -> None:
        """The first press prepares the move and points at it, and the second plays it."""
        move = self.attempt.next_in_solution()
        if self.input.hint and self.input.hint.move == move:
            self.perform(PlayMove(move))
        else:
            self.input.point_out(move)

    # What is shown

    def build(self) -> Page:
        strip = GoalStrip(self.challenge, self.verdict, self.ui.screen, television=self.ui.preferences.large)
        self.view.strip_taken = strip.width
        if self.verdict.over:  # the game itself may go on, but nobody will move
            page = self.view.page(_("The challenge is over."), self._bar_buttons())
            page.default = "results"
        else:
            page = super().build()
        strip.add_to(page, FRect(0, parts.BAR_HEIGHT, self.ui.screen.width, STRIP_HEIGHT))
        return page

    def legend(self) -> dict[Command, str]:
        legend = super().legend()
        return legend | {Command.HINT: self._help_button().label} if Command.HINT in legend else legend

    def _default_button(self) -> str:
        return "hint" if self.guided else super()._default_button()

    def _bar_buttons(self) -> list[Button]:
        if self.verdict.over:
            buttons = [Button("results", _("Results"), self.open_results, style="primary")]
        else:
            usual = {button.id: button for button in self._players_buttons()}
            undo = replace(usual["undo"], tip=_("Take back a move. It costs no star."))
            again = Button("again", _("Start again"), self.start_again)
            buttons = [undo, usual["redo"], again, self._help_button()]
        menu = Button("menu", _("Menu"), self.open_menu)
        return [*self._saving.buttons(), *buttons, self.view.rules_button(), menu]

    def _help_button(self) -> Button:
        """It takes the hint's place, and its key. No bot is asked, since none knows the goal."""
        if not self.guided:
            return Button("hint", _("Goal"), self.open_briefing, tip=_("Read the goal and the twist again"))
        why_not = ""
        if self.host.match.to_move != PLAYER:
            why_not = _("A hint comes in your own turn.")
        elif self.attempt.next_in_solution() is None:
            why_not = _("You have left the solution. Undo to return to it.")
        label = _("Play this move") if self.input.hint else _("Show the next move")
        return Button("hint", label, self._show_next_move, style="primary", why_not=why_not)

    # Other scenes

    def start_again(self, *, guided: bool = False) -> None:
        start_challenge(
            self.services, self.challenge, self.player, Unfinished(guided=guided), self._map_scene
        )

    def _solution_button(self) -> list[Button]:
        button = Button("solution", _("Show the solution"), partial(self.start_again, guided=True))
        return [button] if self.book.progress.has_solution(self.challenge.id) else []

    def _leave(self) -> None:
        self.ui.scenes.ask_to_leave(lambda: self.ui.scenes.reset(self._map_scene()))

    def _brief_on(self, following: Challenge) -> None:
        def open_briefing() -> None:
            self.ui.scenes.reset(self._map_scene())
            self.ui.scenes.top.press(f"challenge/{following.id}")

        self.ui.scenes.ask_to_leave(open_briefing)

    def open_briefing(self) -> None:
        back = Button("back", _("Back to the table"), self.ui.scenes.pop, style="primary")
        self.ui.scenes.push(
            Briefing(self.ui, self.challenge, self.book.progress, self._solution_button(), [back])
        )

    def open_results(self) -> None:
        self._ending_shown = True
        challenges = challenges_of(self.challenge.game)
        open_ids = self.book.progress.open_among([each.id for each in challenges])
        later = [each for each in challenges[challenges.index(self.challenge) + 1 :] if each.id in open_ids]
        left = [Button("map", _("Map"), self._leave), Button("back", _("The table"), self.ui.scenes.pop)]
        right = [Button("again", _("Try again"), self.start_again)]
        if self.stars < MOST_STARS and not self.guided:
            right[:0] = self._solution_button()
        if self.stars:
            right.append(
                Button("next", _("Next"), partial(self._brief_on, later[0])) if later else left.pop(0)
            )
        right[-1] = replace(right[-1], style="primary")
        self.ui.scenes.push(Ending(self.ui, self.challenge, self.verdict, self.stars, (left, right)))

    def _open_results_when_due(self) -> None:
        """`update` opens them, by the challenge's end and not the game's."""

    def open_menu(self) -> None:
        self.ui.scenes.push(ChallengeMenu(self.ui, self))

    def menu_buttons(self) -> list[Button]:
        ui = self.ui
        return [
            Button("resume", _("Back to the table"), ui.scenes.pop),
            Button("again", _("Start again"), self.start_again),
            *self._solution_button(),
            Button("rules", _("Rules and controls"), self.view.open_rules),
            Button("settings", _("Settings"), lambda: ui.scenes.push(Settings(ui))),
            Button("map", _("Back to the map"), self._leave),
        ]


class ChallengeMenu(Dialog):
    def __init__(self, ui: Ui, table: ChallengeScene) -> None:
        super().__init__(ui)
        self._table = table

    def build(self) -> Page:
        note = _("A challenge is saved after every move. Resume it from its map.")
        return parts.list_menu(self.ui.screen, self._table.menu_buttons(), note)


def start_challenge(
    services: Services, challenge: Challenge, player: Seat, kept: Unfinished, map_scene: Callable[[], Scene]
) -> None:
    def sit_down() -> None:
        table = ChallengeScene(services, challenge, player, kept, map_scene)
        services.art_library[challenge.game].follow(table.host.rules.sheets)
        services.ui.scenes.reset(table)

    services.ui.scenes.ask_to_leave(sit_down)
