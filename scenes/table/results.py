"""The standings: at the end of a game, or so far."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.records import evening
from game.rules import Match, Seat
from game.rules.contract import Standings
from game.text import _, list_in_words
from scenes.core.page import Button, Page, Tip, in_a_row
from scenes.table import scoreboard
from scenes.table.layout import ScorePart
from scenes.table.parts import COUCH_TEXT, Avatar, colour_of
from scenes.table.score_graph import add_graph, course_of
from scenes.table.view import TableView
from sprites import confetti, text
from sprites.accessibility import accessibility
from sprites.canvas import Canvas, centred
from sprites.marks import Label, Panel
from sprites.palette import MUTED, PAPER, SHADE, WHITE, faded
from sprites.text import Weight

SMALLEST_ROW, TALLEST_ROW = 60, 92
USUAL_GRAPH, TALLEST_GRAPH = 180, 250
COLUMNS_WIDTH = 610
PARTS_SHOWN, HANDS_SHOWN = 6, 10
TALLY_SHOWN, TALLY_PITCH = 6, 86


def verdict(seats: Sequence[Seat], standings: Standings) -> str:
    """How a finished game came out."""
    names = [seats[seat].name for seat in standings.winners]
    if not names:
        return _("Nobody finishes ahead") if standings.ended_early else _("Not this time")
    if len(names) == 1:
        name = names[0]
        return (
            _("{name} finishes ahead!", name=name) if standings.ended_early else _("{name} wins!", name=name)
        )
    if standings.ended_early:
        return _("{names} finish ahead!", names=list_in_words(names))
    if len(names) == len(seats):
        return _("Everybody wins!")
    return _("{names} share the win!", names=list_in_words(names))


def review_button(open_review: Callable[[], object]) -> Button:
    return Button(
        "review", _("Review"), open_review, tip=_("See what your decisions cost, and try them again")
    )


@dataclass(frozen=True)
class Column:
    heading: str
    points: Sequence[int | None]
    """By seat. None for a seat that has no such part."""


def _part_columns(breakdowns: Sequence[Sequence[ScorePart]]) -> list[Column]:
    def points(parts: Sequence[ScorePart], label: str) -> int | None:
        found = [part.points for part in parts if part.label == label]
        return sum(found) if found else None

    labels = dict.fromkeys(part.label for parts in breakdowns for part in parts)
    return [Column(label, [points(parts, label) for parts in breakdowns]) for label in labels]


def _in_pages(columns: Sequence[Column], size: int) -> list[Sequence[Column]]:
    """The last page is the full one, since it holds the latest hands."""
    return [columns[max(0, end - size) : end] for end in range(len(columns), 0, -size)][::-1]


class Results(scoreboard.BoardDialog):
    def __init__(
        self,
        view: TableView,
        match: Match,
        buttons: Sequence[Button] = (),
        tally: evening.Tally | None = None,
        *,
        note: str | Future[str] = "",
    ) -> None:
        """The last of `buttons` is the one that Enter presses. The `note` stands under the verdict."""
        super().__init__(view.ui)
        self.seats, self.standings, self.over = match.setup.seats, match.standings(), match.over
        self.buttons, self.tally = buttons, tally
        self.note = note if isinstance(note, str) else "…"
        self._coming_note = None if isinstance(note, str) else note
        self.title = verdict(self.seats, self.standings) if match.over else _("The standings so far")
        self.course = course_of(match, highest_wins=view.presentation.best_score((0, 1)) == 1)
        whole_game, everybody = list(match.history())[::-1], range(len(self.seats))
        public = replace(view.seat_view, view=match.view(None), open_views={}, news=whole_game)
        self.remarks = [view.table.progress(public, seat) for seat in everybody]
        parts = _part_columns([view.table.breakdown(public, seat) for seat in everybody])
        hands = [Column(str(number), points) for number, points in enumerate(self.standings.hands, 1)]
        self._part_pages = _in_pages(parts, PARTS_SHOWN)
        self._pages = [*self._part_pages, *_in_pages(hands, HANDS_SHOWN)] or [[]]
        """Where the points came from: first by their kind, and then hand by hand."""
        self.page_number = 0 if parts else len(self._pages) - 1
        self._opened_at = self.ui.now

    def update(self, seconds: float) -> None:
        if self._coming_note and self._coming_note.done():
            self.note, self._coming_note = self._coming_note.result(), None
            self.rebuild()

    def build(self) -> Page:
        page, players = Page(default=self.buttons[-1].id if self.buttons else "back"), len(self.seats)
        header_height = 54 if self._part_pages else 38
        room = scoreboard.TALLEST - scoreboard.HEAD_HEIGHT - scoreboard.FOOT_HEIGHT - header_height
        beside_graph = room - USUAL_GRAPH * self.course.has_moved
        rows_height = min(TALLEST_ROW * players, max(SMALLEST_ROW * players, beside_graph))
        graph_height = min(TALLEST_GRAPH, room - rows_height) * self.course.has_moved
        board = scoreboard.add_board(
            page,
            self.ui.screen,
            header_height + rows_height + graph_height,
            self.seats,
            self.standings.winners or self.standings.leaders,
            crowned=self.over,
        )
        self._add_head(page, board.title)
        header = board.body.move_to(height=header_height)
        rows = FRect(header.bottomleft, (header.width, rows_height))
        self._add_header(page, header)
        for seat, row in scoreboard.ranked_rows(self.standings, rows).items():
            self._add_row(page, seat, row)
        if graph_height:
            space = FRect(rows.bottomleft, (rows.width, graph_height))
            add_graph(page, space, self.course, self.seats)
        board.add_buttons(page, [Button("back", _("Back to the table"), self.ui.scenes.pop)], self.buttons)
        return page

    def _add_head(self, page: Page, space: FRect) -> None:
        if self.tally and self.tally.games > 1:
            space = space.move_to(width=self._add_tally(page, space, self.tally).left - space.left - 12)
        if words := self.note or (_("The game was ended early.") if self.standings.ended_early else ""):
            note = FRect(space.left, space.bottom - 32, space.width, 26)
            page.add(Label(words, note, COUCH_TEXT, PAPER, Weight.BOLD))
            space = space.move_to(height=space.height - 26)
        page.add(Label(self.title, space, 46 if words else 56, WHITE, Weight.TITLE, wrap=True))

    def _add_tally(self, page: Page, space: FRect, tally: evening.Tally) -> FRect:
        """Add the evening's wins against the right edge of `space`, and return the room that they take."""
        shown, words = tally.standings[:TALLY_SHOWN], _("Wins in tonight’s {n} games", n=tally.games)
        width = max(TALLY_PITCH * len(shown), text.width_of(words, COUCH_TEXT, Weight.BOLD)) + 24
        panel = FRect(space.right - width + 10, space.top + 6, width, space.height - 12)
        title = FRect(panel.left, panel.top + 2, panel.width, 26)
        page.add(Panel(panel, SHADE, 12), Label(words, title, COUCH_TEXT, PAPER, Weight.BOLD, "centre"))
        names = [seat.name for seat in self.seats]
        for order, each in enumerate(shown):
            cell = centred(
                (panel.centerx + TALLY_PITCH * (order - (len(shown) - 1) / 2), panel.bottom - 27), 80, 46
            )
            wins, ink = FRect(cell.left + 44, cell.top, 32, cell.height), WHITE if each.wins else MUTED
            seats, seat = (
                (self.seats, names.index(each.seat.name)) if each.seat.name in names else ([each.seat], 0)
            )
            page.add(
                Panel(cell.inflate(0, -4), faded(colour_of(seats, seat), 110), cell.height),
                Avatar(seats, seat, (cell.left + 22, cell.centery), 44),
                Label(str(each.wins), wins, 26, ink, Weight.HEAVY, "centre"),
                Tip(cell, each.seat.name),
            )
        return panel

    def _cells(self, row: FRect) -> list[tuple[Column, FRect]]:
        columns, of_parts = self._pages[self.page_number], self.page_number < len(self._part_pages)
        width = min(170 if of_parts else 76, COLUMNS_WIDTH / max(1, len(columns)))
        left = scoreboard.total_box(row).left - width * len(columns)
        return [(each, FRect(left + width * n, row.top, width, row.height)) for n, each in enumerate(columns)]

    def _add_header(self, page: Page, header: FRect) -> None:
        cells = self._cells(header)
        page.add(
            *(scoreboard.heading(column.heading, cell.inflate(-6, 0), wrap=True) for column, cell in cells)
        )
        page.add(scoreboard.heading(_("Total"), scoreboard.total_box(header)))
        if cells and self.page_number >= len(self._part_pages):
            before = header.move_to(width=200, right=cells[0][1].left - 6)
            page.add(replace(scoreboard.heading(_("Deal no."), before), align="right"))
        if len(self._pages) > 1:
            turners = [
                Button("previous", "", partial(self._turn, -1), icon="previous", tip=_("Previous page")),
                Button("next", "", partial(self._turn, 1), icon="next", tip=_("Next page")),
            ]
            page.controls += in_a_row(turners, centred(header.center, header.width, 34), gap=4, least=48)
            if self.page_number < len(self._part_pages):
                beside = FRect(header.left + 112, header.top, 400, header.height)
                page.add(replace(scoreboard.heading(_("Where the points came from"), beside), align="left"))

    def _add_row(self, page: Page, seat: int, row: FRect) -> None:
        standings, cells = self.standings, self._cells(row)
        until = (cells[0][1] if cells else scoreboard.total_box(row)).left
        scoreboard.add_player(page, row, self.seats, standings, seat, self.remarks[seat], until)
        for column, cell in cells:
            points = column.points[seat]
            words = "·" if points is None else str(points)
            page.add(Label(words, cell, 24, PAPER if points else MUTED, Weight.BOLD, "centre"))
        leads = seat in (standings.winners or standings.leaders)
        page.add(scoreboard.total_label(standings.totals[seat], row, leads=leads))

    def _turn(self, pages: int) -> None:
        self.page_number = (self.page_number + pages) % len(self._pages)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        elapsed = self.ui.now - self._opened_at
        if self.standings.winners and not accessibility.calm and elapsed < confetti.SECONDS:
            confetti.draw_confetti(canvas, self.ui.screen, elapsed)
            self.ui.wake()
