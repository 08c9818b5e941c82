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
from game.games.phase10.cards import SKIP, Card
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.games.phase10.state import Move, Phase10View
from game.rules.common import without

# These weights give the cost of a discard, in turns.
FEEDING_COST = 1.0
"""The cost of discarding a card that the next player is seen to want."""
HIT_VALUE = 0.5
"""The value of a card that could be hit once the phase is laid."""
NEAR_RUN_VALUE = 0.8
"""The value of a card that is one step from fitting a run. It is divided by the number of steps."""
POINT_COST = 0.01
"""The cost of keeping a card, for each penalty point that it carries."""


def choose(rules: Phase10, view: Phase10View, rng: Random) -> Move:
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
        costs = _shedding_costs(rules, view)
    else:
        costs = building_costs(rules, view, HandPace(rules, view))
    return discard(rules, view, cheapest(rules, view, costs))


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


def building_costs(rules: Phase10, view: Phase10View, pace: HandPace) -> dict[Card, float]:
    """What each discard costs a hand that has yet to make its phase."""
    return {
        card: pace.turns(without(view.hand, card))
        + HIT_VALUE * fits(rules, view.table.laid, card)
        - POINT_COST * rules.deck.points[card]
        for card in discardable(view)
    }


def _shedding_costs(rules: Phase10, view: Phase10View) -> dict[Card, float]:
    """What each discard costs a hand whose phase is laid."""
    deck = rules.deck
    numbers = [deck.number.get(card) for card in view.hand]
    costs = {card: -POINT_COST * deck.points[card] for card in discardable(view)}
    for card in costs:
        steps = steps_from_run(deck, view.table.laid, card)
        if steps and numbers.count(deck.number[card]) == 1:
            costs[card] += NEAR_RUN_VALUE / steps
    return costs


def cheapest(rules: Phase10, view: Phase10View, costs: dict[Card, float]) -> Card:
    return min(
        sensible(rules, view, costs), key=lambda card: costs[card] + FEEDING_COST * _feeds(rules, view, card)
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
