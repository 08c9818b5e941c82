"""A month of daily deals, and how each went."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from babel.dates import format_skeleton, get_day_names
from pygame import FRect

from game.challenges.daily import DAY, Day, Outcome
from game.text import _, language
from scenes.core.page import Button, Page, Tip, in_a_row
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel
from sprites.palette import CLEAR, GOLD, INK, MINT, MUTED, PAPER, WELL, faded
from sprites.text import Weight

LOOKS = {
    Outcome.WON: (GOLD, INK, "crown"),
    Outcome.LOST: (MINT, INK, "check"),
    Outcome.BEGUN: (faded(PAPER, 50), PAPER, "pause"),
    Outcome.ENDED_EARLY: (faded(PAPER, 50), PAPER, "close"),
}
"""A day's fill, its ink and its icon."""


def day_in_words(day: Day) -> str:
    words = {
        Outcome.WON: _("Won, with {n} points", n=day.score),
        Outcome.LOST: _("Played, with {n} points", n=day.score),
        Outcome.BEGUN: _("Begun, but not finished"),
        Outcome.ENDED_EARLY: _("Not played to its end"),
    }[day.outcome]
    return _("{outcome} (undo, hints or a second try)", outcome=words) if day.had_help else words


class MonthSheet:
    def __init__(
        self,
        days: Mapping[date, Day],
        today: date,
        resume: Callable[[date], None],
        on_turn: Callable[[], None],
    ) -> None:
        self.days, self.today, self.month = days, today, today.replace(day=1)
        self._resume, self._on_turn = resume, on_turn

    def _turn_month(self, months: int) -> None:
        self.month = (self.month + (31 * DAY if months > 0 else -DAY)).replace(day=1)
        self._on_turn()

    def add_to(self, page: Page, space: FRect) -> None:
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
        title = format_skeleton("yMMMM", month, locale=language())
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
                        partial(self._resume, when),
                        cell,
                        "bare",
                        tip=day_in_words(day),
                    )
                )
            else:
                page.add(Tip(cell, day_in_words(day)))
