"""What The Manhattan Project's chance of winning is judged by: the bots' own features, and the score."""

from collections.abc import Hashable, Sequence
from math import exp, log, sqrt
from pathlib import Path
from random import Random

from game.coach.coaches import FittedCoach
from game.coach.model import Features, Reading
from game.games.manhattan.bots import evaluation
from game.games.manhattan.bots.analysis import Analysis, fuel_to_go
from game.games.manhattan.bots.weights import TUNED
from game.games.manhattan.bots.wins import winning_line
from game.games.manhattan.moves import Move
from game.games.manhattan.rules import Manhattan
from game.games.manhattan.state import ManhattanView

LAST_EFFORT = 6.0
"""A seat whose bomb plan takes less effort than this is about to win."""


class ManhattanCoach(FittedCoach[Manhattan, ManhattanView]):
    weights_file = Path(__file__).with_suffix(".json")
    long_turns = True
    shortlist = 0
    deals = 4
    doubt = 0.1
    assets = ("money", "yellowcake", "engineers", "scientists", "score", "nearly there")
    burdens = ("fuel wanted", "fuel to go", "damaged", "damaged refineries")

    def turn(self, view: ManhattanView) -> Hashable:
        return view.table.turn.number, view.stage == "bonus"

    def checkpoints(self) -> Sequence[int]:
        """The seat's next turn shows what its workers, and the spaces left to its rivals, were worth."""
        return 1, self.rules.players + 1

    def winning_moves(self, view: ManhattanView) -> Sequence[Move]:
        return winning_line(self.rules, view) or ()

    def read(self, view: ManhattanView) -> Reading:
        # The rivals' bombs are guessed once, from what the seat saw of the drafts.
        rules, guess = self.rules, self.rules.redeal(view, Random(0))
        analyses = [Analysis(rules, rules.view(guess, seat), TUNED) for seat in range(rules.players)]
        sides: dict[int | None, Features] = {each.seat: self._features(each, view) for each in analyses}
        return Reading("race", evaluation.lateness(analyses), sides)

    def _features(self, analysis: Analysis, view: ManhattanView) -> Features:
        player, goal, turn = analysis.player, self.rules.goal, view.table.turn
        usual, has_the_turn = evaluation.features(analysis), analysis.seat == turn.seat
        nearly_there = exp(-analysis.bomb_plan.effort / LAST_EFFORT)
        return usual | {
            "score": player.score / goal,
            "fuel to go": fuel_to_go(goal, player),
            "runs to make the fuel": log(1 + usual["fuel wanted"] / (1 + usual["makes wanted fuel"])),
            "buildings": sqrt(len(player.buildings)),
            "nearly there": nearly_there,
            "nearly there, and known": nearly_there * (analysis.seat == view.seat),
            "nearly there, and to move": nearly_there * has_the_turn,
            "board still open": has_the_turn and turn.board_open,
            "about to buy": has_the_turn and view.stage == "buy",
            "about to strike": (has_the_turn and view.stage == "strike") * usual["command of the air"],
        }


COACH = ManhattanCoach
