"""The next-best moves, for a player who asks for a hint again."""

from dataclasses import dataclass
from typing import Any

from game.bots.worker import BotRequest
from game.rules.contract import AnyRules

NEXT_BEST = 2
MOVES_TRIED = 6


@dataclass(frozen=True)
class NextBestRequest(BotRequest):
    """Its answer is a tuple of moves, the best first. Its seed is the number of moves played."""

    hinted: Any = None

    def answer(self, rules: AnyRules) -> tuple[Any, ...]:
        from game.coach.coaches import coach_for  # a table opens without the coach
        from game.coach.playouts import Playouts

        coach = coach_for(rules)
        playouts = Playouts(coach, self.view, self.seed)
        moves = [self.hinted, playouts.bots_line(None)[0], *playouts.likely_moves(MOVES_TRIED)]
        by_result: dict[object, Any] = {}
        for move in moves:
            by_result.setdefault(playouts.after((move,)), move)
        others = [(move,) for move in by_result.values()][1:]
        return tuple(line[0] for line in playouts.ranked(others, range(coach.deals // 2))[:NEXT_BEST])
