"""Fits the weights of draws and discards, so that they agree with the critic's view of the turn's end."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

import numpy as np

from game.games.phase10.bots import crowd
from game.games.phase10.bots.crowd.rivals import threats
from game.games.phase10.cards import SKIP
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD
from game.games.phase10.state import Discard
from game.rules.chance import shuffling_with
from game.rules.contract import HandScored
from tests.training.phase10.critic import Observer, results
from tests.training.phase10.games import PLAYERS, RULES
from tests.training.regression import fit_gains

SHARE_STUDIED, SHARE_WITH_A_SKIP = 0.05, 0.15
"""The shares of turns that become lessons. Skips are rare, and have many weights."""
SHARE_OF_SETBACKS = 0.25
"""Discards that break up the phase are plainly bad, so only this share of them is judged."""


class Choice(NamedTuple):
    features: list
    """Of each option."""
    gains: np.ndarray
    """The seat's result less its rivals', each weighted by threat, in hundredths of a phase."""

    def gain(self):
        """Of the option that the bot would choose."""
        merits = list(map(crowd.merit, self.features))
        return self.gains[merits.index(max(merits))]

    def parts(self):
        """The choice of a card, in which a Skip gains its average, and the choice of the Skip's target."""
        cards, targets = defaultdict(list), []
        for features, gain in zip(self.features, self.gains, strict=True):
            of_card, of_target = crowd.split(features)
            cards[tuple(of_card.items())].append(gain)
            if of_target:
                targets.append((of_target, gain))
        yield Choice(list(map(dict, cards)), list(map(np.mean, cards.values())))
        if targets:
            yield Choice(*zip(*targets, strict=True))


def lessons(hands, critic, seed):
    """The choices of a discard, and for each choice of a draw its features and the choices that follow."""
    rng, discards, draws = Random(seed), [], []
    for hand in hands:
        for position in hand.turns:
            skip = SKIP in (*position.hands[position.to_move], *position.deck[:1])
            if rng.random() >= (SHARE_WITH_A_SKIP if skip else SHARE_STUDIED):
                continue
            options, observer = crowd.options(RULES, RULES.view(position, position.to_move)), Observer()
            if (
                len(options) > 1
                and options[DRAW_DISCARD]["turns saved"] <= 0
                and rng.random() > SHARE_OF_SETBACKS
            ):
                del options[DRAW_DISCARD]
            ends = [_rest_of_turn(position, draw, critic, observer, rng) for draw in options]
            discards += [choice for choice in ends if len(choice.gains) > 1]
            if DRAW_DECK in options and DRAW_DISCARD in options:
                draws.append((list(options.values()), ends))
    return discards, draws


def _rest_of_turn(position, draw, critic, observer, rng):
    """The choice that ends the turn after this draw. Lays and hits on the way leave no choice."""
    seat, shuffle = position.to_move, shuffling_with(rng)
    threat = threats(RULES, RULES.view(position, seat))
    stakes = 100 * np.array([1 if other == seat else -threat[other] for other in range(PLAYERS)])
    options = {draw: {}}
    while not isinstance(move := next(iter(options)), Discard):
        following, events = RULES.apply(position, move, shuffle)
        if any(isinstance(event, HandScored) for event in events):
            break
        position, options = following, crowd.options(RULES, RULES.view(following, seat))
    least = min(features.get("cards lacking", 0) for features in options.values())
    # Cards that differ only in colour mostly have the same features, so one is enough.
    unlike = {tuple(features.items()): move for move, features in options.items()}.values()
    moves = [
        move
        for move in unlike
        if options[move].get("cards lacking", 0) == least or rng.random() < SHARE_OF_SETBACKS
    ]
    gains = [_results(*RULES.apply(position, move, shuffle), critic, observer) @ stakes for move in moves]
    return Choice([options[move] for move in moves], np.array(gains))


def _results(position, events, critic, observer):
    for event in events:
        if isinstance(event, HandScored):
            return np.array(results(event.closing.table))
    return critic.layers(observer.inputs(position)[None])[-1][0]


def fit_discards(discards):
    return fit_gains(*zip(*[part for choice in discards for part in choice.parts()], strict=True))


def fit_draws(draws):
    """A draw is worth what the discard after it gains, so the discards' weights must be in place."""
    gains = [[choice.gain() for choice in ends] for _, ends in draws]
    return fit_gains([features for features, _ in draws], gains)
