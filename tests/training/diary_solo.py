"""Fits the solo hard bot's forecast by least-squares TD(λ), in rounds of policy iteration.

The normal bot plays the first round. Later ones use the weights so far, with normal's narrow search.
"""

from functools import partial
from random import Random

import numpy as np
from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.bots import levels
from game.games.diary.bots.gives import give_option
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.solo import FEATURES, KNOTS, SoloSearch, blend, margin
from game.games.diary.rules import Diary
from game.games.diary.state import IDEAS
from game.rules.chance import Shuffles

TRACE = 0.6
SMOOTH = 60.0
"""Pulls a feature's weights at neighbouring knots together."""
RIDGE = 1.0
FORGETTING = 0.7
"""How much the games of the round before still count."""
ON_IDEAS = (moves.Give, moves.Draw, moves.Trade, moves.Rotate, moves.Swap, moves.Refresh, moves.Lock)


def by_weights(heuristic, start, answers, horizon, rng, weights):
    search = SoloSearch(heuristic, rng, levels.NORMAL, horizon, weights)
    return search.finish([search.planner.answered(start, move) for move in answers] or [start])[0].first


def features_after(rules, view, move, rng):
    """The features at each knot of the plan that this move makes. None if it is no forecast's business."""
    search = SoloSearch(Heuristic(rules, view), rng, levels.NORMAL, horizon=0)
    plan = TurnPlan(view.table.rows, view.hand, view.table.items[0], view.seen)
    if isinstance(move, moves.Give):
        plan = search.planner.give(replace(plan, spent=1), give_option(move.chain))
    elif isinstance(move, ON_IDEAS):
        plan = search.planner.after(replace(plan, spent=IDEAS if isinstance(move, moves.Trade) else 1), move)
    elif view.table.ideas or not isinstance(move, moves.EndTurn):
        return None
    if not search.ideas_left(plan) or all(row.collected for row in plan.rows):
        return None
    return np.outer(search.features(plan), blend(search.ideas_left(plan))).ravel()


def play(rules, weights, seed):
    """The features along one game, and its margin."""
    shuffle, rng, features = Shuffles(seed), Random(seed), []
    fitted = partial(levels.minding_the_end, otherwise=partial(by_weights, weights=weights))
    position = rules.start(shuffle)
    while position.to_move is not None:
        view = rules.view(position, 0)
        move = levels.choose_by(rules, view, rng, fitted) if weights else levels.normal(rules, view, rng)
        if not view.table.question and (seen := features_after(rules, view, move, rng)) is not None:
            features.append(seen)
        position, _ = rules.apply(position, move, shuffle)
    last = Heuristic(rules, view)
    spent = not view.table.question and isinstance(move, ON_IDEAS)
    return np.array(features), margin(position.table.rows, last.ideas_now + last.ideas_later - spent)


def train(rounds, games, seed):
    rules, weights, size = Diary(1), None, len(FEATURES) * len(KNOTS)
    steps = np.diff(np.eye(len(KNOTS)), axis=0)
    smooth = [name != "base" for name in FEATURES]
    prior = np.kron(np.diag(smooth), SMOOTH * steps.T @ steps + RIDGE * np.eye(len(KNOTS))) + 0.01 * np.eye(
        size
    )
    left, right = np.zeros((size, size)), np.zeros(size)
    for number in range(rounds):
        left, right, margins = FORGETTING * left, FORGETTING * right, []
        for game in range(games):
            features, result = play(rules, weights, seed + number * games + game)
            traces = features.copy()
            for step in range(1, len(traces)):
                traces[step] += TRACE * traces[step - 1]
            left += traces.T @ (features - np.concatenate([features[1:], np.zeros((1, size))]))
            right += traces[-1] * result
            margins.append(result)
        solved = np.linalg.solve(left + prior, right).reshape(len(FEATURES), -1)
        weights = dict(zip(FEATURES, solved.round(3).tolist(), strict=True))
        print(
            f"Round {number + 1}: {np.mean(np.array(margins) > 0):.0%} won, margin {np.mean(margins):+.2f}",
            flush=True,
        )
    return {"SOLO": weights}
