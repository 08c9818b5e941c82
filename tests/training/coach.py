"""Fits each game's chance of winning, and writes game/games/NAME/coach.json.

    python -m tests.training.coach [GAME ...] [--games N] [--keep DIR]

Bots of mixed levels play at tables of every size and mode. The model first learns from each game's result.
One result says little about the many positions before it, so it then learns again from a blend of the
result with its own later estimates (TD(lambda)), and is at last scaled to fit the results alone.
"""

import argparse
import json
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from game import bots
from game.coach.coaches import coach_for
from game.coach.model import Weights, read_weights
from game.coach.review import mean_slip, review
from game.rules import Match, Refusal, Setup
from game.rules.setup import default_seats

GAMES = {"nox": 1000, "phase10": 1000, "manhattan": 700, "diary": 500}
FIRST_SEED = 1_000_000
"""Benchmarks use lower seeds, so they never meet a game that was used in fitting."""
MORE_SOLO = 2
"""A solo game is quick and tells of only one seat, so this many times more of them are played."""
MOST_MOVES = 2500
"""A game that random bots drag out beyond this is left out."""
HARD_SEATS = {"nox": 0.5, "phase10": 1, "manhattan": 0.3, "diary": 0.3}
"""Hard's weight among the levels. It is low where hard is slow."""
STRIDE = {"nox": 2, "phase10": 5, "manhattan": 6, "diary": 2}
"""One position in so many is read."""
EVERY_VIEWER = {"nox"}
"""These games are read from all seats by turns, so that one viewer's luck is not put down to its hand."""
TRACE = {"nox": 0.88, "phase10": 0.88, "manhattan": 0.88, "diary": 0.75}
"""Lambda: how much of a position's target comes from beyond the next position that is read."""
PENALTIES = {"nox": (0.7, 4), "phase10": (0.7, 4), "manhattan": (0.7, 4), "diary": (0.02, 1)}
"""On a weight's size, and on how its early and late values differ, counted in games.

The Diary's are light. Its large features nearly cancel, as ideas left do against cells to go, so shrinking
their weights makes every chance too cautious.
"""
LEAST_SIZE = 0.1
"""This keeps a feature that hardly ever occurs from getting a huge weight."""
PINNED = 1e7
"""The penalty that holds a weight at 0, once it has taken a sign that its feature cannot have."""
RANDOM_DECISIONS = 100


def table(game, rng):
    """A number of players and options. The usual tables come up most often."""
    if game == "nox":
        options = rng.choice([{}, {}, {}, {"scoring": "best"}, {"target": rng.choice([40, 80, 250])}])
        return rng.choice([2, 2, 2, 2, 3, 3, 4, 4, 5, 6]), options
    if game == "manhattan":
        return rng.choice([2, 2, 2, 3, 3, 4, 5]), rng.choice([{}, {}, {}, {"spies": "buildings"}])
    if game == "phase10":
        players = rng.choice([2, 2, 2, 2, 3, 3, 4, 4, 5, 6])
        length = rng.choice([{}, {"random_phases": rng.randint(1, 5)}])
        rules = [{"advance": "always"}] * 2 + [
            {"order": "any"},
            {"wild_swap": "yes"},
            {"skip_target": "next"},
        ]
        options = length | rng.choice([{}] * 7 + rules)
        if not options and players == 2:  # a head start tells the worth of a phase from that of its points
            options = {"head_start": rng.choices([0, 0, 0, 1, 2], k=players)}
        return players, options
    players = rng.choice([1] * 7 + [2] * 9 + [3] * 3 + [4])
    students = rng.choice([{}] * 4 + [{"students": 3}, {"students": 4}]) if players < 3 else {}
    if players == 1:
        return players, rng.choice([students] * 7 + [{"rows": 2}])
    return players, students | {"mode": rng.choice(["coop", "short", "comp", "comp", "comp"])}


