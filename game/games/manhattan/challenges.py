"""What The Manhattan Project's challenges measure."""

from game.challenges.kit import PLAYER, Kit, Measure
from game.games.manhattan.moves import EndTurn, Retrieve
from game.text import Counted, Message

KIT = Kit(
    ends_turn=lambda move: isinstance(move, EndTurn | Retrieve),
    measures={
        "money": Measure(
            lambda now: now.view.table.players[PLAYER].money,
            lambda n: Message("Have ${n} or more left", n=n),
            Message("Money"),
        ),
        "yellowcake": Measure(
            lambda now: now.view.table.players[PLAYER].yellowcake,
            lambda n: Message("Have {n} yellowcake or more left", n=n),
            Message("Yellowcake"),
        ),
        "workers": Measure(
            lambda now: sum(now.view.table.players[PLAYER].workers),
            lambda n: Counted("Have {n} worker to spare", "Have {n} workers to spare", n),
            Message("Workers"),
        ),
    },
)
