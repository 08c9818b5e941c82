"""A verdict depends on nothing that its player could not see, and on nothing that happened afterwards."""

from random import Random

import pytest
from msgspec.structs import replace

from game.bots import ADVISER
from game.bots.worker import BotRequest
from game.coach.coaches import PlainCoach, coach_for
from game.coach.hints import NextBestRequest
from game.coach.plans import plans_of
from game.coach.review import review
from game.rules import Match, games
from tests.game.helpers import new_match, play, play_by_bots, play_randomly

TABLES = [*((name, {}) for name in games()), ("diary", {"mode": "comp"})]


def resumed(match, position, moves_played, seed):
    twin = Match(replace(match.setup, seed=seed))
    twin.resume(position, match.notation()[:moves_played], ())
    return twin


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
def test_other_hands_decks_and_shuffles_change_no_verdict(name, options):
    match = play_by_bots(new_match(name, 2, 5, **options), 6)
    play_randomly(match, 24)
    plans = list(plans_of(coach_for(match.rules), match, 0, first_step=6))
    verdicts = []
    for plan in plans:
        real = match.branch(plan.moves_played).position
        other = match.rules.redeal(plan.view, Random(1))
        assert other != real
        reviews = []
        for seed, position in enumerate((real, other)):
            twin = resumed(match, position, plan.moves_played, seed)
            play(twin, *plan.played)
            twin.end()
            reviews.append(review(twin, 0).decisions)
        assert reviews[0] == reviews[1] and reviews[0][0].played == plan.played
        verdicts += reviews[0]
        if any(verdict.slip for verdict in verdicts):
            return  # a comparison by playouts has been repeated too
    assert verdicts and isinstance(coach_for(match.rules), PlainCoach)  # it sees only large losses


def test_later_moves_change_no_earlier_verdict():
    match = play_randomly(new_match("nox", 2, 3), 8)
    early = review(match.branch(4), 0).decisions
    assert len(early) == 2 and review(match, 0).decisions[:2] == early


@pytest.mark.parametrize("name", games())
def test_the_next_best_moves_are_legal_and_differ_from_the_hint(name):
    match = play_by_bots(new_match(name, 2, 5), 1)
    while len(match.rules.moves(match.view(match.to_move))) < 3:
        assert not match.over
        play_by_bots(match, 1)
    view = match.view(match.to_move)
    hinted = match.rules.moves(view)[0]
    request = NextBestRequest.after(BotRequest.from_view(match.rules, view, ADVISER, 1), hinted)
    moves = request.answer(match.rules)
    assert len({hinted, *moves}) == 3
    assert not any(match.rules.check(view, move) for move in moves)
