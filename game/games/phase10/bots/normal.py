"""The normal bot: counts cards towards its phase, plans its hits, and watches what the next player takes."""

from random import Random

from game.games.phase10.bots.aim import aimed
from game.games.phase10.bots.common import discard, discardable, next_rival, unstick, with_card
from game.games.phase10.bots.needs import needs_of
from game.games.phase10.bots.pace import HandPace
from game.games.phase10.bots.sense import sensible, urgent_skips, way_out
from game.games.phase10.bots.shedding import (
    best_lay,
    fits,
    shed_most,
    steps_from_run,
    thrifty_lays,
    unplayable,
)
from game.games.phase10.bots.weights import NORMAL, NormalWeights
from game.games.phase10.cards import SKIP, Card
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.games.phase10.state import Move, Phase10View
from game.rules.common import without


def choose(rules: Phase10, view: Phase10View, rng: Random, weights: NormalWeights = NORMAL) -> Move:
    if move := way_out(rules, view):
        return move
    view = aimed(rules, view)
    if move := unstick(rules, view, rng):
        return move
    if not view.table.drawn:
        return DRAW_DISCARD if wants_discard(rules, view) else DRAW_DECK
    if view.table.laid[view.own_seat]:
        if hits := shed_most(rules, view.table.laid, view.hand).hits:
            return hits[0]
    elif lays := thrifty_lays(rules, view):
        return best_lay(rules, view, lays)[0]
    if SKIP in view.hand:
        return discard(rules, view, SKIP, urgent_skips(rules, view))
    if view.table.laid[view.own_seat]:
        costs = _shedding_costs(rules, view, weights)
    else:
        costs = building_costs(rules, view, HandPace(rules, view), weights)
    return discard(rules, view, cheapest(rules, view, costs, weights))


def wants_discard(rules: Phase10, view: Phase10View) -> bool:
    """Whether the top discard brings the phase a card nearer or, once that is made, can be played."""
    top = view.table.discards[-1]
    if top == SKIP:
        return False
    taken = with_card(rules, view, top)
    if (left := unplayable(rules, view)) is not None:
        return (unplayable(rules, taken) or 0) <= left
    needs = needs_of(rules.deck, rules.phase(view, view.own_seat))
    return needs.distance(taken.hand) < needs.distance(view.hand)


def building_costs(
    rules: Phase10, view: Phase10View, pace: HandPace, weights: NormalWeights
) -> dict[Card, float]:
    """What each discard costs a hand that has yet to make its phase."""
    return {
        card: pace.turns(without(view.hand, card))
        + weights.hit_value * fits(rules, view.table.laid, card)
        - weights.point_cost * rules.deck.points[card]
        for card in discardable(view)
    }


def _shedding_costs(rules: Phase10, view: Phase10View, weights: NormalWeights) -> dict[Card, float]:
    """What each discard costs a hand whose phase is laid."""
    deck = rules.deck
    numbers = [deck.number.get(card) for card in view.hand]
    costs = {card: -weights.point_cost * deck.points[card] for card in discardable(view)}
    for card in costs:
        steps = steps_from_run(deck, view.table.laid, card)
        if steps and numbers.count(deck.number[card]) == 1:
            costs[card] += weights.near_run_value / steps
    return costs


def cheapest(rules: Phase10, view: Phase10View, costs: dict[Card, float], weights: NormalWeights) -> Card:
    return min(
        sensible(rules, view, costs),
        key=lambda card: costs[card] + weights.feeding_cost * _feeds(rules, view, card),
    )


def _feeds(rules: Phase10, view: Phase10View, card: Card) -> bool:
    """Whether the next player could play the card at once, or has taken its like for a set or a colour."""
    rival, table, deck = next_rival(rules, view), view.table, rules.deck
    if table.laid[rival]:
        return fits(rules, table.laid, card)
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
