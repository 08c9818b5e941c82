"""Helpers that Phase 10's bots of every level share."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.games.phase10.bots.needs import needs_of
from game.games.phase10.cards import SKIP, WILD, Card, Cards
from game.games.phase10.rules import DRAW_DECK, Phase10
from game.games.phase10.state import Discard, Move, Phase10View
from game.rules.common import without

STUCK_TURNS = 30
"""A hand counts as stuck once the bot has taken this many turns in it."""
UNSTICK_CHANCE = 0.25
"""The share of its decisions in a stuck hand that a bot makes just to get other cards moving."""


def turns_taken(view: Phase10View) -> int:
    return len(view.table.thrown[view.own_seat])


def _neighbour(rules: Phase10, view: Phase10View, seat: int, steps: int) -> int:
    """The seat that many turns later, among those dealt in."""
    seats = rules.variant.dealt_in(view.table.progress)
    return seats[(seats.index(seat) + steps) % len(seats)]


def passed_over(rules: Phase10, view: Phase10View, rival: int) -> Cards:
    """The discards that a rival was offered and did not take."""
    offered = view.table.thrown[_neighbour(rules, view, rival, -1)]
    return tuple(card for card in offered if card in view.table.discards)


def next_rival(rules: Phase10, view: Phase10View) -> int:
    """The rival who will be offered this turn's discard."""
    players = len(rules.variant.dealt_in(view.table.progress))
    rivals = [_neighbour(rules, view, view.own_seat, steps) for steps in range(1, players)]
    return next((seat for seat in rivals if seat not in view.table.waiting_skips), rivals[0])


def with_card(rules: Phase10, view: Phase10View, card: Card) -> Phase10View:
    """The view with one more card in the hand."""
    return replace(view, hand=rules.deck.by_number((*view.hand, card)))


def discardable(view: Phase10View) -> list[Card]:
    """The different cards in the hand; a Wild only if there is nothing else."""
    return [card for card in dict.fromkeys(view.hand) if card != WILD] or [WILD]


def discard(rules: Phase10, view: Phase10View, card: Card, urgent: Sequence[Discard] = ()) -> Discard:
    """The move that discards a card. A Skip names the rival nearest to going out, or else the leader.

    If any Skips are `urgent`, it is one of those.
    """
    if card != SKIP:
        return Discard(card)
    places = rules.standings(view).places
    targets = [move.target for move in urgent if move.target is not None] or rules.skip_targets(view)
    return Discard(SKIP, min(targets, key=lambda seat: (view.hand_sizes[seat], places[seat]), default=None))


def unstick(rules: Phase10, view: Phase10View, rng: Random) -> Move | None:
    """In a stuck hand, sometimes return a move that breaks a loop of taking and discarding cards."""
    if turns_taken(view) < STUCK_TURNS or rng.random() >= UNSTICK_CHANCE:
        return None
    if not view.table.drawn:
        return DRAW_DECK
    if view.table.laid[view.own_seat]:  # the hand cannot end in a deadlock while a swap is left
        return next(iter(rules.swaps(view)), None)
    if rules.lays(view):
        return None
    needs = needs_of(rules.deck, rules.phase(view, view.own_seat))
    cards = discardable(view)
    # The bot gives up a card of its phase only after twice that many turns.
    if turns_taken(view) < 2 * STUCK_TURNS:
        distance = needs.distance(view.hand)
        cards = [card for card in cards if needs.distance(without(view.hand, card)) == distance] or cards
    return discard(rules, view, rng.choice(cards))
