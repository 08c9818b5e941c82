"""Shared source knows no game: it has neither a game's name nor the words for its components."""

import re
from pathlib import Path

import pytest

from game.rules import games
from tests.game.per_game import setting

ROOT = Path(__file__).parents[1]
SHARED = [
    ROOT / "main.py",
    ROOT / "bootstrap.py",
    *(
        path
        for package in ("command_line", "game", "scenes", "sprites", "assets")
        for path in (ROOT / package).rglob("*.py")
        if path.parent == ROOT / package / "games" or not path.is_relative_to(ROOT / package / "games")
    ),
]
SHARED_CHECKS = [
    ROOT / "tests" / name
    for name in (
        "assets/test_languages.py",
        "game/bots/test_fairness.py",
        "game/rules/checks.py",
        "game/rules/test_every_game.py",
    )
]


@pytest.mark.parametrize("game", games())
def test_no_shared_file_names_a_game_or_its_components(game):
    words = (game, games()[game].title.template, *setting(game, "OWN_WORDS", ()))
    pattern = re.compile(rf"(?<![a-z])({'|'.join(map(re.escape, words))})s?(?![a-z])", re.IGNORECASE)
    found = [
        f"{path.relative_to(ROOT)}:{number}: {line.strip()}"
        for path in SHARED + SHARED_CHECKS
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if pattern.search(line)
    ]
    assert len(SHARED) > 100
    assert found == []
