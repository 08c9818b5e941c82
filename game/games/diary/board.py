"""What can be done to the rows: giving directives, moving students, medals and locks."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.games.diary import events, geometry
from game.games.diary.chains import readings
from game.games.diary.geometry import FULL_ROW, Medal, Padlock, Row, Spot
from game.games.diary.moves import Give
from game.games.diary.transition import DiaryTransition
from game.games.diary.vocabulary import When
from game.games.diary.walking import Outcome, best_outcome, outcomes


def give(state: DiaryTransition, seat: int, move: Give) -> None:
    before, orders = state.table.rows, readings(move.chain)
    walks = []
    for index, row in enumerate(before):
        if not row.collected:
            choices = outcomes(row, orders)
            end = move.ends[index] if move.ends else None
            if end is None:
                way = best_outcome(choices, state.variant.wants_up(seat, row.owner))
            else:
                way = next(way for way in choices if way.end == end)
            if len(way.path) > 1:
                walks.append((index, way))
    state.spend(seat, tuple([laid.card for laid in move.chain]))
    state.events.append(events.Gave(seat, move.chain))
    _walk(state, seat, walks)
    state.fire_triggers(seat, When.SINGLE if len(move.chain) == 1 else When.CHAIN, len(move.chain))
    changes = zip(before, state.table.rows, strict=True)
    _reward_gains(state, seat, [(old, new.cell - old.cell) for old, new in changes if not old.collected])


def row_deeds(seat: int, gains: Sequence[tuple[Row, int]]) -> list[tuple[When, int]]:
    """The deeds, with their amounts, of a directive from `seat` by which the rows gained this much."""
    if not any(gain for _, gain in gains):
        return [(When.ROWS_STILL, len(gains))]
    own = [gain for row, gain in gains if gain > 0 and row.owner == seat]
    risen = sum([gain > 0 for _, gain in gains])
    return [
        (When.ROWS_RISE, risen),
        (When.RIVALS_RISE, risen - len(own)),
        (When.OWN_RISES, max(own, default=0)),
    ]


def _reward_gains(state: DiaryTransition, seat: int, gains: Sequence[tuple[Row, int]]) -> None:
    """Award the souvenirs and prizes, and fire the trends, that a directive earns by each row's gain."""
    for when, amount in row_deeds(seat, gains):
        state.fire_triggers(seat, when, amount)
    for student in {row.student: None for row, gain in gains if gain}:
        theirs = [gain for row, gain in gains if row.student == student]
        if min(theirs) > 0:
            state.award_souvenir(student, seat)
        if min(theirs) < 0:
            state.fire_triggers(seat, When.STUDENT_FALLS, student=student)
        state.fire_triggers(seat, When.STUDENT_RISES, max(theirs), student)


def nudge(state: DiaryTransition, seat: int, indices: Sequence[int], by: int) -> None:
    """Move students by one cell, ignoring the paths. A student who would leave the row stays."""
    walks = []
    for index in indices:
        row = state.table.rows[index]
        if not row.collected and 0 <= row.cell + by <= row.last_cell:
            walks.append((index, Outcome((row.cell, row.cell + by), row.is_locked(row.cell + by))))
    _walk(state, seat, walks)


def _walk(state: DiaryTransition, seat: int, walks: Sequence[tuple[int, Outcome]]) -> None:
    if walks:
        rows = list(state.table.rows)
        for index, way in walks:
            rows[index] = replace(rows[index], cell=way.result)
        state.table = replace(state.table, rows=tuple(rows))
        owners = tuple([rows[index].owner for index, _way in walks])
        state.events.append(events.Walked(tuple(walks), seat, owners))


def rotate(state: DiaryTransition, seat: int | None, spot: Spot, quarters: int) -> None:
    state.table = replace(state.table, rows=geometry.with_rotated(state.table.rows, spot, quarters))
    state.events.append(events.MedalTurned(seat, spot, quarters))
    if seat is not None:
        state.fire_triggers(seat, When.TURNED)


