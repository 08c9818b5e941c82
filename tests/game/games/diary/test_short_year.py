"""A short year ends sooner, and a team of four starts it without cards."""

from random import Random

import pytest

from game.rules.setup import SetupError
from tests.game.games.diary.tables import new_game
from tests.game.helpers import play


@pytest.mark.parametrize(("players", "rounds", "cards"), [(2, 6, 2), (3, 5, 2), (4, 5, 0)])
def test_it_is_the_start_of_the_full_year(players, rounds, cards):
    short, full = new_game(players, mode="short"), new_game(players)
    assert short.position.table.rows == full.position.table.rows
    assert short.position.hands == tuple(hand[:cards] for hand in full.position.hands)
    assert short.position.event_deck == full.position.event_deck[: rounds - 1]
    while not short.over:
        assert short.rules.is_valid(short.rules.redeal(short.view(0), Random(0)))
        play(short, "end")
    assert short.position.table.round == rounds and not short.standings().winners


def test_it_needs_a_team():
    with pytest.raises(SetupError, match="at least two players"):
        new_game(1, mode="short")
