"""The summary of a finished study, with buttons for its full report and its replays."""

from functools import partial

from pygame import FRect

from game.playtest import charts, findings
from game.playtest.report import Report
from game.playtest.side import Notable
from game.playtest.study import LETTERS
from game.text import _, plain
from scenes.core import parts
from scenes.core.exports import open_externally
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, Tip, in_a_row
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.lab import charts as marks
from scenes.lab.highlights import Highlights
from scenes.lab.pictures import Faces
from scenes.table.play import replay_of
from scenes.table.presentation import presentations
from sprites.marks import Label
from sprites.palette import MUTED
from sprites.text import Weight

HIGHLIGHTS_WIDTH = 432
GAP = 8


class Summary(Scene):
    def __init__(self, services: Services, report: Report, faces: Faces) -> None:
        super().__init__(services.ui)
        self.services = services
        self.report, self.study = report, report.study
        self.highlights = Highlights(self.study, faces, self.refresh)

    def build(self) -> Page:
        ui, study, page = self.ui, self.study, Page([parts.room(self.ui.screen)], default="page")
        body = parts.sheet(page, ui.screen, 1232, 676, str(presentations()[study.plan.game].title))
        self._what_was_played(page, FRect(body.right - 700, body.top - 62, 700, 58))

        headlines = charts.headlines(study)
        tiles = marks.in_columns(body.move_to(height=62), len(headlines), GAP)
        for (name, values), tile in zip(headlines.items(), tiles, strict=True):
            page.marks += marks.tile(name, values, tile)
        middle = FRect(body.left, body.top + 62 + GAP, body.width - HIGHLIGHTS_WIDTH - GAP, 410)
        self._charts(page, middle)
        self.highlights.add_to(page, FRect(middle.right + GAP, middle.top, HIGHLIGHTS_WIDTH, middle.height))
        self._replays(page, FRect(body.left, middle.bottom + GAP + 2, body.width, 36))

        path = self.report.path
        open_folder = partial(open_externally, ui, path.parent)
        right = [
            Button("folder", _("Open the folder"), open_folder, tip=plain(str(path.parent))),
            Button("page", _("Open the full report"), partial(open_externally, ui, path), style="primary"),
        ]
        parts.footer(page, body, [Button("back", _("Back"), ui.scenes.pop)], right)
        return page

    def _what_was_played(self, page: Page, rect: FRect) -> None:
        study = self.study
        line = rect.move_to(height=19) if study.compares else FRect(rect.left, rect.top + 9, rect.width, 19)
        page.add(Label(findings.extent(study), line, 14, weight=Weight.BOLD, align="right"))
        for side in range(len(study.sides)):
            line, name = line.move(0, 19), findings.set_name(study, side)
            words, colour = (
                (f"{LETTERS[side]}: {name}", marks.SIDES[side]) if study.compares else (name, MUTED)
            )
            page.add(Label(words, line, 13, colour, align="right"))

    def _charts(self, page: Page, space: FRect) -> None:
        wins, spreads = charts.win_charts(self.study)[:2], charts.histograms(self.study)[:3]
        upper = space.move_to(height=222 if len(wins[0].rows) > 1 else 140)
        lower = FRect(space.left, upper.bottom + GAP, space.width, space.bottom - upper.bottom - GAP)
        for chart, rect in zip(wins, marks.in_columns(upper, len(wins), GAP), strict=True):
            page.marks += marks.win_chart(chart, _("with 95% intervals"), rect)
            page.add(Tip(rect, findings.about_wins(self.study)))
        if not spreads:
            page.add(Label(findings.none_finished(self.study), lower, 15, MUTED, align="centre"))
            return
        for spread, rect in zip(spreads, marks.in_columns(lower, len(spreads), GAP), strict=True):
            page.marks += marks.histogram(spread, rect)

    def _replays(self, page: Page, strip: FRect) -> None:
        study = self.study
        page.add(Label(_("Replays"), strip.move_to(width=84), 14, MUTED, Weight.BOLD))
        rest = FRect(strip.left + 88, strip.top, strip.width - 88, strip.height)
        for index, space in enumerate(marks.in_columns(rest, len(study.sides), 20)):
            side, buttons = study.sides[index], []
            for kind in side.notable:
                name, facts = str(findings.NOTABLE_NAMES[kind]), findings.notable_facts(side, kind)
                label = name if study.compares else f"{name}: {findings.notable_moves(side, kind)}"
                watch = partial(self._watch, index, kind)
                buttons.append(Button(f"{LETTERS[index]}/{kind}", label, watch, tip=facts))
            if study.compares:
                page.marks += marks.badge(index, (space.left + 12, space.centery), 24)
                space = FRect(space.left + 32, space.top, space.width - 32, space.height)
            if buttons:
                page.controls += in_a_row(buttons, space, "fill", 6)

    def _watch(self, side: int, kind: Notable) -> None:
        self.ui.scenes.push(replay_of(self.services, self.study.sides[side].replay(kind)))

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.WHEEL:
            self.highlights.pager.turn(-intent.amount)
        super().handle(intent)
