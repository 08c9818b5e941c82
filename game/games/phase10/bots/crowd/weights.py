"""The weight of each feature, by name. `python -m tests.training.phase10` writes them."""

import json
from pathlib import Path

Features = dict[str, float]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: Features = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def score(features: Features) -> float:
    return sum([WEIGHTS[name] * amount for name, amount in features.items()])
