"""The menu, Players and results with 20,000 finished games and 50,000 results, against an empty folder."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from game.records import results
from game.records.format import HouseRules, record_of, write_record
from game.records.renames import Renames
from scenes.menus.players import Players
from tests.benchmarks.window import MENU_THEN_TABLE, launched
from tests.scenes.driver import Driver, advance, new_match

SAVES, RESULTS, RUNS = 20_000, 50_000, 9


def fill(home):
    os.environ["COUCHTOP_HOME"] = str(home)
    match = advance(new_match("nox"), lambda match: match.over)
    write_record(home / "auto-nox-0.json", record_of(match))
    results.keep("auto-nox-0.json", match, HouseRules())
    record, result = ((folder / "auto-nox-0.json").read_bytes() for folder in (home, home / "results"))
    deal = next(iter(results.kept()[0].values())).deal.encode()
    for number in range(1, SAVES):
        (home / f"auto-nox-{number}.json").write_bytes(record)
    for number in range(1, RESULTS):
        (home / "results" / f"auto-nox-{number}.json").write_bytes(result.replace(deal, b"%016x" % number))
    Renames.load().add("An", "Mai")


def timed(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def start_to_menu(home):
    os.environ["COUCHTOP_HOME"] = str(home)
    seconds = launched(MENU_THEN_TABLE, "nox")[0]
    for unfinished in home.glob("auto-nox-*-*.json"):
        unfinished.unlink()
    return seconds


def back_to_menu(driver, home):
    os.environ["COUCHTOP_HOME"] = str(home)
    seconds = timed(lambda: (driver.app.scenes.start_over(), driver.app.step([], 0), driver.app.draw()))
    while not driver.control("continue").why_not:  # until the search has ended
        time.sleep(0.01)
        driver.tick()
    return seconds


def open_results(driver, table):
    """The processor's seconds until they are drawn, on the window's thread, and until the rating is there."""
    window_began, began = time.thread_time(), time.process_time()
    table.open_results()
    driver.picture()
    opened = time.thread_time() - window_began
    while driver.scene.note == "…":
        time.sleep(0.05)
        driver.scene.update(0)
    driver.app.scenes.pop()
    return opened, time.process_time() - began


def compare(name, measure, empty, full):
    none, many = map(
        statistics.median, zip(*((measure(empty), measure(full)) for _ in range(RUNS)), strict=True)
    )
    print(f"{name}: {none * 1000:.0f} ms with none, {many * 1000:.0f} ms with many, {many / none:.2f} times")


def main(empty, full):
    for home in (empty, full):
        start_to_menu(home)  # which renders the art
    fill(full)
    print(f"Start to menu, before there is an index: {start_to_menu(full) * 1000:.0f} ms")
    compare("Start to menu", start_to_menu, empty, full)
    driver = Driver((1920, 1080))
    compare("Back to the menu", lambda home: back_to_menu(driver, home), empty, full)

    def open_players():
        driver.app.scenes.push(Players(driver.app.services))
        driver.picture()

    for index in (full / "cache").glob("result-index*"):
        index.unlink()
    print(f"Players, before there is an index: {timed(open_players):.2f} s")
    print(f"Players: {statistics.median(timed(open_players) for _ in range(RUNS)):.2f} s")
    driver.sit_down(advance(new_match("nox", seed=2), lambda match: match.over))
    table = driver.scene
    table.host.autosave()
    opened, rated = zip(*(open_results(driver, table) for _ in range(RUNS)), strict=True)
    print(f"Results: {statistics.median(opened) * 1000:.0f} ms, rating {statistics.median(rated):.2f} s")
    driver.close()


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        main(Path(folder, "empty"), Path(folder, "full"))
