"""The bots' ladder: how often each level beats the one below, and how long it thinks.

    python -m tests.benchmarks ladder [--games nox diary] [--matches hard,normal] [--count 100] [--seed 9001]
                                      [--journal FILE [--minutes 10]]

These are the games that `simulate` plays with the same seed: each deal once from every seat. Tune on another.
The whole ladder takes about an hour of CPU time. With a journal, each game is added to that file, and a later
run plays only those that it lacks. Start a new journal whenever a bot or a rule changes.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads would count as thinking time

import argparse
import math
import sys
from pathlib import Path
from statistics import NormalDist, mean, quantiles
from time import process_time

import msgspec

from game.bots import choose
from game.playtest.simulate import Simulation
from game.rules import Refusal

OPTIONS = {"nox": {}, "phase10": {}, "manhattan": {}, "diary": {"mode": "comp"}}
AIMS = {"normal,random": 0.95, "normal,easy": 0.65, "hard,normal": 0.60}
"""Hard must also have its whole interval above an even share, at every table."""
NORMALS_COUNT = 400
HARDS_COUNTS = {
    "nox": {2: 1200, 3: 180, 4: 160, 5: 150, 6: 150},
    "phase10": {2: 600, 3: 900, 4: 1600, 5: 1000, 6: 900},
    "manhattan": {2: 60, 3: 36, 4: 40, 5: 40},
    "diary": {2: 100, 3: 48, 4: 48},
}
"""The games of one hard bot against normal ones, by the number of seats. A smaller edge needs more games."""
COUNTS = {
    game: {"normal,random": NORMALS_COUNT, "normal,easy": NORMALS_COUNT}
    | {"hard" + ",normal" * (players - 1): count for players, count in counts.items()}
    for game, counts in HARDS_COUNTS.items()
}
MOST_MEAN, MOST_P99 = 0.15, 1.0
"""Seconds a decision. The aim for the mean is about 0.1."""


class Result(msgspec.Struct, array_like=True):
    """One game, for the first bot."""

    key: tuple[str, str, int, int]
    """The game's id, the seats, the seed and the index."""
    won: bool
    microseconds: list[int]
    """Of each decision."""


class Journal:
    """The games played so far, one a line in a file, if there is one."""

    def __init__(self, path):
        self.path, self.results = path, {}
        if path and path.exists():
            found = msgspec.json.Decoder(Result).decode_lines(path.read_bytes())
            self.results = {result.key: result for result in found}

    def add(self, result):
        self.results[result.key] = result
        if self.path:
            with self.path.open("ab") as file:
                file.write(msgspec.json.encode(result) + b"\n")


def wilson(wins, games):
    z = NormalDist().inv_cdf(0.975)
    centre = wins + z * z / 2
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0, centre - reach) / (games + z * z), (centre + reach) / (games + z * z)


def play(plan, index):
    """Whether the first bot wins, and its thinking times."""
    match, seating, microseconds = plan.match(index), plan.seating(index), []
    next_seed = plan.bot_seeds(match, index)
    while not match.over and len(match.steps) < plan.max_moves:
        player, view = seating[match.to_move], match.view(match.to_move)
        started = process_time()
        move = choose(match.rules, view, plan.players[player], next_seed())
        if player == 0:
            microseconds.append(round(1e6 * (process_time() - started)))
        if isinstance(refusal := match.play(move), Refusal):
            raise RuntimeError(f"{plan.game}, game {index}: a move was refused: {refusal}")
    return seating.index(0) in match.standings().winners, microseconds


def results_of(plan, journal, last_second):
    """The plan's games, from the journal or played now. Those for which no time is left are missing."""
    for index in range(plan.games):
        key = plan.game, ",".join(plan.players), plan.seed, index
        if key not in journal.results:
            if process_time() > last_second:
                return
            journal.add(Result(key, *play(plan, index)))
            if sys.stderr.isatty():
                print(f"{index + 1} of {plan.games} games", end="\r", file=sys.stderr)
        yield journal.results[key]


def shortfalls(seats, share, low, seconds):
    if (aim := AIMS.get(seats)) and share < aim:
        yield f"under {aim:.0%}"
    if seats.startswith("hard") and low <= (even := 1 / len(seats.split(","))):
        yield f"interval reaches {even:.0%}"
    if mean(seconds) > MOST_MEAN or p99(seconds) > MOST_P99:
        yield "too slow"


def p99(seconds):
    return quantiles(seconds, n=100, method="inclusive")[-1]


def report(plan, results):
    """Prints a row of the table. Returns whether it meets its targets."""
    seats, count = ",".join(plan.players), len(results)
    if count < plan.games:
        print(f"| `{plan.game}` | `{seats}` | {count} of {plan.games} | | | unfinished | | |", flush=True)
        return False
    wins = sum(result.won for result in results)
    seconds = [each / 1e6 for result in results for each in result.microseconds]
    low, high = wilson(wins, count)
    missed = ", ".join(shortfalls(seats, wins / count, low, seconds))
    print(
        f"| `{plan.game}` | `{seats}` | {count} | {wins / count:.1%} | {low:.1%} to {high:.1%} |"
        f" {f'**missed**: {missed}' if missed else 'met'} |"
        f" {1000 * mean(seconds):.3g} | {1000 * p99(seconds):.3g} |",
        flush=True,
    )
    return not missed


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    matches = list(dict.fromkeys(seats for counts in COUNTS.values() for seats in counts))
    parser.add_argument("--games", nargs="+", choices=OPTIONS, default=OPTIONS)
    parser.add_argument("--matches", nargs="+", choices=matches, default=matches, metavar="SEATS")
    parser.add_argument("--count", type=int, help="games a match (default: 36 to 1600)")
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--journal", type=Path, metavar="FILE")
    parser.add_argument("--minutes", type=float, default=math.inf, help="stop after this much CPU time")
    args = parser.parse_args()
    if args.count is not None and args.count < 1:
        parser.error("--count must be at least 1")
    if args.minutes != math.inf and not args.journal:
        parser.error("--minutes needs a --journal to keep the games in")
    try:
        journal = Journal(args.journal)
    except (OSError, msgspec.DecodeError) as error:
        parser.error(f"{args.journal} cannot be read as a journal: {error}")
    plans = [
        Simulation(game, tuple(seats.split(",")), args.count or count, args.seed, OPTIONS[game])
        for game in args.games
        for seats, count in COUNTS[game].items()
        if seats in args.matches
    ]
    if not plans:
        parser.error("none of these games seats so many")
    print("| Game | Seats | Games | Wins | 95% interval | Targets | Mean, ms | 99th percentile, ms |")
    print("|---|---|--:|--:|---|---|--:|--:|", flush=True)
    met = [report(plan, list(results_of(plan, journal, 60 * args.minutes))) for plan in plans]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
