"""What the classroom shows before a move and after it, and the slips that it prevents."""

import dataclasses
from collections import Counter

import pygame
import pytest
from msgspec.structs import replace

from game.games.diary import events, moves
from game.games.diary.chains import Laid
from game.games.diary.forecast import Forecast
from game.games.diary.geometry import Medal
from game.games.diary.state import Question
from game.text import LANGUAGES, set_language, signed
from scenes.core.preferences import Preferences
from scenes.games.diary import news, previews
from scenes.games.diary.drops import place_id
from scenes.games.diary.handles import Directive
from scenes.games.diary.phone import describe
from scenes.table.layout import URGENT, PlayMove
from scenes.table.parts import COUCH_TEXT
from sprites.marks import Icon, Label
from tests.scenes.driver import Driver, advance, new_match
from tests.scenes.fit import NAMES, check_fit
from tests.scenes.games.diary.gestures import chain_of, handled, to_the_desk
from tests.scenes.games.diary.test_table import BOOK_ROW, set_up
from tests.scenes.games.phoning import Phone, put_people_on_phones


def texts(groups):
    return [mark.text for group in groups for mark in group.marks if isinstance(mark, Label)]


def click_card(driver, card):
    driver.click(driver.grip(handled(driver, Directive(card, "hand"))))
    driver.settle()


def rivals_game(until):
    return advance(new_match("diary", "human,easy,easy,easy", 5, mode="comp", students=3), until)


def test_a_card_shows_its_ghosts_turns_itself_and_is_previewed_before_the_drop(driver):
    scene = driver.sit_down(set_up([69, 79, 24], replace(BOOK_ROW, cell=0, medals=(Medal(49), Medal(76)))))
    to_the_desk(driver, Laid(69))
    card, turned = handled(driver, Directive(79, "hand")), Laid(79, 1, 0, 1)
    place = driver.target(card, place_id(turned))
    assert [ghost.angle for ghost in place.ghost] == [90]
    assert texts(place.preview) == [
        "+4",
        driver.match.setup.seats[0].name,
        "0 › 4",
        "0 › 3",
    ]  # then the first row
    assert "0 › 4" not in driver.labels()
    assert scene.input.overlays().standing[-1] in scene.view.layout.until_held
    driver.carry(driver.grip(card), place.rect.center)
    shown = scene.input.overlays()
    assert card.turns == 1 and place.preview[-1] in shown.moving
    assert not any(ring in shown.standing for ring in scene.view.layout.until_held)
    driver.release(place.rect.center)
    assert chain_of(driver) == (Laid(69), turned)


def test_a_card_that_fits_in_no_way_is_not_lit_and_says_why(driver):
    driver.sit_down(set_up([68, 13, 23]))
    to_the_desk(driver, Laid(68))
    assert [handled(driver, Directive(card, "hand")).placement.usable for card in (13, 23)] == [False, True]
    click_card(driver, 13)
    assert "equal arrow" in driver.notice


def test_the_exchanges_begin_with_their_buttons(driver):
    driver.sit_down(set_up([14, 26, 48]))
    driver.push("trade")
    driver.key(pygame.K_ESCAPE)
    driver.push("refresh")
    click_card(driver, 14)
    click_card(driver, 48)
    driver.push("refresh")
    assert [step.move for step in driver.match.steps] == [moves.Refresh((14, 48))]
    driver.sit_down(set_up([14, 26]))
    driver.push("trade")
    click_card(driver, 26)
    assert [step.move for step in driver.match.steps] == [moves.Trade(26), moves.EndTurn()]
    driver.sit_down(set_up([14]))
    driver.push("trade")
    assert [step.move for step in driver.match.steps] == [moves.Trade(14), moves.EndTurn()]


def test_a_laid_chain_keeps_the_turn_from_ending_while_it_could_be_given(driver):
    driver.sit_down(set_up([14]))
    to_the_desk(driver, Laid(14))
    driver.push("end")
    assert not driver.match.steps and "take it back" in driver.control("end").why_not
    driver.sit_down(set_up([14], ideas=0))
    to_the_desk(driver, Laid(14))
    driver.push("end")
    assert driver.match.steps[0].move == moves.EndTurn()


def test_a_phone_previews_a_card_and_alone_can_end_a_turn_with_ideas_left(driver, monkeypatch):
    put_people_on_phones(monkeypatch)
    driver.sit_down(set_up([69, 79], replace(BOOK_ROW, cell=0, medals=(Medal(49), Medal(76)))))
    phone = Phone(driver, describe)
    phone.press("lay/69")
    assert driver.control("end").why_not and phone.options["end"].why_not
    promised = phone.options["lay/79"].detail
    assert phone.screen.hand[0].badge == "Fits"
    phone.press("lay/79", "give")
    assert driver.match.position.table.rows[0].cell == 3
    walked = next(event for event in driver.match.steps[0].events if isinstance(event, events.Walked))
    assert promised.endswith(f"+{walked.steps[0]}")


