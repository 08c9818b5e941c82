"""The window's speed and memory, with software rendering. Run: python -m tests.benchmarks.window [PART]...

Frames are timed in CPU time of the window's thread, and alternate with the baseline's.
"""

import math
import os
import statistics
import subprocess
import sys
import tempfile
import time

import pygame
from pygame import Event, Vector2

from game.bots.worker import BotWorker
from game.records import House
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
from scenes import launch, window
def run(app):
    app.step([], 0)
    app.draw()
    app.window.flip()
    print(flush=True)
    app.press(sys.argv[1])
    app.step([], 0)
    app.draw()
    began = time.perf_counter()
    app.press("start")
    app.step([], 0)
    app.draw()
    app.window.flip()
    print(time.perf_counter() - began)
    app.close()
window.run, window._comfortable_size = run, lambda: (1920, 1080)
launch.menu()
"""


def fullest(driver, game):
    """The position with the most pieces in which seat 1 can pick one up, of one whole game."""
    players, options = FULLEST[game]
    match = new_match(game, ",".join(["human"] + ["hard"] * (players - 1)), **options)
    scene, counts = driver.sit_down(match), {}
    while not match.over and len(match.steps) < 600:
        pieces = scene.table.lay_out(scene.look(), scene.area).pieces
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
    question, own, others = scene.session.question("hard"), [], []
    piece = max(scene.pickable(), key=lambda s: sum(t.legal for t in scene.targets(s.placement)))
    start, middle = Vector2(driver.grip(piece)), Vector2(app.screen.center)
    driver.point(start)
    driver.picture()
    events = [Event(pygame.MOUSEBUTTONDOWN, pos=start * app.scale, button=1)]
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
        at = start.lerp(on_circle, min(1, frame / 20)) * app.scale
        events = [Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0))]
    assert scene.handling.dragging
    thinker.close()
    driver.close()
    return len(scene.stage.sprites), own, others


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


def starts(runs=5):
    bare, menu, tables = [], [], {game: [] for game in FULLEST}
    for _ in range(runs):
        for game, times in tables.items():
            bare.append(launched(BARE_WINDOW)[0])
            to_menu, to_table = launched(MENU_THEN_TABLE, game)
            menu.append(to_menu)
            times.append(float(to_table))
    unit = statistics.median(bare)
    print(f"A bare pygame-gui window starts in {unit:.2f} s")
    for name, times in {
        "Start to menu": menu,
        **{f"Menu to {game}": t for game, t in tables.items()},
    }.items():
        print(f"{name}: {statistics.median(times):.2f} s, {statistics.median(times) / unit:.1f} times that")


def megabytes():
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def memory(games=20):
    driver, sizes = Driver((1920, 1080)), []
    for number in range(games):
        game = list(FULLEST)[number % len(FULLEST)]
        players, options = FULLEST[game]
        match = new_match(game, ",".join(["human"] + ["normal"] * (players - 1)), number, **options)
        start_game(driver.app, match, House())
        while not match.over:
            advance(match, lambda m: m.over or len(m.steps) % 15 == 14)
            if not match.over:
                match.play(normal_move(match))
            driver.scene.show(at_once=True)
            driver.app.show_controls()
            driver.app.draw()
        sizes.append(megabytes())
    print("Megabytes after each game:", *map(round, sizes))
    driver.close()


PARTS = {"frames": frames, "starts": starts, "memory": memory, "rest": rest}

if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as home:
        os.environ["COUCHTOP_HOME"] = home
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
