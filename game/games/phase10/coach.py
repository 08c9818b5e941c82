"""What Phase 10's chance of winning is judged by: phases, points, and how this hand is likely to end."""

from collections.abc import Hashable
from math import exp, sqrt
from pathlib import Path

from game.coach.coaches import FittedCoach
from game.coach.model import Features, Reading
from game.games.phase10.bots.aim import playing_for
from game.games.phase10.bots.needs import needs_of
from game.games.phase10.bots.pace import HandPace
from game.games.phase10.bots.shedding import fits, unplayable
from game.games.phase10.cards import HAND_SIZE, SKIP, WILD, size_of
from game.games.phase10.rules import Phase10
from game.games.phase10.state import Phase10View
from game.rules.common import totals

LONG_WAIT = 30.0
"""A phase that is more turns away than this is as good as out of reach."""


class Phase10Coach(FittedCoach[Phase10, Phase10View]):
    weights_file = Path(__file__).with_suffix(".json")
    shortlist = 0
    doubt = 0.01
    assets = (
        *("laid", "laid the last phase", "last card", "to move"),
        *("offered a hit", "offered a Wild", "offered a number taken before"),
        *("own phase ready, hurried", "own going out", "own Wilds", "own Skips"),
    )
    burdens = (
        *("phases behind", "behind at all", "points", "cards after laying", "hurried", "skipped"),
        *("own turns to phase", "own turns to phase, hurried", "own cards stuck", "own points at risk"),
    )

    def turn(self, view: Phase10View) -> Hashable:
        """After a Skip the same seat may move again, so its discards tell the two turns apart."""
        return view.table.hand_number, view.to_move, view.table.thrown

    def read(self, view: Phase10View) -> Reading:
        variant, progress = self.rules.variant, view.table.progress
        seats = variant.dealt_in(progress)
        hands_left = max(1, variant.count - max(progress.done))
        sides: dict[int | None, Features] = {
            seat: self._in_the_open(view, seat) | (self._in_hand(view) if seat == view.seat else {})
            for seat in seats
        }
        model = "points" if variant.always_advance else "phases"
        return Reading(model, 1 / hands_left, sides, 1 / sqrt(hands_left))

    def _hurry(self, view: Phase10View, seat: int) -> float:
        """From 0 to 1: how near a rival of the seat is to going out."""
        sizes = [size for n, size in enumerate(view.hand_sizes) if n != seat and view.table.laid[n]]
        return 1 - exp(-sum(2 / size for size in sizes))

    def _in_the_open(self, view: Phase10View, seat: int) -> dict[str, float]:
        rules, table = self.rules, view.table
        progress, laid = table.progress, bool(table.laid[seat])
        left = max(1, rules.variant.count - progress.done[seat])
        behind = max(progress.done) - progress.done[seat]
        points = 0 if progress.play_off else totals(progress.scores, rules.players)[seat] / 100
        hurry, to_move = self._hurry(view, seat), seat == view.to_move
        cards = view.hand_sizes[seat] - (to_move and table.drawn)
        offered = table.discards[-1] if to_move and not table.drawn else None
        wanted = {rules.deck.number.get(card) for card in table.shown[seat]} - {None}
        return {
            "phases behind": behind,
            "behind at all": behind > 0,
            "points": points,
            "laid": laid,
            "laid when behind": laid and behind > 0,
            "laid the last phase": laid and left == 1,
            "cards after laying": laid * cards / 4,
            "last card": laid and cards == 1,
            "hurried": hurry * (not laid),
            "size of phase": (not laid) * size_of(rules.phase(view, seat)) / HAND_SIZE,
            "turns spent": (not laid) * min(10, len(table.thrown[seat])) / 10,
            "cards taken": (not laid) * min(4, len(table.shown[seat])) / 4,
            "to move": to_move,
            "skipped": seat in table.waiting_skips,
            "offered a hit": offered is not None and laid and fits(rules, table.laid, offered),
            "offered a Wild": offered == WILD,
            "offered a number taken before": not laid and rules.deck.number.get(offered or WILD) in wanted,
        }

    def _in_hand(self, view: Phase10View) -> dict[str, float]:
        rules, seat, hand = self.rules, view.own_seat, view.hand
        laid, hurry = bool(view.table.laid[seat]), self._hurry(view, seat)
        stuck = unplayable(rules, view)
        turns = 0.0 if stuck is not None else min(LONG_WAIT, self._turns_to_phase(view))
        to_discard = seat == view.to_move and view.table.drawn
        return {
            "own": 1,
            "own laid": laid,
            "own phase ready": not laid and stuck is not None,
            "own phase ready, hurried": (not laid and stuck is not None) * hurry,
            "own turns to phase": sqrt(turns) / 2,
            "own turns to phase, hurried": (1 - exp(-turns / 3)) * hurry,
            "own cards stuck": max(0, (stuck or 0) - to_discard) / 4,
            "own going out": stuck is not None and stuck <= to_discard,
            "own points at risk": rules.deck.penalty(hand) / 100 * hurry,
            "own Wilds": hand.count(WILD),
            "own Skips": hand.count(SKIP),
        }

    def _turns_to_phase(self, view: Phase10View) -> float:
        rules, seat = self.rules, view.own_seat
        if rules.variant.any_order:
            distances = {
                number: needs_of(rules.deck, rules.variant.goals(number)).distance(view.hand)
                for number in rules.open_phases(view, seat)
            }
            view = playing_for(rules, view, seat, min(distances, key=distances.__getitem__))
        return max(0.0, HandPace(rules, view).turns(view.hand))


COACH = Phase10Coach
