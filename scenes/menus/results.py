"""The standings: at the end of a game, or so far."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.rules import Seat, Standings
from game.text import _
from scenes.app import App
from scenes.menus import parts
from scenes.scene import Scene
from scenes.table.parts import Avatar
from scenes.ui.intents import Do, Intent
from scenes.ui.page import Button, Page
from sprites.marks import Icon, Label, Panel
from sprites.palette import GOLD, MUTED, PAPER, WELL, faded
from sprites.text import Weight

ROW_HEIGHT = 66
HANDS_SHOWN = 10
HAND_WIDTH = 48


class Results(Scene):
    is_dialog = True

    def __init__(
        self,
        app: App,
        seats: Sequence[Seat],
        standings: Standings,
        remarks: Sequence[str],
        buttons: Callable[[], list[Button]],
        *,
        over: bool,
    ) -> None:
        super().__init__(app)
        self.seats, self.standings, self.remarks, self.buttons, self.over = (
            seats,
            standings,
            remarks,
            buttons,
            over,
        )
        self.first_hand = max(0, len(standings.hands) - HANDS_SHOWN)

    def _title(self) -> str:
        names = [self.seats[seat].name for seat in self.standings.winners]
        if not self.over:
            return _("The standings so far")
        if len(names) == 1:
            return _("{name} wins!", name=names[0])
        return _("{names} share the win!", names=", ".join(names)) if names else _("Nobody wins")

    def build(self) -> Page:
        page, places = Page(), self.standings.places
        body = parts.sheet(page, self.app.screen, 1000, 186 + ROW_HEIGHT * len(self.seats), self._title())
        header = FRect(body.left, body.top - 4, body.width, 22)
        for number, cell in self._hand_cells(header):
            page.marks.append(Label(f"#{number + 1}", cell, 13, MUTED, Weight.BOLD, "right"))
        page.marks.append(
            Label(_("Total"), FRect(header.right - 100, header.top, 80, 22), 13, MUTED, Weight.BOLD, "right")
        )
        for index, seat in enumerate(sorted(range(len(places)), key=places.__getitem__)):
            self._row(
                page, seat, FRect(body.left, body.top + 22 + index * ROW_HEIGHT, body.width, ROW_HEIGHT - 6)
            )
        left = [
            Button("home", _("Leave the table"), self.app.scenes.start_over),
            Button("back", _("Back to the table"), self.app.scenes.pop),
        ]
        parts.footer(page, body, left, self.buttons())
        if self.first_hand or len(self.standings.hands) > HANDS_SHOWN:
            page.marks.append(
                Label(
                    _("The wheel shows more hands"), FRect(header.left + 20, header.top, 300, 22), 12, MUTED
                )
            )
        return page

    def _hand_cells(self, row: FRect) -> list[tuple[int, FRect]]:
        shown = range(len(self.standings.hands))[self.first_hand :][:HANDS_SHOWN]
        left = row.right - 110 - HAND_WIDTH * len(shown)
        return [
            (n, FRect(left + HAND_WIDTH * index, row.top, HAND_WIDTH, row.height))
            for index, n in enumerate(shown)
        ]

    def _row(self, page: Page, seat: int, row: FRect) -> None:
        standings = self.standings
        won = seat in standings.winners
        place = FRect(row.left + 14, row.top, 28, row.height)
        name = FRect(row.left + 104, row.top + 7, 244, 26)
        page.marks += [
            Panel(row, faded(GOLD, 36), 12, GOLD, 2) if won else Panel(row, WELL, 12),
            Icon("crown", place, GOLD)
            if won
            else Label(str(standings.places[seat]), place, 20, MUTED, Weight.HEAVY, "centre"),
            Avatar(self.seats, seat, (row.left + 74, row.centery), 38),
            Label(self.seats[seat].name, name, 18, weight=Weight.BOLD),
            Label(self.remarks[seat], name.move(0, 22), 13, MUTED),
            Label(
                str(standings.totals[seat]),
                FRect(row.right - 100, row.top, 80, row.height),
                26,
                GOLD if won else PAPER,
                Weight.HEAVY,
                "right",
            ),
        ]
        for number, cell in self._hand_cells(row):
            points = standings.hands[number][seat]
            page.marks.append(Label(str(points), cell, 15, PAPER if points else MUTED, align="right"))

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.WHEEL:
            self.first_hand = max(
                0, min(len(self.standings.hands) - HANDS_SHOWN, self.first_hand - intent.amount)
            )
            self.refresh()
        super().handle(intent)
