"""A finished game, played back with open hands."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import Any

from game.rules import Event, HandScored, Match
from game.text import _
from scenes.app import App
from scenes.menus.results import Results, verdict
from scenes.table.layout import Action, Edit, Sight
from scenes.table.session import history
from scenes.table.table import TableScene
from scenes.ui.intents import Do, Intent
from scenes.ui.page import Button, Page
from sprites.sprite import Sprite


class ReplayScene(TableScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match.rules)
        self.match = match
        self.frames: list[tuple[int, HandScored | None]] = [(0, None)]
        """Each is a number of moves played and, where a hand ends, that hand before the next deal."""
        for count, step in enumerate(match.steps, 1):
            if step.position.to_move is not None:
                self.frames += [(count, event) for event in step.events if isinstance(event, HandScored)]
            self.frames.append((count, None))
        self.frame = 0
        self.running = False
        self._wait = 0.0
        self._home = next((n for n, seat in enumerate(match.setup.seats) if seat.bot is None), 0)
        self.show(dealing=True)

    def look(self) -> Sight[Any]:
        (moves, closing), seats = self.frames[self.frame], self.match.setup.seats
        if closing:
            return Sight(closing.closing, seats, self._home, self._home)
        views = {seat: self.match.view(seat, moves) for seat in range(len(seats))}
        latest = self.match.steps[moves - 1].events if moves else ()
        return Sight(views[self._home], seats, self._home, self._home, views, latest=latest)

    def history(self) -> Iterator[Event]:
        moves, closing = self.frames[self.frame]
        return dropwhile(lambda event: bool(closing) and event is not closing, history(self.match, moves))

    def moves_shown(self) -> int:
        return self.frames[self.frame][0]

    def prompt(self) -> str:
        if self.frame == len(self.frames) - 1:
            return verdict(self.sight.seats, self.match.standings())
        return _("Replay: move {n} of {total}", n=self.moves_shown(), total=len(self.match.steps))

    def perform(self, action: Action, moved: Sprite | None = None) -> None:
        """Nothing can be moved in a replay, but panels still open."""
        if isinstance(action, Edit):
            action.apply()
            self.show()

    def bar_buttons(self) -> list[Button]:
        last = len(self.frames) - 1
        at_start = _("This is the start of the game.") if self.frame == 0 else ""
        at_end = _("This is the end of the game.") if self.frame == last else ""

        def seek(name: str, frame: int, tip: str, why_not: str) -> Button:
            return Button(name, "", lambda: self._seek(frame), icon=name, tip=tip, why_not=why_not)

        icon, tip = ("pause", _("Pause")) if self.running else ("play", _("Play"))
        return [
            seek("first", 0, _("To the start"), at_start),
            seek("previous", self.frame - 1, _("One move back (Ctrl+Z)"), at_start),
            Button("run", "", self._toggle, style="primary", icon=icon, tip=tip, why_not=at_end),
            seek("next", self.frame + 1, _("One move on (Ctrl+Y)"), at_end),
            seek("last", last, _("To the end"), at_end),
            Button("results", _("Results"), self._open_results),
            self.rules_button(),
            Button("close", _("Close"), self.app.scenes.pop),
        ]

    def build(self) -> Page:
        page = super().build()
        page.default = "run"
        return page

    def _open_results(self) -> None:
        end, standings = replace(self.sight, view=self.match.view(None)), self.match.standings()
        remarks = [self.table.progress(end, seat) for seat in range(len(end.seats))]
        self.app.scenes.push(
            Results(self.app, verdict(end.seats, standings), end.seats, standings, remarks, [])
        )

    def _toggle(self) -> None:
        self.running = not self.running
        self.rebuild()

    def _seek(self, frame: int) -> None:
        self.running = False
        self._go_to(frame)

    def _go_to(self, frame: int) -> None:
        before, self.frame = self.frame, frame
        self._wait = self.app.pace.pause * (4 if self.frames[frame][1] else 1)
        self.running &= frame < len(self.frames) - 1
        if abs(frame - before) != 1 or self.frames[min(before, frame)][1]:
            self.show(dealing=frame == before + 1, at_once=True)
            return
        events = self.match.steps[self.frames[max(before, frame)][0] - 1].events
        moved = takewhile(lambda event: not isinstance(event, HandScored), events)
        self.show(self.flights(moved, backwards=frame < before))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.running and not self.stage.travelling:
            self._wait -= seconds
            if self._wait <= 0:
                self._go_to(self.frame + 1)

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.UNDO, Do.REDO):
            self.app.press("previous" if intent.do is Do.UNDO else "next")
        elif intent.do is Do.CANCEL:
            self.app.scenes.pop()
        else:
            super().handle(intent)
