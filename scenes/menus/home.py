"""The first screen: a box for each game on a table."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from assets import asset
from game.records import saves
from game.records.format import Record
from game.rules import games
from game.rules.registry import Game
from game.storage.files import home
from game.storage.listing import is_large
from game.text import Counted, _
from scenes.core import parts
from scenes.core.page import Button, Page, in_a_row
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.core.settings import Settings
from scenes.menus import navigation
from scenes.menus.solo_plaque import add_plaque
from sprites import svg, text
from sprites.canvas import Canvas, centred
from sprites.marks import Chip, Illustration, Label
from sprites.palette import GOLD, MUTED, PAPER
from sprites.text import Weight

if TYPE_CHECKING:
    from game.challenges.summary import Summary
    from game.records.evening import Tally

BOX_WIDTH, BOX_HEIGHT, BOX_PITCH = 236, 299, 276


class Home(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.ui)
        self.services = services
        self._searcher = ThreadPoolExecutor(1)
        self._search: Future[saves.Save | None] | None = None
        """In a large folder of saves, the game for Continue is looked for once the menu is on the screen."""
        self._is_searching = False
        self._was_drawn = False
        self._tally: Tally | None = None
        """It is read after the first frame, so that it never delays the start."""
        self._summaries: dict[str, Summary] = {}
        self._summing: Future[dict[str, Summary]] | None = None
        self._summed_on: date | None = None
        """Stars and streaks are read on another thread after the first frame, and again after midnight."""
        for jpeg in (asset("theme", "home.jpg"), *asset().glob("*/art/box.jpg")):
            svg.decode_ahead(jpeg)

    def uncovered(self) -> None:
        self._search = self._tally = self._summed_on = None
        super().uncovered()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._was_drawn = True
        if self._is_searching and self._search is None:
            self._search = self._searcher.submit(saves.to_continue)

    def update(self, seconds: float) -> None:
        if self._is_searching and self._search and self._search.done():
            self.rebuild()
        if self._was_drawn and self._tally is None:
            from game.records import evening

            self._tally = evening.tally()
            if self._tally.games:
                self.rebuild()
        if self._was_drawn:
            self._follow_summaries()

    def _follow_summaries(self) -> None:
        from game.challenges import daily, summary

        if self._summed_on != (today := daily.today()):
            self._summed_on = today
            self._summing = self._searcher.submit(summary.summaries, dict(self.ui.preferences.colours), today)
        if self._summing and self._summing.done():
            found, self._summing = self._summing.result(), None
            if found != self._summaries:
                self._summaries = found
                self.rebuild()

    def _last_game(self) -> saves.Save | None:
        if self._search and self._search.done():
            self._is_searching = False
            return self._search.result()
        self._is_searching = is_large(home())
        return None if self._is_searching else saves.to_continue()

    def _continue(self) -> None:
        if last := saves.to_continue():
            navigation.saved_game(self.services, last.path)
        else:
            self.uncovered()

    def _turn_phones_off(self) -> None:
        self.services.phones.stop()
        self.rebuild()

    def build(self) -> Page:
        screen = self.ui.screen
        page = Page([parts.room(screen)], default="continue")
        # The boxes stand on the table in the picture, whose edge is at this share of the height.
        foot = screen.height * 0.648 + 22
        self._logo(page, (screen.centerx, (foot - BOX_HEIGHT) / 2 - 8))
        scale = min(1, screen.width / len(games()) / BOX_PITCH)
        width, height = scale * BOX_WIDTH, scale * BOX_HEIGHT
        for index, game in enumerate(games().values()):
            x = screen.centerx + (index - (len(games()) - 1) / 2) * scale * BOX_PITCH
            self._box(page, game, centred((x, foot - height / 2), width, height))
        if self.services.phones.running:
            tip = _("Phones stay joined for the next game, and can point at this screen.")
            off = Button("phones off", _("Turn phones off"), self._turn_phones_off, tip=tip)
            page.controls += in_a_row([off], FRect(0, 16, screen.width - 16, 40), "right")
        self._buttons(page, (foot + 134 + screen.bottom) / 2)
        if self._tally and self._tally.games:
            from scenes.menus.tonight import add_board

            add_board(page, self.ui, self._tally)
        return page

    def _logo(self, page: Page, centre: tuple[float, float]) -> None:
        width = text.width_of("Couchtop", 68, Weight.TITLE)
        logo = centred(centre, width + 92, 80)
        motto = centred((centre[0], logo.bottom + 12), 600, 26)
        page.add(
            Illustration(asset("theme", "icon.svg"), FRect(logo.topleft, (80, 80))),
            Label("Couchtop", FRect(logo.left + 92, logo.top, width, 80), 68, PAPER, Weight.TITLE),
            Label(_("Board games for one screen"), motto, 17, GOLD, Weight.BOLD, "centre"),
        )

    def _box(self, page: Page, game: Game, rect: FRect) -> None:
        name, counts = game.rules.id, game.rules.player_counts
        page.marks += parts.box_cover(name, str(game.title), rect)
        blurb = FRect(rect.left - 8, rect.bottom + 20, rect.width + 16, 42)
        page.add(Label(str(game.blurb), blurb, 15, PAPER, align="centre", wrap=True, top=True))
        label = (rect.centerx, rect.bottom)
        players = _("{low} to {high} players", low=counts[0], high=counts[-1])
        if len(counts) == 1:
            players = str(Counted("{n} player", "{n} players", counts[0]))
        page.add(Chip(players, label, GOLD))
        page.add(Button(name, str(game.title), partial(navigation.set_up, self.services, name), rect, "bare"))
        plaque = FRect(rect.left - 6, blurb.bottom + 5, rect.width + 12, 50)
        add_plaque(page, self.services, game, plaque, self._summaries.get(name))

    def _buttons(self, page: Page, y: float) -> None:
        def opener(name: str, label: str, open_scene: Callable[[Services], None], tip: str = "") -> Button:
            return Button(name, label, partial(open_scene, self.services), tip=tip)

        ui, last = self.ui, self._last_game()
        none = "" if self._is_searching else _("There is no unfinished game. Pick a box to start one.")
        free_tip = _("A table without rules, for a game of your own")
        buttons = [
            Button("continue", _("Continue"), self._continue, style="primary", why_not="" if last else none),
            opener("saved", _("Saved games"), navigation.saved_games),
            opener("players", _("Players"), navigation.players),
            opener(
                "studio",
                _("Studio"),
                navigation.studio,
                _("Design your own cards, or try your art in these games"),
            ),
            opener("lab", _("Lab"), navigation.lab, _("Let bots show what your edited cards do")),
            opener("free", _("Free table"), navigation.free_table, free_tip),
            Button("settings", _("Settings"), lambda: ui.scenes.push(Settings(ui))),
            Button("quit", _("Quit"), ui.quit),
        ]
        strip = centred((ui.screen.centerx, y - 12), 1000, 46)
        page.controls += in_a_row(buttons, strip, "centre", gap=10, least=118)
        if last and isinstance(last.content, Record):
            words = _("Continue: {game}", game=" · ".join(parts.describe_record(last.content)))
            page.add(
                Label(
                    words,
                    FRect(20, strip.bottom, ui.screen.width - 40, 37),
                    14,
                    MUTED,
                    align="centre",
                    wrap=True,
                )
            )

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            navigation.saved_game(self.services, path)
        else:
            navigation.which_game(self.services, path)
