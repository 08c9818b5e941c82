"""Trains the network of NOX's hard bot by self-play, and overwrites its weights in bots/learnt/.

    python -m tests.training.nox duel [--batches 1300]
    python -m tests.training.nox crowd [--batches 100]

`duel` is for two players and starts from nothing. `crowd` is for more, and starts from `duel`. The method is
TD(λ) with Adam: the network's guess after a play is drawn towards its guesses after that seat's later plays,
and at last towards the standing that the round leaves. It never meets the other bots.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import argparse
import time
from collections import deque
from itertools import cycle

import numpy as np

from game.games.nox.bots.learnt.features import Features, features_of
from game.games.nox.bots.learnt.network import (
    Network,
    lead_scale,
    network_for,
    odds_from_totals,
    sigmoid,
    weights_file,
)
from game.games.nox.bots.learnt.rounds import Pack, Rounds
from game.games.nox.rules import Nox
from game.games.nox.state import HAND_SIZE
from tests.training.adam import Adam

SEED = 1
FIRST_LAYER, SECOND_LAYER = 96, 32
ROUNDS_A_BATCH = 512
PLAYS_A_STEP = 512
BATCHES_KEPT, REPEATS = 20, 2
"""Learning is cheaper than playing, so each new batch is followed by some recent ones."""
LAMBDA = 0.25
CURIOSITY = 0.06
"""Noise in the log odds by which it picks a play, so that it also learns of those it dislikes."""
TOTALS_SPREAD = 16
RATES = {"duel": (3e-3, 1e-4), "crowd": (1.5e-3, 1e-4)}
"""The first learning rate and the last."""
TABLES = {
    "duel": [(2, "all")] * 7 + [(2, "best")],
    "crowd": [(players, "all") for players in (3, 4, 3, 4, 6, 3, 4, 4)] + [(3, "best"), (4, "best")],
}


def deal(pack, rng):
    """New rounds at any stage of a game, mostly a close one, since those teach most."""
    players, target = pack.rules.players, pack.rules.target
    totals = rng.uniform(0, target, ROUNDS_A_BATCH) + rng.normal(0, TOTALS_SPREAD, (players, ROUNDS_A_BATCH))
    totals = (target - 1 - np.abs(target - 1 - totals.round())).clip(0).astype(np.float32)
    cards = rng.permuted(np.tile(pack.places(pack.rules.cards)[:, None], ROUNDS_A_BATCH), axis=0)
    hands, deck = np.split(cards, [HAND_SIZE * players])
    showing = np.zeros((pack.no_card, players, ROUNDS_A_BATCH), np.float32)
    return Rounds(pack, showing, hands.reshape(HAND_SIZE, players, -1), deck, totals, len(cards))


def self_play(network, pack, rng, curiosity):
    """For every play that did not end its round: features, totals, and the chance to aim for."""
    rounds, players = deal(pack, rng), pack.rules.players
    going, totals, turns = np.arange(ROUNDS_A_BATCH), rounds.totals.copy(), []
    while len(going):
        plays = rounds.plays()
        states = rounds.states(plays)
        odds = network.log_odds(states)
        chosen = plays.best(odds + rng.gumbel(0, curiosity, len(odds)) * ~states.over())
        guess, plays, states = sigmoid(odds[plays.best(odds)]), plays.only(chosen), states.only(chosen)
        over = states.over()
        totals[:, going[over]] += np.roll(states.only(over).scores(), len(turns), axis=0)
        going = going[~over]
        turns.append((going, states.only(~over), guess[~over]))
        rounds = rounds.after(plays.only(~over))
    aims = [sigmoid(odds_from_totals(pack, np.roll(totals, -seat, axis=0))) for seat in range(players)]
    lessons = []
    for turn, (going, states, guess) in reversed(list(enumerate(turns))):
        aim = aims[turn % players]
        lessons.append((*features_of(states), states.totals, aim[going]))
        aim[going] = LAMBDA * aim[going] + (1 - LAMBDA) * guess
    return [np.concatenate(column, axis=-1) for column in zip(*lessons, strict=True)]


def untrained(pack, rng):
    rounds = deal(pack, rng)
    own, rivals = features_of(rounds.states(rounds.plays()))

    def noise(spread, *shape):
        return rng.normal(0, spread, shape).astype(np.float32)

    return Network(
        own=noise(0.12, FIRST_LAYER, len(own)),
        rival=noise(0.12, FIRST_LAYER, len(rivals)),
        second=noise(0.12, SECOND_LAYER, FIRST_LAYER),
        second_bias=noise(0.1, SECOND_LAYER, 1),
        last=noise(0.1, SECOND_LAYER),
    )


def gradient(network, pack, own, rivals, totals, aim):
    """Of the cross-entropy between the network's chances and those aimed for."""
    first, second, lead = network.layers(Features(own, rivals))
    error = (sigmoid(odds_from_totals(pack, totals) + lead / lead_scale(pack, totals)) - aim) / len(aim)
    at_second = np.outer(network.last, error) * (second > 0)
    at_first = (network.second.T @ at_second)[:, None] * (first > 0) / first.shape[1]
    return Network(
        own=at_first.sum(axis=1) @ own.T,
        rival=np.tensordot(at_first, rivals, ((1, 2), (1, 2))),
        second=at_second @ first.mean(axis=1).T,
        second_bias=at_second.sum(axis=1, keepdims=True),
        last=second @ error,
    )


def train(kind, batches):
    rng = np.random.default_rng(SEED)
    packs = [Pack(Nox(players, {"scoring": scoring})) for players, scoring in TABLES[kind]]
    network = untrained(packs[0], rng) if kind == "duel" else Network(*map(np.copy, network_for(2)))
    first_rate, last_rate = RATES[kind]
    adam, recent, plays = Adam(network), deque(maxlen=BATCHES_KEPT), 0
    for batch, table in zip(range(batches), cycle(packs)):
        recent.append((table, self_play(network, table, rng, CURIOSITY * (1 - 0.8 * batch / batches))))
        rate = first_rate * (last_rate / first_rate) ** (batch / batches)
        for pack, lessons in (recent[-1], *(recent[at] for at in rng.integers(len(recent), size=REPEATS))):
            count = len(lessons[-1])
            for some in np.array_split(rng.permutation(count), count // PLAYS_A_STEP):
                adam.step(gradient(network, pack, *(column.take(some, -1) for column in lessons)), rate)
        plays += len(recent[-1][1][-1])
        if (batch + 1) % 50 == 0:
            print(f"batch {batch + 1}: {plays:,} plays, {time.process_time():.0f} CPU seconds", flush=True)
    return network


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=TABLES)
    parser.add_argument("--batches", type=int)
    args = parser.parse_args()
    network = train(args.kind, args.batches or {"duel": 1300, "crowd": 100}[args.kind])
    np.savez(weights_file(TABLES[args.kind][0][0]), **network._asdict())


if __name__ == "__main__":
    main()
