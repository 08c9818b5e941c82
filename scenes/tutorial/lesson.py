"""A lesson as data: a stacked deal, every move of every seat, and the coach's words."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import chain, count, pairwise, takewhile
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from assets import asset
from game.bilingual import Words
from game.records.replay import IllegalMoveError
from game.rules import Match, Refusal, Setup
from game.rules.chance import Order
from game.rules.setup import default_seats
from game.text import _


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    say: Words
    """One idea, and why it matters."""
    rival: tuple[str, ...] = ()
    """The rival's moves, which are played before the coach speaks."""
    point: tuple[str, ...] = ()
    """The names of the things to light."""
    move: str = ""
    """The pupil's move. A step without one waits for Next."""
    then: tuple[str, ...] = ()
    """The pupil's further moves in this step. One gesture may make two, as it would at the real table."""
    ask: Words | None = None
    """The words that ask for those moves."""
    ready: Words | None = None
    """These words replace `say` once the move is prepared, and only has to be confirmed."""
    ready_point: tuple[str, ...] = ()
    """What to light along with `ready`."""
    shortcut: str = ""
    """The id of a button that prepares or makes the move at one press."""
    before_scores: bool = False
    """Whether it is told over the hand that has just ended, ahead of the score sheet."""

    def __post_init__(self) -> None:
        if bool(self.move) != bool(self.ask):
            raise ValueError("`move` and `ask` go together")
        if self.then and not self.move:
            raise ValueError("`then` needs a `move` to follow")

    @property
    def moves(self) -> tuple[str, ...]:
        """All that the pupil plays in this step."""
        return (self.move, *self.then) if self.move else ()


class Lesson(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    game: str
    seats: tuple[str, ...]
    seed: int
    deal: tuple[str, ...]
    """For each shuffle in turn, the cards to put on top. The seed orders the rest."""
    steps: tuple[LessonStep, ...]
    options: dict[str, Any] = {}
    title: Words | None = None
    about: Words | None = None
    """What it teaches, for the list of a game's lessons."""
    opening: tuple[str, ...] = ()
    """The moves of every seat that lead to the position in which the lesson begins."""

    @property
    def heading(self) -> str:
        return str(self.title or _("Your first game"))

    @cached_property
    def moves(self) -> list[str]:
        return [*self.opening, *(move for step in self.steps for move in (*step.rival, *step.moves))]

    def moves_before(self, index: int) -> int:
        """How many moves have been played when the coach speaks this step."""
        earlier = sum(len(step.rival) + len(step.moves) for step in self.steps[:index])
        return len(self.opening) + earlier + len(self.steps[index].rival)

    def match_after(self, moves: int) -> Match:
        match = Match(self._setup, shuffles=self._shuffles)
        for _move in range(moves):
            self._play_next(match)
        # Played on from any point, the game may no longer need the shuffles that the lesson would.
        match.shuffles.strict = False
        return match

    @property
    def _setup(self) -> Setup:
        return Setup(self.game, default_seats(self.seats), self.options, self.seed)

    @cached_property
    def _shuffles(self) -> list[Order]:
        orders: list[Order] = []
        for top in self.deal:
            # Which cards a shuffle holds is known only once the game has come to it.
            match = Match(self._setup, shuffles=orders)
            while len(match.shuffles.orders) == len(orders):
                self._play_next(match)
            orders.append(_stacked(match.shuffles.orders[len(orders)], top.split()))
        return orders

    def _play_next(self, match: Match) -> None:
        move = self.moves[len(match.steps)]
        if isinstance(refusal := match.play(move), Refusal):
            raise IllegalMoveError(len(match.steps) + 1, move, refusal.render(match.names))


def _stacked(order: Order, top: Sequence[str]) -> Order:
    rest = list(order)
    for card in top:
        if card not in rest:
            raise ValueError(f"the lesson's deal asks for a card that its shuffle lacks: {card}")
        rest.remove(card)
    return (*top, *rest)


@cache
def lessons_for(game: str) -> tuple[Lesson, ...]:
    """A game's lessons, in the order in which they are taken."""
    names = chain(["lesson.toml"], (f"lesson-{number}.toml" for number in count(2)))
    paths = takewhile(Path.exists, (asset(game, "tutorial", name) for name in names))
    return tuple(msgspec.toml.decode(path.read_bytes(), type=Lesson) for path in paths)


def lesson_after(lesson: Lesson) -> Lesson | None:
    pairs = pairwise(lessons_for(lesson.game))
    return next((later for earlier, later in pairs if earlier is lesson), None)
