"""Random input across every scene. A longer run: python -m tests.scenes.monkey EVENTS [SEED]"""

import os
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
from pygame import Event, Vector2

from game.rules import games
from game.text import LANGUAGES, set_language
from scenes.core.file_chooser import FileChooser
from scenes.core.jobs import ProgressDialog
from scenes.lab.lab import Lab
from scenes.table.play import PlayScene
from scenes.table.presentation import presentations
from tests.benchmarks.random_play import set_ups
from tests.game.host.hosting import InstantBots
from tests.scenes.driver import Driver, advance, new_match
from tests.scenes.studio.art_files import CYAN, MAGENTA, paint

KEYS = [
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 3,
    *(pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_F1, pygame.K_EQUALS, pygame.K_MINUS, pygame.K_DELETE),
    *(pygame.K_LALT, pygame.K_LSHIFT, *map(ord, "qerhpnazymfsdtgwlcb12")),
]
TEXTS = ["Nguyễn", "<b>&amp;", "%{text} {0} %s", "🎲", "שלום", "\u200b", "../..", "x" * 60]
SIZES = [(1280, 720), (1280, 800), (1280, 960), (1500, 730)]
HANDS_OFF = ("quit", "full", "open", "page", "folder", "templates", "print")
"""These close the app, open other programs, or start long work that has tests of its own."""


class QuickBots(InstantBots):
    def answer(self, question):
        return super().answer(replace(question, level="easy"))


