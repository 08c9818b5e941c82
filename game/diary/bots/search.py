"""A beam search through the ideas of one turn. The levels differ in how much of it they do."""

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import nlargest
from random import Random

from msgspec.structs import replace

from game.diary import moves
from game.diary.bots.plans import Plan, Planner
from game.diary.bots.worth import IDEA, Worth
from game.diary.moves import Move
from game.diary.rules import Diary
from game.diary.state import IDEAS, DiaryView
from game.diary.vocabulary import Verb, When

MAX_IDEAS_PLANNED = 4
MAX_ANSWERS_TRIED = 60
PROSPECT = 0.7
"""How far a good directive for the next turn counts, alone at the table."""
SHARED_PROSPECT = 0.2
"""The same when others move the rows first."""
HASTE = 0.03


@dataclass(frozen=True)
class Effort:
    plans: int
    """How many plans are carried on from each idea."""
    gives: int
    """How many directives or chains of each length are tried in each."""
    chains: int
    """How many chains are grown by a further card. 0 keeps to chains of two."""
    swaps: int
    foresight: bool = True
    """Whether a plan is judged by the directive that it prepares, too."""
    beyond: int = 0
    """How many ideas of the next turn are planned, alone at the table."""


def choose(effort: Effort, rules: Diary, view: DiaryView, rng: Random) -> Move:
    legal = rules.moves(view)
    if len(legal) == 1 or isinstance(legal[0], moves.First):
        return legal[0]  # medals unlock first, so that the cards are followed with more to go by
    worth = Worth(rules, view)
    if isinstance(legal[0], moves.Accept):
        step = view.table.tasks[0].step
        winning = worth.competitive and rules.standings(view).places[worth.seat] == 1
        return legal[0] if step.verb is not Verb.END or winning else moves.Decline()
    search = Search(effort, worth, rng)
    start = Plan(view.table.rows, view.hand, view.table.items[worth.seat], view.seen)
    if not view.table.question:
        return search.best([start]).first or moves.EndTurn()
    if len(legal) > MAX_ANSWERS_TRIED:
        legal = [*rng.sample(legal[:-1], MAX_ANSWERS_TRIED), legal[-1]]  # Decline, if allowed, is last
    answer = search.best([search.planner.after(start, move) for move in legal]).first
    assert answer is not None
    return answer


class Search:
    def __init__(self, effort: Effort, worth: Worth, rng: Random) -> None:
        self.effort, self.worth = effort, worth
        self.planner = Planner(worth, rng, effort.swaps)
        self.alone = worth.rules.players == 1
        self.now = min(worth.ideas_now, MAX_IDEAS_PLANNED)
        self.horizon = self.now + min(effort.beyond * self.alone, worth.ideas_later)

    def best(self, starts: list[Plan]) -> Plan:
        by_ideas_spent: list[list[Plan]] = [starts, *([] for _ in range(self.horizon))]
        for spent, plans in enumerate(by_ideas_spent):
            kept = self._keep(plans, spent)
            for _ in range(max(len(plan.items) for plan in kept)):
                kept = self._keep(
                    [*kept, *(new for plan in kept for new in self.planner.item_uses(plan))], spent
                )
            if spent == self.now:
                kept = [self._end_turn(plan) for plan in kept]
            if spent == self.horizon:
                break
            left_in_turn = self.now - spent if spent < self.now else IDEAS - (spent - self.now) % IDEAS
            for plan in kept:
                by_ideas_spent[spent + 1] += self._spend_one(plan, spent)
                if left_in_turn >= IDEAS and spent + IDEAS <= self.horizon:
                    by_ideas_spent[spent + IDEAS] += self.planner.trades(plan)
        return kept[0]

    def _spend_one(self, plan: Plan, spent: int) -> list[Plan]:
        gives = self.planner.gives(plan, self.effort.gives, self.effort.chains)
        # Of two plans that end alike, the one that gives sooner sees its new medals sooner.
        haste = HASTE * (self.horizon - spent)
        return [*(replace(new, bonus=new.bonus + haste) for new in gives), *self.planner.other_ideas(plan)]

    def _end_turn(self, plan: Plan) -> Plan:
        return replace(plan, first=plan.first or moves.EndTurn())

    def _keep(self, plans: Iterable[Plan], spent: int) -> list[Plan]:
        """The best, the best first. Of plans that lead to the same thing, only one."""
        distinct: dict[object, Plan] = {}
        for plan in plans:
            key = plan.rows, plan.hand, plan.items, plan.unseen
            if key not in distinct or plan.bonus > distinct[key].bonus:
                distinct[key] = plan
        return nlargest(self.effort.plans, distinct.values(), key=lambda plan: self._judge(plan, spent))

    def _judge(self, plan: Plan, spent: int) -> float:
        worth = self.worth
        ideas = worth.ideas_now + worth.ideas_later - spent
        total = plan.bonus + worth.rows(plan.rows) + worth.items(plan.items, ideas)
        total += worth.hand(len(plan.hand), plan.unseen, ideas)
        if spent == self.horizon:
            total += worth.triggered(When.TURN_END, plan.size)
        if ideas and plan.hand and self.effort.foresight:
            gain = self.planner.finder.best_net_gain(plan.rows, plan.hand, worth.card * (ideas > 1))
            share = 1 if spent < self.horizon else PROSPECT if self.alone else SHARED_PROSPECT
            total += share * max(0.0, gain - IDEA * worth.card * (ideas > 1))
        return total
