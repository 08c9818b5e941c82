"""Every kind of move has a gesture: whole games, by input events alone."""

import pygame
import pytest

from game.games.phase10.state import Discard, Draw, Hit, Lay
from game.records import saves
from game.records.format import HouseRules, read_record
from game.records.replay import replay
from scenes.table.play import start_game
from scenes.table.replay import ReplayScene
from scenes.table.results import Results
from scenes.table.score_sheet import ScoreSheet
from tests.scenes.driver import new_match


@pytest.mark.parametrize("game", ["nox", "phase10"])
@pytest.mark.parametrize("people", [1, 3])
def test_a_game_from_the_home_screen_to_the_results_by_pointer(driver, monkeypatch, game, people):
    monkeypatch.setattr("scenes.menus.setup.fresh_seed", lambda: 11)
    driver.push(game, "add")
    if people == 3:
        driver.push("seat/1/None", "seat/2/None", "handover")
    driver.push("start")
    made, hand_overs, sheets = driver.play_to_the_end(
        lambda move: driver.make(move, by_clicks=len(driver.match.steps) % 2)
    )

    match = driver.match
    assert match.over
    assert len(made) == sum(step.seat < people for step in match.steps)
    assert sheets == len(match.standings().hands)
    assert bool(hand_overs) == (people > 1)
    title = driver.scene.title
    assert title in driver.labels() and all(match.names[seat] in title for seat in match.standings().winners)
    if game == "phase10":
        assert {type(move) for move in made} == {Draw, Lay, Hit, Discard}
        assert any(isinstance(move, Discard) and move.target is not None for move in made)
    (save,) = saves.list_saves()
    assert replay(read_record(save.path)).position == match.position


@pytest.mark.parametrize(("game", "options"), [("nox", {"target": 40}), ("phase10", {"phases": [2]})])
def test_a_game_by_keyboard(driver, game, options):
    def tab_to(name):
        for _ in range(60):
            focused = driver.app.ui.focus.current(driver.scene.focus_targets(), driver.scene.first_focus())
            if focused and focused.id == name:
                return driver.key(pygame.K_RETURN)
            driver.key(pygame.K_TAB)
        raise AssertionError(f"the focus never reached {name}")

    def make(move):
        if isinstance(move, Lay):
            tab_to("stage")
            return tab_to("lay")
        gesture = driver.scene.input.gesture_for(move)
        at_once = gesture.sprite.placement.at_a_click
        tab_to(f"piece/{id(gesture.sprite)}")
        return at_once or tab_to(gesture.target.id)

    driver.sit_down(new_match(game, "human,human", **options))
    driver.push = lambda name: driver.key(pygame.K_RETURN)  # Enter takes hand-overs and score sheets
    driver.play_to_the_end(make)
    assert driver.match.over


def test_bots_alone_can_be_paused_stepped_and_watched_to_the_end(driver):
    start_game(driver.app.services, new_match("nox", "easy,normal", target=100), HouseRules())
    driver.push("pause")
    before = len(driver.match.steps)
    driver.wait(3)
    assert len(driver.match.steps) == before
    driver.push("step")
    driver.wait(3)
    assert len(driver.match.steps) == before + 1

    driver.push("pause")
    seen = set()
    for _ in range(5000):
        driver.tick()
        seen.add(type(driver.scene))
    assert {ScoreSheet, Results} <= seen


@pytest.fixture
def finished(driver):
    driver.sit_down(new_match("nox", target=60))
    driver.play_to_the_end(driver.make)
    return driver.match


def test_same_deal_again_and_rematch(driver, finished):
    driver.push("same")
    assert driver.match is not finished
    assert driver.match.view(0) == finished.view(0, after=0)
    assert driver.scene.host.house.tried_before
    driver.play_to_the_end(driver.make)
    driver.push("rematch")
    assert not driver.scene.host.house.tried_before
    assert driver.match.shuffles.orders[0] != finished.shuffles.orders[0]
    assert driver.match.setup.options == {"target": 60}


def test_the_replay_steps_both_ways_and_plays_to_the_end(driver, finished):
    driver.push("replay")
    assert isinstance(driver.scene, ReplayScene)
    driver.push("next", "next", "next", "previous")
    assert driver.scene.view.seat_view.open_views[1] == finished.view(1, after=2)
    driver.push("run")
    driver.wait(60)
    assert driver.scene.view.seat_view.view == finished.view(0)
    driver.push("first")
    assert driver.scene.view.seat_view.view == finished.view(0, after=0)
