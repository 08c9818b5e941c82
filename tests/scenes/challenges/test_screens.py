from datetime import date

import pygame
import pytest

from game.challenges import daily
from game.challenges.challenge import challenges_of
from game.challenges.progress import ProgressBook
from game.records import evening, results, saves
from game.rules import games
from game.text import set_language
from scenes.challenges.briefing import Briefing
from scenes.challenges.daily import DailyScene
from scenes.challenges.ending import Ending
from scenes.challenges.map import MapScene
from scenes.challenges.play import ChallengeScene
from scenes.table.rating_note import rating_note
from tests.scenes.driver import normal_move
from tests.scenes.fit import check_fit

TODAY = date(2027, 1, 31)


def wait_for_the_player(driver):
    for _ in range(2000):
        scene = driver.scene
        if isinstance(scene, Ending):
            return
        if not isinstance(scene, ChallengeScene):  # a score sheet
            driver.key(pygame.K_RETURN)
        elif (
            driver.match.to_move == 0
            and not scene.verdict.over
            and not (scene.presenter.busy or scene.host.finished_hand)
        ):
            return
        driver.tick(seconds=0.25)
    raise AssertionError("the challenge is stuck")


def start(driver, game, number=1, button="start"):
    challenge = challenges_of(game)[number - 1]
    driver.push(f"challenges/{game}", f"challenge/{challenge.id}", button)
    driver.settle()
    return challenge


def make(driver, moves):
    for move in moves:
        driver.make(driver.match.rules.parse(move))
        wait_for_the_player(driver)


def watch_the_solution(driver):
    for _ in range(200):
        if isinstance(driver.scene, Ending):
            return
        driver.key(pygame.K_h)
        wait_for_the_player(driver)
    raise AssertionError("the solution is stuck")


def labels_at_home(driver):
    driver.app.scenes.start_over()
    driver.picture()
    driver.tick()
    if driver.scene._summing:
        driver.scene._summing.result()
    driver.tick()
    return driver.labels()


def test_a_solved_challenge_earns_stars_opens_the_next_and_is_no_ordinary_game(driver):
    challenge = start(driver, "nox")
    assert driver.scene.view.seat_view.open_views[1].hand
    make(driver, challenge.solution)
    assert "Perfect!" in driver.labels()
    driver.push("next")
    assert isinstance(driver.scene, Briefing) and driver.scene.challenge is challenges_of("nox")[1]
    driver.push("back")
    assert [not control.why_not for control in driver.scene.page.controls[:4]] == [True, True, True, False]
    assert "3/36" in labels_at_home(driver)
    assert not results.kept()[0] and not saves.list_saves() and not evening.party()


def test_an_interrupted_challenge_is_resumed_from_its_map_and_can_still_be_undone(driver):
    challenge = start(driver, "nox")
    make(driver, challenge.solution[:1])
    position = driver.match.position
    driver.app.scenes.reset()
    start(driver, "nox", button="resume")
    assert driver.match.position == position
    driver.push("undo")
    driver.settle()
    make(driver, challenge.solution)
    assert driver.scene.stars == 3


def test_failing_brings_a_nudge_and_then_the_solution_which_earns_one_star(driver):
    challenge = start(driver, "phase10")
    for misses in (1, 2, 3):
        make(driver, ["draw deck", f"discard {driver.match.view(0).hand[0]}"])
        assert {"Not this time", str(challenge.nudge)} <= set(driver.labels()) and not driver.control("next")
        assert bool(driver.control("solution")) == (misses == 3)
        driver.push("solution" if misses == 3 else "again")
        driver.settle()
    watch_the_solution(driver)
    assert driver.scene.verdict.stars == 3
    assert ProgressBook("An", "phase10").progress.stars == {challenge.id: 1}


@pytest.mark.parametrize(("game", "number"), [("manhattan", 11), ("diary", 11), ("nox", 12)])
def test_a_solution_is_shown_to_its_end_by_keyboard_and_leads_to_the_map(driver, game, number):
    book = ProgressBook("An", game)
    for challenge in challenges_of(game):
        book.finish_try(challenge.id, 3)
    start(driver, game, number, "solution")
    watch_the_solution(driver)
    assert driver.scene.verdict.stars == 3
    driver.push("map")
    assert isinstance(driver.scene, MapScene) and "36 / 36" in driver.labels()


