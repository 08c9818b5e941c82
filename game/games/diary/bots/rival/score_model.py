"""A linear model that predicts each seat's final score from the table at the end of a turn."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, product

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import ArrayLike, NDArray

from game.games.diary.bots.chain_table import HIGHEST, LOWEST, walk
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.rival.weights import CROWD, DUEL, TAKEN
from game.games.diary.cards import DiaryCard
from game.games.diary.chains import readings, two_card_chains
from game.games.diary.geometry import ARROWS, FULL_ROW, PAIRS, Medal, Pair, Row
from game.games.diary.standing import is_finished, meets
from game.games.diary.state import Award, Cards, DiaryPublic
from game.games.diary.vocabulary import Condition

Floats = NDArray[np.float32]

KNOTS = (0, 1, 2, 4, 8)
"""Weights are fitted at these numbers of rounds left, and interpolated linearly between them."""
OF_ROWS = ("points", "odd", "over 2", "over 5", "medals", "collected", "lock behind", "locks behind")
OF_SEATS = ("turn", "wait", "cards", "2 cards", "4 cards", "items", "fit", "climb", "climb by cards")
OF_RIVALS = ("rivals' cards", "exposure", "fall", "fall by cards", "ranks lost", "ranks lost by cards")
FEATURES = (*OF_ROWS, *OF_SEATS, *OF_RIVALS)
NEGLIGIBLE = 0.05

LINES = [(a, b, c) for a, b, c in product(ARROWS, repeat=3) if a != b != c and a <= c]
"""The chains of three arrows. They stand in for whatever an unseen hand may give."""
_BOTH_WAYS = np.array([*LINES, *(line[::-1] for line in LINES)]).T
_UNSEEN_MEDAL = Medal(27)


class Observation(Struct, frozen=True):
    table: DiaryPublic
    sizes: tuple[int, ...]
    hands: tuple[Cards, ...]
    """Each seat's cards, as far as they are known."""


class ScoreModel:
    """Predicts scores for the tables that one turn can lead to, which all have the same turns left."""

    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic, self.players = heuristic, heuristic.rules.players
        table, seats = heuristic.view.table, np.arange(self.players)
        last = -1 if table.phase == "event" else table.turn
        turns = heuristic.rules.variant.rounds - table.round + (seats > last)
        self.turns, self.turns_left = turns, int(turns.sum())
        self.rounds = (self.turns_left - turns) / (self.players - 1)
        self.blend = np.array([np.interp(self.rounds, KNOTS, knot) for knot in np.eye(len(KNOTS))]).T
        """For each seat, the interpolation weight of each knot."""
        self._plays = (turns > 0).astype(np.float32)
        self._wait = (seats - last - 1) % self.players / self.players
        self._owns = np.array([[row.owner == seat for row in table.rows] for seat in seats], np.float32)
        self._rivals = 1 - np.eye(self.players, dtype=np.float32)
        self._items: dict[tuple[str, ...], float] = {}
        self._awards = [self._terms_of(award) for award in table.prizes + table.souvenirs]
        weights = DUEL if self.players == 2 else CROWD
        self._weights = self.blend @ np.array([weights[name] for name in FEATURES]).T

    def scores(self, batch: Sequence[Observation]) -> tuple[Floats, NDArray[np.bool_]]:
        """The final score to be expected, for each table and seat; and whether the game ends early there."""
        variant = self.heuristic.rules.variant
        cut_short = np.zeros(len(batch), bool)
        scores = np.array([self.points_so_far(seen, self.turns_left) for seen in batch], np.float32)
        if self.turns_left:
            features = self.features(batch)
            scores += np.einsum("tsf,sf->ts", features, self._weights)
            for number in np.flatnonzero(features[..., FEATURES.index("collected")].any(axis=1)).tolist():
                if is_finished(variant, batch[number].table):
                    cut_short[number], scores[number] = True, self.points_so_far(batch[number], 0)
        return scores, cut_short

    def points_so_far(self, seen: Observation, turns_left: int) -> list[float]:
        """Each seat's points so far: its ranks, and its awards weighted by the chance of keeping them."""
        table, points = seen.table, [0.0] * self.players
        for row in table.rows:
            points[row.owner] += row.cell // 2
        for award, (lasting, state) in zip(table.prizes + table.souvenirs, self._awards, strict=True):
            holder, kept = award.holder, lasting**turns_left
            if state and kept > NEGLIGIBLE:
                seats = [seat for seat, size in enumerate(seen.sizes) if meets(state, table, seat, size)]
                holder = seats[0] if len(seats) == 1 else holder
            if holder is not None:
                points[holder] += kept
        return points

    def _terms_of(self, award: Award) -> tuple[float, Condition | None]:
        """The chance that an award stays put for a turn, and the state that would move it now."""
        card = self.heuristic.rules.box[award.card]
        lasting = 1 - TAKEN.get(kind_of(card), TAKEN["other"])[self.players > 2]
        if card.goal and card.goal.for_good:
            lasting = 1.0
        elif card.goal and card.goal.at_end and self.turns_left >= self.players:
            lasting = 0.0  # a state says little about the end while its seat has turns to come
        in_play = card.can_be_won(self.heuristic.view.table.round, award.holder)
        return lasting, card.goal.state if card.goal and in_play else None

    def features(self, batch: Sequence[Observation]) -> Floats:
        """The model's inputs, indexed by table, seat and the names in FEATURES."""
        grows, plays = bool(self.heuristic.view.medal_deck_size), self._plays
        shape = len(batch), self.players, -1
        by_row = np.concatenate([_row_features(row, grows) for seen in batch for row in seen.table.rows])
        by_seat = self._owns @ by_row.reshape(len(batch), self._owns.shape[1], -1)
        of_rows = by_seat[..., : len(OF_ROWS)]
        up, down, ranks = np.split(by_seat[..., len(OF_ROWS) :], 3, axis=2)

        # The model assumes that a giver picks among the lines by a softmax over their gains.
        policy = np.exp(up - self.heuristic.tuned["rival"] / (self.players - 1) * (self._rivals @ down))
        policy *= plays[:, None] / policy.sum(axis=2, keepdims=True)
        cards = np.array([seen.sizes for seen in batch], np.float32) * plays
        spare = (cards - 3) / 2
        climb = np.vecdot(policy, up)
        fits = np.concatenate([_fit(hand) for seen in batch for hand in seen.hands]).reshape(shape)
        fit = np.vecdot(policy, fits)
        items = np.array([[self._value_of(held) for held in seen.table.items] for seen in batch]) * plays
        ones = np.ones_like(cards)
        of_seats: list[ArrayLike] = [ones * plays, ones * self._wait, cards, cards >= 2, cards >= 4]
        of_seats += [items, fit, climb, climb * spare]

        threat = self._rivals @ policy
        armed = self._rivals @ (policy * spare[..., None])
        rivals_cards = cards @ self._rivals / (self.players - 1)
        of_rivals: list[ArrayLike] = [rivals_cards, rivals_cards * (of_rows[..., 0] - of_rows[..., 3]) / 5]
        of_rivals += [np.vecdot(givers, loss) for loss in (down, ranks) for givers in (threat, armed)]
        return np.concatenate([of_rows, np.stack(of_seats + of_rivals, axis=2)], axis=2, dtype=np.float32)

    def _value_of(self, items: tuple[str, ...]) -> float:
        if items not in self._items:
            self._items[items] = self.heuristic.items(items, ideas=1)
        return self._items[items]


