"""The hard bot's arrays play NOX as the rules do, and its tuner and weights still fit them."""

import numpy as np
import pytest

from game.bots import choose
from game.games.nox.bots.hard import dealt_at_random, moves_of, without_best_cards
from game.games.nox.bots.learnt.features import Features
from game.games.nox.bots.learnt.network import Network, lead_scale, network_for, odds_from_totals
from game.games.nox.bots.learnt.rival import likeliest_plays
from game.games.nox.bots.learnt.rounds import Pack
from game.games.nox.rules import Nox
from game.games.nox.state import PlayCard, place, tops
from game.rules import Match, Seat, Setup
from game.rules.common import clockwise, replaced
from game.sheets.cards import built_in
from tests.game.games.nox.test_bots import position
from tests.game.helpers import play, play_randomly
from tests.training import nox

COLOURS = ("blue", "green", "orange")


def sheet(numbers, colours=COLOURS, count=4):
    return [{"number": n, "colour": colours[n % len(colours)], "count": count} for n in numbers]


SHEETS = {
    "built in": built_in("nox")["cards"],
    "high numbers": sheet(range(5, 100, 4)),
    "two colours": sheet(range(1, 9), COLOURS[:2]),
    "runs out": sheet(range(1, 5), count=5),
    "one number": sheet([7], count=20),
}


def new_game(cards, players, **options):
    seats = tuple(Seat(f"P{number}") for number in range(players))
    return Match(Setup("nox", seats, options, 3), {"cards": SHEETS[cards]})


@pytest.mark.parametrize(("players", "scoring"), [(2, "all"), (3, "best"), (6, "all")])
@pytest.mark.parametrize("cards", SHEETS)
def test_the_arrays_have_the_plays_scores_and_endings_of_the_rules(cards, players, scoring):
    match = play_randomly(new_game(cards, players, scoring=scoring), 60)
    rules, pack = match.rules, Pack(match.rules)
    for number, step in enumerate(match.steps):
        view, seats = match.view(step.seat, after=number), clockwise(step.seat, players)
        rounds = dealt_at_random(pack, view, 1, np.random.default_rng(0))
        plays = rounds.plays()
        states, following = rounds.states(plays), rounds.after(plays)
        found = []
        for index, (_, held, owner, onto) in enumerate(zip(*plays, strict=True)):
            card, top = view.hand[held], pack.numbers[onto]
            found.append(move := PlayCard(card, seats[owner], None if top == card else top))
            areas = replaced(view.table.areas, move.seat, place(view.table.areas[move.seat], card, move.onto))
            assert list(states.scores()[:, index]) == [rules.round_points(areas)[seat] for seat in seats]
            assert states.over()[index] == rules.preview_legal(view, move).ends_hand
            assert list(pack.points[following.showing[:, 0, index] > 0]) == sorted(tops(areas[seats[1]]))
        assert sorted(map(str, found)) == sorted(str(m) for m in rules.moves(view) if m.onto != m.card)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("cards", list(SHEETS)[1:])
def test_hard_plays_an_edited_sheet_to_the_end(cards, players):
    match = new_game(cards, players, target=1)
    while not match.over and len(match.steps) < 200:
        level = "hard" if len(match.steps) % 7 == 0 else "normal"
        play(match, choose(match.rules, match.view(match.to_move), level, 0))
    assert match.over


def test_a_rival_who_has_moved_is_thought_less_likely_to_hold_the_card_it_needs():
    rules, view = position((1, 2, 4), (9, 7), (15, 14, 12, 11, 5))  # any orange card would end the round
    pack = Pack(rules)

    def holding_orange(rounds):
        return pack.colours[COLOURS.index("orange")][rounds.hands[:, 1]].max(axis=0).mean()

    dealt = dealt_at_random(pack, view, 500, np.random.default_rng(0))
    guessed = without_best_cards(dealt)
    assert holding_orange(guessed) < holding_orange(dealt) - 0.1
    assert (guessed.hands[:, 0] == dealt.hands[:, 0]).all()


@pytest.mark.parametrize("players", [2, 4])
def test_the_rival_in_playouts_mostly_plays_as_normal_does(players):
    match, agreed = new_game("built in", players, target=80), []
    pack = Pack(match.rules)
    while not match.over:
        view = match.view(match.to_move)
        plays, _ = likeliest_plays(dealt_at_random(pack, view, 1, np.random.default_rng(0)))
        move = choose(match.rules, view, "normal", 0)
        agreed.append(moves_of(pack, view, plays) == [move])
        play(match, move)
    assert np.mean(agreed) > 0.8


def test_the_tuners_gradient_is_the_slope_of_its_loss(monkeypatch):
    monkeypatch.setattr(nox, "ROUNDS_A_BATCH", 16)
    pack, rng = Pack(Nox(3)), np.random.default_rng(0)
    network = Network(*(weights.astype(float) for weights in network_for(3)))
    own, rivals, totals, aim = nox.self_play(network, pack, rng, 0.1)
    totals[:] = 0  # the gradient leaves out the factor `lead_scale`, which is then the same for all
    scale = lead_scale(pack, totals)

    def loss(weights):
        odds = odds_from_totals(pack, totals) + Network(*weights).layers(Features(own, rivals))[-1] / scale
        return np.mean(scale * (np.logaddexp(0, odds) - aim * odds))

    for index, slope in enumerate(nox.gradient(network, pack, own, rivals, totals, aim)):
        nudge = rng.normal(0, 1e-7, slope.shape)
        change = loss(replaced(network, index, network[index] + nudge)) - loss(network)
        assert change == pytest.approx((slope * nudge).sum(), rel=0.02)
