"""A game played back: stepped, run and scrubbed, from one seat or, once it is over, with open hands."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile, takewhile
from typing import Any

import msgspec
from pygame import FRect

from game.host.news import in_this_hand, news_for
from game.host.shared_screen import SeatView, onlooker_view, view_at_close
from game.records import saves, stakes
from game.records.format import HouseRules
from game.rules import Match, Seat
from game.rules.contract import HandScored
from game.storage.files import FileError
from game.text import _
from scenes.core import parts
from scenes.core.dialog import Alert
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, Tip
from scenes.core.parts import BAR_HEIGHT
from scenes.core.prompts import control
from scenes.core.scene import Dialog, Interlude, Scene
from scenes.core.services import Services
from scenes.core.ui import Ui
from scenes.table.moment_player import MomentPlayer
from scenes.table.rating_note import loss_warning
from scenes.table.results import Results, review_button, verdict
from scenes.table.scene import TableScene
from sprites.canvas import Canvas, centred
from sprites.marks import Panel, ProgressBar
from sprites.palette import GOLD, INK
from sprites.stage import Flight

LEAPS = 20
"""So many leaps cross the whole game."""
SEAT_PITCH = 48


def _copy_in_play() -> str:
    return _("Another copy of this game is still being played. Hands open once it is finished or deleted.")


class ReplayScene(TableScene):
    def __init__(
        self,
        services: Services,
        match: Match,
        house: HouseRules,
        start_game: Callable[[Match, HouseRules], None],
    ) -> None:
        """“Play from here” calls `start_game`."""
        super().__init__(services, match.rules)
        self.match, self.house, self._start_game = match, house, start_game
        self.frames: list[tuple[int, HandScored | None]] = [(0, None)]
        """Each is a number of moves played and, where a hand ends, that hand before the next deal."""
        for count, step in enumerate(match.steps, 1):
            if step.position.to_move is not None:
                self.frames += [(count, event) for event in step.events if isinstance(event, HandScored)]
            self.frames.append((count, None))
        self.frame = 0
        self.running = False
        self.moments = MomentPlayer(self.view)
        """They play only while the replay runs."""
        self._scrubbing = False
        self._wait = 0.0
        seats = match.setup.seats
        people = house.owners(seats)
        self._home = people[0] if people else 0
        self._open = (match.over or not people) and saves.may_open_hands(match)
        self._owes_reason = match.over and not self._open
        shared = house.hands == "phones" or (len(people) > 1 and house.hands != "open")
        self._guarded = shared and not self._open
        """Whether the people at the screen still keep secrets from one another."""
        present = [n for n in people if not (self._guarded and (seats[n].bot or n + 1 in house.on_phones))]
        self.viewpoints: list[int | None] = [None, *(range(len(seats)) if self._open else present)]
        """Seats, and None: everybody's hands if the game allows it, and else nobody's."""
        self.viewpoint = people[0] if len(people) == 1 and not (self._open or shared) else None
        self.show(dealing=True)

    def seat_view(self) -> SeatView[Any]:
        (moves, closing), match = self.frames[self.frame], self.match
        front = self._home if self.viewpoint is None else self.viewpoint
        all_hands = self._open and self.viewpoint is None
        return replace(
            onlooker_view(match, self._view_of(front if all_hands else self.viewpoint), front, self._home),
            open_views={seat: self._view_of(seat) for seat in range(match.rules.players) if all_hands},
            latest=match.steps[moves - 1].events if moves and not closing else (),
            news=() if closing else in_this_hand(news_for(match, None, self.view.table.ends_turn, moves)),
        )

    def _view_of(self, seat: int | None) -> Any:
        """What a seat knew at this frame."""
        (moves, closing), match = self.frames[self.frame], self.match
        if closing is None:
            return match.view(seat, None if match.ended_early and self.frame == self._last else moves)
        return view_at_close(match, seat, closing, moves)

    def show(self, flights: Iterable[Flight] = (), *, dealing: bool = False, at_once: bool = False) -> None:
        moves, closing = self.frames[self.frame]
        history = dropwhile(lambda event: bool(closing) and event is not closing, self.match.history(moves))
        self.view.show(self.seat_view(), history, moves, flights, dealing=dealing, at_once=at_once)

    def interlude(self) -> Interlude | None:
        return self.moments.interlude()

    def moves_shown(self) -> int:
        return self.frames[self.frame][0]

    @property
    def _last(self) -> int:
        return len(self.frames) - 1

    def _prompt(self) -> str:
        if self.frame == self._last and self.match.over:
            return verdict(self.match.setup.seats, self.match.standings())
        return _("Move {n} of {total}", n=self.moves_shown(), total=len(self.match.steps))

    def _bar_buttons(self) -> list[Button]:
        at_start = _("This is the start of the game.") if self.frame == 0 else ""
        at_end = _("This is the last move.") if self.frame == self._last else ""

        def seek(name: str, frame: int, tip: str, why_not: str) -> Button:
            return Button(name, "", lambda: self._seek(frame), icon=name, tip=tip, why_not=why_not)

        icon, tip = ("pause", _("Pause")) if self.running else ("play", _("Play"))
        seen = _("Showing {hands}. Press for the next view.", hands=self._seen())
        if self.match.over and not self._open:
            seen += f" {_copy_in_play()}"
        branch_tip = _("Go on from this move, as a new game")
        return [
            seek("first", 0, _("To the start"), at_start),
            seek("previous", self.frame - 1, _("One move back"), at_start),
            Button("run", "", self._toggle, style="primary", icon=icon, tip=tip, why_not=at_end),
            seek("next", self.frame + 1, _("One move on"), at_end),
            seek("last", self._last, _("To the end"), at_end),
            Button("view", "", self._next_viewpoint, icon="eye", tip=seen),
            Button(
                "branch",
                _("Play from here"),
                self._ask_to_branch,
                tip=branch_tip,
                why_not=self._why_no_branch(),
            ),
            *self._review_buttons(),
            Button("results", _("Results"), self._open_results),
            Button("close", _("Close"), self.ui.scenes.pop),
        ]

    def _review_buttons(self) -> list[Button]:
        open_review = partial(self.services.open_review, self.services, self.match, self.house)
        return [review_button(open_review)] if self.match.over else []

    def build(self) -> Page:
        page = self.view.page(self._prompt(), self._bar_buttons())
        page.default = "run"
        how = _("Drag along the game, or leap with {keys}.", keys=control(self.ui.device, Command.TURN))
        page.add(Tip(self._track.inflate(0, 10), how))
        return page

    def legend(self) -> dict[Command, str]:
        return {**Scene.legend(self), Command.TURN: _("Leap"), Command.MAGNIFY: _("Look around")}

    def _seen(self) -> str:
        if self.viewpoint is not None:
            return _("{name}’s hand", name=self.match.names[self.viewpoint])
        return _("every hand") if self._open else _("no hand")

    def _next_viewpoint(self) -> None:
        if self._guarded and self.house.on_phones and len(self.viewpoints) == 1:
            self.ui.tell(_("Hands that are on phones show here once the game is over."))
        elif self._guarded and self.viewpoint is None:
            self.ui.scenes.push(
                WhoseHand(self.ui, self.match.setup.seats, self.viewpoints[1:], self._view_from)
            )
        elif self._guarded:
            self._view_from(None)
        else:
            self._view_from(
                self.viewpoints[(self.viewpoints.index(self.viewpoint) + 1) % len(self.viewpoints)]
            )

    def _view_from(self, seat: int | None) -> None:
        self.viewpoint = seat
        self.show(at_once=True)
        self.ui.tell(_("Showing {hands}.", hands=self._seen()))

    def _why_no_branch(self) -> str:
        house, moves = self.house, len(self.match.earlier_moves) + self.moves_shown()
        is_final = not house.free_undo or moves < house.final_moves
        if self._guarded and is_final and len(house.owners(self.match.setup.seats)) > 1:
            free_undo = _("That would be a free undo. It opens once this game is over.")
            return _copy_in_play() if self.match.over else free_undo
        played_out = self.frame == self._last and self.match.position.to_move is None
        return _("The game is over.") if played_out else ""

    def _ask_to_branch(self) -> None:
        """A copy shows what is to come, so the game itself cannot stay rated."""
        match, house, ui = self.match, self.house, self.ui
        at_stake = stakes.of_match(match, house)
        warning = loss_warning(next(iter(at_stake.values()), None))
        if warning:
            words = _("Playing on in a copy gives up the game that you have not finished.") + f"\n{warning}"
        elif not match.over and house.owners(match.setup.seats) and stakes.may_be_rated(match, house):
            words = _("A copy shows what is to come, so neither it nor this game will be rated.")
        else:
            self._branch()
            return

        def confirmed() -> None:
            ui.scenes.pop()
            try:
                if warning:
                    stakes.give_up(at_stake)
            except FileError as error:
                ui.tell(str(error), bad=True)
            else:
                self._branch()

        go_on = Button("branch", _("Play from here"), confirmed)
        ui.scenes.push(Alert(ui, _("Play from here?"), words, _("Cancel"), [go_on]))

    def _branch(self) -> None:
        everybody = tuple(range(1, self.match.rules.players + 1))
        match = self.match.branch(self.moves_shown())
        final_moves = min(self.house.final_moves, match.move_count)
        self._start_game(
            match, msgspec.structs.replace(self.house, uncounted=everybody, final_moves=final_moves)
        )

    def _open_results(self) -> None:
        self.ui.scenes.push(Results(self.view, self.match))

    def _toggle(self) -> None:
        self.running = not self.running
        self.rebuild()

    def _seek(self, frame: int) -> None:
        self.moments.skip()
        self.running, frame = False, max(0, min(self._last, frame))
        if frame != self.frame:
            self._go_to(frame)

    def _go_to(self, frame: int) -> None:
        before, self.frame = self.frame, frame
        self._wait = self.ui.pace.pause * (4 if self.frames[frame][1] else 1)
        self.running &= frame < self._last
        if abs(frame - before) != 1 or self.frames[min(before, frame)][1] or self._scrubbing:
            self.show(dealing=frame == before + 1 and not self._scrubbing, at_once=True)
            return
        events = self.match.steps[self.frames[max(before, frame)][0] - 1].events
        moved = takewhile(lambda event: not isinstance(event, HandScored), events)
        self.show(self.view.flights(moved, backwards=frame < before))

    @property
    def _track(self) -> FRect:
        return centred((self.ui.screen.centerx, BAR_HEIGHT + 1), self.ui.screen.width - 36, 6)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._owes_reason:
            self._owes_reason = False
            self.ui.tell(_copy_in_play())
        if self._scrubbing:  # once a frame, however often the pointer has moved
            self._seek(round((self.ui.pointer.x - self._track.left) / self._track.width * self._last))
        elif self.running and not (self.view.stage.travelling or self.moments.busy):
            self._wait -= seconds
            if self._wait <= 0:
                self._go_to(self.frame + 1)
                self._add_moments()
        self.moments.update(seconds)

    def _add_moments(self) -> None:
        """Those of the move, or of the deal, that the replay has just run into."""
        (moves, closing), dealt = self.frames[self.frame], self.frames[self.frame - 1][1]
        events = self.match.steps[moves - 1].events
        if closing:
            self.moments.add(events[: events.index(closing) + 1], closing.closing)
        else:
            self.moments.add(
                events[events.index(dealt) + 1 :] if dealt else events, self.match.view(None, moves)
            )
        if self.frame == self._last and self.match.over:
            self.moments.add_finale(self.match.standings())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        track, share = self._track, self.frame / max(1, self._last)
        ProgressBar(track, share).draw(canvas)
        knob = centred((track.left + track.width * share, track.centery), 18, 18)
        Panel(knob, GOLD, 9, INK, 2).draw(canvas)

    def covered(self) -> None:
        self._scrubbing = False
        self.moments.skip()
        if self._guarded:
            self._view_from(None)
        super().covered()

    def handle(self, intent: Intent) -> None:
        match intent.command:
            case Command.UNDO | Command.REDO:
                self.press("previous" if intent.command is Command.UNDO else "next")
            case Command.TURN:
                self._seek(self.frame + intent.amount * max(2, self._last // LEAPS))
            case Command.PRESS if self._track.inflate(20, 26).collidepoint(self.ui.pointer):
                self._scrubbing = True
            case Command.RELEASE | Command.LET_GO:
                self.update(0)
                self._scrubbing = False
                self.view.handle(intent)
            case Command.CANCEL if not self.view.log.is_open:
                self.ui.scenes.pop()
            case _:
                self.view.handle(intent)


class WhoseHand(Dialog):
    """The hand-over in the replay of a game that is not over."""

    def __init__(
        self, ui: Ui, seats: Sequence[Seat], offered: Sequence[int | None], show: Callable[[int], None]
    ) -> None:
        super().__init__(ui)
        self.seats, self.show = seats, show
        self.offered = [seat for seat in offered if seat is not None]

    def build(self) -> Page:
        page = Page(default="cancel")
        height = 156 + SEAT_PITCH * len(self.offered)
        body = parts.sheet(page, self.ui.screen, 620, height, _("Everyone else, look away"))
        for order, seat in enumerate(self.offered):
            label = _("I am {name}: show my hand", name=self.seats[seat].name)
            rect = FRect(body.left, body.top + SEAT_PITCH * order, body.width, SEAT_PITCH - 6)
            page.add(Button(f"seat/{seat}", label, partial(self._choose, seat), rect))
        parts.footer(page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop)])
        return page

    def _choose(self, seat: int) -> None:
        self.ui.scenes.pop()
        self.show(seat)
