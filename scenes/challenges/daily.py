"""A game's daily deal: today's table, the streak, and a calendar of the days played."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from babel.dates import format_date
from pygame import FRect

from game.challenges import daily
from game.challenges.daily import Outcome
from game.challenges.summary import days_played
from game.records import saves
from game.records.format import HouseRules, deal_of
from game.rules import Seat, games
from game.text import _, language
from scenes.challenges.month import MonthSheet, day_in_words
from scenes.challenges.place import BAR_HEIGHT, PlayersPlace
from scenes.core import parts
from scenes.core.page import Button, Page
from scenes.core.services import Services
from scenes.table.play import start_game
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel, Shadow
from sprites.palette import FLAME, GOLD, MUTED, PAPER, SHEET, WELL, faded
from sprites.text import Weight

WIDTH, HEIGHT, TODAY_WIDTH = 1080, 560, 440


class DailyScene(PlayersPlace):
    def __init__(self, services: Services, game: str, open_save: Callable[[Path], None]) -> None:
        self._open_save = open_save
        super().__init__(services, game)

    def _show(self, player: Seat) -> None:
        super()._show(player)
        self.today, self.days = daily.today(), days_played(self.book.progress)
        self._can_resume = self._unfinished(self.today) is not None
        self._month = MonthSheet(self.days, self.today, self._play, self.rebuild)

    def update(self, seconds: float) -> None:
        if daily.today() != self.today:
            self._show(self.player)
            self.rebuild()

    def _unfinished(self, day: date) -> Path | None:
        deal = self.book.progress.days.get(day)
        return saves.unfinished_with(deal, self.player.name) if deal else None

    def _play(self, day: date) -> None:
        """Go on with the day's unfinished game if there is one, and else deal it."""
        self.book.read()  # another running copy may have begun it
        if path := self._unfinished(day):
            self._open_save(path)
            return
        match, is_begun = daily.daily_match(self.game, day, self.player), day in self.book.progress.days
        self.book.begin_day(day, deal_of(match))
        if self.book.save_error:
            self.ui.tell(str(self.book.save_error), bad=True)
        self.remember_player()
        self.services.art_library[self.game].follow(match.rules.sheets)
        start_game(self.services, match, HouseRules(tried_before=is_begun))

    def build(self) -> Page:
        page, screen = Page([self.backdrop()], default="play"), self.ui.screen
        whole = centred((screen.centerx, screen.centery + BAR_HEIGHT / 2), WIDTH, HEIGHT)
        left = whole.move_to(width=TODAY_WIDTH)
        right = whole.move_to(width=WIDTH - TODAY_WIDTH - 20, right=whole.right)
        for sheet in (left, right):
            page.add(
                Shadow(sheet.move(0, 8), (0, 0, 0, 170), 22, 26), Panel(sheet, SHEET, 22, faded(PAPER, 36))
            )
        self._add_today(page, left.inflate(-48, -48))
        self._month.add_to(page, right.inflate(-48, -48))
        self.add_bar(page, _("Daily deal"), str(games()[self.game].title))
        return page

    def _add_today(self, page: Page, space: FRect) -> None:
        box = FRect(space.topleft, (128, 162))
        words = FRect(box.right + 18, space.top, space.width - box.width - 18, 34)
        page.add(
            *parts.box_cover(self.game, str(games()[self.game].title), box),
            Label(format_date(self.today, "EEEE", language()), words, 28, GOLD, Weight.TITLE),
            Label(format_date(self.today, "long", language()), words.move(0, 30), 16, MUTED, Weight.BOLD),
            Label(
                str(daily.table_for(self.game, self.today).about),
                words.move_to(top=words.top + 72, height=90),
                17,
                wrap=True,
                top=True,
            ),
        )
        streaks = daily.streaks(self.days, self.today)
        tile = FRect(space.left, box.bottom + 26, space.width / 2 - 6, 104)
        self._add_figure(page, tile, "flame", streaks.current, _("Days in a row"))
        self._add_figure(page, tile.move_to(right=space.right), "crown", streaks.best, _("Best streak"))
        terms = _(
            "Everybody gets this same deal today. Play it to its end, won or lost, to keep your streak. "
            "Only your first try counts, and you may finish it after midnight."
        )
        about = FRect(space.left, tile.bottom + 12, space.width, 104)
        page.add(Label(terms, about, 15, MUTED, wrap=True, top=True))
        day, button = self.days.get(self.today), FRect(space.left, space.bottom - 52, space.width, 52)
        label = _("Play today’s deal")
        if day:
            afresh = _("Start it again") if day.outcome is Outcome.BEGUN else _("Play it again, for practice")
            label = _("Resume") if self._can_resume else afresh
            page.add(
                Label(
                    day_in_words(day),
                    button.move_to(height=36, bottom=button.top - 6),
                    18,
                    GOLD,
                    Weight.HEAVY,
                    "centre",
                )
            )
        is_done = day and day.outcome is not Outcome.BEGUN
        page.add(
            Button("play", label, partial(self._play, self.today), button, "plain" if is_done else "primary")
        )

    def _add_figure(self, page: Page, tile: FRect, icon: str, number: int, words: str) -> None:
        colour = (FLAME if icon == "flame" else GOLD) if number else faded(MUTED, 110)
        page.add(
            Panel(tile, WELL, 14),
            Icon(icon, centred((tile.centerx - 30, tile.top + 40), 42, 42), colour),
            Label(
                str(number),
                FRect(tile.centerx, tile.top + 12, tile.width / 2 - 6, 58),
                44,
                PAPER,
                Weight.TITLE,
            ),
            Label(
                words, FRect(tile.left, tile.bottom - 34, tile.width, 26), 15, MUTED, Weight.BOLD, "centre"
            ),
        )
