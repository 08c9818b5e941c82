"""Trumps in the window, where shared code supplies its bots, hints and statistics."""

import time

import pytest
from game.games.trumps.rules import HAND

from game.records import results, saves
from game.records.replay import replay
from game.rules import games
from game.rules.setup import BOT_LEVELS
from game.text import LANGUAGES, set_language
from scenes.lab.summary import Summary
from scenes.table.results import Results
from tests.scenes.driver import new_match
from tests.scenes.fit import check_fit
from tests.scenes.table.phone_player import PhonePlayer


def test_it_is_played_from_the_home_screen_to_the_results(driver):
    assert all(driver.app.ui.screen.contains(driver.control(game).rect) for game in games())
    assert not driver.control("learn/trumps")
    driver.push("trumps")
    assert not driver.control("learn")
    driver.push("rules")
    assert "The higher card takes the trick." in driver.labels()
    driver.app.scenes.pop()
    driver.push("start")
    driver.settle()
    driver.picture()
    made, _hand_overs, _sheets = driver.play_to_the_end(driver.make)
    assert isinstance(driver.scene, Results) and len(made) == HAND
    (save,) = saves.list_saves()
    assert replay(save.content).position == driver.match.position
    assert [result.game for result in results.kept()[0].values()] == ["trumps"]


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_of_each_level_leads_and_the_person_gets_a_hint(driver, level):
    driver.sit_down(new_match("trumps", f"{level},human"))
    driver.wait(2)
    assert len(driver.match.steps) == 1
    driver.push("hint")
    driver.tick()
    assert "A bot would choose “play " in driver.notice


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_studio_and_the_lab_show_it(driver, language):
    set_language(language)
    for buttons in (["studio", "game/trumps"], ["back", "lab", "trumps", "compare"]):
        driver.push(*buttons)
        driver.picture()
        check_fit(driver)


def test_the_lab_plays_it(driver):
    driver.push("lab", "trumps")
    driver.scene.count = "2"
    driver.push("start")
    deadline = time.monotonic() + 60
    while not isinstance(driver.scene, Summary):
        assert time.monotonic() < deadline
        time.sleep(0.02)
        driver.tick()
    driver.picture()
    check_fit(driver)


def test_it_is_played_on_phones_without_a_phone_module(driver):
    phones = PhonePlayer(driver, new_match("trumps", "human,human,normal"))
    held = [str(card) for card in phones.match.view(1).hand]
    assert [slot.face.name for slot in phones.table.screen(1).hand] == phones.table.hand(1) == held
    phones.play_to_the_end()
    assert len(phones.match.steps) == 3 * HAND and len(phones.table.screen(0).sheet.lines) == 3
