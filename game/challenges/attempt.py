"""One try at a challenge: how the rivals answer, when it is over, and what it has earned."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.challenges.challenge import Challenge
from game.challenges.kit import PLAYER, Situation
from game.rules import Refusal, Seat
from game.rules.contract import HandScored, Position, View


@dataclass(frozen=True)
class Verdict:
    """How a try stands, or how it has ended."""

    values: tuple[int, ...]
    """One for each of the challenge's conditions."""
    met: tuple[bool, ...]
    turns_ended: int
    over: bool

    @property
    def stars(self) -> int:
        return sum(self.met) if self.over and self.met[0] else 0


class Attempt:
    def __init__(self, challenge: Challenge, player: Seat) -> None:
        self.challenge, self.match = challenge, challenge.start(player)
        self._ends_turn = challenge.kit.ends_turn

    @property
    def own_moves(self) -> list[Any]:
        return [step.move for step in self.match.steps if step.seat == PLAYER]

    @property
    def notation(self) -> tuple[str, ...]:
        """The player's moves. The rivals' follow from them."""
        return tuple(map(self.match.rules.notation, self.own_moves))

    def verdict(self) -> Verdict:
        challenge, match, moves = self.challenge, self.match, self.own_moves
        ended = sum(map(self._ends_turn, moves))
        begun = ended + bool(moves and not self._ends_turn(moves[-1]))
        closing = None if challenge.whole_game else self._closing_view()
        now = Situation(match.rules, closing or match.view(PLAYER), moves, begun)
        values = tuple(measure.value(now) for measure in challenge.measures)
        met = tuple(
            value <= star.target if measure.at_most else value >= star.target
            for value, measure, star in zip(values, challenge.measures, challenge.stars, strict=True)
        )
        return Verdict(values, met, ended, match.over or closing is not None or ended == challenge.turns)

    def _closing_view(self) -> View | None:
        """The player's view of the hand that the last move has finished, if it has finished one."""
        match = self.match
        for step in match.steps[-1:]:
            for event in step.events:
                if isinstance(event, HandScored):
                    before = match.view(PLAYER, len(match.steps) - 1)
                    closing: View = match.rules.closing_view(before, step.move, event.closing)
                    return closing
        return None

    def rival_move(self, view: View) -> Any:
        """A rival whose plan has no legal move makes the last move that the rules list."""
        rules = self.match.rules
        if rival := self.challenge.named_rival:
            return rival.choose(rules, view)
        planned = (move for move in map(rules.parse, self.challenge.plan) if not rules.check(view, move))
        return next(planned, None) or rules.moves(view)[-1]

    def play(self, move: Any) -> bool:
        """Play the player's move or its notation, and the rivals' answers. False if it is refused."""
        match = self.match
        if isinstance(match.play(move), Refusal):
            return False
        while match.to_move != PLAYER and not self.verdict().over:
            match.play(self.rival_move(match.view(match.to_move)))
        return True

    def follow(self, moves: Iterable[str]) -> None:
        """Play stored moves for as long as they are legal, and the try goes on."""
        for move in moves:
            if self.verdict().over or not self.play(move):
                return

    def next_in_solution(self) -> Any | None:
        """None once the player has left the stored solution. Any move with the same result keeps to it."""
        return self._solution_by_position.get(self.match.position)

    @cached_property
    def _solution_by_position(self) -> dict[Position, Any]:
        model, moves = Attempt(self.challenge, self.match.setup.seats[PLAYER]), {}
        for move in map(self.match.rules.parse, self.challenge.solution):
            moves[model.match.position] = move
            model.play(move)
        return moves
