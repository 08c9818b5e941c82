import multiprocessing
import time

import pygame
import pytest

from game.coach.review import review
from game.records import history, results, saves
from game.records.format import HouseRules
from scenes.coach.jobs import CoachJob
from scenes.coach.opening import WhoseReview
from scenes.coach.scene import ReviewScene
from scenes.coach.second_try import SecondTry
from scenes.table.play import replay_of
from tests.game.helpers import play_randomly
from tests.scenes.driver import new_match


def short_game(kinds="human,easy"):
    return play_randomly(new_match("nox", kinds, seed=2, target=1), 100, seed=1)


def wait_for_the_coach(driver):
    assert isinstance(driver.scene, CoachJob)
    driver.scene.work.result(timeout=120)
    driver.tick()


def reviewing(driver, match):
    scene = ReviewScene(driver.app.services, match, review(match, 0), {})
    driver.app.scenes.push(scene)
    driver.tick()
    return scene


def test_the_results_lead_to_a_review_whose_accuracy_is_kept(driver):
    driver.sit_down(short_game())
    driver.push("results", "review")
    wait_for_the_coach(driver)
    found = driver.scene.review
    assert f"{found.accuracy:.0f}" in driver.labels() and "You played" in driver.labels()
    assert list(history.accuracies()[0].values()) == [found.accuracy]


def test_a_replay_asks_whose_review_and_cancelling_ends_the_workers(driver):
    driver.app.scenes.push(replay_of(driver.app.services, short_game("human,human"), HouseRules()))
    driver.tick()
    before = set(multiprocessing.active_children())
    driver.push("review", "seat/1")
    job = driver.scene
    driver.key(pygame.K_ESCAPE)
    while not job.work.done():
        time.sleep(0.01)
    assert isinstance(driver.scene, WhoseReview) and set(multiprocessing.active_children()) <= before
    assert not history.accuracies()[0]


def test_an_unfinished_replay_offers_no_review(driver):
    driver.app.scenes.push(replay_of(driver.app.services, short_game().branch(3), HouseRules()))
    driver.tick()
    assert driver.control("results") and not driver.control("review")


def test_the_graph_is_scrubbed_and_the_table_shows_only_the_seats_view(driver):
    match = short_game()
    scene = reviewing(driver, match)
    driver.drag(scene.timeline.graph.point(1), scene.timeline.graph.point(4))
    assert scene.cursor.step == 4
    shown = scene.picture.view.seat_view
    assert shown.view == match.view(0, 4) and not shown.open_views
    driver.key(pygame.K_e)
    assert scene.cursor.step == 6
    driver.push("costly/1")
    assert scene.cursor.mistake == scene.cursor.costliest[0].worst


@pytest.mark.parametrize(("line", "title"), [("best", "That is better"), ("played", "That is no better")])
def test_a_second_try_is_judged_and_leaves_no_save_or_result(driver, line, title):
    scene = reviewing(driver, short_game())
    driver.push("again")
    assert isinstance(driver.scene, SecondTry)
    driver.settle()
    driver.make(getattr(scene.cursor.mistake, line)[0])
    for _ in range(200):
        if isinstance(driver.scene, SecondTry):
            driver.tick()
    wait_for_the_coach(driver)
    assert driver.scene.title == title
    driver.push("back")
    assert driver.scene is scene and not saves.list_saves() and not results.kept()[0]


def test_asking_for_a_hint_again_goes_round_the_three_best_moves(driver):
    scene, moves = driver.sit_down(new_match("nox")), []
    for rank in ("Put the", "Second best.", "Third best.", "Best."):
        driver.key(pygame.K_h)
        driver.tick()
        assert driver.notice.startswith(rank)
        moves.append(scene.input.hint.move)
    assert len(set(moves)) == 3 and moves[0] == moves[3]
