"""The hard bot, alone or in a team: it tests its best first moves against sampled medals and cards."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain
from operator import itemgetter
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.search import Effort, Search
from game.games.diary.geometry import FULL_ROW, PAIRS, Medal, Pair
from game.games.diary.moves import Move
from game.games.diary.state import Cards

QUICK = Effort(plans=2, gives=1, chains=3, swaps=4)
CANDIDATES = 8
FUTURES_BUDGET = 48
"""The sampled futures in each round, times the number of rows: more rows cost more, so they get fewer."""


class Candidate(Struct, frozen=True):
    step: TurnPlan
    """The plan just after the candidate's first move."""
    whole: TurnPlan
    """The best whole turn that was found for that move, if the move reveals nothing new."""


class Future(Struct, frozen=True):
    cards: Cards
    """The unseen directives, in the order of drawing."""
    medals: tuple[tuple[Pair, ...], ...]
    """For each row, the medal for each place, so that a row meets the same luck under every plan."""


def best_on_average(search: Search, starts: list[TurnPlan], rng: Random) -> Move | None:
    """Choose by successive halving: each round tests the candidates on the same futures, and keeps half."""
    quick = search.with_effort(QUICK)
    totals = dict.fromkeys(_candidates(search, quick, starts), 0.0)
    futures = max(3, FUTURES_BUDGET // len(search.heuristic.view.table.rows))
    while len(totals) > 1:
        for _ in range(futures):
            future = _sample_future(search.heuristic, rng)
            for candidate in totals:
                totals[candidate] += _play_out(quick, candidate, future)
        totals = dict(nlargest(len(totals) // 2, totals.items(), key=itemgetter(1)))
    return next(iter(totals)).whole.first


def _candidates(search: Search, quick: Search, starts: list[TurnPlan]) -> list[Candidate]:
    """The first moves of the best plans, and some moves that draw, which a plan alone cannot rate."""
    steps = starts
    if starts[0].first is None:
        steps = search.item_uses(starts[0]) + search.idea_uses(starts[0])
    steps = sorted(steps, key=search.evaluate, reverse=True)
    wholes = search.finish(starts)
    for plan in [step for step in steps if step.unseen][:2]:
        wholes.insert(1, quick.finish([plan])[0])
    found: dict[Move | None, Candidate] = {}
    for whole in wholes:
        step = next((step for step in steps if step.first == whole.first), whole)
        found.setdefault(whole.first, Candidate(step, whole))
    return list(found.values())[:CANDIDATES]


def sample_deck(heuristic: Heuristic, rng: Random) -> Cards:
    """The unseen directives, in an order in which they might be drawn."""
    view = heuristic.view
    deck, old = heuristic.rules.redeal(view, rng).deck, view.table.old_directives
    return (*deck[len(view.seen) :], *rng.sample(old, len(old)))


def _sample_future(heuristic: Heuristic, rng: Random) -> Future:
    cards = sample_deck(heuristic, rng)
    return Future(cards, tuple(tuple(rng.choices(PAIRS, k=FULL_ROW)) for _ in heuristic.view.table.rows))


def _play_out(quick: Search, candidate: Candidate, future: Future) -> float:
    """The value of the turn in this future. If the first move reveals something, the rest is replanned."""
    cards = chain(future.cards, PAIRS)
    shown = _reveal(quick.heuristic, candidate.step, future, cards)
    whole = candidate.whole if shown == candidate.step else quick.finish([shown])[0]
    return quick.worth(_reveal(quick.heuristic, whole, future, cards))


def _reveal(heuristic: Heuristic, plan: TurnPlan, future: Future, cards: Iterator[Pair]) -> TurnPlan:
    """The plan with the cards that it drew and the medals that it unlocked."""
    hand = list(plan.hand)
    while len(hand) < plan.size:
        card = next(cards)
        if card not in hand and card not in plan.seen:
            hand.append(card)
    rows = list(plan.rows)
    for index, row in enumerate(rows):
        size = len(row.medals)
        if row.cell >= row.last_cell - 1 and size < FULL_ROW and heuristic.view.medal_deck_size:
            rows[index] = replace(row, medals=(*row.medals, Medal(future.medals[index][size])))
    return replace(plan, rows=tuple(rows), hand=tuple(sorted(hand)), unseen=0)
