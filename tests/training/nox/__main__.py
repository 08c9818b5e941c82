"""Trains a network for NOX's hard bot, and overwrites its weights every 50 batches and at the end.

    python -m tests.training.nox groundwork|duel|crowd [--batches N]
    python -m tests.training.nox duel --resume BATCH

`groundwork` starts from nothing, and learns by self-play at a table of two. The networks that the bot uses
start from it. `duel` learns to answer the normal bot, and `crowd` goes on with self-play at larger tables.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import argparse
from pathlib import Path
from time import process_time

import numpy as np

from game.games.nox.bots.learnt.network import Network, weights_file
from game.games.nox.bots.learnt.rounds import Pack
from game.games.nox.rules import Nox
from tests.training.nox import against_normal, self_play

SEED = 1
GROUNDWORK = Path(__file__).with_name("groundwork.npz")
FILES = {"groundwork": GROUNDWORK, "duel": weights_file(2), "crowd": weights_file(3)}
BATCHES = {"groundwork": 1300, "duel": 1600, "crowd": 100}
DUELS = [(2, "all")] * 7 + [(2, "best")]
CROWDS = [(players, "all") for players in (3, 4, 3, 4, 6, 3, 4, 4)] + [(3, "best"), (4, "best")]


def training(kind, batches, done):
    """The network after each batch."""
    rng, tables = np.random.default_rng(SEED + done), CROWDS if kind == "crowd" else DUELS
    packs = [Pack(Nox(players, {"scoring": scoring})) for players, scoring in tables]
    if kind == "groundwork":
        return self_play.train(self_play.untrained(packs[0], rng), packs, batches, rng, first_rate=3e-3)
    with np.load(FILES[kind] if done else GROUNDWORK) as weights:
        network = Network(**weights)
    if kind == "crowd":
        return self_play.train(network, packs, batches, rng, first_rate=1.5e-3)
    return against_normal.train(network, packs, batches, rng, done)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=FILES)
    parser.add_argument("--batches", type=int)
    parser.add_argument("--resume", type=int, default=0, help="the batch at which `duel` was last saved")
    args = parser.parse_args()
    if args.resume and args.kind != "duel":
        parser.error("only duel can be resumed")
    batches = args.batches or BATCHES[args.kind]
    for batch, network in enumerate(training(args.kind, batches, args.resume), args.resume + 1):
        if batch % 50 == 0 or batch == batches:
            np.savez(FILES[args.kind], **network._asdict())
            print(f"batch {batch} of {batches}, after {process_time():.0f} CPU seconds", flush=True)


if __name__ == "__main__":
    main()
