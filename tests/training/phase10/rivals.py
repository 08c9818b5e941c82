"""Fits what the table shows about a rival: how likely they are to win, and which cards they want."""

from game.games.phase10.bots.crowd.rivals import RivalWants, standing
from game.games.phase10.bots.needs import needs_of
from tests.training.phase10.games import PLAYERS, RULES
from tests.training.regression import fit_shares, fit_winners

TURNS_APART = 17
"""Neighbouring turns say much the same, so only one in so many is used."""


def fit_standing(hands):
    seats = [list(standing(RULES, RULES.view(hand.turns[0], None)).values()) for hand in hands]
    return fit_winners(seats, [hand.winner for hand in hands])


def fit_wants(hands):
    """Sets the clues that the seat to move has about the next player against that player's real hand."""
    samples, shares = [], []
    for position in [position for hand in hands for position in hand.turns][::TURNS_APART]:
        view, rival = RULES.view(position, position.to_move), (position.to_move + 1) % PLAYERS
        if view.table.laid[rival]:
            continue
        needs, held = needs_of(RULES.deck, RULES.phase(view, rival)), position.hands[rival]
        wants, lacking = RivalWants(RULES, view, rival, RULES.unseen(view)), needs.helpful(held)
        share = 1 / max(1, needs.distance(held))
        for want in dict.fromkeys(want for card in view.hand for want in needs.wants[card]):
            samples.append(wants.clues(want))
            shares.append(share * (want in lacking))
    return fit_shares(samples, shares)
