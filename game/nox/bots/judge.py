"""How good a table is for a seat, in points of lead over its average rival."""

from collections.abc import Sequence

from game.nox.bots.shapes import Shape
from game.nox.rules import Nox
from game.nox.state import NoxView

GAME_WORTH = 50.0
"""Winning or losing the whole game, beside a lead in one round."""


class Judge:
    def __init__(self, rules: Nox, view: NoxView) -> None:
        self.totals = rules.standings(view).totals
        self.target = rules.target
        self.only_best_scores = rules.scoring == "best"
        self.rival_share = 1 / (rules.players - 1)

    def unfinished(self, shapes: Sequence[Shape], seat: int) -> float:
        """If the round goes on."""
        own = shapes[seat].worth
        return own - (sum([shape.worth for shape in shapes]) - own) * self.rival_share

    def finished(self, shapes: Sequence[Shape], seat: int) -> float:
        """If the round ends here."""
        points = [shape.score for shape in shapes]
        if self.only_best_scores:
            top = max(points)
            points = [score if score == top else 0 for score in points]
        totals = [total + score for total, score in zip(self.totals, points, strict=True)]
        highest = max(totals)
        if highest < self.target:
            return points[seat] - (sum(points) - points[seat]) * self.rival_share
        return GAME_WORTH / totals.count(highest) if totals[seat] == highest else -GAME_WORTH

    def best_finish(self, shapes: list[Shape], seat: int, card: int) -> tuple[float, list[Shape]] | None:
        """The seat's best way to end the round with this card, and its value; None if it has none."""
        best = None
        for owner, shape in enumerate(shapes):
            if shape.nearly_full and card not in shape.tops:
                ended = shapes.copy()
                ended[owner] = shape.results(card)[0]
                value = self.finished(ended, seat)
                if best is None or value > best[0]:
                    best = value, ended
        return best
