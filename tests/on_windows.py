"""The app as a Windows user starts it. `.ci/windows` names this file; the usual run does not collect it."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from game.records import saves

ROOT = Path(__file__).parents[1]
WM_CLOSE = 0x10

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, or Wine")


def watch_a_bot_move(*program):
    """Start a game in a real window, wait for the bot's saved move, and close the window."""
    user32 = ctypes.windll.user32
    user32.GetDesktopWindow()  # or the app would start Wine's desktop, which would inherit its pipe
    environment = os.environ | {"SDL_VIDEODRIVER": "windows"}
    command = [*program, "play", "nox", "--seats", "hard,human"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as app:
        try:
            deadline = time.monotonic() + 120
            while not any(save.content.moves for save in saves.list_saves()):
                assert app.poll() is None, app.stderr.read()
                assert time.monotonic() < deadline, "the bot has not moved"
                time.sleep(0.2)
            window = user32.FindWindowW(None, "Couchtop")
            assert user32.IsWindowVisible(window)
            user32.PostMessageW(window, WM_CLOSE, 0, 0)
            # The bot's process holds the pipe for as long as it lives.
            _, errors = app.communicate(timeout=60)
        finally:
            app.kill()
    assert b"Traceback" not in errors
    assert app.returncode == 0


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    moved = tmp_path_factory.mktemp("bundle") / "Bàn chơi của Ngọc"
    return shutil.copytree(ROOT / "dist/couchtop", moved) / "couchtop.exe"


@pytest.fixture
def run(program, tmp_path):
    return lambda line: subprocess.check_output([program, *line.split()], cwd=tmp_path, timeout=300)


class TestTheCheckout:
    def test_a_bot_moves_in_a_window(self):
        watch_a_bot_move(sys.executable, ROOT / "main.py")

    def test_the_environment_finds_the_checkout_from_elsewhere(self, tmp_path):
        command = [Path(sys.executable).with_name("couchtop.exe"), "check"]
        subprocess.run([*command, ROOT / "tests/game/games/nox/saves/nox.json"], cwd=tmp_path, check=True)


class TestTheStandAloneFolder:
    def test_a_bot_moves_in_a_window(self, program):
        watch_a_bot_move(program)

    def test_two_jobs_play_edited_cards_and_a_game_is_drawn(self, run, tmp_path):
        run("cards export nox cards --xlsx")
        summary = run(
            "simulate nox --seats easy,normal --games 2 --jobs 2 --option target=30 --cards cards"
            " --records games --report report.html --json"
        )
        assert json.loads(summary)["games"] == 2
        assert "<img" in (tmp_path / "report.html").read_text(encoding="utf-8")
        run("shot games/nox-0.json --out table.png --size 1280x720 --lang vi")
        with Image.open(tmp_path / "table.png") as table:
            assert table.size == (1280, 720)

    def test_the_helpers_draw_an_svg_and_a_pdf(self, run, tmp_path):
        (tmp_path / "art").mkdir()
        shutil.copy(ROOT / "assets/nox/art/box.svg", tmp_path / "art")
        Image.new("RGB", (750, 1050), "red").save(tmp_path / "art/red.pdf", resolution=300)
        run("art check art --export faces")
        assert len(list((tmp_path / "faces").glob("*.png"))) == 2
        run("art print art --out deck.pdf")
        assert (tmp_path / "deck.pdf").read_bytes().startswith(b"%PDF")

    def test_a_card_is_drawn_from_its_row(self, run, tmp_path):
        """For the emoji, Windows is asked for its fonts."""
        (tmp_path / "list").mkdir()
        (tmp_path / "list/cards.csv").write_text("name,cost,text\nBear,2,{coin} 🐉\n", encoding="utf-8")
        run("art check list --export faces")
        assert len(list((tmp_path / "faces").glob("*.png"))) == 1
