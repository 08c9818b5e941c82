"""Every shipped challenge. tests/training/challenges.py checks them at length, with the hard bot."""

import unicodedata

import pytest
from msgspec.structs import replace

from game.challenges.attempt import Attempt
from game.challenges.challenge import MOST_STARS, challenges_of, map_of
from game.rules import games
from game.sheets.cards import built_in
from tests.game.challenges import first_thoughts
from tests.game.challenges.first_thoughts import SOMEBODY
from tests.training.challenges import endings

WITH_CHALLENGES = [game for game in games() if challenges_of(game)]
every_challenge = pytest.mark.parametrize(
    ("number", "challenge"),
    [
        pytest.param(number, challenge, id=f"{game}-{challenge.id}")
        for game in WITH_CHALLENGES
        for number, challenge in enumerate(challenges_of(game), 1)
    ],
)


def named(game, name):
    return next(each for each in challenges_of(game) if each.id == name)


@pytest.mark.parametrize("game", WITH_CHALLENGES)
def test_a_game_has_twelve_challenges_with_their_own_cards_and_words(game):
    challenges = challenges_of(game)
    assert len({challenge.id for challenge in challenges}) == len(map_of(game).stops) == 12
    assert sum(challenge.is_long for challenge in challenges) >= 2
    for challenge in challenges:
        assert challenge.sheets.keys() == built_in(game).keys()
        assert len(set(challenge.stars)) == MOST_STARS
        for words in (challenge.title, challenge.story, challenge.twist, challenge.nudge):
            assert words.en and words.vi not in ("", words.en) and unicodedata.is_normalized("NFC", words.vi)


@every_challenge
def test_the_stored_solution_earns_every_star_wherever_the_hidden_cards_lie(number, challenge):
    attempt = Attempt(challenge, SOMEBODY)
    for move in challenge.solution:
        assert not attempt.verdict().over
        assert attempt.next_in_solution() == attempt.match.rules.parse(move)
        assert attempt.play(move)
    assert attempt.verdict().stars == MOST_STARS
    assert first_thoughts.needs_no_guess(challenge, challenge.solution, deals=3)


@every_challenge
def test_first_thoughts_do_not_win_the_later_ones(number, challenge):
    # Over many turns, any change to a good bot can win by luck. That is for the long check to report.
    tries, levels = (10, []) if challenge.is_long else (60, ["normal"])
    assert list(first_thoughts.winners(challenge, number, seeds=1, random_tries=tries, levels=levels)) == []


def test_a_solution_that_takes_an_unseen_card_is_found_out():
    challenge = challenges_of("phase10")[0]
    table, deck = challenge.position["table"], challenge.position["deck"]
    swapped = {"deck": [table["discards"][-1], *deck[1:]]}
    swapped["table"] = table | {"discards": [*table["discards"][:-1], deck[0]]}
    lucky = replace(challenge, position=challenge.position | swapped)
    moves = ["draw deck", *challenge.solution[1:]]
    attempt = Attempt(lucky, SOMEBODY)
    attempt.follow(moves)
    assert attempt.verdict().stars == MOST_STARS
    assert not first_thoughts.needs_no_guess(lucky, moves, deals=3)


def test_the_further_stars_count_only_with_the_goal():
    challenge = challenges_of("nox")[0]
    goal, *others = challenge.stars
    attempt = Attempt(replace(challenge, stars=(replace(goal, target=99), *others)), SOMEBODY)
    attempt.follow(challenge.solution)
    assert (attempt.verdict().met, attempt.verdict().stars) == ((False, True, True), 0)


def test_a_rival_who_is_said_to_be_about_to_win_does_so():
    attempt = Attempt(named("manhattan", "picket-line"), SOMEBODY)
    attempt.follow(["place board-mine-2 laborer", "end"])
    assert attempt.match.standings().winners == (1,)
    assert attempt.verdict().over and not attempt.verdict().stars


def test_the_rival_in_the_long_race_wins_when_the_briefing_says():
    attempt = Attempt(named("manhattan", "the-long-race"), SOMEBODY)
    attempt.follow((["place construction laborer block", "end"] * 4 + ["retrieve"]) * 2)
    assert (attempt.match.standings().winners, attempt.verdict().turns_ended) == ((1,), 8)


@pytest.mark.parametrize(("game", "name"), [("nox", "the-counts-wager"), ("phase10", "the-last-ridge")])
def test_a_whole_game_goes_on_after_a_hand_is_scored(game, name):
    challenge = named(game, name)
    whole, one_hand = Attempt(challenge, SOMEBODY), Attempt(replace(challenge, whole_game=False), SOMEBODY)
    for attempt in (whole, one_hand):
        attempt.follow(challenge.solution)
    assert whole.match.over and one_hand.verdict().over and not one_hand.match.over


def test_the_flawless_rival_leaves_no_better_lead_than_a_search_of_the_rules_finds():
    def forced_lead(attempt):
        match = attempt.match
        if (verdict := attempt.verdict()).over:
            return verdict.values[0]
        leads = {}
        for move in match.rules.moves(match.view(match.to_move)):
            match.play(move)
            leads[move] = forced_lead(attempt)
            match.undo()
        if match.to_move == 0:
            return max(leads.values())
        assert leads[attempt.rival_move(match.view(1))] == min(leads.values())
        return min(leads.values())

    challenge = challenges_of("nox")[0]
    solved = Attempt(challenge, SOMEBODY)
    solved.follow(challenge.solution)
    assert forced_lead(Attempt(challenge, SOMEBODY)) == solved.verdict().values[0]


@pytest.mark.parametrize(("game", "number"), [("nox", 1), ("nox", 2), ("nox", 8), ("manhattan", 5)])
def test_one_two_and_three_stars_can_each_be_earned(game, number):
    assert {verdict.stars for verdict, _attempt in endings(challenges_of(game)[number - 1])} == {0, 1, 2, 3}


def test_a_position_that_lacks_a_card_is_refused_by_name():
    challenge = challenges_of("phase10")[0]
    broken = replace(challenge, position=challenge.position | {"deck": challenge.position["deck"][1:]})
    with pytest.raises(ValueError, match=challenge.id):
        broken.start(SOMEBODY)
