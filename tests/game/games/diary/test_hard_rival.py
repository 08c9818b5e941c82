"""The hard bot among rivals reads prizes by their goals, so these tests give the cards goals of their own."""

from random import Random

import pytest
from msgspec.structs import replace

from game.bots import choose
from game.games.diary import moves
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.bots.plans import TurnPlan
from game.games.diary.bots.rival.award_odds import AwardOdds
from game.games.diary.bots.rival.lookahead import aiming_search
from game.games.diary.bots.rival.tidying import tidied
from game.games.diary.chains import Laid
from game.games.diary.state import Award
from tests.game.games.diary.tables import arranged, holder, new_game, sheets
from tests.game.games.diary.test_bots import finish_turn
from tests.game.helpers import play

PRIZE = "cool-hand"


def with_prize(goal, players=2, from_round=1, held_by=None, changes=None, **arrangement):
    """A table with this one award."""
    cards = sheets(cool_hand={"goal": goal, "from_round": from_round}, **(changes or {}))
    match = arranged(new_game(players, cards, mode="comp"), **arrangement)
    table = replace(match.position.table, prizes=(Award(PRIZE, held_by),), souvenirs=())
    match.resume(replace(match.position, table=table), (), ())
    return match


class TestOdds:
    """Every turn makes a chain of 3 half of the time, and ends with five cards a quarter of the time."""

    def odds(self, match):
        view = match.view(match.to_move)
        rates = {"chain of 3": (0.5,) * 3, "have hand at least 5": (0.25,) * 3}
        odds = AwardOdds(Heuristic(match.rules, view), rates)
        return odds.expected(view.table, view.hand_sizes, game_ends=False)[0]

    @pytest.mark.parametrize(
        ("goal", "held_by", "chances"),
        [
            ("chain of 3", 0, [0.25, 0.25, 0.5]),
            ("first chain of 3", 0, [1, 0, 0]),
            ("first chain of 3", None, [0, 0.5, 0.25]),
            ("next player chain of 3", None, [0.25, 0.5, 0]),
            ("12 rows rise", 0, [1, 0, 0]),
        ],
    )
    def test_a_deed_is_followed_through_the_turns_to_come(self, goal, held_by, chances):
        assert self.odds(with_prize(goal, 3, held_by=held_by, round=8)) == chances

    def test_turns_before_its_first_round_do_not_count(self):
        assert self.odds(with_prize("first chain of 3", from_round=8, round=7)) == [0.5, 0.25]

    def test_a_state_at_the_end_needs_the_rival_to_miss_it(self):
        match = with_prize("end with hand at least 5", hands=[[12, 14, 17, 21, 24]], round=8)
        assert self.odds(match) == [0.75, 0]


def test_it_sees_a_state_that_lasts_only_until_a_trend_draws():
    drawing = {"o_tach": {"trend": "single directive: draw 1"}}
    match = with_prize("first have hand at most 0", changes=drawing, hands=[[13], [12]], ideas=1, round=4)
    finish_turn(match, "hard")
    assert holder(match, PRIZE) == 0


def test_a_prospect_counts_the_prize_that_a_chain_would_win():
    def prospect(goal):
        match = with_prize(goal, cells=[1, 1], hands=[[68]], round=4)
        view = match.view(0)
        start = TurnPlan(view.table.rows, view.hand, (), ())
        search = aiming_search(Heuristic(match.rules, view), start, 2, Random(0))
        return search.planner.picker.prospects([start])[0]

    assert prospect("first 1 rows rise") > prospect("first 12 rows rise") + 0.5


def test_it_discards_while_its_hand_is_empty_and_draws_afterwards():
    changes = {"giang_ry": {"trend": "single directive: draw 1"}, "new_notebooks": {"effect": "discard 1"}}
    match = with_prize(
        "chain of 5", changes=changes, cells=[2], hands=[[68]], next_experience="new-notebooks"
    )
    play(match, "give 68")
    while match.position.table.question:
        play(match, choose(match.rules, match.view(0), "hard", 0))
    assert "new-notebooks" in match.position.table.old_experiences
    assert len(match.position.hands[0]) == 1


def test_it_draws_for_its_only_chance_in_the_last_turn():
    match = with_prize("12 rows rise", cells=[0, 0, 1, 1], round=8, turn=1)
    assert choose(match.rules, match.view(1), "hard", 0) == moves.Draw()


@pytest.mark.parametrize(("goal", "rivals_cell"), [("12 rows rise", 1), ("1 rival rows rise", 3)])
def test_it_lets_a_rival_rise_only_for_a_reward(goal, rivals_cell):
    match = with_prize(goal, medals=[(49, 96), (29, 92)], cells=[2, 2], hands=[[16]])
    view = match.view(0)
    start = TurnPlan(view.table.rows, view.hand, (), ())
    search = aiming_search(Heuristic(match.rules, view), start, 2, Random(0))
    generous = replace(start, first=moves.Give((Laid(16),), (4, 3, 0, 0)))
    assert tidied(search, generous).first.ends == (4, rivals_cell, 0, 0)