def test_each_player_has_their_own_map(driver):
    ProgressBook("An", "nox").finish_try(challenges_of("nox")[0].id, 2)
    driver.push("challenges/nox")
    assert "2 / 36" in driver.labels()
    driver.push("player")
    driver.type("Minh")
    driver.key(pygame.K_RETURN)
    assert {"Minh", "0 / 36"} <= set(driver.labels())


@pytest.mark.parametrize("language", ["en", "vi"])
def test_every_map_briefing_and_calendar_fits(driver, language):
    set_language(language)
    for game in games():
        scene = MapScene(driver.app.services, game)
        driver.app.scenes.reset(scene)
        check_fit(driver)
        for challenge in challenges_of(game):
            scene.book.progress.misses[challenge.id] = 3
            scene._brief(challenge)
            check_fit(driver)
            driver.app.scenes.pop()
        driver.app.scenes.reset(DailyScene(driver.app.services, game, print))
        check_fit(driver)


def test_a_daily_deal_is_resumed_after_midnight_and_counts_for_its_own_day(driver, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    driver.push("daily/diary", "play")
    host = driver.scene.host
    host.submit(0, normal_move(host.match), host.revision)
    position = host.match.position
    driver.app.scenes.reset()
    driver.push("daily/diary")
    assert driver.control("play").label == "Resume"
    monkeypatch.setattr(daily, "today", lambda: TODAY + daily.DAY)
    driver.tick()
    assert driver.control("play").label == "Play today’s deal" and "February 2027" in driver.labels()
    driver.push("previous", f"day/{TODAY}")
    host = driver.scene.host
    assert host.match.position == position
    while not host.match.over:
        host.match.play(host.rules.moves(host.match.view(host.match.to_move))[-1])
    host.autosave()
    assert "1" in labels_at_home(driver)
    driver.push("daily/diary")
    assert list(driver.scene.days) == [TODAY] and driver.scene.days[TODAY].is_finished
    assert len(results.kept()[0]) == len(saves.list_saves()) == 1


def test_a_daily_deal_whose_save_was_deleted_keeps_the_streak_but_is_not_rated(driver, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    driver.push("daily/nox", "play")
    driver.scene.host.path.unlink()
    driver.app.scenes.reset()
    driver.push("daily/nox")
    assert driver.control("play").label == "Start it again"
    driver.push("play")
    host = driver.scene.host
    while not host.match.over:
        host.match.play(host.rules.moves(host.match.view(host.match.to_move))[0])
    host.autosave()
    assert rating_note(host) == "Daily deal: 1 day in a row · Not rated. A second try at the deal."


@pytest.mark.parametrize("from_the_map", [False, True])
def test_starting_again_counts_as_one_try_and_drops_the_old_one(driver, from_the_map):
    challenge = start(driver, "nox")
    assert "rated" not in driver.control("undo").tip
    make(driver, challenge.solution[:1])
    if from_the_map:
        driver.app.scenes.reset()
        start(driver, "nox")
    driver.push("again")
    progress = ProgressBook("An", "nox").progress
    assert (progress.misses, progress.try_to_resume(challenge.id)) == ({challenge.id: 1}, None)


def test_a_second_running_copy_resumes_the_deal_that_the_first_began(driver):
    driver.push("daily/nox")
    opened_earlier = driver.scene
    driver.app.scenes.reset()
    driver.push("daily/nox", "play")
    driver.app.scenes.reset(opened_earlier)
    driver.push("play")
    assert len(saves.list_saves()) == 1


def test_nobody_is_said_to_think_once_the_last_turn_is_over(driver):
    start(driver, "phase10")
    make(driver, ["draw deck", f"discard {driver.match.view(0).hand[0]}"])
    driver.push("back")
    assert "The challenge is over." in driver.labels() and "Thinking…" not in driver.labels()


def test_a_rivals_open_hand_is_large_enough_to_read(driver):
    start(driver, "nox")
    assert min(piece.width for piece in driver.scene.view.layout.pieces if piece.zone == "hand/1") > 50
