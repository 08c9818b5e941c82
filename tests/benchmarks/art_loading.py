"""How long art takes to load and reload, how long the frames wait meanwhile, and the memory it takes.

    python -m tests.benchmarks art_loading [png|jpg|pdf|cards [COUNT...]]

The faces are 825x1125, painted with gradients, shapes and grain. Each load runs in a process of its own.
`pdf` loads print-and-play files of 10 and 100 pages instead, with nine such faces on each page.
`cards` loads lists of 200 and 2,000 rows, each with a 1000x750 JPEG of its own, into the Studio at 1920x1080.
It then edits one cell, and changes the layout. Its times and memory include the child processes.
"""

import csv
import json
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from PIL import Image, ImageChops, ImageDraw
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

SIZE = 825, 1125
DESIGNS = 40
FRAME = 1 / 60
DRAWING = 0.007
"""Seconds that a busy table takes to draw."""
MOST_TIMES_PILLOW = 4
MOST_MEGABYTES = 1000
MOST_SECONDS_FOR_200 = 10
MOST_GROWTH = 1.3
"""Of the time a face, from 200 faces to 2,000. Also of a page's time and of the memory, for a PDF."""


def painting(seed):
    rng = random.Random(seed)
    image = Image.frombytes("RGB", (4, 5), rng.randbytes(60)).resize(SIZE, Image.Resampling.BICUBIC)
    for _shape in range(60):
        centre = rng.randrange(SIZE[0]), rng.randrange(SIZE[1])
        ImageDraw.Draw(image).circle(centre, rng.randrange(8, 90), tuple(rng.randbytes(3)), "black", 3)
    return ImageChops.add(image, Image.effect_noise(SIZE, 3).convert("RGB"), offset=-128)


def fill(folder, faces, designs):
    """Links, to spare the disk. The importer decodes and keeps each file, equal or not."""
    folder.mkdir()
    for number in range(faces):
        design = designs[number % len(designs)]
        # The first is replaced later, which would touch all that are linked to it.
        (os.link if number else shutil.copy)(design, folder / f"card{number}{design.suffix}")
    return folder


def pillow_alone(folder):
    start = time.perf_counter()
    for path in folder.iterdir():
        with Image.open(path) as image:
            image.load()
    return time.perf_counter() - start


def frames_until(art, done, drawing=0):
    """The seconds that it took, and the longest that a frame was late. `drawing` is a frame's own work."""
    start = last = time.perf_counter()
    stall = 0
    while not done():
        while time.perf_counter() < last + drawing:
            pass
        time.sleep(FRAME - drawing)
        art.poll()
        now = time.perf_counter()
        stall, last = max(stall, now - last - FRAME), now
    return last - start, stall


def measure(folder):
    from game.art.live import open_art
    from scenes import window
    from sprites.faces import picture

    window.open_window((64, 64))
    before, start = pillow_alone(folder), time.process_time()
    art = open_art(folder)
    seconds, stall = frames_until(art, lambda: not art.loading)
    work = time.process_time() - start
    assert len(art.cards) == len(list(folder.iterdir())) and not art.problems

    first, scratch = art.cards[0], folder / ".saving"
    scratch.write_bytes((folder / art.cards[1].file).read_bytes())
    scratch.replace(folder / first.file)
    reload_seconds, reload_stall = frames_until(art, lambda: art.cards[0].face != first.face, DRAWING)

    # Fill the picture cache too, as a long look through the gallery would.
    draws = {}
    for width, cards in ((150, art.cards), (750, art.cards[:80])):
        start = time.perf_counter()
        for card in cards:
            picture(card.face, width)
        draws[f"ms to draw a face {width} wide"] = 1000 * (time.perf_counter() - start) / len(cards)
    return {
        "seconds": seconds,
        "processor seconds": work,
        "seconds for Pillow alone": before,
        "longest stall, ms": 1000 * stall,
        "seconds to reload one": reload_seconds,
        "longest stall in the reload, ms": 1000 * reload_stall,
        **draws,
        "peak MB": peak_megabytes(),
    }


