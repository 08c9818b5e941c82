"""Normal and hard take every win that a turn allows."""

from pathlib import Path
from random import Random

import pytest

from game.games.manhattan.bots.wins import winning_line
from game.records.format import read_record
from game.records.replay import replay
from tests.benchmarks.manhattan_wins import can_win
from tests.game.games.manhattan.tables import game, give, set_table, table, view
from tests.game.helpers import play_by_bots

FAULTS = Path(__file__).with_name("faults")
BUILT = ["uranium-bomb-15", "uranium-bomb-14"]
"""These score 58 of the 70, and the next is the 12 that are missing."""
LAST = "uranium-bomb-4"


def wins_this_turn(match, level):
    seat, number = match.to_move, table(match).turn.number
    while not match.over and table(match).turn.number == number:
        play_by_bots(match, 1, level)
    return match.standings().winners == (seat,)


def nearly_won(players=2, rivals=(), **own):
    """Seat 1 lacks one uranium for its last bomb. Another worker stands on the public enrichment plant."""
    usual = {"built": BUILT, "hand": [LAST], "uranium": 2, "money": 0, "bombers": 0}
    match = give(give(game(players), **usual | own), 1, buildings=rivals)
    return set_table(match, market=(), offer=())


def random_ending(seed):
    """A few buildings, bombs and goods at random, from which some turns can win."""
    rng, match = Random(seed), game(spies=("workers", "buildings")[seed % 2])
    buildings, bombs = rng.sample(list(match.rules.box.buildings), 17), list(match.rules.box.bombs)
    built = rng.sample(bombs[10:14], 2)
    hand = rng.sample([name for name in bombs if name not in built], 6)
    give(match, 1, buildings=buildings[:4])
    give(
        match,
        buildings=buildings[4:10],
        damage={name: rng.choice([0, 0, 0, 1, 2]) for name in buildings[4:10]},
        built=built,
        hand=hand[:3],
        workers=(rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 4), 0, rng.randint(0, 1), 0),
        money=rng.randint(2, 12),
        **{good: rng.randint(0, 3) for good in ("yellowcake", "uranium", "plutonium")},
        bombers=rng.randint(0, 1),
        spies=rng.randint(0, 2),
    )
    return set_table(match, market=tuple(buildings[10:]), offer=tuple(hand[3:]), bribes=rng.randint(0, 5))


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("name", ["bot-ends-with-win-in-hand", "bot-retrieves-with-win-in-hand"])
def test_a_bot_takes_a_win_that_it_once_passed_up(name, level):
    assert wins_this_turn(replay(read_record(FAULTS / f"{name}.json")), level)


@pytest.mark.parametrize("seed", range(24))
def test_the_finder_agrees_with_a_search_on_the_rules_alone(seed):
    match = random_ending(seed)
    certain = can_win(match.rules, match.position)
    assert bool(winning_line(match.rules, view(match))) is certain
    assert not certain or wins_this_turn(match, "normal")
