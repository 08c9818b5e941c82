"""“Try it again”: the game goes on from a mistake, unsaved and uncounted, and the new choice is judged."""

from functools import partial

from msgspec.structs import replace

from game.coach import words
from game.coach.coaches import coach_for
from game.coach.plans import Plan, plans_of
from game.coach.review import judge_apart
from game.coach.verdicts import Verdict
from game.host.host import Host
from game.host.shared_screen import SharedScreen
from game.records.format import HouseRules
from game.rules import Match
from game.text import _
from scenes.coach.jobs import CoachJob
from scenes.core.dialog import Alert
from scenes.core.page import Button
from scenes.core.services import Services
from scenes.table.play import PlayScene
from scenes.table.results import Results

STAND_IN = "normal"
"""The bot that plays the other people's seats."""


class SecondTry(PlayScene):
    def __init__(self, services: Services, original: Match, seat: int, first: Verdict) -> None:
        self._first_step = first.moves_played - len(original.earlier_moves)
        match = original.branch(self._first_step)
        seats = [
            replace(each, bot=None if n == seat else each.bot or STAND_IN)
            for n, each in enumerate(match.setup.seats)
        ]
        match.setup = replace(match.setup, seats=tuple(seats))
        house = HouseRules(uncounted=tuple(range(1, len(seats) + 1)), final_moves=match.move_count)
        back = Button("review", _("Back to the review"), self._leave)
        super().__init__(services, SharedScreen(Host(match, services.bots, house)), [back])
        self._new_try = partial(SecondTry, services, original, seat, first)
        self._seat, self._first, self._coach = seat, first, coach_for(match.rules)
        self._checked_at = self.host.revision
        self._judged: Plan | None = None
        self.presenter.show()
        self.view.stage.finish()

    def update(self, seconds: float) -> None:
        if self._checked_at != self.host.revision and not self.presenter.busy:
            self._checked_at, plan = self.host.revision, self._new_plan()
            if plan and plan != self._judged:
                CoachJob(
                    self.ui,
                    _("Judging your choice"),
                    lambda _progress, stop: judge_apart(self.host.match, plan, stop),
                    self._tell,
                )
            self._judged = plan
        super().update(seconds)

    def _new_plan(self) -> Plan | None:
        """The plan that takes the place of the first try, once it is complete."""
        plan = next(plans_of(self._coach, self.host.match, self._seat, self._first_step), None)
        return plan if plan and plan.is_complete else None

    def _tell(self, second: list[Verdict]) -> None:
        change, sentence = words.second_try(self._first, second)
        title = {1: _("That is better"), 0: _("That is no better"), -1: _("That is worse")}[change]
        self._offer_ways_on(title, str(sentence))

    def open_menu(self) -> None:
        """The usual menu saves games and changes seats, and a try has neither."""
        self._offer_ways_on(_("Another try"), _not_counted())

    def open_results(self) -> None:
        """There is no rematch, which would be a real game with bots under the other people's names."""
        self._results_shown_at = self.host.revision
        self.ui.scenes.push(Results(self.view, self.host.match, self._ways_out(), note=_not_counted()))

    def _offer_ways_on(self, title: str, sentence: str) -> None:
        close = _("OK") if self.host.match.over else _("Play on")
        self.ui.scenes.push(Alert(self.ui, title, sentence, close, self._ways_out()))

    def _ways_out(self) -> list[Button]:
        return [
            Button("again", _("Try it again"), self._start_again),
            Button("review", _("Back to the review"), self._leave),
        ]

    def _start_again(self) -> None:
        self._leave()
        self.ui.scenes.push(self._new_try())

    def _leave(self) -> None:
        """Close the try and all that lies over it. After a last move, that includes the results."""
        while self in self.ui.scenes.stack:
            self.ui.scenes.pop()


def _not_counted() -> str:
    return _("This try is not saved, and does not count.")
