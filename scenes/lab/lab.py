"""The Lab's first screen: which game, which bots, how many games, and what to compare."""

from functools import partial
from pathlib import Path

from pygame import FRect

from assets import asset
from game.cards.files import games_in
from game.playtest.findings import BOT_NAMES
from game.playtest.simulate import Simulation
from game.playtest.study import Study
from game.rules import games
from game.rules.setup import fresh_seed
from game.text import UserError, _, excerpt
from scenes.core import parts
from scenes.core.dialog import Alert
from scenes.core.page import Button, Field, Page, in_a_row, lit
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.lab.charts import badge, in_columns
from scenes.lab.running import Running
from scenes.lab.sets import CardSet
from scenes.lab.summary import Summary
from scenes.table.presentation import presentations
from sprites.canvas import centred
from sprites.marks import Glow, Illustration, Label, Outline, Panel
from sprites.palette import GOLD, MUTED, SHEET, faded
from sprites.text import Weight

GAME_COUNTS = (100, 400, 2000)
MOST_GAMES = 999_999
SEAT_PITCH = 41


class Lab(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.ui)
        self.services = services
        self.count = str(GAME_COUNTS[1])
        """The number of games, as it was typed."""
        self.seed = fresh_seed() % 10_000
        """The seed stays from run to run, so that an edit is tried on the same deals."""
        self.last: Summary | None = None
        self.game = next(iter(presentations().values()))
        self.bots = ["normal", "normal"]
        self.sets = [CardSet(self.services, self.refresh, self.game, 0, len(self.bots))]

    def build(self) -> Page:
        ui, page = self.ui, Page([parts.room(self.ui.screen)], default="start")
        body = parts.sheet(page, ui.screen, 1232, 676, _("Playtest lab"))
        subtitle = FRect(body.left + 408, body.top - 54, body.width - 408, 40)
        words = _("Bots play many games, and show what a change of cards or options does.")
        page.add(Label(words, subtitle, 15, MUTED, align="right"))

        column = FRect(body.left, body.top, 388, body.height - 56)
        self._games(page, column)
        self._bots(page, column.move(0, 162))
        self._count(page, column.move(0, 456))
        rest = FRect(column.right + 20, body.top, body.right - column.right - 20, column.height)
        places = in_columns(rest, 2, 12)
        for each, place in zip(self.sets, places, strict=False):
            each.add_to(page, place, self.sets[0])
        if len(self.sets) == 1:
            self._invitation(page, places[1])
        else:
            corner = FRect(places[1].right - 46, places[1].top + 12, 32, 32)
            page.add(Button("alone", "", self._stop_comparing, corner, icon="close", tip=_("Do not compare")))

        left = [Button("back", _("Back"), ui.scenes.pop)]
        if self.last:
            left.append(Button("last", _("The last results"), partial(ui.scenes.push, self.last)))
        start = Button("start", _("Let the bots play"), self._start, style="primary", why_not=self._why_not())
        parts.footer(page, body, left, [start])
        return page

    def _games(self, page: Page, column: FRect) -> None:
        page.add(Label(str(self.game.title), column.move_to(height=22), 16, weight=Weight.BOLD))
        covers = in_columns(FRect(column.left, column.top + 30, column.width, 114), len(presentations()), 10)
        for game, cover in zip(presentations().values(), covers, strict=True):
            page.add(Illustration(asset(game.id, "art", "box.svg"), cover, 8))
            page.add(Glow(cover, GOLD, 8) if game is self.game else Panel(cover, faded(SHEET, 110), 8))
            title = str(game.title)
            page.add(Button(game.id, title, partial(self._choose, game.id), cover, "bare", tip=title))

    def _choose(self, game: str) -> None:
        if game != self.game.id:
            self.game = presentations()[game]
            counts = games()[game].rules.player_counts
            self.bots = self.bots[: counts[-1]] + ["normal"] * (counts[0] - len(self.bots))
            self.sets = [
                CardSet(self.services, self.refresh, self.game, each.side, len(self.bots))
                for each in self.sets
            ]
            self.refresh()

    def _bots(self, page: Page, column: FRect) -> None:
        counts = games()[self.game.id].rules.player_counts
        page.add(parts.heading(_("Bots: they take turns in every seat"), column))
        row = FRect(column.left, column.top + 28, column.width, 36)
        for index in range(counts[-1]):
            if index < len(self.bots):
                self._bot(page, row, index, removable=len(self.bots) > counts[0])
            elif index == len(self.bots):
                add = partial(self._set_bots, [*self.bots, "normal"])
                page.add(Button("add", _("Add a bot"), add, row))
            else:
                page.add(Outline(row, radius=16))
            row = row.move(0, SEAT_PITCH)

    def _bot(self, page: Page, row: FRect, index: int, *, removable: bool) -> None:
        before, after = self.bots[:index], self.bots[index + 1 :]
        page.add(Label(str(index + 1), row.move_to(width=18), 16, MUTED, Weight.BOLD))
        levels = [
            Button(
                f"bot/{index}/{level}",
                str(name),
                partial(self._set_bots, [*before, level, *after]),
                style=lit(self.bots[index] == level),
                tip=_("The strongest bot, and by far the slowest.") if level == "hard" else "",
            )
            for level, name in BOT_NAMES.items()
        ]
        strip = FRect(row.left + 20, row.top, row.width - 58, row.height)
        page.controls += in_a_row(levels, strip, "fill", 4)
        remove = partial(self._set_bots, before + after)
        cross = FRect(row.right - 34, row.top + 1, 34, 34)
        why_not = "" if removable else _("This game cannot have fewer players.")
        page.add(
            Button(
                f"remove/{index}", "", remove, cross, icon="close", tip=_("Remove this seat"), why_not=why_not
            )
        )

    def _set_bots(self, bots: list[str]) -> None:
        if len(bots) != len(self.bots):
            self.ui.clicks.ignore_repeats()  # another button is now under the pointer
        self.bots = bots
        for each in self.sets:
            each.seat(len(bots))

    def _count(self, page: Page, column: FRect) -> None:
        counts = [
            Button(f"count/{n}", str(n), partial(self._set_count, str(n)), style=lit(self.count == str(n)))
            for n in GAME_COUNTS
        ]
        parts.choice(page, column.move_to(width=column.width - 128), _("Number of games"), counts)
        field = FRect(column.right - 120, column.top + 24, 120, 36)
        page.add(Field("count", self.count, self._set_count, field, len(str(MOST_GAMES))))

    def _set_count(self, typed: str) -> None:
        self.count = typed
        self.refresh()

    def _invitation(self, page: Page, rect: FRect) -> None:
        words = _(
            "Play the same deals again with other cards or options, "
            "and see which differences are beyond chance."
        )
        drop_box = centred((rect.centerx, rect.centery + 118), 300, 44)
        drop_words = _("Or drop a folder of card sheets on the window.")
        page.add(
            Outline(rect, radius=14),
            *badge(0, (rect.centerx - 30, rect.centery - 110), 48),
            *badge(1, (rect.centerx + 30, rect.centery - 110), 48),
            Label(words, centred((rect.centerx, rect.centery - 20), 300, 100), 16, align="centre", wrap=True),
            Label(drop_words, drop_box, 13, MUTED, align="centre", wrap=True),
        )
        button = centred((rect.centerx, rect.centery + 62), 270, 42)
        page.add(Button("compare", _("Compare with a second set"), self._compare, button))

    def _compare(self) -> None:
        """Set B begins as a copy of A."""
        if len(self.sets) == 1:
            first, second = self.sets[0], CardSet(self.services, self.refresh, self.game, 1, len(self.bots))
            second.folder, second.reading, second.options = first.folder, first.reading, dict(first.options)
            self.sets.append(second)
            self.ui.clicks.ignore_repeats()
            self.refresh()

    def _stop_comparing(self) -> None:
        del self.sets[1:]
        self.refresh()

    def dropped(self, path: Path) -> None:
        name, sheets_of = excerpt(path.name), games_in(path) or games_in(path, by_name=True)
        if not sheets_of:
            self.ui.tell(_("“{name}” holds no card sheets.", name=name), bad=True)
            return

        def use(side: int) -> None:
            self.ui.scenes.pop()
            self._choose(self.game.id if self.game.id in sheets_of else sheets_of[0])
            if side:
                self._compare()
            self.sets[side].use(path)

        answers = [
            Button("as A", _("Use as set A"), partial(use, 0)),
            Button("as B", _("Compare as set B"), partial(use, 1), style="primary"),
        ]
        words = _("Play with the cards of “{name}” as set A, or compare them with set A?", name=name)
        self.ui.scenes.push(Alert(self.ui, _("Which set?"), words, _("Cancel"), answers, primary=False))

    def _why_not(self) -> str:
        if self.count.isdecimal() and int(self.count):
            return ""
        return _("The number of games must be a whole number from 1 to {n}.", n=MOST_GAMES)

    def _start(self) -> None:
        if not all(each.is_ready() for each in self.sets):
            return
        simulations = [
            Simulation(
                self.game.id, tuple(self.bots), int(self.count), self.seed, each.options, sheets=each.sheets
            )
            for each in self.sets
        ]
        try:
            study = Study(*simulations, names=[each.name for each in self.sets])
            Running(self.services, study, self._show)
        except UserError as error:
            self.ui.tell(str(error.message), bad=True)

    def _show(self, summary: Summary) -> None:
        self.last = summary
        self.ui.scenes.push(summary)
