"""The hard bot's score model. It adds features to the normal bot's, and follows every award to the end."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from game.games.diary.bots.heuristic import TOP, Heuristic
from game.games.diary.bots.rival import forecast_weights, score_model
from game.games.diary.bots.rival.award_odds import AwardOdds
from game.games.diary.bots.rival.score_model import Floats, Observation, ScoreModel
from game.games.diary.geometry import Row
from game.games.diary.vocabulary import Verb

OF_ROWS = ("on 0", "on 1", "room", "room to the top")
OF_LEADS = ("leading", "ranks, leading", "ranks lost, leading")
OF_SEATS = ("base", "turns", "3 cards", "items by cards", "raising items")
FEATURES = (*score_model.FEATURES, *OF_ROWS, *OF_LEADS, *OF_SEATS)
RAISING = {Verb.NUDGE, Verb.RAISE, Verb.RAISE_OWN}

Tables = Mapping[str, Mapping[str, Sequence[float]]]
"""The tables of forecast_weights.py, by name."""
SHIPPED: Tables = {name: table for name, table in vars(forecast_weights).items() if name.isupper()}


class Forecast(ScoreModel):
    """Only the differences between its scores are fitted. A score alone means nothing."""

    def __init__(self, heuristic: Heuristic, tables: Tables = SHIPPED) -> None:
        super().__init__(heuristic)
        size = "DUEL" if self.players == 2 else "CROWD"
        self._weights = self.blend @ np.array([tables[size][name] for name in FEATURES]).T
        self._odds = AwardOdds(heuristic, tables[f"{size}_FEATS"])
        items = heuristic.rules.box.items
        self._raising = {item.id for item in items if any(step.verb in RAISING for step in item.steps)}

    def points_so_far(self, seen: Observation, turns_left: int) -> list[float]:
        """Each seat's ranks, and the awards that it can expect to end with."""
        ranks = [0.0] * self.players
        for row in seen.table.rows:
            ranks[row.owner] += row.cell // 2
        awards = self._odds.expected(seen.table, seen.sizes, game_ends=not turns_left)
        return [sum(points) for points in zip(ranks, *awards, strict=True)]

    def features(self, batch: Sequence[Observation]) -> Floats:
        plain, plays = super().features(batch), self._plays
        named = dict(zip(score_model.FEATURES, np.moveaxis(plain, 2, 0), strict=True))
        by_row = np.array([[_row_features(row) for row in seen.table.rows] for seen in batch], np.float32)
        on_0, on_1, room, to_the_top, points = np.moveaxis(self._owns @ by_row, 2, 0)
        columns = [on_0, on_1, room * plays, to_the_top * plays]

        # Rivals turn on whoever leads, so a leader's ranks are less safe than another's.
        points = points + np.array([self._awards_held(seen) for seen in batch], np.float32)
        leading = np.exp(points - points.max(axis=1, keepdims=True))
        leading /= leading.sum(axis=1, keepdims=True)
        columns += [leading, leading * (named["points"] - named["odd"]) / 2, leading * named["ranks lost"]]

        ones, cards = np.ones_like(leading), named["cards"]
        raising = [
            [sum(map(self._raising.__contains__, held)) for held in seen.table.items] for seen in batch
        ]
        columns += [ones, ones * self.turns, cards >= 3, (cards - 3) * named["items"], raising * plays]
        return np.concatenate([plain, np.stack(columns, axis=2)], axis=2, dtype=np.float32)

    def _awards_held(self, seen: Observation) -> list[int]:
        holders = [award.holder for award in seen.table.prizes + seen.table.souvenirs]
        return [holders.count(seat) for seat in range(self.players)]


@lru_cache(maxsize=2048)
def _row_features(row: Row) -> tuple[int, ...]:
    """The features OF_ROWS, and the row's rank. Room counts as far as one chain is likely to use it."""
    return row.cell == 0, row.cell == 1, min(5, row.last_cell - row.cell), min(4, TOP - row.cell), row.rank
