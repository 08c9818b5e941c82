import pytest

from game.rules import Match, Seat, Setup, SetupError
from tests.game.helpers import new_match


@pytest.mark.parametrize(
    ("game", "key", "given", "read"),
    [
        ("nox", "target", "40", 40),
        ("nox", "target", 40.0, 40),
        ("phase10", "phases", "2, 4,6", [2, 4, 6]),
        ("phase10", "phases", [10], [10]),
    ],
)
def test_options_are_read_from_text_and_from_json(game, key, given, read):
    assert new_match(game, **{key: given}).rules.options == {key: read}


@pytest.mark.parametrize(
    ("game", "key", "value"),
    [
        *(("nox", "target", value) for value in (0, -5, 1.5, True, None, "many", "²", [1])),
        *(("nox", "scoring", value) for value in ("most", 1, ["all"])),
        *(("phase10", "phases", value) for value in ([], [2, 2], [3, 1], [0], "1,,2", [True], 3)),
        ("nox", "phases", [1]),
    ],
)
def test_a_bad_option_is_named(game, key, value):
    with pytest.raises(SetupError, match=key):
        new_match(game, **{key: value})


def test_there_is_no_phase_eleven():
    with pytest.raises(SetupError, match="no phase 11"):
        new_match("phase10", phases=[1, 11])


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup("chess", (Seat("An"), Seat("Chi"))), "no game “chess”"),
        (Setup("nox", (Seat("An"),)), "2 to 6 players, not 1"),
        (Setup("phase10", (Seat("An"),) * 7), "2 to 6 players, not 7"),
        (Setup("nox", (Seat("An"), Seat("x" * 25))), "longer than 24"),
        (Setup("nox", (Seat("An"), Seat("Chi", "clever"))), "no bot “clever”"),
    ],
)
def test_a_bad_setup_names_its_cause(setup, cause):
    with pytest.raises(SetupError, match=cause):
        Match(setup)
