from random import Random

import pytest
from msgspec.structs import replace

from game.bots import choose, explain
from game.games.phase10.bots.common import STUCK_TURNS
from game.games.phase10.bots.crowd.rivals import Rivals, threats
from game.games.phase10.bots.inference import dangers
from game.games.phase10.bots.needs import needs_of
from game.games.phase10.bots.shedding import shed_most
from game.games.phase10.bots.weights import DUEL
from game.games.phase10.groups import Group
from game.games.phase10.rules import DRAW_DECK, DRAW_DISCARD, Phase10
from game.games.phase10.state import Discard, Hit, Lay, Phase10Public, Phase10View, Progress
from game.rules import Match, Refusal, Seat, Setup

LEVELS = ("easy", "normal", "hard")
NAMES = ("An", "Chi", "Binh", "Dung", "Giang", "Hoa")
RUN = Group("run", ("R3", "R4", "G5", "G6", "Y7", "Y8", "B9"), 3)
SETS = Group("set", ("B2", "G2", "Y2"), 2), Group("set", ("B11", "G11", "Y11"), 11)


def position(hand, phases=(1, 1), top="B12", drawn=True, laid=None, shown="", thrown=""):
    """Seat 0 to move; `shown` and `thrown` are seat 1's."""
    players = len(phases)
    rules = Phase10(players)
    nothing = ((),) * players
    laid = laid or nothing
    table = Phase10Public(
        1,
        Progress(tuple(phase - 1 for phase in phases), ()),
        phases,
        drawn,
        (*thrown.split(), top),
        laid,
        shown=((), tuple(shown.split()), *nothing[2:]),
        thrown=((), tuple(thrown.split()), *nothing[2:]),
    )
    cards = rules.deck.by_number(hand.split())
    on_table = [sum(len(group.cards) for group in groups) for groups in laid]
    sizes = (len(cards), *(10 - count for count in on_table[1:]))
    deck_size = len(rules.deck.cards) - sum(sizes) - sum(on_table) - len(table.discards)
    return rules, Phase10View(0, 0, table, cards, sizes, deck_size)


def choices(rules, view, level):
    return {choose(rules, view, level, seed) for seed in range(4)}


def views_of_game(levels, options, seed=1):
    match = Match(Setup("phase10", tuple(map(Seat, NAMES, levels)), options, seed))
    for number in range(10_000):
        if match.over:
            return
        view = match.view(match.to_move)
        yield match.rules, view
        assert not isinstance(match.play(choose(match.rules, view, levels[view.seat], number)), Refusal)
    pytest.fail("the game did not finish")


@pytest.mark.parametrize("level", LEVELS)
def test_takes_a_wild_and_leaves_a_useless_card(level):
    hand = "R1 G1 R2 R4 G4 B5 Y6 Y7 B8 R9"
    assert choices(*position(hand, top="W", drawn=False), level) == {DRAW_DISCARD}
    assert choices(*position(hand, top="B12", drawn=False), level) == {DRAW_DECK}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_takes_the_card_that_completes_the_phase(level):
    rules, view = position("R1 R2 G3 B4 Y6 Y7 B11 R11 G11 R12", (4, 4), top="R5", drawn=False)
    assert choices(rules, view, level) == {DRAW_DISCARD}
    assert explain(rules, view, DRAW_DISCARD).render() == "Take the red 5: it completes your phase."


