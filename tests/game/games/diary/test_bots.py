"""The bots find what a player would, and can explain whatever they do."""

import os
import subprocess
import sys
from itertools import product

import pytest
from msgspec import json
from msgspec.structs import replace

from game.bots import choose, explain, move_seed
from game.games.diary import moves
from game.games.diary.bots.chain_table import ChainTable
from game.games.diary.bots.gives import UNIT, ZERO, RowGains, ShortGives
from game.games.diary.bots.heuristic import Heuristic
from game.games.diary.chains import Laid, check_shape, joins, readings
from game.games.diary.walking import outcomes
from tests.game.games.diary.tables import FULL, arranged, cells, holder, new_game, rivals, sheets, solo
from tests.game.helpers import new_match, play

LAST_TURN = {"round": 8, "medals": [FULL, (28, 26, 21, 23, 29)]}
"""Row 1 ends 6 2 6 3, and row 2 ends 8 3 8 9."""


def finish_turn(match, level):
    seat, turn = match.to_move, match.position.table.round
    while match.to_move == seat and match.position.table.round == turn:
        play(match, choose(match.rules, match.view(seat), level, len(match.steps)))
    return [type(step.move) for step in match.steps]


def play_out(match, *levels):
    """The seats take the levels in turn."""
    while not match.over:
        view, level = match.view(match.to_move), levels[match.to_move % len(levels)]
        move = choose(match.rules, view, level, move_seed(match.setup.seed, len(match.steps)))
        assert explain(match.rules, view, move).render(match.names).endswith(".")
        play(match, move)
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestWinningTheLastTurn:
    def test_with_a_long_chain(self, level):
        match = solo(cells=[8, 8], hands=[[63, 38, 89]], ideas=1, **LAST_TURN)
        finish_turn(match, level)
        assert match.standings().winners == (0,)

    def test_by_turning_a_medal_first(self, level):
        match = solo(cells=[8, 8], hands=[[63]], round=8, medals=[FULL, (28, 26, 21, 23, 81)])
        assert moves.Rotate in finish_turn(match, level)
        assert match.standings().winners == (0,)

    def test_with_an_item(self, level):
        match = solo(cells=[8, 9], hands=[[63]], items=[["pencil"]], ideas=1, **LAST_TURN)
        finish_turn(match, level)
        assert match.standings().winners == (0,)

    def test_with_a_chain_that_a_beam_search_misses(self, level):
        match = solo(cells=[8, 7], hands=[[19, 34, 69, 76, 93]], ideas=1, **LAST_TURN)
        finish_turn(match, level)
        assert match.standings().winners == (0,)

    def test_by_removing_a_lock(self, level):
        match = solo(cells=[8, 9], hands=[[69]], items=[["pencil"]], locks=[(0, 9, 0)], **LAST_TURN)
        assert moves.Unlock in finish_turn(match, level)
        assert match.standings().winners == (0,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_rival_sends_its_own_row_up_and_the_other_down(level):
    match = rivals(medals=[(49, 96), (29, 92)], cells=[2, 2], hands=[[16]], ideas=1, round=8)
    position = match.position  # without a souvenir, which raising both rows would win
    match.resume(replace(position, table=replace(position.table, souvenirs=())), (), ())
    finish_turn(match, level)
    assert cells(match)[:2] == [4, 1]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_an_offer_that_gains_nothing_is_declined(level):
    cards = sheets(pencil={"effect": "may turn a medal"})
    match = arranged(new_game(cards=cards), items=[["pencil"]], ideas=0, round=8)
    play(match, "use pencil")
    assert choose(match.rules, match.view(0), level, 0) == moves.Decline()


def every_chain(hand):
    chains = [(Laid(card, turns),) for card, turns in product(hand, range(4))]
    for chain in chains:  # it grows on the way
        left = set(hand) - {laid.card for laid in chain}
        chains += [
            (*chain, laid)
            for card, turns in product(left, range(4))
            for laid in joins(chain[-1], card, turns)
        ]
    return [chain for chain in chains if check_shape(chain) is None]


@pytest.mark.parametrize("hand", [(68,), (13, 68), (26, 48, 62), (16, 29, 37, 68, 84)])
def test_a_book_holds_every_chain_of_the_hand_and_walks_as_the_rules_do(hand):
    def essence(chain):
        return frozenset(laid.card for laid in chain), readings(chain)

    all_chains = ChainTable(hand)
    chains = [all_chains.chain(number) for number in range(len(all_chains.lengths))]
    assert not any(map(check_shape, chains))
    assert set(map(essence, chains)) == set(map(essence, every_chain(hand)))

    # On cell 2 of the first row, one arrow leads both up and down.
    rows = rivals(medals=[(49, 96, 62), FULL], cells=[2, 3], locks=[(1, 4, 0), (0, 1, 1)]).position.table.rows
    for chain, ends in list(zip(chains, all_chains.ends(rows), strict=True))[:: 1 + len(chains) // 300]:
        results = [{way.result for way in outcomes(row, readings(chain))} for row in rows]
        assert list(ends) == [sum(1 << cell for cell in each) for each in results]


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestTheLastTurnAmongRivals:
    """It sits last, and so loses a tie."""

    def test_it_places_two_locks_for_a_prize(self, level):
        match = rivals(prizes=["discipline"], round=8, turn=1)
        finish_turn(match, level)
        assert holder(match, "discipline") == 1 and match.standings().winners == (1,)

    def test_it_fills_its_hand_for_a_prize(self, level):
        match = rivals(prizes=["well-prepared"], hands=[[], [19, 13, 17]], round=8, turn=1)
        finish_turn(match, level)
        assert match.standings().winners == (1,)

    def test_it_lowers_the_leader_and_not_the_last(self, level):
        match = arranged(
            new_game(3, mode="comp"),
            prizes=["cool-hand"],
            medals=[(46, 48), (28, 26, 21), (19, 13, 17)],
            cells=[2, 4, 4],
            items=[[], [], ["pencil"]],
            ideas=0,
            round=8,
            turn=2,
        )
        finish_turn(match, level)
        assert cells(match)[:3] == [2, 3, 4] and match.standings().winners == (2,)

    def test_it_ends_a_turn_in_which_nothing_can_be_gained(self, level):
        assert finish_turn(rivals(ideas=1, round=8, turn=1), level) == [moves.EndTurn]


def test_normal_spends_a_turn_on_locks_for_a_prize_that_stays():
    match = rivals(prizes=["discipline"], hands=[[12, 14, 17, 21, 24]], round=7)
    assert finish_turn(match, "normal")[:2] == [moves.Lock, moves.Lock]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_keeps_three_cards_when_a_trend_will_fill_its_hand_for_a_prize(level):
    match = new_game(2, sheets(["day-at-the-beach"]), mode="comp")
    held = tuple(replace(souvenir, holder=1) for souvenir in match.position.table.souvenirs)
    last_turn = {"round": 8, "turn": 1, "ideas": 1, "hands": [[], [12, 14]], "souvenirs": held}
    position = arranged(match, prizes=["well-prepared"], trends=["day-at-the-beach"], **last_turn).position
    match.resume(replace(position, table=replace(position.table, prizes=position.table.prizes[:1])), (), ())
    finish_turn(match, level)
    assert holder(match, "well-prepared") == 1


def test_the_quick_rating_of_short_gives_agrees_with_the_rules():
    hand = (16, 29, 37, 68, 84)
    match = rivals(medals=[(49, 96, 62), FULL], cells=[2, 3], locks=[(1, 4, 0), (0, 1, 1)], hands=[hand])
    heuristic, gives = Heuristic(match.rules, match.view(0)), ShortGives(hand)
    for row, values in zip(match.position.table.rows, heuristic.cells, strict=True):
        rated = [(lane - ZERO) / UNIT for lane in gives.unpacked(gives.gains_in(RowGains(row, values)))]
        best = [max(values[way.result] for way in outcomes(row, each.orders)) for each in gives.options]
        assert rated == pytest.approx([value - values[row.cell] for value in best], abs=1 / UNIT)


def test_a_hint_names_the_award_that_makes_up_for_helping_a_rival():
    match = rivals(medals=[(49, 96), (29, 92)], cells=[2, 2], hands=[[16]], ideas=1, round=8)

    def hint(*ends):
        return str(explain(match.rules, match.view(0), moves.Give((Laid(16),), (*ends, 0, 0))))

    assert hint(4, 3).endswith("+1 for the others. It wins you Thank-you letter.")
    assert hint(4, 1).endswith("−1 for the others.")


def test_hard_plays_and_explains_a_whole_game_among_rivals():
    match = play_out(new_match("diary", 2, 3, students=3, mode="comp"), "hard", "easy")
    assert match.standings().winners
    assert json.encode([step.move for step in match.steps])  # it refuses numpy's numbers


def test_normal_bots_use_every_kind_of_action():
    games = [play_out(new_match("diary", 2, seed, mode="comp"), "normal") for seed in range(4)]
    played = [step.move for match in games for step in match.steps]
    assert {moves.Give, moves.Rotate, moves.Swap, moves.Lock, moves.Use, moves.Trade, moves.Draw} <= set(
        map(type, played)
    )
    assert max(len(move.chain) for move in played if isinstance(move, moves.Give)) >= 3


def test_each_level_takes_the_first_game_further_than_the_one_below():
    def points(level):
        return sum(play_out(new_match("diary", 1, seed), level).standings().totals[0] for seed in range(12))

    assert points("random") < points("easy") < points("normal")


def test_a_bots_game_does_not_depend_on_the_order_of_hashes():
    program = (
        "from tests.game.games.diary.test_bots import *;"
        "match = new_match('diary', 2, 5, mode='comp'); finish_turn(match, 'hard');"
        "print(play_out(match, 'normal').notation())"
    )
    games = {
        subprocess.run(
            [sys.executable, "-c", program],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in "12"
    }
    assert len(games) == 1
