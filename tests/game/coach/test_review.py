from pathlib import Path

import pytest
from msgspec.structs import replace

from game import bots
from game.coach import words
from game.coach.coaches import FittedCoach, PlainCoach, coach_for
from game.coach.model import read_weights
from game.coach.review import Review, accuracy, review
from game.coach.verdicts import Verdict, judge
from game.records.format import read_record
from game.records.replay import replay
from game.rules import Match, games
from game.text import UserError
from tests.game.helpers import listed, new_match, play, play_by_bots, play_randomly

FAULTS = Path(__file__).parents[1] / "games" / "manhattan" / "faults"
MODES = [
    ("nox", 6, {}),
    ("nox", 3, {"scoring": "best"}),
    ("phase10", 4, {"order": "any", "wild_swap": "yes"}),
    ("phase10", 2, {"advance": "always"}),
    ("manhattan", 5, {}),
    ("diary", 1, {"rows": 2}),
    ("diary", 3, {}),
    ("diary", 2, {"mode": "comp"}),
    ("diary", 4, {"mode": "comp"}),
]


def only_the_last(match, steps):
    """The match with all but its last steps beyond review, which keeps a test short."""
    kept = len(match.steps) - steps
    short = Match(match.setup, match.rules.sheets)
    short.resume(match.branch(kept).position, match.notation()[:kept], ())
    for move in match.notation()[kept:]:
        play(short, move)
    return short


@pytest.mark.parametrize(("name", "players", "options"), MODES, ids=str)
def test_every_mode_has_a_weight_for_every_feature_and_starts_open(name, players, options):
    match = new_match(name, players, 2, **options)
    coach = coach_for(match.rules)
    assert isinstance(coach, FittedCoach)
    reading = coach.read(match.view(0))
    features = {feature for side in reading.sides.values() for feature in side}
    assert features == set(read_weights(coach.weights_file).models[reading.model])
    assert 0 < coach.chance(match.view(0)) < 1


def test_a_lead_raises_the_chance():
    level, ahead = (new_match("phase10", 2, 1, head_start=[start]) for start in (0, 3))
    chances = [coach_for(match.rules).chance(match.view(0)) for match in (level, ahead)]
    assert chances[1] > chances[0] + 0.15


@pytest.mark.parametrize(
    ("record", "move"), [("bot-ends-with-win-in-hand", "end"), ("bot-retrieves-with-win-in-hand", "retrieve")]
)
def test_a_win_that_was_passed_up_is_the_costliest_decision(record, move):
    match = replay(read_record(FAULTS / f"{record}.json"))
    seat = match.to_move
    play(match, move)
    found = review(only_the_last(match, 1), seat)
    decision = found.costliest()[0]
    assert decision.missed_win and decision.chance == 1 and decision.loss > 0
    match.undo()
    play(match, *decision.best)
    assert match.standings().winners == (seat,)
    assert review(only_the_last(match, len(decision.best)), seat).accuracy == 100


@pytest.mark.parametrize("name", games())
def test_following_the_hints_is_never_a_mistake(name):
    match = new_match(name, 2, 4)
    for number in range(4):
        view = match.view(match.to_move)
        play(match, bots.choose(match.rules, view, bots.ADVISER, bots.advice_seed(number)))
    match.end()
    found = review(match, 0)
    assert found.decisions and found.accuracy == 100 and not found.costliest()


def test_throwing_a_wild_away_is_a_mistake_with_a_reason():
    match = new_match("phase10", 2, 1, phases=[4])
    while not (match.view(match.to_move).table.drawn and "W" in match.view(match.to_move).hand):
        play_by_bots(match, 1)
    view, wild = match.view(match.to_move), match.rules.parse("discard W")
    [verdict] = judge(coach_for(match.rules), view, match.move_count, (wild,))
    assert 0.02 < verdict.loss <= verdict.chance
    assert match.rules.check(view, verdict.best[0]) is None and verdict.advice


def test_only_the_move_that_went_wrong_is_blamed_for_a_turn():
    match = replay(read_record(FAULTS / "bot-ends-with-win-in-hand.json"))
    coach, view = coach_for(match.rules), match.view(match.to_move)
    started = (coach.winning_moves(view)[0], match.rules.parse("end"))
    first, second = judge(coach, view, match.move_count, started)
    assert not first.is_mistake and first.chance == 1
    assert second.missed_win and second.moves_played == match.move_count + 1


