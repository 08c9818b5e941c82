from collections import Counter
from random import Random

import pytest

from game.bots import choose, explain
from game.bots.search import best_by_playouts
from game.games.nox.bots.sense import sensible_plays
from game.games.nox.rules import Nox
from game.games.nox.state import NoxPublic, NoxView, PlayCard
from game.rules import Match, Refusal, Seat, Setup

LEVELS = ("easy", "normal", "hard")
NAMES = ("An", "Chi", "Binh", "Dung", "Giang", "Hoa")


def position(hand, *areas, totals=None, **options):
    """Seat 0 to move. Each area is given by its top cards."""
    rules = Nox(len(areas), options)
    piles = [[(top,) for top in area] for area in areas]
    scores = (totals,) if totals else ()
    table = NoxPublic(len(scores) + 1, tuple(map(tuple, piles)), scores)
    deck_size = len(rules.cards) - 3 * len(areas) - sum(map(len, areas))
    return rules, NoxView(0, 0, table, hand, (3,) * len(areas), deck_size)


def choices(rules, view, level):
    return {choose(rules, view, level, seed) for seed in range(3)}


def views_of_game(levels, options, seed=1):
    match = Match(Setup("nox", tuple(map(Seat, NAMES, levels)), options, seed))
    for number in range(2000):
        if match.over:
            return
        view = match.view(match.to_move)
        yield match.rules, view
        assert not isinstance(match.play(choose(match.rules, view, levels[view.seat], number)), Refusal)
    pytest.fail("the game did not finish")


@pytest.mark.parametrize("level", LEVELS)
def test_ends_the_round_with_a_big_lead(level):
    rules, view = position((12, 1, 3), (15, 14, 13, 11, 10), (4, 2))
    assert all(rules.preview_legal(view, play).ends_hand for play in choices(rules, view, level))


@pytest.mark.parametrize("level", LEVELS)
def test_does_not_end_the_round_for_the_leader(level):
    rules, view = position((12, 1, 3), (4, 2), (15, 14, 13, 11, 10))
    assert not any(rules.preview_legal(view, play).ends_hand for play in choices(rules, view, level))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_fills_a_rivals_area_that_lacks_a_colour(level):
    rules, view = position((1, 3, 6), (9, 7, 8), (15, 14, 12, 11, 4))
    assert choices(rules, view, level) == {PlayCard(1, 1, None)}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_does_not_win_a_round_that_loses_the_game(level):
    areas = (15, 14, 13, 11, 10), (4, 2, 6)
    rules, view = position((12, 1, 3), *areas, totals=(20, 145))
    assert not any(rules.preview_legal(view, play).ends_hand for play in choices(rules, view, level))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_under_best_scoring_the_same_round_is_worth_ending(level):
    areas = (15, 14, 13, 11, 10), (4, 2, 6)
    rules, view = position((12, 1, 3), *areas, totals=(20, 145), scoring="best", target=150)
    assert all(rules.preview_legal(view, play).ends_hand for play in choices(rules, view, level))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_merges_the_leaders_piles_before_they_can_end_the_round(level):
    rules, view = position((11, 2, 3), (4,), (15, 14, 13, 11, 10))
    assert choices(rules, view, level) == {PlayCard(11, 1, 15)}


@pytest.mark.parametrize("level", LEVELS)
def test_plays_the_last_cards_of_the_deck(level):
    rules = Nox(2)
    for hand, sizes in (((15,), (1, 0)), ((15,), (1, 1)), ((15, 2), (2, 2))):
        left = Counter(rules.cards) - Counter([*hand, *(7,) * sizes[1]])
        areas = tuple(
            tuple(
                tuple(card for card in left.elements() if rules.colour[card] == colour and card % 2 == seat)
                for colour in rules.colours
            )
            for seat in range(2)
        )
        view = NoxView(0, 0, NoxPublic(1, areas, ()), hand, sizes, 0)
        assert choices(rules, view, level) <= set(rules.moves(view))


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        (("hard", "normal"), {"target": 1}),
        (("easy", "hard", "normal"), {"scoring": "best", "target": 30}),
        (("easy", "normal", "easy", "normal", "easy", "hard"), {"target": 20}),
    ],
)
def test_games_finish_and_a_choice_depends_only_on_view_and_seed(levels, options):
    for rules, view in list(views_of_game(levels, options))[::4]:
        fresh = Nox(rules.players, options)
        assert choose(rules, view, levels[view.seat], 5) == choose(fresh, view, levels[view.seat], 5)


@pytest.mark.parametrize(
    ("hand", "areas", "play", "words"),
    [
        (
            (4,),
            ((9, 7, 8), (1, 2, 3, 5, 6)),
            PlayCard(4, 1, None),
            "it ends the round while you lead it by 3",
        ),
        ((8,), ((9, 7), (1,)), PlayCard(8, 0, None), "with every colour, your area scores 24"),
        ((8,), ((9,), (1,)), PlayCard(8, 0, None), "your area needs orange to score"),
        ((15,), ((9, 7, 8), (1,)), PlayCard(15, 0, 9), "your score rises from 24 to 30"),
        ((1,), ((9,), (15, 7, 8)), PlayCard(1, 1, 15), "on Chi’s 15: their score falls from 30 to 16"),
        ((1,), ((9,), (15, 7)), PlayCard(1, 1, None), "it fills their area, which still lacks orange"),
    ],
)
def test_the_hint_gives_a_reason_from_the_table(hand, areas, play, words):
    rules, view = position(hand, *areas)
    assert explain(rules, view, play).render(NAMES).endswith(f"{words}.")


@pytest.mark.parametrize("levels", [("random", "easy"), ("normal", "random", "easy", "easy")])
def test_every_legal_move_is_explained_in_one_short_line(levels):
    for rules, view in views_of_game(levels, {}):
        for play in rules.moves(view):
            line = explain(rules, view, play).render(NAMES)
            assert line.startswith(f"Put the {play.card} ") and line.endswith(".") and len(line) <= 90


def test_the_search_finds_the_best_move_through_shared_noise():
    worth = {"a": 0.0, "b": 0.3, "c": 0.2, "d": 0.1, "e": 0.25}
    rng = Random(1)

    def search(head_starts):
        return best_by_playouts(
            head_starts, lambda: rng.gauss(0, 9), lambda luck, move: worth[move] + luck, 60
        )

    assert search(dict.fromkeys(worth, 0.0)) == "b"
    assert search({**dict.fromkeys(worth, 0.0), "e": 0.1}) == "e"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_takes_a_win_however_well_the_round_is_going(level):
    rules, view = position((12, 1, 3), (15, 14, 13, 11, 10), (4,), totals=(100, 0))
    assert all(rules.preview_legal(view, play).ends_game for play in choices(rules, view, level))


def test_a_sole_win_comes_before_a_shared_one():
    rules, view = position((3, 1, 1), (15, 14, 13, 11, 10), (4, 5, 6), totals=(96, 145), target=160)
    assert sensible_plays(rules, view) == [PlayCard(3, 0, None)]


def test_no_sensible_play_leaves_the_leader_a_win_that_could_be_spoilt():
    rules, view = position((11, 2, 3), (4,), (15, 14, 13, 11, 10), totals=(0, 110))
    assert sensible_plays(rules, view) == [PlayCard(11, 1, 15)]
