"""The hard bot: works out the odds of each draw, infers its rival's hand, and chooses when to lay.

This module plays against one rival. The `crowd` package plays against more.
"""

from random import Random

from game.games.phase10.bots import crowd, normal
from game.games.phase10.bots.aim import aimed
from game.games.phase10.bots.common import STUCK_TURNS, discard, next_rival, turns_taken, unstick, with_card
from game.games.phase10.bots.inference import dangers
from game.games.phase10.bots.odds import cards_left_next_turn, turns_saved
from game.games.phase10.bots.pace import HandPace
from game.games.phase10.bots.sense import sensible, way_out
from game.games.phase10.bots.shedding import best_lay, shed_most, thrifty_lays
from game.games.phase10.bots.weights import DUEL, NORMAL, DuelWeights
from game.games.phase10.cards import HAND_SIZE, SKIP, WILD, Card, size_of
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.games.phase10.state import Move, Phase10View


def choose(rules: Phase10, view: Phase10View, rng: Random, weights: DuelWeights = DUEL) -> Move:
    if move := way_out(rules, view):
        return move
    view = aimed(rules, view)
    if move := unstick(rules, view, rng):
        return move
    if len(rules.variant.dealt_in(view.table.progress)) > 2:
        return crowd.choose(rules, view)
    if not view.table.drawn:
        return DRAW_DISCARD if _wants_discard(rules, view, weights) else DRAW_DECK
    if view.table.laid[view.own_seat]:
        if hits := shed_most(rules, view.table.laid, view.hand).hits:
            return hits[0]
    elif (lays := thrifty_lays(rules, view)) and not _may_wait(rules, view, weights):
        return best_lay(rules, view, lays)[0]
    return discard(rules, view, SKIP if SKIP in view.hand else _worst_card(rules, view, rng, weights))


def _pace(rules: Phase10, view: Phase10View, weights: DuelWeights) -> HandPace:
    return HandPace(rules, view, weights.late_extra_value if any(view.table.laid) else weights.extra_value)


def _wants_discard(rules: Phase10, view: Phase10View, weights: DuelWeights) -> bool:
    top = view.table.discards[-1]
    if top in (SKIP, WILD) or view.table.laid[view.own_seat] or rules.lays(with_card(rules, view, top)):
        return normal.wants_discard(rules, view)
    sure, blind = turns_saved(rules, view, _pace(rules, view, weights))
    # The discard must be worth something by itself, or two bots could pass one card back and forth.
    return sure > max(blind - weights.sure_card_value, weights.sure_card_value)


def _may_wait(rules: Phase10, view: Phase10View, weights: DuelWeights) -> bool:
    """Whether it is safe to hold the phase back.

    In the hand, its Wilds can still be freed by natural cards, and rivals can neither add to it nor see what
    to keep from us. tests/benchmarks/phase10_holding.py measures the gain.
    But a rival who lays and goes out in one turn would catch us with all of it.
    """
    table = view.table
    if any(table.laid) or turns_taken(view) >= STUCK_TURNS:
        return False
    rival = next_rival(rules, view)
    spare_cards = HAND_SIZE - size_of(rules.phase(view, rival))
    return len(table.thrown[rival]) < weights.turns_to_hold * (1 + weights.hold_growth) ** spare_cards


def _worst_card(rules: Phase10, view: Phase10View, rng: Random, weights: DuelWeights) -> Card:
    """The card whose loss slows us least and helps the next player least."""
    if left := cards_left_next_turn(rules, view):
        points = rules.deck.points
        costs = {
            card: weights.unplayable_cost * left[card] - NORMAL.point_cost * points[card] for card in left
        }
        danger_cost = weights.late_danger_cost
    else:
        costs = normal.building_costs(rules, view, _pace(rules, view, weights), NORMAL)
        danger_cost = weights.danger_cost
    rival = next_rival(rules, view)
    if view.table.laid[rival] or len(costs) == 1:
        return normal.cheapest(rules, view, costs, NORMAL)
    danger = dangers(rules, view, rival, rng, weights)
    return min(sensible(rules, view, costs), key=lambda card: costs[card] + danger_cost * danger[card])
