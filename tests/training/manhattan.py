"""Trains the weights of Manhattan's bots, and writes them to game/games/manhattan/bots/learnt/.

    python -m tests.training.manhattan normal [--games 300] [--seed 1]
    python -m tests.training.manhattan hard [--games 600] [--seed 1]

The defaults give the shipped weights. `normal` starts from the round figures in manhattan_guesses.json. Each
seat of a game plays with its own random variation of them, and they move towards those that did well.
`hard` fits a position's features to the final margins of games between normal bots, so run it second.
"""

import argparse
import json
import math
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean, pstdev
from time import process_time

import numpy as np
from msgspec.structs import asdict

from game.games.manhattan.bots import evaluation, hard, normal
from game.games.manhattan.bots.analysis import Analysis
from game.games.manhattan.bots.weights import LEARNT, TUNED, Weights
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanPosition
from game.rules.chance import shuffling_with

GUESSES = Path(__file__).with_name("manhattan_guesses.json")
GAMES_A_ROUND = 300
SPREAD = 0.25
"""The standard deviation of a variation, in the logarithm of a weight."""
STEP = 0.75
"""In a round, a weight's logarithm moves by this times the correlation of its variations with success."""
MOST_TURNS = 400
EXPLORES = 0.12
"""The share of choices made at random among the good ones, so that the fit sees what they lead to."""
RIDGE = 0.002


def shortfall(rules: Manhattan, position: ManhattanPosition, seat: int) -> float:
    """How far a seat ended behind the winner. It tells more than a bare loss, so fewer games will do."""
    if seat == position.table.winner:
        return 0.0
    analysis = Analysis(rules, rules.view(position, seat), first_guesses())
    return 0.5 + min(20.0, analysis.bomb_plan.effort) / 12


@cache
def first_guesses() -> Weights:
    return Weights(**json.loads(GUESSES.read_text(encoding="utf-8")))


def trials(weights: dict[str, float], players: int, rng: Random) -> list[tuple[float, dict[str, float]]]:
    """One game: how much better than the table's average each seat did, and its variation."""
    rules = Manhattan(players)
    variations = [{name: rng.gauss(0, 1) for name in weights} for _ in range(players)]
    seats = [
        Weights(**{name: weight * math.exp(SPREAD * variation[name]) for name, weight in weights.items()})
        for variation in variations
    ]
    position = rules.start(shuffling_with(rng))
    while (seat := position.to_move) is not None and position.table.turn.number < MOST_TURNS:
        position, _ = rules.after(position, normal.decide(rules, rules.view(position, seat), seats[seat]))
    behind = [shortfall(rules, position, seat) for seat in range(players)]
    return [(mean(behind) - own, variation) for own, variation in zip(behind, variations, strict=True)]


def tune_normal(games: int, seed: int) -> dict[str, float]:
    weights, rng = asdict(first_guesses()), Random(seed)
    for first in range(0, games, GAMES_A_ROUND):
        numbers = range(first, min(games, first + GAMES_A_ROUND))
        tried = [each for number in numbers for each in trials(weights, 2 + number % 3, rng)]
        scale = pstdev(success for success, _ in tried)
        for name in weights:
            correlation = mean(success * variation[name] for success, variation in tried) / scale
            weights[name] *= math.exp(STEP * correlation)
        print(f"{numbers.stop} of {games} games", flush=True)
    return {name: round(weight, 3) for name, weight in weights.items()}


def samples(rules: Manhattan, rng: Random) -> tuple[list[str], list[np.ndarray], float]:
    """One two-player game: seat 1's features less seat 2's at each turn, and seat 1's final margin."""
    position, rows, names, turn = rules.start(shuffling_with(rng)), [], [], 0
    while position.to_move is not None:
        if position.table.turn.number != turn:
            turn, analyses = position.table.turn.number, hard.analyses(rules, position)
            first, second = map(evaluation.features, analyses)
            names, late = list(first), evaluation.lateness(analyses)
            gap = np.array([first[name] - second[name] for name in names])
            rows.append(np.concatenate([gap * (1 - late), gap * late]))
        view = rules.view(position, position.to_move)
        if rng.random() < EXPLORES:
            move = rng.choice(list(hard.candidates(rules, view)))
        else:
            move = normal.decide_quickly(rules, view, TUNED)  # as in the playouts that the fit will judge
        position, _ = rules.after(position, move)
    return names, rows, shortfall(rules, position, 1) - shortfall(rules, position, 0)


def fit_hard(games: int, seed: int) -> dict[str, list[float]]:
    rules, rng = Manhattan(2), Random(seed)
    played = [samples(rules, rng) for _ in range(games)]
    names = played[0][0]
    gaps = np.array([row for _, rows, _ in played for row in rows])
    margins = np.array([margin for _, rows, margin in played for _ in rows])
    squares = gaps.T @ gaps
    weights = np.linalg.solve(squares + RIDGE * np.diag(np.diag(squares) + 1), gaps.T @ margins)
    print(f"The fit explains {1 - np.var(margins - gaps @ weights) / np.var(margins):.0%} of the variance.")
    return dict(zip(names, weights.round(3).reshape(2, -1).T.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=("normal", "hard"))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    train, games = (tune_normal, 300) if args.level == "normal" else (fit_hard, 600)
    lines = [f'  "{name}": {weight}' for name, weight in train(args.games or games, args.seed).items()]
    path = LEARNT / f"{args.level}.json"
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")
    print(f"Wrote {path} after {process_time():.0f} s of CPU time.")


if __name__ == "__main__":
    main()
