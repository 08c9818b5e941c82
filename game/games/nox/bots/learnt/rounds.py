"""Many rounds of NOX as arrays, all at the same turn. A card is an index into the deck's numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from game.games.nox.rules import Nox
from game.games.nox.state import FULL_AREA, HAND_SIZE, Colour

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

GRADES = np.linspace(0.125, 1.875, 5)
"""The card sizes that features interpolate between, from low to high, in average cards."""


class Pack:
    """A deck as arrays. Cards are described by colour and relative size, which suits any edited deck."""

    def __init__(self, rules: Nox) -> None:
        self.rules = rules
        self.numbers = sorted(rules.colour)
        self.no_card = len(self.numbers)
        """This index marks an empty place in a hand, once the deck has run out."""
        self.average = sum(rules.cards) / len(rules.cards)
        self.points = np.array(self.numbers, np.float32)
        self.sizes = self.points / self.average
        self.shares = (np.unique(rules.cards, return_counts=True)[1] / len(rules.cards)).astype(np.float32)
        """The share of the deck that each number makes up."""
        colours = [[rules.colour[number] == colour for number in self.numbers] for colour in get_args(Colour)]
        self.colours = np.array(colours, np.float32)
        """Indexed by colour and card: 1 if the card has that colour."""
        self.needed = self.colours.max(axis=1)
        """The colours that the deck has."""
        parts = np.array([np.interp(self.sizes, GRADES, row) for row in np.eye(len(GRADES))])
        self.grades = np.concatenate([parts * colour for colour in self.colours]).astype(np.float32)
        """Indexed by (colour, grade) and card. A card is split between its two nearest grades."""
        self.itself = np.eye(self.no_card + 1, self.no_card, dtype=bool)
        """The identity matrix over cards, with a last row for `no_card` that matches nothing."""
        self.covers = self.itself @ (self.colours.T @ self.colours > 0)
        """Indexed like `itself`: whether two cards have the same colour."""

    def places(self, numbers: Sequence[int]) -> Ints:
        return np.searchsorted(self.numbers, numbers)


pack_of = lru_cache(maxsize=2)(Pack)


def some(array: Floats, rounds: Ints) -> Floats:
    """These rounds of the array. Indexing would lay them out first in memory, which makes sums slow."""
    return array.take(rounds, axis=-1)


class Plays(NamedTuple):
    """A batch of plays: either at most one for each round, or all the plays of each round in turn."""

    round: Ints
    held: Ints
    """The card's place in the hand."""
    owner: Ints
    onto: Ints
    """The card to cover. The played card itself means a new pile, which merges if that number shows."""

    def only(self, chosen: Ints | Bools) -> "Plays":
        return Plays(*(column[chosen] for column in self))

    def best(self, values: Floats) -> Ints:
        """Which play of each round has the highest value. Ties go to the first."""
        firsts = np.flatnonzero(np.diff(self.round, prepend=-1))
        tied = np.flatnonzero(values == np.maximum.reduceat(values, firsts)[self.round])
        return tied[np.searchsorted(tied, firsts)]


@dataclass(frozen=True)
class AfterStates:
    """What the mover knows just after a play."""

    pack: Pack
    showing: Floats
    """Indexed by card and seat: 1 for a top card."""
    kept: Floats
    """Indexed by card: the number of copies left in the mover's hand."""
    totals: Floats
    """Each seat's total from the finished rounds."""
    cards_left: int
    """The number of cards in the hands and the deck."""

    def over(self) -> Bools:
        full: Bools = self.showing.sum(axis=0).max(axis=0) == FULL_AREA
        return full | (self.cards_left == 0)

    def scores(self) -> Floats:
        """The points that each seat would take if the round ended here."""
        pack = self.pack
        colours = (np.tensordot(pack.colours, self.showing, 1) > 0).sum(axis=0)
        scores: Floats = np.tensordot(pack.points, self.showing, 1) * (colours == pack.needed.sum())
        return scores * (scores == scores.max(axis=0)) if pack.rules.scoring == "best" else scores

    def only(self, chosen: Ints | Bools) -> "AfterStates":
        rounds = np.flatnonzero(chosen) if chosen.dtype == bool else chosen.astype(int)
        showing, kept, totals = (some(array, rounds) for array in (self.showing, self.kept, self.totals))
        return AfterStates(self.pack, showing, kept, totals, self.cards_left)


@dataclass(frozen=True)
class Rounds:
    """Rounds before a play, with sampled hands and decks. Other fields are as in `AfterStates`."""

    pack: Pack
    showing: Floats
    hands: Ints
    """The cards in the hands, indexed by place in the hand and seat."""
    deck: Ints
    """The top cards of the deck, as many as a playout can draw."""
    totals: Floats
    cards_left: int

    def plays(self) -> Plays:
        hand = self.hands[:, 0].T.copy()
        for later in range(1, HAND_SIZE):
            twin = (hand[:, :later] == hand[:, later, None]).any(axis=1)
            hand[twin, later] = self.pack.no_card
        covers = self.pack.covers[hand][:, :, None] & (self.showing.T > 0)[:, None]
        legal = covers | self.pack.itself[hand][:, :, None]
        return Plays(*np.unravel_index(np.flatnonzero(legal), legal.shape))

    def states(self, plays: Plays) -> AfterStates:
        each, cards = np.arange(len(plays.round)), self.hands[plays.held, 0, plays.round]
        showing = some(self.showing, plays.round)
        showing[plays.onto, plays.owner, each] = 0
        showing[cards, plays.owner, each] = 1
        kept = some(self.pack.itself[self.hands[:, 0]].sum(axis=0, dtype=np.float32).T, plays.round)
        kept[cards, each] -= 1
        return AfterStates(self.pack, showing, kept, some(self.totals, plays.round), self.cards_left - 1)

    def after(self, plays: Plays) -> "Rounds":
        """One round for each play, with the next seat to move."""
        states = self.states(plays)
        hands, deck = self.hands[..., plays.round], self.deck[:, plays.round]
        hands[plays.held, 0, np.arange(len(plays.round))] = deck[0] if len(deck) else self.pack.no_card
        return Rounds(self.pack, states.showing, hands, deck[1:], states.totals, states.cards_left).turned(1)

    def turned(self, seats: int) -> "Rounds":
        """The same rounds, with the turn passed on by that many seats."""
        return replace(
            self,
            showing=np.roll(self.showing, -seats, axis=1),
            hands=np.roll(self.hands, -seats, axis=1),
            totals=np.roll(self.totals, -seats, axis=0),
        )
