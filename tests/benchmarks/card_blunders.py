"""Counts the blunders of the bots of NOX and Phase 10 that a player would see at once.

    python -m tests.benchmarks card_blunders [--games nox phase10] [--levels hard] [--scale 1] [--seed 1]

A search that shares no code with the bots judges each of their moves. It uses only the rules, and only what
the seat could see. The audited bot has one seat and easy bots the others, since those leave most chances.
Each row gives the blunders, and the decisions in which that blunder was open to the bot and avoidable.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import sys
from collections import Counter
from itertools import cycle
from math import comb
from random import Random

from msgspec.structs import replace

from game.bots import choose, move_seed
from game.games.phase10.cards import SKIP, WILD
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD
from game.games.phase10.state import Discard, Hit
from game.rules import Match, Refusal, Seat, Setup
from game.rules.chance import shuffling_with
from game.rules.common import replaced, without

SHUFFLE = shuffling_with(Random(0))
LIKELY, UNLIKELY = 0.75, 0.25
"""A play hands over the game if a rival is this likely to hold a winning card. The lower one is safe."""
TABLES = {
    "nox": [
        (2, {"target": 50}),
        (3, {"target": 50}),
        (2, {"target": 40, "scoring": "best"}),
        (5, {"target": 40}),
    ],
    "phase10": [
        (2, {"phases": [1, 4, 8]}),
        (4, {"phases": [2, 6, 9]}),
        (3, {"phases": [3, 7, 10], "wild_swap": "yes"}),
        (2, {"phases": [2, 5, 7], "order": "any", "wild_swap": "yes"}),
        (6, {"phases": [1, 5], "skip_limit": "hand"}),
        (3, {"phases": [1, 4, 8], "order": "any"}),
    ],
}
"""Short games, since most blunders are made near the end."""
COUNTS = {("nox", "normal"): 600, ("nox", "hard"): 120, ("phase10", "normal"): 300, ("phase10", "hard"): 180}


def nox_blunders(rules, view, _last_move):
    """Each kind of blunder, with the moves that would be one."""
    position, seat = rules.redeal(view, Random(0)), view.seat
    after = {move: rules.apply(position, move, SHUFFLE)[0] for move in rules.moves(view)}
    wins = {move for move in after if seat in winners(rules, after[move])}
    if wins:
        return {"passes up a win": after.keys() - wins}
    losses = {move for move in after if after[move].to_move is None}
    found = {"ends the game and loses": losses}
    rivals = [(seat + step) % rules.players for step in range(1, rules.players)]
    unseen = Counter(rules.unseen(view))
    risks = {
        move: [chance_to_win(rules, after[move], rival, seat, unseen) for rival in rivals]
        for move in after.keys() - losses
    }
    if any(risk[0] <= UNLIKELY for risk in risks.values()):
        found["hands the next player the game"] = {move for move in risks if risks[move][0] >= LIKELY}
    if any(max(risk) <= UNLIKELY for risk in risks.values()):
        found["leaves a later rival about to win"] = {
            move for move, risk in risks.items() if risk[0] < LIKELY <= max(risk)
        }
    ends = {move for move in after if rules.preview_legal(view, move).ends_hand}
    leads = {move: lead_after(rules, view, move) for move in after.keys() - set().union(*found.values())}
    if any(leads[move] >= lead_after(rules, view, None) + 10 for move in leads.keys() - ends):
        found["ends the round 30 behind, with 10 to make up"] = {
            m for m in leads.keys() & ends if leads[m] <= -30
        }
    return found


def lead_after(rules, view, move):
    """By how much the seat's area outscores the best of the others, after the move if there is one."""
    scores = [rules.area_score(area) for area in view.table.areas]
    if move:
        scores[move.seat] = rules.change(view.table.areas[move.seat], move).after.score
    return scores.pop(view.seat) - max(scores)


def winners(rules, position):
    return () if position.to_move is not None else rules.standings(rules.view(position, None)).winners


def chance_to_win(rules, position, rival, seat, unseen):
    """The chance that the rival holds a card with which it could at once beat the seat to the game."""

    def wins_with(card):
        holding = replace(position, to_move=rival, hands=replaced(position.hands, rival, (card,)))
        new_piles = [move for move in rules.moves(rules.view(holding, rival)) if move.onto is None]
        results = [winners(rules, rules.apply(holding, move, SHUFFLE)[0]) for move in new_piles]
        return any(rival in result and seat not in result for result in results)

    if max(map(len, position.table.areas)) < 5:
        return 0
    others, held = sum(unseen[card] for card in unseen if not wins_with(card)), len(position.hands[rival])
    return 1 - comb(others, held) / comb(unseen.total(), held)


def phase10_blunders(rules, view, last_move):
    """Each kind of blunder, with the moves that would be one."""
    position, moves, table = rules.redeal(view, Random(0)), turn_moves(rules, view), view.table
    position, known = replace(position, deck=(SKIP,)), {}  # the seat cannot count on a better card
    ways_out = {move for move in moves if goes_out(rules, position, move, known)}
    if ways_out:
        return {"passes up going out": set(moves) - ways_out}
    if not table.drawn:
        if DRAW_DISCARD not in moves or table.laid[view.seat] or rules.lays(view):
            return {}
        completes = rules.lays(replace(view, hand=(*view.hand, table.discards[-1])))
        return (
            {"leaves a Wild, or the card that makes its phase": {DRAW_DECK}}
            if (completes or table.discards[-1] == WILD)
            else {}
        )
    discards = {move for move in moves if isinstance(move, Discard)}
    found = {"discards a Wild": {move for move in discards if move.card == WILD}}
    if table.laid[view.seat]:
        found["discards while it could hit"] = discards if rules.hits(view) else set()
    elif any(table.laid) and rules.lays(view):
        found["keeps its phase in hand after a rival has laid"] = discards
    if last_move == DRAW_DISCARD and not table.laid[view.seat]:
        found["throws back the card that it took"] = {Discard(table.shown[view.seat][-1])}
    return found | feeding(rules, view, position, discards) | skipping(rules, view, discards)