def print_and_play(path, pages, designs):
    canvas = Canvas(str(path), (210 * mm, 297 * mm))
    for number in range(9 * pages):
        x, y = (9.75 + number % 3 * 63.5) * mm, (15.15 + number // 3 % 3 * 88.9) * mm
        canvas.drawImage(str(designs[number % len(designs)]), x, y, 63.5 * mm, 88.9 * mm)
        canvas.rect(x, y, 63.5 * mm, 88.9 * mm)
        if number % 9 == 8:
            canvas.showPage()
    canvas.save()
    return path


def measure_pdf(path):
    from game.art.reader import read_once

    steps, start = [], time.perf_counter()
    contents, _choices = read_once(path, lambda done, total: steps.append(done))
    seconds = time.perf_counter() - start
    assert len(contents.images[path.name].parts) == 9 * steps[-1] and not contents.problems
    own = psutil.Process()
    renderer = max(own.children(), key=lambda child: child.memory_info().rss)
    return {
        "seconds": seconds,
        "processor seconds": sum(sum(each.cpu_times()[:2]) for each in (own, renderer)),
        "steps of progress": len(steps) - 1,
        "peak MB": peak_megabytes(),
        "MB of the render process at the end": renderer.memory_info().rss / 2**20,
    }


def card_list(folder, cards, designs):
    fill(folder, cards, designs)
    rng, words = (
        random.Random(cards),
        "draw pay gain discard a card two crates from the market {coin} **once**",
    )
    rows = [
        (f"Card {n}", f"card{n}.jpg", ("Ally", "Tool", "Event")[n % 3], n % 9, n % 5, sentence)
        for n in range(cards)
        for sentence in [" ".join(rng.choices(words.split(), k=rng.randrange(8, 30)))]
    ]
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("name", "art", "type", "cost", "attack", "text"), *rows])
    return folder


def measure_cards(folder):
    from game.art import starters
    from scenes.studio.studio import Studio
    from tests.scenes.driver import Driver

    own, driver, peak = psutil.Process(), Driver((1920, 1080)), 0

    def processor_seconds():
        return sum(sum(each.cpu_times()[:2]) for each in (own, *own.children()))

    def frames(done):
        """The seconds and the processor seconds until the window has drawn a frame for which this holds."""
        nonlocal peak
        start, work, sampled = time.perf_counter(), processor_seconds(), 0
        while True:
            time.sleep(FRAME)
            driver.tick(seconds=FRAME)
            if time.perf_counter() > sampled + 0.5:
                sampled = time.perf_counter()
                peak = max(peak, sum(each.memory_info().rss for each in (own, *own.children())))
            if done():
                driver.app.draw()
                return time.perf_counter() - start, processor_seconds() - work

    def is_all_drawn():
        return all(card.face.art.detail for card in art.cards)

    def first_face():
        return studio.gallery.cells[0][1].faces[0].art.version

    def change(edit):
        frames(lambda: art.is_settled and not studio.state.reviewing)
        before = first_face()
        edit()
        return frames(lambda: first_face() != before)

    driver.app.scenes.push(studio := Studio(driver.app.services, "free"))
    driver.app.draw()
    studio.state.game_art.put(0, folder)
    art, listed = studio.state.game_art.current, folder / "cards.csv"
    in_frames = time.thread_time()
    load = frames(lambda: not art.loading and studio.gallery.cells and is_all_drawn())
    in_frames = time.thread_time() - in_frames
    assert all(card.illustration for card in art.cards) and not art.problems
    assert len(art.cards) == len(list(folder.glob("*.jpg")))
    edited = listed.read_bytes().replace(b"Card 0,card0.jpg,Ally,0", b"Card 0,card0.jpg,Ally,7")
    cell = change(lambda: listed.write_bytes(edited))
    svg = art.now.decks[0].style.as_layout().replace("</svg>", '<circle r="9"/></svg>')
    path = starters.layout_path(folder, art.now, art.now.decks[0])
    layout = change(lambda: path.write_text(svg, encoding="utf-8"))
    driver.close()
    figures = {"load": load, "edited cell": cell, "new layout, first card": layout}
    return {
        **{
            f"{name}, {unit}": pair[at]
            for name, pair in figures.items()
            for at, unit in enumerate(("s", "CPU s"))
        },
        "of the load, CPU s in the frames": in_frames,
        "peak MB": peak / 2**20,
    }


