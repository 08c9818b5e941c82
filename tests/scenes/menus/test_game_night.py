"""Television settings, sound, replays, players and the list of saves."""

import pygame
import pytest

from game.records import results, saves
from game.records.format import HouseRules, read_record
from game.rules import Seat
from game.text import LANGUAGES, set_language
from scenes.core.preferences import Preferences, load_preferences
from scenes.table.parts import colour_numbers
from scenes.table.play import PlayScene, replay_of
from sprites.marks import Label, Snapshot
from tests.game.host.hosting import hosted, play_next
from tests.scenes.driver import Driver, advance, new_match, normal_move
from tests.scenes.fit import NAMES, check_fit


def played(game="nox", kinds="human,normal", moves=None, **more):
    return advance(new_match(game, kinds, **more), lambda match: match.over or len(match.steps) == moves)


def saved(match):
    host = hosted(match)
    host.autosave()
    return host.path


def shown_hands(scene):
    return {s.zone for s in scene.view.stage.sprites if s.zone.startswith("hand/") and not s.face.is_back}


def test_television_settings_are_kept_and_change_the_table(driver):
    driver.sit_down(new_match("nox"))
    label = Label("An", pygame.FRect(0, 0, 200, 30), 15)
    pictures = [driver.pixels()]
    for setting in ("large/True", "contrast/True"):
        driver.push("menu", "settings", setting, "done", "resume")
        driver.point((0, 719))
        pictures.append(driver.pixels())
    assert len(set(pictures)) == 3
    assert label.fitted(enlarged=True)[1] == 20
    assert load_preferences()[0].large


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["nox", "phase10", "diary", "manhattan"])
def test_the_large_interface_and_replays_still_fit(language, game):
    set_language(language)
    driver = Driver(preferences=Preferences(large=True))
    match = played(game, "human,human,human", 60, names=NAMES)
    driver.sit_down(match, hands="open")
    for buttons in ([], ["menu"], ["stand in"], ["done", "menu", "replay", "last"], ["results"]):
        driver.push(*buttons)
        check_fit(driver)
    driver.close()


def test_with_reduced_motion_nothing_travels():
    driver = Driver(preferences=Preferences(calm=True))
    scene, travelled = driver.sit_down(new_match("nox")), []
    driver.on_frame = lambda: travelled.append(scene.view.stage.travelling)
    driver.make(normal_move(driver.match))
    driver.wait(2)
    assert len(driver.match.steps) == 2
    assert not any(travelled)
    driver.close()


def test_play_has_its_sounds_and_muting_silences_them(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.app.ui.speaker, "play", lambda cue, volume: heard.extend([cue] * bool(volume)))
    scene = driver.sit_down(new_match("nox", target=1))
    driver.carry(driver.grip(scene.input.pickable()[0]), (20, 300))
    driver.key(pygame.K_e)
    driver.key(pygame.K_ESCAPE)
    driver.push("undo")
    driver.play_to_the_end(driver.make)
    assert set(heard) >= {"shuffle", "pick", "drop", "turn", "refusal", "your turn", "score", "victory"}
    driver.app.ui.preferences.muted = True
    heard.clear()
    driver.push("rematch")
    assert heard == []


def test_a_replay_is_scrubbed_and_continued_as_a_new_game(driver):
    match = played(target=60)
    path = saved(match)
    before = path.read_bytes()
    driver.push("saved", "watch/0")
    driver.drag((20, 51), (640, 51))
    moves = driver.scene.moves_shown()
    assert abs(moves - len(match.steps) / 2) <= 2
    driver.push("branch")
    assert isinstance(driver.scene, PlayScene)
    assert driver.match.notation()[:moves] == match.notation()[:moves]
    assert (len(saves.list_saves()), path.read_bytes()) == (2, before)


@pytest.mark.parametrize(
    ("kinds", "moves", "views"),
    [
        ("human,normal", None, [{"hand/0", "hand/1"}, {"hand/0"}, {"hand/1"}]),
        ("human,normal", 6, [{"hand/0"}, set(), {"hand/0"}]),
    ],
)
def test_only_a_finished_game_opens_every_hand(driver, kinds, moves, views):
    driver.app.scenes.push(
        replay_of(driver.app.services, played(kinds=kinds, moves=moves, target=30), HouseRules())
    )
    for expected in views:
        driver.settle()
        assert shown_hands(driver.scene) == expected
        driver.push("view")


