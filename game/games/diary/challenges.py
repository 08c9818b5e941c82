"""What the Diary's challenges measure."""

from game.challenges.kit import PLAYER, Kit, Measure, Situation
from game.games.diary.moves import EndTurn, Give
from game.text import Counted, Message


def _chain_lengths(now: Situation) -> list[int]:
    return [len(move.chain) for move in now.moves if isinstance(move, Give)]


def _lead(now: Situation) -> int:
    totals: tuple[int, ...] = now.rules.standings(now.view).totals
    return totals[PLAYER] - max(totals[PLAYER + 1 :])


KIT = Kit(
    ends_turn=lambda move: isinstance(move, EndTurn),
    measures={
        "collected": Measure(
            lambda now: sum(row.collected for row in now.view.table.rows),
            lambda n: Counted("Collect {n} row", "Collect {n} rows", n),
            Message("Collected"),
        ),
        "lowest": Measure(
            lambda now: min(row.cell for row in now.view.table.rows),
            lambda n: Message("Bring every row to {n} or more", n=n),
            Message("Lowest row"),
        ),
        "chain": Measure(
            lambda now: max(_chain_lengths(now), default=0),
            lambda n: Message("Give a chain of {n} cards or more", n=n),
            Message("Longest chain"),
        ),
        "lead": Measure(
            _lead,
            lambda n: Counted("Lead by {n} victory point", "Lead by {n} victory points", n),
            Message("Lead"),
        ),
    },
)
