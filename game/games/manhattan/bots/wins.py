"""Finds the moves that win in the present turn, whatever the rivals answer. It sees only the seat's view."""

from functools import lru_cache

from game.games.manhattan import moves
from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.win_search import Win, WinSearch
from game.games.manhattan.moves import DONE, Move
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanPosition, ManhattanPublic, ManhattanView, Names, Secrets
from game.games.manhattan.variant import LOAD_POINTS, REPAIR_PRICES
from game.rules.common import replaced, without

Line = tuple[Move, ...]


@lru_cache(maxsize=64)
def winning_line(rules: Manhattan, view: ManhattanView) -> Line | None:
    """The seat's own moves up to a certain win in this turn, or None if there is no such win.

    The rivals' picks and repairs are left out. If the way on depends on the last card of a draft, the line
    stops at the pick: ask again when the draft is over.
    """
    table, seat = view.table, view.seat
    if seat is None or view.to_move != seat or table.turn.seat != seat or not _has_the_points(rules, view):
        return None
    if view.stage == "turn":
        if win := WinSearch(rules.variant, table, seat).find(view.hand):
            return _as_moves(rules, view, win)
        return _by_any_last_card(rules, view)
    if view.stage == "draft":
        return _by_picking(rules, view)
    position = as_seen(view)
    for move in _answers_worth_trying(rules, view):
        after = _rivals_decide(rules, rules.after(position, move)[0], seat)
        if line := winning_line(rules, rules.view(after, seat)):
            return (move, *line)
    return None


def _answers_worth_trying(rules: Manhattan, view: ManhattanView) -> list[Move]:
    """A strike wins nothing, and nor does a repair that cannot put its building back to work in this turn."""
    if view.stage == "buy":
        return rules.moves(view)[::-1]
    points = len(REPAIR_PRICES) - view.table.turn.repairs if view.stage == "repair" else 0
    buildings = view.table.players[view.own_seat].buildings
    return [
        DONE,
        *[moves.Repair(each.name) for each in buildings if 0 < each.damage <= points and not each.staff],
    ]


def as_seen(view: ManhattanView) -> ManhattanPosition:
    """A position on which to try the seat's moves. The decks and the rivals' hands are left empty."""
    seat, nothing = view.own_seat, ((),) * len(view.table.players)
    secrets = Secrets((), (), replaced(nothing, seat, view.hand), replaced(nothing, seat, view.packets))
    return ManhattanPosition(view.to_move, view.table, secrets)


def _has_the_points(rules: Manhattan, view: ManhattanView) -> bool:
    """A quick first test: whether all the seat's bombs and the best two on offer could reach the goal."""
    table, player = view.table, view.table.players[view.own_seat]

    def most(name: str) -> int:
        bomb = rules.box.bombs[name]
        return max(bomb.points, bomb.points_tested) + LOAD_POINTS

    offer = view.packet or (table.offer if table.turn.board_open else ())
    held = sum(map(most, [*view.hand, *[bomb.name for bomb in player.bombs]]))
    return held + sum(sorted(map(most, offer))[-2:]) + rules.variant.test_counters[0] >= rules.goal


def _by_any_last_card(rules: Manhattan, view: ManhattanView) -> Line | None:
    """A visit to Design that wins with two new bombs, whichever card the rivals leave."""
    if not view.table.turn.board_open or not view.table.offer:
        return None
    seat = view.own_seat
    if not WinSearch(rules.variant, view.table, seat).has_fuel_for((*view.hand, *view.table.offer)):
        return None
    for move in rules.moves(view):
        if isinstance(move, moves.Place) and rules.box.sites[move.target].kind == "design":
            after, _ = rules.after(as_seen(view), move)
            if line := _by_picking(rules, rules.view(after, seat)):
                return (move, *line)
    return None


def _by_picking(rules: Manhattan, view: ManhattanView) -> Line | None:
    search = WinSearch(rules.variant, view.table, view.own_seat)
    for name in view.packet:
        hand: Names = (*view.hand, name)
        if win := search.find(hand):
            picked, _ = rules.after(as_seen(view), moves.Pick(name))
            after = _rivals_decide(rules, picked, view.own_seat)
            return (moves.Pick(name), *_as_moves(rules, rules.view(after, view.own_seat), win))
        if all(search.find((*hand, last)) for last in without(view.packet, name)):
            return (moves.Pick(name),)
    return None


def _rivals_decide(rules: Manhattan, position: ManhattanPosition, seat: int) -> ManhattanPosition:
    """Let the rivals pick any bomb and mend nothing, until the seat is to move again."""
    while position.to_move not in (seat, None):
        position, _ = rules.after(position, rules.moves(rules.view(position, position.to_move))[-1])
    return position


def _as_moves(rules: Manhattan, view: ManhattanView, win: Win) -> Line:
    position, seat = as_seen(view), view.own_seat
    line: list[Move] = []

    def play(move: Move) -> None:
        nonlocal position
        if position.to_move is not None:
            line.append(move)
            position = _rivals_decide(rules, rules.after(position, move)[0], seat)

    for use, heads in win.chain:
        play(jobs.as_move(position.table, seat, use.target, heads, use.job, use.way))
        while position.table.stage not in ("turn", "over"):
            play(_answer(position.table, win, use.card))
    if win.finish.test:
        play(moves.Detonate(win.finish.test.name))
    for bomb in win.finish.loads:
        play(moves.Load(bomb.name))
    return tuple(line)


def _answer(table: ManhattanPublic, win: Win, card: str) -> Move:
    """What the win needs from the purchase, the draft or the repairs that are going on."""
    if card:
        return moves.Pick(card) if table.stage == "draft" else moves.Buy(card)
    used = {use.target for use, _ in win.chain}
    damaged = [each.name for each in table.players[table.turn.seat].buildings if each.damage]
    return next((moves.Repair(name) for name in damaged if name in used and table.stage == "repair"), DONE)
