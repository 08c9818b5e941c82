"""Whether a position, as read from a file, has every component once and can be played on."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from game.games.diary.board import on_last_medal
from game.games.diary.cards import COLLECTING, EVENTS_A_SEASON, UNLOCKING, Box
from game.games.diary.choices import answers, items_left
from game.games.diary.effects import QUESTIONS, discards_drawn_next
from game.games.diary.geometry import FULL_ROW, PAIRS, Row
from game.games.diary.knowledge import found_experiences
from game.games.diary.names import SEASONS
from game.games.diary.state import HAND_LIMIT, ITEM_LIMIT, DiaryPosition, DiaryPublic, Task
from game.games.diary.variant import PRIZES_IN_PLAY, Variant


def is_valid(box: Box, variant: Variant, position: DiaryPosition) -> bool:
    table = position.table
    per_seat = (position.hands, table.items, table.shown, table.looked, table.looked_at_medals)
    named = chain(
        table.trends,
        table.events,
        table.old_experiences,
        table.waiting,
        table.used,
        *table.items,
        position.event_deck,
        position.experience_deck,
        [table.following] if table.following is not None else [],
        (award.card for award in (*table.prizes, *table.souvenirs)),
    )
    return (
        all(len(each) == variant.players for each in per_seat)
        and all(name in box.cards for name in named)
        and _rows_are_valid(variant, position)
        and _directives_are_valid(variant, position)
        and _cards_are_valid(box, variant, position)
        and _storage_is_valid(box, variant, table)
        and _drawn_are_valid(position)
        and _turn_is_valid(box, variant, position)
    )


def _are_distinct_pairs(pairs: Sequence[int], count: int) -> bool:
    return len(pairs) == count == len(set(pairs).intersection(PAIRS))


def _rows_are_valid(variant: Variant, position: DiaryPosition) -> bool:
    rows, deck = position.table.rows, position.medal_deck
    return (
        tuple((row.student, row.owner) for row in rows) == variant.rows
        and _are_distinct_pairs(
            [*deck, *(medal.tile for row in rows for medal in row.medals)], variant.medals
        )
        and all(_row_is_valid(row, variant.players) for row in rows)
        and all(0 <= known <= len(deck) for known in position.table.looked_at_medals)
    )


def _row_is_valid(row: Row, players: int) -> bool:
    cells = [row.cell, *(lock.cell for lock in row.locks)]
    return (
        2 <= len(row.medals) <= FULL_ROW
        and all(medal.turns in range(4) for medal in row.medals)
        and 0 <= row.cell <= row.last_cell
        and len(set(cells)) == len(cells)
        and all(0 < lock.cell < row.last_cell and lock.owner in range(players) for lock in row.locks)
        and (not row.collected or cells == [row.last_cell])
    )


def _directives_are_valid(variant: Variant, position: DiaryPosition) -> bool:
    table, hands, deck = position.table, position.hands, position.deck
    drawn = set(chain(*hands)) - set(chain(*table.shown))
    return (
        _are_distinct_pairs([*deck, *table.old_directives, *chain(*hands)], variant.directives)
        and len(deck) > 0
        and all(len(hand) <= HAND_LIMIT and list(hand) == sorted(hand) for hand in hands)
        and all(Counter(shown) <= Counter(hand) for shown, hand in zip(table.shown, hands, strict=True))
        and all(0 <= known <= len(deck) for known in table.looked)
        and Counter(table.reshuffled) <= Counter([*deck, *drawn])
        and (set(deck) <= set(table.reshuffled) if table.reshuffles else not table.reshuffled)
    )


def _drawn_are_valid(position: DiaryPosition) -> bool:
    table, hands, drawn = position.table, position.hands, position.drawn
    if not any(drawn):
        return not drawn
    return len(drawn) == len(hands) and all(
        list(cards) == [card for card in hands[seat] if card in cards and card not in table.shown[seat]]
        and discards_drawn_next(table, seat)
        for seat, cards in enumerate(drawn)
        if cards
    )


def _cards_are_valid(box: Box, variant: Variant, position: DiaryPosition) -> bool:
    table, deck = position.table, position.experience_deck
    year, students = (*table.events, *position.event_deck), len(variant.students)
    seasons = [season for season in SEASONS for _ in range(EVENTS_A_SEASON)][: variant.rounds]
    return (
        table.round > 0
        and [(box[name].kind, box[name].season) for name in year] == [("event", each) for each in seasons]
        and len(set(year)) == len(year)
        and sorted([*deck, *found_experiences(box, table)]) == sorted(variant.experiences)
        and table.experience_backs == tuple(box[name].student for name in deck)
        and table.trends[:students] == variant.students
        and all(box[name].kind == "experience" and box[name].trend for name in table.trends[students:])
        and all(
            box[name].trend if name in table.trends else name in variant.experiences for name in table.waiting
        )
    )


def _storage_is_valid(box: Box, variant: Variant, table: DiaryPublic) -> bool:
    prizes = [award.card for award in table.prizes]
    prizes_due = min(PRIZES_IN_PLAY, len(box.prizes)) if variant.competitive else 0
    return (
        all(len(set(held)) == len(held) <= ITEM_LIMIT for held in table.items)
        and all(
            box[item].kind == "item" and items_left(box, table, item) >= 0 for item in chain(*table.items)
        )
        and len(set(prizes)) == len(prizes) == prizes_due
        and all(box[name].kind == "prize" for name in prizes)
        and [award.card for award in table.souvenirs] == list(variant.souvenirs)
        and all(
            award.holder in (None, *range(variant.players)) for award in (*table.prizes, *table.souvenirs)
        )
    )


def _turn_is_valid(box: Box, variant: Variant, position: DiaryPosition) -> bool:
    table, seat, question = position.table, position.to_move, position.table.question
    if table.turn not in range(variant.players) or table.ideas < 0:
        return False
    if question is None or question.kind == "first":
        if table.following is not None or table.tasks or position.passing:
            return False
        if question:
            return seat == table.turn and table.phase in ("turn", "closing") and _duties_wait(position)
        return (table.phase, seat) in (("over", None), ("turn", table.turn))
    if seat is None or seat not in range(variant.players) or table.phase == "over" or not table.tasks:
        return False
    drawn = position.drawn[seat] if position.drawn else ()
    choosers = position.hands[:seat] if question.kind == "pass" else ()
    return (
        table.following is not None
        and question.card == table.following
        and all(_task_is_valid(box, variant, table.following, task) for task in table.tasks)
        and question.kind == QUESTIONS.get(table.tasks[0].step.verb, "accept")
        and len(position.passing) == len(choosers)
        and all(card in (hand or (None,)) for card, hand in zip(position.passing, choosers, strict=True))
        and bool(answers(box, table, question, seat, position.hands[seat], drawn))
    )


def _duties_wait(position: DiaryPosition) -> bool:
    table = position.table
    assert table.question
    growing, complete = on_last_medal(table.rows, len(position.medal_deck))
    due = {*table.waiting, *([UNLOCKING] if growing else []), *([COLLECTING] if complete else [])}
    return table.question.card is None and bool(table.question.duties) and set(table.question.duties) <= due


def _task_is_valid(box: Box, variant: Variant, name: str, task: Task) -> bool:
    """Whether the task is one of the card's own steps, or the unfinished part of one."""
    card, left = box[name], task.step
    return task.seat in range(variant.players) and any(
        replace(step, n=left.n, each=left.each, condition=left.condition) == left
        and 0 < left.n <= step.n
        and left.condition in (None, step.condition)
        for step in (*card.steps, *(card.trend.steps if card.trend else ()))
    )
