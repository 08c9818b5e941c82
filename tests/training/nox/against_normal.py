"""Teaches a network the best answers to the normal bot, at a table of two.

In each turn, the network's favourite plays are all tried against the same hand and deck, so that most luck
cancels out. Its guess after each play is drawn towards its guess after the answer and its own next play.
"""

from collections import deque
from itertools import cycle

import numpy as np

from game.games.nox.bots.learnt.features import features_of
from game.games.nox.bots.learnt.network import Network, odds_from_totals, sigmoid
from game.games.nox.bots.learnt.rival import likeliest_plays
from tests.training.adam import Adam
from tests.training.nox.learning import deal, gradient, noise

FIRST_LAYER, SECOND_LAYER = 160, 48
ROUNDS_A_BATCH = 256
PLAYS_A_TURN = 3
TURNS_A_STEP = 256
STEPS_KEPT, REPEATS = 1000, 3
"""Learning is cheaper than playing, so each new step is followed by some recent ones."""
CURIOSITY = 0.12
"""Noise in the log odds by which it picks plays to try, so that it also learns of those it dislikes."""
FIRST_RATE, LAST_RATE = 1e-3, 1e-5


def widened(network, rng):
    """A network with more units, which gives the same results until it has learnt to use them."""
    second, first = network.second.shape
    wide = Network(
        own=noise(rng, 0.12, FIRST_LAYER, network.own.shape[1]),
        rival=noise(rng, 0.12, FIRST_LAYER, network.rival.shape[1]),
        second=noise(rng, 0.12, SECOND_LAYER, FIRST_LAYER),
        second_bias=noise(rng, 0.1, SECOND_LAYER, 1),
        last=np.zeros(SECOND_LAYER, np.float32),
    )
    wide.second[:second, first:] = 0
    for weights, known in zip(wide, network, strict=True):
        weights[tuple(map(slice, known.shape))] = known
    return wide


def favourites(plays, liking, ends):
    """The best-liked plays that keep each round going. A round is left out if its very best ends it."""
    order = np.lexsort((np.where(ends, np.inf, -liking), plays.round))
    going = ~ends[plays.best(liking)] & (np.bincount(plays.round, ~ends) >= PLAYS_A_TURN)
    firsts = np.flatnonzero(np.diff(plays.round, prepend=-1))[going]
    return order[plays_of(firsts)]


def lessons(network, pack, rng, starts):
    """The features, totals and chances to aim for, of the plays tried in a batch of rounds."""
    rounds, found = deal(pack, rng, ROUNDS_A_BATCH), []
    if not starts:
        rounds = rounds.after(likeliest_plays(rounds)[0])
    plays = rounds.plays()
    states = rounds.states(plays)
    odds, followed = network.log_odds(states), np.ones(ROUNDS_A_BATCH, bool)
    while True:
        tried = favourites(plays, odds + rng.gumbel(0, CURIOSITY, len(odds)), states.over())
        tried = tried[followed[plays.round[tried]]]
        if not len(tried):
            break
        rounds, judged = rounds.after(plays.only(tried)), states.only(tried)
        answers, answered = likeliest_plays(rounds)
        aims = sigmoid(odds_from_totals(pack, (answered.totals + answered.scores())[::-1]))
        found.append((*features_of(judged), judged.totals, aims))
        if not len(going := np.flatnonzero(~answered.over())):
            break
        rounds = rounds.after(answers.only(going))
        plays = rounds.plays()
        states = rounds.states(plays)
        odds, followed = network.log_odds(states), going % PLAYS_A_TURN == 0
        aims[going] = sigmoid(odds[plays.best(odds)])
    return [np.concatenate(column, axis=-1) for column in zip(*found, strict=True)]


def in_steps(columns, rng):
    """The lessons, shuffled and cut into steps. The plays of one turn stay together."""
    turns = rng.permutation(len(columns[-1]) // PLAYS_A_TURN)
    return [
        [column.take(plays_of(PLAYS_A_TURN * some), -1) for column in columns]
        for some in np.array_split(turns, 1 + len(turns) // TURNS_A_STEP)
    ]


def plays_of(firsts):
    return (firsts[:, None] + np.arange(PLAYS_A_TURN)).ravel()


def train(network, packs, batches, rng, done=0):
    """Yields the improved network after each batch not yet done. The packs take turns, as do the seats."""
    network = network if done else widened(network, rng)
    adam, recent = Adam(network), deque(maxlen=STEPS_KEPT)
    tables = cycle([(pack, starts) for pack in packs for starts in (True, False)])
    for batch, (pack, starts) in zip(range(done, batches), tables, strict=False):
        steps = [(pack, *step) for step in in_steps(lessons(network, pack, rng, starts), rng)]
        recent += steps
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * batch / batches
        for step in (*steps, *(recent[at] for at in rng.integers(len(recent), size=REPEATS * len(steps)))):
            adam.step(gradient(network, *step, PLAYS_A_TURN), rate)
        yield network
