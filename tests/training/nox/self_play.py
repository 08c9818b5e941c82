"""Teaches a network by playing it against itself. The method is TD(λ) with Adam.

Its guess after a play is drawn towards its guesses after that seat's later plays, and at last towards the
standing that the round leaves.
"""

from collections import deque
from itertools import cycle

import numpy as np

from game.games.nox.bots.learnt.features import features_of
from game.games.nox.bots.learnt.network import Network, odds_from_totals, sigmoid
from tests.training.adam import Adam
from tests.training.nox.learning import ROUNDS_A_BATCH, deal, gradient, noise

FIRST_LAYER, SECOND_LAYER = 96, 32
PLAYS_A_STEP = 512
BATCHES_KEPT, REPEATS = 20, 2
"""Learning is cheaper than playing, so each new batch is followed by some recent ones."""
LAMBDA = 0.25
CURIOSITY = 0.06
"""Noise in the log odds by which it picks a play, so that it also learns of those it dislikes."""
LAST_RATE = 1e-4


def lessons(network, pack, rng, curiosity):
    """For every play that did not end its round: features, totals, and the chance to aim for."""
    rounds, players = deal(pack, rng, ROUNDS_A_BATCH), pack.rules.players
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
    found = []
    for turn, (going, states, guess) in reversed(list(enumerate(turns))):
        aim = aims[turn % players]
        found.append((*features_of(states), states.totals, aim[going]))
        aim[going] = LAMBDA * aim[going] + (1 - LAMBDA) * guess
    return [np.concatenate(column, axis=-1) for column in zip(*found, strict=True)]


def untrained(pack, rng):
    rounds = deal(pack, rng)
    own, rivals = features_of(rounds.states(rounds.plays()))
    return Network(
        own=noise(rng, 0.12, FIRST_LAYER, len(own)),
        rival=noise(rng, 0.12, FIRST_LAYER, len(rivals)),
        second=noise(rng, 0.12, SECOND_LAYER, FIRST_LAYER),
        second_bias=noise(rng, 0.1, SECOND_LAYER, 1),
        last=noise(rng, 0.1, SECOND_LAYER),
    )


def train(network, packs, batches, rng, first_rate):
    """Yields the improved network after each batch. The packs take turns."""
    adam, recent = Adam(network), deque(maxlen=BATCHES_KEPT)
    for batch, table in zip(range(batches), cycle(packs)):
        recent.append((table, lessons(network, table, rng, CURIOSITY * (1 - 0.8 * batch / batches))))
        rate = first_rate * (LAST_RATE / first_rate) ** (batch / batches)
        for pack, columns in (recent[-1], *(recent[at] for at in rng.integers(len(recent), size=REPEATS))):
            count = len(columns[-1])
            for some in np.array_split(rng.permutation(count), count // PLAYS_A_STEP):
                adam.step(gradient(network, pack, *(column.take(some, -1) for column in columns)), rate)
        yield network
