import multiprocessing
import time
from dataclasses import replace
from functools import cache

import pygame
import pytest
from msgspec import structs

from game.coach.review import review
from game.host.host import Host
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


@cache
def short_review():
    return review(short_game(), 0)


def with_its_worst_verdict(found, change):
    worst = found.costliest()[0]
    return replace(found, decisions=(structs.replace(worst, **change(worst)),))


def wait_for_the_coach(driver):
    assert isinstance(driver.scene, CoachJob)
    driver.scene.work.result(timeout=120)
    driver.tick()


def reviewing(driver, match, found=None, seats=()):
    scene = ReviewScene(driver.app.services, match, found or short_review(), dict.fromkeys(seats, print))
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
    assert scene.cursor.mistake == scene.cursor.costliest[0]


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
    driver.push("review")
    assert driver.scene is scene and not saves.list_saves() and not results.kept()[0]


def test_the_menu_and_results_of_a_try_offer_no_save_and_no_rematch(driver):
    scene = reviewing(driver, short_game())
    driver.push("again", "menu")
    assert {control.id for control in driver.scene.page.controls} == {"again", "review", "close"}
    driver.push("again")
    assert driver.app.scenes.stack[-2] is scene
    driver.scene.host.end()
    driver.scene.open_results()
    driver.tick()
    assert driver.control("again") and not driver.control("rematch") and not driver.control("same")
    driver.push("review")
    assert driver.scene is scene


def test_leaving_a_try_that_has_just_ended_does_not_stop_at_its_results(driver):
    scene = reviewing(driver, short_game())
    driver.push("again")
    second_try = driver.scene
    driver.push("menu")
    second_try.host.end()
    driver.push("review")
    assert driver.scene is scene


def test_no_try_shows_the_cards_of_a_game_that_is_still_being_played(driver):
    match = short_game()
    Host(match.branch(2), driver.app.services.bots, HouseRules(), saves.autosave_for("nox")).autosave()
    scene = reviewing(driver, match)
    driver.push("again")
    assert driver.scene is scene and "is unfinished" in driver.notice


def test_an_enlarged_table_steps_through_the_plan_and_names_what_it_shows(driver):
    match = short_game()
    found = with_its_worst_verdict(short_review(), lambda verdict: {"advice": verdict.advice * 2})
    scene = reviewing(driver, match, found)
    reason = scene.cursor.reason(scene.cursor.mistake)
    driver.push("enlarge", "better")
    assert driver.control("better").label == "Better · 2 of 2" and reason in driver.labels()
    driver.push("played")
    assert scene.enlarged and reason not in driver.labels()


def test_a_mistake_shows_its_cost_and_no_chance_that_the_graph_would_contradict(driver):
    match = short_game()
    found = with_its_worst_verdict(
        short_review(), lambda verdict: {"chance": 0.09, "loss": 0.09, "missed_gain": 0}
    )
    reviewing(driver, match, found)
    assert "It cost 9%" in driver.labels() and "9% to 0%" not in driver.labels()


def test_a_game_without_a_move_says_so_and_like_names_are_told_apart(driver):
    match = new_match("nox", "human,human", names=["Nguyễn Văn An", "Nguyễn Văn Ba"])
    match.end()
    reviewing(driver, match, review(match, 0), seats=(0, 1))
    assert "Nothing: you had no decision to make." in driver.labels()
    assert [driver.control(f"seat/{seat}").label for seat in (0, 1)] == match.names


def test_asking_for_a_hint_again_goes_round_the_three_best_moves(driver):
    scene, moves = driver.sit_down(new_match("nox")), []
    for rank in ("Put the", "Second best.", "Third best.", "Best."):
        driver.key(pygame.K_h)
        driver.tick()
        assert driver.notice.startswith(rank)
        moves.append(scene.input.hint.move)
    assert len(set(moves)) == 3 and moves[0] == moves[3]


def test_a_move_is_told_without_the_turn_that_follows_it(driver):
    match = new_match("diary", "human")
    while not match.over:
        match.play(match.rules.moves(match.view(0))[0] if match.position.table.question else "end")
    found = replace(short_review(), decisions=(), chances=(0.5,) * (len(match.steps) + 1))
    scene, told = reviewing(driver, match, found), ""
    for step in range(len(match.steps)):
        scene.cursor.go_to(step)
        driver.tick()
        told += " ".join(driver.labels())
    assert "What came next" in told and "turn began" not in told
