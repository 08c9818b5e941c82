"""Print and play: the choices, beside a preview of the pages that they give."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.art.messages import in_words
from game.art.reader import Progress
from game.sharing import MOST_OFFSET, Selection
from game.text import Counted, _, signed
from scenes.core import parts
from scenes.core.exports import export_path
from scenes.core.jobs import BackgroundJob
from scenes.core.page import BUTTON_HEIGHT, Button, Page, in_a_row
from scenes.sharing.page_preview import PagePreview, Request
from scenes.sharing.tab import ROW, Tab, choice, points
from sprites.canvas import centred
from sprites.marks import Icon, Label, Panel, Shadow, Snapshot
from sprites.palette import CORAL, GOLD, INK, MINT, MUTED, PAPER, WELL, WHITE
from sprites.printing.calibration import calibration
from sprites.printing.history import PrintHistory
from sprites.printing.pages import PAPERS
from sprites.printing.pieces import Piece
from sprites.printing.print_job import PrintJob
from sprites.text import Weight

PAGE_HEIGHT = 440
OFFSET_STEP = 0.25


class PrintTab(Tab):
    selection: Selection = "all"
    """It is not remembered, lest a later print lack cards without the user having asked for that."""
    _page = _revision = 0

    @cached_property
    def _history(self) -> PrintHistory:
        return PrintHistory(self.subject.paths, self.subject.game)

    @cached_property
    def preview(self) -> PagePreview:
        return PagePreview(self._history)

    @property
    def request(self) -> Request:
        height = round(PAGE_HEIGHT * self.ui.scale)
        return Request(
            self.settings.printing, self.selection, self._revision, self._page, height, self.pieces
        )

    @property
    def is_current(self) -> bool:
        return self.preview.shown is not None and self.preview.shown.request == self.request

    @property
    def _total(self) -> int:
        shown = self.preview.shown
        return len(shown.job.pages.sides) if shown and shown.job else 0

    def follow(self, pieces: Sequence[Piece]) -> None:
        self._revision += 1
        super().follow(pieces)

    def update(self) -> None:
        if self.subject.is_loading:
            return
        if self.preview.follow(self.request):
            self._page = max(0, min(self._page, self._total - 1))
            self.refresh()
        if not self.is_current:
            self.ui.wake()

    def turn(self, pages: int) -> None:
        if 0 <= self._page + pages < self._total:
            self._page += pages
            self.refresh()

    def build(self, page: Page, picture: FRect, space: FRect) -> Button:
        self._paper(page, picture)
        self._choices(page, space)
        shown, why_not = self.preview.shown, ""
        rest = FRect(space.left, space.top + 4 * ROW + 6, space.width, space.height - 4 * ROW - 6)
        if shown and shown.job:
            self._summary(page, rest, shown.job)
        if shown and shown.request.plan == self.request.plan:
            is_done = shown.job and not shown.job.copies
            why_not = _("No card is new or changed.") if is_done else str(shown.error or "")
        return Button("make", _("Make the PDF"), self._print, style="primary", why_not=why_not)

    def _paper(self, page: Page, well: FRect) -> None:
        shown, (width, height) = self.preview.shown, PAPERS[self.settings.printing.paper]
        if shown and not shown.image:
            words = str(shown.error or _("No card is new or changed."))
            icon, colour = ("warning", CORAL) if shown.error else ("check", MINT)
            box = centred((well.centerx, well.centery + 50), 320, 120)
            page.add(
                Icon(icon, centred((well.centerx, well.centery - 60), 56, 56), colour),
                Label(words, box, 17, align="centre", wrap=True, top=True),
            )
            return
        middle = well.centerx, well.top + 16 + PAGE_HEIGHT / 2
        sheet = centred(middle, PAGE_HEIGHT * width / height, PAGE_HEIGHT)
        page.add(Shadow(sheet.move(0, 4), (0, 0, 0, 170), 2, 10), Panel(sheet, WHITE, 1))
        if self.subject.is_loading:
            page.add(Label(_("The art is still loading."), sheet, 15, INK, align="centre"))
        elif shown and shown.image:
            page.add(Snapshot(shown.image, sheet))
            strip = FRect(sheet.left, sheet.bottom + 12, sheet.width, BUTTON_HEIGHT)
            words = _("Page {n} of {total}", n=self._page + 1, total=self._total)
            page.add(Label(words, strip.inflate(-100, 0), 15, align="centre"))
            previous, following = parts.turners(self.turn, self._page, 1, self._total)
            page.controls += in_a_row([previous], strip) + in_a_row([following], strip, "right")

    def _choices(self, page: Page, space: FRect) -> None:
        printing = self.settings.printing
        half = FRect(space.topleft, (space.width / 2 - 10, ROW))
        papers = {"a4": ("A4", "210 × 297 mm"), "letter": ("Letter", "8.5 × 11 in")}
        choice(page, half, _("Paper"), "paper", papers, printing.paper, lambda paper: self._set(paper=paper))
        bleeds = {
            False: (_("Without bleed"), _("The cards lie edge to edge, and take the fewest cuts.")),
            True: ("3 mm", _("Each picture runs past its cut, so a slip of the knife shows no white.")),
        }
        right = half.move_to(right=space.right)
        choice(page, right, _("Bleed"), "bleed", bleeds, printing.bleed, lambda bleed: self._set(bleed=bleed))
        backs = {
            "duplex": (_("On the other side"), _("Print on both sides, flipped on the long edge.")),
            "fold": (_("Fold and glue"), _("Fronts and backs share a page, and meet when it is folded.")),
            "none": (_("No backs"), _("For cards that go into sleeves.")),
        }
        row = space.move(0, ROW)
        choice(page, row, _("Backs"), "backs", backs, printing.backs, lambda backs: self._set(backs=backs))
        self._offsets(page, row.move(0, ROW))
        selections: dict[Selection, tuple[str, str]] = {
            "all": (_("Every card"), ""),
            "changed": (_("Changed since the last print"), _("New and changed cards, and added copies.")),
            "again": (_("As last time"), _("The cards of the last print once more, as they are now.")),
        }
        choice(
            page, row.move(0, 2 * ROW), _("Which cards"), "cards", selections, self.selection, self._select
        )

    def _offsets(self, page: Page, rect: FRect) -> None:
        printing = self.settings.printing
        why_not = "" if printing.backs == "duplex" else _("Only backs on the other side can be out of line.")
        page.add(parts.heading(_("Offset of the backs, in mm"), rect))
        right, down = map(signed, printing.back_offset)
        for axis, words in enumerate((_("Right {n}", n=right), _("Down {n}", n=down))):
            box = FRect(rect.left + 218 * axis, rect.top + 24, 208, BUTTON_HEIGHT)
            colour = MUTED if why_not else PAPER
            page.add(Panel(box, WELL, 8), Label(words, box.inflate(-84, 0), 15, colour, align="centre"))
            for icon, step, left in ("minus", -OFFSET_STEP, box.left), ("plus", OFFSET_STEP, box.right - 40):
                place, nudge = FRect(left, box.top, 40, box.height), partial(self._nudge, axis, step)
                page.add(Button(f"{icon}/{axis}", "", nudge, place, icon=icon, why_not=why_not))
        place = FRect(rect.left + 436, rect.top + 24, rect.width - 436, BUTTON_HEIGHT)
        tip = _("Print one sheet, and read these two numbers from it.")
        page.add(Button("calibrate", _("Calibration page"), self._calibrate, place, tip=tip, why_not=why_not))

    def _summary(self, page: Page, rect: FRect, job: PrintJob) -> None:
        figures = (
            (job.copies, _("Pieces")),
            (len(job.pages.sides), _("Pages")),
            (job.pages.sheets, _("Sheets of paper")),
        )
        page.add(Panel(FRect(rect.topleft, (rect.width, 82)), WELL))
        for index, (number, noun) in enumerate(figures):
            box = FRect(rect.left + index * rect.width / 3, rect.top + 6, rect.width / 3, 46)
            page.add(
                Label(str(number), box, 36, GOLD, Weight.TITLE, "centre"),
                Label(noun, FRect(box.left, box.bottom, box.width, 22), 14, MUTED, align="centre"),
            )
        below = FRect(rect.left + 4, rect.top + 96, rect.width - 4, rect.height - 96)
        if problems := [problem for art in self.subject.arts for problem in art.problems]:
            more = [str(Counted("{n} problem", "{n} problems", len(problems)))] if problems[1:] else []
            below = points(page, below, [" · ".join([*more, in_words(problems[0])])], "warning", CORAL)
        if job.remarks:
            points(page, below, list(map(str, job.remarks)), "pin", GOLD)
        else:
            points(page, below, [_("Every piece has its true size. Print at 100%, never “Fit to page”.")])

    def _set(self, **changes: Any) -> None:
        self.remember(printing=replace(self.settings.printing, **changes))

    def _select(self, selection: Selection) -> None:
        self.selection, self._page = selection, 0
        self.refresh()

    def _nudge(self, axis: int, step: float) -> None:
        offset = list(self.settings.printing.back_offset)
        offset[axis] = max(-MOST_OFFSET, min(MOST_OFFSET, offset[axis] + step))
        self._set(back_offset=tuple(offset))

    def _print(self) -> None:
        path = export_path(f"{self.subject.file_name}-print", ".pdf", self.folder)
        request = self.request

        def work(progress: Progress) -> PrintJob:
            job = PrintJob(request.pieces, request.settings, self._history, request.selection)
            job.write(path, progress)
            return job

        def done(job: PrintJob) -> None:
            self._revision += 1
            pages = len(job.pages.sides)
            words = Counted("{n} page. Print it at 100%.", "{n} pages. Print them at 100%.", pages)
            self.finished(_("The PDF is ready"), words, job.remarks[:3], path)

        BackgroundJob(self.ui, _("Making the PDF…"), work, done)

    def _calibrate(self) -> None:
        path = export_path("calibration", ".pdf", self.folder)
        sides = calibration(PAPERS[self.settings.printing.paper])

        def work(progress: Progress) -> None:
            from sprites.printing.pdf import write_pdf  # reportlab is slow to import

            write_pdf(sides, path, progress)

        title, words = (
            _("The PDF is ready"),
            _("Print it on both sides of one sheet. It says what to do next."),
        )
        BackgroundJob(
            self.ui, _("Making the PDF…"), work, lambda _none: self.finished(title, words, [], path)
        )
