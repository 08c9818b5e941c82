"""A small network that sees every hand, and foretells each seat's result: its phase, less its points.

It learns by TD(λ). The bot cannot use it, since it sees secrets, but it can say what a move was worth with
far less luck than playing the hand out would.
"""

from math import log1p
from typing import NamedTuple

import numpy as np

from game.games.phase10.bots.crowd import EXTRA_VALUE
from game.games.phase10.bots.crowd.weights import WEIGHTS
from game.games.phase10.bots.pace import HandPace
from game.games.phase10.bots.shedding import fitting, steps_from_run
from game.games.phase10.cards import SKIP, WILD
from tests.training.adam import Adam
from tests.training.phase10.games import PLAYERS, RULES

WIDTH = 32
LAMBDA = 0.75
EPOCHS, TURNS_A_STEP = 24, 256
FIRST_RATE, LAST_RATE = 4e-3, 1e-4
BUILDING_INPUTS, SHEDDING_INPUTS = 14, 9


def results(closing):
    """Each seat's result of a scored hand, in phases."""
    phases_a_point = WEIGHTS["points taken"] / WEIGHTS["phases done"]
    return [
        bool(laid) + phases_a_point * points
        for laid, points in zip(closing.laid, closing.progress.scores[-1], strict=True)
    ]


class Outlook:
    """How a seat stands that has yet to lay."""

    def __init__(self, view):
        pace, hand = HandPace(RULES, view), view.hand
        needs = self.needs = pace.needs
        self.turns, self.distance = pace.turns(hand), pace.distance(hand)
        self.chances, self.helpful = pace.chances(hand), needs.helpful(hand)
        self.leftovers = log1p(pace.with_extras(EXTRA_VALUE).turns(hand)) - log1p(self.turns)
        plan = needs.nearest(hand)[0]
        collected = {want for want, count in needs.lacking(plan) if count > 1}
        self.will_fit = {card for card, wants in needs.wants.items() if not collected.isdisjoint(wants)}
        """The cards that its sets or its colour will probably take."""


class Observer:
    """Turns the positions of one hand into the network's inputs."""

    def __init__(self):
        self._outlooks = {}

    def inputs(self, position):
        table = position.table
        outlooks = {seat: self._outlook(position, seat) for seat in range(PLAYERS) if not table.laid[seat]}
        fit, rows = fitting(RULES, table.laid), []
        for seat, hand in enumerate(position.hands):
            wait = (seat - position.to_move) % PLAYERS
            top = SKIP if wait else table.discards[-1]
            coming = sum(
                [card in outlooks[other].will_fit for other in outlooks if other != seat for card in hand]
            )
            playable = len([card for card in hand if card in fit and card != WILD])
            if seat in outlooks:
                stage = [*_building(outlooks[seat], top, playable, coming), *[0] * SHEDDING_INPUTS]
            else:
                stage = [*[0] * BUILDING_INPUTS, *_shedding(table, hand, fit, top, playable, coming)]
            order = [wait == each for each in range(PLAYERS)]
            cards = RULES.deck.penalty(hand) / 50, hand.count(WILD), hand.count(SKIP)
            rows.append([*stage, *order, *cards, seat in table.waiting_skips])
        return np.array(rows, np.float32)

    def _outlook(self, position, seat):
        key = seat, position.hands[seat]
        if key not in self._outlooks:
            self._outlooks[key] = Outlook(RULES.view(position, seat))
        return self._outlooks[key]


def _building(outlook, top, playable, coming):
    helps = top == WILD or not outlook.helpful.isdisjoint(outlook.needs.wants[top])
    nearness = 1 / (1 + outlook.turns)
    return [
        1,
        log1p(outlook.turns) - 1.5,
        2 * nearness,
        outlook.distance / 2 - 1,
        outlook.distance <= 0,
        outlook.distance == 1,
        log1p(outlook.chances) - 3,
        4 * outlook.leftovers,
        (outlook.needs.size - 8) / 2,
        playable / 2,
        playable * nearness,
        coming / 4,
        helps,
        helps / max(1, outlook.distance),
    ]


def _shedding(table, hand, fit, top, playable, coming):
    steps = {steps_from_run(RULES.deck, table.laid, card) for card in hand}
    stuck = len(hand) - playable - hand.count(WILD)
    return [1, stuck / 2, stuck <= 0, stuck == 1, len(fit) / 20, top in fit, coming, 1 in steps, 2 in steps]


class Critic(NamedTuple):
    """The first layer reads each seat alone. The second sets each seat against the sum of all."""

    first: np.ndarray
    own: np.ndarray
    table: np.ndarray
    last: np.ndarray

    def layers(self, inputs):
        """Each layer's output, by position and seat. The last is the result."""
        first = np.maximum(np.tensordot(inputs, self.first, 1), 0)
        second = np.maximum(np.tensordot(first, self.own, 1) + (first.sum(axis=1) @ self.table)[:, None], 0)
        return first, second, np.tensordot(second, self.last, 1)

    def gradient(self, inputs, aims):
        """Of half the squared error."""
        first, second, guesses = self.layers(inputs)
        error, both = (guesses - aims) / len(aims), ((0, 1), (0, 1))
        at_second = error[..., None] * self.last * (second > 0)
        at_table = at_second.sum(axis=1)
        at_first = (np.tensordot(at_second, self.own.T, 1) + (at_table @ self.table.T)[:, None]) * (first > 0)
        return Critic(
            np.tensordot(inputs, at_first, both),
            np.tensordot(first, at_second, both),
            first.sum(axis=1).T @ at_table,
            np.tensordot(error, second, both),
        )


def observe(hands):
    """The inputs at the start of every turn of these hands."""
    observed = []
    for hand in hands:
        observed += map(Observer().inputs, hand.turns)
    return np.array(observed)


def train(hands, inputs, rng):
    shapes = (inputs.shape[-1], WIDTH), (WIDTH, WIDTH), (WIDTH, WIDTH), (WIDTH,)
    spreads = 0.25, 0.15, 0.05, 0.1
    critic = Critic(*(rng.normal(0, *each).astype(np.float32) for each in zip(spreads, shapes, strict=True)))
    adam, lengths = Adam(critic), np.array([len(hand.turns) for hand in hands])
    turns_left = np.concatenate([np.arange(length)[::-1] for length in lengths])
    aims = np.array([results(hand.closing) for hand in hands], np.float32).repeat(lengths, axis=0)
    for epoch in range(EPOCHS):
        for some in np.array_split(rng.permutation(len(inputs)), 1 + len(inputs) // TURNS_A_STEP):
            rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (epoch / EPOCHS)
            adam.step(critic.gradient(inputs[some], aims[some]), rate)
        guesses = np.concatenate([critic.layers(some)[-1] for some in np.array_split(inputs, 100)])
        for left in range(1, lengths.max()):
            at = np.flatnonzero(turns_left == left)
            aims[at] = LAMBDA * aims[at + 1] + (1 - LAMBDA) * guesses[at + 1]
    return critic
