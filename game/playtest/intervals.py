"""Intervals and tests from running sums.

Every figure is a ratio, such as wins over games. The games of one deal are not independent, so a deal is
the unit: each adds one numerator and one denominator. The sums are whole numbers, and so are exact.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

Z_95 = 1.959964
ERROR_RATE = 0.05
"""The most that the chance of any false finding in a whole comparison may be."""

Part = tuple[int, int]
"""A numerator and its denominator."""


@dataclass(slots=True)
class Sums:
    total: int = 0
    count: int = 0
    total_squared: int = 0
    product: int = 0
    count_squared: int = 0
    deals: int = 0

    def add(self, total: int, count: int) -> None:
        self.total += total
        self.count += count
        self.total_squared += total * total
        self.product += total * count
        self.count_squared += count * count
        self.deals += 1

    @property
    def ratio(self) -> float | None:
        return self.total / self.count if self.count else None

    def scatter(self, total: int, count: int) -> float:
        """The sum over all deals of (numerator - total / count * denominator) squared."""
        scaled = (
            self.total_squared * count**2 - 2 * self.product * total * count + self.count_squared * total**2
        )
        return scaled / count**2


def share_interval(share: Sums) -> tuple[float, float]:
    """Wilson's 95% interval. It uses the effective sample size, which is at most the number of games."""
    if share.ratio is None:
        return 0.0, 1.0
    rate, deals = share.ratio, share.deals
    sample: float = share.count
    if deals == 1 or rate in (0, 1):
        sample = deals  # nothing shows how alike the games of a deal are, so assume the worst
    elif scatter := share.scatter(share.total, share.count):
        variance = scatter / share.count**2 * deals / (deals - 1)
        sample = min(sample, rate * (1 - rate) / variance)
    shrink = Z_95**2 / sample
    radius = Z_95 * math.sqrt(rate * (1 - rate) / sample + shrink / (4 * sample))
    centre = rate + shrink / 2
    return max(0, (centre - radius) / (1 + shrink)), min(1, (centre + radius) / (1 + shrink))


def z_score(first: Sums, second: Sums, differences: Sums) -> float:
    """How far the second ratio is from the first, in standard errors. `differences` holds B - A by deal.

    If the sets are alike, each deal's difference from the pooled ratio is as likely to have either sign.
    Dividing their sum by the root of their squares keeps it within the root of the number of deals that
    differ, so a card that turned up a few times can never make a finding.
    """
    total, count = first.total + second.total, first.count + second.count
    scatter = differences.scatter(total, count)
    return (differences.total - total / count * differences.count) / math.sqrt(scatter) if scatter else 0.0


def z_apart(yardstick: Sums, other: Sums) -> float:
    """How far one card's ratio is from another's in the same games, in standard errors.

    Both spreads are taken around the yardstick's ratio. As in `z_score`, that keeps the result within the
    root of the number of deals in which the other card turned up.
    """
    gap = other.total / other.count - yardstick.total / yardstick.count
    variance = sum(
        each.scatter(yardstick.total, yardstick.count) / each.count**2 for each in (yardstick, other)
    )
    return gap / math.sqrt(variance) if variance else 0.0


def effect_size(first: Sums, second: Sums) -> float:
    """The gap between two ratios over their usual spread from deal to deal. More games do not raise it."""
    gap = abs(second.total / second.count - first.total / first.count)
    variance = sum(each.scatter(each.total, each.count) / each.count_squared for each in (first, second)) / 2
    return gap / math.sqrt(variance) if variance else math.inf if gap else 0.0


def p_value(z: float) -> float:
    return math.erfc(abs(z) / math.sqrt(2))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjust p-values by the Holm-Bonferroni method, which holds however the tests depend on each other."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
        adjusted[index] = highest
    return adjusted
