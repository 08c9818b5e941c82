"""The normal bot: counts cards towards its phase, plans its hits, and minds what the next player takes."""

from random import Random

from game.phase10.bots.habits import discard, holding, next_rival, seat_of, throwable, unstick
from game.phase10.bots.needs import needs_of
from game.phase10.bots.pace import Pace
from game.phase10.bots.shedding import best_lay, fits, shed_most, steps_from_run
from game.phase10.cards import SKIP, WILD, Card
from game.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.phase10.state import Move, Phase10View
from game.rules.common import without

# What a discard costs, in turns.
FEEDING_COST = 1.0
"""If the next player is seen to want it."""
HIT_WORTH = 0.5
"""If it could be played on the table once the phase is laid."""
NEAR_RUN_WORTH = 0.8
"""If one more card would let it join a run; less for each further card."""
POINT_COST = 0.01
"""Saved for each point that it would cost at the end of the hand."""


def choose(rules: Phase10, view: Phase10View, rng: Random) -> Move:
    if move := unstick(rules, view, rng):
        return move
    if not view.table.drawn:
        return DRAW_DISCARD if wants_discard(rules, view) else DRAW_DECK
    if view.table.laid[seat_of(view)]:
        if hits := shed_most(rules.deck, view.table.laid, view.hand).hits:
            return hits[0]
    elif lays := rules.lays(view):
        return best_lay(rules, view, lays)[0]
    if SKIP in view.hand:
        return discard(rules, view, SKIP)
    costs = discard_costs(rules, view)
    return discard(
        rules, view, min(costs, key=lambda card: costs[card] + FEEDING_COST * feeds(rules, view, card))
    )


def wants_discard(rules: Phase10, view: Phase10View) -> bool:
    """Whether the top discard brings the phase a card nearer or, once that is made, can be played."""
    seat, table, top = seat_of(view), view.table, view.table.discards[-1]
    if top == SKIP:
        return False
    taken = holding(rules, view, top)
    if table.laid[seat]:
        left = shed_most(rules.deck, table.laid, view.hand).hand
        return len(shed_most(rules.deck, table.laid, taken.hand).hand) <= len(left)
    needs = needs_of(rules.deck, rules.phase(view, seat))
    if lays := rules.lays(view):
        left = best_lay(rules, view, lays)[1].hand
        return len(best_lay(rules, taken, rules.lays(taken))[1].hand) <= len(left)
    return top == WILD or needs.distance(taken.hand) < needs.distance(view.hand)


def discard_costs(rules: Phase10, view: Phase10View) -> dict[Card, float]:
    """For each card, the turns that its own hand would still need without it, up to a constant."""
    deck, laid = rules.deck, view.table.laid
    pace = None if laid[seat_of(view)] else Pace(rules, view)
    costs = {}
    for card in throwable(view):
        cost = -POINT_COST * deck.points[card]
        if pace:
            cost += pace.turns(without(view.hand, card)) + HIT_WORTH * fits(deck, laid, card)
        elif steps := steps_from_run(deck, laid, card):
            twins = sum(deck.number.get(other) == deck.number[card] for other in view.hand)
            cost += NEAR_RUN_WORTH / steps if twins == 1 else 0
        costs[card] = cost
    return costs


def feeds(rules: Phase10, view: Phase10View, card: Card) -> bool:
    """Whether the next player could play the card at once, or has taken its like for a set or a colour."""
    rival, table, deck = next_rival(rules, view), view.table, rules.deck
    if table.laid[rival]:
        return fits(deck, table.laid, card)
    features = [
        deck.number if goal.kind == "set" else deck.colour
        for goal in rules.phase(view, rival)
        if goal.kind != "run"
    ]
    return any(
        card in feature and feature[card] == feature.get(taken)
        for feature in features
        for taken in table.shown[rival]
    )
