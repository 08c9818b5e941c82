"""Normal and hard stop a rival who is about to win."""

from pathlib import Path

import pytest

from game.bots import choose, explain
from game.records.format import read_record
from game.records.replay import replay
from tests.benchmarks.manhattan_wins import can_win
from tests.game.games.manhattan.tables import EVERYBODY, game, give, player, set_table, table, view
from tests.game.helpers import play, play_by_bots

thinking_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def advice(match, level):
    move = choose(match.rules, view(match), level, 1)
    return match.rules.notation(move), explain(match.rules, view(match), move).render(match.names)


def play_turn(match, level):
    number = table(match).turn.number
    while table(match).turn.number == number:
        play_by_bots(match, 1, level)


def against_leader(own, **leader):
    """Seat 2 has 58 of the 70 points, and a bomb of 12 in hand for which it lacks some fuel."""
    usual = {"built": ["uranium-bomb-15", "uranium-bomb-14"], "hand": ["uranium-bomb-4"], "bombers": 0}
    match = give(give(game(), **own), 1, **usual | {"workers": (1, 1, 2, 0, 0, 0), "uranium": 1} | leader)
    return set_table(match, market=(), offer=())


WITH_A_PLANT = {"buildings": ["enrichment-9"], "money": 5, "yellowcake": 3}
THREATS = {
    "board-enrichment": (
        {"workers": EVERYBODY, "yellowcake": 2, "buildings": ["mine-7"]},
        {"uranium": 2, "money": 3, "yellowcake": 2},
    ),
    "espionage": ({"workers": EVERYBODY, "yellowcake": 3}, WITH_A_PLANT | {"fighters": 5}),
    "air-strike-1": ({"fighters": 2, "bombers": 2}, WITH_A_PLANT | {"fighters": 2}),
}


@pytest.mark.parametrize("space", THREATS)
@thinking_levels
def test_a_bot_stops_a_win_and_the_hint_says_so(space, level):
    own, leader = THREATS[space]
    unopposed = against_leader(own, **leader)
    play(unopposed, "place construction laborer block", "end")
    assert can_win(unopposed.rules, unopposed.position)

    match = against_leader(own, **leader)
    move, hint = advice(match, level)
    assert move.startswith(f"place {space} ")
    assert hint.endswith(f"{match.names[1]} may be able to win next turn, and this gets in the way.")
    play_turn(match, level)
    assert can_win(match.rules, match.position) is False


@thinking_levels
def test_a_bot_does_not_free_the_space_that_a_rival_needs(level):
    own = {"workers": (2, 0, 1, 0, 0, 0), "yellowcake": 2}
    match = against_leader(own, uranium=2, money=3, yellowcake=2, workers=(2, 1, 2, 0, 0, 0))
    play(match, "place board-enrichment scientist", "end", "place construction laborer block", "end")
    play_turn(match, level)
    assert can_win(match.rules, match.position) is False


@thinking_levels
def test_a_bot_stops_a_win_that_would_come_before_its_own(level):
    own = {"built": ["uranium-bomb-13", "uranium-bomb-12"], "hand": ["uranium-bomb-11"], "uranium": 5}
    crew = {"workers": (1, 2, 1, 0, 0, 0), "buildings": ["mine-9"]}
    match = against_leader(own | crew, uranium=3, money=0, workers=(2, 0, 1, 0, 0, 0))
    play(match, "place mine-9 engineer engineer", "end", "place construction laborer block", "end")
    assert advice(match, level)[0].startswith("place board-university-2 ")


@thinking_levels
def test_a_bot_picks_the_bomb_with_which_a_rival_would_win(level):
    match = against_leader({"workers": EVERYBODY, "buildings": ["reactor-1"]}, hand=[], uranium=3)
    set_table(match, offer=("plutonium-bomb-2", "uranium-bomb-4", "plutonium-bomb-6"))
    play(match, "place design engineer scientist")
    move, hint = advice(match, level)
    assert move == "pick uranium-bomb-4"
    assert hint.endswith("may be able to win next turn, and this gets in the way.")


@thinking_levels
def test_a_bot_declines_a_truce_from_the_leader(level):
    match = replay(read_record(Path(__file__).with_name("faults") / "bot-truce-with-leader.json"))
    move, hint = advice(match, level)
    assert move == "decline"
    assert hint.endswith("is close to winning, and the pact would forbid a strike.")


@thinking_levels
def test_a_bot_keeps_its_last_fighter_while_a_rival_has_bombers(level):
    match = give(game(), buildings=["mine-1"], fighters=1, bombers=4)
    give(match, 1, buildings=["enrichment-9", "mine-7", "reactor-1"], fighters=1, bombers=3)
    play(match, "place air-strike-1 laborer")
    play_turn(match, level)
    assert player(match).fighters == 1


def test_normal_without_a_fighter_gets_one_against_bombers():
    match = give(game(), buildings=["enrichment-9", "mine-7", "reactor-1"], fighters=0)
    set_table(give(match, 1, fighters=0, bombers=4), market=())
    move, hint = advice(match, "normal")
    assert move.startswith("place fighter-plant ")
    assert hint.endswith(f"you have no fighter to keep {match.names[1]}’s bombers off.")


@thinking_levels
def test_a_bot_picks_a_poor_bomb_that_it_can_fuel_before_a_good_one_that_it_cannot(level):
    match = give(game(), workers=EVERYBODY, buildings=["reactor-1"])
    set_table(match, offer=("uranium-bomb-15", "uranium-bomb-14", "plutonium-bomb-5"))
    play(match, "place design engineer scientist")
    assert advice(match, level)[0] == "pick plutonium-bomb-5"


@thinking_levels
def test_a_bot_raids_a_leader_that_it_cannot_stop(level):
    own = {"fighters": 0, "bombers": 1, "money": 0, "buildings": ["mine-4", "factory-4"]}
    plants = {"buildings": ["enrichment-9", "enrichment-7"], "money": 5, "yellowcake": 4, "fighters": 0}
    match = against_leader(own, **plants)
    assert advice(match, level)[1].endswith("may be able to win next turn, and this gets in the way.")
    play_turn(match, level)
    assert player(match, 1).damage == 1
    assert can_win(match.rules, match.position)
