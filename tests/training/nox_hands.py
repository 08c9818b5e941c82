"""Fits the clues by which NOX's hard bot guesses a rival's hand, and overwrites bots/learnt/hands.json.

    python -m tests.training.nox_hands

Bots that play for points, as normal does, play the rounds. A multinomial logistic regression then foretells
the cards that a rival has kept, among those that the seat to move has not seen.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import json

import numpy as np

from game.games.nox.bots.learnt.hands import WEIGHTS_FILE, clues, turns_taken
from game.games.nox.bots.learnt.rival import likeliest_plays
from game.games.nox.bots.learnt.rounds import Pack
from game.games.nox.rules import Nox
from tests.training.nox.learning import deal
from tests.training.regression import fit_softmax

SEED = 1
TABLES = {2: 1200, 4: 60}
"""The number of rounds for each number of players."""


def lessons(rounds, rng):
    """Before each play: the clues to one rival's hand, the unseen copies, and the cards that they kept."""
    pack, players, kept = rounds.pack, len(rounds.totals), []
    while rounds.totals.size:
        rival = rng.integers(1, players)
        if turns_taken(rounds, rival):
            hidden = np.concatenate([*rounds.hands[:, 1:], rounds.deck])
            yield clues(rounds, rival), pack.itself[hidden].sum(axis=0), kept[rival - players]
        plays, states = likeliest_plays(rounds)
        going = ~states.over()
        kept = [cards[going] for cards in (*kept[1 - players :], states.kept.T)]
        rounds = rounds.after(plays.only(going))


def train(tables, rng):
    deals = [deal(Pack(Nox(players)), rng, count) for players, count in tables.items()]
    found, unseen, kept = zip(*[lesson for rounds in deals for lesson in lessons(rounds, rng)], strict=True)
    amounts = np.concatenate([np.array(list(each.values())).T for each in found])
    unseen, kept = np.concatenate(unseen), np.concatenate(kept)
    shares = kept / kept.sum(axis=1, keepdims=True).clip(1)
    return dict(zip(found[0], fit_softmax(amounts, shares, unseen), strict=True))


def main():
    weights = train(TABLES, np.random.default_rng(SEED))
    rounded = {name: round(float(weight), 2) for name, weight in weights.items()}
    WEIGHTS_FILE.write_text(json.dumps(rounded, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
