"""Areas reduced to their top cards, which is all that matters to the rest of a round."""

from functools import lru_cache

from game.games.nox.bots.weights import WEIGHTS
from game.games.nox.rules import Nox
from game.games.nox.state import FULL_AREA, Area, PlayCard, tops
from game.rules.common import replaced


class AreaSummary:
    """The facts about one set of top cards. Equal sets share one object, so each is computed once."""

    __slots__ = ("_cache", "full", "lacks", "nearly_full", "score", "tops", "value")

    def __init__(self, cache: "SummaryCache", showing: frozenset[int]) -> None:
        missing = cache.rules.missing_colours(showing)
        self.lacks = frozenset(missing)
        self.tops = showing
        self.full = len(showing) == FULL_AREA
        self.nearly_full = len(showing) == FULL_AREA - 1
        self.score = 0 if missing else sum(showing)
        self.value = WEIGHTS.point * sum(showing) + WEIGHTS.pile * len(showing)
        if missing:
            self.value -= WEIGHTS.missing_colour * len(missing) + WEIGHTS.crowding * len(showing)
        self._cache = cache

    def after(self, card: int, onto: int | None = None) -> "AreaSummary":
        return self._cache.showing((self.tops - {onto}) | {card})


class SummaryCache:
    """All the summaries computed so far under one set of rules."""

    def __init__(self, rules: Nox) -> None:
        self.rules = rules
        self._known: dict[frozenset[int], AreaSummary] = {}

    def showing(self, numbers: frozenset[int]) -> AreaSummary:
        if numbers not in self._known:
            self._known[numbers] = AreaSummary(self, numbers)
        return self._known[numbers]


Summaries = tuple[AreaSummary, ...]
"""The summary of each seat's area."""

_cache_for = lru_cache(maxsize=2)(SummaryCache)


def summarise(rules: Nox, areas: tuple[Area, ...]) -> Summaries:
    return tuple(_cache_for(rules).showing(frozenset(tops(area))) for area in areas)


def played(areas: Summaries, play: PlayCard) -> Summaries:
    return replaced(areas, play.seat, areas[play.seat].after(play.card, play.onto))


def round_lead(areas: Summaries, seat: int) -> int:
    """By how much the seat's area outscores the best of the others."""
    return areas[seat].score - max(area.score for other, area in enumerate(areas) if other != seat)
