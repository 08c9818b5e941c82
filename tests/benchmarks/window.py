"""The window's speed and memory, with software rendering. Run: python -m tests.benchmarks.window [PART]...

Frames are timed in CPU time of the window's thread, and alternate with the baseline's.
"""

import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import pygame
from pygame import Event, Vector2

from game.bots.worker import BotWorker
from game.records.format import HouseRules
from scenes import window
from scenes.table.play import start_game
from tests.benchmarks.free_table import baseline
from tests.scenes.driver import Driver, advance, new_match, normal_move

FRAMES = 400
FULLEST = {
    "nox": (6, {}),
    "phase10": (6, {}),
    "diary": (3, {"students": 4, "mode": "comp"}),
    "manhattan": (5, {}),
}
BARE_WINDOW = """
import pygame, pygame_gui
pygame.init()
screen = pygame.display.set_mode((1920, 1080))
manager = pygame_gui.UIManager(screen.size)
pygame_gui.elements.UIButton((0, 0, 200, 50), "Play", manager)
manager.update(0)
manager.draw_ui(screen)
pygame.display.flip()
print(flush=True)
"""
MENU_THEN_TABLE = """
import sys, time
import main
from command_line import run
run.load_the_scenes()
from pygame import Rect
from scenes import app, launch, window
step, frames = app.App.step, []
def stepped(self, events, seconds):
    if len(frames) == 1:
        print(flush=True)
        frames[0] = time.perf_counter()
        self.scenes.top.press(sys.argv[1])
    elif len(frames) == 2:
        frames[1] = time.perf_counter()
        self.scenes.top.press("start")
    elif frames:
        print(frames[1] - frames[0], time.perf_counter() - frames[1])
        self.ui.quit()
    frames.append(0)
    step(self, events, seconds)
app.App.step, window.comfortable_place = stepped, lambda desktop: Rect(0, 0, 1920, 1080)
launch.menu()
"""


def fullest(driver, game):
    """The position with the most pieces in which seat 1 can pick one up, of one whole game."""
    players, options = FULLEST[game]
    match = new_match(game, ",".join(["human"] + ["hard"] * (players - 1)), **options)
    scene, counts = driver.sit_down(match), {}
    while not match.over and len(match.steps) < 600:
        pieces = scene.view.table.lay_out(scene.screen.seat_view(), scene.view.area).pieces
        if match.to_move == 0 and any(piece.handle is not None for piece in pieces):
            counts[len(match.steps)] = len(pieces)
        match.play(normal_move(match))
    while len(match.steps) > max(counts, key=counts.get):
        match.undo()
    return driver.sit_down(match)


def drag(game, size):
    """Milliseconds of the table's frames and of the baseline's, while a hard bot thinks."""
    driver, reference, thinker = Driver(size), baseline(), BotWorker()
    scene, app = fullest(driver, game), driver.app
    question, own, others = scene.host.bot_request("hard"), [], []
    piece = max(scene.input.pickable(), key=lambda s: sum(t.legal for t in scene.input.targets(s.placement)))
    start, middle = Vector2(driver.grip(piece)), Vector2(app.ui.screen.center)
    driver.point(start)
    driver.picture()
    events = [Event(pygame.MOUSEBUTTONDOWN, pos=start * app.ui.scale, button=1)]
    for frame in range(FRAMES):
        thinker.answer(question)
        began = time.thread_time()
        app.step(events, 1 / 60)
        app.draw()
        between = time.thread_time()
        reference()
        own.append((between - began) * 1000)
        others.append((time.thread_time() - between) * 1000)
        on_circle = middle + Vector2(420 * math.cos(frame / 25), 200 * math.sin(frame / 17))
        at = start.lerp(on_circle, min(1, frame / 20)) * app.ui.scale
        events = [Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0))]
    assert scene.input.drag.dragging
    thinker.close()
    driver.close()
    return len(scene.view.stage.sprites), own, others


def frames():
    for size in ((1920, 1080), (3840, 2160)):
        for game in FULLEST:
            pieces, own, others = drag(game, size)
            median, slow = statistics.median(own), statistics.quantiles(own, n=100)[98]
            print(
                f"{game:10} {size[0]}x{size[1]}, {pieces:3} pieces: median {median:5.1f} ms, "
                f"99th percentile {slow:5.1f} ms, slowest {max(own):5.1f} ms; "
                f"baseline at 1920x1080 {statistics.median(others):.1f} ms"
            )


def rest(seconds=10):
    driver = Driver((1920, 1080))
    fullest(driver, "manhattan")
    driver.wait(1)
    pygame.time.set_timer(pygame.QUIT, seconds * 1000, 1)
    step, marks = driver.app.step, []

    def timed(events, elapsed):
        marks.append((time.process_time(), time.perf_counter()))
        step(events, elapsed)

    driver.app.step = timed
    window.run(driver.app)
    (cpu, wall), (last_cpu, last_wall) = marks[len(marks) // 5], marks[-1]
    print(f"A table at rest: {(last_cpu - cpu) / (last_wall - wall):.1%} of a core")


def launched(program, *arguments):
    """Seconds to a program's first line, and whatever it prints after that."""
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program, *arguments], stdout=subprocess.PIPE, text=True
    ) as child:
        child.stdout.readline()
        return time.perf_counter() - began, child.stdout.read()


def starts(runs=4):
    """Each game is started twice: with no rendered art on disk, and with what that start left."""
    home, times = Path(os.environ["COUCHTOP_HOME"]), defaultdict(list)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled
    os.environ["PYTHONPYCACHEPREFIX"] = str(home / "bytecode")
    launched(BARE_WINDOW)
    launched(MENU_THEN_TABLE, "nox")
    for game in [*FULLEST] * runs:
        shutil.rmtree(home / "cache")
        for when in ("first", "later"):
            times["A bare pygame-gui window"].append(launched(BARE_WINDOW)[0])
            to_menu, rest = launched(MENU_THEN_TABLE, game)
            to_set_up, to_table = map(float, rest.split())
            times[f"Start to menu, {when}"].append(to_menu)
            times[f"Menu to set-up, {when}"].append(to_set_up)
            times[f"Menu to {game}, {when}"].append(to_table)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    for name, median in medians.items():
        print(f"{name}: {median:.2f} s, {median / next(iter(medians.values())):.1f} times the bare window")


def megabytes():
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def memory(games=20):
    driver, sizes = Driver((1920, 1080)), []
    for number in range(games):
        game = list(FULLEST)[number % len(FULLEST)]
        players, options = FULLEST[game]
        match = new_match(game, ",".join(["human"] + ["normal"] * (players - 1)), number, **options)
        start_game(driver.app.services, match, HouseRules())
        while not match.over:
            advance(match, lambda m: m.over or len(m.steps) % 30 == 29)
            if not match.over:
                match.play(normal_move(match))
            driver.scene.presenter.show()
            driver.scene.view.stage.finish()
            driver.app.dispatch.show_controls()
            driver.app.draw()
        sizes.append(megabytes())
    print("Megabytes after each game:", *map(round, sizes))
    driver.close()


PARTS = {"frames": frames, "starts": starts, "memory": memory, "rest": rest}

if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as home:
        os.environ["COUCHTOP_HOME"] = home
        if len(sys.argv) == 2:
            PARTS[sys.argv[1]]()
        else:  # each in a process of its own, so that none inherits another's memory
            for part in sys.argv[1:] or PARTS:
                subprocess.run([sys.executable, "-m", "tests.benchmarks.window", part], check=True)
