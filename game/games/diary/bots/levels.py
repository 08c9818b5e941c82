"""The three levels differ in how much they search. Hard has a search of its own in competitive games."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from game.games.diary import moves
from game.games.diary.bots import solo
from game.games.diary.bots.futures import best_on_average
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.plans import Planner, TurnPlan
from game.games.diary.bots.rival.duties import first_duty
from game.games.diary.bots.search import Effort, Search
from game.games.diary.bots.weights import HEURISTIC
from game.games.diary.moves import Move
from game.games.diary.rules import Diary
from game.games.diary.state import DiaryView
from game.games.diary.vocabulary import Verb
from game.workers import keep_numpy_to_one_thread

EASY = Effort(plans=1, gives=1, chains=0, swaps=2, foresight=False)
NORMAL = Effort(plans=2, gives=1, chains=2, swaps=4)
HARD = Effort(plans=24, gives=4, chains=16, swaps=30)

MAX_IDEAS_PLANNED = 4
MAX_ANSWERS_TRIED = 60

Strategy = Callable[[Heuristic, TurnPlan, list[Move], int, Random], Move]
"""A strategy gets the plan so far, the possible answers (none in a turn), and how many ideas to plan."""


def easy(rules: Diary, view: DiaryView, rng: Random) -> Move:
    return choose_by(rules, view, rng, partial(_by_heuristic, effort=EASY))


def normal(rules: Diary, view: DiaryView, rng: Random, tuned: Mapping[str, float] = HEURISTIC) -> Move:
    usual = partial(_by_heuristic, effort=NORMAL)
    return choose_by(rules, view, rng, partial(minding_the_end, otherwise=usual), tuned)


def hard(rules: Diary, view: DiaryView, rng: Random) -> Move:
    if not rules.variant.competitive:
        thorough: Strategy = partial(_by_heuristic, effort=HARD, try_futures=True)
        if solo.is_modelled(rules):
            thorough = solo.choose
        return choose_by(rules, view, rng, partial(minding_the_end, otherwise=thorough))
    keep_numpy_to_one_thread()
    from game.games.diary.bots.rival import lookahead  # numpy is slow to load, and easy never needs it

    thorough = partial(lookahead.choose, answer=partial(_among_rivals, strategy=_at_a_glance))
    return _among_rivals(rules, view, rng, thorough)


def _among_rivals(rules: Diary, view: DiaryView, rng: Random, strategy: Strategy) -> Move:
    if view.table.question and view.table.question.duties:
        return first_duty(rules.box, view, view.table.question.duties)
    return choose_by(rules, view, rng, strategy)


def _at_a_glance(
    heuristic: Heuristic, start: TurnPlan, answers: list[Move], _horizon: int, rng: Random
) -> Move:
    """Rate each answer by the directive that it prepares, and plan no further."""
    search = Search(Planner(heuristic, rng), NORMAL, horizon=0)
    return max(answers, key=lambda move: search.evaluate(search.planner.answered(start, move)))


def choose_by(
    rules: Diary, view: DiaryView, rng: Random, strategy: Strategy, tuned: Mapping[str, float] = HEURISTIC
) -> Move:
    """Make the obvious decisions, and leave the rest to `strategy`."""
    legal = rules.moves(view)
    if len(legal) == 1 or isinstance(legal[0], moves.First):
        return legal[0]  # unlock medals first, so that later choices can see them
    heuristic = Heuristic(rules, view, tuned)
    if isinstance(legal[0], moves.Accept):
        return moves.Accept() if _accepts(heuristic) else moves.Decline()
    # Decline, if allowed, comes first, and so wins a tie.
    answers = legal[::-1] if view.table.question else []
    if len(answers) > MAX_ANSWERS_TRIED:
        answers = [answers[0], *rng.sample(answers[1:], MAX_ANSWERS_TRIED)]
    start = TurnPlan(view.table.rows, view.hand, view.table.items[heuristic.seat], view.seen)
    return strategy(heuristic, start, answers, min(heuristic.ideas_now, MAX_IDEAS_PLANNED), rng)


def minding_the_end(
    heuristic: Heuristic, start: TurnPlan, answers: list[Move], horizon: int, rng: Random, otherwise: Strategy
) -> Move:
    """In a turn that could decide the game, every chain is tried, so that no win is overlooked."""
    if heuristic.is_decisive():
        keep_numpy_to_one_thread()
        from game.games.diary.bots.finish import winning_move
        from game.games.diary.bots.rival import search

        if heuristic.competitive:
            return search.finishing_move(heuristic, start, answers, horizon, rng)
        if move := winning_move(Planner(heuristic, rng), start, answers, horizon):
            return move
    return otherwise(heuristic, start, answers, horizon, rng)


def _by_heuristic(
    heuristic: Heuristic,
    start: TurnPlan,
    answers: list[Move],
    horizon: int,
    rng: Random,
    effort: Effort,
    try_futures: bool = False,
) -> Move:
    search = Search(Planner(heuristic, rng), effort, horizon)
    starts = [search.planner.answered(start, move) for move in answers] or [start]
    move = best_on_average(search, starts, rng) if try_futures else search.finish(starts)[0].first
    assert move is not None
    return move


def _accepts(heuristic: Heuristic) -> bool:
    step = heuristic.view.table.tasks[0].step
    if step.verb is Verb.END:
        return heuristic.competitive and heuristic.rules.standings(heuristic.view).places[heuristic.seat] == 1
    return heuristic.step(step) >= 0
