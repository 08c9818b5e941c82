"""The chance of winning: each side's strength is a weighted sum, and a softmax turns strengths to chances."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

Features = Mapping[str, float]


class Reading(NamedTuple):
    """What a game's coach sees in one view."""

    model: str
    """Which of the game's sets of weights applies."""
    stage: float
    """How far the game has come, from 0 to 1."""
    sides: Mapping[int | None, Features]
    """The features of each seat that can still win. A team is its viewer's seat, and None is its defeat."""
    scale: float = 1.0
    """It multiplies every strength, so that a lead counts for less while much luck is still to come."""


class Weights(Struct, frozen=True):
    """The contents of a game's coach.json, which tests/training/coach.py writes."""

    models: dict[str, dict[str, tuple[float, float]]]
    """For each model and feature, its weight at the start of a game and at the end."""
    random_slip: float
    """The log odds that a random player gives up in an average decision. Accuracy is measured against it."""

    def chance(self, reading: Reading, seat: int) -> float:
        if seat not in reading.sides:
            return 0.0
        strengths = {side: self._strength(reading, features) for side, features in reading.sides.items()}
        return share(strengths[seat], list(strengths.values()))

    def _strength(self, reading: Reading, features: Features) -> float:
        weights, early, late = self.models[reading.model], 0.0, 0.0
        for name, amount in features.items():
            at_the_start, at_the_end = weights.get(name, (0.0, 0.0))
            early += amount * at_the_start
            late += amount * at_the_end
        return reading.scale * (early + reading.stage * (late - early))


def share(strength: float, strengths: Sequence[float]) -> float:
    """The softmax of one of the strengths."""
    strongest = max(strengths)
    return exp(strength - strongest) / sum(exp(each - strongest) for each in strengths)


@cache
def read_weights(path: Path) -> Weights:
    return msgspec.json.decode(path.read_bytes(), type=Weights)
