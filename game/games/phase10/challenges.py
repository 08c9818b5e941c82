"""What Phase 10's challenges measure, and how their rival plays."""

from collections import Counter

from game.challenges.kit import PLAYER, Kit, Measure, Rival
from game.games.phase10.cards import SKIP, WILD, Card
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.games.phase10.state import Discard, Move, Phase10View
from game.text import Counted, Message


def _collector(rules: Phase10, view: Phase10View) -> Move:
    """It plays for a phase of sets. Ties go by notation, so the order of the rules' lists does not matter."""
    number, table = rules.deck.number, view.table
    held = Counter(number[card] for card in view.hand if card in number)
    if not table.drawn:
        top = table.discards[-1]
        joins_a_pair = not table.laid[view.own_seat] and top in number and held[number[top]] >= 2
        return DRAW_DISCARD if top == WILD or joins_a_pair else DRAW_DECK
    moves = sorted(rules.moves(view), key=rules.notation)
    discards = [move for move in moves if isinstance(move, Discard)]

    def use(card: Card) -> tuple[int, int]:
        if card in (SKIP, WILD):
            return (0 if card == SKIP else len(view.hand) + 1), 0
        return held[number[card]], -number[card]

    laying = (move for move in moves if move not in discards)
    return next(laying, None) or min(discards, key=lambda discard: use(discard.card))


KIT = Kit(
    ends_turn=lambda move: isinstance(move, Discard),
    measures={
        "laid": Measure(lambda now: bool(now.view.table.laid[PLAYER]), lambda n: Message("Lay your phase")),
        "out": Measure(lambda now: not now.view.hand, lambda n: Message("Go out")),
        "cards": Measure(
            lambda now: len(now.view.hand),
            lambda n: Counted("Be left with at most {n} card", "Be left with at most {n} cards", n),
            Message("Cards left"),
            at_most=True,
        ),
        "penalty": Measure(
            lambda now: now.rules.deck.penalty(now.view.hand),
            lambda n: Message("Be left with at most {n} penalty points", n=n),
            Message("Penalty"),
            at_most=True,
        ),
    },
    rivals={
        "collector": Rival(
            _collector,
            Message(
                "Your rival takes a discard only if it is a Wild or, until they lay, joins a pair. "
                "They throw a Skip, or else the highest of their rarest numbers."
            ),
            "normal",
        )
    },
)
