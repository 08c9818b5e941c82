"""Unlocking, experiences, trends, collecting, the end, and the rules of competitive mode."""

from game.games.diary.events import ExperienceFound
from game.games.diary.geometry import PAIRS
from game.games.diary.state import EFFECTS_A_TURN
from tests.game.games.diary.tables import (
    FULL,
    arranged,
    cells,
    holder,
    kinds,
    new_game,
    rivals,
    sheets,
    solo,
    team,
    tiles,
)
from tests.game.helpers import listed, play, refusal

OTHER_FULL = (28, 26, 21, 23, 27)
"""Rises by 8 8 8 6 8 1 8 3 8 7."""


def found(events):
    return [event.card.id for event in events if isinstance(event, ExperienceFound)]


def test_rows_unlock_at_once_from_the_top_with_one_experience_a_student():
    match = team(cells=[2, 2], hands=[[68]], medal_deck=[97, 98], round=3)
    events = play(match, "give 68")
    assert (cells(match)[:2], tiles(match, 0), tiles(match, 1)) == ([4, 3], [46, 48, 97], [28, 26, 98])
    (card,) = (match.rules.box[name] for name in found(events))
    assert (card.student, card.season) == ("giang-ry", "winter")
    assert match.position.table.old_experiences == (card.id,)


def test_only_where_a_student_ends_counts():
    match = solo(cells=[2], hands=[[64]])
    play(match, "give 64")
    assert (cells(match)[0], tiles(match, 0)) == (2, [46, 48])


def test_a_student_has_two_experiences_a_season():
    match = solo(cells=[2], medal_deck=[41, 42, 43], hands=[[68, 61, 62]], ideas=3)
    assert [len(found(play(match, f"give {card}"))) for card in (68, 61, 62)] == [1, 1, 0]
    assert tiles(match, 0) == list(FULL)


def test_an_experience_serves_the_player_whose_turn_it_is():
    cards = sheets(live=["new-notebooks"])
    match = arranged(new_game(2, cards), cells=[0, 2], hands=[[81]], next_experience="new-notebooks")
    play(match, "give 81")
    assert match.view(None).hand_sizes == (1, 0)


def test_the_player_orders_what_waits_and_each_is_tested_again_in_its_turn():
    cards = sheets(giang_ry={"trend": "single directive: lower highest row"})
    match = arranged(new_game(cards=cards), cells=[2], hands=[[61]])
    play(match, "give 61")
    assert listed(match) == ["first unlock", "first giang-ry"]
    assert refusal(match, "first collect") == "not_waiting"
    other = match.copy()
    play(match, "first giang-ry", "lower 1")
    assert (tiles(match, 0), match.position.table.question) == ([46, 48], None)
    play(other, "first unlock", "first giang-ry", "lower 1")
    assert len(tiles(other, 0)) == 3


def test_unlocking_and_collecting_need_no_order_until_a_card_waits():
    match = solo(medals=[FULL], cells=[9, 2], hands=[[38]], next_experience="fly-a-kite")
    assert "MedalUnlocked" in kinds(play(match, "give 38"))
    assert listed(match) == ["first fly-a-kite", "first collect"]


def test_a_row_is_collected_at_ten_points_and_its_locks_leave():
    match = team(medals=[(28, 26), FULL], cells=[0, 9], locks=[(1, 4, 1)], hands=[[31]])
    assert kinds(play(match, "give 31"))[-2:] == ["LockRemoved", "RowCollected"]
    row = match.position.table.rows[1]
    assert (row.collected, row.locks) == (True, ())
    assert refusal(match, "turn 2.1 1") == refusal(match, "lock 2:1") == "row_collected"


def test_nim_se_draws_for_ones_own_lock_on_a_row_that_is_collected():
    game = new_game(2, sheets(["nim-se"]), students=["nim-se", "o-tach"])
    match = arranged(game, medals=[FULL], cells=[9], locks=[(0, 2, 0), (0, 4, 1)], hands=[[31]])
    play(match, "give 31")
    assert match.view(None).hand_sizes == (1, 0)