def kind_of(card: DiaryCard) -> str:
    """The key of an award in TAKEN. It depends on what earns the award, so edited cards work too."""
    goal = card.goal
    if goal is None:
        return "souvenir"
    return goal.deed.when.value if goal.deed else goal.state.test.value if goal.state else "other"


@lru_cache(maxsize=2048)
def _row_features(row: Row, grows: bool) -> Floats:
    """The OF_ROWS features; then for each line the owner's gain, and a rival's effect on points and ranks."""
    if row.collected:
        return np.array([name == "collected" for name in OF_ROWS] + [0] * 3 * len(LINES), np.float32)
    cell = row.cell
    if grows and cell >= row.last_cell - 1 and len(row.medals) < FULL_ROW:
        row = replace(row, medals=(*row.medals, _UNSEEN_MEDAL))
    behind = row.is_locked(cell - 1)
    plain = [cell, cell % 2, max(0, cell - 2), max(0, cell - 5), len(row.medals), 0]
    forth, back = walk([row], _BOTH_WAYS).reshape(2, -1)
    highest, lowest = HIGHEST[forth | back], LOWEST[forth | back]
    locks = [behind, behind and row.is_locked(cell - 2)]
    parts = [plain + locks, highest - cell, lowest - cell, lowest // 2 - cell // 2]
    return np.concatenate(parts, dtype=np.float32)


@lru_cache(maxsize=1024)
def _fit(hand: Cards) -> Floats:
    """For each line, how many more pairs of these cards can make it than pairs of random cards can."""
    fit = np.zeros(len(LINES), np.float32)
    for pair in combinations(hand, 2):
        fit += _lines_of(*pair) - _usual_lines()
    return fit


@cache
def _lines_of(first: Pair, second: Pair) -> Floats:
    lines = np.zeros(len(LINES), np.float32)
    for chain in two_card_chains(first, second):
        lines[_PLACES[min(readings(chain))]] = 1
    return lines


@cache
def _usual_lines() -> Floats:
    """The average of `_lines_of`. Cards can be turned, so a quarter of them represent them all."""
    upright = [card for card in PAIRS if card // 10 in (8, 9)]
    lines: Floats = np.mean([_lines_of(*sorted(pair)) for pair in product(upright, repeat=2)], axis=0)
    return lines


_PLACES: dict[tuple[int, ...], int] = {line: place for place, line in enumerate(LINES)}
