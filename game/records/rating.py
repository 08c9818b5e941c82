"""A player's rating against bots, by the Glicko system. The bots' own ratings are fixed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from game.rules import Match
from game.rules.options import PerSeat
from game.rules.registry import find_game
from game.sheets.cards import built_in

FIRST_POINTS = 1300.0
FIRST_DEVIATION = 300.0
DRIFT = 20.0
"""How much a player's strength may change from one game to the next. It keeps an old rating moving."""
SETTLED_DEVIATION = 130.0
_SLOPE = math.log(10) / 400
"""A lead of 400 points means odds of ten to one."""


@dataclass(frozen=True)
class Rating:
    points: float = FIRST_POINTS
    deviation: float = FIRST_DEVIATION

    @property
    def is_provisional(self) -> bool:
        return self.deviation > SETTLED_DEVIATION

    def __str__(self) -> str:
        return f"{round(self.points)}{'?' * self.is_provisional}"

    def after(self, rivals: Sequence[tuple[int, float]]) -> "Rating":
        """Each rival is a bot's rating, with 1 for finishing ahead of it, 0.5 for level and 0 for behind.

        A game counts once however many bots sat at the table, since they all met the same luck.
        """
        expected = [1 / (1 + math.exp(_SLOPE * (rival - self.points))) for rival, _score in rivals]
        information = _SLOPE**2 * fmean(share * (1 - share) for share in expected)
        variance = 1 / (1 / (self.deviation**2 + DRIFT**2) + information)
        surprise = fmean(score for _rival, score in rivals) - fmean(expected)
        return Rating(self.points + _SLOPE * variance * surprise, min(FIRST_DEVIATION, math.sqrt(variance)))


def bot_ratings(match: Match) -> tuple[int, ...]:
    """Each seat's rating as a rival. It is 0 for a person, a random bot and a team-mate."""
    game = find_game(match.setup.game)
    known = {} if game.is_cooperative(match.rules) else game.bot_ratings
    return tuple(known.get(seat.bot or "", 0) for seat in match.setup.seats)


def is_level_field(match: Match) -> bool:
    """Whether the cards are those with which the bots were rated, and no seat has an advantage."""
    rules = match.rules
    for name, option in rules.option_specs.items():
        if isinstance(option, PerSeat) and isinstance(given := rules.options.get(name), list):
            by_seat = [*given, *[option.low] * rules.players][: rules.players]
            if len(set(by_seat)) > 1:
                return False
    return rules.sheets == built_in(rules.id)
