"""Fits the weights of Phase 10's normal bot, or of hard against one rival, and writes them to bots/learnt/.

    python -m tests.training.phase10_weights normal|duel [--trials 1000] [--seed 1]

A trial scales each weight up or down at random, and plays one hand against a normal bot with those weights,
and the same hand with the opposite changes. After a round of trials, each weight moves to the side that did
better, and further the clearer that was. Run `normal` first.
"""

import argparse
from random import Random
from time import process_time
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import astuple

from game.games.phase10.bots import hard, normal
from game.games.phase10.bots.weights import LEARNT, NORMAL, DuelWeights, NormalWeights
from game.games.phase10.rules import Phase10
from game.rules.chance import shuffling_with
from game.rules.contract import HandScored


class Round(NamedTuple):
    doublings: int
    """The size of a change."""
    length: int
    """How many times it plays `--trials`."""


COARSE, FINE = Round(doublings=2, length=1), Round(doublings=1, length=4)
ONES = NormalWeights(feeding_cost=1, hit_value=1, near_run_value=1, point_cost=1)
GUESSES = DuelWeights(
    extra_value=0.5,
    late_extra_value=0.1,
    sure_card_value=0.2,
    unplayable_cost=5,
    danger_cost=1,
    late_danger_cost=2,
    turns_to_hold=2,
    hold_growth=1,
    wants_what_it_refused=5,
    took_what_it_cannot_use=2,
    held_back=5,
    still_lacks=0.1,
    forgetting=0.1,
)
"""Hard's hands are slow and each of its weights matters little, so its fit starts from round guesses."""
PARTS = {
    "normal": (normal.choose, ONES, [COARSE] * 5 + [FINE] * 4),
    "duel": (hard.choose, GUESSES, [FINE] * 3),
}
TABLES = [Phase10(2, {"phases": [number]}) for number in range(1, 11)]
DOUBTFUL, CLEAR = 1.5, 4
"""Standard errors. A weight stays below the first, and moves by a whole change from the second."""
POINTS_A_PHASE = 350
"""Points only break ties, so it takes this many to make up for a phase."""


def lead(choose, weights, rivals_weights, deal):
    """The bot's lead in phases after one hand."""
    rng = Random(deal)
    rules, seat, shuffle = rng.choice(TABLES), rng.randrange(2), shuffling_with(Random(rng.random()))
    position = rules.start(shuffle)
    while True:
        view, whim = rules.view(position, position.to_move), Random(rng.random())
        if view.seat == seat:
            move = choose(rules, view, whim, weights)
        else:
            move = normal.choose(rules, view, whim, rivals_weights)
        position, events = rules.apply(position, move, shuffle)
        for event in events:
            if isinstance(event, HandScored):
                table = event.closing.table
                scores = zip(table.laid, table.progress.scores[-1], strict=True)
                results = [bool(laid) - points / POINTS_A_PHASE for laid, points in scores]
                return results[seat] - results[1 - seat]


def doubled(weights, times):
    """Each weight, doubled so many times."""
    return type(weights)(*(float(f"{weight:.3g}") for weight in astuple(weights) * 2.0**times))


def improved(choose, weights, rivals_weights, size, trials, rng):
    """The weights after one round."""
    ways, gains = rng.choice((-1, 1), (trials, len(astuple(weights)))), []
    for way in ways:
        deal = rng.random()
        up, down = (lead(choose, doubled(weights, by * way), rivals_weights, deal) for by in (size, -size))
        gains.append(up - down)
    errors = gains @ ways / max(1, np.linalg.norm(gains))
    return doubled(weights, size * np.clip(errors / CLEAR, -1, 1) * (abs(errors) > DOUBTFUL))


def fit(part, trials, seed):
    choose, weights, rounds = PARTS[part]
    rng = np.random.default_rng(seed)
    for size, length in rounds:
        rivals_weights = weights if part == "normal" else NORMAL
        weights = improved(choose, weights, rivals_weights, size, length * trials, rng)
        print(f"After {process_time():.0f} CPU seconds: {weights}", flush=True)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.trials < 1:
        parser.error("--trials must be at least 1")
    weights = fit(args.part, args.trials, args.seed)
    (LEARNT / f"{args.part}.json").write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main()