def swap(state: DiaryTransition, seat: int | None, first: Spot, second: Spot) -> None:
    state.table = replace(state.table, rows=geometry.with_swapped(state.table.rows, first, second))
    state.events.append(events.MedalsSwapped(seat, first, second))
    if seat is not None:
        state.fire_triggers(seat, When.SWAPPED)


def swap_last_pairs(state: DiaryTransition) -> None:
    """In each row, swap the first two adjacent empty medals from the right."""
    for index, row in enumerate(state.table.rows):
        pairs = [at for at in range(1, len(row.medals)) if row.is_empty(at - 1) and row.is_empty(at)]
        if pairs and not row.collected:
            swap(state, None, (index, pairs[-1] - 1), (index, pairs[-1]))


def turn_last_medals(state: DiaryTransition) -> None:
    for index, row in enumerate(state.table.rows):
        if not row.collected and row.is_empty(len(row.medals) - 1):
            rotate(state, None, (index, len(row.medals) - 1), 1)


def lock(state: DiaryTransition, seat: int, index: int, cell: int) -> None:
    state.table = replace(state.table, rows=geometry.with_lock(state.table.rows, index, Padlock(cell, seat)))
    state.events.append(events.LockPlaced(seat, index, cell))
    state.fire_triggers(seat, When.LOCKED)


def remove_lock(state: DiaryTransition, index: int, cell: int) -> None:
    owner = next(padlock.owner for padlock in state.table.rows[index].locks if padlock.cell == cell)
    state.table = replace(state.table, rows=geometry.without_lock(state.table.rows, index, cell))
    state.events.append(events.LockRemoved(owner, index, cell))
    state.fire_triggers(owner, When.LOCK_REMOVED)


def on_last_medal(rows: Sequence[Row], medals_left: int) -> tuple[list[int], list[int]]:
    """The rows that are due to unlock a medal, and those that are due to be collected."""
    growing, complete = [], []
    for index, row in enumerate(rows):
        size = len(row.medals)
        if row.cell >= 2 * size - 1 and not row.collected:
            if medals_left and size < FULL_ROW:
                growing.append(index)
            elif row.cell == 2 * size:
                complete.append(index)
    return growing, complete


def unlock_medals(state: DiaryTransition, indices: Sequence[int]) -> None:
    grown = []
    for index, tile in zip(indices, state.medal_deck, strict=False):
        row = state.set_row(index, medals=(*state.table.rows[index].medals, Medal(tile)))
        state.events.append(events.MedalUnlocked((index, len(row.medals) - 1), tile))
        grown.append(row)
    state.medal_deck = state.medal_deck[len(grown) :]
    state.table = replace(
        state.table,
        looked_at_medals=tuple(max(0, known - len(grown)) for known in state.table.looked_at_medals),
    )
    seat = state.table.turn
    shortest = min(len(row.medals) for row in state.table.rows if not row.collected)
    if any(len(row.medals) == shortest for row in grown):
        state.fire_triggers(seat, When.COLUMN)
    for student in dict.fromkeys(row.student for row in grown):
        _find_experience(state, student)
        state.fire_triggers(seat, When.STUDENT_UNLOCKS, student=student)


def _find_experience(state: DiaryTransition, student: str) -> None:
    table, deck = state.table, state.experience_deck
    for at, name in enumerate(deck):
        card = state.box[name]
        if card.student == student and card.season == table.season:
            state.experience_deck = deck[:at] + deck[at + 1 :]
            backs = table.experience_backs[:at] + table.experience_backs[at + 1 :]
            state.table = replace(state.table, experience_backs=backs, waiting=(*table.waiting, name))
            state.events.append(events.ExperienceFound(state.box[student].label, card.label))
            return


def collect(state: DiaryTransition, indices: Sequence[int]) -> None:
    for index in indices:
        for padlock in state.table.rows[index].locks:
            remove_lock(state, index, padlock.cell)
        row = state.set_row(index, collected=True)
        state.events.append(events.RowCollected(row.owner, index))
        state.fire_triggers(state.table.turn, When.COLLECTED)
