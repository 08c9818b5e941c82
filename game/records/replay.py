"""From a record back to a match, through the gate."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from game.records.format import Record, RecordError
from game.rules import Match, Refusal
from game.rules.chance import ShuffleError
from game.rules.contract import Position
from game.rules.registry import find_game
from game.sheets.cards import Sheets, first_edition
from game.text import Message, UserError, _, excerpt

KEPT_STEPS = 20_000
"""How far back undo and the replay reach. A step holds a position: 40 kB with the largest deck."""
_LONGEST_MOVE = 10_000


class IllegalMoveError(UserError):
    def __init__(self, number: int, move: str, reason: str) -> None:
        super().__init__(
            Message("Move {n} ({move}) is refused: {reason}", n=number, move=excerpt(move), reason=reason)
        )
        self.number = number
        """Counted from 1."""
        self.reason = reason


def replay(record: Record, moves: int | None = None) -> Match:
    """Play all of the record's moves, or only the first so many."""
    played = record.moves[:moves]
    forgotten = max(0, len(played) - KEPT_STEPS)
    with _without_collecting():
        match = Match(record.setup, _sheets_of(record), record.orders)
        for number, move in enumerate(played, 1):
            result = match.play(move) if len(move) <= _LONGEST_MOVE else None
            if result is None:
                raise IllegalMoveError(number, move, _("It is far too long to be a move."))
            if isinstance(result, Refusal):
                raise IllegalMoveError(number, move, result.render(match.names))
            if number < forgotten:
                match.steps.clear()
            elif number == forgotten:
                _begin_here(match, played[:forgotten])
    # Shuffles stored ahead of the moves are used if they still fit the way that the game goes on.
    match.shuffles.strict = False
    if record.ended_early and len(played) == len(record.moves):
        match.end()
    return match


def _sheets_of(record: Record) -> Sheets:
    """A sheet that a record leaves out means the same cards in every release."""
    return {**first_edition(find_game(record.game).rules.id), **record.sheets}


def _begin_here(match: Match, moves: Sequence[str]) -> None:
    """These moves, which led here, stay in the record but go beyond undo."""
    used = match.shuffles.used
    match.resume(match.position, moves, match.shuffles.orders)
    match.shuffles.used = used


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Positions form no cycles, and the collector would search them all again and again."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def restore(record: Record) -> tuple[Match, bool]:
    """The match to go on with, and whether its moves could be replayed.

    If they no longer lead to the stored position, as after a corrected rule, that position counts.
    """
    if record.position is None:
        return replay(record), True
    try:
        match = replay(record)
        if match.rules.agrees(match.position, _stored_position(match, record)):
            return match, True
    except (IllegalMoveError, ShuffleError):
        return at_stored_position(record), False
    return _resumed(match, record), False


def at_stored_position(record: Record) -> Match:
    """The match at the record's position, without replaying its moves."""
    return _resumed(Match(record.setup, _sheets_of(record)), record)


def _resumed(match: Match, record: Record) -> Match:
    match.resume(_stored_position(match, record), record.moves, record.orders)
    if record.ended_early:
        match.end()
    return match


def _stored_position(match: Match, record: Record) -> Position:
    try:
        position: Position = msgspec.convert(record.position, match.rules.position_type)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(Message("The stored position is damaged: {cause}.", cause=str(error))) from error
    if not match.rules.is_valid(position):
        raise RecordError(Message("The stored position is not one that this game can reach."))
    return position
