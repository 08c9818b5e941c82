"""How hard expects a rival to play: for points, as the normal bot does. This is that bot's sum, on arrays.

It differs only in counting no cards: it takes each number to be as likely as in the whole deck.
"""

from typing import Any

import numpy as np

from game.games.nox.bots.learnt.rounds import AfterStates, Floats, Plays, Rounds, some
from game.games.nox.bots.weights import WEIGHTS, Weights
from game.games.nox.rules import Nox
from game.games.nox.state import FULL_AREA, HAND_SIZE

NEVER = np.float32(-1e4)
"""The value of a play that does not exist, or that loses the game."""


def likeliest_plays(rounds: Rounds, weights: Weights = WEIGHTS) -> tuple[Plays, AfterStates]:
    """The play that such a rival makes in each round, and the state after it."""
    plays = rounds.plays()
    states = rounds.states(plays)
    best = plays.best(values(states, weights))
    return plays.only(best), states.only(best)


def values(states: AfterStates, weights: Weights = WEIGHTS) -> Floats:
    """The mover's expected lead over the average rival, in points."""
    pack = states.pack
    by_colour = np.tensordot(pack.colours, states.showing, 1)
    absent = (by_colour == 0) * pack.needed[:, None, None]
    piles, lacking = by_colour.sum(axis=0), absent.sum(axis=0)
    points = np.tensordot(pack.points, states.showing, 1)
    score = points * (lacking == 0)
    crowding = weights.crowding * piles * (lacking > 0)
    leads = _leads(
        weights.point * points + weights.pile * piles - weights.missing_colour * lacking - crowding
    )
    spare_colours = ((pack.colours @ states.kept > 0) * absent[:, 0]).sum(axis=0)
    value: Floats = leads[0] - weights.tempo + weights.spare_colour * spare_colours
    most_piles = piles.max(axis=0)
    if len(near := np.flatnonzero(most_piles == FULL_AREA - 1)):
        close = states.only(near)
        # These are indexed by the card, the area that it joins as a sixth pile, and the seat.
        complete = some(lacking, near) == np.tensordot(pack.colours.T, some(absent, near), 1)
        with_card = (some(points, near) + pack.points[:, None, None]) * complete
        joined = np.eye(len(score), dtype=bool)[..., None]
        scores = np.where(joined, with_card[:, :, None], some(score, near))
        ends = (some(piles, near) == FULL_AREA - 1) & (close.showing == 0)
        finishes = np.where(
            ends[:, :, None], _finished(pack.rules, scores, close.totals, weights.game), NEVER
        )
        threat = np.where(close.kept > 0, finishes[:, :, 0].max(axis=1), NEVER).max(axis=0)
        value[near] += weights.threat * np.maximum(threat - value[near], 0)
        for rival in range(len(score) - 1, 0, -1):
            value[near] = _at_risk(
                value[near], finishes, rival, leads[rival, near] + weights.tempo, pack.shares
            )
    if (over := (most_piles == FULL_AREA) | (states.cards_left == 0)).any():
        value[over] = _finished(pack.rules, score[:, over], states.totals[:, over], -NEVER)[0]
    return value


def _leads(values: Floats) -> Floats:
    """Each seat's lead over its average rival. The seats are the last axis but one."""
    leads: Floats = values - (values.sum(axis=-2, keepdims=True) - values) / (values.shape[-2] - 1)
    return leads


def _finished(rules: Nox, scores: Floats, totals: Floats, game_value: Any) -> Floats:
    """Each seat's lead if the round ends with these scores, or the value of the game's result."""
    if rules.scoring == "best":
        scores = scores * (scores == scores.max(axis=-2, keepdims=True))
    after = totals + scores
    highest = after.max(axis=-2, keepdims=True)
    result = np.where(after == highest, np.float32(game_value), -np.float32(game_value))
    return np.where(highest >= rules.target, result, _leads(scores))


def _at_risk(value: Floats, finishes: Floats, rival: int, playing_on: Floats, shares: Floats) -> Floats:
    """The mover's value if the rival ends the round with its best card whenever that beats playing on."""
    best = finishes[:, :, rival].max(axis=1)
    ours = np.where(finishes[:, :, rival] == best[:, None], finishes[:, :, 0], NEVER).max(axis=1)
    order = np.argsort(-best, axis=0)
    wanted = np.take_along_axis((best > playing_on) * shares[:, None], order, axis=0).cumsum(axis=0)
    holds_none = np.maximum(1 - wanted, 0) ** HAND_SIZE
    is_best_held = -np.diff(holds_none, axis=0, prepend=np.float32(1))
    ended = (is_best_held * np.take_along_axis(ours, order, axis=0)).sum(axis=0)
    expected: Floats = ended + holds_none[-1] * value
    return expected
