"""The course of a game: setting up, playing a move, and all that follows until someone must decide."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.games.diary import board, effects, events, moves
from game.games.diary.cards import COLLECTING, EVENTS_A_SEASON, UNLOCKING, Box
from game.games.diary.geometry import PAIRS, Medal, Row
from game.games.diary.moves import Move
from game.games.diary.standing import is_finished, standings
from game.games.diary.state import IDEAS, TRADE_DRAWS, Award, DiaryPosition, DiaryPublic, Question
from game.games.diary.transition import DiaryTransition
from game.games.diary.variant import PRIZES_IN_PLAY, Variant
from game.games.diary.vocabulary import When
from game.rules.chance import Shuffle
from game.rules.common import deal, replaced, without


def set_up(box: Box, variant: Variant, shuffle: Shuffle) -> DiaryPosition:
    players, size = variant.players, len(variant.rows)
    medals = shuffle("medals", PAIRS)[: variant.medals]
    mixed = shuffle("events", [card.id for card in box.events])
    year = [[name for name in mixed if name in names][:EVENTS_A_SEASON] for names in box.events_in.values()]
    experiences = tuple(shuffle("experiences", variant.experiences))
    directives = shuffle("directives/0", PAIRS)[: variant.directives]
    hands, deck = deal(directives, range(players), variant.first_hand, players)
    prizes = []
    if variant.competitive:
        prizes = shuffle("prizes", [card.id for card in box.prizes])[:PRIZES_IN_PLAY]
    table = DiaryPublic(
        rows=tuple(
            Row(student, owner, (Medal(medals[2 * index]), Medal(medals[2 * index + 1])))
            for index, (student, owner) in enumerate(variant.rows)
        ),
        trends=variant.students,
        experience_backs=tuple([box.cards[name].student for name in experiences]),
        items=((),) * players,
        shown=((),) * players,
        looked=(0,) * players,
        looked_at_medals=(0,) * players,
        prizes=tuple(map(Award, prizes)),
        souvenirs=tuple(map(Award, variant.souvenirs)),
    )
    sorted_hands = tuple(tuple(sorted(hand)) for hand in hands)
    event_deck = tuple(name for season in year for name in season)[: variant.rounds]
    dealt = DiaryPosition(0, table, sorted_hands, deck, tuple(medals[2 * size :]), event_deck, experiences)
    state = DiaryTransition(box, variant, dealt, shuffle)
    _begin_round(state)
    _advance(state)
    return state.position()


def play_move(state: DiaryTransition, move: Move) -> None:
    seat = state.to_move
    assert seat is not None
    if state.table.question:
        _answer(state, seat, move)
    else:
        _act(state, seat, move)
    _advance(state)


def _act(state: DiaryTransition, seat: int, move: Move) -> None:
    """Play a move that the seat chose freely, with no question open."""
    table = state.table
    if type(move) is moves.EndTurn:
        state.table = replace(state.table, phase="closing")
        state.events.append(events.TurnEnded(seat))
        state.fire_triggers(seat, When.TURN_END)
    elif type(move) is moves.Use:
        item, items = state.box[move.item], without(table.items[seat], move.item)
        state.table = replace(
            state.table, items=replaced(table.items, seat, items), used=(*table.used, item.id)
        )
        state.events.append(events.ItemPlayed(seat, item.label))
        state.fire_triggers(seat, When.ITEM_PLAYED)
        effects.begin(state, item.id, item.steps, seat)
    else:
        state.table = replace(state.table, ideas=table.ideas - (IDEAS if type(move) is moves.Trade else 1))
        _PERFORM[type(move)](state, seat, move)


def _answer(state: DiaryTransition, seat: int, move: Move) -> None:
    if perform := _PERFORM.get(type(move)):
        perform(state, seat, move)
        effects.step_done(state)
        return
    match move:
        case moves.First():
            state.table = replace(state.table, question=None)
            _handle(state, move.duty)
        case moves.Pass():
            state.table = replace(state.table, question=None)
            state.passing += (move.card,)
            state.events.append(events.ChoseToPass(seat))
        case moves.Accept() | moves.Decline():
            assert state.table.following
            accepted = isinstance(move, moves.Accept)
            state.events.append(events.Answered(seat, state.box[state.table.following].label, accepted))
            if accepted:
                effects.carry_out(state, seat, state.table.tasks[0].step)
            else:
                effects.drop_step(state)


def _trade(state: DiaryTransition, seat: int, move: moves.Trade) -> None:
    state.discard(seat, (move.card,) if move.card else ())
    state.draw(seat, TRADE_DRAWS)


_PERFORM: dict[type[Move], Callable[[DiaryTransition, int, Any], object]] = {
    moves.Give: board.give,
    moves.Rotate: lambda state, seat, move: board.rotate(state, seat, move.spot, move.quarters),
    moves.Swap: lambda state, seat, move: board.swap(state, seat, move.first, move.second),
    moves.Lock: lambda state, seat, move: board.lock(state, seat, move.row, move.cell),
    moves.Unlock: lambda state, seat, move: board.remove_lock(state, move.row, move.cell),
    moves.Nudge: lambda state, seat, move: board.nudge(state, seat, (move.row,), move.by),
    moves.Refresh: lambda state, seat, move: state.refresh(seat, move.cards),
    moves.Draw: lambda state, seat, move: state.draw(seat, 1),
    moves.Trade: _trade,
    moves.Discard: lambda state, seat, move: state.discard(seat, (move.card,)),
    moves.Recover: lambda state, seat, move: state.recover(seat, move.card),
    moves.Gain: lambda state, seat, move: state.gain(seat, move.item),
}
"""How each action is carried out, whether an idea paid for it or a card granted it."""


def _advance(state: DiaryTransition) -> None:
    """Carry out everything that leaves no choice, and stop at the next decision."""
    while True:
        if state.table.following:
            effects.follow(state)
            if state.table.question:
                return
        if state.table.phase == "event":
            _begin_turn(state, 0)
        if state.table.prizes:
            state.award_state_prizes(at_end=False)
        table = state.table
        state.to_move = table.turn
        if not _is_quiet(table):
            if duties := _duties(state):
                if len(duties) > 1 and duties != (UNLOCKING, COLLECTING):
                    state.table = replace(state.table, question=Question("first", duties=duties))
                    return
                _handle(state, duties[0])
                continue
            state.table = replace(
                state.table, waiting=()
            )  # only trends whose conditions have not come true are left
            if is_finished(state.variant, table):
                break
        if table.phase == "turn":
            return
        if table.turn + 1 < state.variant.players:
            _begin_turn(state, table.turn + 1)
        elif state.event_deck:
            _begin_round(state)
        else:
            break
    _end_game(state)


def _is_quiet(table: DiaryPublic) -> bool:
    """A quick test, true after most moves, that nothing can be mandatory and that the game goes on."""
    for row in table.rows:
        if row.cell >= 2 * len(row.medals) - 1:
            return False
    return not (table.waiting or table.called_off)


def _duties(state: DiaryTransition) -> tuple[str, ...]:
    """The mandatory actions that could be handled now."""
    table = state.table
    growing, complete = board.on_last_medal(table.rows, len(state.medal_deck))
    cards = [name for name in dict.fromkeys(table.waiting) if _applies(state, name)]
    return (*([UNLOCKING] if growing else []), *cards, *([COLLECTING] if complete else []))


def _applies(state: DiaryTransition, name: str) -> bool:
    """Whether a waiting card is due: an experience always is, a trend if some step's condition holds."""
    trend, table = state.box[name].trend, state.table
    if trend is None or name not in table.trends:
        return True
    return any(step.each or state.meets(step.condition, table.turn) for step in trend.steps)


