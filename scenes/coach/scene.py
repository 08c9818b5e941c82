"""One seat's review: the table at any move, the graph of its chance, and its costliest decisions."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect, Vector2

from game.coach import words
from game.coach.review import NOTICEABLE_LOSS, Decision, Review
from game.coach.verdicts import Verdict
from game.rules import Match
from game.rules.contract import HandScored
from game.text import _, excerpt
from scenes.coach.details import Box, add_boxes, happenings, severity
from scenes.coach.graph import ChanceGraph
from scenes.coach.second_try import try_again
from scenes.coach.summary import add_summary, card
from scenes.coach.table_picture import RADIUS, Pointed, TablePicture
from scenes.core import parts
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, Tip, in_a_row, lit
from scenes.core.parts import BAR_HEIGHT
from scenes.core.prompts import control
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.table.parts import Avatar, colour_of
from scenes.table.results import verdict as verdict_of_game
from sprites.canvas import centred
from sprites.marks import Label, Panel, Shadow
from sprites.palette import BAR, CLEAR, CORAL, INK, MINT, MUTED, PAPER, WELL, WHITE, faded
from sprites.text import Weight

GAP, SIDE_WIDTH = 12, 368
SUMMARY_HEIGHT, LEAST_GRAPH, TAB_HEIGHT = 174, 186, 56
SNAP = 7


class ReviewScene(Scene):
    def __init__(
        self, services: Services, match: Match, review: Review, seats: Mapping[int, Callable[[], None]]
    ) -> None:
        """`seats` are those that can be reviewed, each with what opens its review."""
        super().__init__(services.ui)
        self.services, self.match, self.review, self._seats = services, match, review, seats
        self.picture = TablePicture(services, match, review.seat)
        self.costliest = review.costliest()
        self._verdicts = {
            self._first_step(part) + offset: part
            for decision in review.decisions
            for part in decision.parts
            for offset in range(len(part.played))
        }
        """The verdict that each of the seat's steps belongs to."""
        self.step = self._turning_point(self.costliest[0].worst) if self.costliest else len(match.steps)
        """How many of the match's steps the table shows."""
        self.advice_shown: int | None = 0
        """Which of a mistake's better moves the table shows, or None for the played move."""
        self.enlarged = False
        self._scrubbing = False
        deals = [
            n for n, step in enumerate(match.steps, 1) if any(isinstance(e, HandScored) for e in step.events)
        ]
        self.graph = ChanceGraph(
            review.chances, colour_of(match.setup.seats, review.seat), FRect(), deals[:-1]
        )

    def _first_step(self, verdict: Verdict) -> int:
        return verdict.moves_played - len(self.match.earlier_moves)

    def _turning_point(self, verdict: Verdict) -> int:
        """The step at which the played moves and the better ones part."""
        return self._first_step(verdict) + verdict.parting

    @property
    def mistake(self) -> Verdict | None:
        """The verdict on the move that comes next, if it gave something up."""
        verdict = self._verdicts.get(self.step)
        if verdict and (verdict.missed_win or verdict.loss >= NOTICEABLE_LOSS):
            return verdict if self.step == self._turning_point(verdict) else None
        return None

    # What is shown

    def build(self) -> Page:
        screen, page = self.ui.screen, Page(default="again" if self.mistake else "close")
        page.add(parts.room(screen), Panel(screen, (4, 8, 14, 150), 0))
        self._add_bar(page, FRect(0, 0, screen.width, BAR_HEIGHT))
        body = FRect(GAP, BAR_HEIGHT + GAP, screen.width - 2 * GAP, screen.height - BAR_HEIGHT - 2 * GAP)
        if self.enlarged:
            self._add_table(page, body)
            return page
        left = body.move_to(width=body.width - SIDE_WIDTH - GAP)
        self._add_table(page, left.move_to(height=left.height - LEAST_GRAPH - GAP), at_the_top=True)
        top = self.picture.rect.bottom + GAP
        self._add_graph(page, FRect(left.left, top, left.width, left.bottom - top))
        side = body.move_to(width=SIDE_WIDTH, right=body.right)
        add_summary(page, side.move_to(height=SUMMARY_HEIGHT), self.review)
        below = side.move_to(height=side.height - SUMMARY_HEIGHT - GAP, bottom=side.bottom)
        page.add(card(below))
        self._add_details(page, self._add_tabs(page, below.inflate(-24, -20)))
        return page

    def _add_bar(self, page: Page, bar: FRect) -> None:
        seats, own = self.match.setup.seats, self.review.seat
        others = [
            Button(f"seat/{seat}", excerpt(seats[seat].name, 10), show, style=lit(seat == own))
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
        if self.enlarged and (mistake := self.mistake):
            line = mistake.advice[self.advice_shown or 0].reason.render(self.match.names)
        else:
            line = f"{seats[own].name} · {self.picture.view.presentation.title}"
        page.add(
            Avatar(seats, own, (room.left + 18, room.centery), 36),
            Label(
                line,
                room.move_to(left=room.left + 46, width=room.width - 46),
                17,
                PAPER,
                Weight.BOLD,
                wrap=True,
            ),
        )

    def _add_table(self, page: Page, space: FRect, *, at_the_top: bool = False) -> None:
        pointed, seen = [], self.match.view(self.review.seat, self.step)
        if mistake := self.mistake:
            advice = mistake.advice[self.advice_shown or 0]
            better, seen = Pointed(advice.move, _("Better"), MINT, "check"), advice.view
            played = Pointed(mistake.played[mistake.parting], _("Played"), CORAL, "close")
            pointed = {None: [played, better], 0: [better, played]}.get(self.advice_shown, [better])
        self.picture.show(self.step, seen, pointed, space)
        rect = self.picture.rect
        rect.top = space.top if at_the_top else rect.top
        page.add(
            Shadow(rect.move(0, 4), radius=RADIUS), self.picture, Panel(rect, CLEAR, RADIUS, faded(PAPER, 50))
        )

    def _add_graph(self, page: Page, rect: FRect) -> None:
        graph, last = self.graph, len(self.match.steps)
        head = FRect(rect.left + 16, rect.top + 8, rect.width - 28, 34)
        graph.rect = FRect(rect.left + 66, head.bottom + 14, rect.width - 88, rect.bottom - head.bottom - 28)
        leaps = _("Drag along the game, or leap with {keys}.", keys=control(self.ui.device, Command.TURN))
        at_start = "" if self.step else _("This is the start of the game.")
        at_end = "" if self.step < last else _("This is the last move.")
        steppers = [
            Button(
                "earlier",
                "",
                partial(self._leap, -1),
                icon="first",
                tip=_("Your decision before"),
                why_not=at_start,
            ),
            Button(
                "previous",
                "",
                partial(self._move, -1),
                icon="previous",
                tip=_("One move back"),
                why_not=at_start,
            ),
            Button("next", "", partial(self._move, 1), icon="next", tip=_("One move on"), why_not=at_end),
            Button(
                "later", "", partial(self._leap, 1), icon="last", tip=_("Your next decision"), why_not=at_end
            ),
        ]
        page.controls += in_a_row(steppers, head, "right", gap=4)
        earlier = len(self.match.earlier_moves)
        count = _("Move {n} of {total}", n=earlier + min(last, self.step + 1), total=earlier + last)
        page.add(
            card(rect),
            Label(
                words.percent(self.review.chances[self.step]), head.move_to(width=76), 26, WHITE, Weight.HEAVY
            ),
            Label(
                _("chance of winning"), head.move_to(left=head.left + 80, width=260), 15, MUTED, Weight.BOLD
            ),
            Label(count, head.move_to(width=head.width - 186), 15, MUTED, Weight.BOLD, "right"),
            graph,
            Tip(head.move_to(width=head.width - 186), leaps),
        )
        for share in (0, 0.5, 1):
            box = centred(
                (graph.rect.left - 36, graph.rect.bottom - 3 - (graph.rect.height - 6) * share), 44, 16
            )
            page.add(Label(words.percent(share), box, 12, MUTED, align="right"))
        self._add_pins(page)

    def _add_pins(self, page: Page) -> None:
        """The cursor, a dot for each mistake, and a numbered one for each of the costliest."""
        graph = self.graph
        x, y = graph.point(self.step)
        page.add(Panel(FRect(x - 1, graph.rect.top - 4, 2, graph.rect.height + 8), faded(WHITE, 200), 0))
        for decision in self.review.decisions:
            if decision.loss >= words.MISTAKE and decision not in self.costliest:
                dot = centred(graph.point(self._turning_point(decision.worst)), 10, 10)
                page.add(Panel(dot, severity(decision.worst, decision.loss), 5, INK))
        page.add(Panel(centred((x, y), 14, 14), WHITE, 7, INK, 2))
        for number, decision in reversed(list(enumerate(self.costliest, 1))):
            step = self._turning_point(decision.worst)
            _add_number(page, graph.point(step), number, decision, is_chosen=step == self.step)

    def _add_tabs(self, page: Page, space: FRect) -> FRect:
        """Add a tab for each of the costliest decisions, and return the space under them."""
        row = FRect(space.left, space.top + 24, space.width, TAB_HEIGHT)
        page.add(parts.heading(_("What cost most"), space))
        if not self.costliest:
            clean = _("Nothing: no decision cost as much as 1%.")
            page.add(
                Panel(row, faded(MINT, 30), 12),
                Label(clean, row.inflate(-24, -6), 15, MINT, Weight.BOLD, wrap=True),
            )
        width = (row.width - 12) / 3
        for number, decision in enumerate(self.costliest, 1):
            tab, verdict = (
                row.move_to(width=width, left=row.left + (width + 6) * (number - 1)),
                decision.worst,
            )
            step, colour = self._turning_point(verdict), severity(verdict, decision.loss)
            is_chosen, text_box = step == self.step, FRect(tab.left + 38, tab.top + 6, width - 42, 26)
            figure = _("Win") if verdict.missed_win else f"−{words.cost(verdict.loss)}"
            move = _("Move {n}", n=len(self.match.earlier_moves) + step + 1)
            page.add(
                Panel(tab, faded(colour, 44) if is_chosen else WELL, 12, colour if is_chosen else CLEAR, 2),
                Label(figure, text_box, 20, colour, Weight.HEAVY),
                Label(move, text_box.move(0, 22).inflate(0, -8), 12, MUTED, Weight.BOLD),
                Button(f"costly/{number}", "", partial(self._go_to, step), tab, "bare"),
            )
            _add_number(page, (tab.left + 20, tab.centery), number, decision, is_chosen=False)
        return FRect(space.left, row.bottom + 8, space.width, space.bottom - row.bottom - 8)

    def _add_details(self, page: Page, space: FRect) -> None:
        match, mistake, head = self.match, self.mistake, space.move_to(height=36)
        body = FRect(space.left, head.bottom + 4, space.width, space.bottom - head.bottom - 4)
        if mistake is None:
            self._add_plain_move(page, head, body)
            return
        after = round(mistake.chance, 2) - max(0.01, round(mistake.loss, 2))  # so that the figures add up
        fall = _(
            "{before} to {after}", before=words.percent(mistake.chance), after=words.percent(max(after, 1e-3))
        )
        played = self._happenings(self._first_step(mistake) + len(mistake.played))
        title, colour = str(words.grade(mistake, mistake.loss)), severity(mistake, mistake.loss)
        page.add(
            Label(title, head.move_to(width=head.width - 130), 26, colour, Weight.TITLE),
            Label(fall, head.move_to(width=126, right=head.right), 15, MUTED, Weight.BOLD, "right"),
        )
        shows_played = self.advice_shown is None
        own = Box("played", _("You played"), "close", CORAL, played, shows_played, partial(self._show, None))
        add_boxes(page, body.move_to(height=body.height - 52), [own, self._better_box(mistake)])
        again = partial(try_again, self.services, match, self.review.seat, mistake, self.step)
        tip = _("Play on from here, with the same cards. It does not count.")
        page.add(
            Button(
                "again",
                _("Try it again"),
                again,
                body.move_to(height=44, bottom=body.bottom),
                "primary",
                tip=tip,
            )
        )

    def _better_box(self, mistake: Verdict) -> Box:
        """A plan of several moves is shown one move at a time. Pressing the box goes on to the next."""
        shown, count = self.advice_shown, len(mistake.advice)
        number = shown or 0
        more = _("{n} of {total}", n=number + 1, total=count) if count > 1 else ""
        press = partial(self._show, 0 if shown is None else (shown + 1) % count)
        reason = mistake.advice[number].reason.render(self.match.names)
        return Box("better", _("Better"), "check", MINT, [reason], shown is not None, press, more)

    def _happenings(self, until: int) -> list[str]:
        return happenings(self.match, self.match.steps[self.step : until], self.picture.view.table.ends_turn)

    def _add_plain_move(self, page: Page, head: FRect, body: FRect) -> None:
        match, verdict = self.match, self._verdicts.get(self.step)
        if self.step == len(match.steps):
            title = _("The end")
            box = Box(
                "", _("Results"), "star", MUTED, [verdict_of_game(match.setup.seats, match.standings())]
            )
        else:
            step = match.steps[self.step]
            is_good = verdict is not None and (not verdict.advice or self.step < self._turning_point(verdict))
            title = _("Good move") if is_good else _("{name}’s move", name=match.names[step.seat])
            box = Box(
                "", _("What came next"), "play", MINT if is_good else MUTED, self._happenings(self.step + 1)
            )
        page.add(Label(title, head, 26, PAPER if box.colour == MUTED else MINT, Weight.TITLE))
        add_boxes(page, body, [box])

    def tip_at(self, point: Vector2) -> Tip | None:
        return super().tip_at(point) or self.picture.tip_at(point)

    def legend(self) -> dict[Command, str]:
        return {**super().legend(), Command.TURN: _("Leap")}

    def kept_in_view(self) -> list[FRect]:
        return [] if self.enlarged else [self.graph.rect]

    # Input

    def _go_to(self, step: int) -> None:
        step = max(0, min(len(self.match.steps), step))
        if step != self.step:
            self.step, self.advice_shown = step, 0
            self.rebuild()

    def _move(self, steps: int) -> None:
        self._go_to(self.step + steps)

    def _leap(self, direction: int) -> None:
        """Go to the seat's next decision in that direction, or else to that end of the game."""
        stops = {0, len(self.match.steps), *map(self._turning_point, self._verdicts.values())}
        beyond = [stop for stop in stops if (stop - self.step) * direction > 0]
        self._go_to(min(beyond, key=lambda stop: abs(stop - self.step), default=self.step))

    def _show(self, advice: int | None) -> None:
        self.advice_shown = advice
        self.rebuild()

    def _toggle_size(self) -> None:
        self.enlarged = not self.enlarged
        self.rebuild()

    def _scrub(self) -> None:
        """The pointer snaps to a marked mistake, since a long game has several moves to a pixel."""
        x = self.ui.pointer.x
        marked = [
            each for each in self.review.decisions if each.loss >= words.MISTAKE or each in self.costliest
        ]
        distances = {
            step: abs(self.graph.point(step)[0] - x)
            for step in (self._turning_point(each.worst) for each in marked)
        }
        nearest = min(distances, key=distances.__getitem__, default=None)
        self._go_to(nearest if nearest is not None and distances[nearest] < SNAP else self.graph.step_at(x))

    def update(self, seconds: float) -> None:
        if self._scrubbing:  # once a frame, however often the pointer has moved
            self._scrub()

    def covered(self) -> None:
        self._scrubbing = False
        super().covered()

    def handle(self, intent: Intent) -> None:
        on_graph = not self.enlarged and self.graph.rect.inflate(24, 24).collidepoint(self.ui.pointer)
        match intent.command:
            case Command.UNDO | Command.REDO:
                self._move(-1 if intent.command is Command.UNDO else 1)
            case Command.TURN if not intent.clicked:
                self._leap(intent.amount)
            case Command.WHEEL:
                self._move(-intent.amount)
            case Command.PRESS if on_graph:
                self._scrubbing = True
            case Command.PRESS if self.picture.rect.collidepoint(self.ui.pointer):
                self._toggle_size()
            case Command.RELEASE | Command.LET_GO:
                self.update(0)
                self._scrubbing = False
            case Command.CANCEL if self.enlarged:
                self._toggle_size()
            case _:
                super().handle(intent)


def _add_number(
    page: Page, at: tuple[float, float], number: int, decision: Decision, *, is_chosen: bool
) -> None:
    disc = centred(at, 24, 24)
    page.add(
        Panel(
            disc.inflate(4 * is_chosen, 4 * is_chosen),
            severity(decision.worst, decision.loss),
            14,
            WHITE if is_chosen else INK,
            2,
        ),
        Label(str(number), disc, 14, INK, Weight.HEAVY, "centre"),
    )
