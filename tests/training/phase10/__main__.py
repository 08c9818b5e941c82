"""Fits, from nothing, the weights with which Phase 10's hard bot plays against several rivals.

    python -m tests.training.phase10 [--games 480] [--seed 1]

It overwrites bots/learnt/crowd.json. Normal bots play the games. Regressions on those give the odds of a
standing and the cards that a rival wants. A critic then learns to judge a position with every hand open, and
the weights of draws and discards are fitted to its judgement of where each of them leads.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import argparse
import json
from time import process_time

import numpy as np

from game.games.phase10.bots.crowd.weights import WEIGHTS, WEIGHTS_FILE
from tests.training.phase10 import critic, games, moves, rivals


def adopt(weights):
    """Each stage plays by the weights of the stages before it."""
    WEIGHTS.update({name: float(f"{weight:.3g}") for name, weight in weights.items()})
    print(f"{len(WEIGHTS)} weights after {process_time():.0f} CPU seconds", flush=True)


def train(count, seed):
    WEIGHTS.clear()
    hands = [hand for game in range(count) for hand in games.play(f"{seed}/{game}")]
    adopt(rivals.fit_standing(hands))
    adopt(rivals.fit_wants(hands))
    judge = critic.train(hands, critic.observe(hands), np.random.default_rng(seed))
    discards, draws = moves.lessons(hands, judge, seed)
    adopt(moves.fit_discards(discards))
    adopt(moves.fit_draws(draws))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=480)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 50:
        parser.error("--games must be at least 50, or some features never occur")
    train(args.games, args.seed)
    WEIGHTS_FILE.write_text(json.dumps(WEIGHTS, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