@pytest.mark.parametrize("level", LEVELS)
def test_keeps_its_wilds_and_its_pairs(level):
    rules, view = position("W R1 G1 R4 G4 B5 Y6 Y7 B8 R9 G10")
    assert not {move.card for move in choices(rules, view, level)} & {"W", "R1", "G1", "R4", "G4"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_gives_up_the_pair_whose_other_copies_are_gone(level):
    gone = "R4 Y4 Y4 B4 B4 G4"
    rules, view = position("R1 G1 R4 G4 R6 G6 R8 G8 R9 G9 W", (7, 4), thrown=gone)
    assert {move.card[1:] for move in choices(rules, view, level)} == {"4"}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_skips_the_rival_nearest_to_going_out(level):
    rules, view = position("S R1 G2 R3 G4 B5 Y6 Y7 B8 R9 G10", (1, 1, 1), laid=((), (), SETS))
    assert choices(rules, view, level) == {Discard("S", 2)}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_does_not_feed_a_laid_rival(level):
    rules, view = position("R1 G1 R4 G4 B5 Y6 Y7 B8 R9 R11 G3", laid=((), SETS))
    assert Discard("R11") not in choices(rules, view, level)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bridges_a_gap_in_a_run_with_a_wild(level):
    rules, view = position("W R11 R12 G5", (4, 4), laid=((RUN,), ()))
    assert choices(rules, view, level) == {Hit("W", 0, 0, "high")}
    assert shed_most(rules, view.table.laid, view.hand).hand == ("G5",)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_lays_the_twin_that_a_rivals_colour_would_not_take_and_goes_out(level):
    reds = (Group("colour", ("R1", "R1", "R2", "R3", "R4", "R7", "R8"), colour="red"),)
    rules, view = position("G1 G2 G3 Y4 R5 B5 B6 B7 Y8 R12 Y12", (4, 8), laid=((), reds))
    (lay,) = choices(rules, view, level)
    assert "B5" in lay.groups[0]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_skips_the_rival_who_needs_only_this_phase(level):
    rules, view = position("S R1 G1 R3 G4 B5 Y6 Y7 B8 R9 G10", (7, 1, 10), laid=((), SETS, ()))
    assert choices(rules, view, level) == {Discard("S", 2)}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("phases", [(6, 1), (6, 1, 1)])
def test_never_hands_a_rival_the_card_to_go_out_with(level, phases):
    laid = ((), SETS, ())[: len(phases)]
    rules, view = position("R2 G2 R3 G4 B5 Y6 R11 G11 B11 Y11 Y2", phases, laid=laid)
    view = replace(view, hand_sizes=(11, 1, *view.hand_sizes[2:]))
    assert not {move.card[1:] for move in choices(rules, view, level)} & {"2", "11"}


def test_hard_holds_its_phase_back_only_while_that_is_safe():
    hand = "R1 R2 G3 W B5 Y6 Y7 B11 R11 G11 Y11"
    rules, view = position(hand, (4, 1))
    assert {move.card[1:] for move in choices(rules, view, "hard")} == {"11"}
    assert isinstance(choose(rules, view, "normal", 1), Lay)
    rival_has_laid = position(hand, (4, 1), laid=((), (SETS[0], Group("set", ("B9", "G9", "Y9"), 9))))
    rival_may_go_out_at_once = position(hand, (4, 6), thrown="R9 G9 Y10 B10 R12 G12 Y12 R10 G10")
    can_go_out = position("R1 R2 G3 W B5 Y6 Y7 B8 R9 G10 Y1", (4, 1))
    for rules, view in (rival_has_laid, rival_may_go_out_at_once, can_go_out):
        assert isinstance(choose(rules, view, "hard", 1), Lay)


@pytest.mark.parametrize(("last", "move"), [("Y11", Discard("Y11")), ("S", Discard("S", 1))])
def test_the_hint_says_why_a_phase_is_held_back(last, move):
    rules, view = position(f"R1 R2 G3 W B5 Y6 Y7 B11 R11 G11 {last}", (4, 1))
    reason = "hold your phase back, as you would keep 3 cards and rivals could add to it."
    assert explain(rules, view, move).render(NAMES).endswith(reason)


def test_against_several_rivals_hard_lays_at_once():
    rules, view = position("R1 R2 G3 W B5 Y6 Y7 B11 R11 G11 Y11", (4, 1, 1))
    assert isinstance(choose(rules, view, "hard", 1), Lay)


@pytest.mark.parametrize(
    ("top", "move"), [("W", DRAW_DISCARD), ("B7", DRAW_DISCARD), ("B12", DRAW_DECK), ("S", DRAW_DECK)]
)
def test_against_several_rivals_hard_takes_only_a_card_that_helps(top, move):
    rules, view = position("R1 G1 B1 R4 G5 Y7 G7 B8 R9 R2", (7, 7, 7, 7), top=top, drawn=False)
    assert choices(rules, view, "hard") == {move}


@pytest.mark.parametrize("leader", [2, 3])
def test_hard_skips_the_leader_who_has_yet_to_lay(leader):
    phases = tuple(9 if seat == leader else 7 if seat != 1 else 1 for seat in range(4))
    rules, view = position("S R1 G1 B1 R4 G4 B4 Y4 B8 R9 G10", phases, laid=((), SETS, (), ()))
    assert choices(rules, view, "hard") == {Discard("S", leader)}


def test_hard_saves_its_only_skip_while_nobody_has_laid_and_its_own_phase_is_far():
    far, near = "S R1 G1 R3 G4 B5 Y6 Y7 B8 R9 G10", "S R1 G1 B1 Y1 R4 G4 B4 B8 R9 G10"
    assert choose(*position(far, (7, 7, 9, 7)), "hard", 1).card != "S"
    for hand in (near, far.replace("G10", "S")):
        assert choose(*position(hand, (7, 7, 9, 7)), "hard", 1) == Discard("S", 2)
    assert choose(*position(far, (7, 7, 10, 7)), "hard", 1) == Discard("S", 2)


@pytest.mark.parametrize(("safe", "wanted"), [("6", "9"), ("9", "6")])
def test_against_several_rivals_hard_throws_what_the_next_player_threw(safe, wanted):
    hand = "R1 G1 B1 Y1 R4 G4 B4 Y6 G6 R9 G9"
    rules, view = position(hand, (7, 7, 7, 7), shown=f"B{wanted}", thrown=f"B{safe}")
    assert choose(rules, view, "hard", 1).card[1:] == safe


def test_a_rival_on_a_run_wants_middle_numbers_that_it_has_not_taken():
    rules, view = position("R1 G1 R4 G4 B5 Y6 Y7 B8 R9 R11 G3", (7, 4, 7), shown="G7")
    wanted = Rivals(rules, view).wanted(1)
    assert wanted["Y6"] > wanted["R11"] > 5 * wanted["Y7"]


def test_threats_follow_phases_and_then_points():
    rules, view = position("W", (5, 8, 8, 6))
    progress = Progress(view.table.progress.done, ((0, 90, 20, 20),))
    threat = threats(rules, replace(view, table=replace(view.table, progress=progress)))
    assert threat[2] > threat[1] > threat[3]
    assert sum(threat.values()) == pytest.approx(1)


def test_reads_what_a_rival_collects_and_what_it_refuses():
    rules, view = position("R1 G1 R4 G4 B5 Y6 Y7 B8 R9 R11 G3", (7, 7), shown="G9", thrown="G6 R5")
    danger = dangers(rules, view, 1, Random(1), DUEL)
    assert danger["R9"] == max(danger.values()) > 5 * max(danger["Y6"], danger["B5"])


@pytest.mark.parametrize("level", LEVELS)
def test_only_a_long_stuck_hand_makes_it_give_up_cards_of_its_phase(level):
    rules, view = position("R1 G1 R4 G4 B5 Y6 Y7 B8 R9 G10 G12")
    for turns, breaks_a_pair in ((STUCK_TURNS, False), (2 * STUCK_TURNS, True)):
        stuck = replace(view, table=replace(view.table, thrown=(("B12",) * turns, ())))
        thrown = {choose(rules, stuck, level, seed).card for seed in range(60)}
        assert bool(thrown & {"R1", "G1", "R4", "G4"}) == breaks_a_pair


def test_the_distance_to_a_phase_agrees_with_the_rules():
    rng = Random(1)
    for phase in range(1, 11):
        rules, view = position("W", (phase, phase))
        needs = needs_of(rules.deck, rules.phase(view, 0))
        for _ in range(150):
            hand = rules.deck.by_number(["W", *rng.sample(rules.deck.cards, 10)])
            assert (needs.distance(hand) <= 0) == bool(rules.lays(replace(view, hand=hand)))


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        (("hard", "hard"), {"phases": [6, 8]}),
        (("easy", "hard", "normal"), {"phases": [3, 10], "advance": "always", "skip_limit": "hand"}),
        (("easy", "normal", "easy", "normal", "easy", "hard"), {"phases": [7]}),
    ],
)
def test_games_finish_and_a_choice_depends_only_on_view_and_seed(levels, options):
    for rules, view in list(views_of_game(levels, options))[::7]:
        fresh = Phase10(rules.players, options)
        assert choose(rules, view, levels[view.seat], 5) == choose(fresh, view, levels[view.seat], 5)


