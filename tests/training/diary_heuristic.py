"""Tunes the evaluation that every Diary bot uses, by simultaneous perturbation around first estimates.

Each trial moves every weight up or down by a share, at random. One normal bot plays with those weights and
one with the opposite changes, on the same deal. A weight moves only if one direction clearly did better.
"""

from random import Random

import numpy as np

from game.games.diary.bots import levels, solo
from game.games.diary.cards import ROUNDS
from game.games.diary.rules import Diary
from game.games.diary.standing import victory_points
from game.games.diary.state import IDEAS
from game.games.diary.vocabulary import Verb
from game.rules.chance import Shuffles

STEP = 0.3
CLEAR = 2.5
"""A difference is clear at this many standard errors."""

ESTIMATES = {
    "card": 0.85,  # a directive in the hand, in a game with two rows
    "cards an idea": 1.5,  # how many cards an idea still to come can give
    "fresh card": 0.2,  # an unseen card, beyond one that is known not to fit
    "idea": 1.0,  # in cards
    "prospect": 0.35,  # the share of next turn's best directive that counts now
    "lagging": 0.2,  # how much more a team values a row's first point than its last
    "keeping": 0.9,  # an item in the hand, as a share of its effect
    "experience": 0.25,  # the share of its effect that finding one now is worth
    "rival": 0.8,  # all the rivals gaining a point, against gaining one oneself
    "block": 0.35,  # the share of a point that a lock just ahead of a student takes from it
    "guard": 0.3,  # the share of its last point that a lock just behind a student saves
    "award": 0.3,  # the chance of keeping an award that can be lost, at the start
    "award, late": 0.6,  # what that chance has gained by the end
    "odd cell, early": 0.9,  # among rivals, where only whole ranks of two cells score
    "odd cell, late": 0.6,
    "odd cell, last": 0.1,
    Verb.DRAW: 0.85,
    Verb.DISCARD: -0.6,
    Verb.DISCARD_DRAWN: -0.6,
    Verb.RECOVER: 1.2,
    Verb.REFRESH: 0.3,
    Verb.GAIN_ANY: 1.1,
    Verb.IDEAS: 1.0,
    Verb.NUDGE: 1.3,
    Verb.RAISE: 1.2,
    Verb.RAISE_OWN: 1.2,
    Verb.RAISE_STUDENT: 1.1,
    Verb.RAISE_LOWEST: 1.1,
    Verb.LOWER_HIGHEST: -0.8,
    Verb.RAISE_ALL: 2.0,
    Verb.RAISE_STUDENT_ALL: 1.3,
    Verb.TURN: 0.6,
    Verb.SWAP: 0.6,
    Verb.LOCK: 0.2,
}
"""Where the tuning starts, in cells of a row. A verb stands for one step of a card."""


def played(rules, tunings, seed):
    """The last table of a game between normal bots, each with its own weights."""
    shuffle, rng = Shuffles(seed), Random(seed)
    position = rules.start(shuffle)
    while (seat := position.to_move) is not None:
        move = levels.normal(rules, rules.view(position, seat), rng, tunings[seat])
        position, _ = rules.apply(position, move, shuffle)
    return position.table


def solo_lead(one, other, seed):
    tables = [played(Diary(1), [tuned], seed) for tuned in (one, other)]
    first, second = (solo.margin(table.rows, IDEAS * (ROUNDS - table.round)) for table in tables)
    return first - second


def duel_lead(one, other, seed):
    rules, lead = Diary(2, {"mode": "comp"}), 0
    for seat, tunings in enumerate([(one, other), (other, one)]):
        table = played(rules, tunings, seed)
        lead += victory_points(table, seat) - victory_points(table, 1 - seat)
    return lead


def moved(directions):
    return {
        name: value * (1 + STEP * way)
        for (name, value), way in zip(ESTIMATES.items(), directions, strict=True)
    }


def evidence(lead, trials, seed):
    """For each weight, by how many standard errors a larger one did better than a smaller one."""
    ways = np.random.default_rng(seed).choice((-1, 1), (trials, len(ESTIMATES)))
    leads = np.array([lead(moved(way), moved(-way), seed + number) for number, way in enumerate(ways)])
    return leads @ ways / max(1, np.linalg.norm(leads))


def tune(solos, duels, seed):
    alone, rivals = evidence(solo_lead, solos, seed), evidence(duel_lead, duels, seed + solos)
    for name, *figures in zip(ESTIMATES, alone, rivals, strict=True):
        print(f"{name:26}", *(f"{figure:+5.1f}" for figure in figures))
    # One kind of game must be clear about it, and the other must not speak against it.
    up = (np.maximum(alone, rivals) > CLEAR) & (np.minimum(alone, rivals) > -1)
    down = (np.minimum(alone, rivals) < -CLEAR) & (np.maximum(alone, rivals) < 1)
    return {"HEURISTIC": moved((up.astype(int) - down) / 2)}
