"""The results and the score sheet, and the menu's ways to change a game."""

import pygame
import pytest

from game.records import saves
from game.records.format import HouseRules
from game.rules import Seat, games
from game.rules.portraits import portraits_of
from game.text import LANGUAGES, set_language
from scenes.menus.home import Home
from scenes.table.joining import JoinDialog
from scenes.table.layout import ScorePart
from scenes.table.parts import COUCH_TEXT, colour_numbers, hand_zone
from scenes.table.phone_table import MatchPhoneTable
from scenes.table.play import replay_of
from scenes.table.presentation import presentations
from scenes.table.results import Results, verdict
from scenes.table.score_graph import Graph
from scenes.table.score_sheet import ScoreSheet
from sprites.marks import Label
from tests.scenes.driver import advance, new_match, normal_move
from tests.scenes.fit import NAMES, check_fit


def after_hands(game, kinds="human,normal,normal", hands=2, **more):
    return advance(new_match(game, kinds, **more), lambda match: len(match.standings().hands) == hands)


def end_here(driver):
    driver.push("menu", "end", "end")
    driver.wait(0.2)
    driver.sit_through()
    driver.tick()
    assert isinstance(driver.scene, Results)


def check_from_the_couch(driver):
    for language in LANGUAGES:
        set_language(language)
        driver.scene.refresh()
        check_fit(driver)
        labels = [mark for mark in driver.scene.page.marks if isinstance(mark, Label)]
        assert [label.text for label in labels if label.fitted()[1] < COUCH_TEXT] == []
    set_language("en")


def test_end_here_asks_first_and_then_names_the_leader(driver):
    match = after_hands("phase10")
    leader = match.names[match.standings().places.index(1)]
    driver.sit_down(match, hints_used=True)  # a rated game would be given up
    driver.push("menu", "end")
    assert any(leader in label for label in driver.labels())
    driver.key(pygame.K_RETURN)
    assert not match.over, "Enter plays on"
    end_here(driver)
    assert {f"{leader} finishes ahead!", "The game was ended early."} <= set(driver.labels())
    driver.push("home")
    assert isinstance(driver.scene, Home) and saves.to_continue() is None


@pytest.mark.parametrize("game", games())
def test_tables_and_phones_can_show_a_game_that_was_ended_at_any_move(driver, game):
    match = advance(
        new_match(game, "human,normal,normal"), lambda match: match.over or len(match.steps) == 90
    )
    scene = driver.sit_down(match.branch(0))
    phones = MatchPhoneTable(driver.app.services, scene.host, scene.view, lambda same_deals: None)
    for steps in range(0, len(match.steps), 3):
        scene.host.match = match.branch(steps)
        scene.host.match.end()
        scene.presenter.show()
        assert not scene.input.pickable()
        assert phones.screen(0).sheet.title == verdict(match.setup.seats, scene.host.match.standings())


@pytest.mark.parametrize("game", games())
def test_results_with_the_most_players_can_be_read_from_a_couch(driver, game):
    kinds = ",".join(["human"] + ["normal"] * (games()[game].rules.player_counts[-1] - 1))
    match = new_match(game, kinds, names=NAMES)
    advance(match, lambda match: match.over or len(match.steps) == 200)
    scene = driver.sit_down(match)
    scene.host.end()
    scene.open_results()
    check_from_the_couch(driver)


@pytest.mark.parametrize("game", ["nox", "phase10"])
def test_the_score_sheet_ranks_the_players_and_can_be_read_from_a_couch(driver, game):
    match = after_hands(game, ",".join(["human"] * 6), hands=1, names=NAMES)
    match.undo()
    scene = driver.sit_down(match, hands="open")
    scene.host.submit(match.to_move, normal_move(match), scene.host.revision)
    while not isinstance(driver.scene, ScoreSheet):
        driver.tick()
    driver.wait(1)
    places = match.standings().places
    assert [label for label in driver.labels() if label in NAMES] == sorted(
        NAMES, key=lambda name: places[NAMES.index(name)]
    )
    assert "1st" in driver.labels()
    check_from_the_couch(driver)


@pytest.mark.parametrize("game", ["nox", "phase10"])
def test_the_graph_has_the_leader_on_top(driver, game):
    match = after_hands(game, hands=2)
    driver.sit_down(match).open_results()
    (graph,) = (mark for mark in driver.scene.page.marks if isinstance(mark, Graph))
    heights = [graph.height_of(line[-1]) for line in graph.course.lines]
    assert [1 + sum(other < height for other in heights) for height in heights] == [*match.standings().places]