@pytest.mark.parametrize("phase", ["colour 4 + run 3", "run 3 + run 3", "set 2 + set 2 + colour 3", "run 6"])
def test_three_hard_bots_finish_a_game_on_custom_sheets(phase):
    names = [f"{colour}{number}" for colour in "RG" for number in (3, 4, 5, 6, 7, 8, 20)]
    cards = [{"card": card, "count": 4, "points": 0} for card in (*names, "W", "S")]
    seats = tuple(map(Seat, NAMES[:3]))
    match = Match(Setup("phase10", seats), {"cards": cards, "phases": [{"groups": phase}]})
    while not match.over:
        move = choose(match.rules, match.view(match.to_move), "hard", len(match.steps))
        assert not isinstance(match.play(move), Refusal)
        assert len(match.steps) < 2000


@pytest.mark.parametrize("level", LEVELS)
def test_in_a_play_off_only_those_dealt_in_matter(level):
    rules, view = position("R1 G1 R4 G4 B5 Y6 Y7 B8 R9 G10 G12", (10, 10, 10))
    table = replace(view.table, progress=Progress((10, 9, 10), (), play_off=(0, 2)))
    view = replace(view, table=table, hand_sizes=(11, 0, 10), deck_size=view.deck_size + 10)
    assert choices(rules, view, level) <= set(rules.moves(view))
    assert choices(rules, replace(view, hand=(*view.hand[:-1], "S")), level) == {Discard("S", 2)}


