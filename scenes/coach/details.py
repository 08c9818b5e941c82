"""The panel beside the table: the costliest decisions, and what was played at the cursor and was better."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile

from pygame import FRect

from game.coach import words
from game.coach.verdicts import Verdict
from game.host.news import EndsTurn
from game.text import _
from scenes.coach.boxes import Box, add_boxes
from scenes.coach.cursor import Cursor
from scenes.coach.parts import card, numbered_pin, severity
from scenes.core import parts
from scenes.core.page import Button, Page, Tip
from scenes.table import results
from sprites.marks import Label, Panel
from sprites.palette import CLEAR, CORAL, MINT, MUTED, PAPER, WELL, faded
from sprites.text import Weight

TAB_HEIGHT, TAB_GAP = 56, 6


class Details:
    def __init__(self, cursor: Cursor, ends_turn: EndsTurn, try_again: Callable[[Verdict], None]) -> None:
        self.cursor, self.match = cursor, cursor.match
        self._ends_turn, self._try_again = ends_turn, try_again

    def add_to(self, page: Page, rect: FRect) -> None:
        space = rect.inflate(-24, -20)
        tabs = FRect(space.left, space.top + 24, space.width, TAB_HEIGHT)
        head = FRect(space.left, tabs.bottom + 8, space.width, 36)
        body = FRect(space.left, head.bottom + 4, space.width, space.bottom - head.bottom - 4)
        page.add(card(rect), parts.heading(_("What cost most"), space))
        self._add_tabs(page, tabs)
        if mistake := self.cursor.mistake:
            self._add_mistake(page, head, body, mistake)
        else:
            self._add_other_move(page, head, body)

    def _add_tabs(self, page: Page, row: FRect) -> None:
        cursor, width = self.cursor, (row.width - 2 * TAB_GAP) / 3
        if not cursor.costliest:
            if cursor.review.decisions:
                clean = _("Nothing: no decision cost as much as 1%.")
            else:
                clean = _("Nothing: you had no decision to make.")
            page.add(
                Panel(row, faded(MINT, 30), 12),
                Label(clean, row.inflate(-24, -6), 15, MINT, Weight.BOLD, wrap=True),
            )
        for order, verdict in enumerate(cursor.costliest):
            tab = row.move_to(width=width, left=row.left + (width + TAB_GAP) * order)
            step, colour = cursor.step_of(verdict), severity(verdict)
            is_chosen, line = step == cursor.step, FRect(tab.left + 38, tab.top + 6, width - 42, 26)
            figure = f"−{words.cost(verdict.cost)}"
            move, tip = _("Move {n}", n=cursor.move_number(step)), str(words.what_it_cost(verdict))
            page.add(
                Panel(tab, faded(colour, 44) if is_chosen else WELL, 12, colour if is_chosen else CLEAR, 2),
                *numbered_pin((tab.left + 20, tab.centery), order + 1, verdict),
                Label(figure, line, 20, colour, Weight.HEAVY),
                Label(move, line.move(0, 22).inflate(0, -8), 12, MUTED, Weight.BOLD),
                Button(f"costly/{order + 1}", "", partial(cursor.go_to, step), tab, "bare", tip=tip),
            )

    def _add_mistake(self, page: Page, head: FRect, body: FRect, mistake: Verdict) -> None:
        cursor, title = self.cursor, str(words.grade(mistake))
        cost = _("It cost {share}", share=words.cost(mistake.cost))
        page.add(
            Label(title, head.move_to(width=head.width - 130), 26, severity(mistake), Weight.TITLE),
            Label(cost, head.move_to(width=126, right=head.right), 15, MUTED, Weight.BOLD, "right"),
            Tip(head, str(words.what_it_cost(mistake))),
        )
        shows_played, show_played = cursor.advice_shown is None, partial(cursor.show_advice, None)
        lines, reason = self.played(mistake), [cursor.reason(mistake)]
        offer = "" if shows_played else _("Show it")
        played = Box("played", _("You played"), "close", CORAL, lines, shows_played, show_played, offer)
        show_better, place = cursor.show_next_advice, cursor.place_in_plan(mistake)
        better = Box("better", _("Better"), "check", MINT, reason, not shows_played, show_better, place)
        add_boxes(page, body.move_to(height=body.height - 52), [played, better])
        tip = _("Play on from here, with the same cards. It does not count.")
        again, rect = partial(self._try_again, mistake), body.move_to(height=44, bottom=body.bottom)
        page.add(Button("again", _("Try it again"), again, rect, "primary", tip=tip))

    def played(self, mistake: Verdict) -> list[str]:
        """What was played in the place of the better moves."""
        first = self.cursor.step_of(mistake)
        return self._happenings(range(first, first + len(mistake.played)))

    def _add_other_move(self, page: Page, head: FRect, body: FRect) -> None:
        match, cursor, is_good = self.match, self.cursor, self.cursor.is_at_a_good_move
        if cursor.step == cursor.last:
            title = _("The end")
            box = Box(
                "", _("Results"), "star", MUTED, [results.verdict(match.setup.seats, match.standings())]
            )
        else:
            mover = match.names[match.steps[cursor.step].seat]
            title = _("Good move") if is_good else _("{name}’s move", name=mover)
            box = Box(
                "", _("What came next"), "play", MINT if is_good else MUTED, self._happenings([cursor.step])
            )
        page.add(Label(title, head, 26, MINT if is_good else PAPER, Weight.TITLE))
        add_boxes(page, body, [box])

    def _happenings(self, steps: Iterable[int]) -> list[str]:
        """What the log says that the players of these steps did."""
        match, lines = self.match, []
        for step in (match.steps[number] for number in steps):
            caused = takewhile(lambda event: not event.opens_turn, step.events)
            described = (event.describe() for event in caused)
            own = [line.render(match.names) for seat, line in described if seat == step.seat]
            ended = _("{name} ended the turn", name=match.names[step.seat])
            lines += own[:2] or [ended if self._ends_turn(step.move) else match.rules.notation(step.move)]
        return lines