def test_among_people_an_unfinished_replay_needs_a_hand_over_and_is_no_undo(driver):
    driver.sit_down(played(kinds="human,human,human", moves=6))
    driver.push("menu", "stand in", "seat/2/easy", "done", "menu", "replay")
    replay = driver.scene
    assert driver.control("branch").why_not
    driver.push("view")
    assert (shown_hands(replay), driver.control("seat/2")) == (set(), None)
    driver.push("seat/1")
    assert shown_hands(replay) == {"hand/1"}
    driver.push("view")
    assert shown_hands(replay) == set()


def test_second_tries_stand_ins_and_undone_endings_are_not_tallied(driver):
    def games():
        tallies = results.by_player(results.kept()[0]).get("An", {})
        return sum(len(tally.scores) for tally in tallies.values())

    host = hosted(played(target=1), HouseRules(hints_used=True))  # a rated result would stand
    host.autosave()
    assert games() == 1
    driver.push("saved", "watch/0", "last", "previous", "previous", "branch")
    driver.play_to_the_end(driver.make)
    assert games() == 1
    host.undo(0, host.revision)
    assert games() == 0
    host.give_seat(0, "easy")
    play_next(host)
    host.give_seat(0, None)
    while not host.match.over:
        play_next(host)
    assert games() == 0


def test_results_are_tallied_once_by_game_and_level(driver):
    first, second = played(kinds="human,easy", target=30), played(kinds="human,easy", seed=2, target=30)
    host = hosted(first)
    for _ in range(2):
        host.autosave()
    for match in (second, played(kinds="human,hard,easy", seed=3, target=1), played(moves=3)):
        saved(match)
    tallies = results.by_player(results.kept()[0])
    assert {name: set(each) for name, each in tallies.items()} == {"An": {("nox", "easy"), ("nox", "hard")}}
    easy = tallies["An"]["nox", "easy"]
    assert sorted(easy.scores) == sorted(match.standings().totals[0] for match in (first, second))
    assert easy.wins == sum(0 in match.standings().winners for match in (first, second))
    driver.push("players")
    assert f"Best score {max(easy.scores)}" in driver.labels()
    check_fit(driver)


def test_a_name_brings_its_colour_to_any_seat_of_any_game(driver):
    driver.push("nox", "portrait/0", "colour/2", "done", "start")
    assert colour_numbers(driver.match.setup.seats) == [2, 1]
    later = Driver(preferences=load_preferences()[0])
    later.push("phase10", "seat/1/None")
    for seat, name in enumerate(("Lan", "An")):
        later.app.scenes.top.press(f"name/{seat}")
        later.type(name)
    later.push("start")
    assert colour_numbers(later.match.setup.seats) == [1, 2]
    later.close()


def test_seats_never_share_a_colour():
    seats = [Seat("a"), Seat("b", colour=0), Seat("c", colour=0), Seat("d", colour=99)]
    assert colour_numbers(seats) == [1, 0, 2, 3]


def test_saves_have_pictures_and_can_be_renamed_and_deleted(driver):
    for game in ("phase10", "diary", "manhattan"):
        other = saved(played(game, moves=20))
        driver.push("saved")
        assert any(isinstance(mark, Snapshot) for mark in driver.scene.page.marks)
        driver.push("back")
        other.unlink()
    path = saved(played(moves=5))
    moves = read_record(path).moves
    driver.push("saved")
    assert any(isinstance(mark, Snapshot) for mark in driver.scene.page.marks)
    check_fit(driver)
    driver.push("rename/0")
    driver.type("Tết <b>")
    driver.push("save", "save/0")
    driver.wait(2)
    assert (read_record(path).title, read_record(path).moves[:5]) == ("Tết <b>", moves)

    driver.push("menu", "home", "saved", "delete/0", "close")
    assert path.exists()
    driver.push("delete/0", "delete")
    assert saves.list_saves() == []
