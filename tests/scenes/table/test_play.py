"""Undo, the autosave, and bots that fail."""

import time
from pathlib import Path

import pygame
import pytest

from game.bots.worker import BotWorker
from game.games.nox.state import PlayCard
from game.records import saves
from game.records.format import read_record
from game.records.replay import replay
from scenes.core.dialog import Alert
from scenes.menus.saved_games import open_record
from scenes.table.layout import PlayMove
from tests.game.games.phase10.tables import table
from tests.scenes.driver import new_match


def undo(driver):
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.settle()


def test_alone_undo_goes_back_to_ones_own_decision_and_redo_returns(driver):
    scene = driver.sit_down(new_match("nox", "human,easy,normal"))
    start = driver.match.position
    driver.make(scene.view.table.rules.moves(scene.view.seat_view.view)[0])
    driver.wait(3)
    later = driver.match.position
    assert len(driver.match.steps) == 3
    undo(driver)
    assert driver.match.position == start
    assert read_record(scene.host.path).moves == []
    driver.key(pygame.K_y, pygame.KMOD_CTRL)
    assert driver.match.position == later


def test_in_company_undo_takes_back_a_discard_and_stops_at_a_drawn_card(driver):
    driver.sit_down(table("R7 G5 B9", laid={0: "7 7 7 / 8 8 8"}, drawn=False), hands="open")
    driver.click(driver.grip(driver.piece("B12")))
    undo(driver)
    assert not driver.match.steps  # a discard was no secret

    driver.click(driver.grip(driver.piece("back", "deck")))
    driver.settle()
    driver.drop(driver.piece("R7"), "group/0/0/None")
    driver.drop(driver.piece("G5"), "discard")
    assert driver.match.to_move == 1
    for _ in range(3):
        undo(driver)
    assert driver.match.notation() == ["draw deck"]
    assert "a hidden card has been shown" in driver.notice


def play_a_card(driver):
    driver.push("ready")
    driver.settle()
    driver.make(driver.match.rules.moves(driver.scene.view.seat_view.view)[0])
    driver.settle()


def test_a_card_of_nox_is_taken_back_and_its_replacement_is_never_seen(driver):
    match = new_match("nox", "human,human")
    scene, hand, faces = driver.sit_down(match), match.view(0).hand, set()
    assert match.position.deck[0] not in hand
    driver.on_frame = lambda: faces.update(
        s.face.name for s in scene.view.stage.sprites if not s.face.is_back
    )
    play_a_card(driver)
    undo(driver)
    assert not match.steps
    assert driver.control("ready")
    assert faces == set(map(str, hand))


@pytest.mark.parametrize(
    "look", [["ready"], ["menu", "replay", "view", "seat/0", "close"], ["menu", "home", "continue"]]
)
def test_once_a_hand_may_have_been_seen_the_move_before_it_stays(driver, look):
    driver.sit_down(new_match("nox", "human,human"))
    play_a_card(driver)
    driver.push(*look)
    undo(driver)
    assert len(driver.match.steps) == 1


def test_undo_in_a_bots_turn_does_not_reopen_the_finished_hand(driver):
    open_record(driver.app.services, Path(__file__).parents[2] / "game/host/samples/undo-in-a-bots-turn.json")
    driver.settle()
    driver.scene.perform(PlayMove("discard S 1"))
    driver.wait(3)
    driver.push("next")
    while driver.match.steps[-1].seat != 2:
        driver.tick()
    played = driver.match.notation()
    assert driver.match.to_move == 2
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert driver.match.notation()[: len(played)] == played
    assert "somebody else has moved" in driver.notice


def test_free_undo_crosses_turns_behind_a_hand_over(driver):
    scene = driver.sit_down(new_match("nox", "human,human"), free_undo=True)
    driver.push("ready")
    driver.settle()
    driver.make(scene.view.table.rules.moves(scene.view.seat_view.view)[0])
    driver.settle()
    driver.push("ready")
    undo(driver)
    assert not driver.match.steps
    assert scene.view.seat_view.view.seat is None
    assert driver.control("ready")


def test_every_move_is_saved_with_its_sheets_and_position(driver):
    scene = driver.sit_down(new_match("nox", "easy,easy"))
    for _ in range(60):
        driver.tick()
        record = read_record(scene.host.path)
        assert replay(record).position == driver.match.position
    assert len(record.moves) > 3
    assert record.sheets["cards"] and record.position


