"""A game's daily deal: today's table, the streak, and a calendar of the days played."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from babel.dates import format_date, get_day_names
from pygame import FRect

from game.challenges import daily
from game.challenges.daily import DAY, Day, Outcome
from game.challenges.summary import days_played
from game.records import saves
from game.records.format import HouseRules, deal_of
from game.rules import Seat, games
from game.text import _, language
from scenes.challenges.place import BAR_HEIGHT, PlayersPlace
from scenes.core import parts
from scenes.core.page import Button, Page, Tip, in_a_row
from scenes.core.services import Services
from scenes.table.play import start_game
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel, Shadow
from sprites.palette import CLEAR, FLAME, GOLD, INK, MINT, MUTED, PAPER, SHEET, WELL, faded
from sprites.text import Weight

WIDTH, HEIGHT, TODAY_WIDTH = 1080, 560, 440
LOOKS = {
    Outcome.WON: (GOLD, INK, "crown"),
    Outcome.LOST: (MINT, INK, "check"),
    Outcome.BEGUN: (faded(PAPER, 50), PAPER, "pause"),
    Outcome.ENDED_EARLY: (faded(PAPER, 50), PAPER, "close"),
}
"""A day's fill, its ink and its icon."""


def _in_words(day: Day) -> str:
    words = {
        Outcome.WON: _("Won, with {n} points", n=day.score),
        Outcome.LOST: _("Played, with {n} points", n=day.score),
        Outcome.BEGUN: _("Begun, but not finished"),
        Outcome.ENDED_EARLY: _("Not played to its end"),
    }[day.outcome]
    return _("{outcome} (undo, hints or a second try)", outcome=words) if day.had_help else words


class DailyScene(PlayersPlace):
    def __init__(self, services: Services, game: str, open_save: Callable[[Path], None]) -> None:
        super().__init__(services, game)
        self._open_save = open_save
        self.today = daily.today()
        self.month = self.today.replace(day=1)

    def _show(self, player: Seat) -> None:
        super()._show(player)
        self.days = days_played(self.book.progress)

    def update(self, seconds: float) -> None:
        if (now := daily.today()) != self.today:
            self.today, self.month = now, now.replace(day=1)
            self.rebuild()

    def _play(self, day: date) -> None:
        """Go on with the day's unfinished game if there is one, and else deal it."""
        match = daily.daily_match(self.game, day, self.player)
        deal = self.book.progress.days.get(day)
        if deal and (path := saves.unfinished_with(deal, self.player.name)):
            self._open_save(path)
            return
        self.book.begin_day(day, deal_of(match))
        if self.book.save_error:
            self.ui.tell(str(self.book.save_error), bad=True)
        self.remember_player()
        self.services.art_library[self.game].follow(match.rules.sheets)
        start_game(self.services, match, HouseRules(tried_before=deal is not None))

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
        self._add_calendar(page, right.inflate(-48, -48))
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
            label = _("Resume") if day.outcome is Outcome.BEGUN else _("Play it again, for practice")
            page.add(
                Label(
                    _in_words(day),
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

    def _turn_month(self, months: int) -> None:
        self.month = (self.month + (31 * DAY if months > 0 else -DAY)).replace(day=1)
        self.rebuild()

    def _add_calendar(self, page: Page, space: FRect) -> None:
        head, month = space.move_to(height=40), self.month
        months = [day.replace(day=1) for day in (self.today, *self.days)]
        turners = [
            Button(
                "previous",
                "",
                partial(self._turn_month, -1),
                icon="previous",
                tip=_("The month before"),
                why_not="" if month > min(months) else _("No deal was played earlier."),
            ),
            Button(
                "next",
                "",
                partial(self._turn_month, 1),
                icon="next",
                tip=_("The month after"),
                why_not="" if month < max(months) else _("No deal was played later."),
            ),
        ]
        title = format_date(month, "LLLL y", language())
        page.add(
            Label(title[:1].upper() + title[1:], head, 28, PAPER, Weight.TITLE),
            *in_a_row(turners, head, "right", least=48),
        )
        weeks, names = (
            Calendar().monthdayscalendar(month.year, month.month),
            get_day_names("abbreviated", locale=language()),
        )
        top, width = head.bottom + 40, space.width / 7
        height = (space.bottom - top) / len(weeks)
        for column in range(7):
            name = FRect(space.left + column * width, top - 28, width, 24)
            page.add(Label(names[column], name, 14, MUTED, Weight.BOLD, "centre"))
            for row, week in enumerate(weeks):
                if week[column]:
                    cell = FRect(name.left, top + row * height, width, height).inflate(-6, -6)
                    self._add_day(page, cell, month.replace(day=week[column]))

    def _add_day(self, page: Page, cell: FRect, when: date) -> None:
        day, is_today = self.days.get(when), when == self.today
        fill, ink, icon = LOOKS[day.outcome] if day else (WELL if when <= self.today else CLEAR, MUTED, "")
        page.add(
            Panel(cell, fill, 12, PAPER if is_today else faded(PAPER, 20), 3 if is_today else 1),
            Label(str(when.day), FRect(cell.left + 9, cell.top + 4, 34, 24), 16, ink, Weight.HEAVY),
        )
        if day:
            page.add(Icon(icon, centred((cell.right - 24, cell.bottom - 22), 26, 26), ink))
            if day.outcome is Outcome.BEGUN:
                page.add(
                    Button(
                        f"day/{when}",
                        _("Resume"),
                        partial(self._play, when),
                        cell,
                        "bare",
                        tip=_in_words(day),
                    )
                )
            else:
                page.add(Tip(cell, _in_words(day)))