def test_cards_that_were_looked_at_stay_beside_a_chain(driver):
    scene = driver.sit_down(set_up([14], looked=(4,), looked_at_medals=(3,)))
    to_the_desk(driver, Laid(14))
    seen = [piece.rect for piece in scene.view.layout.pieces if piece.zone == "seen"]
    assert len(seen) == 7
    assert handled(driver, Directive(14, "desk")).placement.rect.collidelist(seen) == -1


def test_a_student_on_0_stands_on_the_first_medal(driver):
    pieces = driver.sit_down(set_up([14], replace(BOOK_ROW, cell=0))).view.layout.pieces
    student = next(piece for piece in pieces if piece.zone == "student/0")
    assert next(piece for piece in pieces if piece.face.name == "medal-49").rect.collidepoint(student.centre)


def test_an_arrow_that_both_raises_and_lowers_says_so(driver):
    driver.sit_down(set_up([14]))
    assert "you choose" in driver.labels()


def test_a_question_with_one_answer_is_not_asked_and_undo_and_redo_pass_over_it(driver):
    match = set_up([14], items=(("bookmark",),), old_directives=(21,))
    scene = driver.sit_down(match, free_undo=True)
    scene.perform(PlayMove(moves.Use("bookmark")))
    driver.settle()
    assert [step.move for step in match.steps] == [moves.Use("bookmark"), moves.Recover(21)]
    driver.push("undo")
    driver.settle()
    assert not match.steps
    driver.push("redo")
    assert [step.move for step in match.steps] == [moves.Use("bookmark"), moves.Recover(21)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trend_of_the_box_can_be_read_at_once(driver, language):
    set_language(language)
    match = new_match("diary", "human", students=4)
    box, position = match.rules.box, match.position
    trends = tuple(card.id for card in (*box.students, *box.experiences) if card.trend)
    match.resume(replace(position, table=replace(position.table, trends=trends)), (), ())
    driver.sit_down(match)
    check_fit(driver, targets=False)
    assert all(str(box.trend_text(card)) in " ".join(driver.labels()) for card in trends)


def test_rows_lie_on_their_teachers_desk_and_tell_who_moved_them(driver):
    match = rivals_game(lambda m: m.position.table.round == 3 and m.to_move == 0 and m.position.table.ideas)
    view = driver.sit_down(match).view
    places = view.table.context(view.seat_view, view.area).places
    for row, place in zip(match.position.table.rows, places.rows, strict=True):
        assert places.seats[row.owner].cloth.inflate(1, 1).contains(place.rect)
    walks = [event for event in news.recent(view.seat_view) if isinstance(event, events.Walked)]
    gains = Counter()
    for event in walks:
        gains.update({(event.seat, index): way.gain for index, way in event.walks})
    expected = {
        (index, f"{match.setup.seats[seat].name} moved this row by {signed(gain)}.")
        for (seat, index), gain in gains.items()
        if gain
    }
    spaces = [place.news for place in places.rows]
    tags = {(tip.rect.collidelist(spaces), tip.text) for tip in view.layout.tips if "moved this" in tip.text}
    assert tags == expected and len(tags) > 3
    assert {event.seat for event in walks} - {0} <= {change.seat for change in view.layout.changes}


def test_moments_importance_and_the_breakdown(driver):
    view = driver.sit_down(rivals_game(lambda match: match.position.table.round == 5)).view
    table, seat_view, match = view.table, view.seat_view, driver.match
    history = [event for step in match.steps for event in step.events]
    seasons = [table.moment(seat_view, event) for event in history if isinstance(event, events.RoundBegan)]
    assert [moment and moment.headline for moment in seasons] == [
        None,
        "Winter is here",
        None,
        "Spring is here",
    ]
    found = next(event for event in history if isinstance(event, events.ExperienceFound))
    assert [face.name for face in table.moment(seat_view, found).faces] == [f"experience-{found.card.id}"]
    assert table.moment(seat_view, events.RowCollected(1, 1)).headline == "Full marks for Giang Ry!"
    assert table.importance(seat_view, events.Awarded(1, found.card, taken_from=0)) == URGENT
    totals = tuple(sum(part.points for part in table.breakdown(seat_view, seat)) for seat in range(4))
    assert totals == match.standings().totals and any(totals)
    assert all(
        view.area.contains(rect) for each in history for rect in table.pointed_at(seat_view, each, view.area)
    )


def test_a_turning_key_lays_a_card_from_the_hand_and_then_turns_it_from_there(driver):
    driver.sit_down(set_up([14, 26]))
    for card, key, turns in ((14, pygame.K_q, 3), (26, pygame.K_q, 2)):
        driver.point(driver.grip(handled(driver, Directive(card, "hand"))))
        driver.key(key)
        driver.settle()
        assert chain_of(driver) == (Laid(14, turns),)


def test_a_turn_with_nothing_left_to_do_ends_by_itself(driver):
    for items, ending in (((), [moves.EndTurn()]), (("pencil",), [])):
        driver.sit_down(set_up([14], ideas=1, items=(items,)))
        driver.push("draw")
        driver.settle()
        assert [step.move for step in driver.match.steps] == [moves.Draw(), *ending]
    assert any("ideas are spent" in label for label in driver.labels())


@pytest.mark.parametrize("language", LANGUAGES)
def test_twelve_rows_tags_and_trends_can_be_read_from_the_couch(language):
    set_language(language)
    match = rivals_game(lambda m: m.position.table.round == 3 and m.to_move == 0 and m.position.table.ideas)
    driver = Driver(preferences=Preferences(large=True))
    view, box = driver.sit_down(match).view, match.rules.box
    students = match.rules.variant.students
    trends = (*students, *(card.id for card in box.experiences if card.trend and card.student in students))
    crowded = replace(view.seat_view.view, table=replace(match.position.table, trends=trends))
    seat_view = dataclasses.replace(view.seat_view, view=crowded)
    places = view.table.context(seat_view, view.area).places
    labels = [mark for mark in view.table.lay_out(seat_view, view.area).marks if isinstance(mark, Label)]
    tags = [each for each in labels if any(row.news.collidepoint(each.rect.center) for row in places.rows)]
    chalked = [each for each in labels if places.wall.blackboard.collidepoint(each.rect.center)]
    written = " ".join(each.text for each in chalked)
    assert len(tags) > 3 and all(str(box.brief_trend_text(card)) in written for card in trends)
    assert {each.fitted()[1:] for each in (*tags, *chalked)} == {(COUCH_TEXT, True)}
    driver.close()


def test_a_previewed_score_leaves_room_for_a_long_name(driver):
    match = new_match("diary", "human,easy,easy,easy", 5, names=NAMES, mode="comp", students=3)
    view = driver.sit_down(advance(match, lambda m: m.to_move == 0 and m.position.table.ideas)).view
    context = view.table.context(view.seat_view, view.area)
    _totals, plate = previews.gains(context, Forecast((0,) * 4, (0, 12, 0, 0), (), ()))
    name, change = (mark for mark in plate.marks if isinstance(mark, Label))
    assert plate.rect == context.places.seats[1].plate and name.text == NAMES[1]
    assert change.fitted()[2] and not name.rect.colliderect(change.rect)


@pytest.mark.parametrize("language", LANGUAGES)
def test_three_waiting_cards_say_in_full_what_they_do(driver, language):
    set_language(language)
    match = new_match("diary", "human", students=4)
    box, position = match.rules.box, match.position
    trends = tuple(card.id for card in (*box.students, *box.experiences) if card.trend)
    for in_play, cards in ((trends, trends), (position.table.trends, [card.id for card in box.experiences])):
        duties = tuple(sorted(cards, key=lambda card: len(str(box.text_due(card, in_play))))[-3:])
        question = Question("first", duties=duties)
        match.resume(
            replace(position, table=replace(position.table, trends=in_play, question=question)), (), ()
        )
        driver.sit_down(match)
        check_fit(driver, targets=False)
        assert {str(box.text_due(card, in_play)) for card in duties} <= set(driver.labels())


def test_a_desks_tag_tells_of_its_turn_and_not_of_the_rounds_event(driver):
    view = driver.sit_down(rivals_game(lambda m: m.to_move == 0 and m.position.table.ideas)).view
    happened = [
        events.LockRemoved(0, 0, 1),
        events.Discarded(1, (14,)),
        events.Drew(1, 3),
        events.TurnEnded(1),
        events.RoundBegan(2, "autumn", driver.match.rules.box.events[0].label),
        events.Drew(1, 1),
        events.TurnBegan(0),
    ]
    layout = view.table.lay_out(dataclasses.replace(view.seat_view, news=happened), view.area)
    assert [(each.seat, each.words) for each in layout.changes] == [
        (1, "removed a lock · discarded 1, drew 3")
    ]


def test_a_players_mark_follows_a_medal_that_an_event_swaps(driver):
    view = driver.sit_down(set_up([14], kinds="human,easy")).view
    happened = [events.MedalTurned(1, (0, 0), 1), events.MedalsSwapped(None, (0, 0), (0, 1))]
    layout = view.table.lay_out(dataclasses.replace(view.seat_view, news=happened), view.area)
    medals = view.table.context(view.seat_view, view.area).places.rows[0].medals
    icons = [mark for mark in layout.over if isinstance(mark, Icon)]
    assert {(icon.rect.collidelist(medals), icon.name) for icon in icons} == {(0, "swap"), (1, "turn")}
