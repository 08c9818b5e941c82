"""The move of a reviewed game that is being looked at."""

from collections.abc import Callable

from game.coach.review import Review
from game.coach.verdicts import Verdict
from game.rules import Match
from game.text import _


class Cursor:
    """It starts at the costliest decision, and calls `on_change` whenever it moves."""

    def __init__(self, match: Match, review: Review, on_change: Callable[[], None]) -> None:
        self.match, self.review, self._on_change = match, review, on_change
        self.costliest = review.costliest()
        self.last = len(match.steps)
        self._verdicts = {self.step_of(each): each for each in review.decisions}
        self.step = self.step_of(self.costliest[0]) if self.costliest else self.last
        """How many of the match's steps the table shows."""
        self.advice_shown: int | None = 0
        """Which of a mistake's better moves the table shows, or None for the played move."""

    def step_of(self, verdict: Verdict) -> int:
        return verdict.moves_played - len(self.match.earlier_moves)

    def move_number(self, step: int) -> int:
        """The record's number for the move that is made from that step."""
        return len(self.match.earlier_moves) + min(self.last, step + 1)

    @property
    def place_in_game(self) -> str:
        return _("Move {n} of {total}", n=self.move_number(self.step), total=self.move_number(self.last))

    @property
    def mistake(self) -> Verdict | None:
        """The verdict on the move that comes next, if that gave something up."""
        verdict = self._verdicts.get(self.step)
        return verdict if verdict and verdict.is_mistake else None

    @property
    def is_at_a_good_move(self) -> bool:
        verdict = self._verdicts.get(self.step)
        return verdict is not None and not verdict.advice

    def go_to(self, step: int) -> None:
        step = max(0, min(self.last, step))
        if step != self.step:
            self.step, self.advice_shown = step, 0
            self._on_change()

    def move(self, steps: int) -> None:
        self.go_to(self.step + steps)

    def leap(self, direction: int) -> None:
        """Go to the seat's next plan or mistake in that direction, or else to that end of the game."""
        verdicts = self._verdicts.items()
        within_plans = {step + later for step, each in verdicts for later in range(1, len(each.played))}
        stops = {
            0,
            self.last,
            *(step for step, each in verdicts if each.is_mistake or step not in within_plans),
        }
        beyond = [stop for stop in stops if (stop - self.step) * direction > 0]
        self.go_to(min(beyond, key=lambda stop: abs(stop - self.step), default=self.step))

    def show_advice(self, number: int | None) -> None:
        self.advice_shown = number
        self._on_change()

    def show_next_advice(self) -> None:
        """Go round the moves of the better plan."""
        if mistake := self.mistake:
            shown = self.advice_shown
            self.show_advice(0 if shown is None else (shown + 1) % len(mistake.advice))

    def place_in_plan(self, mistake: Verdict) -> str:
        """Which of the better moves is shown. It is empty if there is only one."""
        number, count = (self.advice_shown or 0) + 1, len(mistake.advice)
        return _("{n} of {total}", n=number, total=count) if count > 1 else ""

    def reason(self, mistake: Verdict) -> str:
        return mistake.advice[self.advice_shown or 0].reason.render(self.match.names)
