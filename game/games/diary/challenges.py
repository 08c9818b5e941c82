"""What the Diary's challenges measure, and how their rival plays."""

from game.challenges.kit import Kit, Measure, Rival, Situation, lead_in_totals
from game.games.diary.chains import Laid
from game.games.diary.moves import Draw, EndTurn, Give, Move
from game.games.diary.rules import Diary
from game.games.diary.state import DiaryView
from game.text import Counted, Message


def _chain_lengths(now: Situation) -> list[int]:
    return [len(move.chain) for move in now.moves if isinstance(move, Give)]


def _diligent(rules: Diary, view: DiaryView) -> Move:
    def gain(give: Give) -> int:
        return sum(
            (preview.best.result - row.cell) * (1 if row.owner == view.own_seat else -1)
            for row, preview in zip(view.table.rows, rules.row_previews(view, give.chain), strict=True)
            if preview.best
        )

    if view.table.question or not view.table.ideas:
        return min(rules.moves(view), key=rules.notation)
    gives = (Give((Laid(card, turns),)) for card in view.hand for turns in range(4))
    return max((give for give in gives if gain(give) > 0), key=gain, default=Draw())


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
            lead_in_totals,
            lambda n: Counted("Lead by {n} victory point", "Lead by {n} victory points", n),
            Message("Lead"),
        ),
    },
    rivals={
        "diligent": Rival(
            _diligent,
            Message(
                "With each idea, your rival gives the single card that gains most on you, or else draws."
            ),
            "easy",
        )
    },
)
