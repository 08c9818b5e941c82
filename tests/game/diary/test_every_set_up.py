"""The shared suite, on every set-up that the rules allow."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.diary.rules import Diary
from game.diary.state import Question
from tests.game.diary.tables import solo
from tests.game.rules import test_every_game as suite

SET_UPS = [
    (players, (("students", students), ("rows", rows), ("mode", mode)))
    for students, rows, mode in product((2, 3, 4), (1, 2, 3, 4), ("coop", "comp"))
    for players in suite.counts_allowing(Diary, {"students": students, "rows": rows, "mode": mode})
]


def test_there_are_27_set_ups():
    assert len(SET_UPS) == 27


@pytest.mark.parametrize(("players", "options"), SET_UPS, ids=str)
def test_the_shared_suite(players, options, tmp_path):
    match = suite.played("diary", players, options)
    assert match.over
    suite.test_every_listed_move_is_accepted(match.copy())
    suite.test_a_refused_move_changes_nothing(match.copy())
    suite.test_the_seat_to_act_has_moves_in_a_fixed_order_and_nobody_else_has_any(match.copy())
    suite.test_nothing_appears_or_vanishes(match.copy())
    suite.test_a_move_survives_text_and_back(match.copy())
    suite.test_a_record_replays_to_the_same_position(match.copy(), tmp_path)
    suite.test_copying_undoing_and_searching_leave_earlier_positions_untouched(match.copy())
    suite.test_redealing_the_unseen_cards_changes_no_view(match.copy())
    suite.test_a_preview_agrees_with_what_then_happens(match.copy())
    suite.test_every_event_has_a_line_in_the_log(match.copy())
    suite.test_a_game_has_winners_only_at_its_end_and_then_takes_no_move(match.copy())


@pytest.mark.parametrize(("players", "options"), SET_UPS[::3], ids=str)
def test_every_position_can_be_redealt_and_has_a_prompt(players, options):
    match, rng = suite.played("diary", players, options), Random(0)
    rules = match.rules
    for step in match.steps:
        for seat in (None, *range(players)):
            view = rules.view(step.position, seat)
            position = rules.redeal(view, rng)
            assert rules.view(position, seat) == view
            assert rules.is_sound(position)
        assert rules.prompt(view).render().endswith(".")


@pytest.mark.parametrize(
    "damage",
    [
        {"trends": ("giang-ry", "nobody")},
        {"old_directives": (12,)},
        {"rows": ()},
        {"events": ()},
        {"items": (("pencil", "pencil"),)},
        {"looked": (99,)},
        {"turn": 1},
        {"phase": "closing"},
        {"waiting": ("pencil",)},
        {"question": Question("discard")},
        {"question": Question("first", duties=("collect",))},
    ],
    ids=str,
)
def test_a_damaged_position_is_not_sound(damage):
    match = solo()
    assert not match.rules.is_sound(replace(match.position, table=replace(match.position.table, **damage)))
