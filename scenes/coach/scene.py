"""One seat's review: the table at any move, the graph of its chance, and its costliest decisions."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect, Vector2

from game.coach import words
from game.coach.review import Review
from game.coach.verdicts import Verdict
from game.records import saves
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
LETTERS_FOR_NAMES = 48
"""The bar's buttons for the seats share so many."""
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
        seats, own = self.match.setup.seats, self.review.seat
        size = _("Back to the review") if self.enlarged else _("Enlarge the table")
        buttons = [
            *(self._plan_buttons() if self.enlarged else self._seat_buttons()),
            Button("enlarge", size, self._toggle_size),
            Button("close", _("Close"), self.ui.scenes.pop),
        ]
        page.add(Panel(bar, faded(BAR, 228), 0))
        room = parts.fill_bar(page, bar, _("Review"), "", 18, buttons)
        beside = room.move_to(left=room.left + 46, width=room.width - 46)
        page.add(
            Avatar(seats, own, (room.left + 18, room.centery), 36),
            Label(self._caption(), beside, 17, PAPER, Weight.BOLD, wrap=True),
        )

    def _seat_buttons(self) -> list[Button]:
        if len(self._seats) < 2:
            return []
        names, letters = self.match.names, LETTERS_FOR_NAMES // len(self._seats)
        return [
            Button(
                f"seat/{seat}",
                excerpt(names[seat], letters),
                show,
                style=lit(seat == self.review.seat),
                tip=names[seat],
            )
            for seat, show in self._seats.items()
        ]

    def _plan_buttons(self) -> list[Button]:
        """They stand in for the side panel's two boxes while the table is enlarged."""
        cursor, mistake = self.cursor, self.cursor.mistake
        if mistake is None:
            return []
        shows_played = cursor.advice_shown is None
        better = " · ".join(filter(None, (_("Better"), cursor.place_in_plan(mistake))))
        return [
            Button("played", _("Played"), partial(cursor.show_advice, None), style=lit(shows_played)),
            Button("better", better, cursor.show_next_advice, style=lit(not shows_played)),
        ]

    def _caption(self) -> str:
        """Beside an enlarged table, only the bar is left to say what it shows."""
        cursor, mistake = self.cursor, self.cursor.mistake
        if not self.enlarged:
            return f"{self.match.names[self.review.seat]} · {self.picture.view.presentation.title}"
        if mistake is None:
            return f"{cursor.place_in_game} · {words.percent(self.review.chances[cursor.step])}"
        return self._details.played(mistake)[0] if cursor.advice_shown is None else cursor.reason(mistake)

    def _add_table(self, page: Page, space: FRect) -> None:
        cursor = self.cursor
        pointed, seen = [], self.match.view(self.review.seat, cursor.step)
        if mistake := cursor.mistake:
            advice = mistake.advice[cursor.advice_shown or 0]
            better, seen = Pointed(advice.move, _("Better"), MINT, "check"), advice.view
            played = Pointed(mistake.played[0], _("Played"), CORAL, "close")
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
        if saves.may_open_hands(self.match):
            self.ui.scenes.push(SecondTry(self.services, self.match, self.review.seat, mistake))
        else:
            refusal = _(
                "Somebody’s game with this deal is unfinished, and a try would show its cards. "
                "You can try once it is over."
            )
            self.ui.tell(refusal, bad=True)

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
