"""What the review needs to know about a game. A game without a coach.py gets the plain coach."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from game import bots
from game.coach.model import Reading, read_weights
from game.rules.chance import shuffling_with
from game.rules.contract import AnyRules, Position, View
from game.rules.registry import game_module

RulesT = TypeVar("RulesT", bound=AnyRules)
ViewT = TypeVar("ViewT", bound=View)


class Coach(ABC, Generic[RulesT, ViewT]):
    long_turns: ClassVar[bool] = False
    """Whether a turn's moves make a plan, so that each is judged together with those that follow it."""
    shortlist: ClassVar[int] = 3
    """How many of the moves that look best at a glance are tried, besides the bots' own."""
    deals = 32
    """A loss is measured over this many redeals. Choosing the move to compare with takes half as many."""
    doubt = 0.05
    """The log odds that are taken off every cost, for the errors of the estimate itself."""
    has_rare_finds: ClassVar[bool] = False
    """Whether the best move is often worth far more than the chance foresees. That part is then no loss."""
    guesses: ClassVar[bool] = False
    """Whether `glance` is noisy, so that it must be repeated even for moves that involve no luck."""

    def __init__(self, rules: RulesT) -> None:
        self.rules = rules

    def chance(self, view: ViewT) -> float:
        """The chance that the view's seat wins, or shares the win."""
        if view.to_move is None:
            return float(view.seat in self.rules.standings(view).winners)
        return self.estimate(view)

    @abstractmethod
    def estimate(self, view: ViewT) -> float:
        """`chance`, for a game that is not over."""

    @property
    @abstractmethod
    def random_slip(self) -> float:
        """The log odds that a random player gives up in an average decision."""

    def glance(self, position: Position, seat: int, rng: Random) -> float:
        """The seat's chance in a redealt position."""
        return self.chance(self.rules.view(position, seat))

    def turn(self, view: ViewT) -> Hashable:
        """A value that stays the same throughout a turn, and differs in the next."""
        return view.to_move

    def checkpoints(self) -> Sequence[int]:
        """A playout averages the chances after so many turns, counting the present one."""
        return (1,)

    def reply(self, view: ViewT, seed: int) -> Any:
        """The move that any seat makes in a playout."""
        return bots.choose(self.rules, view, "normal", seed)

    def winning_moves(self, view: ViewT) -> Sequence[Any]:
        """The seat's moves to a certain win in this turn, if the game has a search for that."""
        return ()


class FittedCoach(Coach[RulesT, ViewT]):
    """A coach whose chances come from weights, which tests/training/coach.py fits to games among bots."""

    weights_file: ClassVar[Path]
    assets: ClassVar[Collection[str]] = ()
    """The features that can never hurt. Fitting keeps to that, so that its noise does not become advice."""
    burdens: ClassVar[Collection[str]] = ()
    """The features that can never help."""

    @abstractmethod
    def read(self, view: ViewT) -> Reading: ...

    def estimate(self, view: ViewT) -> float:
        return read_weights(self.weights_file).chance(self.read(view), view.own_seat)

    @property
    def random_slip(self) -> float:
        return read_weights(self.weights_file).random_slip


class PlainCoach(Coach[AnyRules, View]):
    """It uses only what every game's rules provide: its chances come from playing on at random."""

    deals = 96
    shortlist = 6
    guesses = True
    random_slip = 0.3
    GUESSES = 48
    MOST_MOVES = 120
    """A random game that is not over by then is shared among its leaders."""

    def estimate(self, view: View) -> float:
        rng = Random(0)
        wins = sum(self.glance(self.rules.redeal(view, rng), view.own_seat, rng) for _ in range(self.GUESSES))
        return (wins + 0.5) / (self.GUESSES + 1)  # a few guesses never make a result certain

    def glance(self, position: Position, seat: int, rng: Random) -> float:
        rules, shuffle = self.rules, shuffling_with(rng)
        for _ in range(self.MOST_MOVES):
            if position.to_move is None:
                break
            move = rng.choice(rules.moves(rules.view(position, position.to_move)))
            position, _events = rules.apply(position, move, shuffle)
        standings = rules.standings(rules.view(position, None))
        if position.to_move is None:
            return float(seat in standings.winners)
        return (standings.places[seat] == 1) / standings.places.count(1)

    def reply(self, view: View, seed: int) -> Any:
        return bots.choose(self.rules, view, "random", seed)


AnyCoach = Coach[Any, Any]


def coach_for(rules: AnyRules) -> AnyCoach:
    """The `COACH` in the game's `coach` module, or else the plain one."""
    coach: AnyCoach = getattr(game_module(rules.id, "coach"), "COACH", PlainCoach)(rules)
    return coach
