"""Why a move is illegal."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from game.games.diary import moves
from game.games.diary.cards import Box
from game.games.diary.chains import check_shape, readings
from game.games.diary.choices import can_gain, cards_meant, nudges
from game.games.diary.geometry import Pair, Row, Spot, medal_under
from game.games.diary.moves import Move
from game.games.diary.prompts import prompt
from game.games.diary.state import IDEAS, DiaryView, Question, QuestionKind
from game.games.diary.walking import outcomes
from game.rules.contract import Refusal
from game.text import excerpt

ANSWERS: dict[QuestionKind, type[Move]] = {
    "discard": moves.Discard,
    "pass": moves.Pass,
    "recover": moves.Recover,
    "refresh": moves.Refresh,
    "gain": moves.Gain,
    "nudge": moves.Nudge,
    "rotate": moves.Rotate,
    "swap": moves.Swap,
    "lock": moves.Lock,
    "unlock": moves.Unlock,
    "accept": moves.Accept,
    "first": moves.First,
}


_ONLY_WHEN_ASKED = frozenset(get_args(moves.Answer))


def check_move(box: Box, view: DiaryView, move: Move) -> Refusal | None:
    kind = type(move)
    if refusal := check_kind(box, view, kind):
        return refusal
    check_details = _DETAILS.get(kind)
    return check_details(box, view, move) if check_details else None


def check_kind(box: Box, view: DiaryView, kind: type[Move]) -> Refusal | None:
    """Why no move of this kind can be made now, whatever its details."""
    table = view.table
    if table.question:
        return _check_answers(box, view, table.question, kind)
    if kind is moves.EndTurn or kind is moves.Use:
        return None
    if kind in _ONLY_WHEN_ASKED:
        return Refusal("not_asked", "No card asks for that now.")
    if not table.ideas:
        return Refusal("no_ideas", "You have no idea left in this turn.")
    if kind is moves.Trade and table.ideas < IDEAS:
        return Refusal("two_ideas_needed", "Discarding 1 to draw 3 takes two ideas.")
    return None


def _check_answers(box: Box, view: DiaryView, question: Question, kind: type[Move]) -> Refusal | None:
    if kind is ANSWERS[question.kind] or (kind is moves.Decline and question.optional):
        return None
    return Refusal("answer_first", "This comes first. {prompt}", prompt=prompt(box, view))


def _check_give(box: Box, view: DiaryView, move: moves.Give) -> Refusal | None:
    cards = [laid.card for laid in move.chain]
    return check_held(view, cards) or check_shape(move.chain) or _check_ends(view.table.rows, move)


def _check_rotate(box: Box, view: DiaryView, move: moves.Rotate) -> Refusal | None:
    if move.quarters not in (1, 2, 3):
        return Refusal("not_turned", "A medal must be turned by 1, 2 or 3 quarters.")
    return check_empty(view.table.rows, move.spot)


def _check_swap(box: Box, view: DiaryView, move: moves.Swap) -> Refusal | None:
    if move.first == move.second:
        return Refusal("same_medal", "A swap needs two different medals.")
    return check_empty(view.table.rows, move.first) or check_empty(view.table.rows, move.second)


def _check_refresh(box: Box, view: DiaryView, move: moves.Refresh) -> Refusal | None:
    if not move.cards:
        return Refusal("no_cards", "A refresh discards at least one directive.")
    return check_held(view, move.cards)


def _check_trade(box: Box, view: DiaryView, move: moves.Trade) -> Refusal | None:
    if move.card is None:
        return Refusal("discard_needed", "Choose the directive to discard.") if view.hand else None
    return check_held(view, (move.card,))


def _check_pass(box: Box, view: DiaryView, move: moves.Pass) -> Refusal | None:
    return check_held(view, (move.card,))


def _check_recover(box: Box, view: DiaryView, move: moves.Recover) -> Refusal | None:
    if move.card in view.table.old_directives:
        return None
    return Refusal("not_old", "That card is not among the old directives.")


def _check_first(box: Box, view: DiaryView, move: moves.First) -> Refusal | None:
    assert view.table.question
    if move.duty in view.table.question.duties:
        return None
    return Refusal("not_waiting", "“{name}” is not waiting.", name=excerpt(move.duty))


def check_held(view: DiaryView, cards: Sequence[Pair]) -> Refusal | None:
    for card in cards:
        if card not in view.hand:
            return Refusal("not_in_hand", "There is no directive {card} in your hand.", card=card)
    if len(set(cards)) < len(cards):
        return Refusal("card_twice", "A directive can be used only once.")
    return None


def _check_discard(box: Box, view: DiaryView, move: moves.Discard) -> Refusal | None:
    if refusal := check_held(view, (move.card,)):
        return refusal
    if move.card in cards_meant(view.table, view.hand, view.drawn):
        return None
    return Refusal("not_just_drawn", "Only a directive that you have just drawn can be discarded here.")


def check_empty(rows: Sequence[Row], spot: Spot) -> Refusal | None:
    """Why this medal can be neither turned nor swapped."""
    if refusal := _check_row(rows, spot[0]):
        return refusal
    row, index = rows[spot[0]], spot[1]
    if not 0 <= index < len(row.medals):
        return Refusal("no_such_medal", "That row has no medal {n}.", n=index + 1)
    if index == medal_under(row.cell):
        return Refusal("student_on_medal", "A medal with a student on it cannot be turned or swapped.")
    if row.locks and not row.is_empty(index):
        return Refusal("lock_on_medal", "A medal with a lock on it cannot be turned or swapped.")
    return None


def _check_row(rows: Sequence[Row], index: int) -> Refusal | None:
    if not 0 <= index < len(rows):
        return Refusal("no_such_row", "There is no row {n}.", n=index + 1)
    if rows[index].collected:
        return Refusal("row_collected", "That row has been collected.")
    return None


def _check_lock(box: Box, view: DiaryView, move: moves.Lock) -> Refusal | None:
    if refusal := _check_row(view.table.rows, move.row):
        return refusal
    row, cell = view.table.rows[move.row], move.cell
    if not 0 <= cell <= row.last_cell:
        return Refusal("no_such_cell", "That row has no cell {n}.", n=cell)
    if cell in (0, row.last_cell):
        return Refusal("end_cell", "Neither the first nor the last cell of a row can be locked.")
    if cell == row.cell or row.is_locked(cell):
        return Refusal("cell_taken", "A lock needs an empty cell.")
    return None


def _check_unlock(box: Box, view: DiaryView, move: moves.Unlock) -> Refusal | None:
    if refusal := _check_row(view.table.rows, move.row):
        return refusal
    if view.table.rows[move.row].is_locked(move.cell):
        return None
    return Refusal("no_lock", "There is no lock on that cell.")


def _check_nudge(box: Box, view: DiaryView, move: moves.Nudge) -> Refusal | None:
    if refusal := _check_row(view.table.rows, move.row):
        return refusal
    if move in nudges(box, view.table, view.own_seat):
        return None
    return Refusal("wrong_row", "This card cannot move that row that way.")


def _check_ends(rows: Sequence[Row], move: moves.Give) -> Refusal | None:
    if move.ends and len(move.ends) != len(rows):
        return Refusal("wrong_ends", "Name a cell for each of the {n} rows.", n=len(rows))
    for index, end in enumerate(move.ends):
        if end is not None:
            if refusal := _check_row(rows, index):
                return refusal
            if all(way.end != end for way in outcomes(rows[index], readings(move.chain))):
                return Refusal(
                    "unreachable", "These arrows cannot take row {row} to {n}.", row=index + 1, n=end
                )
    return None


def _check_item(box: Box, view: DiaryView, move: moves.Use | moves.Gain) -> Refusal | None:
    if move.item not in box.cards or box[move.item].kind != "item":
        return Refusal("no_such_item", "There is no item “{name}”.", name=excerpt(move.item))
    name, held = box[move.item].name, move.item in view.table.items[view.own_seat]
    if isinstance(move, moves.Use):
        return None if held else Refusal("item_not_held", "You have no {item}.", item=name)
    if held:
        return Refusal("item_held", "You already have the {item}.", item=name)
    if not can_gain(box, view.table, view.own_seat, move.item):
        return Refusal("item_gone", "No {item} is left in the storage.", item=name)
    return None


_DETAILS: dict[type[Move], Callable[[Box, DiaryView, Any], Refusal | None]] = {
    moves.Give: _check_give,
    moves.Rotate: _check_rotate,
    moves.Swap: _check_swap,
    moves.Lock: _check_lock,
    moves.Unlock: _check_unlock,
    moves.Refresh: _check_refresh,
    moves.Trade: _check_trade,
    moves.Discard: _check_discard,
    moves.Pass: _check_pass,
    moves.Recover: _check_recover,
    moves.Use: _check_item,
    moves.Gain: _check_item,
    moves.Nudge: _check_nudge,
    moves.First: _check_first,
}
"""The check for each kind of move that has details."""