def cards_targets(results):
    (few, first), (many, last) = min(results.items()), max(results.items())
    growth = last["load, CPU s"] / many / (first["load, CPU s"] / few)
    return {
        "seconds for 200 cards": (first["load, s"] * 200 / few, MOST_SECONDS_FOR_200),
        "seconds for an edited cell": (first["edited cell, s"], 1),
        **({"growth of the time a card": (growth, MOST_GROWTH)} if many > few else {}),
        "peak MB": (last["peak MB"], MOST_MEGABYTES),
    }


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def folder_targets(few, many):
    return {
        "times Pillow alone": (few["seconds"] / few["seconds for Pillow alone"], MOST_TIMES_PILLOW),
        "growth of the time a face": (many["seconds"] / few["seconds"] / 10, MOST_GROWTH),
        "peak MB": (many["peak MB"], MOST_MEGABYTES),
        "seconds to reload": (many["seconds to reload one"], 1),
    }


def pdf_targets(few, many):
    return {
        "growth of the time a page": (many["processor seconds"] / few["processor seconds"] / 10, MOST_GROWTH),
        "growth of the memory": (many["peak MB"] / few["peak MB"], MOST_GROWTH),
    }


def main(kind, sizes):
    results = {}
    make = {"pdf": print_and_play, "cards": card_list}.get(kind, fill)
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        designs = [root / f"{seed}.{'png' if kind == 'png' else 'jpg'}" for seed in range(DESIGNS)]
        for seed, path in enumerate(designs):
            image = painting(seed).resize((1000, 750)) if kind == "cards" else painting(seed)
            image.save(path, quality=90, compress_level=3)
        environment = {
            **os.environ,
            "COUCHTOP_HOME": scratch,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        environment["PYTHONPATH"] = str(Path(__file__).parents[2])
        for size in sizes or ((10, 100) if kind == "pdf" else (200, 2000)):
            command = [sys.executable, __file__, make(root / f"cards-{size}.{kind}", size, designs)]
            output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
            results[size] = json.loads(output.splitlines()[-1])
    title = {"pdf": "pages", "cards": "cards"}.get(kind, f"{kind} faces")
    print(f"{title:36}" + "".join(f"{size:>9}" for size in results))
    for figure in results[size]:
        print(f"{figure:36}" + "".join(f"{each[figure]:9.2f}" for each in results.values()))
    if kind == "cards":
        targets = cards_targets(results)
    else:
        targets = (pdf_targets if kind == "pdf" else folder_targets)(*results.values())
    for name, (value, most) in targets.items():
        print(f"{name}: {value:.2f}, at most {most}: {'met' if value <= most else 'MISSED'}")
    return int(any(value > most for value, most in targets.values()))


if __name__ == "__main__":
    argument = sys.argv[1] if sys.argv[1:] else "png"
    if argument in ("png", "jpg", "pdf", "cards"):
        sys.exit(main(argument, [int(size) for size in sys.argv[2:] if argument == "cards"]))
    source = Path(argument)
    if not source.exists():
        sys.exit(__doc__)
    print(json.dumps({".pdf": measure_pdf, ".cards": measure_cards}.get(source.suffix, measure)(source)))
