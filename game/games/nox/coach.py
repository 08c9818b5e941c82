"""What NOX's chance of winning is judged by. Points are measured in average cards, to suit any deck."""

from collections.abc import Hashable, Sequence
from math import sqrt, tanh
from pathlib import Path
from statistics import fmean

from game.coach.coaches import FittedCoach
from game.coach.model import Features, Reading
from game.games.nox.rules import Nox
from game.games.nox.state import FULL_AREA, NoxView, tops

CARDS_A_ROUND = 4.6
"""Roughly what the leader scores in a round."""


class NoxCoach(FittedCoach[Nox, NoxView]):
    weights_file = Path(__file__).with_suffix(".json")
    shortlist = 2
    doubt = 0.03

    def __init__(self, rules: Nox) -> None:
        super().__init__(rules)
        self._card = fmean(rules.cards)
        self.deals = max(8, 64 // rules.players)

    def turn(self, view: NoxView) -> Hashable:
        return view.table.round, view.cards_left

    def checkpoints(self) -> Sequence[int]:
        """Two more plays are made, since either may end the round. In a duel, the second is the seat's."""
        return (3,)

    def read(self, view: NoxView) -> Reading:
        rules, card, totals = self.rules, self._card, self.rules.standings(view).totals
        showing = [tops(area) for area in view.table.areas]
        lacking = [rules.missing_colours(cards) for cards in showing]
        scores = [0 if lacks else sum(cards) for cards, lacks in zip(showing, lacking, strict=True)]
        points = rules.points_for(scores)
        ends = [total + gain for total, gain in zip(totals, points, strict=True)]
        fullness = max(map(len, showing)) / FULL_AREA
        may_end = max(map(len, showing)) == FULL_AREA - 1
        last_round = max(0.0, min(1.0, 1 + (max(ends) - rules.target) / (2 * card)))

        def features(seat: int) -> Features:
            piles, lacks, to_move = len(showing[seat]), len(lacking[seat]), seat == view.to_move
            lead = (scores[seat] - max(score for n, score in enumerate(scores) if n != seat)) / card
            race = (ends[seat] - max(end for n, end in enumerate(ends) if n != seat)) / card
            hand = view.hand if seat == view.seat else ()
            return {
                "total": totals[seat] / card,
                "showing": sum(showing[seat]) / card,
                "score": scores[seat] / card,
                "points near the end": points[seat] / card * fullness**2,
                "piles": piles,
                "colours lacking": lacks,
                "crowded without a colour": lacks * piles / 3,
                "to move": to_move,
                "may end the round ahead": may_end * to_move * max(0.0, lead + 1),
                "may end the game ahead": may_end * to_move * last_round * (1 + tanh(race + 1)),
                "ahead in the last round": last_round * fullness * tanh(race / 2),
                "own hand": (sum(hand) - len(hand) * card) / card,
                "own extremes": sum(abs(number - card) - card / 2 for number in hand) / card,
                "own colours wanted": len({rules.colour[number] for number in hand} & {*lacking[seat]}),
                "own colours lacking": lacks * (seat == view.seat),
            }

        rounds_left = max(0, rules.target - max(totals)) / (CARDS_A_ROUND * card)
        stage = max(0.0, min(1.0, (4 - rounds_left) / 3.5))
        sides: dict[int | None, Features] = {seat: features(seat) for seat in range(rules.players)}
        model = "best" if rules.scoring == "best" else "duel" if rules.players == 2 else "crowd"
        return Reading(model, stage, sides, 1 / sqrt(0.7 + rounds_left))


COACH = NoxCoach
