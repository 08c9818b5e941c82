"""Every frame of an evening at the table, in two games that differ only in the other seats' secrets."""

from contextlib import contextmanager
from itertools import zip_longest
from zlib import crc32

import pygame
import pytest

from game.records import saves
from game.records.format import HouseRules, record_of, write_record
from scenes.core.preferences import Preferences
from scenes.menus.saved_games import open_record
from scenes.table.layout import PlayMove
from sprites import cache
from tests.game.host.hosting import InstantBots
from tests.scenes.driver import Driver
from tests.scenes.studio.art_files import CYAN, MAGENTA, paint
from tests.scenes.table.twins import VIEWER, twins

KINDS = "human,human,easy"


class Film:
    """One game from a saved position on, as the first seat's player sees it. They look away when told to."""

    def __init__(self, match, start, folder, hands):
        self.moves, self.hands = [step.move for step in match.steps], hands
        self.art = paint(folder / "art", (150, 210), back=MAGENTA, red=CYAN, bomb=CYAN, directive=CYAN)
        self.record = folder / "game.json"
        write_record(self.record, record_of(match.branch(start), HouseRules(hands, free_undo=True)))
        self.frames, self.glimpses, self.part, self._watching = [], [], "", True
        cache.clear_surface_cache()
        self.saw_news = self.saw_changes = False
        self.driver = Driver(preferences=Preferences(pace="fast", large=hands == "peek"))
        self.driver.app.services.bots = self
        self.driver.on_frame = self._shoot

    def answer(self, question):
        """The bot makes this game's own moves, and a hint is a real one."""
        played = len(self.driver.match.steps)
        return self.moves[played] if question.level == "easy" else InstantBots().answer(question)

    def close(self):
        """As a bot worker, it has nothing to end."""

    def _shoot(self):
        assert self.driver.app.ui.now < 120, f"stuck at {self.part}"
        if self._watching:
            self.frames.append((self.part, crc32(self.driver.app.draw().get_buffer())))

    @contextmanager
    def looking_away(self):
        self._watching = False
        yield
        self._watching = True

    def uncover(self):
        driver = self.driver
        if self.hands == "peek":
            driver.key_down(pygame.K_p)
        elif driver.control("ready") or driver.control("peek"):
            driver.push("ready" if driver.control("ready") else "peek")
        driver.settle()

    def own_turn(self):
        driver, seat = self.driver, self.driver.match.to_move
        while True:
            self.uncover()
            driver.key(pygame.K_h)
            driver.settle()
            if seat != VIEWER:
                self.glimpses.append(crc32(driver.app.draw().get_buffer()))
            driver.scene.perform(PlayMove(self.moves[len(driver.match.steps)]))
            if driver.match.to_move != seat:
                return

    def circuit(self):
        driver = self.driver
        while len(driver.match.steps) < len(self.moves):
            if driver.match.to_move == VIEWER:
                self.own_turn()
            elif driver.scene.screen.person_to_move:
                with self.looking_away():
                    self.own_turn()
            driver.settle()

    def read_the_news(self):
        """Each line of the strip, and the last few of the log, point at their pieces."""
        driver, view = self.driver, self.driver.scene.view
        self.saw_news, self.saw_changes = bool(view.chronicle.strip.places), bool(view.layout.changes)
        for _line, rect in view.chronicle.strip.places:
            driver.point(rect.center)
        driver.key(pygame.K_l)
        for _line, rect in view.log.places[:4]:
            driver.point(rect.center)
        driver.key(pygame.K_l)

    def studio_keys(self):
        driver = self.driver
        driver.point(driver.grip(driver.scene.input.pickable()[-1]))
        for key in (pygame.K_a, pygame.K_a, pygame.K_v, pygame.K_n, pygame.K_ESCAPE):
            driver.key(key)
        driver.app.ui.set_vision("")

    def undo_and_redo(self, steps):
        driver = self.driver
        while len(driver.match.steps) > steps:
            driver.key(pygame.K_z, pygame.KMOD_CTRL)
            driver.settle()
        while driver.match.next_redo:
            driver.key(pygame.K_y, pygame.KMOD_CTRL)
            driver.settle()

    def replay(self):
        driver = self.driver
        driver.push("menu", "replay", "last", "previous", "previous", "view", f"seat/{VIEWER}")
        driver.push("previous", "previous", "next", "run")
        while driver.scene.running:
            driver.tick()
        driver.push("close")

    def load(self, path):
        open_record(self.driver.app.services, path)
        self.driver.settle()

    def run(self):
        driver = self.driver
        self.load(self.record)
        start = len(driver.match.steps)
        driver.scene.view.game_art.add(self.art)
        driver.scene.view.game_art.current.wait()
        driver.scene.view.stage.forget_pictures()
        driver.app.scenes.rebuild()
        parts = {
            "hints and hand-overs": self.circuit,
            "back at the table": self.uncover,
            "news": self.read_the_news,
            "studio": self.studio_keys,
            "undo": lambda: self.undo_and_redo(start),
            "replay": self.replay,
            "load": lambda: self.load(driver.scene.host.path),
            "after the load": self.uncover,
        }
        for self.part, act in parts.items():
            act()
        driver.close()
        for save in saves.list_saves():  # or the next film would be told of this copy of its deal
            save.path.unlink()
        return self


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        *((game, "handover") for game in ("nox", "phase10", "diary", "manhattan")),
        ("nox", "peek"),  # Phase 10 and the Diary peek by the same code
        ("manhattan", "peek"),
    ],
)
def test_no_frame_depends_on_another_seats_secrets(game, hands, tmp_path):
    *both, start = twins(game, KINDS)
    first, second = (Film(match, start, tmp_path, hands).run() for match in both)
    leaks = [
        (n, ours[0])
        for n, (ours, theirs) in enumerate(zip_longest(first.frames, second.frames))
        if ours != theirs
    ]
    assert not leaks
    assert first.saw_news and first.saw_changes
    assert first.glimpses != second.glimpses  # the camera does notice a hand that is shown
