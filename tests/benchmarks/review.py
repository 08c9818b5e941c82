"""Whether the review is honest: its chances against results, and its losses against the bots' levels.

python -m tests.benchmarks review [--only chances|losses] [--games nox diary] [--count N] [--seed N]
"""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import fmean

from game.coach.coaches import coach_for
from game.coach.review import review
from tests.training.coach import FIRST_SEED, GAMES, mixed_game, play

FIFTHS = 5
MOST_GAP = 7
"""The target: so many points between a fifth's mean chance and its share of wins."""
MOST_SECONDS = 30
SAMPLED = 0.15
LEVELS = ("random", "easy", "normal")
RIVALS = {"diary": {"mode": "comp"}}
"""The options that make a game's players rivals."""


def predictions(match, rng):
    """Some of the chances before a decision, each with whether that seat won."""
    coach, winners = coach_for(match.rules), match.standings().winners
    views = [match.view(step.seat, n) for n, step in enumerate(match.steps) if rng.random() < SAMPLED]
    return [(coach.chance(view), view.seat in winners) for view in views if len(match.rules.moves(view)) > 1]


def chances(game, count, first_seed, keep):
    """The games are drawn as those of the fit are, from other seeds."""
    rng, fifths, finished, seeds = (
        Random(0),
        [[] for _ in range(FIFTHS)],
        0,
        iter(range(first_seed, FIRST_SEED)),
    )
    while finished < count:
        match = mixed_game(game, next(seeds), keep)
        finished += match.over
        for chance, won in predictions(match, rng) if match.over else ():
            fifths[min(FIFTHS - 1, int(chance * FIFTHS))].append((chance, won))
    means = [[100 * fmean(column) for column in zip(*fifth, strict=True)] for fifth in fifths if fifth]
    gap = max(abs(said - won) for said, won in means)
    cells = " | ".join(f"{said:.0f}, {won:.0f}" for said, won in means)
    print(f"| {game} | {count} | {cells} | {gap:.1f} |", flush=True)
    return gap <= MOST_GAP


def rotated(kinds, seed):
    return [kinds[(seat + seed) % len(kinds)] for seat in range(len(kinds))]


def alone(game, seed):
    return [(play(game, [level], {}, seed), 0) for level in LEVELS]


def against_normal(game, seed):
    options = RIVALS.get(game, {})
    return [(play(game, rotated([level, "normal"], seed), options, seed), seed % 2) for level in LEVELS]


def at_one_table(game, seed):
    kinds = rotated(LEVELS if seed % 2 else LEVELS[::-1], seed)
    match = play(game, kinds, RIVALS.get(game, {}), seed)
    return [(match, kinds.index(level)) for level in LEVELS]


def losses(game, seating, seeds):
    """`seating` gives a game and a seat for each level."""
    reviews, seconds = {level: [] for level in LEVELS}, []
    for seed in seeds:
        for level, (match, seat) in zip(LEVELS, seating(game, seed), strict=True):
            began = time.process_time()
            reviews[level].append(review(match, seat))
            seconds.append(time.process_time() - began)

    def mean(found, measure):
        return 100 * fmean(getattr(decision, measure) for each in found for decision in each.decisions)

    means = [mean(found, "loss") for found in reviews.values()]
    cells = (
        f"{game}, {seating.__name__.replace('_', ' ')}",
        str(len(seeds)),
        ", ".join(f"{each:.2f}" for each in means),
        ", ".join(f"{mean(found, 'missed_gain'):.2f}" for found in reviews.values()),
        ", ".join(f"{fmean(each.accuracy for each in found):.0f}" for found in reviews.values()),
        f"{max(seconds):.1f}",
    )
    print(f"| {' | '.join(cells)} |", flush=True)
    return means[0] > means[1] > means[2] and max(seconds) < MOST_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--only", choices=["chances", "losses"])
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=list(GAMES))
    parser.add_argument("--count", type=int, help="default: 400 games for chances, and 5 a level for losses")
    parser.add_argument("--seed", type=int, default=5000, help="the first game's seed")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the games here, for the next run")
    args, met = parser.parse_args(), []
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    if args.only != "losses":
        print("Game, games, then for each fifth the mean chance and the wins in %, and the widest gap")
        met += [chances(game, args.count or 400, args.seed, args.keep) for game in args.games]
    if args.only != "chances":
        print(f"Table, games, then for {', '.join(LEVELS)}: mean loss and missed gain in %, and accuracy;")
        print("last, the CPU seconds of the slowest review")
        seeds = range(args.seed, args.seed + (args.count or 5))
        for game in args.games:
            seatings = [alone] * (game in RIVALS) + [against_normal, at_one_table]
            met += [losses(game, seating, seeds) for seating in seatings]
    print("Every target is met." if all(met) else "A target is MISSED.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
