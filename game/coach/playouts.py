"""Tries moves from one view, over redeals of what that view cannot see.

Nothing here is given the real position or the game's seed, so no result can depend on a secret.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game import bots
from game.coach.coaches import AnyCoach
from game.rules.chance import shuffling_with
from game.rules.contract import AnyRules, Events, HandScored, Position, Reveal, View

Line = tuple[Any, ...]
"""Moves that one seat plays in a row, with nothing hidden shown until the last."""

MOST_MOVES = 400
"""A playout or a line stops here, in case edited cards let a turn go on for ever."""
DEALS_TO_BE_SURE = 16
MOST_GLANCES = 600


def reveals(events: Events) -> bool:
    return any(event.reveals is not Reveal.NOTHING for event in events)


@lru_cache(maxsize=256)
def _bots_move(rules: AnyRules, view: View, level: str, seed: int) -> Any:
    """The lines from each move of a plan pass through the same views, and the hard bot is slow."""
    return bots.choose(rules, view, level, seed)


class Outcome(NamedTuple):
    chance: float
    first_chance: float
    """The chance at the coach's first checkpoint alone."""
    won: bool
    """Whether the seat won before its turn was over."""
    by_luck: bool
    """Whether another redeal could give another outcome."""


class Playouts:
    """The redeals are numbered, and every line meets the same ones, so that luck cancels out."""

    def __init__(self, coach: AnyCoach, view: View, moves_played: int) -> None:
        self.coach, self.rules, self.view, self.seat = coach, coach.rules, view, view.own_seat
        self.moves_played = moves_played
        self._redeals: dict[int, Position] = {}
        self._certain: dict[Line, Outcome] = {}

    def _rng(self, purpose: str, deal: int) -> Random:
        return Random(f"{self.moves_played}/{purpose}/{deal}")

    def _redeal(self, deal: int) -> Position:
        if deal not in self._redeals:
            self._redeals[deal] = self.rules.redeal(self.view, self._rng("redeal", deal))
        return self._redeals[deal]

    def after(self, line: Line, deal: int = 0) -> Position:
        position, shuffle = self._redeal(deal), shuffling_with(self._rng("shuffle", deal))
        for move in line:
            position, _events = self.rules.apply(position, move, shuffle)
        return position

    def view_after(self, line: Line) -> View:
        """What the seat would see part of the way through a line."""
        view: View = self.rules.view(self.after(line), self.seat)
        return view

    def bots_line(self, level: str | None) -> Line:
        """How a bot plays from the view, until the turn ends or something hidden shows.

        With no level, it is the bot that plays in the playouts.
        """

        def choose(view: View, done: int) -> Any:
            seed = bots.advice_seed(self.moves_played + done)
            return _bots_move(self.rules, view, level, seed) if level else self.coach.reply(view, seed)

        return self._line(choose)

    def _line(self, choose: Callable[[View, int], Any], most: int = MOST_MOVES) -> Line:
        rules, line, turn = self.rules, list[Any](), self.coach.turn(self.view)
        position, shuffle = self._redeal(0), shuffling_with(self._rng("shuffle", 0))
        view = self.view
        while len(line) < most:
            line.append(choose(view, len(line)))
            position, events = rules.apply(position, line[-1], shuffle)
            view = rules.view(position, self.seat)
            if reveals(events) or view.to_move != self.seat or self.coach.turn(view) != turn:
                break
        return tuple(line)

    def sure_win(self, guess: Line) -> Line | None:
        """A line that leads to a win in this turn: the game's own find, or else the guess."""
        if found := self.coach.winning_moves(self.view):
            return self._line(lambda _view, done: found[done], len(found))
        ends = (self.rules.view(self.after(guess, deal), self.seat) for deal in range(DEALS_TO_BE_SURE))
        return guess if all(end.to_move is None and self.coach.chance(end) for end in ends) else None

    def likely_moves(self, count: int) -> list[Any]:
        """The moves that look best at a glance. Of those that lead to the same table, only one is kept."""
        if not count:
            return []
        moves = self.rules.moves(self.view)
        if len(moves) > MOST_GLANCES:
            moves = self._rng("sample", 0).sample(moves, MOST_GLANCES)
        by_result: dict[Position, Any] = {}
        for move in moves:
            by_result.setdefault(self.after((move,)), move)
        if len(by_result) <= count:
            return list(by_result.values())
        chances = {each: self.coach.glance(each, self.seat, self._rng("glance", 0)) for each in by_result}
        return [by_result[each] for each in sorted(chances, key=lambda each: -chances[each])[:count]]

    def ranked(self, lines: Sequence[Line], deals: range) -> list[Line]:
        """The lines from the best to the worst. Ties keep their order."""
        if len(lines) < 2:
            return list(lines)
        return sorted(lines, key=lambda line: -fmean(each.chance for each in self.outcomes(line, deals)))

    def outcomes(self, line: Line, deals: range) -> Iterator[Outcome]:
        for deal in deals:
            outcome = self._certain.get(line) or self._play_out(line, deal)
            if not outcome.by_luck:
                self._certain[line] = outcome
            yield outcome

    def _play_out(self, line: Line, deal: int) -> Outcome:
        """Play the line, and let bots play on up to the coach's last checkpoint or the end of the hand."""
        coach, rules, seat = self.coach, self.rules, self.seat
        position, view = self._redeal(deal), self.view
        shuffle, rng = shuffling_with(self._rng("shuffle", deal)), self._rng("reply", deal)
        checkpoints, chances = coach.checkpoints(), list[float]()
        turn, turns, by_luck, won = coach.turn(view), 0, coach.guesses, False
        for number in range(MOST_MOVES):
            move = line[number] if number < len(line) else coach.reply(view, rng.getrandbits(32))
            by_luck |= view.seat != seat
            position, events = rules.apply(position, move, shuffle)
            by_luck |= reveals(events)
            if position.to_move is None or any(isinstance(event, HandScored) for event in events):
                won = position.to_move is None and not turns
                break
            view = rules.view(position, position.to_move)
            if coach.turn(view) != turn:
                turn, turns = coach.turn(view), turns + 1
                if turns == checkpoints[-1]:
                    break
                if turns in checkpoints:
                    chances.append(coach.glance(position, seat, rng))
        last = coach.glance(position, seat, self._rng("glance", deal))
        # Where the game or the hand has ended, its result replaces the estimates on the way there.
        chance = fmean([*chances, last]) if turns == checkpoints[-1] else last
        return Outcome(chance, chances[0] if chances else last, won and last == 1, by_luck)
