"""The panel under the table: the graph of the chance, its pins, and the buttons that step through it."""

from functools import partial

from pygame import FRect

from game.coach import words
from game.rules.contract import HandScored
from game.text import _
from scenes.coach.cursor import Cursor
from scenes.coach.graph import EDGE, ChanceGraph
from scenes.coach.parts import card, numbered_pin, severity
from scenes.core.page import Button, Page, Tip, in_a_row
from scenes.table.parts import colour_of
from sprites.canvas import centred
from sprites.marks import Label, Panel
from sprites.palette import INK, MUTED, WHITE, faded
from sprites.text import Weight

SNAP = 7
"""The pointer snaps to a pin that is this near, since a long game has several moves to a pixel."""


class Timeline:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor, match, review = cursor, cursor.match, cursor.review
        deals = [
            number
            for number, step in enumerate(match.steps[:-1], 1)
            if any(isinstance(event, HandScored) for event in step.events)
        ]
        self.graph = ChanceGraph(review.chances, colour_of(match.setup.seats, review.seat), FRect(), deals)
        mistakes = [each for each in review.decisions if words.costs_at_least(each, words.MISTAKE)]
        self._pinned = {cursor.step_of(each): each for each in (*mistakes, *cursor.costliest)}

    def step_at(self, x: float) -> int:
        distances = {step: abs(self.graph.point(step)[0] - x) for step in self._pinned}
        near = [step for step, distance in distances.items() if distance < SNAP]
        return min(near, key=distances.__getitem__, default=self.graph.step_at(x))

    def add_to(self, page: Page, rect: FRect, leap_keys: str) -> None:
        cursor, graph = self.cursor, self.graph
        head = FRect(rect.left + 16, rect.top + 8, rect.width - 28, 34)
        graph.rect = FRect(rect.left + 66, head.bottom + 14, rect.width - 88, rect.bottom - head.bottom - 28)
        steppers = in_a_row(self._steppers(), head, "right", gap=4)
        text_room = head.move_to(width=steppers[0].rect.left - head.left - 14)
        chance = words.percent(cursor.review.chances[cursor.step])
        page.add(
            card(rect),
            Label(chance, head.move_to(width=76), 26, WHITE, Weight.HEAVY),
            Label(
                _("chance of winning"), head.move_to(left=head.left + 80, width=260), 15, MUTED, Weight.BOLD
            ),
            Label(cursor.place_in_game, text_room, 15, MUTED, Weight.BOLD, "right"),
            Tip(text_room, _("Drag along the game, or leap with {keys}.", keys=leap_keys)),
            graph,
            *steppers,
        )
        for share in (0, 0.5, 1):
            y = graph.rect.bottom - EDGE - (graph.rect.height - 2 * EDGE) * share
            page.add(
                Label(
                    words.percent(share), centred((graph.rect.left - 36, y), 44, 16), 12, MUTED, align="right"
                )
            )
        self._add_pins(page)

    def _steppers(self) -> list[Button]:
        cursor = self.cursor
        at_start = "" if cursor.step else _("This is the start of the game.")
        at_end = "" if cursor.step < cursor.last else _("This is the last move.")
        steppers = (
            ("first", partial(cursor.leap, -1), _("Your decision before"), at_start),
            ("previous", partial(cursor.move, -1), _("One move back"), at_start),
            ("next", partial(cursor.move, 1), _("One move on"), at_end),
            ("last", partial(cursor.leap, 1), _("Your next decision"), at_end),
        )
        return [
            Button(icon, "", press, icon=icon, tip=tip, why_not=why) for icon, press, tip, why in steppers
        ]

    def _add_pins(self, page: Page) -> None:
        """The cursor, a dot for each mistake, and a numbered one for each of the costliest."""
        cursor, graph = self.cursor, self.graph
        x, y = graph.point(cursor.step)
        page.add(Panel(FRect(x - 1, graph.rect.top - 4, 2, graph.rect.height + 8), faded(WHITE, 200), 0))
        for step, verdict in self._pinned.items():
            page.add(Panel(centred(graph.point(step), 10, 10), severity(verdict), 5, INK))
        page.add(Panel(centred((x, y), 14, 14), WHITE, 7, INK, 2))
        for number, verdict in reversed(list(enumerate(cursor.costliest, 1))):
            step = cursor.step_of(verdict)
            page.add(*numbered_pin(graph.point(step), number, verdict, lit=step == cursor.step))
