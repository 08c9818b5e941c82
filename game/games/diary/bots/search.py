"""A beam search through the ideas of one turn."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from heapq import nlargest
from operator import itemgetter
from typing import Self

from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.bots.plans import Planner, TurnPlan, distinct_plans
from game.games.diary.state import HAND_LIMIT, IDEAS
from game.games.diary.vocabulary import When

BEST_PROSPECT = 2.5
"""The most that a prepared directive counts for, after its cost. The year's last has no such limit."""
EARLY_GIVE_BONUS = 0.03
"""It only breaks ties."""


@dataclass(frozen=True)
class Effort:
    plans: int
    """The beam width: how many plans are kept after each idea."""
    gives: int
    """How many directives or chains of each length are tried in each plan."""
    chains: int
    """How many chains are grown by a further card. 0 keeps to chains of two."""
    swaps: int
    foresight: bool = True
    """Whether a plan is judged by the directive that it prepares, too."""


class Search:
    """Searches until `horizon` ideas are spent, counted from the present decision."""

    def __init__(self, planner: Planner, effort: Effort, horizon: int) -> None:
        self.planner, self.effort, self.horizon = planner, effort, horizon
        self.heuristic = planner.heuristic

    def with_effort(self, effort: Effort) -> Self:
        other = copy(self)
        other.effort = effort
        return other

    def worth(self, plan: TurnPlan) -> float:
        """The plan's value on a scale on which the average over several futures makes sense."""
        return self.evaluate(plan)

    def finish(self, starts: list[TurnPlan]) -> list[TurnPlan]:
        """The best ways to go on from these plans to the end of the turn, the best first."""
        waiting = starts
        for spent in range(min(plan.spent for plan in starts), self.horizon + 1):
            kept = self._keep(plan for plan in waiting if plan.spent == spent)
            for _ in range(max((len(plan.items) for plan in kept), default=0)):
                kept = self._keep([*kept, *(new for plan in kept for new in self.item_uses(plan))])
            waiting = [plan for plan in waiting if plan.spent > spent]
            waiting += [new for plan in kept for new in self.idea_uses(plan)]
        return [replace(plan, first=plan.first or moves.EndTurn()) for plan in kept]

    def item_uses(self, plan: TurnPlan) -> list[TurnPlan]:
        return list(self.planner.item_uses(plan, self.effort.swaps))

    def idea_uses(self, plan: TurnPlan) -> list[TurnPlan]:
        left, planner, effort = self.horizon - plan.spent, self.planner, self.effort
        if not left:
            return []
        spending = replace(plan, spent=plan.spent + 1)
        # Of two plans that end alike, the one that gives sooner sees its new medals sooner.
        giving = replace(spending, bonus=plan.bonus + EARLY_GIVE_BONUS * left)
        found = planner.gives(giving, effort.gives, effort.chains)
        found += planner.other_ideas(spending, effort.swaps)
        if not self.heuristic.ideas_later or plan.size == HAND_LIMIT:
            # With nothing worth drawing, the turn may as well end. Coming first, this wins a tie.
            found.insert(0, replace(plan, spent=self.horizon))
        if left >= IDEAS:
            found += planner.trades(replace(plan, spent=plan.spent + IDEAS))
        return found

    def _keep(self, plans: Iterable[TurnPlan]) -> list[TurnPlan]:
        """The best distinct plans, the best first."""
        return self._best(distinct_plans(plans), self.effort.plans)

    def _best(self, plans: list[TurnPlan], count: int) -> list[TurnPlan]:
        """A prospect is slow to find, so it is left out for plans that not even the best one could save."""
        rated: list[tuple[float, TurnPlan]] = []
        for plain, plan in sorted(
            [(self._plain(plan), plan) for plan in plans], key=itemgetter(0), reverse=True
        ):
            if (
                len(rated) < count
                or self.ideas_left(plan) == 1
                or plain + self._share(plan) * BEST_PROSPECT > rated[-1][0]
            ):
                rated = nlargest(count, [*rated, (plain + self._prospect(plan), plan)], key=itemgetter(0))
        return [plan for _, plan in rated]

    def evaluate(self, plan: TurnPlan) -> float:
        return self._plain(plan) + self._prospect(plan)

    def ideas_left(self, plan: TurnPlan) -> int:
        return self.heuristic.ideas_now + self.heuristic.ideas_later - plan.spent

    def _plain(self, plan: TurnPlan) -> float:
        heuristic, ideas, size = self.heuristic, self.ideas_left(plan), plan.size
        total = plan.bonus + heuristic.rows(plan.rows) + heuristic.hand(len(plan.hand), plan.unseen, ideas)
        total += heuristic.states(plan.rows, size, plan.items, self.horizon - plan.spent)
        if plan.items:
            total += heuristic.items(plan.items, ideas)
        if plan.spent == self.horizon:
            total += heuristic.triggered(When.TURN_END, size)
        return total

    def _prospect(self, plan: TurnPlan) -> float:
        """The value of the best directive that the plan prepares."""
        ideas = self.ideas_left(plan)
        if not (ideas and plan.hand and self.effort.foresight):
            return 0.0
        card = self.heuristic.card if ideas > 1 else 0.0
        gain = (
            self.planner.finder.best_net_gain(plan.rows, plan.hand, card)
            - self.heuristic.tuned["idea"] * card
        )
        return self._share(plan) * max(0.0, min(gain, BEST_PROSPECT) if ideas > 1 else gain)

    def _share(self, plan: TurnPlan) -> float:
        return self.heuristic.tuned["prospect"] if plan.spent == self.horizon else 1.0
