"""The next-best moves, for a player who asks for a hint again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from game.bots import explain
from game.bots.worker import BotRequest
from game.coach.coaches import coach_for
from game.coach.playouts import Playouts
from game.rules.contract import AnyRules, View
from game.text import Message

RANKS = (Message("Best."), Message("Second best."), Message("Third best."))
MOVES_TRIED = 6


@dataclass(frozen=True)
class NextBestRequest(BotRequest):
    """Its answer is a tuple of moves other than the hinted one, the best first."""

    hinted: Any

    @classmethod
    def after(cls, request: BotRequest, hinted: Any) -> Self:
        return cls(request.rules, request.view, request.level, request.seed, hinted)

    def answer(self, rules: AnyRules) -> tuple[Any, ...]:
        coach = coach_for(rules)
        playouts = Playouts(coach, self.view, self.seed)
        by_result: dict[object, Any] = {}
        for move in (self.hinted, playouts.bots_line(None)[0], *playouts.likely_moves(MOVES_TRIED)):
            by_result.setdefault(playouts.after((move,)), move)
        others = [(move,) for move in by_result.values()][1:]
        return tuple(line[0] for line in playouts.ranked(others, range(coach.deals // 2))[: len(RANKS) - 1])


def ranked_hint(rules: AnyRules, view: View, moves: Sequence[Any], again: int) -> tuple[Any, Message]:
    """The move whose turn it is after so many more requests, and its reason with its rank."""
    rank = again % len(moves)
    name = RANKS[rank] if len(moves) > 1 else Message("There is no other choice.")
    return moves[rank], Message("{rank} {reason}", rank=name, reason=explain(rules, view, moves[rank]))
