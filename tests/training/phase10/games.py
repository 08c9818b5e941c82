"""The games that everything is fitted to: four normal bots, who now and then discard at random."""

from random import Random
from typing import NamedTuple

from game.bots import choose
from game.games.phase10.cards import SKIP, WILD
from game.games.phase10.rules import Phase10
from game.games.phase10.state import Discard
from game.rules.chance import shuffling_with
from game.rules.contract import HandScored

PLAYERS = 4
RULES = Phase10(PLAYERS)
STRAYS, STRAYS_WITH_A_SKIP = 0.04, 0.35
"""The shares of random discards. They show what it costs to feed a rival, or to keep a Skip."""


class Hand(NamedTuple):
    turns: list
    """The position at the start of each turn."""
    closing: object
    """The table as it was scored."""
    winner: int = 0
    """Of the whole game."""


def play(seed):
    """The hands of one game, less any play-off."""
    rng = Random(seed)
    shuffle = shuffling_with(rng)
    position, hands, turns = RULES.start(shuffle), [], []
    while position.to_move is not None:
        view = RULES.view(position, position.to_move)
        if not view.table.drawn:
            turns.append(position)
        move = choose(RULES, view, "normal", rng.getrandbits(32))
        if isinstance(move, Discard) and rng.random() < (STRAYS_WITH_A_SKIP if move.card == SKIP else STRAYS):
            discards = [each for each in RULES.moves(view) if isinstance(each, Discard) and each.card != WILD]
            skips = [each for each in discards if each.card == SKIP]
            move = rng.choice((skips if rng.random() < 0.5 else []) or discards or [move])
        position, events = RULES.apply(position, move, shuffle)
        for event in events:
            if isinstance(event, HandScored):
                hands.append(Hand(turns, event.closing.table))
                turns = []
    winner = position.table.progress.winners[0]
    return [hand._replace(winner=winner) for hand in hands if not hand.turns[0].table.progress.play_off]
