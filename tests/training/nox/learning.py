"""What both kinds of training share: the deals, and the slope of the network's error."""

import numpy as np

from game.games.nox.bots.learnt.features import Features
from game.games.nox.bots.learnt.network import Network, lead_scale, odds_from_totals, sigmoid
from game.games.nox.bots.learnt.rounds import Rounds
from game.games.nox.state import HAND_SIZE

ROUNDS_A_BATCH = 512
TOTALS_SPREAD = 16
COMMON_ERROR_WEIGHT = 0.25
"""An error that is common to all the plays of one turn is mostly luck, and changes few choices."""


def deal(pack, rng, count=ROUNDS_A_BATCH):
    """New rounds at any stage of a game, mostly a close one, since those teach most."""
    players, target = pack.rules.players, pack.rules.target
    totals = rng.uniform(0, target, count) + rng.normal(0, TOTALS_SPREAD, (players, count))
    totals = (target - 1 - np.abs(target - 1 - totals.round())).clip(0).astype(np.float32)
    cards = rng.permuted(np.tile(pack.places(pack.rules.cards)[:, None], count), axis=0)
    hands, deck = np.split(cards, [HAND_SIZE * players])
    showing = np.zeros((pack.no_card, players, count), np.float32)
    return Rounds(pack, showing, hands.reshape(HAND_SIZE, players, -1), deck, totals, len(cards))


def gradient(network, pack, own, rivals, totals, aim, plays_a_turn=1):
    """Of the cross-entropy between the network's chances and those aimed for.

    If the lessons come as several plays from each turn, it attends most to the differences between those.
    """
    first, second, lead = network.layers(Features(own, rivals))
    error = (sigmoid(odds_from_totals(pack, totals) + lead / lead_scale(pack, totals)) - aim) / len(aim)
    if plays_a_turn > 1:
        error -= (1 - COMMON_ERROR_WEIGHT) * error.reshape(-1, plays_a_turn).mean(axis=1).repeat(plays_a_turn)
    at_second = np.outer(network.last, error) * (second > 0)
    at_first = (network.second.T @ (at_second / first.shape[1]))[:, None] * (first > 0)
    return Network(
        own=at_first.sum(axis=1) @ own.T,
        rival=at_first.reshape(len(first), -1) @ rivals.reshape(len(rivals), -1).T,
        second=at_second @ first.sum(axis=1).T / first.shape[1],
        second_bias=at_second.sum(axis=1, keepdims=True),
        last=second @ error,
    )


def noise(rng, spread, *shape):
    return rng.normal(0, spread, shape).astype(np.float32)
