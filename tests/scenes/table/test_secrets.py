"""The pixels must not depend on what the people at the screen may not know."""

from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from random import Random

import pygame
import pytest

from game.records.format import HouseRules
from scenes.menus.saved_games import open_record
from scenes.table.play import start_game
from sprites import cache
from tests.scenes.driver import Driver, advance, new_match

GAMES = ["nox", "phase10", "diary", "manhattan"]


def redeals(match, viewer):
    """The position, and others that look the same to `viewer`. Each gives a hidden seat another hand."""
    hidden = 1 if viewer == 0 else 0
    by_hand = {match.view(hidden).hand: match.position}
    for position in (match.rules.redeal(match.view(viewer), Random(seed)) for seed in range(20)):
        by_hand.setdefault(match.rules.view(position, hidden).hand, position)
    return list(by_hand.values())


def has_secrets(match):
    view = match.view(0)
    is_private = len(match.steps) > 5 and view.to_move == 0 and view.hand and match.rules.needs_privacy(view)
    return is_private and all(len(redeals(match, viewer)) > 2 for viewer in (None, 0))


@lru_cache
def first_game_with_secrets(game, kinds):
    tries = (
        advance(new_match(game, kinds, seed), lambda m: m.over or has_secrets(m)) for seed in range(1, 50)
    )
    return next(match for match in tries if not match.over)


def with_other_secrets(game, kinds, viewer, number):
    """A game some moves in, in which all that `viewer` cannot see is dealt anew. `number` is 1 or 2."""
    match = first_game_with_secrets(game, kinds).copy()
    match.resume(redeals(match, viewer)[number], ["earlier"], match.shuffles.orders)
    return match


def film(match, script, **house):
    cache.clear_surface_cache()  # or what the last film left there would be sharp a frame sooner
    driver, frames = Driver(), []
    driver.on_frame = lambda: frames.append(sha256(driver.pixels()).digest())
    driver.sit_down(match, **house)
    script(driver)
    driver.close()
    return frames


def poke_about(driver):
    for point in [(640, 640), (300, 660), (300, 125), (620, 125)]:
        driver.point(point)
        driver.tick(seconds=1)
        driver.key(pygame.K_LALT)
    for key in (pygame.K_h, pygame.K_a, pygame.K_v, pygame.K_n, pygame.K_ESCAPE, pygame.K_ESCAPE):
        driver.key(key)
    driver.resize((1400, 1050))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("hands", ["handover", "peek"])
def test_nothing_shows_before_the_hand_over(game, hands):
    first, second = (with_other_secrets(game, "human,human,easy", None, n) for n in (1, 2))
    assert first.view(0).hand != second.view(0).hand
    assert film(first, poke_about, hands=hands) == film(second, poke_about, hands=hands)


@pytest.mark.parametrize("game", GAMES)
def test_a_players_turn_shows_nothing_of_the_other_hands(game):
    def script(driver):
        driver.push("ready")
        driver.settle()
        poke_about(driver)

    first, second, other = (
        with_other_secrets(game, "human,human,easy", viewer, n) for viewer, n in ((0, 1), (0, 2), (None, 1))
    )
    frames = film(first, script)
    assert frames == film(second, script)
    assert frames != film(other, script)  # the film does notice a hand that is shown


@pytest.mark.parametrize("game", GAMES)
def test_the_replay_and_the_picture_of_an_unfinished_game_show_no_secret(game):
    def script(driver):
        driver.push("menu", "replay", "last", "results", "back", "close", "menu", "home", "saved")
        driver.scene.saves = [replace(save, saved_at=datetime(2000, 1, 1)) for save in driver.scene.saves[:1]]
        driver.scene.refresh()
        driver.on_frame = None
        ends.append(driver.pixels())
        driver.scene.saves[0].path.unlink()

    ends = []
    first, second = (film(with_other_secrets(game, "human,human,easy", None, n), script) for n in (1, 2))
    assert first[:-1] == second[:-1]  # the last frame has the time of day
    assert ends[0] == ends[1]


def face_up_in_hands(scene):
    return [s for s in scene.view.stage.sprites if s.zone.startswith("hand/") and not s.face.is_back]


@pytest.mark.parametrize("game", ["nox", "phase10"])
def test_no_frame_of_a_whole_hand_shows_a_card_of_anyone_but_the_viewer(driver, game):
    options = {"target": 1} if game == "nox" else {"phases": [2], "advance": "always"}
    scene = driver.sit_down(new_match(game, "human,human,normal", **options))
    checked = []

    def check():
        viewer = scene.view.seat_view.view.seat
        assert viewer is None or (viewer == driver.match.to_move and scene.screen.uncovered)
        for sprite in [] if driver.match.over else face_up_in_hands(scene):
            came_from_the_discards = sprite.travelling and sprite.airborne and not sprite.placement.secret
            assert sprite.zone == f"hand/{viewer}" or came_from_the_discards
            checked.append(sprite)

    driver.on_frame = check
    driver.play_to_the_end(driver.make)
    assert checked


def test_a_menu_and_a_load_cover_the_hand_again(driver):
    scene = driver.sit_down(new_match("phase10", "human,human"))
    driver.push("ready")
    driver.settle()
    assert face_up_in_hands(scene)
    driver.key(pygame.K_ESCAPE)
    assert not face_up_in_hands(scene)
    driver.push("resume")
    driver.settle()
    assert driver.control("ready") and not face_up_in_hands(scene)

    driver.push("ready")
    open_record(driver.app.services, scene.host.path)
    driver.settle()
    assert driver.control("ready") and not face_up_in_hands(driver.scene)


def test_a_hint_does_not_outlast_the_turn(driver):
    scene = driver.sit_down(new_match("nox", "human,human"))
    driver.push("ready")
    driver.key(pygame.K_h)
    assert driver.notice
    scene.perform(scene.input.hinted.target.action)
    assert driver.notice is None and scene.input.hinted is None


@pytest.mark.parametrize(
    "let_go", [pygame.Event(pygame.KEYUP, key=pygame.K_p), pygame.Event(pygame.WINDOWFOCUSLOST)]
)
def test_peeking_lasts_while_the_key_is_held(driver, let_go):
    scene = driver.sit_down(new_match("nox", "human,human"), hands="peek")
    driver.key_down(pygame.K_p)
    driver.settle()
    assert len(face_up_in_hands(scene)) == 3
    driver.tick(let_go)
    assert not face_up_in_hands(scene)


def test_open_hands_are_the_peoples_and_not_the_bots(driver):
    scene = driver.sit_down(new_match("nox", "human,human,easy"), hands="open")
    assert {sprite.zone for sprite in face_up_in_hands(scene)} == {"hand/0", "hand/1"}
    assert not driver.control("ready")


def test_a_peek_key_pressed_early_counts_but_one_still_down_from_the_last_turn_does_not(driver):
    start_game(driver.app.services, new_match("nox", "human,human"), HouseRules("peek"))
    scene = driver.scene
    driver.key_down(pygame.K_p)
    driver.wait(2)
    assert scene.view.seat_view.view.seat == 0
    driver.make(scene.view.table.rules.moves(scene.view.seat_view.view)[0])
    driver.wait(2)
    assert not face_up_in_hands(scene)
