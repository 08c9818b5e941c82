import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.host.host import Host
from game.records import history, saves
from game.records.format import HouseRules, read_record
from game.records.players import Directory
from game.records.rating import FIRST_POINTS, Rating, is_level_field
from game.records.replay import restore
from game.records.results import Result
from game.rules import Match, Seat, Setup
from game.rules.setup import default_seats
from game.sheets.cards import built_in
from tests.game.host.hosting import InstantBots, finish, hosted, play_next


def nox(kinds="human,easy", seed=1, sheets=None):
    return hosted(Match(Setup("nox", default_seats(kinds.split(",")), {"target": 10}, seed), sheets))


def past(name="An"):
    return Directory({}).past_games(name)


def test_a_rating_settles_near_the_true_strength():
    rng, ratings = Random(1), [Rating()]
    for _game in range(400):
        ratings.append(ratings[-1].after([(1500, rng.random() < 0.76)]))  # odds of 3.2 to 1 are 200 points
    assert [ratings[games].is_provisional for games in (5, 12)] == [True, False]
    assert sum(each.points for each in ratings[51:]) / 350 == pytest.approx(1700, abs=50)


def test_beating_a_stronger_bot_gains_more_and_a_crowd_counts_as_one_game():
    assert Rating().after([(1700, 1)]).points > Rating().after([(1200, 1)]).points > FIRST_POINTS
    assert Rating().after([(1500, 1)] * 3) == Rating().after([(1500, 1)])


def test_a_win_raises_the_rating_and_a_loss_lowers_it():
    hosts = [finish(nox(seed=seed)) for seed in range(6)]
    won = [host.match.standings().winners == (0,) for host in hosts]
    assert set(won) == {True, False}
    assert [game.change > 0 for game in past()] == won
    assert round(past()[-1].rating.points) == FIRST_POINTS + sum(game.change for game in past())


def undo(host):
    play_next(host)
    assert host.undo(0, host.revision) is None


@pytest.mark.parametrize(("aid", "why"), [(undo, history.UNDO), (lambda host: host.hint(0), history.HINTS)])
def test_undo_and_hints_mark_a_game_even_across_a_restart(aid, why):
    host = nox()
    while host.match.to_move != 0:
        play_next(host)
    aid(host)
    record = read_record(host.path)
    finish(Host(restore(record)[0], InstantBots(), record.house, host.file))
    assert [(game.why_unrated, game.change) for game in past()] == [(why, 0)]
    assert not record.house.for_a_new_game().undo_used and not record.house.for_a_new_game().hints_used


def test_only_a_first_try_against_bots_with_the_usual_cards_is_rated():
    finish(nox())
    finish(nox())
    finish(nox("human,human", seed=2))
    finish(nox(seed=3, sheets={"cards": built_in("nox")["cards"][1:]}))
    nox(seed=4).end()
    assert [game.why_unrated for game in past()] == [
        None,
        history.SECOND_TRY,
        history.NO_BOT_RIVAL,
        history.CHANGED_GAME,
        history.ENDED_EARLY,
    ]


def test_a_head_start_is_no_level_field_unless_everybody_has_it():
    seats = default_seats(["human", "easy"])
    level = [is_level_field(Match(Setup("phase10", seats, {"head_start": each}))) for each in ([2], [2, 2])]
    assert level == [False, True]


def test_an_old_result_is_in_the_history_but_not_rated(own_home):
    shutil.copytree(Path(__file__).with_name("stored") / "home", own_home, dirs_exist_ok=True)
    assert [game.why_unrated for game in past("Ngọc")] == [history.BEFORE_RATINGS]
    assert history.present_ratings(past("Ngọc")) == {}


def test_accuracy_and_rating_follow_a_renamed_player():
    reviewed, _other = finish(nox()), finish(nox(seed=2))
    history.keep_accuracy(restore(read_record(reviewed.path))[0], 0, 81.5)
    before = past()
    Directory({}).change("An", Seat("Mai"))
    assert past("Mai") == before and not past()
    assert [game.accuracy for game in before] == [81.5, None]


def test_two_players_with_the_same_deal_and_score_keep_their_own_accuracy():
    first = nox()
    setup = replace(first.match.setup, seats=(Seat("Minh"), *first.match.setup.seats[1:]))
    assert finish(first).match.standings() == finish(hosted(Match(setup))).match.standings()
    history.keep_accuracy(first.match, 0, 12)
    assert [game.accuracy for game in past() + past("Minh")] == [12, None]


def test_a_stake_without_rated_rivals_changes_no_rating():
    assert history.ratings_around(Result("nox", default_seats(["human", "easy"]), (0, 0), ())) is None


def test_a_damaged_accuracy_is_named_and_costs_nothing_else(own_home):
    history.keep_accuracy(finish(nox()).match, 0, 50)
    (path,) = (own_home / "players" / "accuracy").iterdir()
    path.write_text('{"format": 1, "percent": 400}')
    assert list(Directory({}).unreadable) == [path]
    assert [game.accuracy for game in past()] == [None]


def opened(path):
    record = read_record(path)
    return hosted(restore(record)[0], record.house)


def play_on_badly(host):
    for _ in range(2):
        play_next(host, host.rules.moves(host.match.view(host.match.to_move))[-1])


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [
        (lambda host: None, None),
        (play_next, None),
        (play_on_badly, history.SECOND_TRY),
        (lambda host: host.hint(0), history.SECOND_TRY),
    ],
)
def test_going_back_to_a_named_save_is_rated_only_if_nothing_else_was_tried(meanwhile, why):
    host = nox()
    while host.match.to_move != 0:
        play_next(host)
    host.autosave()
    host.save_as("Before")
    meanwhile(host)
    finish(opened(next(save.path for save in saves.list_saves() if not saves.is_autosave(save.path))))
    assert [game.why_unrated for game in past()] == [why]


def test_somebody_elses_try_at_the_deal_costs_no_rating():
    play_on_badly(hosted(Match(Setup("nox", (Seat("Mai"), Seat("Cog", "easy")), {"target": 10}, 1))))
    finish(nox())
    assert [game.why_unrated for game in past()] == [None]


def test_a_deal_whose_end_was_seen_in_a_branch_is_not_rated():
    finish(hosted(nox().match, HouseRules(uncounted=(1, 2))))
    finish(nox())
    assert [game.why_unrated for game in past()] == [history.NOT_THEIR_OWN, history.SECOND_TRY]


def test_a_stored_rated_result_and_its_accuracy_open(own_home):
    shutil.copytree(Path(__file__).with_name("stored") / "rated", own_home, dirs_exist_ok=True)
    assert [(game.why_unrated, game.change, game.accuracy) for game in past("Ngọc")] == [(None, -81, 81.5)]
