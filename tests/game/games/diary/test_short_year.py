"""A short year ends sooner, and changes nothing else."""

from random import Random

import pytest

from game.rules.setup import SetupError
from tests.game.games.diary.tables import new_game
from tests.game.helpers import play


@pytest.mark.parametrize(("players", "rounds"), [(2, 6), (3, 5), (4, 5)])
def test_it_is_the_start_of_the_full_year(players, rounds):
    short, full = new_game(players, mode="short"), new_game(players)
    assert (short.position.table, short.position.hands) == (full.position.table, full.position.hands)
    assert short.position.event_deck == full.position.event_deck[: rounds - 1]
    while not short.over:
        assert short.rules.is_valid(short.rules.redeal(short.view(0), Random(0)))
        play(short, "end")
    assert short.position.table.round == rounds and not short.standings().winners


def test_it_needs_a_team():
    with pytest.raises(SetupError, match="at least two players"):
        new_game(1, mode="short")
