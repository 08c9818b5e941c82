"""How wide the badges for a card's figures are. A label is never cut: it wraps, or its figure gets none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.design import shaping
from game.design.columns import Column
from game.design.scale import Scale
from game.design.shaping import Run, Style

GAP = 0.7
"""Between two badges of a poker card, in millimetres."""


@dataclass
class Badge:
    column: Column
    scale: Scale

    def figure_width(self, least: float) -> float:
        longest = max(self.column.lengths)
        return self.scale.unit * max(least, 0 if longest <= 2 else 11 if longest <= 5 else 2 * longest + 2)

    def label_width(self, lines: int = 1) -> float:
        """The width that the label needs on one line or on two, with its margins."""
        style = Style(size=self.scale.label_size, weight=600, is_upper=True)
        words = shaping.shape([Run(self.column.label, style)], float("inf")).words
        splits = range(len(words) if lines > 1 else 0) or [0]
        widths = (
            max(sum(word.advance for word in line) for line in (words[:at], words[at:])) for at in splits
        )
        return min(widths) + 1.6 * self.scale.unit

    @property
    def least_width(self) -> float:
        return max(self.figure_width(8.6), self.label_width(lines=2))

    @property
    def full_width(self) -> float:
        return max(self.figure_width(13 if max(self.column.lengths) > 2 else 12), self.label_width())


def _fit(widths: Mapping[Column, float], scale: Scale) -> bool:
    """Whether each card has room for the badges of the cells that it fills."""
    rows = {row for column in widths for row in column.rows}
    cards = {tuple(column for column in widths if row in column.rows) for row in rows}
    gap = GAP * scale.unit
    return all(sum(widths[column] + gap for column in card) - gap <= scale.inner.width for card in cards)


def have_room(columns: Sequence[Column], scale: Scale) -> bool:
    return _fit({column: Badge(column, scale).least_width for column in columns}, scale)


def widths_of(columns: Sequence[Column], scale: Scale) -> dict[Column, float]:
    """The widest badges give way first. The columns must have room."""
    least = {column: Badge(column, scale).least_width for column in columns}
    widths = {column: Badge(column, scale).full_width for column in columns}
    most = max(widths.values(), default=0)
    while widths != least and not _fit(widths, scale):
        most *= 0.95
        widths = {column: max(least[column], min(most, width)) for column, width in widths.items()}
    return widths
