"""The hard bot's arrays play NOX as the rules do, and its tuner and weights still fit them."""

from collections import Counter

import numpy as np
import pytest

from game.bots import choose
from game.games.nox.bots.hard import moves_of
from game.games.nox.bots.learnt.features import Features, features_of
from game.games.nox.bots.learnt.hands import Dealer, clues, seen
from game.games.nox.bots.learnt.network import Network, lead_scale, network_for, odds_from_totals, sigmoid
from game.games.nox.bots.learnt.rival import likeliest_plays
from game.games.nox.bots.learnt.rounds import Pack
from game.games.nox.rules import Nox
from game.games.nox.state import PlayCard, place, tops
from game.rules import Match, Seat, Setup
from game.rules.common import clockwise, replaced
from game.sheets.cards import built_in
from tests.game.games.nox.test_bots import position
from tests.game.helpers import play, play_randomly
from tests.training import nox_hands
from tests.training.nox import against_normal, learning, self_play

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
        rounds = seen(pack, view)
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


@pytest.mark.parametrize(("cards", "players"), [("built in", 2), ("runs out", 3), ("one number", 6)])
def test_a_deal_fills_the_rivals_hands_with_unseen_cards(cards, players):
    match = play_randomly(new_game(cards, players), 22)
    pack = Pack(match.rules)
    for number, step in enumerate(match.steps):
        view = match.view(step.seat, after=number)
        rounds = Dealer(pack, view, np.random.default_rng(0)).deal(10, draws=3)
        sizes = [view.hand_sizes[seat] for seat in clockwise(step.seat, players)]
        assert (rounds.hands != pack.no_card).sum(axis=0).T.tolist() == [sizes] * 10
        assert len(rounds.deck) == min(3, view.deck_size)
        for hidden in np.concatenate([*rounds.hands[:, 1:], rounds.deck]).T:
            dealt = Counter(pack.numbers[card] for card in hidden if card != pack.no_card)
            assert dealt <= Counter(match.rules.unseen(view))


def test_a_rival_who_has_moved_is_thought_to_have_kept_poor_cards():
    rules, view = position((1, 2, 4), (9, 7), (15, 14, 12, 11))  # the rival lacks orange
    pack = Pack(rules)
    *kept, drawn = Dealer(pack, view, np.random.default_rng(0)).deal(500, draws=1).hands[:, 1]
    orange = pack.colours[COLOURS.index("orange")]
    assert orange[np.array(kept)].mean() < orange[drawn].mean() - 0.1
    assert pack.points[np.array(kept)].mean() < pack.points[drawn].mean() - 1


def test_the_fit_of_the_clues_finds_that_high_cards_are_seldom_kept():
    weights, pack = nox_hands.train({2: 60}, np.random.default_rng(0)), Pack(Nox(2))
    assert weights.keys() == clues(seen(pack, position((1, 2, 4), (9, 7), (15, 14))[1]), 1).keys()
    assert weights["size"] + weights["size, early"] < 0


@pytest.mark.parametrize("players", [2, 4])
def test_the_rival_in_playouts_mostly_plays_as_normal_does(players):
    match, agreed = new_game("built in", players, target=80), []
    pack = Pack(match.rules)
    while not match.over:
        view = match.view(match.to_move)
        plays, _ = likeliest_plays(seen(pack, view))
        move = choose(match.rules, view, "normal", 0)
        agreed.append(moves_of(pack, view, plays) == [move])
        play(match, move)
    assert np.mean(agreed) > 0.8


def test_a_widened_network_judges_as_it_did():
    network, rng = network_for(3), np.random.default_rng(0)
    rounds = learning.deal(Pack(Nox(3)), rng, 4)
    features = features_of(rounds.states(rounds.plays()))
    wide = against_normal.widened(network, rng)
    assert len(wide.last) > len(network.last)
    assert wide.layers(features)[-1] == pytest.approx(network.layers(features)[-1], abs=1e-4)


@pytest.mark.parametrize("starts", [True, False])
def test_lessons_against_normal_are_plays_of_one_turn_whose_aims_bear_the_network_out(starts, monkeypatch):
    monkeypatch.setattr(against_normal, "ROUNDS_A_BATCH", 32)
    network, pack = network_for(2), Pack(Nox(2))
    own, rivals, totals, aim = against_normal.lessons(network, pack, np.random.default_rng(0), starts)
    assert not np.ptp(totals.reshape(2, -1, against_normal.PLAYS_A_TURN), axis=-1).any()
    lead = network.layers(Features(own, rivals))[-1]
    guess = sigmoid(odds_from_totals(pack, totals) + lead / lead_scale(pack, totals))
    assert np.abs(guess - aim).mean() < 0.08 < aim.std()


def test_the_tuners_gradient_is_the_slope_of_its_loss(monkeypatch):
    monkeypatch.setattr(self_play, "ROUNDS_A_BATCH", 16)
    pack, rng = Pack(Nox(3)), np.random.default_rng(0)
    network = Network(*(weights.astype(float) for weights in network_for(3)))
    own, rivals, totals, aim = self_play.lessons(network, pack, rng, 0.1)
    totals[:] = 0  # the gradient leaves out the factor `lead_scale`, which is then the same for all
    scale = lead_scale(pack, totals)

    def loss(weights):
        odds = odds_from_totals(pack, totals) + Network(*weights).layers(Features(own, rivals))[-1] / scale
        return np.mean(scale * (np.logaddexp(0, odds) - aim * odds))

    for index, slope in enumerate(learning.gradient(network, pack, own, rivals, totals, aim)):
        nudge = rng.normal(0, 1e-7, slope.shape)
        change = loss(replaced(network, index, network[index] + nudge)) - loss(network)
        assert change == pytest.approx((slope * nudge).sum(), rel=0.02)
