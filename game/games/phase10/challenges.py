"""What Phase 10's challenges measure."""

from game.challenges.kit import PLAYER, Kit, Measure
from game.games.phase10.state import Discard
from game.text import Counted, Message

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
)
