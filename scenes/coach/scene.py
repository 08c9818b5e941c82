"""One seat's review: the table at any move, the graph of its chance, and its costliest decisions."""

from collections.abc import Callable, Mapping

from pygame import FRect, Vector2

from game.coach.review import Review
from game.coach.verdicts import Verdict
from game.rules import Match
from game.text import _, excerpt
from scenes.coach.cursor import Cursor
from scenes.coach.details import Details
from scenes.coach.second_try import SecondTry
from scenes.coach.summary import add_summary
from scenes.coach.table_picture import RADIUS, Pointed, TablePicture
from scenes.coach.timeline import Timeline
from scenes.core import parts
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, Tip, lit
from scenes.core.parts import BAR_HEIGHT
from scenes.core.prompts import control
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.table.parts import Avatar
from sprites.marks import Label, Panel, Shadow
from sprites.palette import BAR, CLEAR, CORAL, MINT, PAPER, faded
from sprites.text import Weight

GAP, SIDE_WIDTH = 12, 368
SUMMARY_HEIGHT, LEAST_TIMELINE = 174, 186
DIMMED = (4, 8, 14, 150)


class ReviewScene(Scene):
    def __init__(
        self, services: Services, match: Match, review: Review, seats: Mapping[int, Callable[[], None]]
    ) -> None:
        """`seats` are those that can be reviewed, each with what opens its review."""
        super().__init__(services.ui)
        self.services, self.match, self.review, self._seats = services, match, review, seats
        self.cursor = Cursor(match, review, self.rebuild)
        self.picture = TablePicture(services, match, review.seat)
        self.timeline = Timeline(self.cursor)
        self._details = Details(self.cursor, self.picture.view.table.ends_turn, self._try_again)
        self.enlarged = self._scrubbing = False

    def build(self) -> Page:
        screen, page = self.ui.screen, Page(default="again" if self.cursor.mistake else "enlarge")
        page.add(parts.room(screen), Panel(screen, DIMMED, 0))
        self._add_bar(page, FRect(0, 0, screen.width, BAR_HEIGHT))
        body = FRect(GAP, BAR_HEIGHT + GAP, screen.width - 2 * GAP, screen.height - BAR_HEIGHT - 2 * GAP)
        if self.enlarged:
            self._add_table(page, body)
            page.default = "enlarge"
            return page
        left, side = (
            body.move_to(width=body.width - SIDE_WIDTH - GAP),
            body.move_to(width=SIDE_WIDTH, right=body.right),
        )
        self._add_table(page, left.move_to(height=left.height - LEAST_TIMELINE - GAP))
        under = left.move_to(height=left.bottom - self.picture.rect.bottom - GAP, bottom=left.bottom)
        self.timeline.add_to(page, under, control(self.ui.device, Command.TURN))
        add_summary(page, side.move_to(height=SUMMARY_HEIGHT), self.review)
        self._details.add_to(
            page, side.move_to(height=side.height - SUMMARY_HEIGHT - GAP, bottom=side.bottom)
        )
        return page

    def _add_bar(self, page: Page, bar: FRect) -> None:
        seats, own, cursor = self.match.setup.seats, self.review.seat, self.cursor
        others = [
            Button(f"seat/{seat}", excerpt(seats[seat].name, 8), show, style=lit(seat == own))
            for seat, show in self._seats.items()
            if len(self._seats) > 1 and not self.enlarged
        ]
        size = _("Back to the review") if self.enlarged else _("Enlarge the table")
        buttons = [
            *others,
            Button("enlarge", size, self._toggle_size),
            Button("close", _("Close"), self.ui.scenes.pop),
        ]
        page.add(Panel(bar, faded(BAR, 228), 0))
        room = parts.fill_bar(page, bar, _("Review"), "", 18, buttons)
        if self.enlarged and cursor.mistake:
            line = cursor.mistake.advice[cursor.advice_shown or 0].reason.render(self.match.names)
        else:
            line = f"{seats[own].name} · {self.picture.view.presentation.title}"
        beside = room.move_to(left=room.left + 46, width=room.width - 46)
        page.add(
            Avatar(seats, own, (room.left + 18, room.centery), 36),
            Label(line, beside, 17, PAPER, Weight.BOLD, wrap=True),
        )

    def _add_table(self, page: Page, space: FRect) -> None:
        cursor = self.cursor
        pointed, seen = [], self.match.view(self.review.seat, cursor.step)
        if mistake := cursor.mistake:
            advice = mistake.advice[cursor.advice_shown or 0]
            better, seen = Pointed(advice.move, _("Better"), MINT, "check"), advice.view
            played = Pointed(mistake.played[mistake.parting], _("Played"), CORAL, "close")
            pointed = {None: [played, better], 0: [better, played]}.get(cursor.advice_shown, [better])
        self.picture.show(cursor.step, seen, pointed, space)
        rect = self.picture.rect
        rect.top = space.top
        page.add(
            Shadow(rect.move(0, 4), radius=RADIUS), self.picture, Panel(rect, CLEAR, RADIUS, faded(PAPER, 50))
        )

    def tip_at(self, point: Vector2) -> Tip | None:
        return super().tip_at(point) or self.picture.tip_at(point)

    def legend(self) -> dict[Command, str]:
        return {**super().legend(), Command.TURN: _("Leap")}

    def kept_in_view(self) -> list[FRect]:
        return [] if self.enlarged else [self.timeline.graph.rect]

    def _toggle_size(self) -> None:
        self.enlarged = not self.enlarged
        self.rebuild()

    def _try_again(self, mistake: Verdict) -> None:
        self.ui.scenes.push(SecondTry(self.services, self.match, self.review.seat, mistake, self.cursor.step))

    def update(self, seconds: float) -> None:
        if self._scrubbing:  # once a frame, however often the pointer has moved
            self.cursor.go_to(self.timeline.step_at(self.ui.pointer.x))

    def covered(self) -> None:
        self._scrubbing = False
        super().covered()

    def handle(self, intent: Intent) -> None:
        pointer, graph = self.ui.pointer, self.timeline.graph
        match intent.command:
            case Command.UNDO | Command.REDO:
                self.cursor.move(-1 if intent.command is Command.UNDO else 1)
            case Command.TURN if not intent.clicked:
                self.cursor.leap(intent.amount)
            case Command.WHEEL:
                self.cursor.move(-intent.amount)
            case Command.PRESS if self.picture.rect.collidepoint(pointer):
                self._toggle_size()
            case Command.PRESS if not self.enlarged and graph.rect.inflate(24, 24).collidepoint(pointer):
                self._scrubbing = True
            case Command.RELEASE | Command.LET_GO:
                self.update(0)
                self._scrubbing = False
            case Command.CANCEL if self.enlarged:
                self._toggle_size()
            case _:
                super().handle(intent)
