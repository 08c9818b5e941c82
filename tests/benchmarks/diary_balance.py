"""The Diary's balance: each seat's wins among rivals, who keeps each award, and the wins alone and in teams.

    python -m tests.benchmarks diary_balance [rivals] [teams] [solo] [--games 400] [--players 2 3 4]

Every game has a deal of its own. `solo` plays the same deals with each of `--levels`, and counts those that
only one of two levels won. The exit status is 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from functools import partial
from itertools import pairwise
from math import sqrt
from time import process_time
from typing import NamedTuple

from game.bots import choose, move_seed
from game.games.diary.cards import built_in_box
from game.games.diary.state import DiaryPublic
from game.playtest.parallel import in_order
from game.rules import Match, Refusal, Seat, Setup

SEAT_SLACK = 0.06
TEAM_WINS = (0.5, 0.85)
SOLO_WINS = (0.35, 0.75)


class Played(NamedTuple):
    winners: tuple[int, ...]
    table: DiaryPublic
    seconds: float
    """The CPU time of a decision, on average."""


def play_out(levels, options, seed):
    match = Match(Setup("diary", tuple(Seat(level, level) for level in levels), options, seed))
    while (seat := match.to_move) is not None:
        move = choose(match.rules, match.view(seat), levels[seat], move_seed(seed, len(match.steps)))
        if isinstance(refusal := match.play(move), Refusal):
            raise RuntimeError(f"seed {seed}: a move was refused: {refusal}")
    return match


def play(levels, options, seed, number, _stop):
    started = process_time()
    match = play_out(levels, options, seed + number)
    return Played(
        match.standings().winners, match.position.table, (process_time() - started) / len(match.steps)
    )


def games_of(levels, options, args):
    return list(in_order(partial(play, levels, options, args.seed), args.games, args.jobs))


def share(count, games):
    """With half of its 95% interval."""
    rate = count / games
    return f"{rate:.1%} ± {196 * sqrt(rate * (1 - rate) / games):.1f}"


def rivals(args):
    met, won = True, set()
    for players in args.players:
        games = games_of(["normal"] * players, {"mode": "comp"}, args)
        wins = [sum(seat in game.winners for game in games) for seat in range(players)]
        print(f"{players} rivals, wins by seat:", ", ".join(share(count, len(games)) for count in wins))
        met &= all(abs(count / len(games) - 1 / players) <= SEAT_SLACK for count in wins)
        awards = [award for game in games for award in game.table.prizes + game.table.souvenirs]
        holders = Counter((award.card, award.holder) for award in awards)
        for card in sorted({award.card for award in awards}):
            kept = [holders[card, seat] for seat in range(players)]
            print(f"  {card:16} kept by seat: {kept}, never won: {holders[card, None]}", flush=True)
        won |= {card for card, holder in holders if holder is not None}
    return met and all(prize.id in won for prize in built_in_box().prizes)


def teams(args):
    met = True
    for players in args.players:
        wins = sum(bool(game.winners) for game in games_of(["normal"] * players, {"mode": "short"}, args))
        print(f"A team of {players} in a short year: {share(wins, args.games)}", flush=True)
        met &= TEAM_WINS[0] <= wins / args.games <= TEAM_WINS[1]
    return met


def solo(args):
    won = {}
    for level in args.levels:
        games = games_of([level], {}, args)
        won[level] = {number for number, game in enumerate(games) if game.winners}
        milliseconds = 1000 * sum(game.seconds for game in games) / len(games)
        print(
            f"Solo, {level}: {share(len(won[level]), len(games))}, {milliseconds:.1f} ms a move", flush=True
        )
    met = "normal" not in won or SOLO_WINS[0] <= len(won["normal"]) / args.games <= SOLO_WINS[1]
    for lower, higher in pairwise(args.levels):
        gained, lost = len(won[higher] - won[lower]), len(won[lower] - won[higher])
        print(f"Deals won only by {higher}: {gained}; only by {lower}: {lost}")
        met &= gained - lost > 1.96 * sqrt(gained + lost)
    return met


def main():
    parts = {"rivals": rivals, "teams": teams, "solo": solo}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2, 3, 4])
    parser.add_argument("--levels", nargs="+", choices=("easy", "normal", "hard"), default=["normal", "hard"])
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1 or not set(args.parts) <= set(parts):
        parser.error(f"--games must be at least 1, and the parts are {', '.join(parts)}")
    missed = [name for name in args.parts or parts if not parts[name](args)]
    print(f"Missed: {', '.join(missed)}" if missed else "Every target is met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
