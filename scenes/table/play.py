"""A game being played: the window as a client of the host."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.bots.worker import BotError
from game.host.host import Change, Host
from game.host.shared_screen import SharedScreen
from game.records import evening, saves, stakes
from game.records.format import HouseRules
from game.rules import Match
from game.text import Message, _
from scenes.core.dialog import Alert
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page
from scenes.core.prompts import control, shortcut
from scenes.core.saving import SaveStatus
from scenes.core.scene import Interlude
from scenes.core.services import Services
from scenes.core.takeover import TakeoverDialog
from scenes.table.joining import JoinDialog
from scenes.table.layout import Action, Peek, PlayMove
from scenes.table.menu import TableMenu
from scenes.table.party import follow_party
from scenes.table.phone_seats import PhoneSeats
from scenes.table.phone_table import MatchPhoneTable
from scenes.table.presenter import MatchPresenter
from scenes.table.rating_note import rating_note, reminder
from scenes.table.replay import ReplayScene, WhoseHand
from scenes.table.results import Results, review_button
from scenes.table.scene import TableScene
from scenes.table.seat_changes import StandIns
from scenes.table.turn_taking import TurnTaking
from scenes.table.view import Overlays
from sprites.sprite import Sprite

HOTKEYS = {Command.UNDO: "undo", Command.REDO: "redo", Command.HINT: "hint"}


class PlayScene(TableScene):
    phone_table: MatchPhoneTable | None

    def __init__(
        self, services: Services, screen: SharedScreen, first_buttons: Sequence[Button] = ()
    ) -> None:
        super().__init__(services, screen.host.rules)
        self.screen, self.host = screen, screen.host
        screen.ends_turn, self.host.only_answer = self.view.table.ends_turn, self.view.table.only_answer
        self.presenter = MatchPresenter(self.view, screen)
        self.turns = TurnTaking(self.presenter)
        self.phone_seats = PhoneSeats(services, self.presenter, self._serve_phones)
        follow_party(self.ui, self.host)
        self._saving = SaveStatus(self.ui, self.host)
        self._first_buttons = first_buttons
        self._hint_wanted_at: int | None = None
        self._hints_given = 0
        """How many hints this decision has had. Each further one shows the next-best move."""
        self._just_moved = False
        self.host.subscribe(self._note_change)
        self._focused_for: int | None = None
        self._results_shown_at = self.host.revision
        self._steps_seen = 0
        """The length of the game when another scene was last drawn over it."""
        self.presenter.show(dealing=True)
        self._serve_phones(self.host.house.hands == "phones")

    # What is shown

    def build(self) -> Page:
        page = self.view.page(self.presenter.prompt(self.input.question), self._bar_buttons())
        page.default = self._default_button()
        if self.view.log.is_open:
            page.default = ""
        elif hand_over := self.turns.buttons(self.phone_seats.turn_on):
            page.controls[:0] = hand_over
            page.default = hand_over[-1].id
        return page

    def _default_button(self) -> str:
        """What Enter presses. After a hint, that is never a button which makes another move."""
        hint = self.input.hint
        if hint is None:
            return self.view.layout.default
        return hint.button.id if hint.button else "" if hint.is_on_the_table else "play hint"

    def overlays(self) -> Overlays:
        return replace(super().overlays(), on_screen=[] if self.view.log.is_open else self.turns.marks())

    def interlude(self) -> Interlude | None:
        return self.presenter.moments.interlude()

    def _bar_buttons(self) -> list[Button]:
        ui, host, buttons = self.ui, self.host, [*self._first_buttons]
        if host.match.over and not host.finished_hand:
            buttons.append(Button("results", _("Results"), self.open_results, style="primary"))
        buttons += self._saving.buttons() + self.phone_seats.buttons()
        if host.house.away and not host.match.over:
            buttons.append(
                Button("back in", _("Take a seat back"), partial(ui.scenes.push, StandIns(ui, host)))
            )
        buttons += self._players_buttons() if self.screen.people else self._watchers_buttons()
        tip = _("Menu ({key})", key=control(ui.device, Command.CANCEL))
        return [*buttons, self.view.rules_button(), Button("menu", _("Menu"), self.open_menu, tip=tip)]

    def _players_buttons(self) -> list[Button]:
        no_undo, no_redo, no_hint = (
            self.view.seat_view.say(reason) if reason else ""
            for reason in (self.screen.why_no_undo(), self.screen.why_no_redo(), self._why_no_hint())
        )
        undo_key = control(self.ui.device, Command.UNDO)
        if self.host.match.over and self.host.is_at_stake:
            undo_tip = _("Take back a move in a copy. The result stands ({key})", key=undo_key)
        else:
            undo_tip = _("Take back a move. The game is then not rated ({key})", key=undo_key)
        redo_tip = _("Redo ({key})", key=shortcut("Y"))
        hint_tip = _(
            "What the hard bot would do. The game is then not rated ({key})",
            key=control(self.ui.device, Command.HINT),
        )
        buttons = [
            Button("undo", _("Undo"), self._undo, tip=undo_tip, why_not=no_undo),
            Button("redo", "", self._redo, icon="redo", tip=redo_tip, why_not=no_redo),
            Button(
                "hint",
                _("Next best") if self._hints_given else _("Hint"),
                self._ask_for_a_hint,
                tip=hint_tip,
                why_not=no_hint,
            ),
        ]
        if (hint := self.input.hint) and not hint.is_on_the_table:
            play = partial(self.perform, PlayMove(hint.move))
            buttons.append(Button("play hint", _("Play the hint"), play, style="primary"))
        return buttons

    def _watchers_buttons(self) -> list[Button]:
        def press(change: Callable[[], None]) -> None:
            change()
            self.rebuild()

        pacer, over = self.host.pacer, _("The game is over.") if self.host.match.over else ""
        pause = _("Go on") if pacer.paused else _("Pause")
        step_tip = _("Play one move, and pause")
        return [
            Button("pause", pause, partial(press, pacer.toggle_pause), why_not=over),
            Button("step", _("Step"), partial(press, pacer.step), tip=step_tip, why_not=over),
        ]

    # Moves

    def perform(self, action: Action, moved: Sprite | None = None) -> None:
        if isinstance(action, Peek):
            (self.turns.uncover if action.shown else self.turns.cover)()
        self.presenter.perform(action, moved)

    def _note_change(self, change: Change) -> None:
        self._just_moved, self._hints_given = change.kind == "move", 0

    def _give_only_answers(self) -> None:
        """A question that has one answer is not put to a person, unless undo has stopped at it."""
        host = self.host
        while self._just_moved and (seat := host.match.to_move) is not None and seat in self.screen.people:
            self._just_moved = False
            if (move := host.only_answer(host.match.view(seat))) is not None:
                host.submit(seat, move, host.revision)
                self.presenter.catch_up()

    def _undo(self) -> None:
        self.input.drag.cancel()
        self.host.undo(self.screen.undoer, self.host.revision)
        self.presenter.catch_up()

    def _redo(self) -> None:
        self.input.drag.cancel()
        self.host.redo(self.screen.front, self.host.revision)
        self.presenter.catch_up()

    def _why_no_hint(self) -> Message | None:
        if self.screen.front_on_phone:
            return Message("Hints are on your phone.")
        if (self.screen.covered and not self.host.finished_hand) or self.view.layout.hides_hand:
            return Message("Look at your hand first.")
        return self.host.rules.check_turn(self.view.seat_view.view) and Message(
            "A hint comes in your own turn."
        )

    def _ask_for_a_hint(self) -> None:
        self._hint_wanted_at = self.host.revision

    def _give_hint_when_ready(self) -> None:
        if self._why_no_hint():  # the hand was covered while the bot thought
            self._hint_wanted_at = None
        elif hint := self.host.hint(self.screen.front, self._hints_given):
            self._hint_wanted_at, (move, reason) = None, hint
            self._hints_given += 1
            self.input.point_out(move)
            if self.ui.device != "mouse":
                self.lead_focus()
            # Over the prompt, so that it hides nothing that it speaks of.
            self.ui.tell(self.view.seat_view.say(reason), self.view.prompt_place.inflate(0, -6), covers=True)

    def handle(self, intent: Intent) -> None:
        if intent.command in (Command.PEEK, Command.LET_GO):
            self.turns.peek(held=bool(intent.amount))
        if intent.command in HOTKEYS:
            self.press(HOTKEYS[intent.command])
        elif intent.command is Command.CANCEL:
            self.escape(self.open_menu)
        elif self.input.handle(intent):
            self.host.pacer.wait = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        host = self.host
        self.phone_seats.update()
        if self is not self.ui.scenes.top:
            return
        self.turns.update()
        try:
            if self.phone_table:
                self.phone_table.update()
            self.presenter.update(seconds)
            self._give_only_answers()
            if self._hint_wanted_at == host.revision:
                self._give_hint_when_ready()
        except BotError as error:
            self._bot_failed(error)
        self._focus_each_decision()
        self._saving.report()
        self.presenter.open_score_sheet()
        if host.pacer.waited:
            self._open_results_when_due()

    def _focus_each_decision(self) -> None:
        """The ring starts each decision on the likeliest thing, unless it is in the bars or the log."""
        seat_view, focus = self.view.seat_view, self.ui.focus
        acting = seat_view.playing and seat_view.view.to_move == seat_view.front
        decision = self.view.move_count if acting else None
        if decision != self._focused_for and acting and focus.visible and not self.view.log.is_open:
            stops = [stop for stop in self.focus_targets() if stop.aside]
            if not any(focus.was_moved_to(stop) for stop in stops):
                self.lead_focus()
        self._focused_for = decision

    def update_beneath(self, seconds: float) -> None:
        """Phones play on under a dialog. So do bots, while the dialog is about phones."""
        if not self.phone_table:
            return
        scenes, shown = self.ui.scenes, self.view.seat_view
        if len(self.host.match.steps) < self._steps_seen:  # a replay or the results would be of another game
            while isinstance(scenes.top, ReplayScene | Results | WhoseHand):
                scenes.pop()
        self.phone_seats.update()
        try:
            self.phone_table.update()
            if isinstance(scenes.top, JoinDialog | TakeoverDialog):
                self.presenter.update(seconds)
        except BotError as error:
            self._bot_failed(error)
        self.presenter.catch_up()
        self._steps_seen = len(self.host.match.steps)
        if self.view.seat_view is not shown:
            self.view.come_to_rest()
            scenes.top.repaint()

    def _serve_phones(self, serving: bool) -> None:
        def rematch(same_deals: bool) -> None:
            self._rematch(same_deals=same_deals)

        self.phone_table = MatchPhoneTable(self.services, self.host, self.view, rematch) if serving else None

    def _open_results_when_due(self) -> None:
        host = self.host
        due = host.match.over and not host.finished_hand and self._results_shown_at != host.revision
        if due and not self.presenter.moments.busy:
            self.open_results()

    def _bot_failed(self, error: BotError) -> None:
        self._hint_wanted_at, saved = None, self._saving.rescue()
        leave = Button("home", _("Leave the table"), self.ui.scenes.start_over)
        self.ui.scenes.push(
            Alert(self.ui, _("A bot has failed"), f"{error}\n{saved}", _("Try again"), [leave])
        )

    # Other scenes

    def rescue(self) -> str:
        return self._saving.rescue()

    def may_leave(self, then: Callable[[], None]) -> bool:
        return self._saving.may_leave(then)

    def covered(self) -> None:
        self._steps_seen = len(self.host.match.steps)
        self.turns.cover()  # others may well read a menu too
        super().covered()

    def uncovered(self) -> None:
        self.presenter.uncovered()
        self._open_results_when_due()

    def open_menu(self) -> None:
        self.ui.scenes.push(
            TableMenu(
                self.ui,
                self.host,
                self.view.open_rules,
                self.open_results,
                self.open_replay,
                self.phone_seats.turn_on,
                self.phone_seats.choose_hands,
            )
        )

    def open_replay(self) -> None:
        self.host.note_replay_opened()
        self.ui.scenes.push(replay_of(self.services, self.host.match, self.host.house))

    def open_review(self) -> None:
        self.host.note_replay_opened()
        self.services.open_review(self.services, self.host.match, self.host.house)

    def open_results(self) -> None:
        host, self._results_shown_at = self.host, self.host.revision
        if not host.match.over:
            self.ui.scenes.push(Results(self.view, host.match))
            return
        same_people = _("Choose another game for the same people")
        counts_once = _("Only your first result with a deal counts under Players")
        buttons = [
            review_button(self.open_review),
            Button("replay", _("Replay"), self.open_replay, tip=_("Watch this game again")),
            Button("same", _("Same deal again"), partial(self._rematch, same_deals=True), tip=counts_once),
            Button("home", _("Next game"), self.ui.scenes.start_over, tip=same_people),
            Button("rematch", _("Rematch"), partial(self._rematch, same_deals=False), style="primary"),
        ]
        tally = evening.tally() if host.owners else None
        note = _("The game is not saved!") if host.save_error else rating_note(host)
        self.ui.scenes.push(Results(self.view, host.match, buttons, tally, note=note))

    def _rematch(self, *, same_deals: bool) -> None:
        house, played = self.host.house, self.host.match
        match = played.rematch(house.owned(played.setup.seats), same_deals=same_deals)
        start_game(self.services, match, house.for_a_new_game(same_deals=same_deals))


def start_game(services: Services, match: Match, house: HouseRules) -> None:
    host = Host(match, services.bots, house, saves.autosave_for(match.setup.game))
    host.autosave()
    services.ui.scenes.start_over(PlayScene(services, SharedScreen(host)))
    if stake := stakes.next_due(match, house):
        services.ui.tell(reminder(stake))


def replay_of(services: Services, match: Match, house: HouseRules | None = None) -> ReplayScene:
    return ReplayScene(services, match, house or HouseRules(), partial(start_game, services))