@pytest.mark.parametrize(
    ("rare_finds", "chance", "loss"),
    [(True, 0.9, 0.4), (True, 0.5, 0.2), (True, 0.1, 0), (False, 0.5, 0.4), (False, 0.1, 0.1)],
)
def test_a_move_loses_only_the_chance_that_it_had_and_the_rest_is_a_missed_gain(rare_finds, chance, loss):
    match = new_match("nox", 2, 1)
    coach, view = coach_for(match.rules), match.view(match.to_move)
    hinted = bots.choose(match.rules, view, bots.ADVISER, bots.advice_seed(0))
    played = next(move for move in match.rules.moves(view) if move.card != hinted.card)
    play(match, played)
    coach.deals, coach.shortlist, coach.doubt, coach.has_rare_finds = 2, 0, 0, rare_finds
    coach.checkpoints, coach.estimate = lambda: (1,), lambda view: chance
    coach.glance = lambda position, seat, rng: 0.3 if position.table == match.position.table else 0.7
    [verdict] = judge(coach, view, 0, (played,))
    assert (verdict.loss, verdict.missed_gain) == pytest.approx((loss, 0.4 - loss))


def test_play_and_luck_add_up_to_the_result_and_forced_moves_are_no_decisions():
    match = play_randomly(new_match("nox", 2, 1, target=20), 500)
    found = review(match, 1)
    assert found.chances[-1] == (1 in match.standings().winners)
    assert found.chances[0] + found.by_play + found.by_luck == pytest.approx(found.chances[-1])
    assert found.by_play < 0
    for decision in found.decisions:
        assert match.steps[decision.moves_played].seat == 1
        assert len(match.rules.moves(match.view(1, decision.moves_played))) > 1
        assert 0 <= decision.loss <= decision.chance <= 1


def test_the_plain_coach_reviews_a_game_from_its_rules_alone(monkeypatch):
    monkeypatch.setattr("game.coach.coaches.game_module", lambda game, module: None)
    match = play_randomly(new_match("nox", 2, 1, target=1), 500)
    assert isinstance(coach_for(match.rules), PlainCoach)
    found = review(only_the_last(match, 1), match.steps[-1].seat)
    assert len(found.decisions) == 1 and 0 < found.chances[0] <= 1


def test_a_turn_that_is_still_being_played_gets_no_verdict():
    match = new_match("diary", 1, 3)
    while match.view(0).table.question or not any(move.startswith("lock") for move in listed(match)):
        play_by_bots(match, 1)
    play(match, next(move for move in listed(match) if move.startswith("lock")))
    assert not review(only_the_last(match, 1), 0).decisions


def test_a_save_whose_moves_cannot_be_replayed_says_so():
    with pytest.raises(UserError, match="cannot be replayed"):
        review(only_the_last(play_randomly(new_match("nox"), 4), 0), 0)


def decision(chance, loss, slip):
    return Verdict(0, (), (), chance, loss, slip=slip)


@pytest.mark.parametrize(
    ("loss", "missed_gain", "grade"),
    [(0.196, 0, "Blunder"), (0.05, 0.03, "Mistake"), (0.01, 0.2, "Missed chance"), (0, 0.03, "Inaccuracy")],
)
def test_a_grade_agrees_with_the_cost_that_is_shown(loss, missed_gain, grade):
    assert str(words.grade(Verdict(0, (), (), 0.5, loss, missed_gain))) == grade


def test_accuracy_sees_bad_moves_in_a_lost_game_but_weighs_them_less():
    good, bad_when_lost, bad = decision(0.5, 0, 0), decision(0.001, 0, 1), decision(0.5, 0.23, 1)
    assert accuracy([], 1) is None
    assert 100 == accuracy([good], 1) > accuracy([good, bad_when_lost], 1) > accuracy([good, bad], 1) > 0


@pytest.mark.parametrize(
    ("end", "loss", "missed_gain", "accuracy", "start_of_sentence"),
    [
        (0, 0.02, 0, 90, "Bad luck"),
        (0, 0.02, 0, 70, "More bad luck"),
        (0, 0.02, 0, 50, "Not only bad luck"),
        (0, 0.2, 0, 90, "More bad luck"),
        (0, 0.45, 0, 50, "More bad play"),
        (0, 0.9, 0, 50, "The luck was with you"),
        (0, 0.3, 0.6, 50, "Good chances came"),
        (1, 0.02, 0, 90, "A clean win"),
        (1, 0.02, 0, 70, "A fair win"),
        (1, 0.02, 0, 50, "A lucky win"),
        (1, 0.9, 0, 90, "A lucky win"),
        (0.4, 0.2, 0, 50, "The game was not played to its end"),
    ],
)
def test_bad_luck_is_told_from_bad_play(end, loss, missed_gain, accuracy, start_of_sentence):
    found = Review(0, (0.5, end), (replace(decision(1, loss, 0), missed_gain=missed_gain),), accuracy)
    assert str(words.luck_or_play(found)).startswith(start_of_sentence)
