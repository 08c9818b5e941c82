"""From a record back to a match, through the gate."""

import msgspec

from game.records.format import Record, RecordError
from game.rules import Match, Position, Refusal, ShuffleError
from game.text import Message, UserError, excerpt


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
    match = Match(record.setup, record.sheets, record.orders)
    for number, move in enumerate(record.moves[:moves], 1):
        result = match.play(move)
        if isinstance(result, Refusal):
            raise IllegalMoveError(number, move, result.render(match.names))
    # Shuffles stored ahead of the moves are used if they still fit the way that the game goes on.
    match.shuffles.strict = False
    return match


def restore(record: Record) -> tuple[Match, bool]:
    """The match to go on with, and whether its moves could be replayed.

    If they no longer lead to the stored position, as after a corrected rule, that position counts.
    """
    if record.position is None:
        return replay(record), True
    try:
        match = replay(record)
        if match.position == _stored_position(match, record):
            return match, True
    except (IllegalMoveError, ShuffleError):
        match = Match(record.setup, record.sheets)
    match.resume(_stored_position(match, record), record.moves, record.orders)
    return match, False


def _stored_position(match: Match, record: Record) -> Position:
    try:
        position: Position = msgspec.convert(record.position, match.rules.position_type)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(Message("The stored position is damaged: {cause}.", cause=str(error))) from error
    if not match.rules.is_sound(position):
        raise RecordError(Message("The stored position is not one that this game can reach."))
    return position
