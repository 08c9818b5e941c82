"""Infers a rival's hand from the cards that the rival took, passed over and discarded."""

from collections import defaultdict
from math import exp
from random import Random
from typing import NamedTuple

from game.games.phase10.bots.common import passed_over
from game.games.phase10.bots.needs import needs_of
from game.games.phase10.bots.weights import DuelWeights
from game.games.phase10.cards import SKIP, WILD, Card, Cards
from game.games.phase10.finder import Want
from game.games.phase10.rules import Phase10
from game.games.phase10.state import Phase10View

GUESSES = 360
WARM_UP = 60
"""The first guesses are not counted, since they depend more on the shuffle than on the clues."""
TURNS_TO_SETTLE = 8
"""After so many turns, a hand is not expected to improve further."""


class _Guess(NamedTuple):
    penalty: float
    gap: int
    """What the hand lacks for any of its nearest plans."""
    distance: int


def dangers(
    rules: Phase10, view: Phase10View, rival: int, rng: Random, weights: DuelWeights
) -> dict[Card, float]:
    """For each card in our hand, how much of the rival's distance to its phase it is expected to remove.

    It samples hands by the Metropolis algorithm: each step swaps one hidden card, and the clues judge it.
    """
    clues = _Clues(rules, view, rival, weights)
    pool = rules.unseen(view)
    rng.shuffle(pool)
    shown = view.table.shown[rival]
    hidden = view.hand_sizes[rival] - len(shown)
    shares: dict[Want, float] = defaultdict(float)
    guess = clues.evaluate((*shown, *pool[:hidden]))
    for step in range(WARM_UP + GUESSES):
        if 0 < hidden < len(pool):
            held, other = step % hidden, rng.randrange(hidden, len(pool))
            pool[held], pool[other] = pool[other], pool[held]
            changed = clues.evaluate((*shown, *pool[:hidden]))
            if rng.random() < exp(min(0, guess.penalty - changed.penalty)):
                guess = changed
            else:
                pool[held], pool[other] = pool[other], pool[held]
        if step >= WARM_UP:
            for want, _ in clues.needs.lacking(guess.gap):
                shares[want] += 1 / max(1, guess.distance)
    return {card: sum(shares[want] for want in clues.needs.wants[card]) / GUESSES for card in view.hand}


class _Clues:
    def __init__(self, rules: Phase10, view: Phase10View, rival: int, weights: DuelWeights) -> None:
        table, self._weights = view.table, weights
        self.needs = needs = needs_of(rules.deck, rules.phase(view, rival))
        self._turns = min(TURNS_TO_SETTLE, len(table.thrown[rival]))
        self._taken = [needs.row(want) for card in table.shown[rival] for want in needs.wants[card]]
        self._refusals: dict[Want, float] = defaultdict(float)
        for refused in (table.thrown[rival], passed_over(rules, view, rival)):
            for age, card in enumerate(reversed(refused)):
                for want in needs.wants[card]:
                    self._refusals[want] += weights.wants_what_it_refused / (1 + weights.forgetting) ** age

    def evaluate(self, hand: Cards) -> _Guess:
        absent, weights = ~self.needs.tally(hand), self._weights
        fewest, in_use = self.needs.size, 0
        for plan in self.needs.plans:
            if (lacking := (plan & absent).bit_count()) <= fewest:
                fewest, in_use = lacking, (in_use | plan if lacking == fewest else plan)
        gap, distance = in_use & absent, fewest - hand.count(WILD)
        penalty = sum([self._refusals[want] for want, _ in self.needs.lacking(gap)])
        penalty += weights.took_what_it_cannot_use * sum([not in_use & row for row in self._taken])
        if self._turns:
            penalty += weights.still_lacks * self._turns * distance
            penalty += weights.held_back * ((distance <= 0) + (SKIP in hand))
        return _Guess(penalty, gap, distance)
