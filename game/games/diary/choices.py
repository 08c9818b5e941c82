"""The moves that there are to choose from, in a turn or in answer to a question."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from msgspec import Struct

from game.games.diary import moves
from game.games.diary.cards import Box
from game.games.diary.chains import Laid, two_card_chains
from game.games.diary.geometry import Padlock, Pair, Row, Spot, medal_under
from game.games.diary.moves import Move
from game.games.diary.state import HAND_LIMIT, IDEAS, ITEM_LIMIT, Cards, DiaryPublic, Question
from game.games.diary.vocabulary import Verb

_DRAW, _END_TURN, _DECLINE = moves.Draw(), moves.EndTurn(), moves.Decline()


def in_turn(table: DiaryPublic, seat: int, hand: Cards) -> list[Move]:
    """The legal moves in a turn. Of the chains, it lists only two-card ones that show three arrows."""
    items = table.items[seat]
    legal: list[Move] = [*map(moves.Use, items)] if items else []
    if table.ideas:
        of_hand = _hand_moves(hand)
        legal.append(_DRAW)
        legal += of_hand.gives
        legal += _row_moves(table.rows).in_turn
        legal += of_hand.refreshes
        if table.ideas >= IDEAS:
            legal += of_hand.trades
    legal.append(_END_TURN)
    return legal


def cards_meant(table: DiaryPublic, hand: Cards, drawn: Cards) -> Cards:
    """The part of the hand that the current step applies to."""
    return drawn if table.tasks and table.tasks[0].step.verb is Verb.DISCARD_DRAWN else hand


def answers(
    box: Box, table: DiaryPublic, question: Question, seat: int, hand: Cards, drawn: Cards
) -> list[Move]:
    found = _answers(box, table, question, seat, cards_meant(table, hand, drawn))
    return [*found, _DECLINE] if found and question.optional else [*found]


def _answers(box: Box, table: DiaryPublic, question: Question, seat: int, hand: Cards) -> Sequence[Move]:
    match question.kind:
        case "first":
            return [moves.First(duty) for duty in question.duties]
        case "accept":
            return [moves.Accept()]
        case "discard":
            return [moves.Discard(card) for card in hand]
        case "pass":
            return [moves.Pass(card) for card in hand]
        case "recover":
            return [moves.Recover(card) for card in table.old_directives if len(hand) < HAND_LIMIT]
        case "refresh":
            return refreshes(hand)
        case "gain":
            return [moves.Gain(item.id) for item in box.items if can_gain(box, table, seat, item.id)]
        case "nudge":
            return nudges(box, table, seat)
        case "rotate":
            return rotations(empty_medals(table.rows))
        case "swap":
            return swaps(empty_medals(table.rows))
        case "lock":
            return _row_moves(table.rows).locks
        case "unlock":
            return unlocks(table.rows)


def items_left(box: Box, table: DiaryPublic, item: str) -> int:
    """How many copies lie in the public storage. One in use goes back once it has been followed."""
    return box[item].count - sum([item in held for held in table.items]) - (item == table.following)


def can_gain(box: Box, table: DiaryPublic, seat: int, item: str) -> bool:
    held = table.items[seat]
    return len(held) < ITEM_LIMIT and item not in held and items_left(box, table, item) > 0


def nudges(box: Box, table: DiaryPublic, seat: int) -> list[moves.Nudge]:
    """The rows that the current step can move, and in which direction."""
    assert table.following
    verb = table.tasks[0].step.verb
    rows = [(index, row) for index, row in enumerate(table.rows) if not row.collected]
    return [
        moves.Nudge(index, by)
        for index, row in _rows_meant(verb, rows, seat, box.cards[table.following].student)
        for by in _DIRECTIONS.get(verb, (1,))
        if 0 <= row.cell + by <= row.last_cell
    ]


_DIRECTIONS = {Verb.NUDGE: (1, -1), Verb.LOWER_HIGHEST: (-1,)}


def _rows_meant(verb: Verb, rows: list[tuple[int, Row]], seat: int, student: str) -> list[tuple[int, Row]]:
    match verb:
        case Verb.LOWER_HIGHEST | Verb.RAISE_LOWEST if rows:
            cell = (max if verb is Verb.LOWER_HIGHEST else min)([row.cell for _, row in rows])
            return [(index, row) for index, row in rows if row.cell == cell]
        case Verb.RAISE_OWN:
            return [(index, row) for index, row in rows if row.owner == seat]
        case Verb.RAISE_STUDENT:
            return [(index, row) for index, row in rows if row.student == student]
    return rows


def empty_medals(rows: Sequence[Row]) -> tuple[Spot, ...]:
    return _row_moves(rows).spots


def unlocks(rows: Sequence[Row]) -> list[moves.Unlock]:
    return [moves.Unlock(index, lock.cell) for index, row in enumerate(rows) for lock in row.locks]


# Moves are immutable, so these lists are cached.


class _RowMoves(Struct, frozen=True, gc=False):
    spots: tuple[Spot, ...]
    """The empty medals."""
    locks: tuple[moves.Lock, ...]
    in_turn: tuple[Move, ...]
    """Every way to turn or swap medals, and to place or remove a lock."""


_Shape = tuple[int, int, tuple[Padlock, ...]]
"""A row's number of medals (0 once collected), its student's cell and its locks."""


def _row_moves(rows: Sequence[Row]) -> _RowMoves:
    return _moves_for_shapes(
        *[(0 if row.collected else len(row.medals), row.cell, row.locks) for row in rows]
    )


@lru_cache(maxsize=2048)
def _moves_for_shapes(*shapes: _Shape) -> _RowMoves:
    spots: tuple[Spot, ...] = ()
    locks: tuple[moves.Lock, ...] = ()
    removals: tuple[moves.Unlock, ...] = ()
    for index, shape in enumerate(shapes):
        its_spots, its_locks, its_removals = _free_in_row(index, shape)
        spots += its_spots
        locks += its_locks
        removals += its_removals
    return _RowMoves(spots, locks, rotations(spots) + swaps(spots) + locks + removals)


@lru_cache(maxsize=8192)
def _free_in_row(
    index: int, shape: _Shape
) -> tuple[tuple[Spot, ...], tuple[moves.Lock, ...], tuple[moves.Unlock, ...]]:
    size, cell, locks = shape
    taken = [cell, *[lock.cell for lock in locks]]
    busy = [medal_under(cell) for cell in taken]
    return (
        tuple([(index, at) for at in range(size) if at not in busy]),
        tuple([moves.Lock(index, cell) for cell in range(1, 2 * size) if cell not in taken]),
        tuple([moves.Unlock(index, lock.cell) for lock in locks]),
    )


@lru_cache(maxsize=512)
def rotations(spots: tuple[Spot, ...]) -> tuple[moves.Rotate, ...]:
    return tuple([moves.Rotate(spot, quarters) for spot in spots for quarters in (1, 2, 3)])


@lru_cache(maxsize=512)
def swaps(spots: tuple[Spot, ...]) -> tuple[moves.Swap, ...]:
    return tuple([moves.Swap(*pair) for pair in combinations(spots, 2)])


class _HandMoves(Struct, frozen=True, gc=False):
    gives: tuple[moves.Give, ...]
    refreshes: tuple[moves.Refresh, ...]
    trades: tuple[moves.Trade, ...]


@lru_cache(maxsize=2048)
def _hand_moves(hand: Cards) -> _HandMoves:
    gives: tuple[moves.Give, ...] = ()
    for card in hand:
        gives += _singles(card)
    for first, second in combinations(hand, 2):
        gives += _doubles(first, second)
    return _HandMoves(gives, refreshes(hand), tuple(map(moves.Trade, hand or (None,))))


def refreshes(hand: Cards) -> tuple[moves.Refresh, ...]:
    found: list[moves.Refresh] = []
    for size in range(1, len(hand) + 1):
        found += map(moves.Refresh, combinations(hand, size))
    return tuple(found)


@cache
def _singles(card: Pair) -> tuple[moves.Give, ...]:
    return tuple(moves.Give((Laid(card, turns),)) for turns in range(4))


@cache
def _doubles(first: Pair, second: Pair) -> tuple[moves.Give, ...]:
    return tuple(map(moves.Give, two_card_chains(first, second)))
