"""The commands that fit the weights still fit the bots, and their sums are right."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.games.phase10.bots import normal
from game.games.phase10.bots.crowd.weights import WEIGHTS
from game.games.phase10.bots.weights import NORMAL
from game.rules.common import replaced
from tests.training import phase10_weights, regression
from tests.training.phase10 import critic, games, moves


def test_the_regressions_recover_planted_weights():
    rng = np.random.default_rng(0)
    amounts = rng.normal(size=(1500, 3, 2))
    scores = amounts @ (1, -0.5)
    choices = [[{"a": a, "b": b} for a, b in options] for options in amounts]
    planted = pytest.approx({"a": 1, "b": -0.5}, abs=0.1)
    assert regression.fit_winners(choices, (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)) == planted
    assert regression.fit_gains(choices, scores + rng.normal(0, 9, (1500, 1))) == planted
    assert regression.fit_shares([options[0] for options in choices], np.exp(scores[:, 0])) == planted


def test_a_game_trains_a_critic_whose_lessons_fit_weights_that_the_bot_has():
    hands, rng = games.play(1)[:6], np.random.default_rng(0)
    inputs = critic.observe(hands)
    judge = critic.train(hands, inputs, rng)
    discards, _ = moves.lessons(hands, judge, 1)
    assert {"turns to phase", "wanted"} < moves.fit_discards(discards).keys() <= WEIGHTS.keys()

    judge, aims = critic.Critic(*(weights.astype(float) for weights in judge)), rng.random(inputs.shape[:2])

    def loss(weights):
        return ((critic.Critic(*weights).layers(inputs)[-1] - aims) ** 2).sum() / 2 / len(aims)

    for index, slope in enumerate(judge.gradient(inputs, aims)):
        nudge = rng.normal(0, 1e-8, slope.shape)
        change = loss(replaced(judge, index, judge[index] + nudge)) - loss(judge)
        assert change == pytest.approx((slope * nudge).sum(), rel=0.02)


def test_a_round_of_trials_lowers_a_weight_that_is_far_too_high():
    """At this weight, normal throws away the cards of its phase to be rid of their points."""
    fearful = replace(NORMAL, point_cost=1)
    fitted = phase10_weights.improved(normal.choose, fearful, NORMAL, 4, 40, np.random.default_rng(0))
    assert fitted.point_cost < fearful.point_cost / 4
