"""Searches a team's turn for a sure way to collect every row."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.games.diary.bots.chain_table import HIGHEST, chain_table
from game.games.diary.bots.gives import give_option
from game.games.diary.bots.plans import Planner, TurnPlan
from game.games.diary.choices import empty_medals, rotations, swaps
from game.games.diary.moves import Move

MOST_PLANS = 40_000
"""The search stops after making so many, so that edited cards cannot stall it. Most wins need far fewer."""
EVERY_SWAP = 10_000


def winning_move(planner: Planner, start: TurnPlan, answers: list[Move], horizon: int) -> Move | None:
    """The first move of the shortest win that needs no unseen card, if there is one."""
    waiting = deque([planner.answered(start, move) for move in answers] or [start])
    tried: set[object] = set()
    made = 0
    while waiting and made < MOST_PLANS:
        plan = waiting.popleft()
        if _is_won(plan):
            return plan.first
        key = plan.rows, plan.hand, plan.items, plan.spent
        if key not in tried and _is_in_reach(plan, horizon - plan.spent):
            tried.add(key)
            for onward in _next_plans(planner, plan, horizon - plan.spent):
                if _is_won(onward):
                    return onward.first
                waiting.append(onward)
                made += 1
    return None


def _is_won(plan: TurnPlan) -> bool:
    return all(row.collected for row in plan.rows)


def _is_in_reach(plan: TurnPlan, ideas: int) -> bool:
    """A chain has one arrow more than cards, and an item may raise a row or bring a card."""
    arrows = len(plan.hand) + ideas if ideas else 0
    return all(row.last_cell - row.cell <= arrows + len(plan.items) for row in plan.rows)


def _next_plans(planner: Planner, plan: TurnPlan, ideas: int) -> Iterator[TurnPlan]:
    spending = replace(plan, spent=plan.spent + 1)
    if ideas and plan.hand:
        yield from _gives(planner, spending, must_win=ideas == 1 and not plan.items)
    yield from planner.item_uses(plan, EVERY_SWAP)
    if ideas > 1 or (ideas and plan.items):
        yield from planner.tried(spending, ["unlock"])
    if ideas > 1:
        spots = empty_medals(plan.rows)
        ahead = {(index, at) for index, at in spots if 2 * at >= plan.rows[index].cell}
        useful = [swap for swap in swaps(spots) if swap.first in ahead or swap.second in ahead]
        rearrangements: list[Move] = [*rotations(tuple(sorted(ahead))), *useful]
        for move in rearrangements:
            yield planner.after(spending, move)
        if plan.seen:
            yield from planner.draws(spending) + planner.tried(spending, ["refresh"])


def _gives(planner: Planner, plan: TurnPlan, must_win: bool) -> Iterator[TurnPlan]:
    """One chain for each set of cards and each result, where every row goes as high as it can."""
    chains = chain_table(plan.hand)
    highest = HIGHEST[chains.ends(plan.rows)]
    if must_win:
        numbers = np.flatnonzero((highest == [row.last_cell for row in plan.rows]).all(axis=1))[:1]
    else:
        numbers = np.unique(np.column_stack([chains.used, highest]), axis=0, return_index=True)[1]
    for number in numbers.tolist():
        yield planner.give(plan, give_option(chains.chain(number)))
