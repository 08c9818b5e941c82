"""Fits the weights by which the Diary's hard bot judges a table among rivals."""

from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from game.games.diary import moves
from game.games.diary.bots import levels
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.rival import weights
from game.games.diary.bots.rival.score_model import FEATURES, KNOTS, Observation, ScoreModel, kind_of
from game.games.diary.bots.rival.search import RivalEffort, choose
from game.games.diary.rules import Diary
from game.games.diary.standing import victory_points
from game.games.diary.state import DiaryPosition
from game.rules.chance import shuffling_with

HASTY = partial(choose, effort=RivalEffort(plans=4, widely=1, gives=2, swaps=0, gambles=1, futures=2))
TRACE = 0.7
"""The λ of TD(λ), for a whole round: how far a target is what really happened, and not a later forecast."""
SMOOTH = 100.0
"""Pulls a feature's weights at neighbouring knots together."""
RIDGE = 10.0


class Game(NamedTuple):
    normal: list[bool]
    """Which seats the normal bot played. A hasty hard one played the rest."""
    turn_ends: list[DiaryPosition]
    last: DiaryPosition


def play(rules, seed):
    rng = Random(seed)
    normal = [rng.random() < 0.5 for _ in range(rules.players)]
    position, turn_ends = rules.start(shuffling_with(rng)), []
    while (seat := position.to_move) is not None:
        view = rules.view(position, seat)
        move = levels.normal(rules, view, rng) if normal[seat] else levels.choose_by(rules, view, rng, HASTY)
        if isinstance(move, moves.EndTurn):
            turn_ends.append(position)
        position, _ = rules.apply(position, move, shuffling_with(rng))
    return Game(normal, turn_ends, position)


def observe(position):
    return Observation(position.table, tuple(map(len, position.hands)), position.hands)


def chances_taken(rules, games):
    """For each kind of award, how often its holder has lost it a turn later."""
    held, lost = Counter(), Counter()
    for game in games:
        for before, after in pairwise(position.table for position in game.turn_ends):
            for old, new in zip(
                before.prizes + before.souvenirs, after.prizes + after.souvenirs, strict=True
            ):
                goal = rules.box[old.card].goal
                if old.holder is not None and not (goal and goal.for_good):
                    for kind in (kind_of(rules.box[old.card]), "other"):
                        held[kind] += 1
                        lost[kind] += new.holder != old.holder
    return {kind: lost[kind] / held[kind] for kind in held}


def samples(rules, game):
    """By turn and seat, the features at each knot and the points in hand; and the final scores."""
    features, points_so_far = [], []
    for position in game.turn_ends:
        model, seat_view = ScoreModel(Heuristic(rules, rules.view(position, 0))), observe(position)
        if model.turns_left:
            # These two take up what is the same for every move: the time left, and who is playing.
            known = np.column_stack([model.features([seat_view])[0], np.ones(rules.players), game.normal])
            features.append((known[:, :, None] * model.blend[:, None, :]).reshape(rules.players, -1))
            points_so_far.append(model.points_so_far(seat_view, model.turns_left))
    final = [victory_points(game.last.table, seat) for seat in range(rules.players)]
    return np.array(features), np.array(points_so_far), np.array(final)


def fit(rules, games):
    """Least-squares TD(λ). Returns each feature's weights."""
    trace, count = TRACE ** (1 / rules.players), len(FEATURES) + 2
    steps = np.diff(np.eye(len(KNOTS)), axis=0)
    left = np.kron(np.eye(count), SMOOTH * steps.T @ steps + RIDGE * np.eye(len(KNOTS)))
    left[-2 * len(KNOTS) :] *= 0.001  # the last two may be as large as they like
    right = np.zeros(len(left))
    for features, points_so_far, final in (samples(rules, game) for game in games):
        traces = features.copy()
        for turn in range(1, len(traces)):
            traces[turn] += trace * traces[turn - 1]
        changes = features - np.concatenate([features[1:], np.zeros_like(features[:1])])
        gains = np.diff(np.concatenate([points_so_far, final[None]]), axis=0)
        left += np.tensordot(traces, changes, ([0, 1], [0, 1]))
        right += np.tensordot(traces, gains, ([0, 1], [0, 1]))
    return dict(zip(FEATURES, np.linalg.solve(left, right).reshape(count, -1), strict=False))


def games_of(duels, crowds, seed):
    tables = [(Diary(2, {"mode": "comp"}), duels), (Diary(4, {"mode": "comp"}), crowds)]
    return [(rules, [play(rules, seed + number) for number in range(count)]) for rules, count in tables]


def awards_taken(tables):
    """A kind that no seat held in these games keeps its figure, or else takes that of all kinds together."""
    counted = [chances_taken(*table) for table in tables]
    kinds = dict.fromkeys([*weights.TAKEN, *counted[0], *counted[1]])
    before = {kind: weights.TAKEN.get(kind, weights.TAKEN["other"]) for kind in kinds}
    return {
        kind: tuple(chances.get(kind, was) for chances, was in zip(counted, old, strict=True))
        for kind, old in before.items()
    }


def train(duels, crowds, seed):
    tables = games_of(duels, crowds, seed)
    weights.TAKEN.update(awards_taken(tables))  # the fit reads it
    return {"DUEL": fit(*tables[0]), "CROWD": fit(*tables[1])}
