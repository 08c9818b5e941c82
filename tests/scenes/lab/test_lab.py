import multiprocessing
import time
import webbrowser

import pygame
import pytest

from game.cards.commands import export
from game.playtest.page import Pictures
from game.text import set_language
from scenes.lab.lab import Lab
from scenes.lab.running import Running
from scenes.lab.summary import Summary
from scenes.table.card_problems import CardProblems
from scenes.table.replay import ReplayScene
from tests.scenes.fit import check_fit

QUICK = ("bot/0/random", "bot/1/random", "A/variant/1/0")


@pytest.fixture
def lab(driver, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    driver.app.scenes.push(lab := Lab(driver.app.services))
    lab.seed = 1
    driver.tick()
    return lab


def wait_until(driver, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        driver.tick()


def start(driver, games):
    driver.scene.count = str(games)
    driver.scene.refresh()
    driver.push("start")
    assert isinstance(driver.scene, Running)
    return driver.scene


def drop(driver, path):
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(path)))


@pytest.mark.parametrize("language", ["en", "vi"])
def test_every_game_fits_with_a_full_table_and_two_sets(driver, lab, language):
    set_language(language)
    lab.refresh()
    check_fit(driver)
    driver.push("compare")
    for game in ("nox", "phase10", "diary", "manhattan"):
        driver.push(game)
        while driver.control("add"):
            driver.push("add")
        check_fit(driver)


def test_a_comparison_ends_in_findings_a_page_and_replays(driver, lab, monkeypatch):
    driver.push(*QUICK, "compare", "B/variant/1/2")
    start(driver, 50)
    wait_until(driver, lambda: isinstance(driver.scene, Summary))
    assert any("Games are longer in B" in words for words in driver.labels())
    for language in ("vi", "en"):
        set_language(language)
        driver.scene.refresh()
        check_fit(driver)
    driver.picture()

    summary, opened = driver.scene, []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    driver.push("page")
    assert opened == [summary.report.path.as_uri()] and summary.report.path.exists()
    driver.push("B/longest")
    assert isinstance(driver.scene, ReplayScene) and driver.scene.match.over
    assert len(driver.scene.match.steps) == max(summary.study.sides[1].spreads["moves"])
    driver.push("close", "back", "last")
    assert driver.scene is summary


def test_cancel_keeps_the_games_so_far(driver, lab, monkeypatch):
    monkeypatch.setattr("scenes.lab.running.pictures_of", lambda study, faces: Pictures("NOX"))
    driver.push(*QUICK)
    running = start(driver, 999_999)
    wait_until(driver, lambda: any(words.startswith("About") for words in driver.labels()))
    check_fit(driver)
    driver.push("cancel")
    wait_until(driver, lambda: isinstance(driver.scene, Summary))
    assert f"Stopped after {running.study.games:,} of 999,999 games · Bots: Random, Random" in driver.labels()
    check_fit(driver)


def test_closing_the_window_ends_the_workers_and_keeps_the_report(driver, lab):
    before = set(multiprocessing.active_children())
    driver.push(*QUICK)
    running = start(driver, 999_999)
    wait_until(driver, lambda: running.study.games)
    driver.app.close()
    running.work.result(60)
    assert set(multiprocessing.active_children()) <= before
    assert running.report.path.exists()


def test_dropped_sheets_choose_their_game_and_are_read_again_at_the_start(driver, lab, tmp_path):
    export("manhattan", tmp_path / "mine")
    sheet = tmp_path / "mine" / "buildings.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"6 yellowcake\r", b"9 yellowcake\r"))
    drop(driver, tmp_path / "mine")
    driver.push("as B")
    assert lab.game.id == "manhattan" and "1 edited, 0 added, 0 removed" in driver.labels()
    sheet.write_bytes(sheet.read_bytes().replace(b"9 yellowcake", b"9 bananas"))
    driver.push("start")
    assert isinstance(driver.scene, CardProblems)


def test_bad_input_is_named(driver, lab, tmp_path):
    drop(driver, tmp_path)
    assert "holds no card sheets" in driver.notice
    driver.push("count")
    driver.type("x")
    driver.push("start")
    assert driver.scene is lab and "whole number" in driver.notice


def test_a_long_folder_name_leaves_room_for_the_other_card_buttons(driver, lab, tmp_path):
    export(lab.game.id, folder := tmp_path / "a very long name for a folder of cards")
    lab.sets[0].use(folder)
    driver.tick()
    assert driver.control("A/cards/folder").natural_width <= 140
