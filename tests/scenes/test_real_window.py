"""The app as a user starts it, in an X window, with a real pointer and a real bot process."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.records import saves
from tests.scenes.driver import new_match

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    read, write = os.pipe()
    arguments = f"-displayfd {write} -screen 0 1280x720x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(["Xvfb", *arguments], pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as pipe:
            yield ":" + pipe.readline().strip()
        server.terminate()


def saved_moves():
    return [move for save in saves.list_saves() for move in save.content.moves]


def test_a_card_is_dragged_and_the_bot_answers(driver, display):
    # The same game without a screen tells where things will lie.
    card = driver.sit_down(new_match("nox", seed=5)).pickable()[1]
    start, end = driver.grip(card), driver.target(card, "1/None").rect.center

    env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def xdotool(command):
        return subprocess.check_output(["xdotool", *command.split()], env=env, text=True, timeout=60)

    command = [sys.executable, MAIN, "play", "nox", "--seats", "human,normal", "--seed", "5"]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as app:
        try:
            window = xdotool(f"search --sync --onlyvisible --pid {app.pid}").split()[0]
            xdotool(f"windowfocus --sync {window}")
            go = f"mousemove --window {window} {{:.0f}} {{:.0f}} sleep 0.2".format
            deadline = time.monotonic() + 60
            while not saves.list_saves() and time.monotonic() < deadline:
                time.sleep(0.1)
            xdotool(f"{go(*start)} mousedown 1 sleep 0.2 {go(600, 400)} {go(*end)} mouseup 1")
            while len(saved_moves()) < 2 and time.monotonic() < deadline:
                time.sleep(0.1)
        finally:
            app.terminate()
        assert "Traceback" not in app.stderr.read()
    assert app.returncode == 0
    assert saved_moves()[0] == f"play {card.face.name} 2 new"
    assert len(saved_moves()) == 2
