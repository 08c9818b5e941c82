"""A rated game cannot be escaped by leaving, ending, deleting or copying it."""

import shutil
import time
from pathlib import Path

import pytest

from game.records import history, results, saves, stakes
from game.records.players import Directory
from game.records.rating import FIRST_POINTS
from game.rules import Seat
from tests.game.host.hosting import finish, play_next
from tests.game.records.test_history import nox, opened, past, play_on_badly


def under_way(kinds="human,easy", moves=stakes.FREE_MOVES + 1):
    host = nox(kinds)
    while sum(step.seat == 0 for step in host.match.steps) < moves or host.match.to_move != 0:
        play_next(host)
    return host


def save_of(path):
    return next(save for save in saves.list_saves() if save.path == path)


def named_save(host):
    host.save_as("Before")
    return next(save.path for save in saves.list_saves() if not saves.is_autosave(save.path))


def days_later(monkeypatch, days):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + days * 86_400)


def outcomes(name="An"):
    return [(game.why_unrated, game.change < 0) for game in past(name)]


LOSS = (None, True)


@pytest.mark.parametrize(
    "escape", [lambda host: host.end(), lambda host: stakes.delete_save(save_of(host.path))]
)
def test_ending_or_deleting_a_rated_game_costs_what_was_foretold(escape):
    host = under_way()
    before, after = history.ratings_around(stakes.loss_of(host.match, host.house))
    escape(host)
    assert outcomes() == [LOSS] and past()[0].rating == after and before.points == FIRST_POINTS
    assert not stakes.kept()[0] and not Directory({}).games("An")


def test_the_first_moves_and_a_game_among_friends_can_be_dropped_for_nothing():
    stakes.delete_save(save_of(under_way(moves=stakes.FREE_MOVES).path))
    assert not past()
    under_way("human,human,easy").end()
    assert outcomes() == [(history.ENDED_EARLY, False)]


def test_a_game_that_is_left_counts_as_lost_after_a_week_and_until_it_is_finished(monkeypatch):
    host = under_way()
    days_later(monkeypatch, stakes.DAYS_TO_FINISH - 1)
    assert outcomes() == [(history.STILL_OPEN, False)]
    days_later(monkeypatch, 2)
    assert outcomes() == [LOSS] and past()[0].is_open
    finish(host)
    (game,) = past()
    assert not (game.why_unrated or game.is_open or game.result.given_up or stakes.kept()[0])


def test_playing_on_puts_the_loss_off(monkeypatch):
    host = under_way()
    days_later(monkeypatch, stakes.DAYS_TO_FINISH + 1)
    play_next(host)
    assert outcomes() == [(history.STILL_OPEN, False)]


def test_a_hint_leaves_nothing_at_stake():
    host = under_way()
    host.hint(0)
    host.end()
    assert outcomes() == [(history.HINTS, False)] and not stakes.kept()[0]


def test_undo_after_the_end_takes_back_no_rated_result():
    host = finish(under_way())
    before = past()
    assert host.undo(0, host.revision) is None
    finish(host)
    assert past()[0] == before[0] and past()[1].why_unrated == history.UNDO


def test_deleting_a_save_that_another_holds_costs_nothing():
    host = under_way()
    named = named_save(host)
    assert not stakes.of_save(save_of(host.path)) and not stakes.of_save(save_of(named))
    stakes.delete_save(save_of(host.path))
    assert stakes.of_save(save_of(named))  # it is the last copy now
    finish(opened(named))
    assert [game.why_unrated for game in past()] == [None] and not stakes.kept()[0]


@pytest.mark.parametrize(("moves", "trace"), [(0, history.ENDED_EARLY), (stakes.FREE_MOVES + 1, None)])
def test_a_deal_that_was_scouted_in_a_deleted_copy_is_a_second_try(moves, trace):
    host = under_way(moves=moves)
    scout = opened(named_save(host))
    play_on_badly(scout)
    stakes.delete_save(save_of(scout.path))
    finish(host)
    assert [game.why_unrated for game in past()] == [trace, history.SECOND_TRY]
    assert Directory({}).games("An") == 1


def test_a_game_is_given_up_only_once():
    host = under_way()
    stakes.give_up(stakes.of_match(host.match, host.house))
    play_next(host)
    assert history.ratings_around(stakes.loss_of(host.match, host.house)) is None
    assert outcomes() == [LOSS]
    stakes.delete_save(save_of(host.path))
    assert outcomes() == [LOSS]


def test_a_stake_follows_a_renamed_player():
    host = under_way()
    Directory({}).change("An", Seat("Mai"))
    stakes.delete_save(save_of(host.path))
    assert outcomes("Mai") == [LOSS]


def test_a_save_from_before_stakes_has_none_until_it_is_played_on(own_home):
    host = under_way()
    shutil.rmtree(own_home / "players" / "unfinished")
    stakes.delete_save(save_of(host.path))
    assert not past() and not results.kept()[0]


def test_a_damaged_stake_is_named(own_home):
    path = own_home / "players" / "unfinished" / under_way().path.name
    path.write_text("{")
    assert list(Directory({}).unreadable) == [path] and not past()


def test_a_stored_stake_and_a_stored_loss_open(own_home, monkeypatch):
    shutil.copytree(Path(__file__).with_name("stored") / "left", own_home, dirs_exist_ok=True)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert [(game.is_open, game.change < 0) for game in past()] == [(False, True), (True, True)]