def test_the_score_is_broken_down_by_kind_and_then_by_hand(driver, monkeypatch):
    parts = [[ScorePart("Owls", 701), ScorePart("Cats", 702)], [ScorePart("Cats", 703)]]
    monkeypatch.setattr(presentations()["nox"].table, "breakdown", lambda self, seat_view, seat: parts[seat])
    match = after_hands("nox", "human,normal", hands=1)
    driver.sit_down(match).open_results()
    where = {mark.text: mark.rect.centerx for mark in driver.scene.page.marks if isinstance(mark, Label)}
    assert where["Owls"] == where["701"] < where["Cats"] == where["702"] == where["703"]
    driver.push("next")
    assert "Deal no." in driver.labels() and "Owls" not in driver.labels()


def test_from_the_second_game_on_the_results_have_the_evenings_tally(driver):
    for seed in (1, 2):
        driver.sit_down(after_hands("nox", hands=1, seed=seed))
        end_here(driver)
        assert ("Wins in tonight’s 2 games" in driver.labels()) == (seed == 2)
    check_from_the_couch(driver)


def test_leaving_an_ended_game_that_is_not_saved_asks_first(driver, tmp_path):
    scene = driver.sit_down(new_match("nox"))
    (tmp_path / "a file").touch()
    scene.host.file.path = tmp_path / "a file" / "save.json"
    end_here(driver)
    driver.push("home")
    assert scene in driver.app.scenes.stack and not isinstance(driver.scene, Results)


def test_a_latecomer_takes_a_bots_seat_behind_a_hand_over(driver):
    scene = driver.sit_down(new_match("nox", "human,normal,normal"))
    driver.push("menu", "latecomer")
    check_fit(driver)
    driver.push("seat/1")
    driver.type("Mai")
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert driver.scene is scene and driver.match.names == ["An", "Mai", "Chi"]
    assert scene.host.people == [0, 1] and scene.view.seat_view.view.seat is None
    assert driver.control("ready")


def test_a_latecomer_takes_nobodys_colour_or_portrait(driver):
    seats = driver.sit_down(new_match("nox")).host.seats
    driver.push("menu", "latecomer")
    driver.scene.on_done(Seat("Mai", colour=0, portrait=portraits_of(seats)[0]))
    after = driver.match.setup.seats
    assert after[1].name == "Mai"
    assert colour_numbers(after) == [0, 1] and portraits_of(after)[0] == portraits_of(seats)[0]


def test_where_hands_are_on_phones_a_latecomer_is_shown_how_to_join(driver):
    driver.sit_down(new_match("nox"), hands="phones")
    driver.app.scenes.pop()
    driver.push("menu", "latecomer")
    driver.type("Mai")
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene, JoinDialog) and driver.match.names == ["An", "Mai"]


def test_freeing_undo_opens_no_final_move_to_the_replay_either(driver):
    scene = driver.sit_down(advance(new_match("nox", "human,human"), lambda match: len(match.steps) == 4))
    driver.push("menu")
    check_fit(driver)
    driver.push("undo", "free undo")
    check_fit(driver)
    driver.push("done")
    assert scene.host.house.free_undo and driver.control("undo").why_not
    driver.push("menu", "replay")
    assert driver.control("branch").why_not
    driver.push("last")
    assert not driver.control("branch").why_not


@pytest.mark.parametrize("game", ["nox", "phase10"])
def test_a_replay_shows_the_hand_that_it_names_as_a_round_ends(driver, game):
    match = after_hands(game, "human,normal", hands=1)
    last = match.steps[-1]
    driver.app.scenes.push(replay := replay_of(driver.app.services, match, HouseRules()))
    driver.push("last", "previous")
    seat_view, held_before = replay.view.seat_view, match.view(0, len(match.steps) - 1).hand
    assert "An’s hand" in driver.control("view").tip and seat_view.view.to_move is None
    assert len(seat_view.view.hand) == len(held_before) - (last.seat == 0)
    assert set(seat_view.view.hand) <= set(held_before)
    shown = [piece.face for piece in replay.view.layout.pieces if piece.zone == hand_zone(0)]
    assert len(shown) == len(seat_view.view.hand) and not any(face.is_back for face in shown)
