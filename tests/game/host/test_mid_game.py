"""What people change in the middle of a game: its end, its players and its undo."""

import pytest

from game.host.host import Host
from game.host.shared_screen import SharedScreen
from game.records import results, saves
from game.records.check import check, in_words
from game.records.format import HouseRules, read_record
from game.records.replay import replay, restore
from game.rules import Match, Seat, Setup
from game.rules.setup import default_seats
from tests.game.host.hosting import InstantBots, finish, hosted, play_next

MAI = Seat("Mai")


def nox(kinds, moves=0, house=None, **options):
    host = hosted(Match(Setup("nox", default_seats(kinds.split(",")), options, 1)), house)
    while len(host.match.steps) < moves:
        play_next(host)
    return host


def after_a_round(kinds="human,normal"):
    host = nox(kinds)
    while not host.match.standings().hands:
        play_next(host)
    return host


def reopened(host):
    record = read_record(host.path)
    return Host(restore(record)[0], InstantBots(), record.house)


def undo_all(host):
    while host.undo(host.people[0], host.revision) is None:
        pass
    return len(host.match.steps)


def players():
    return results.by_player(results.kept()[0])


def test_an_ended_game_is_won_by_its_leader_and_stays_ended():
    host = after_a_round()
    totals, seat, move = host.match.standings().totals, host.match.to_move, host.match.steps[0].move
    host.end()
    for each in (host, reopened(host)):
        assert each.match.over and each.match.standings().winners == (totals.index(max(totals)),)
        assert each.match.play(move).code == "game_over"
        assert each.view(seat).to_move is None
        assert each.undo(0, each.revision).code == "ended"
    assert saves.to_continue() is None


def test_an_ended_game_stays_ended_when_its_moves_no_longer_replay():
    host = after_a_round()
    host.end()
    record = read_record(host.path)
    record.moves[0] = "no such move"
    match, replayed = restore(record)
    assert match.ended_early and not replayed


def test_its_earlier_moves_are_no_ended_game():
    host = after_a_round()
    host.end()
    assert not replay(read_record(host.path), 3).over
    assert not host.match.branch(len(host.match.steps)).over and host.match.over
    assert host.match.branch(0).next_redo is None


def test_nobody_wins_a_game_that_is_ended_before_anybody_is_ahead():
    host = nox("human,human", moves=3)
    host.end()
    assert host.match.over and host.match.standings().winners == ()


def test_records_and_results_say_that_it_was_ended_early():
    host = after_a_round()
    host.end()
    verdict = check(str(host.path))
    assert verdict["over"] and verdict["ended_early"] and "ended early, led by seat" in in_words(verdict)
    (result,) = results.kept()[0].values()
    assert result.ended_early and not players()
    finish(hosted(host.match.rematch(same_deals=True)))
    assert not players(), "its replay has shown every hand of that deal"


def test_ending_a_copy_opens_no_hand_while_the_game_goes_on():
    host = nox("human,human", moves=4)
    copy = hosted(host.match.copy())
    copy.end()
    assert not saves.may_open_hands(copy.match)
    host.end()
    assert saves.may_open_hands(copy.match)


@pytest.mark.parametrize(("moves", "counts"), [(2, True), (12, False)])
def test_a_latecomer_is_credited_with_a_game_that_was_mostly_theirs(moves, counts):
    host = nox("human,normal", moves, target=1)
    assert host.seat_latecomer(1, MAI) is None
    finish(host)
    assert (2 * moves <= host.match.move_count) == counts
    assert [seat.name for seat in next(iter(results.kept()[0].values())).seats] == ["An", "Mai"]
    assert set(players()) == ({"An", "Mai"} if counts else {"An"})


@pytest.mark.parametrize("hands", ["handover", "open"])
def test_a_latecomer_and_a_lone_player_see_nothing_of_each_other(hands):
    host = nox("human,normal", moves=2, house=HouseRules(hands))
    screen = SharedScreen(host)
    host.seat_latecomer(1, MAI)
    assert screen.seat_view().view.seat is None and not screen.seat_view().open_views


def test_joining_a_table_of_bots_shows_only_ones_own_hand_and_does_not_count():
    host = nox("normal,normal,normal", moves=1, target=1)
    screen = SharedScreen(host)
    host.seat_latecomer(2, MAI)
    assert screen.seat_view().view.seat == 2 and not screen.seat_view().open_views
    finish(host)
    assert not players()


def test_a_latecomer_cannot_undo_what_came_before():
    host = nox("human,normal", moves=4, house=HouseRules(free_undo=True))
    host.seat_latecomer(1, MAI)
    play_next(host)
    assert undo_all(host) == 4


def test_only_a_bots_own_seat_can_be_taken_and_under_a_free_name():
    host = nox("human,human,normal")
    host.give_seat(1, "easy")
    assert host.seat_latecomer(0, MAI).code == host.seat_latecomer(1, MAI).code == "seat_taken"
    assert host.seat_latecomer(2, Seat("An")).code == "name_taken"
    assert host.match.names == ["An", "Bình", "Chi"]


def test_free_undo_reaches_back_only_to_where_it_began():
    host = nox("human,human", moves=4)
    host.note_turn_taken_up()
    host.set_free_undo(True)
    for _ in range(3):
        play_next(host)
    assert undo_all(reopened(host)) == undo_all(host) == 4


def test_what_could_be_undone_still_can_once_undo_is_free():
    host = nox("human,human", moves=4)
    host.set_free_undo(True)
    assert undo_all(host) == 3


def test_switching_undo_to_and_fro_opens_nothing():
    host = nox("human,human", moves=6, house=HouseRules(free_undo=True))
    host.undo(0, host.revision)
    host.set_free_undo(False)
    assert undo_all(host) == 5
    host.set_free_undo(True)
    assert undo_all(host) == 5
    assert host.house.for_a_new_game() == HouseRules(free_undo=True)
