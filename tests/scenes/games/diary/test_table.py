from functools import partial
from random import Random
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game import bots
from game.games.diary import moves
from game.games.diary.chains import Laid
from game.games.diary.draft import Draft, places
from game.games.diary.geometry import Medal, Padlock, Row
from game.rules import Refusal
from game.text import set_language
from scenes.games.diary.handles import Browse, Directive, MedalAt, Student
from scenes.table.layout import PlayMove
from tests.game.games.diary.test_whole_steps import EAT, following
from tests.scenes.driver import Driver, advance, new_match, normal_move
from tests.scenes.fit import NAMES, check_fit
from tests.scenes.games.diary.gestures import handled, make, spelt_out, to_the_desk, turn_medal

BOOK_ROW = Row("giang-ry", 0, (Medal(49), Medal(96)), cell=2)
"""Arrows 1 then 4 take its student to 0 or to 3."""


def set_up(hand, row=BOOK_ROW, kinds="human", **table):
    """The first turn, with this hand and this first row."""
    match = new_match("diary", kinds, seed=2)
    while match.position.table.question:
        match.play(normal_move(match))
    position = match.position
    rows = (row, *position.table.rows[1:])
    deck = tuple(card for card in position.deck if card not in hand)
    hands = (tuple(sorted(hand)), *position.hands[1:])
    match.resume(
        replace(position, table=replace(position.table, rows=rows, **table), hands=hands, deck=deck), (), ()
    )
    return match


def test_whole_games_with_every_kind_of_move():
    kinds, longest = set(), 0

    def choose(match):
        """A kind of move that has not been made yet, if there is one."""
        fresh = [m for m in match.rules.moves(match.view(match.to_move)) if type(m) not in kinds]
        move = fresh[0] if fresh else normal_move(match)
        kinds.add(type(move))
        return spelt_out(match, move)

    set_ups = [
        ("human", {}),
        ("human,human,normal", {"mode": "comp", "students": 4}),
        ("human,human", {"students": 3}),
    ]
    for seed in range(12, 42):  # the first three happen to allow every kind
        seats, options = set_ups[seed % len(set_ups)]
        driver = Driver()
        driver.sit_down(new_match("diary", seats, seed, **options))
        made, _hand_overs, _sheets = driver.play_to_the_end(partial(make, driver), choose)
        assert driver.match.over
        driver.close()
        longest = max([longest, *(len(move.chain) for move in made if isinstance(move, moves.Give))])
        if seed >= 14 and kinds == set(get_args(moves.Move)):
            break
    assert kinds == set(get_args(moves.Move))
    assert longest > 1


def test_the_best_end_is_preselected_and_can_be_changed(driver):
    driver.sit_down(set_up([14]))
    to_the_desk(driver, Laid(14))
    assert "2 › 3" in driver.labels()
    driver.push("choose/0")
    assert "2 › 0" in driver.labels()
    driver.drop(handled(driver, Student(0)), "cell/0/3")
    assert "2 › 3" in driver.labels()
    assert not driver.match.steps


def test_a_student_walks_its_path_step_by_step_and_back_from_a_lock(driver):
    scene = driver.sit_down(set_up([69], replace(BOOK_ROW, cell=0, locks=(Padlock(2, 0),))))
    to_the_desk(driver, Laid(69))
    assert "Locked" in driver.labels()
    student = next(sprite for sprite in scene.view.stage.sprites if sprite.zone == "student/0")
    cells = {scene.view.layout.places[f"cell/0/{cell}"]: cell for cell in range(3)}
    visited = []
    driver.push("give")
    while student.travelling:
        driver.tick(seconds=0.01)
        visited += [cell for point, cell in cells.items() if student.centre.distance_to(point) < 1e-3]
    assert list(dict.fromkeys(visited)) == [1, 2, 0]


def test_the_desk_fits_any_chain_of_five_and_lifts_only_the_last(driver):
    hand, rng = [12, 23, 34, 46, 67], Random(1)
    for _ in range(6):
        scene, draft = driver.sit_down(set_up(hand)), Draft()
        for card in hand:
            options = [places(scene.view.seat_view.view, draft, card, turns) for turns in range(4)]
            laid = rng.choice([laid for found in options if not isinstance(found, Refusal) for laid in found])
            to_the_desk(driver, laid)
            draft = draft.adding(laid)
        assert scene.view.seat_view.preparation.draft == draft
        on_desk = [sprite.placement for sprite in scene.view.stage.sprites if sprite.zone == "hand/0"]
        desk = driver.target(handled(driver, Browse("items")), "desk").rect
        assert all(
            desk.contains(pygame.FRect(0, 0, p.width, p.width).move_to(center=p.centre)) for p in on_desk
        )
        assert [piece.handle for piece in on_desk if piece.handle] == [Directive(67, "desk")]
        driver.drop(handled(driver, Directive(67, "desk")), "hand")
        assert scene.view.seat_view.preparation.draft == draft.lifting()