class Monkey:
    def __init__(self, seed, folder):
        self.random, self.driver, self.folder = Random(seed), Driver(), folder.resolve()
        self.chooser = None
        self.app, self.events, self.seen = self.driver.app, 0, Counter()
        self.app.services.bots = QuickBots()
        activate = self.app.ui.activate
        self.app.ui.activate = lambda control: self.is_barred(control) or activate(control)
        art = paint(folder / "art", (150, 210), back=MAGENTA, mine=CYAN, red=CYAN, stray=MAGENTA)
        (folder / "broken.json").write_text("{")
        (art / "broken.png").write_text("no picture")
        self.files = [art, art / "back.png", folder / "broken.json", folder / "missing.zip", folder / "a.txt"]

    def is_barred(self, control):
        return control.id in HANDS_OFF or (control.id == "start" and isinstance(self.driver.scene, Lab))

    def fence_in(self, chooser):
        """It must not wander over the machine, and least of all export there."""
        if not chooser.folder.is_relative_to(self.folder):
            chooser._open(self.folder)
        if chooser is not self.chooser:
            self.chooser, choose = chooser, chooser.on_choose
            chooser.on_choose = lambda path: path.resolve().is_relative_to(self.folder) and choose(path)

    def send(self, kind, **details):
        self.events += 1
        if isinstance(self.driver.scene, FileChooser):
            self.fence_in(self.driver.scene)
        self.driver.tick(Event(kind, **details), seconds=self.random.choice((0.02, 0.05, 0.3)))
        self.seen[type(self.driver.scene).__name__] += 1
        if self.random.random() < 0.15:
            self.app.draw()

    def place(self):
        """Mostly something that can be pressed or picked up."""
        stops = self.driver.scene.focus_targets()
        stops = [stop for stop in stops if not stop.aside or self.random.random() < 0.15]
        if stops and self.random.random() < 0.85:
            stop = self.random.choice(stops)
            return Vector2(stop.point or stop.rect.center) * self.app.ui.scale
        return Vector2(self.random.uniform(-20, 1520), self.random.uniform(-20, 980))

    def click(self):
        at, button = self.place(), self.random.choice((1, 1, 1, 1, 1, 1, 2, 3))
        self.send(pygame.MOUSEMOTION, pos=at, rel=(3, 3), buttons=(0, button == 2, 0))
        for _ in range(self.random.choice((1, 1, 1, 2))):
            self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
            self.send(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def drag(self):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.place(), button=1)
        self.send(pygame.MOUSEMOTION, pos=(end := self.place()), rel=(9, 9), buttons=(1, 0, 0))
        if self.random.random() < 0.2:
            self.random.choice((self.key, self.mishap))()
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def key(self):
        key, mod = (
            self.random.choice(KEYS),
            self.random.choice((0, 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT)),
        )
        self.send(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        if self.random.random() < 0.9:
            self.send(pygame.KEYUP, key=key, mod=0)

    def pad(self):
        button = self.random.choice((0, 0, 0, *range(15)))
        self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        self.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)

    def mishap(self):
        match self.random.randrange(10):
            case 0:
                self.events += 1
                self.driver.resize(self.random.choice(SIZES))
            case 1 | 2:
                self.send(pygame.WINDOWFOCUSLOST)
            case 3:
                self.send(pygame.DROPFILE, file=str(self.random.choice(self.files)))
            case 4:
                self.events += 1
                set_language(self.random.choice(list(LANGUAGES)))
                self.app.scenes.refresh()
            case 5 | 6:
                self.send(pygame.TEXTINPUT, text=self.random.choice(TEXTS))
            case _:
                self.send(pygame.MOUSEWHEEL, x=0, y=self.random.choice((-1, 1)))

    def start_somewhere(self):
        self.app.scenes.start_over()
        if self.random.random() < 0.04:
            self.start_a_small_study()
        elif self.random.random() < 0.45:
            self.app.scenes.top.press(self.random.choice(self.driver.scene.page.controls).id)
        else:
            self.start_a_game()

    def start_a_small_study(self):
        self.app.scenes.top.press("lab")
        self.driver.scene.count = "4"
        self.driver.scene._start()
        running = self.driver.scene
        for _ in range(5):
            self.random.choice((self.key, self.click))()
        running.work.result()

    def start_a_game(self):
        game = self.random.choice(list(presentations()))
        players, options = self.random.choice(set_ups(games()[game].rules))
        kinds = ["human", *self.random.choices(("human", "easy"), k=players - 1)]
        match = new_match(game, ",".join(kinds), self.random.randrange(1000), **options)
        moves = self.random.choice((0, 20, 80, 160))
        advance(match, lambda m: m.over or len(m.steps) == moves)
        self.driver.sit_down(match, hands=self.random.choice(("handover", "peek", "open")), free_undo=True)

    def check_not_stuck(self):
        """With every dialog closed, a person can act or the bots go on."""
        table = next((scene for scene in self.app.scenes.stack if type(scene) is PlayScene), None)
        if table is None or table.host.match.over:
            return
        moves = len(table.host.match.steps)
        for _ in range(200):
            while self.driver.scene is not table:
                self.app.scenes.pop()
            table.host.pacer.paused = False
            self.driver.tick()
            host = table.host
            waits = table.screen.person_to_move and (table.screen.covered or table.view.seat_view.playing)
            if not table.host.finished_hand and (waits or len(host.match.steps) > moves or host.match.over):
                return
        raise AssertionError("the game is stuck")

    def run(self, events, spell=300):
        actions = [self.click] * 8 + [self.drag] * 3 + [self.key] * 5 + [self.pad] * 2 + [self.mishap]
        try:
            while self.events < events:
                self.start_somewhere()
                until = self.events + spell
                while self.events < until:
                    self.random.choice(actions)()
                    if isinstance(self.driver.scene, ProgressDialog) and self.random.random() < 0.3:
                        self.app.scenes.pop()
                self.check_not_stuck()
        finally:
            self.app.scenes.start_over()
            self.driver.close()
        return self.seen


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["COUCHTOP_HOME"] = str(Path(scratch, "home"))
        seen = Monkey(int(sys.argv[2]) if sys.argv[2:] else 0, Path(scratch)).run(int(sys.argv[1]))
    print(f"{seen.total()} events, no crash and no stuck game. By scene:", dict(seen.most_common()))
