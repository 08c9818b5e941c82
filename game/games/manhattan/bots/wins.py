"""Finds the moves that win in the present turn, whatever the rivals answer. It sees only the seat's view."""

from functools import lru_cache
from random import Random

from game.games.manhattan import moves
from game.games.manhattan.bots import jobs
from game.games.manhattan.bots.win_search import Win, WinSearch
from game.games.manhattan.moves import DONE, Move
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanPosition, ManhattanPublic, ManhattanView, Names
from game.games.manhattan.variant import LOAD_POINTS
from game.rules.common import without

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
    position = any_deal(rules, view)
    for move in (DONE,) if view.stage == "strike" else reversed(rules.moves(view)):
        after = _rivals_decide(rules, rules.after(position, move)[0], seat)
        if line := winning_line(rules, rules.view(after, seat)):
            return (move, *line)
    return None


def any_deal(rules: Manhattan, view: ManhattanView) -> ManhattanPosition:
    """A position on which to try the seat's moves, where the unseen cards do not matter."""
    return rules.redeal(view, Random(0))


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
            after, _ = rules.after(any_deal(rules, view), move)
            if line := _by_picking(rules, rules.view(after, seat)):
                return (move, *line)
    return None


def _by_picking(rules: Manhattan, view: ManhattanView) -> Line | None:
    search = WinSearch(rules.variant, view.table, view.own_seat)
    for name in view.packet:
        hand: Names = (*view.hand, name)
        if win := search.find(hand):
            picked, _ = rules.after(any_deal(rules, view), moves.Pick(name))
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
    position, seat = any_deal(rules, view), view.own_seat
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
