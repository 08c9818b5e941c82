"""What a chain would do, as marks: each row's result, each player's gain, and a card's ghost on the desk."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pygame import RLEACCEL, FRect, Surface

from game.art.face import Face
from game.games.diary.draft import DraftPreview
from game.games.diary.forecast import Forecast
from game.games.diary.geometry import FULL_ROW, Row
from game.games.diary.walking import Outcome
from game.text import signed
from scenes.games.diary import faces, furniture
from scenes.games.diary.context import DiaryLayoutContext
from scenes.games.diary.places import RowPlace
from scenes.table.parts import COUCH_TEXT, Avatar, Point, colour_of
from sprites import shapes, text
from sprites.canvas import Canvas
from sprites.marks import Icon, Label, Mark, Outline, Panel, draw_all
from sprites.palette import CLEAR, CORAL, INK, MINT, MUTED, PAPER, WHITE, Colour, rgb
from sprites.sprite import resting
from sprites.text import Weight

RISING, FALLING, STAYING = rgb("#0a9e58"), rgb("#d8362f"), rgb("#66707c")


@dataclass
class Ghost:
    """A card as it would lie."""

    face: Face
    centre: Point
    width: float
    angle: float
    opacity: float

    def draw(self, canvas: Canvas) -> None:
        image = resting(canvas.apply_art(self.face), canvas.length(self.width), self.angle).copy()
        image.set_alpha(round(255 * self.opacity))
        canvas.blit_centred(image, self.centre)


@dataclass
class Flattened:
    """Marks that are drawn in every frame of a drag. They are painted once, into a picture of `rect`."""

    rect: FRect
    marks: Sequence[Mark]
    _painted: tuple[float, Surface] | None = field(default=None, compare=False, repr=False)

    def draw(self, canvas: Canvas) -> None:
        box = canvas.rect(self.rect.inflate(8, 8))
        if self._painted is None or self._painted[0] != canvas.scale:
            origin = canvas.origin[0] - box.left, canvas.origin[1] - box.top
            self._painted = canvas.scale, shapes.blank(box.size)
            draw_all(self.marks, replace(canvas, surface=self._painted[1], origin=origin))
            self._painted[1].set_alpha(255, RLEACCEL)
        canvas.surface.blit(self._painted[1], box)


def gain_colour(gain: int, otherwise: Colour = MUTED) -> Colour:
    return MINT if gain > 0 else CORAL if gain < 0 else otherwise


def points(context: DiaryLayoutContext, row: Row, place: RowPlace, way: Outcome | None) -> list[Mark]:
    """A row's points or, with a way, what would become of them. It hides whatever was there before."""
    box, size = place.points, max(COUCH_TEXT, min(30, int(place.points.height * 0.8)))
    if way and (way.gain or way.undone):
        result = Label(faces.result_words(way), box.inflate(-4, 0), size, INK, Weight.HEAVY, "centre")
        return [Panel(box, gain_colour(way.gain, PAPER), 8), result]
    figure, full = str(row.cell), f"/{2 * FULL_ROW}"
    width, tail = text.width_of(figure, size + 2, Weight.HEAVY) + 2, text.width_of(full, 13, Weight.BOLD) + 2
    left = box.move_to(width=width, left=box.centerx - (width + tail) / 2)
    return [
        Panel(box, furniture.cloth_colour(colour_of(context.seats, row.owner)), 7),
        Label(figure, left, size + 2, PAPER, Weight.HEAVY),
        Label(full, FRect(left.right, box.top + size * 0.16, tail, box.height), 13, MUTED, Weight.BOLD),
    ]


def rings(row: Row, place: RowPlace, ways: Sequence[Outcome], chosen: Outcome | None) -> list[Mark]:
    """Ring the cell where the student would end. Other cells that the giver could choose get dashed rings."""
    marks: list[Mark] = []
    for way in ways if any(way.end != row.cell for way in ways) else ():
        ring = place.around(row, way.end, 3)
        tint = RISING if way.gain > 0 else FALLING if way.gain < 0 else STAYING
        if way == chosen:
            marks += [Panel(ring.inflate(3, 3), CLEAR, 99, WHITE, 6), Panel(ring, CLEAR, 99, tint, 3.5)]
        else:
            marks.append(Outline(ring, tint, ring.width / 2, 2.2))
    return marks