def levels(game, players, rng):
    """Half of the tables are evenly matched, so that a lead is not mistaken for a better player."""
    if rng.random() < 0.5:
        return [rng.choice(["normal"] * 5 + ["easy"])] * players
    return rng.choices(["random", "easy", "normal", "hard"], [1, 8, 14, HARD_SEATS[game]], k=players)


def play(game, kinds, options, seed, moves=()):
    """A game among bots, after any moves that are given. It is unfinished only if it is far too long."""
    match = Match(Setup(game, default_seats(kinds), options, seed))
    if any(isinstance(match.play(move), Refusal) for move in moves):
        return play(game, kinds, options, seed)  # those moves were kept from other rules or cards
    while not match.over and match.move_count < MOST_MOVES:
        seed_now = bots.move_seed(seed, match.move_count)
        match.play(bots.choose(match.rules, match.view(match.to_move), kinds[match.to_move], seed_now))
    return match


def mixed_game(game, seed, keep=None):
    """The game of that number. Its moves are kept in the folder, if one is given, to save the bots' time."""
    rng = Random(f"{game}/{seed}")
    players, options = table(game, rng)
    file = keep and keep / f"{game}-{seed}.json"
    moves = json.loads(file.read_text()) if file and file.exists() else ()
    match = play(game, levels(game, players, rng), options, seed, moves)
    if file and moves != match.notation():
        file.write_text(json.dumps(match.notation()))
    return match


def readings_of(match, rng):
    """Readings through a game, and each side's share of the win."""
    coach, players, stride = coach_for(match.rules), match.rules.players, STRIDE[match.rules.id]
    seat = rng.randrange(players)
    steps = [step for step in range(len(match.steps)) if rng.randrange(stride) == 0]
    viewers = [rng.randrange(players) if match.rules.id in EVERY_VIEWER else seat for _ in steps]
    readings = [coach.read(match.view(viewer, step)) for viewer, step in zip(viewers, steps, strict=True)]
    winners = match.standings().winners
    if readings and None in readings[0].sides:
        return readings, {seat if winners else None: 1.0}
    return readings, dict.fromkeys(winners, 1 / max(1, len(winners)))


class Positions:
    """One model's readings as arrays, indexed by position, side and weight."""

    def __init__(self, games, trace, penalties):
        self.trace, (self.shrink, self.smooth) = trace, penalties
        readings = [reading for each, _ in games for reading in each]
        self.names = list(dict.fromkeys(n for each in readings for side in each.sides.values() for n in side))
        width = max(len(each.sides) for each in readings)
        features = np.zeros((len(readings), width, len(self.names)), np.float32)
        self.present = np.zeros((len(readings), width), bool)
        self.results = np.zeros((len(readings), width))
        self.is_last, index = np.zeros(len(readings), bool), 0
        for of_game, shares in games:
            slots = list(dict.fromkeys(side for each in of_game for side in each.sides))
            for reading in of_game:
                for side, found in reading.sides.items():
                    slot = slots.index(side)
                    features[index, slot] = [reading.scale * found.get(name, 0) for name in self.names]
                    self.present[index, slot], self.results[index, slot] = True, shares.get(side, 0)
                index += 1
            self.is_last[index - 1] = True
        # Features are brought to one size, as they differ between the sides, so that one penalty suits all.
        differences = (features - features[:, :1])[:, 1:][self.present[:, 1:]]
        self.sizes = np.sqrt((differences**2).mean(axis=0)) + LEAST_SIZE
        stage = np.array([each.stage for each in readings], np.float32)[:, None, None]
        self.inputs = np.concatenate([features * (1 - stage), features * stage], axis=2) / np.tile(
            self.sizes, 2
        )

    def chances(self, weights):
        strengths = np.where(self.present, self.inputs @ weights.astype(np.float32), -np.inf)
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def newton_step(self, weights, targets, pinned):
        eye, chances = np.eye(len(self.names)), self.chances(weights)
        penalty = self.shrink * np.eye(len(weights)) + self.smooth * np.block([[eye, -eye], [-eye, eye]])
        penalty = penalty * len(chances) / self.is_last.sum() + PINNED * np.diag(pinned)
        flat, mean = self.inputs.reshape(-1, len(weights)), np.einsum("ps,psw->pw", chances, self.inputs)
        gradient = (chances - targets).ravel() @ flat + penalty @ weights
        curvature = (flat * chances.reshape(-1, 1)).T @ flat - mean.T @ mean + penalty
        return weights - np.linalg.solve(curvature, gradient)

    def blended_targets(self, weights):
        chances, targets = self.chances(weights), self.results.copy()
        for index in np.flatnonzero(~self.is_last)[::-1]:
            targets[index] = (1 - self.trace) * chances[index + 1] + self.trace * targets[index + 1]
        return targets

    def surprise(self, weights):
        return -(self.results * np.log(self.chances(weights) + 1e-9)).sum(axis=1).mean()


