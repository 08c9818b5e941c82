"""What the score sheet and the results share: a board with a festive head, and a row for each player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pygame import FRect, Surface

from game.rules import Seat
from game.rules.contract import Standings
from game.text import Message
from scenes.core.page import Button, Page, Tip, in_a_row
from scenes.core.scene import Dialog
from scenes.table.moment_art import STYLES
from scenes.table.parts import COUCH_TEXT, Avatar, colour_of, seat_title, spread
from sprites import shapes
from sprites.canvas import Canvas, centred
from sprites.marks import Icon, Label, Panel, Shadow
from sprites.palette import GOLD, INK, MUTED, PAPER, SHEET, WHITE, Colour, faded, rgb
from sprites.text import Weight

WIDTH, MARGIN, RADIUS = 1240, 22, 24
HEAD_HEIGHT, FOOT_HEIGHT = 104, 70
TALLEST = 704
ROW_GAP = 5
TOTAL_WIDTH = 112

PLACES = (Message("1st"), Message("2nd"), Message("3rd"), Message("4th"), Message("5th"), Message("6th"))
"""A place is never a bare number, which could be taken for a seat's or for a score."""
PLACE_COLOURS = (GOLD, rgb("#d5dde6"), rgb("#e3a06b"))


class BoardDialog(Dialog):
    """A board is read from a couch as it is, so its words do not grow for a television."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(replace(canvas, enlarges=False))


@dataclass
class Sunburst:
    """The head of a board: rays that spread from a point."""

    rect: FRect
    hub: tuple[float, float]
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        box = canvas.rect(self.rect)
        image = Surface(box.size)
        STYLES["cheer"].paint(image, image.get_rect(), self.colour, canvas.point(self.hub) - box.topleft, 0.3)
        canvas.surface.blit(shapes.with_round_corners(image, canvas.length(RADIUS - 8)), box)


@dataclass(frozen=True)
class Board:
    title: FRect
    """The room in the head, to the right of the portraits."""
    body: FRect
    foot: FRect

    def add_buttons(self, page: Page, left: Iterable[Button], right: Iterable[Button]) -> None:
        page.controls += in_a_row(left, self.foot, least=210) + in_a_row(right, self.foot, "right", least=176)


def add_board(
    page: Page,
    screen: FRect,
    body_height: float,
    seats: Sequence[Seat],
    stars: Sequence[int],
    *,
    crowned: bool,
) -> Board:
    """Add an empty board, with the portraits of the `stars` in its head."""
    rect = centred(screen.center, WIDTH, HEAD_HEIGHT + body_height + FOOT_HEIGHT)
    head = FRect(rect.left + 8, rect.top + 8, rect.width - 16, HEAD_HEIGHT - 12)
    side = head.height - 12
    portraits = FRect(head.left + 16, head.top, min(side * len(stars), 250), head.height)
    colour = colour_of(seats, stars[0]) if len(stars) == 1 else PLACE_COLOURS[0] if stars else rgb("#5b7fc7")
    page.add(
        Shadow(rect.move(0, 8), (0, 0, 0, 170), RADIUS, 26),
        Panel(rect, faded(SHEET, 255), RADIUS, faded(PAPER, 36)),
        Sunburst(head, portraits.center, colour),
    )
    for x, seat in zip(spread(len(stars), portraits, side, side), stars, strict=True):
        page.add(Avatar(seats, seat, (x, head.centery), side))
        if crowned:
            crown = centred((x - side * 0.36, head.top + 18), 34, 34)
            page.add(Icon("crown", crown.move(0, 2), INK), Icon("crown", crown, GOLD))
    left, width = rect.left + MARGIN, rect.width - 2 * MARGIN
    return Board(
        FRect(portraits.right + 16, head.top, head.right - portraits.right - 32, head.height),
        FRect(left, rect.top + HEAD_HEIGHT, width, body_height),
        FRect(left, rect.bottom - FOOT_HEIGHT + 8, width, 48),
    )


def heading(words: str, rect: FRect, *, wrap: bool = False) -> Label:
    return Label(words, rect, COUCH_TEXT, MUTED, Weight.BOLD, "centre", wrap=wrap)


def ranked_rows(standings: Standings, space: FRect) -> dict[int, FRect]:
    """Each seat's row, from the first place down."""
    order = sorted(range(len(standings.places)), key=standings.places.__getitem__)
    pitch = space.height / len(order)
    return {
        seat: FRect(space.left, space.top + pitch * index, space.width, pitch - ROW_GAP)
        for index, seat in enumerate(order)
    }


def total_box(row: FRect) -> FRect:
    return FRect(row.right - TOTAL_WIDTH - 6, row.top, TOTAL_WIDTH, row.height)


def total_label(total: int, row: FRect, *, leads: bool) -> Label:
    size = min(46, int(row.height * 0.66))
    return Label(str(total), total_box(row), size, GOLD if leads else PAPER, Weight.HEAVY, "centre")


def add_player(
    page: Page, row: FRect, seats: Sequence[Seat], standings: Standings, seat: int, remark: str, until: float
) -> None:
    """Add a row with a player's place, portrait, name and remark, which reach as far right as `until`."""
    colour, leads = colour_of(seats, seat), seat in (standings.winners or standings.leaders)
    page.add(
        Panel(
            row, faded(colour, 52 if leads else 26), 16, GOLD if leads else faded(colour, 70), 1 + 2 * leads
        )
    )
    left = row.left + 12
    if standings.leaders:  # while all are level, there are no places
        place = standings.places[seat] - 1
        badge, on_podium = centred((left + 31, row.centery), 62, 36), place < len(PLACE_COLOURS)
        page.add(
            Panel(badge, PLACE_COLOURS[place] if on_podium else faded(WHITE, 26), 18),
            Label(str(PLACES[place]), badge, 20, INK if on_podium else PAPER, Weight.HEAVY, "centre"),
        )
        left = badge.right + 12
    side, size = min(76, row.height - 6), 22 if row.height < 64 else 28
    words = FRect(left + side + 12, row.top, until - left - side - 20, size * 1.15)
    words.centery = row.centery - COUCH_TEXT * 0.6 * bool(remark)
    under = FRect(words.bottomleft, (words.width, COUCH_TEXT * 1.2))
    page.add(
        Avatar(seats, seat, (left + side / 2, row.centery), side),
        Label(seats[seat].name, words, size, WHITE, Weight.HEAVY, least=COUCH_TEXT),
        Label(remark, under, COUCH_TEXT, MUTED),
        Tip(words, seat_title(seats[seat])),
    )