def totals(
    context: DiaryLayoutContext, heading: FRect, gains: Sequence[int], steps: Sequence[int] = ()
) -> list[Mark]:
    """Each player's gain, in a line across the teacher's mat. The rows' net steps go beneath it."""
    width = min(96, heading.width / len(gains))
    portrait = min(32, width - 32)
    marks: list[Mark] = [Panel(heading, furniture.MAT, 4)]
    for seat, gain in enumerate(gains):
        left = heading.left + seat * width
        figure = FRect(
            left + portrait + 1, heading.top, width - portrait - 2, 23 if steps else heading.height
        )
        marks += [
            Avatar(context.seats, seat, (left + portrait / 2, heading.centery), portrait),
            Label(signed(gain), figure, COUCH_TEXT + 1, gain_colour(gain), Weight.HEAVY),
        ]
        if steps and (step := steps[seat]):
            arrow = FRect(figure.left + 1, figure.bottom + 1, 12, 12)
            count = FRect(arrow.right + 2, figure.bottom - 1, figure.width - 14, 16)
            marks += [
                Icon("arrow 8" if step > 0 else "arrow 2", arrow, gain_colour(step)),
                Label(str(abs(step)), count, 13, gain_colour(step), Weight.HEAVY),
            ]
    return marks


def gains(context: DiaryLayoutContext, forecast: Forecast, covering: Sequence[int] = ()) -> list[Flattened]:
    """The totals, and each score that would change, on its plate. `covering` is the gains on show."""
    heading, steps = (
        context.places.teacher.heading,
        forecast.steps if context.rules.variant.competitive else (),
    )
    groups = [Flattened(heading, totals(context, heading, forecast.gains, steps))]
    for seat, (gain, place) in enumerate(zip(forecast.gains, context.places.seats, strict=True)):
        if gain or (covering and covering[seat]):
            groups.append(Flattened(place.plate, _changing_plate(context, seat, place.plate, gain)))
    return groups


def _changing_plate(context: DiaryLayoutContext, seat: int, plate: FRect, gain: int) -> list[Mark]:
    """It covers the whole name plate, so that a long name makes room for the two scores."""
    score, seats = context.score(seat), context.seats
    change = f"{score} › {score + gain}"
    figures = plate.move_to(width=text.width_of(change, 21, Weight.HEAVY) + 2, right=plate.right - 12)
    left = plate.left + plate.height + 6
    name = FRect(left, plate.top, figures.left - 6 - left, plate.height)
    return [
        Panel(plate, gain_colour(gain, PAPER), plate.height, WHITE, 2),
        Avatar(seats, seat, (plate.left + plate.height / 2, plate.centery), plate.height),
        Label(seats[seat].name, name, context.text_size(17), INK, Weight.HEAVY, least=context.text_size(14)),
        Label(change, figures, 21, INK, Weight.HEAVY, "right"),
    ]


def before_the_drop(context: DiaryLayoutContext, preview: DraftPreview) -> list[Flattened]:
    """What the chain would do with the held card. These marks lie over those of the chain without it."""
    forecast = context.rules.forecast(context.view, preview.give)
    groups = gains(context, forecast, context.forecast.gains if context.forecast else ())
    for index, (row, place) in enumerate(zip(context.table.rows, context.places.rows, strict=True)):
        way, shown = preview.chosen[index], context.preview.chosen[index] if context.preview else None
        if way and way.end != (shown.end if shown else row.cell):
            groups.append(Flattened(place.points, points(context, row, place, way)))
        if way and way.end != row.cell:
            groups.append(Flattened(place.around(row, way.end), rings(row, place, [way], way)))
    return groups