def test_a_short_row_is_collected_only_once_the_medal_deck_is_empty():
    spare = (tile for tile in PAIRS if tile not in (46, 48, 28, 26, 21))
    medals = [(46, 48), (28, 26, 21), *([next(spare) for _ in range(5)] for _ in range(10))]
    match = arranged(new_game(students=3, rows=4), medals=medals, cells=[2, 4], hands=[[68, 81]])
    assert match.view(0).medal_deck_size == 1
    play(match, "give 68", "give 81")
    first, second = match.position.table.rows[:2]
    assert (len(first.medals), first.collected) == (3, False)
    assert (len(second.medals), second.cell, second.collected) == (3, 6, True)


def test_the_class_wins_as_its_last_row_is_collected():
    match = solo(medals=[FULL, OTHER_FULL], cells=[9, 9], hands=[[31]], items=[["pencil"]])
    play(match, "give 31")
    assert not match.over
    play(match, "use pencil", "raise 2")
    assert (match.over, match.standings().winners, match.standings().totals) == (True, (0,), (20,))


def test_what_an_event_makes_mandatory_waits_for_seat_1s_turn():
    cards = sheets(opening_day={"effect": "raise every row; each discard 1"})
    match = arranged(new_game(2, cards), cells=[2], hands=[[], [21, 23]], next_event="opening-day", turn=1)
    play(match, "end")
    assert (match.to_move, cells(match)[0], len(tiles(match, 0))) == (1, 3, 2)
    assert kinds(play(match, "discard 21"))[:3] == ["Discarded", "TurnBegan", "MedalUnlocked"]


def test_an_event_sets_off_no_trend():
    cards = sheets(opening_day={"effect": "turn a medal"}, giang_ry={"trend": "medal turned: draw 1"})
    match = arranged(new_game(cards=cards), next_event="opening-day")
    play(match, "end")
    assert not match.rules.needs_privacy(match.view(None))
    play(match, "turn 1.2 1")
    assert match.view(0).hand == ()
    play(match, "turn 1.2 1")
    assert match.view(0).hand == (12,)


def test_all_choose_in_secret_and_then_all_pass():
    hands = [[21, 23], [], [41, 42]]
    match = arranged(new_game(3, sheets(["new-deskmates"])), hands=hands, next_event="new-deskmates", turn=2)
    play(match, "end", "pass 21")
    assert (match.to_move, match.view(0).passing, match.view(2).passing) == (2, 21, None)
    assert match.view(1).hand == ()
    assert match.rules.needs_privacy(match.view(None))
    play(match, "pass 42")
    assert match.position.hands == ((23, 42), (21,), (41,))


def test_solo_play_skips_a_step_for_two_and_follows_the_rest():
    cards = sheets(opening_day={"effect": "pass left; each draw 1"})
    match = arranged(new_game(cards=cards), hands=[[72]], next_event="opening-day")
    play(match, "end")
    assert (match.view(0).hand, match.position.table.question) == ((12, 72), None)


def test_a_card_can_end_the_game():
    match = arranged(new_game(cards=sheets(pencil={"effect": "end the game"})), items=[["pencil"]])
    play(match, "use pencil")
    assert (match.over, match.standings().winners) == (True, ())


def test_effects_that_set_each_other_off_are_stopped():
    match = arranged(new_game(cards=sheets(giang_ry={"trend": "medal turned: turn a medal"})))
    for _ in range(EFFECTS_A_TURN):
        assert "EffectsStopped" not in kinds(play(match, "turn 1.2 1"))
    assert "EffectsStopped" in kinds(play(match, "turn 1.2 1"))
    assert "end" in listed(match)


def test_an_item_that_grants_itself_runs_out():
    match = arranged(new_game(cards=sheets(pencil={"effect": "gain pencil"})), items=[["pencil"]])
    play(match, *["use pencil"] * (EFFECTS_A_TURN + 1))
    assert match.position.table.items == ((),)


def test_looking_shows_the_top_cards_to_one_seat_until_they_are_drawn():
    cards = sheets(pencil={"effect": "look at 2 directives; look at 2 medals"})
    match = arranged(new_game(2, cards), items=[["pencil"]], cells=[2], hands=[[61]], medal_deck=[97, 98])
    play(match, "use pencil")
    assert (match.view(0).seen, match.view(0).seen_medals) == ((12, 13), (97, 98))
    assert match.view(1).seen == match.view(1).seen_medals == match.view(None).seen == ()
    play(match, "draw", "give 61")
    assert (match.view(0).seen, match.view(0).seen_medals) == ((13,), (98,))


