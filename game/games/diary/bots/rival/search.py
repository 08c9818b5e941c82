"""A beam search through one turn among rivals."""

from dataclasses import dataclass
from random import Random

import numpy as np
from msgspec.structs import replace

from game.games.diary import moves
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.plans import TurnPlan, distinct_plans
from game.games.diary.bots.rival.chain_picker import ChainPicker
from game.games.diary.bots.rival.evaluator import LeadEvaluator
from game.games.diary.bots.rival.planner import RivalPlanner
from game.games.diary.bots.rival.score_model import Floats, ScoreModel
from game.games.diary.moves import Move
from game.games.diary.state import HAND_LIMIT, IDEAS

MOVE_COST = 0.03
"""Every move costs this many `Heuristic` points, so that the bot makes no pointless move."""


@dataclass(frozen=True)
class RivalEffort:
    plans: int
    """The beam width: how many plans are kept after each idea."""
    widely: int
    """How many of them try every kind of move. The rest give, draw or lock."""
    gives: int
    """How many chains of each length get a full evaluation."""
    swaps: int


FINISHING = RivalEffort(plans=6, widely=2, gives=3, swaps=12)
AFTER_A_DRAW = RivalEffort(plans=2, widely=0, gives=3, swaps=0)


def finishing_move(
    heuristic: Heuristic, start: TurnPlan, answers: list[Move], horizon: int, rng: Random
) -> Move:
    """The normal bot's choice in a turn that could decide the game."""
    search = plain_search(heuristic, start, horizon, rng)
    _, best = search.finish(search.starts(answers), FINISHING)
    return search.first_move(best)


def plain_search(heuristic: Heuristic, start: TurnPlan, horizon: int, rng: Random) -> "RivalSearch":
    evaluator = LeadEvaluator(ScoreModel(heuristic), start)
    return RivalSearch(RivalPlanner(ChainPicker(evaluator), rng), horizon)


class RivalSearch:
    def __init__(self, planner: RivalPlanner, horizon: int) -> None:
        self.evaluator, self.planner, self.horizon = planner.picker.evaluator, planner, horizon

    def starts(self, answers: list[Move]) -> list[TurnPlan]:
        """A plan for each answer to the open question, or the empty plan if there is none."""
        start = self.evaluator.start
        return [self.planner.answered(start, move) for move in answers] or [start]

    def first_move(self, plan: TurnPlan) -> Move:
        if isinstance(plan.first, moves.Give):
            return self.planner.settled(self.evaluator.start, plan.first)
        return plan.first or moves.EndTurn()

    def finish(self, starts: list[TurnPlan], effort: RivalEffort) -> tuple[float, TurnPlan]:
        """The best end of the turn that is found from these plans, and its value."""
        waiting, ends = starts, list[tuple[float, TurnPlan]]()
        for spent in range(starts[0].spent, self.horizon + 1):
            if not (plans := [plan for plan in waiting if plan.spent == spent]):
                continue
            kept = self._keep(plans, effort, ends)
            for _ in range(max(len(plan.items) for plan in kept)):
                # With no idea left, an item prepares no chain, and so is cheap to judge.
                using = kept if spent == self.horizon else kept[: max(1, effort.widely)]
                used = [new for plan in using for new in self._item_uses(plan, effort)]
                kept = self._keep(kept + used, effort, ends) if used else kept
            waiting = [plan for plan in waiting if plan.spent > spent]
            if spent < self.horizon:
                for place, plan in enumerate(kept):
                    waiting += self._idea_uses(plan, effort, widely=place < effort.widely)
        return max(ends, key=lambda end: end[0])

    def gambles(self, starts: list[TurnPlan]) -> list[TurnPlan]:
        """The first moves that draw unseen cards while an idea is left to give them with."""
        if not self.horizon:
            return []
        if starts[0].first is None:
            spending = _charged(starts[0], ideas=1)
            may_refresh = starts[0].size >= 4 or not self.evaluator.heuristic.ideas_later
            refreshes = self.planner.tried(spending, ["refresh"]) if may_refresh else []
            draws = self.planner.draws(spending)
            others = self._item_uses(starts[0], AFTER_A_DRAW) + refreshes
        else:
            draws, others = [], starts
        draws, others = (
            [p for p in plans if p.unseen and p.spent < self.horizon] for plans in (draws, others)
        )
        if others:
            # The evaluation favours known cards and so small refreshes. The largest is tried as well.
            largest = max(others, key=lambda plan: (plan.unseen, -plan.spent))
            others = [self._keep(others, AFTER_A_DRAW, [])[0], largest]
        return list(dict.fromkeys(draws + others))

    def opening_gives(self, effort: RivalEffort) -> list[TurnPlan]:
        """The most promising chain of each length as a first move, the best first."""
        gives = self.planner.best_gives(_charged(self.evaluator.start, ideas=1), effort.gives)
        by_length: dict[int, TurnPlan] = {}
        for plan in self._ranked(gives, self.evaluator.values(gives)) if gives else []:
            by_length.setdefault(len(plan.hand), plan)
        return list(by_length.values())

    def _keep(
        self, plans: list[TurnPlan], effort: RivalEffort, ends: list[tuple[float, TurnPlan]]
    ) -> list[TurnPlan]:
        """The most promising plans, the best first. The best one to stop at is added to `ends`."""
        plans = distinct_plans(plans)
        values = self.evaluator.values(plans)
        ends.append((float(values.max()), plans[int(values.argmax())]))
        ranked = self._ranked(plans, values)
        # A lock may pay off only together with a second one, so one such plan is always kept.
        locking = [plan for plan in ranked if isinstance(plan.first, moves.Lock)]
        return list(dict.fromkeys(ranked[: effort.plans] + locking[:1]))

    def _ranked(self, plans: list[TurnPlan], values: Floats) -> list[TurnPlan]:
        """Sort plans by their values, plus what one more idea might add."""
        if len(plans) > 1 and plans[0].spent < self.horizon:
            hands = self.evaluator.hands
            draws = [hands[min(plan.size + 1, HAND_LIMIT)] - hands[plan.size] for plan in plans]
            values = values + np.maximum(self.planner.picker.prospects(plans), draws)
        return [plans[number] for number in np.argsort(-values, kind="stable")]

    def _item_uses(self, plan: TurnPlan, effort: RivalEffort) -> list[TurnPlan]:
        return list(self.planner.item_uses(_charged(plan, ideas=0), effort.swaps))

    def _idea_uses(self, plan: TurnPlan, effort: RivalEffort, widely: bool) -> list[TurnPlan]:
        spending, planner = _charged(plan, ideas=1), self.planner
        kinds = ("lock", "rotate", "swap", "unlock", "refresh") if widely else ("lock",)
        found = planner.best_gives(spending, effort.gives) + planner.draws(spending)
        found += planner.tried(spending, kinds, effort.swaps)
        if self.horizon - plan.spent >= IDEAS:
            found += planner.trades(_charged(plan, IDEAS))
        return found


def _charged(plan: TurnPlan, ideas: int) -> TurnPlan:
    return replace(plan, spent=plan.spent + ideas, bonus=plan.bonus - MOVE_COST)
