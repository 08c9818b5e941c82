"""A hint's reason is a fact of the position."""

import pytest

from game.bots import explain
from game.games.diary import moves
from tests.game.games.diary.tables import rivals, solo
from tests.game.helpers import new_match, play_randomly


def hint(match, move):
    view = match.view(match.to_move)
    assert match.rules.check(view, move) is None
    return explain(match.rules, view, move).render(match.names)


# Row 1 rises by 6 6 6 8, and row 2 by 8 8 8 6.
@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ([], moves.Draw(), "your hand is empty"),
        ([19], moves.Draw(), "your cards gain nothing on these rows"),
        ([68], moves.Draw(), "the cards that you hold could gain 2 points, and new ones may do better"),
        ([19, 68], moves.Refresh((19,)), "the cards that you keep can still gain 2 points"),
        ([19, 68], moves.Trade(19), "the cards that you keep can still gain 2 points"),
        ([19], moves.Rotate((0, 1), 1), "it changes the next medal on the way up row 1"),
    ],
)
def test_a_reason_tells_what_the_hand_can_gain(hand, move, reason):
    assert hint(solo(hands=[hand]), move).endswith(f": {reason}.")


def test_a_turn_names_what_it_prepares():
    match = solo(cells=[2, 0], medals=[(46, 91), (19, 13)], hands=[[13]])
    assert hint(match, moves.Rotate((0, 1), 1)).endswith(": a card of yours then gains 2 points, not 1.")


def test_a_rivals_rise_counts_against_a_gain():
    def reason(medals):
        return hint(rivals(medals=[*medals, (19, 13), (73, 79)], hands=[[68]]), moves.Draw())

    assert "gain 1 point" in reason([(46, 48), (91, 93)])
    assert "gain nothing" in reason([(41, 48), (43, 42)])


@pytest.mark.parametrize("options", [{}, {"mode": "comp", "students": 4}])
def test_every_kind_of_move_is_explained_in_one_short_line(options):
    match = play_randomly(new_match("diary", 3, 2, **options), 400)
    for number, step in enumerate(match.steps):
        view = match.view(step.seat, after=number)
        for move in {type(move): move for move in match.rules.moves(view)}.values():
            line = explain(match.rules, view, move).render(match.names)
            assert line.endswith(".") and len(line) <= 115, line
