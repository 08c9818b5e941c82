"""The weight of each feature, by name. `python -m tests.training.phase10` writes them."""

import json

from game.games.phase10.bots.weights import LEARNT

Features = dict[str, float]

WEIGHTS_FILE = LEARNT / "crowd.json"
WEIGHTS: Features = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def score(features: Features) -> float:
    return sum([WEIGHTS[name] * amount for name, amount in features.items()])
