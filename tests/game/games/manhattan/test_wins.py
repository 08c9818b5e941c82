"""Normal and hard take every win that a turn allows."""

from pathlib import Path
from random import Random

import pytest

from game.bots import explain
from game.games.manhattan.bots.wins import winning_line
from game.records.format import read_record
from game.records.replay import replay
from tests.benchmarks.manhattan_wins import can_win
from tests.game.games.manhattan.tables import (
    EVERYBODY,
    game,
    give,
    set_table,
    sheet,
    table,
    view,
    with_sheets,
)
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


def nearly_won(rivals=(), market=(), offer=(), spaces=None, **own):
    """Seat 1 lacks one uranium for its last bomb, and has the crew for it and a scientist more."""
    usual = {"built": BUILT, "hand": [LAST], "uranium": 2, "money": 0, "bombers": 0}
    match = with_sheets(spaces=[row | (spaces or {}).get(row["id"], {}) for row in sheet("spaces")])
    match = give(give(match, **usual | {"workers": (1, 1, 2, 0, 0, 0)} | own), 1, buildings=rivals)
    return set_table(match, market=market, offer=offer)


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


@pytest.mark.parametrize("seed", range(60))
def test_the_finder_agrees_with_a_search_on_the_rules_alone(seed):
    match = random_ending(seed)
    certain = can_win(match.rules, match.position)
    assert bool(winning_line(match.rules, view(match))) is certain
    assert not certain or wins_this_turn(match, "normal")


WINS = {
    "a rival's mine feeds one's own plant": (
        lambda: nearly_won(
            ["mine-9"], buildings=["enrichment-7"], uranium=1, money=7, spies=1, workers=(1, 3, 2, 0, 0, 0)
        ),
        ["place", "place", "place", "build"],
    ),
    "a repair": (
        lambda: nearly_won(buildings=["enrichment-5"], damage={"enrichment-5": 2}, money=8, yellowcake=1),
        ["place", "repair", "repair", "place", "build"],
    ),
    "a purchase with the bribes that come with it": (
        lambda: set_table(nearly_won(market=("enrichment-5",), money=2, yellowcake=1), bribes=3),
        ["place", "buy", "place", "build"],
    ),
    "contractors": (
        lambda: nearly_won(
            hand=["uranium-bomb-12"],
            buildings=["university-10", "enrichment-8", "enrichment-10"],
            workers=(0, 2, 4, 0, 0, 0),
            uranium=1,
            money=9,
            yellowcake=5,
        ),
        ["place", "place", "place", "build"],
    ),
    "a draft": (
        lambda: nearly_won(
            hand=[], uranium=3, workers=EVERYBODY, offer=(LAST, "plutonium-bomb-1", "plutonium-bomb-2")
        ),
        ["place", "pick", "build"],
    ),
    "a test": (
        lambda: nearly_won(built=["uranium-bomb-15", "plutonium-bomb-15", "plutonium-bomb-1"]),
        ["test"],
    ),
    "a bomb built early to make room for fuel": (
        lambda: nearly_won(
            built=["uranium-bomb-5"],
            hand=["uranium-bomb-15", "uranium-bomb-14"],
            buildings=["enrichment-9", "enrichment-7"],
            workers=(0, 4, 4, 0, 0, 2),
            uranium=8,
            money=9,
            yellowcake=7,
        ),
        ["build", "place", "place", "build"],
    ),
}


@pytest.mark.parametrize("kind", WINS)
def test_each_kind_of_win_is_found_and_played(kind):
    make, verbs = WINS[kind]
    match = make()
    line = winning_line(match.rules, view(match))
    assert [match.rules.notation(move).split()[0] for move in line] == verbs
    assert wins_this_turn(match, "hard")


BUYER = {"market": ("enrichment-5",), "yellowcake": 1, "workers": (1, 1, 2, 0, 0, 0)}
SPY = {"rivals": ["enrichment-10"], "uranium": 1, "yellowcake": 2, "workers": (1, 1, 3, 0, 0, 0)}
EDITED_SPACES = {
    "two spies": ("espionage", {"output": "2 spy"}, SPY | {"money": 8}),
    "spies and their pay": ("espionage", {"output": "1 spy + 5 money"}, SPY | {"money": 3, "spies": 1}),
    "money to build with": ("construction", {"output": "5 money"}, BUYER),
    "a bribe to win back": ("construction", {"bribe": 3}, BUYER | {"money": 2}),
    "fuel and a plant": ("construction", {"output": "1 uranium"}, BUYER | {"money": 5, "uranium": 1}),
}


@pytest.mark.parametrize("edit", EDITED_SPACES)
def test_a_win_through_an_edited_space_is_found_and_played(edit):
    space, change, holdings = EDITED_SPACES[edit]
    match = nearly_won(spaces={space: change}, **holdings)
    assert winning_line(match.rules, view(match))[0].target == space
    assert wins_this_turn(match, "normal")


@pytest.mark.parametrize(("third", "certain"), [("uranium-bomb-3", True), ("plutonium-bomb-1", False)])
def test_a_win_that_needs_the_last_card_of_a_draft_counts_only_if_any_card_will_do(third, certain):
    offer = ("uranium-bomb-1", "uranium-bomb-2", third)
    match = nearly_won(hand=[], uranium=6, workers=EVERYBODY, offer=offer)
    assert bool(winning_line(match.rules, view(match))) is certain
    assert can_win(match.rules, match.position) is certain
    assert not certain or wins_this_turn(match, "normal")


def test_the_hint_says_that_a_move_leads_to_a_win():
    match = WINS["a repair"][0]()
    hint = explain(match.rules, view(match), winning_line(match.rules, view(match))[0]).render(match.names)
    assert hint.endswith(": it leads to a win in this very turn.")
