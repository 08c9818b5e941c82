"""Counts the Diary bots' blunders that a player would see, by trying other moves through the rules.

    python -m tests.benchmarks diary_blunders [--level normal] [--games 30] [--tables 1 2 2c 4c] [--seed 9001]

A table is a number of players, with `c` for rivals. The search shares only its list of chains with the bots.
It gives only cards that the seat held, and stops where a medal is unlocked, so it never relies on luck.
"""

import argparse
from collections import Counter
from random import Random

import numpy as np

from game.games.diary import events, moves
from game.games.diary.bots.chain_table import HIGHEST, LOWEST, chain_table
from game.games.diary.geometry import FULL_ROW
from game.games.diary.standing import victory_points
from game.games.diary.state import HAND_LIMIT
from game.rules.chance import shuffling_with
from tests.benchmarks.diary_balance import play_out

SHUFFLE = shuffling_with(Random(0))
LAST_GIVES = 3
"""With the turn's last idea, only so many of the most promising chains are tried."""
MOST_POSITIONS = 1500
"""The search for a win gives up after so many, so its count is a lower bound."""
LUCK = (events.MedalUnlocked, events.RoundBegan, events.TurnBegan)
NO_GIVES = (moves.Give, moves.Refresh)


def gives(rules, view, held, most=None):
    """A chain for each distinct result, the best first. Rivals' rows go as low as they can."""
    hand, rows = tuple(card for card in view.hand if card in held), view.table.rows
    if not hand or not view.table.ideas or view.table.question:
        return []
    chains, upward = (
        chain_table(hand),
        np.array([rules.variant.wants_up(view.seat, row.owner) for row in rows]),
    )
    ends = chains.ends(rows)
    cells = np.where(upward, HIGHEST[ends], LOWEST[ends])
    if most:
        numbers = np.argsort(-((cells // 2 + cells / 100) @ np.where(upward, 1, -1)))[:most]
    else:
        numbers = np.unique(np.column_stack([chains.used, cells]), axis=0, return_index=True)[1]
    return [moves.Give(chains.chain(int(number))) for number in numbers]


def could_end(rules, position, seat):
    table = position.table
    if rules.variant.competitive and table.round == rules.variant.rounds and seat == rules.players - 1:
        return True
    reach = len(position.hands[seat]) + table.ideas + len(table.items[seat]) + bool(table.question)
    rows = [row for row in table.rows if rules.variant.wants_up(seat, row.owner)]
    return all(len(row.medals) == FULL_ROW and row.last_cell - row.cell <= reach for row in rows)


def can_win(rules, position, seat, held, tried, items=1):
    """Whether the seat can win in this turn, playing at most so many items, first or last."""
    if position.to_move is None:
        return seat in rules.standings(rules.view(position, None)).winners
    key = position.table, position.hands
    if position.to_move != seat or key in tried or not could_end(rules, position, seat):
        return False
    if len(tried) == MOST_POSITIONS:
        return False
    tried.add(key)
    view, table = rules.view(position, seat), position.table
    others = [move for move in rules.moves(view) if not isinstance(move, NO_GIVES)]
    if not table.question and (table.ideas < 2 or not items):
        # Rearranging scores nothing unless a directive follows. To save time, it is not tried twice a turn.
        others = [move for move in others if not isinstance(move, moves.Rotate | moves.Swap)]
    if not rules.variant.competitive:
        others = [move for move in others if not isinstance(move, moves.Lock | moves.Draw | moves.Trade)]
    for move in gives(rules, view, held, LAST_GIVES if table.ideas < 2 else None) + others:
        items_left = items - isinstance(move, moves.Use)
        if items_left >= 0 and not (isinstance(move, moves.Use) and table.ideas == 1):
            after, happened = rules.apply(position, move, SHUFFLE)
            is_sure = not any(isinstance(event, LUCK) for event in happened)
            if is_sure and can_win(rules, after, seat, held, tried, items_left):
                return True
    return False


def standing(rules, position, seat):
    """What a player would compare: awards, own cells, rivals' cells (negated) and cards in hand."""
    table = position.table
    cells = [sum(row.cell for row in table.rows if (row.owner == seat) == own) for own in (True, False)]
    awards = sum(award.holder == seat for award in table.prizes + table.souvenirs)
    return np.array([awards, cells[0], -cells[1], len(position.hands[seat])])


def lead(rules, position, seat):
    points = [victory_points(position.table, each) for each in range(rules.players)]
    return points.pop(seat) - max(points)


def blunders_among_rivals(rules, before, step):
    view, reached = rules.view(before, step.seat), standing(rules, step.position, step.seat)

    def outdoes(move, figure):
        after, happened = rules.apply(before, move, SHUFFLE)
        gains = standing(rules, after, step.seat) - reached
        unlocks = [any(isinstance(event, LUCK) for event in each) for each in (happened, step.events)]
        leads = lead(rules, after, step.seat) >= lead(rules, step.position, step.seat)
        return gains.min() >= 0 and gains[figure] > 0 and leads and unlocks[0] == unlocks[1]

    if isinstance(step.move, moves.Give) and outdoes(moves.Give(step.move.chain), figure=2):
        yield "points handed to a rival for nothing"
    spends_last_idea = view.table.ideas == 1 and not (view.table.question or isinstance(step.move, moves.Use))
    if spends_last_idea and not isinstance(step.move, moves.EndTurn):
        others = [move for move in rules.moves(view) if isinstance(move, moves.Lock)][:1]
        if any(outdoes(move, figure=0) for move in gives(rules, view, view.hand) + others):
            yield "awards passed up that cost nothing"


def waste(rules, before, step):
    table, hand = before.table, before.hands[step.seat]
    turn_to_come = table.round < rules.variant.rounds
    if isinstance(step.move, moves.Draw) and len(hand) == HAND_LIMIT:
        yield "draws into a full hand"
    if isinstance(step.move, moves.EndTurn):
        if table.ideas and turn_to_come and len(hand) < HAND_LIMIT:
            yield "ideas left unspent with room to draw"
        odd = any(row.cell % 2 and row.owner == step.seat for row in table.rows)
        if rules.variant.competitive and not turn_to_come and odd and "pencil" in table.items[step.seat]:
            yield "Pencils kept that would have scored"


def audit(match):
    rules, found = match.rules, Counter()
    befores = [match.branch(0).position, *(step.position for step in match.steps)]
    turns = set()
    for before, step in zip(befores, match.steps, strict=False):
        table, seat = before.table, step.seat
        found.update(waste(rules, before, step))
        found["(locks placed)"] += isinstance(step.move, moves.Lock)
        if rules.variant.competitive:
            found.update(blunders_among_rivals(rules, before, step))
        if table.phase == "turn" and not table.question and (table.round, seat) not in turns:
            turns.add((table.round, seat))
            last = match.position.table
            if (last.round, last.turn) == (table.round, seat) and seat in match.standings().winners:
                found["(wins in the winner's own turn)"] += 1
            elif can_win(rules, before, seat, before.hands[seat], set()):
                found["wins passed up"] += 1
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--level", default="normal", choices=("easy", "normal", "hard"))
    parser.add_argument("--games", type=int, default=30, help="at each table")
    tables = ("1", "2", "3", "4", "2c", "3c", "4c")
    parser.add_argument("--tables", nargs="+", choices=tables, default=["1", "2", "2c", "4c"])
    parser.add_argument("--seed", type=int, default=9001)
    args = parser.parse_args()
    for table in args.tables:
        levels, options = [args.level] * int(table[0]), {"mode": "comp"} if table.endswith("c") else {}
        games = (play_out(levels, options, args.seed + number) for number in range(args.games))
        found = sum(map(audit, games), Counter())
        print(f"{table:3}", "; ".join(f"{count} {kind}" for kind, count in sorted(found.items())), flush=True)


if __name__ == "__main__":
    main()
