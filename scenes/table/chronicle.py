"""What a table says of the moves so far: the strip of news, the log, and where a line points."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from game.host.news import in_this_hand
from game.host.shared_screen import SeatView
from game.text import _
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, Tip, in_a_row, lit
from scenes.core.prompts import control
from scenes.core.ui import Ui
from scenes.table.layout import GameTable
from scenes.table.log import LogDrawer
from scenes.table.news_strip import Line, NewsStrip, Recap
from sprites import text
from sprites.camera import Camera
from sprites.canvas import Canvas
from sprites.marks import Glow, Label, Panel, Route, draw_all
from sprites.palette import BAR, GOLD, MUTED, WHITE
from sprites.text import Weight

COUNT_TEXT = 14


class Chronicle:
    def __init__(
        self, ui: Ui, table: GameTable[Any, Any], camera: Camera, on_change: Callable[[], None]
    ) -> None:
        self._ui, self._table, self._camera = ui, table, camera
        self.log = LogDrawer(lambda: ui.now, on_change)
        self.strip: NewsStrip | None = None
        self.recap = Recap(None, ())
        self._swiping = False
        self._pointed: tuple[Line, list[FRect]] | None = None

    def add_to(self, page: Page, strip: FRect, seat_view: SeatView[Any], area: FRect, extra: Button) -> None:
        """Add the strip, which ends in the log's button and an `extra` one, and lay the drawer out."""
        self._seat_view, self._area, self._pointed = seat_view, area, None
        log = self.log
        log.lay_out(self._camera.viewport, seat_view)
        tip = _("Every move so far ({key})", key=control(self._ui.device, Command.LOG))
        button = Button("log", _("Log"), log.toggle, style=lit(log.is_open), tip=tip)
        buttons = in_a_row([button, extra], strip.inflate(-20, -2), "right", gap=6)
        self.recap = recap = Recap.of(seat_view, log.events, partial(self._table.importance, seat_view))
        room = FRect(strip.left + 12, strip.top, buttons[0].rect.left - strip.left - 22, strip.height)
        page.add(Panel(strip, BAR, 0), *buttons, *log.buttons())
        self.strip = NewsStrip(recap, seat_view, room)
        if self.strip.untold:
            widest = text.width_of(_("{n} more", n=len(recap.news)), COUNT_TEXT, Weight.BOLD) + 12
            count, room = (
                room.move_to(width=widest, right=room.right),
                room.move_to(width=room.width - widest),
            )
            self.strip = NewsStrip(recap, seat_view, room)
            words = _("{n} more", n=self.strip.untold)
            page.add(Label(words, count, COUNT_TEXT, MUTED, Weight.BOLD, "right"))
        labels = [mark for mark in self.strip.marks() if isinstance(mark, Label)]
        page.add(*self.strip.marks(), *(Tip(each.rect, each.text) for each in labels if not each.fitted()[2]))

    def handle(self, intent: Intent) -> bool:
        """Returns whether the intent was for the log."""
        log, ui = self.log, self._ui
        on_the_log = log.rect.collidepoint(ui.pointer)
        match intent.command:
            case Command.LOG:
                log.toggle()
            case Command.FIT if ui.device == "pad" and self._camera.zoom == 1:
                log.toggle()  # a pad has no button to spare
            case Command.CANCEL if log.is_open:
                log.close()
            case Command.PRESS if on_the_log:
                pass
            case Command.PRESS if self._line_at(ui.pointer):
                log.toggle()
            case Command.PRESS:
                log.close()
                return False
            case Command.BEGIN_SWIPE:
                self._swiping = on_the_log
            case Command.SWIPE if self._swiping and log.is_open:
                log.scroll(intent.amount)
            case Command.WHEEL if on_the_log:
                log.scroll(0 if intent.swiped else intent.amount)
            case _:
                return False
        return True

    def _line_at(self, point: Vector2) -> tuple[Line, FRect] | None:
        places = [*self.log.places, *(self.strip.places if self.strip else [])]
        return next((place for place in places if place[1].collidepoint(point)), None)

    def pointed_at(self, line: Line) -> list[FRect]:
        """The places that a line is about, on the screen."""
        if not self._pointed or self._pointed[0] is not line:
            # The table has been cleared of what earlier hands left on it.
            current = any(event is line.event for event in in_this_hand(self.log.events[::-1]))
            found = self._table.pointed_at(self._seat_view, line.event, self._area) if current else []
            self._pointed = line, found
        places = (self._camera.to_screen(rect).clip(self._camera.viewport) for rect in self._pointed[1])
        return [rect for rect in places if rect]

    def draw(self, canvas: Canvas) -> None:
        """Draw the drawer, and point from the line under the pointer. What it hides shows through."""
        log, found = self.log, self._line_at(self._ui.pointer)
        places = [rect.inflate(8, 8) for rect in self.pointed_at(found[0])] if found else []
        window = canvas.surface.get_rect()
        holes = [canvas.rect(rect).clip(window) for rect in places if rect.colliderect(log.rect)]
        seen = [(canvas.surface.subsurface(hole).copy(), hole) for hole in holes]
        draw_all(log.marks(), canvas)
        canvas.surface.blits(seen)
        if not found:
            return
        line, row = found
        in_the_log = log.rect.contains(row)
        start = Vector2(row.midleft if in_the_log else row.midbottom)
        for rect in places:
            Glow(rect, WHITE).draw(canvas)
        for rect in places[:1]:
            nearest = FRect(start, (0, 0)).clamp(rect).center
            Route((start.x, start.y), nearest, GOLD).draw(canvas)
        if in_the_log:
            draw_all(log.row(line, row, pointed=True), canvas)
