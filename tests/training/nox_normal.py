"""Fits the weights of NOX's normal bot by self-play, and prints the line for bots/weights.py.

    python -m tests.training.nox_normal [--steps 240] [--seed 1]

The method is SPSA. Each step nudges all the weights at random, and plays the same rounds from every seat
against the opposite nudge. The weights then move towards the side that gained more chance of winning.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import argparse
from itertools import count, cycle

import numpy as np

from game.games.nox.bots.learnt.network import odds_from_totals, sigmoid
from game.games.nox.bots.learnt.rival import likeliest_plays
from game.games.nox.bots.learnt.rounds import Pack
from game.games.nox.bots.weights import Weights
from game.games.nox.rules import Nox
from tests.training.nox.learning import deal

START = Weights(point=0.5, pile=4, missing_colour=4, crowding=4, spare_colour=4, tempo=4, threat=0.5, game=32)
"""A half for each share, half an average card for each sum of points, and a round's score for the game."""
NUDGE = 0.25
FIRST_RATE, LAST_RATE = 6.0, 1.5
"""These and the nudge apply to the weights' logarithms."""
TABLES = (2, 2, 2, 2, 2, 4)


def chances(rounds, sides):
    """Each seat's mean chance of winning the game after these rounds, in which the sides take turns."""
    pack, totals = rounds.pack, rounds.totals.copy()
    going = np.arange(totals.shape[1])
    for turn, weights in zip(count(), cycle(sides)):
        plays, states = likeliest_plays(rounds, weights)
        over = states.over()
        totals[:, going[over]] += np.roll(states.only(over).scores(), turn, axis=0)
        going = going[~over]
        if not len(going):
            break
        rounds = rounds.after(plays.only(~over))
    seats = range(len(totals))
    return np.array(
        [sigmoid(odds_from_totals(pack, np.roll(totals, -seat, axis=0))).mean() for seat in seats]
    )


def edge(rounds, ours, theirs):
    """How much more chance of winning our side ends a round with than theirs."""
    difference = chances(rounds, (ours, theirs)) - chances(rounds, (theirs, ours))
    return (difference[::2].sum() - difference[1::2].sum()) / 2


def weights_of(logarithms):
    return Weights(*map(float, np.exp(logarithms)))


def train(steps, seed):
    rng, point, visited = np.random.default_rng(seed), np.log(START), []
    for step, pack in zip(range(steps), cycle([Pack(Nox(players)) for players in TABLES])):
        signs = rng.choice((-1, 1), len(point))
        gain = edge(deal(pack, rng), weights_of(point + NUDGE * signs), weights_of(point - NUDGE * signs))
        point = point + FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (step / steps) * gain * signs
        visited.append(point)
    return weights_of(np.mean(visited[2 * steps // 3 :], axis=0))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.steps < 1:
        parser.error("--steps must be at least 1")
    fitted = train(args.steps, args.seed)
    print(f"WEIGHTS = {Weights(*(float(f'{weight:.2g}') for weight in fitted))}")


if __name__ == "__main__":
    main()