def test_play_goes_on_when_saving_fails(driver, tmp_path):
    scene = driver.sit_down(new_match("nox"))
    (tmp_path / "a file").touch()
    scene.host.file.path = tmp_path / "a file" / "save.json"
    driver.make(scene.view.table.rules.moves(scene.view.seat_view.view)[0])
    assert driver.match.steps
    assert "is not being saved" in driver.notice
    driver.wait(20)
    driver.push("menu", "end", "end")
    driver.wait(2)
    assert "The game is not saved!" in driver.labels()

    (tmp_path / "a file").unlink()
    driver.push("back", "unsaved")
    assert read_record(scene.host.path).moves
    assert not driver.control("unsaved")


@pytest.mark.parametrize("way", [["menu", "home"], []])
def test_leaving_a_game_that_is_not_saved_asks_first(driver, tmp_path, way):
    def leave():
        driver.push(*way) if way else driver.tick(pygame.Event(pygame.QUIT))

    scene = driver.sit_down(new_match("nox", "human,human"))
    (tmp_path / "a file").touch()
    scene.host.file.path = tmp_path / "a file" / "save.json"
    play_a_card(driver)
    leave()
    assert "cannot be written" in driver.scene.words
    driver.push("close")
    while driver.scene is not scene:
        driver.key(pygame.K_ESCAPE)
    leave()
    assert driver.app.ui.running and scene in driver.app.scenes.stack
    driver.push("leave anyway")
    assert not (driver.app.ui.running and scene in driver.app.scenes.stack)


def test_leaving_tries_once_more_to_save(driver, tmp_path):
    scene = driver.sit_down(new_match("nox", "human,human"))
    (tmp_path / "a file").touch()
    scene.host.file.path = tmp_path / "a file" / "save.json"
    play_a_card(driver)
    (tmp_path / "a file").unlink()
    driver.push("menu", "home")
    assert len(driver.app.scenes.stack) == 1
    assert len(read_record(scene.host.path).moves) == 1


def wait_for(driver, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        driver.tick()
        time.sleep(0.005)


def test_a_dead_worker_is_reported_with_the_game_saved_and_can_be_tried_again(driver):
    driver.app.services.bots = BotWorker()
    scene = driver.sit_down(new_match("nox", "normal,human,normal"))
    wait_for(driver, lambda: driver.match.steps and not scene.view.stage.travelling)
    driver.app.services.bots.process.kill()
    driver.make(scene.view.table.rules.moves(scene.view.seat_view.view)[0])
    wait_for(driver, lambda: isinstance(driver.scene, Alert))
    assert str(scene.host.path) in driver.scene.words
    assert len(read_record(scene.host.path).moves) == 2

    driver.push("close")
    wait_for(driver, lambda: len(driver.match.steps) == 4)


def test_a_bots_illegal_move_is_stopped_at_the_gate(driver, monkeypatch):
    monkeypatch.setattr(driver.app.services.bots, "answer", lambda question: PlayCard(99, 0, None))
    driver.sit_down(new_match("nox", "normal,human"))
    driver.wait(1)
    assert "rules refuse" in driver.scene.words
    assert not driver.match.steps


@pytest.mark.parametrize("game", ["nox", "phase10"])
def test_a_bot_is_asked_with_its_own_view_alone(driver, game):
    question = driver.sit_down(new_match(game, "human,hard")).host.bot_request("hard")
    assert question.view == driver.match.view(0)
    assert "seed" not in question.view.__struct_fields__


def test_a_seat_is_handed_to_a_bot_and_taken_back(driver):
    match = new_match("nox", seed=2)  # its first round outlasts the test
    scene = driver.sit_down(match)
    driver.push("menu", "stand in", "seat/0/easy", "done")
    driver.wait(1.2)
    assert sum(step.seat == 0 for step in match.steps) >= 2
    assert not scene.input.pickable()
    assert all(sprite.face.is_back for sprite in scene.view.stage.sprites if sprite.zone == "hand/1")
    assert saves.to_continue().content.house.away == (1,)

    driver.push("back in", "seat/0/None", "done")
    driver.wait(3)
    assert match.to_move == 0
    assert scene.input.pickable()
    assert saves.to_continue().content.seats[0].bot is None


def test_a_friend_who_steps_away_keeps_their_secrets(driver):
    scene = driver.sit_down(new_match("nox", "human,human"))
    driver.push("menu", "stand in", "seat/0/normal", "done")
    hands = []
    driver.on_frame = lambda: hands.extend(
        s.face for s in scene.view.stage.sprites if s.zone == "hand/0" and not s.airborne
    )
    driver.wait(3)
    assert driver.control("ready")
    assert hands
    assert all(face.is_back for face in hands)
