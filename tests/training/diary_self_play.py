"""Games among the Diary's rivals, and the fit of a score model to them."""

from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.bots import levels
from game.games.diary.bots.futures import sample_deck
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.rival.score_model import KNOTS, Observation
from game.games.diary.bots.rival.search import AFTER_A_DRAW, RivalEffort
from game.games.diary.rules import Diary
from game.games.diary.standing import victory_points
from game.games.diary.state import DiaryPosition
from game.rules.chance import shuffling_with

HASTY = RivalEffort(plans=4, widely=1, gives=2, swaps=0)
TRACE = 0.7
"""The λ of TD(λ), for a whole round: how far a target is what really happened, and not a later forecast."""
SMOOTH = 100.0
"""Pulls a feature's weights at neighbouring knots together."""
RIDGE = 10.0
FREE = 0.001
"""The share of these two penalties for a feature that no move changes. It may be as large as it likes."""


class Game(NamedTuple):
    rules: Diary
    normal: list[bool]
    """Which seats the normal bot played. A hasty search played the rest."""
    steps: list[tuple[DiaryPosition, moves.Move]]
    last: DiaryPosition

    def turn_ends(self):
        return [position for position, move in self.steps if isinstance(move, moves.EndTurn)]


def hasty(heuristic, start, answers, horizon, rng, searching):
    """A narrow search, which also tries drawing first on two decks."""
    search = searching(heuristic, start, horizon, rng)
    starts, chances = search.starts(answers), search.evaluator.chances
    value, best = search.finish(starts, HASTY)
    for gamble in search.gambles(starts)[:1]:
        decks = [sample_deck(heuristic, rng) for _ in range(2)]
        hands = [tuple(sorted(gamble.hand + deck[: gamble.unseen])) for deck in decks]
        values = [search.finish([replace(gamble, hand=hand, unseen=0)], AFTER_A_DRAW)[0] for hand in hands]
        found = chances(np.array(values))
        # The better of two estimates is optimistic, so half a standard error is taken off.
        if found.mean() - 0.5 * found.std() / np.sqrt(len(decks)) > chances(np.array([value]))[0]:
            best = gamble
    return search.first_move(best)


def play(players, seed, searching, prizes=True):
    rules, rng, strategy = Diary(players, {"mode": "comp"}), Random(seed), partial(hasty, searching=searching)
    normal = [rng.random() < 0.5 for _ in range(players)]
    position, steps = rules.start(shuffling_with(Random(seed))), []
    if not prizes:
        position = replace(position, table=replace(position.table, prizes=()))
    while (seat := position.to_move) is not None:
        view = rules.view(position, seat)
        move = (levels.normal if normal[seat] else partial(levels.choose_by, strategy=strategy))(
            rules, view, rng
        )
        steps.append((position, move))
        position, _ = rules.apply(position, move, shuffling_with(rng))
    return Game(rules, normal, steps, position)


def samples(game, modelling):
    """By turn and seat, the features at each knot and the points in hand. The last points are final."""
    rules, features, points = game.rules, [], []
    for position in game.turn_ends():
        model = modelling(Heuristic(rules, rules.view(position, 0)))
        seen = Observation(position.table, tuple(map(len, position.hands)), position.hands)
        if model.turns_left:
            # These two take up what is the same for every move: the time left, and who is playing.
            known = np.column_stack([model.features([seen])[0], np.ones(rules.players), game.normal])
            features.append((known[:, :, None] * model.blend[:, None, :]).reshape(rules.players, -1))
            points.append(model.points_so_far(seen, model.turns_left))
    points.append([victory_points(game.last.table, seat) for seat in range(rules.players)])
    return np.array(features), np.array(points)


def fit(games, modelling, names, free=(), leads=False):
    """Least-squares TD(λ). It gives each feature's weights, for the scores or only for the `leads`."""
    steps, penalties = np.diff(np.eye(len(KNOTS)), axis=0), [FREE if name in free else 1 for name in names]
    left = np.kron(np.diag([*penalties, FREE, FREE]), SMOOTH * steps.T @ steps + RIDGE * np.eye(len(KNOTS)))
    right = np.zeros(len(left))
    for game in games:
        features, points = samples(game, modelling)
        if leads:
            features, points = (each - each.mean(axis=1, keepdims=True) for each in (features, points))
        traces = features.copy()
        for turn in range(1, len(traces)):
            traces[turn] += TRACE ** (1 / game.rules.players) * traces[turn - 1]
        changes = features - np.concatenate([features[1:], np.zeros_like(features[:1])])
        left += np.tensordot(traces, changes, ([0, 1], [0, 1]))
        right += np.tensordot(traces, np.diff(points, axis=0), ([0, 1], [0, 1]))
    return dict(zip(names, np.linalg.solve(left, right).reshape(-1, len(KNOTS)), strict=False))
