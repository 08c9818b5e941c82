"""The moves that are made for a player, and those that are left to them."""

import pytest
from msgspec.structs import replace

from game.games.diary.cards import COLLECTING, UNLOCKING
from game.games.diary.moves import EndTurn, First
from game.games.diary.state import Question
from game.sheets.cards import built_in
from tests.game.games.diary.tables import arranged, new_game, solo


@pytest.mark.parametrize(
    ("duties", "trends", "first"),
    [
        (("early-riser", "nim-se"), ("early-riser",), "nim-se"),
        (("chess-club", "front-row-seat"), (), "front-row-seat"),
        ((UNLOCKING, "giang-ry", "mock-exam"), (), UNLOCKING),
        ((UNLOCKING, "help-a-friend"), (), None),  # it may lower the row that would grow
        ((UNLOCKING, "football-match"), (), None),  # it becomes a trend
        (("giang-ry", "mock-exam"), (), None),  # an empty hand has nothing to discard
        (("giang-ry", "fly-a-kite"), ("stargazing",), None),  # turning a medal draws only for a small hand
        (("giang-ry", COLLECTING), (), None),
        (("fly-a-kite", "chess-club"), (), None),
    ],
)
def test_the_order_of_mandatory_actions_is_asked_only_if_it_could_matter(duties, trends, first):
    match = arranged(new_game(cards=built_in("diary"), students=4), trends=trends)
    view = match.view(0)
    asked = replace(view, table=replace(view.table, question=Question("first", duties=duties)))
    assert match.rules.obvious_move(asked) == (first and First(first))


@pytest.mark.parametrize(
    ("left", "move"),
    [({}, EndTurn()), ({"ideas": 1}, None), ({"items": [["pencil"]]}, None), ({"looked": (2,)}, None)],
)
def test_a_turn_ends_by_itself_only_with_nothing_left_to_do_or_to_read(left, move):
    match = solo(**{"ideas": 0} | left)
    assert match.rules.obvious_move(match.view(0)) == move
