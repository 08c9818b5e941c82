"""Guesses at the hidden cards. Rivals play their good cards, so those that they keep are mostly poor."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from game.games.nox.bots.learnt.rival import values
from game.games.nox.bots.learnt.rounds import Floats, Ints, Pack, Rounds, some
from game.games.nox.state import HAND_SIZE, NoxView, tops
from game.rules.common import clockwise

WEIGHTS_FILE = Path(__file__).with_name("hands.json")
"""`python -m tests.training.nox_hands` writes the weight of each clue."""
MOST_WORTH = 2
"""A card counts as no more than this many average cards better or worse than a usual one."""


def seen(pack: Pack, view: NoxView) -> Rounds:
    """The view as one round, with empty hands for the rivals and no deck."""
    rules = pack.rules
    seats = clockwise(view.own_seat, rules.players)
    showing = np.zeros((pack.no_card, rules.players, 1), np.float32)
    for turn, seat in enumerate(seats):
        showing[pack.places(tops(view.table.areas[seat])), turn] = 1
    hands = np.full((HAND_SIZE, rules.players, 1), pack.no_card)
    hands[: len(view.hand), 0, 0] = pack.places(view.hand)
    totals = np.array(rules.standings(view).totals, np.float32)[seats, None]
    return Rounds(pack, showing, hands, np.zeros((0, 1), int), totals, view.cards_left)


def turns_taken(rounds: Rounds, seat: int) -> int:
    """How many plays the seat has made in these rounds."""
    return (len(rounds.pack.rules.cards) - rounds.cards_left + seat) // len(rounds.totals)


def clues(rounds: Rounds, rival: int) -> dict[str, Floats]:
    """What speaks for or against the rival having kept a card. Each clue is indexed by card and round."""
    pack, theirs = rounds.pack, rounds.turned(rival)
    worth, ends = _worth(theirs)
    in_colour = np.tensordot(pack.covers[:-1].astype(np.float32), theirs.showing[:, 0], 1)
    size = np.broadcast_to(pack.sizes[:, None] - 1, worth.shape)
    found = {
        "size": size,
        "far from average": size**2,
        "worth": worth,
        "worth above usual": np.maximum(worth, 0),
        "ends the round": ends,
        "colour that they lack": in_colour == 0,
        "number that they show": theirs.showing[:, 0],
    }
    # Each turn sifts the hand further.
    early = 1 / turns_taken(rounds, rival)
    return found | {f"{name}, early": early * clue for name, clue in found.items()}


def _worth(rounds: Rounds) -> tuple[Floats, Floats]:
    """How much better than usual the mover's best play with each card is, and whether it ends the round."""
    pack, (players, count) = rounds.pack, rounds.totals.shape
    each = np.tile(np.arange(count), pack.no_card)
    hands = np.full((HAND_SIZE, players, len(each)), pack.no_card)
    hands[0, 0] = np.arange(pack.no_card).repeat(count)
    showing, totals = some(rounds.showing, each), some(rounds.totals, each)
    alone = Rounds(pack, showing, hands, rounds.deck[:0, each], totals, rounds.cards_left)
    plays = alone.plays()
    states = alone.states(plays)
    leads = values(states) / pack.average
    best = plays.best(leads)
    worth, ends = leads[best].reshape(-1, count), states.over()[best].reshape(-1, count)
    return (worth - np.median(worth, axis=0)).clip(-MOST_WORTH, MOST_WORTH), ends.astype(np.float32)


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


class Dealer:
    """Deals the cards that one view hides."""

    def __init__(self, pack: Pack, view: NoxView, rng: np.random.Generator) -> None:
        self.seen = seen(pack, view)
        self._rng = rng
        self._copies = np.bincount(pack.places(pack.rules.unseen(view)), minlength=pack.no_card)
        self._deck_size = view.deck_size
        self._even = np.ones(pack.no_card)
        self._places: dict[tuple[int, int], Floats] = {}
        """The relative odds of one copy of each card, by place in the hand and rival."""
        for rival, seat in list(enumerate(clockwise(view.own_seat, pack.rules.players)))[1:]:
            kept = self._odds_of_keeping(rival)
            for place in range(view.hand_sizes[seat]):
                just_drawn = place == HAND_SIZE - 1
                self._places[place, rival] = self._even if just_drawn else kept

    def _odds_of_keeping(self, rival: int) -> Floats:
        if not turns_taken(self.seen, rival):
            return self._even
        scores = [_weights()[name] * clue[:, 0] for name, clue in clues(self.seen, rival).items()]
        odds: Floats = np.exp(np.sum(scores, axis=0))
        return odds

    def deal(self, deals: int, draws: int) -> Rounds:
        """That many rounds, each with the rivals' hands and the deck's top cards for that many draws."""
        each, known = np.zeros(deals, int), self.seen
        cards = self._draw([*self._places.values(), *[self._even] * min(draws, self._deck_size)], deals)
        hands = known.hands[..., each]
        for place, row in zip(self._places, cards, strict=False):
            hands[place] = row
        showing, totals = some(known.showing, each), some(known.totals, each)
        return Rounds(known.pack, showing, hands, cards[len(self._places) :], totals, known.cards_left)

    def _draw(self, places: Sequence[Floats], deals: int) -> Ints:
        """A card for each place and deal. The deals share each place's cards out evenly, to lessen luck."""
        left, each = np.tile(self._copies[:, None], deals), np.arange(deals)
        cards = np.zeros((len(places), deals), int)
        for row, odds in zip(cards, places, strict=True):
            cumulative = (left * odds[:, None]).cumsum(axis=0)
            shares = (self._rng.permutation(deals) + 1 - self._rng.random(deals)) / deals
            row[:] = (cumulative < shares * cumulative[-1]).sum(axis=0)
            left[row, each] -= 1
        return cards
