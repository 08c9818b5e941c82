"""Whether the review is honest: its chances against results, and its losses against the bots' levels.

python -m tests.benchmarks review [--only chances|positions|games] [--games nox diary] [--count N]
"""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import fmean

from game.coach.choices import choices_of
from game.coach.coaches import coach_for
from game.coach.playouts import Playouts
from game.coach.review import review
from game.coach.verdicts import judge
from tests.training.coach import FIRST_SEED, GAMES, mixed_game, play

FIFTHS = 5
MOST_GAP = 7
"""The target: so many points between a fifth's mean chance and its share of wins."""
SAMPLED = 0.3
POSITIONS_A_GAME = 10
LEVELS = ("random", "easy", "normal")
TABLES = {game: [(["normal"], {})] for game in GAMES} | {"diary": [([], {}), (["normal"], {"mode": "comp"})]}
"""For each game, the rivals and the options against which each level is reviewed."""


def predictions(match, rng):
    """Some of every seat's chances before a decision, each with whether that seat won."""
    coach, winners = coach_for(match.rules), match.standings().winners
    return [
        (coach.chance(choice.view), seat in winners)
        for seat in range(match.rules.players)
        for choice in choices_of(coach, match, seat)
        if rng.random() < SAMPLED
    ]


def chances(game, count, keep):
    """The games are drawn as those of the fit are, from other seeds."""
    assert count < FIRST_SEED
    rng, fifths, finished, seed = Random(0), [[] for _ in range(FIFTHS)], 0, 0
    while finished < count:
        match, seed = mixed_game(game, seed, keep), seed + 1
        finished += match.over
        for chance, won in predictions(match, rng) if match.over else ():
            fifths[min(FIFTHS - 1, int(chance * FIFTHS))].append((chance, won))
    means = [[100 * fmean(column) for column in zip(*fifth, strict=True)] for fifth in fifths if fifth]
    gap = max(abs(said - won) for said, won in means)
    cells = " | ".join(f"{said:.0f}, {won:.0f}" for said, won in means)
    print(f"| {game} | {count} | {cells} | {gap:.1f} |", flush=True)
    return gap <= MOST_GAP


def whole_games(game, rivals, options, count):
    means, cells = [], []
    for level in LEVELS:
        reviews, seconds = [], []
        for seed in range(count):
            seat = seed % (len(rivals) + 1)
            match = play(game, [*rivals[:seat], level, *rivals[seat:]], options, seed)
            began = time.process_time()
            reviews.append(review(match, seat))
            seconds.append(time.process_time() - began)
        means.append(fmean(decision.loss for each in reviews for decision in each.decisions))
        accuracy = fmean(each.accuracy for each in reviews)
        cells.append(f"{100 * means[-1]:.2f} | {accuracy:.0f} | {fmean(seconds):.1f}")
    print(f"| {game}, {len(rivals) + 1} | {count} | {' | '.join(cells)} |", flush=True)
    return means[0] > means[1] > means[2]


def same_positions(game, rivals, options, count):
    """Every level decides in the same positions, from games among normal bots."""
    by_level, rng, seed = {level: [] for level in LEVELS}, Random(0), 0
    while len(by_level["normal"]) < count:
        match, seed = play(game, ["normal", *rivals], options, seed), seed + 1
        coach = coach_for(match.rules)
        choices = list(choices_of(coach, match, 0))
        for choice in rng.sample(choices, min(len(choices), POSITIONS_A_GAME)):
            for level, found in by_level.items():
                line = Playouts(coach, choice.view, choice.moves_played).bots_line(level)
                played = line if coach.whole_turns else line[:1]
                found.append(judge(coach, choice.view, choice.moves_played, played).loss)
    means = [fmean(found) for found in by_level.values()]
    cells = " | ".join(f"{100 * mean:.2f}" for mean in means)
    print(f"| {game}, {len(rivals) + 1} | {len(by_level['normal'])} | {cells} |", flush=True)
    return means[0] > means[1] > means[2]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--only", choices=["chances", "positions", "games"])
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=list(GAMES))
    parser.add_argument("--count", type=int, help="default: 400 for chances, 60 positions, 4 games a level")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the games here, for the next run")
    args, met = parser.parse_args(), []
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    if args.only in (None, "chances"):
        print("Game, games, then for each fifth the mean chance and the wins in %, and the widest gap")
        met += [chances(game, args.count or 400, args.keep) for game in args.games]
    tables = [(game, *table) for game in args.games for table in TABLES[game]]
    if args.only in (None, "positions"):
        print(f"Game and players, positions, then the mean loss in % of {', '.join(LEVELS)}")
        met += [same_positions(*table, args.count or 60) for table in tables]
    if args.only in (None, "games"):
        print(f"Game and players, games, then for {', '.join(LEVELS)}: mean loss in %, accuracy, CPU seconds")
        met += [whole_games(*table, args.count or 4) for table in tables]
    print("Every target is met." if all(met) else "A target is MISSED.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
