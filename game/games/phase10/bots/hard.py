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
from game.games.phase10.cards import HAND_SIZE, SKIP, WILD, Card, size_of
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.games.phase10.state import Move, Phase10View

# Costs and values are measured in turns.
EXTRA_VALUE = 0.5
"""The value of a spare card that could be hit as soon as the phase is laid."""
LATE_EXTRA_VALUE = 0.1
"""The same after a rival has laid, when completing the phase matters more."""
SURE_CARD_VALUE = 0.2
"""How much the bot prefers a helpful discard to a deck card that helps as much on average."""
UNPLAYABLE_COST = 5.0
"""The cost of each card that would stay in the hand once the phase is laid."""
DANGER_COST = 1.4
"""The cost of handing the next player the last card of their phase."""
LATE_DANGER_COST = 2.0
"""The same once our own phase is complete, when delaying the rival is the way to get ahead."""

# Holding a phase back gets riskier with each turn of the rival, and with the size of its phase.
RISK_A_TURN = 0.2
RISK_LEFT_BY_SPARE_CARD = 0.42
RISK_LIMIT = 0.4


def choose(rules: Phase10, view: Phase10View, rng: Random) -> Move:
    if move := way_out(rules, view):
        return move
    view = aimed(rules, view)
    if move := unstick(rules, view, rng):
        return move
    if len(rules.variant.dealt_in(view.table.progress)) > 2:
        return crowd.choose(rules, view)
    if not view.table.drawn:
        return DRAW_DISCARD if _wants_discard(rules, view) else DRAW_DECK
    if view.table.laid[view.own_seat]:
        if hits := shed_most(rules, view.table.laid, view.hand).hits:
            return hits[0]
    elif (lays := thrifty_lays(rules, view)) and not _may_wait(rules, view):
        return best_lay(rules, view, lays)[0]
    return discard(rules, view, SKIP if SKIP in view.hand else _worst_card(rules, view, rng))


def _pace(rules: Phase10, view: Phase10View) -> HandPace:
    return HandPace(rules, view, LATE_EXTRA_VALUE if any(view.table.laid) else EXTRA_VALUE)


def _wants_discard(rules: Phase10, view: Phase10View) -> bool:
    top = view.table.discards[-1]
    if top in (SKIP, WILD) or view.table.laid[view.own_seat] or rules.lays(with_card(rules, view, top)):
        return normal.wants_discard(rules, view)
    sure, blind = turns_saved(rules, view, _pace(rules, view))
    # The discard must be worth something by itself, or two bots could pass one card back and forth.
    return sure > max(blind - SURE_CARD_VALUE, SURE_CARD_VALUE)


def _may_wait(rules: Phase10, view: Phase10View) -> bool:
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
    return RISK_A_TURN * len(table.thrown[rival]) * RISK_LEFT_BY_SPARE_CARD**spare_cards < RISK_LIMIT


def _worst_card(rules: Phase10, view: Phase10View, rng: Random) -> Card:
    """The card whose loss slows us least and helps the next player least."""
    if left := cards_left_next_turn(rules, view):
        points = rules.deck.points
        costs = {card: UNPLAYABLE_COST * left[card] - normal.POINT_COST * points[card] for card in left}
        danger_cost = LATE_DANGER_COST
    else:
        costs, danger_cost = normal.building_costs(rules, view, _pace(rules, view)), DANGER_COST
    rival = next_rival(rules, view)
    if view.table.laid[rival] or len(costs) == 1:
        return normal.cheapest(rules, view, costs)
    danger = dangers(rules, view, rival, rng)
    return min(sensible(rules, view, costs), key=lambda card: costs[card] + danger_cost * danger[card])
