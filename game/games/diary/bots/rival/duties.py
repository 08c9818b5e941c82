"""The order in which the hard bot follows cards that wait together."""

from collections.abc import Sequence
from itertools import permutations

from game.games.diary import moves
from game.games.diary.cards import COLLECTING, UNLOCKING, Box
from game.games.diary.standing import meets
from game.games.diary.state import HAND_LIMIT, DiaryView
from game.games.diary.vocabulary import Verb

MOST_ORDERED = 4
_CARDS_GAINED = {Verb.DRAW: 1, Verb.RECOVER: 1, Verb.DISCARD: -1, Verb.DISCARD_DRAWN: -1}


def first_duty(box: Box, view: DiaryView, duties: Sequence[str]) -> moves.First:
    """Unlock first. Then take the order that keeps most cards, as by discarding while the hand is empty."""
    if UNLOCKING in duties:
        return moves.First(UNLOCKING)
    cards = [duty for duty in duties if duty != COLLECTING][:MOST_ORDERED]
    return moves.First(max(permutations(cards), key=lambda order: _hand_after(box, view, order))[0])


def _hand_after(box: Box, view: DiaryView, order: Sequence[str]) -> int:
    table, size = view.table, len(view.hand)
    for card in order:
        for step in box.steps_due(card, table.trends):
            if step.condition is None or meets(step.condition, table, view.own_seat, size):
                size = min(max(0, size + step.n * _CARDS_GAINED.get(step.verb, 0)), HAND_LIMIT)
    return size
