"""Games that share a deal keep their hands closed while any is being played, and give one result."""

import shutil

import pytest

from game.host.shared_screen import SharedScreen
from game.records import results, saves
from game.records.format import HouseRules
from scenes.menus.saved_games import open_record
from scenes.table.play import replay_of
from tests.game.host.hosting import finish, hosted, play_next
from tests.scenes.driver import advance, new_match


def under_way(kinds="human,normal"):
    host = hosted(advance(new_match("nox", kinds, target=1), lambda match: len(match.steps) == 4))
    host.autosave()
    return host


def named_save(host):
    host.save_as("Friday")
    return next(save.path for save in saves.list_saves() if save.content.title == "Friday")


def opened(driver, path):
    open_record(driver.app.services, path)
    return driver.scene.host


def by_a_named_save(driver, original, tmp_path):
    path = named_save(original)
    play_next(original)
    return opened(driver, path)


def by_a_named_save_of_the_present_position(driver, original, tmp_path):
    return opened(driver, named_save(original))


def by_a_copied_file(driver, original, tmp_path):
    shutil.copy(original.path, tmp_path / "copy.json")
    play_next(original)
    return opened(driver, tmp_path / "copy.json")


def by_playing_from_here(driver, original, tmp_path):
    return hosted(original.match.branch(2))


def by_the_same_deal_again(driver, original, tmp_path):
    return hosted(original.match.rematch(same_deals=True))


def hands_on_offer(driver, host):
    """Every seat whose hand the replay shows at some press of the eye."""
    replay, seats = replay_of(driver.app.services, host.match, host.house), set()
    for viewpoint in replay.viewpoints:
        replay.viewpoint = viewpoint
        seats |= {replay.seat_view().view.seat, *replay.seat_view().open_views}
    return seats - {None}


@pytest.mark.parametrize("kinds", ["human,normal", "human,human,normal"])
@pytest.mark.parametrize(
    "route",
    [
        by_a_named_save,
        by_a_named_save_of_the_present_position,
        by_a_copied_file,
        by_playing_from_here,
        by_the_same_deal_again,
    ],
)
def test_a_finished_copy_shows_no_more_than_the_game_in_play(driver, tmp_path, kinds, route):
    original = under_way(kinds)
    copy = finish(route(driver, original, tmp_path))
    people = set(original.people)
    assert hands_on_offer(driver, copy) == hands_on_offer(driver, original) == people
    open_record(driver.app.services, copy.path)
    driver.tick()
    assert "still being played" in driver.notice
    assert bool(driver.control("branch").why_not) == (len(people) > 1)

    finish(original)
    assert hands_on_offer(driver, copy) == set(range(len(original.seats)))


def test_deleting_the_unfinished_copy_opens_the_hands(driver):
    original = under_way()
    copy = finish(hosted(original.match.branch(2)))
    original.path.unlink()
    assert hands_on_offer(driver, copy) == {0, 1}


def test_another_deal_closes_nothing(driver):
    under_way()
    assert hands_on_offer(driver, finish(hosted(new_match("nox", seed=2, target=1)))) == {0, 1}


def test_a_table_of_bots_with_the_same_deal_shows_no_hand():
    original = under_way()
    bots = SharedScreen(hosted(new_match("nox", "easy,easy", target=1))).seat_view()
    assert (bots.view.seat, bots.open_views) == (None, {})
    finish(original)
    assert set(SharedScreen(hosted(new_match("nox", "easy,easy", target=1))).seat_view().open_views) == {0, 1}


def test_a_result_stays_when_its_game_is_undone_after_a_replay_with_open_hands():
    host = finish(under_way())
    first = host.match.standings().totals[0]
    host.note_replay_opened()
    while not host.undo(0, host.revision):
        assert scores("An") == [first]
    while not host.match.over:
        play_next(host, host.rules.moves(host.view(host.match.to_move))[-1])
    assert (len(results.kept()[0]), scores("An")) == (2, [first])


def test_a_seat_that_is_taken_back_before_the_bot_moves_still_counts():
    host = under_way()
    host.give_seat(0, "easy")
    host.give_seat(0, None)
    finish(host)
    assert len(scores("An")) == 1


def scores(name):
    return [s for tally in results.by_player(results.kept()[0]).get(name, {}).values() for s in tally.scores]


def test_a_saved_position_counts_once_however_often_it_is_finished(driver):
    path = named_save(under_way())
    first = finish(opened(driver, path)).match.standings().totals[0]
    for index in (0, -1):
        host = opened(driver, path)
        while not host.match.over:
            play_next(host, host.rules.moves(host.view(host.match.to_move))[index])
    assert len(results.kept()[0]) == 3
    assert scores("An") == [first]


def test_a_deal_counts_for_somebody_who_has_not_played_it():
    for name in ("An", "Lan"):
        finish(hosted(new_match("nox", names=[name, "Bot"], target=1), HouseRules()))
    assert len(scores("An")) == len(scores("Lan")) == 1
