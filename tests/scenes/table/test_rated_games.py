"""The player is told what giving up a rated game costs, before it does."""

from concurrent.futures import Future

import pytest

from game.records import results, stakes
from game.records.format import HouseRules
from game.records.players import Directory
from game.text import set_language
from scenes.menus.history import History
from scenes.menus.saved_games import SavedGames, open_save
from scenes.table import rating_note
from scenes.table.play import start_game
from tests.game.records.test_history import nox, past, play_on_badly
from tests.game.records.test_stakes import LOSS, named_save, outcomes, under_way
from tests.scenes.driver import Driver
from tests.scenes.fit import check_fit


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


def resume(driver, **how_far):
    open_save(driver.app.services, under_way(**how_far).path)
    driver.settle()


def words(driver):
    return " ".join(driver.labels())


def ask_to_delete(driver):
    driver.app.scenes.start_over(SavedGames(driver.app.services))
    driver.push("delete/0")


@pytest.mark.parametrize(
    ("ask", "yes"),
    [
        (lambda driver: driver.push("menu", "end"), "end"),
        (lambda driver: driver.push("menu", "replay", "branch"), "branch"),
        (ask_to_delete, "delete"),
    ],
)
def test_each_way_of_giving_up_names_its_cost_first(driver, ask, yes):
    resume(driver)
    ask(driver)
    warning = words(driver)
    assert not results.kept()[0]
    driver.push(yes)
    assert outcomes() == [LOSS] and f"from 1300 to {round(past()[0].rating.points)}" in warning


def test_playing_from_an_early_move_costs_only_the_games_rating(driver):
    resume(driver, moves=1)
    driver.push("menu", "replay", "branch")
    assert "neither it nor this game will be rated" in words(driver)
    driver.push("branch")
    assert driver.scene.host.house.uncounted and not past()


def test_a_named_save_says_that_the_game_has_gone_further(driver):
    host = under_way()
    named = named_save(host)
    play_on_badly(host)
    open_save(driver.app.services, named)
    assert "Other moves here are not rated" in driver.notice


@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_menu_a_new_game_and_the_history_tell_of_an_unfinished_game(driver, language):
    set_language(language)
    resume(driver)
    driver.push("menu")
    assert f" {stakes.DAYS_TO_FINISH} " in words(driver)
    check_fit(driver)
    due = rating_note.due_date(*stakes.kept()[0].values())
    start_game(driver.app.services, nox(seed=2).match, HouseRules())
    assert due in driver.notice
    driver.app.scenes.reset(History(driver.app.services, Directory({}), "An"))
    check_fit(driver)
    assert due in words(driver)
    driver.push(f"replay/{past()[0].file}")
    assert driver.scene.host.is_at_stake


def test_among_many_results_the_rating_arrives_after_the_results_have_opened(driver, monkeypatch):
    monkeypatch.setattr(rating_note, "is_large", lambda folder: True)
    resume(driver)
    host = driver.scene.host
    host.end()
    note = rating_note.rating_note(host)
    assert isinstance(note, Future) and note.result().startswith("Gave up · Rating: An")
    driver.scene.open_results()
    if coming := driver.scene._coming_note:
        coming.result()
    driver.tick()
    assert note.result() in driver.labels()