def turn_moves(rules, view):
    """The listed moves, and the lays that keep other colours back if a colour is on the table."""
    moves, table = rules.moves(view), view.table
    if table.drawn and not table.laid[view.seat]:
        colours = {group.colour for groups in table.laid for group in groups if group.kind == "colour"}
        last = sorted(view.hand, key=lambda card: rules.deck.colour.get(card) in colours)
        moves += [lay for lay in rules.lays(replace(view, hand=tuple(last))) if lay not in moves]
    return moves


def goes_out(rules, position, move, known):
    """Whether the seat can empty its hand in this turn, beginning with this move."""
    seat = position.to_move
    if rules.preview_legal(rules.view(position, seat), move).ends_hand or isinstance(move, Discard):
        return len(position.hands[seat]) == 1 or not isinstance(move, Discard)
    after = rules.apply(position, move, SHUFFLE)[0]
    shapes = [
        (group.number, len(group.cards), group.cards.count(WILD))
        for each in after.table.laid
        for group in each
    ]
    key = after.hands[seat], *shapes, *(group.colour for group in after.table.laid[seat])
    if key not in known:
        known[key] = any(
            goes_out(rules, after, each, known) for each in turn_moves(rules, rules.view(after, seat))
        )
    return known[key]


def feeding(rules, view, position, discards):
    """The discards that the next player, who has laid, could hit."""
    fed = {}
    for move in discards:
        after = rules.apply(position, move, SHUFFLE)[0]
        rival = after.to_move
        if move.card != SKIP and rival not in (None, view.seat) and after.table.laid[rival]:
            offered = replace(rules.view(after, rival), hand=(move.card,))
            if any(isinstance(each, Hit) for each in rules.hits(offered)):
                fed[move] = view.hand_sizes[rival]
    safe = [move for move in discards - fed.keys() if move.card != WILD]
    if not (fed and safe):
        return {}
    if min(fed.values()) == 1:
        return {"feeds a rival the card to go out with": set(fed)}
    lacking = cards_lacking(rules, view, view.hand)
    if any(cards_lacking(rules, view, without(view.hand, move.card)) == lacking for move in safe):
        return {"feeds a laid rival, with a spare card in hand": set(fed)}
    return {}


def cards_lacking(rules, view, hand):
    """How many more Wilds the hand needs to make a phase."""
    if view.table.laid[view.seat]:
        return 0
    return next(wilds for wilds in range(11) if rules.lays(replace(view, hand=(*hand, *[WILD] * wilds))))


def skipping(rules, view, discards):
    """The discards that fail to skip a rival who needs only this hand's phase to finish the game."""
    last = len(rules.phase_list(view)) - 1
    finishers = [seat for seat in range(rules.players) if len(rules.done_phases(view, seat)) == last]
    if any(view.table.laid[seat] for seat in finishers):
        return {}
    stops = {move for move in discards if move.target in finishers}
    if stops and not rules.lays(view) if view.seat in finishers else stops:
        return {"does not skip a rival on the last phase": discards - stops}
    return {}


AUDITS = {"nox": nox_blunders, "phase10": phase10_blunders}


def audit(game, level, count, seed):
    """For each kind of blunder, how often it was made and how often it could have been."""
    made, chances = Counter(), Counter()
    for index, (players, options) in zip(range(count), cycle(TABLES[game])):
        seats = tuple(Seat(f"P{number}") for number in range(players))
        match = Match(Setup(game, seats, options, Random(f"{seed}/{index}").getrandbits(48)))
        audited, move = index // len(TABLES[game]) % players, None
        while not match.over:
            view, last_move = match.view(match.to_move), move
            move_number = len(match.steps)
            bot = level if view.seat == audited else "easy"
            move = choose(match.rules, view, bot, move_seed(match.setup.seed, move_number))
            if view.seat == audited:
                for kind, blunders in AUDITS[game](match.rules, view, last_move).items():
                    if blunders and not blunders.issuperset(match.rules.moves(view)):
                        chances[kind] += 1
                        made[kind] += move in blunders
            if isinstance(refusal := match.play(move), Refusal):
                raise RuntimeError(f"{game}, game {index}: a move was refused: {refusal}")
    return made, chances


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--levels", nargs="+", choices=("normal", "hard"), default=("normal", "hard"))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Game | Bot | Games | Blunder | Made | Chances |\n|---|---|--:|---|--:|--:|")
    total = 0
    for game in args.games:
        for level in args.levels:
            count = round(COUNTS[game, level] * args.scale)
            made, chances = audit(game, level, count, args.seed)
            total += made.total()
            for kind in sorted(chances):
                print(
                    f"| `{game}` | {level} | {count} | {kind} | {made[kind]} | {chances[kind]} |", flush=True
                )
    return int(total > 0)


if __name__ == "__main__":
    sys.exit(main())
