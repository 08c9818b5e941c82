"""A fifth game is added by its folders alone: tests/fifth_game is copied over a copy of the source tree."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FIFTH_GAME = ROOT / "tests" / "fifth_game"
FOLDERS = (
    "game/games/trumps",
    "scenes/games/trumps",
    "assets/trumps",
    "tests/game/games/trumps",
    "tests/scenes/games/trumps",
)


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    tree = tmp_path_factory.mktemp("tree")
    for folder in ("command_line", "game", "scenes", "sprites", "assets", "tests", "docs"):
        shutil.copytree(ROOT / folder, tree / folder, ignore=shutil.ignore_patterns("*fifth_game*"))
    for file in ("main.py", "bootstrap.py", "pyproject.toml"):
        shutil.copy(ROOT / file, tree)
    for folder in FOLDERS:
        shutil.copytree(FIFTH_GAME / folder, tree / folder)
    return tree


def python(tree, *arguments):
    environment = os.environ | {"PYTHONPATH": str(tree), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=tree, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_passes_every_shared_check_and_is_played_at_the_table(tree):
    """A shared check is a test that takes its games from the registry, and so has the game in its id."""
    files = [
        path.relative_to(tree).as_posix()
        for path in sorted(tree.glob("tests/**/test_*.py"))
        if re.search(r"\b(games|presentations)\(\)", path.read_text(encoding="utf-8"))
    ]
    output = python(tree, "-m", "pytest", "-v", "-p", "no:cacheprovider", "-k", "trumps", *files)
    passed = {Path(file).stem for file in re.findall(r"^(\S+)::.* PASSED", output, re.MULTILINE)}
    assert {"test_legibility", "test_next_steps"} <= passed
    assert {"test_every_game", "test_fairness", "test_languages", "test_check", "test_table"} <= passed


def test_simulate_reports_on_its_edited_cards_with_two_jobs(tree, tmp_path):
    cards, report = tmp_path / "cards", tmp_path / "report" / "trumps.html"
    python(tree, "main.py", "cards", "export", "trumps", cards)
    with (cards / "cards.csv").open("a") as sheet:
        sheet.write("77\n")
    flags = "--seats", "easy,normal,hard", "--games", "3", "--jobs", "2", "--cards", cards
    python(tree, "main.py", "simulate", "trumps", *flags, "--report", report, "--records", tmp_path / "games")
    page = report.read_text(encoding="utf-8")
    assert "Trumps" in page and "keeps no statistics" in page and "Every card was used" not in page
    records = [json.loads(path.read_bytes()) for path in (tmp_path / "games").glob("trumps-*.json")]
    assert [(record["over"], record["sheets"]["cards"][-1]) for record in records] == [
        (True, {"number": 77})
    ] * 3