def _handle(state: DiaryTransition, duty: str) -> None:
    table = state.table
    if duty in (UNLOCKING, COLLECTING):
        growing, complete = board.on_last_medal(table.rows, len(state.medal_deck))
        if duty == UNLOCKING:
            board.unlock_medals(state, growing)
        else:
            board.collect(state, complete)
        return
    state.table = replace(state.table, waiting=without(table.waiting, duty))
    state.events.append(events.Followed(table.turn, state.box[duty].label, as_trend=duty in table.trends))
    effects.begin(state, duty, state.box.steps_due(duty, table.trends), table.turn)


def _begin_round(state: DiaryTransition) -> None:
    name, state.event_deck = state.event_deck[0], state.event_deck[1:]
    card, so_far = state.box.cards[name], (*state.table.events, name)
    state.table = replace(state.table, events=so_far, phase="event", turn=0, ideas=0, used=(), effects=0)
    state.events.append(events.RoundBegan(len(so_far), state.table.season, card.label))
    effects.begin(state, name, card.steps, 0)


def _begin_turn(state: DiaryTransition, seat: int) -> None:
    state.table = replace(state.table, phase="turn", turn=seat, ideas=IDEAS, used=(), effects=0)
    state.events.append(events.TurnBegan(seat))
    for index, row in enumerate(state.table.rows):
        for padlock in row.locks:
            if padlock.owner == seat:
                board.remove_lock(state, index, padlock.cell)
    state.fire_triggers(seat, When.TURN_START)


def _end_game(state: DiaryTransition) -> None:
    state.award_state_prizes(at_end=True)
    state.table = replace(state.table, phase="over", ideas=0)
    state.to_move = None
    winners = standings(state.variant, state.table).winners
    state.events.append(events.GameEnded(winners, state.variant.competitive))