@pytest.mark.parametrize(
    ("hand", "move", "words"),
    [
        ("R10 R11 G5 G6", Hit("R10", 0, 0), "Add the red 10 to your run: it makes room for your red 11."),
        ("R10 G5", Hit("R10", 0, 0), "Add the red 10 to your run: you can then go out in this turn."),
        ("R12 G5", Discard("R12"), "Discard the red 12: it fits no group, and would cost you 10 points."),
        ("R11 G5", Discard("G5"), "Discard the green 5: your red 11 is nearer to joining a run."),
        ("G5", Discard("G5"), "Discard the green 5: your hand is then empty, so you go out."),
        ("S G5", Discard("S", 1), "Skip Chi: they lose a turn in the race for phase 4."),
    ],
)
def test_the_hint_gives_a_reason_from_the_position(hand, move, words):
    rules, view = position(hand, (4, 4), laid=((RUN,), ()))
    assert explain(rules, view, move).render(NAMES) == words


def test_the_hint_names_the_card_that_the_next_player_could_play():
    rules, view = position("R1 G1 Y1 G2 B4 R5 R6 R7 Y8 B12 Y12", (6, 4), laid=((), (RUN,)))
    assert explain(rules, view, Discard("R1")).render(NAMES) == (
        "Discard the red 1: you can spare it, and Chi cannot play it, unlike your green 2."
    )


def test_every_legal_move_is_explained_in_one_short_line():
    for rules, view in views_of_game(("easy", "normal", "easy"), {"phases": [1, 2, 4, 8, 10]}):
        for move in rules.moves(view):
            line = explain(rules, view, move).render(NAMES)
            assert ": " in line and line.endswith(".") and len(line) <= 100, line