def test_a_card_on_the_desk_is_turned_in_place(driver):
    scene = driver.sit_down(set_up([14]))
    to_the_desk(driver, Laid(14))
    card = handled(driver, Directive(14, "desk"))
    driver.click(driver.grip(card), button=3)
    driver.settle()
    assert scene.view.seat_view.preparation.draft.chain == (Laid(14, 1),)
    assert card.angle == 90


def test_a_medal_turns_freely_shows_its_effect_and_costs_only_when_set_down(driver):
    scene = driver.sit_down(set_up([14]))

    def first_rows_arrows():
        return next(tip.text for tip in scene.view.layout.tips if "the arrow" in tip.text.lower())

    assert "The arrow down-left raises or lowers it" in first_rows_arrows()
    turn_medal(driver, (0, 1), 5)
    assert "Raised by the arrow up-left" in first_rows_arrows()
    assert (driver.match.steps, scene.view.seat_view.view.table.ideas) == ([], 2)
    driver.click(driver.grip(handled(driver, MedalAt((0, 1)))), times=2)
    assert [step.move for step in driver.match.steps] == [moves.Rotate((0, 1), 1)]
    assert scene.view.seat_view.view.table.ideas == 1


def test_a_medal_under_a_student_says_why_it_cannot_turn(driver):
    driver.sit_down(set_up([14]))
    turn_medal(driver, (0, 0), 1)
    assert "student on it" in driver.notice


def test_old_cards_are_spread_on_the_desk_at_a_click(driver):
    scene = driver.sit_down(set_up([14], old_directives=(21, 31, 41, 61, 71)))
    driver.click(driver.grip(handled(driver, Browse("directives"))))
    driver.settle()
    assert len([sprite for sprite in scene.view.stage.sprites if sprite.zone == "old directives"]) == 5
    driver.push("take back")
    driver.click(driver.grip(handled(driver, Browse("items"))))
    assert "Pencil" in driver.labels()


def test_the_hint_lays_its_move_out_on_the_table(driver):
    scene = driver.sit_down(set_up([69], replace(BOOK_ROW, cell=0)))
    for _ in range(6):
        driver.key(pygame.K_h)
        move = driver.app.services.bots.answer(scene.host.bot_request("hard"))
        if isinstance(move, moves.Give):
            break
        scene.perform(PlayMove(move))
    assert scene.view.seat_view.preparation.draft.chain == move.chain
    assert not driver.control("give").why_not


def test_a_question_without_secrets_needs_no_hand_over_and_shows_no_hand(driver):
    def asked_in_the_open(match):
        return not match.over and not match.rules.needs_privacy(match.view(match.to_move))

    # At the start of a round, in an event that asks each player something.
    matches = (
        advance(new_match("diary", "human,human", n), lambda m: m.over or asked_in_the_open(m))
        for n in range(30)
    )
    scene = driver.sit_down(next(filter(asked_in_the_open, matches)))
    assert scene.view.seat_view.playing and not driver.control("ready")
    backs = {sprite.face.is_back for sprite in scene.view.stage.sprites if sprite.zone.startswith("hand/")}
    assert backs == {True}
    while asked_in_the_open(driver.match):
        make(driver, normal_move(driver.match))
        driver.settle()
    assert driver.control("ready")


def test_the_set_up_starts_with_the_first_game_and_offers_open_hands_before_the_hand_over(driver):
    driver.push("diary")
    assert any("more rows are harder" in label for label in driver.labels())
    driver.push("variant/1/3", "add", "seat/1/None")
    assert driver.scene.config.options == {}  # more rows are for one player
    assert driver.control("phones").style == "chosen"
    assert driver.control("open").rect.left < driver.control("handover").rect.left
    driver.push("variant/1/2", "add", "add", "variant/0/2", "variant/0/3")
    assert "the limit is 12" in driver.notice
    driver.push("handover", "start")
    variant = driver.match.rules.variant
    assert (len(variant.rows), variant.competitive) == (12, True)


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {}),
        (1, {"students": 4, "rows": 3}),
        (2, {"students": 3}),
        (3, {"students": 4, "mode": "comp"}),
        (4, {"students": 3, "mode": "comp"}),
    ],
)
def test_everything_fits_all_through_a_game(driver, language, players, options):
    set_language(language)
    match = new_match("diary", ",".join(["human"] * players), players, NAMES, **options)
    scene = driver.sit_down(match, hands="open")
    while not match.over:
        move = bots.choose(match.rules, match.view(match.to_move), "easy", len(match.steps))
        scene.perform(scene.view.table.rehearse(scene.view.seat_view, move))
        scene.view.stage.finish()
        check_fit(driver, targets=language == "en")  # they are many, and lie alike in both languages
        scene.perform(PlayMove(move))


def test_only_the_cards_just_drawn_light_up_and_an_older_one_is_refused(driver):
    driver.sit_down(following(EAT))
    driver.settle()
    cards = {card: handled(driver, Directive(card, "hand")) for card in (12, 13, 61, 72, 83)}
    assert [card for card, sprite in cards.items() if sprite.placement.usable] == [12, 13]
    driver.drop(cards[61], "old")
    assert driver.notice == "Only a directive that you have just drawn can be discarded here."
    driver.drop(cards[13], "old")
    assert driver.match.position.hands[0] == (12, 61, 72, 83)
