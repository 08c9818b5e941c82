"""The hard bot's second thoughts: its best first moves, tried against medals and cards that might come."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.diary import moves
from game.diary.bots.plans import Plan
from game.diary.bots.search import Effort, Search
from game.diary.bots.worth import Worth
from game.diary.geometry import FULL_ROW, PAIRS, Medal, Pair
from game.diary.moves import Move
from game.diary.state import IDEAS, Cards

QUICK = Effort(plans=1, gives=1, chains=1, swaps=3)
CANDIDATES = 8
FUTURES = 40
"""For two rows. More rows cost more, and get fewer."""
NEXT_TURN = True


class Future(Struct, frozen=True):
    cards: Cards
    """The unseen directives, in the order of drawing."""
    medals: tuple[tuple[Pair, ...], ...]
    """For each row, the medal for each place, so that a row meets the same luck under every plan."""


def best_on_average(search: Search, starts: list[Plan], rng: Random) -> Move | None:
    """Every round tries the candidates on the same new futures, and then drops the worse half."""
    candidates = _candidates(search, starts)
    totals = dict.fromkeys(candidates, 0.0)
    futures = max(2, FUTURES // (2 * len(search.worth.view.table.rows)))
    while len(candidates) > 1:
        for _ in range(futures):
            future = _imagine(search.worth, rng)
            for plan in candidates:
                totals[plan] += _play_out(search, plan, future)
        candidates = sorted(candidates, key=totals.__getitem__, reverse=True)[: len(candidates) // 2]
    return candidates[0].first


def _candidates(search: Search, starts: list[Plan]) -> list[Plan]:
    """The first steps of the best plans."""
    steps = starts
    if starts[0].first is None:
        steps = search.item_uses(starts[0]) + search.idea_uses(starts[0])
        if not search.horizon:
            steps.append(replace(starts[0], first=moves.EndTurn()))
    quick = Search(search.planner, QUICK, search.horizon)
    best = search.finish(starts)[0].first
    likely = sorted(steps, key=search.judge, reverse=True)
    # Plans that have spent unlike numbers of ideas can be compared only once they are finished.
    by_spent = [[plan for plan in likely if plan.spent == spent] for spent in range(IDEAS + 1)]
    short_list = [plan for plans in by_spent for plan in plans[: 2 * CANDIDATES]]
    short_list.sort(key=lambda plan: quick.judge(quick.finish([plan])[0]), reverse=True)
    favourite = [plan for plan in likely if plan.first == best][:1]
    drawing = [plan for plan in short_list if isinstance(plan.first, moves.Draw | moves.Trade)][:2]
    return list(dict.fromkeys([*favourite, *drawing, *short_list]))[:CANDIDATES]


def _imagine(worth: Worth, rng: Random) -> Future:
    view = worth.view
    deck, old = worth.rules.redeal(view, rng).deck, view.table.old_directives
    cards = (*deck[len(view.seen) :], *rng.sample(old, len(old)))
    return Future(cards, tuple(tuple(rng.choices(PAIRS, k=FULL_ROW)) for _ in view.table.rows))


def _play_out(search: Search, plan: Plan, future: Future) -> float:
    """To the end of this turn and, alone at the table, of the next."""
    worth = search.worth
    cards = chain(future.cards, PAIRS)
    horizons = [search.horizon]
    if NEXT_TURN and worth.rules.players == 1 and worth.ideas_later:
        horizons.append(search.horizon + IDEAS)
    if plan.first == moves.EndTurn() and len(horizons) > 1:
        del horizons[0]
    plan = _reveal(worth, plan, future, cards)
    for horizon in horizons:
        quick = Search(search.planner, QUICK, horizon)
        plan = _reveal(worth, quick.finish([plan])[0], future, cards)
    return quick.judge(plan)


def _reveal(worth: Worth, plan: Plan, future: Future, cards: Iterator[Pair]) -> Plan:
    """The plan with the cards that it drew and the medals that it unlocked."""
    hand = list(plan.hand)
    while len(hand) < plan.size:
        card = next(cards)
        if card not in hand and card not in plan.seen:
            hand.append(card)
    rows = list(plan.rows)
    for index, row in enumerate(rows):
        size = len(row.medals)
        if row.cell >= row.last_cell - 1 and size < FULL_ROW and worth.view.medal_deck_size:
            rows[index] = replace(row, medals=(*row.medals, Medal(future.medals[index][size])))
    return replace(plan, rows=tuple(rows), hand=tuple(sorted(hand)), unseen=0)