def fit(games, coach):
    positions = Positions(games, TRACE[coach.rules.id], PENALTIES[coach.rules.id])
    weights = np.zeros(positions.inputs.shape[2])
    signs = np.array([(name in coach.assets) - (name in coach.burdens) for name in positions.names] * 2)
    pinned = np.zeros(len(weights))
    for step in range(18):
        targets = positions.results if step < 6 else positions.blended_targets(weights)
        if step >= 10:
            pinned[weights * signs < 0] = 1
        weights = positions.newton_step(weights, targets, pinned)
    weights[(weights * signs < 0) | (pinned > 0)] = 0
    factor = min(np.arange(0.7, 1.8, 0.02), key=lambda factor: positions.surprise(factor * weights))
    print(
        f"  {len(games)} games, scaled by {factor:.2f}, log loss {positions.surprise(factor * weights):.3f}"
    )
    early, late = (factor * weights).reshape(2, -1) / positions.sizes
    return {name: (round(early[n], 4), round(late[n], 4)) for n, name in enumerate(positions.names)}


def random_slip(game):
    """What a random player gives up in an average decision, while its game is still open."""
    open_ones, seed = [], FIRST_SEED
    while len(open_ones) < RANDOM_DECISIONS:
        players, options = table(game, Random(seed))
        match = play(game, ["random"] + ["easy"] * (players - 1), options, seed)
        decisions = review(match.branch(min(len(match.steps), 24 * players)), 0).decisions
        open_ones += [each for each in decisions if 0.02 < each.chance < 0.98]
        seed += 1
    return round(mean_slip(open_ones), 3)


def write(path, weights):
    models = ",\n".join(
        f'  "{model}": {{\n' + ",\n".join(f'   "{n}": {json.dumps(w)}' for n, w in found.items()) + "\n  }"
        for model, found in weights.models.items()
    )
    path.write_text(f'{{\n "random_slip": {weights.random_slip},\n "models": {{\n{models}\n }}\n}}\n')
    read_weights.cache_clear()


def train(game, count, keep):
    by_model, rng = {}, Random(0)
    later = range(FIRST_SEED + count, FIRST_SEED + (1 + MORE_SOLO) * count)
    solo = [seed for seed in later if table(game, Random(f"{game}/{seed}"))[0] == 1]
    for seed in [*range(FIRST_SEED, FIRST_SEED + count), *solo]:
        match = mixed_game(game, seed, keep)
        readings, shares = readings_of(match, rng) if match.over else ([], {})
        if readings:
            by_model.setdefault(readings[0].model, []).append((readings, shares))
    coach = coach_for(match.rules)
    path = coach.weights_file
    weights = Weights({model: fit(by_model[model], coach) for model in sorted(by_model)}, random_slip=1.0)
    write(path, weights)
    write(path, msgspec.structs.replace(weights, random_slip=random_slip(game)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, help="default: from 450 to 1,200, by the game")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the games here, for the next fit")
    args = parser.parse_args()
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    for game in args.names:
        print(game)
        train(game, args.games or GAMES[game], args.keep)


if __name__ == "__main__":
    main()