def test_competitive_mode_has_five_prizes_and_a_souvenir_a_student():
    table = new_game(2, mode="comp", students=3).position.table
    assert (len(table.prizes), len(table.souvenirs)) == (5, 3)


def test_a_souvenir_needs_a_directive_that_raises_every_row_and_can_be_taken():
    match = rivals(hands=[[61, 68], [86]], items=[["pencil"]])
    play(match, "give 61", "use pencil", "raise 2")
    assert holder(match, "thank-you-letter") is None
    play(match, "give 68")
    assert holder(match, "thank-you-letter") == 0
    play(match, "end", "give 86")
    assert holder(match, "thank-you-letter") == 1


def test_locks_undo_before_souvenirs_and_prizes_are_judged():
    match = rivals(prizes=["confidence"], round=3, locks=[(0, 1, 1), (1, 1, 1)], hands=[[86]])
    play(match, "give 86")
    assert cells(match) == [0, 0, 0, 0]
    assert (holder(match, "confidence"), holder(match, "thank-you-letter")) == (0, None)


def test_a_collected_row_no_longer_counts_for_a_souvenir_or_a_prize():
    match = rivals(prizes=["confidence"], round=3, medals=[FULL], cells=[9], hands=[[31, 12], [81]])
    play(match, "give 31", "give 12")
    # Three rows stayed where they were, and Confidence needs four.
    assert (match.position.table.rows[0].collected, holder(match, "confidence")) == (True, None)
    play(match, "end", "give 81")
    assert holder(match, "thank-you-letter") == 1


def test_a_prize_for_a_state_moves_only_when_one_player_is_in_it():
    game = new_game(2, sheets(discipline={"goal": "have locks at least 2"}), mode="comp")
    match = arranged(game, prizes=["discipline"], round=7)
    play(match, "lock 1:1", "lock 1:2", "end", "lock 2:1", "lock 2:2")
    assert holder(match, "discipline") == 0
    play(match, "end")
    assert holder(match, "discipline") == 1


def test_a_prize_won_for_good_stays_with_the_first():
    match = rivals(prizes=["discipline"], round=7)
    play(match, "lock 1:1", "lock 1:2", "end", "unlock 1:1", "end", "end", "lock 2:1", "lock 2:2")
    assert holder(match, "discipline") == 0


def test_a_prize_for_the_player_before_follows_the_latest_deed():
    game = new_game(3, mode="comp")
    match = arranged(game, prizes=["inspiring"], hands=[[72, 74, 76], [12, 13, 14]], round=2)
    play(match, "chain 72 74 76")
    assert holder(match, "inspiring") == 2
    play(match, "end", "chain 12 13 14")
    assert holder(match, "inspiring") == 0


def test_the_books_example_of_two_full_hands_gives_no_prize():
    hands = [[21, 23, 24, 26, 27], [31, 32, 34, 36, 37]]
    match = rivals(prizes=["well-prepared"], hands=hands, round=8, turn=1)
    play(match, "end")
    assert (match.over, holder(match, "well-prepared")) == (True, None)


def test_rivals_stop_when_one_has_no_row_left_and_count_medals_ranks_and_awards():
    medals = [FULL, (28, 26, 21), (19, 13, 12, 14, 16)]
    match = rivals(medals=medals, cells=[9, 3, 9, 1], hands=[[36]])
    play(match, "give 36")
    assert cells(match) == [10, 4, 10, 2]
    # Each student rose in both rows, so both souvenirs go to seat 1.
    assert (match.over, match.standings().totals, match.standings().winners) == (True, (12, 3), (0,))


def test_the_earlier_seat_wins_a_tie():
    match = rivals(cells=[2, 1, 1, 2], round=8, turn=1)
    play(match, "end")
    standings = match.standings()
    assert (standings.totals, standings.places, standings.winners) == ((1, 1), (1, 2), (0,))
