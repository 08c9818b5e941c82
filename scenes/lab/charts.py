"""A study's charts as marks, and the parts that the Lab's screens share."""

from collections.abc import Sequence

from pygame import FRect

from game.art.face import Face
from game.playtest.charts import Histogram, WinChart
from game.playtest.sentences import percent
from game.playtest.study import LETTERS
from sprites.canvas import centred
from sprites.marks import FaceMark, Label, Mark, Panel
from sprites.palette import FAINT, INK, MUTED, PAPER, SEATS, WELL, faded
from sprites.text import Weight

SIDES = SEATS[:2]


def badge(side: int, centre: tuple[float, float], size: float = 20) -> list[Mark]:
    rect = centred(centre, size, size)
    return [Panel(rect, SIDES[side], 5), Label(LETTERS[side], rect, size * 0.62, INK, Weight.HEAVY, "centre")]


def face_within(face: Face, rect: FRect) -> Mark:
    return FaceMark(face, rect.center, min(rect.width, rect.height / face.aspect))


def in_columns(space: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (space.width - gap * (count - 1)) / count
    return [FRect(space.left + n * (width + gap), space.top, width, space.height) for n in range(count)]


def _frame(title: str, note: str, rect: FRect) -> tuple[list[Mark], FRect]:
    top = FRect(rect.left + 12, rect.top + 6, rect.width - 24, 24)
    marks: list[Mark] = [
        Panel(rect, WELL, 10),
        Label(title, top, 14, weight=Weight.BOLD),
        Label(note, top, 12, MUTED, align="right"),
    ]
    return marks, FRect(top.left, top.bottom + 4, top.width, rect.bottom - top.bottom - 12)


def win_chart(chart: WinChart, note: str, rect: FRect) -> list[Mark]:
    marks, space = _frame(chart.title, note, rect)
    sides = max(map(len, chart.rows.values()))
    plot = FRect(space.left + 124, space.top, space.width - 124 - 42 * sides, space.height - 16)
    for share in (0, 0.5, 1):
        x = plot.left + plot.width * share
        marks.append(Panel(FRect(x, plot.top, 1, plot.height), faded(PAPER, 30), 0))
        marks.append(Label(percent(share), centred((x, plot.bottom + 10), 44, 16), 12, MUTED, align="centre"))
    pitch = plot.height / len(chart.rows)
    thickness = min(20, (pitch - 5) / sides)
    for index, (name, bars) in enumerate(chart.rows.items()):
        middle = plot.top + (index + 0.5) * pitch
        marks.append(Label(name, FRect(space.left, middle - 9, 120, 18), 13))
        for place, bar in enumerate(bars):
            y = middle + (place + 0.5 - len(bars) / 2) * thickness
            low, high = (plot.left + plot.width * end for end in (bar.low, bar.high))
            filled = FRect(plot.left, y - thickness / 2 + 0.5, max(2, plot.width * bar.share), thickness - 1)
            words = FRect(plot.right + 42 * place, middle - 9, 42, 18)
            marks += [
                Panel(filled, SIDES[bar.side], 2),
                Panel(FRect(low, y - 1, high - low, 2), PAPER, 0),
                *(Panel(centred((end, y), 2, thickness * 0.55), PAPER, 0) for end in (low, high)),
                Label(percent(bar.share), words, 13, SIDES[bar.side], Weight.BOLD, "right"),
            ]
    return marks


def histogram(chart: Histogram, rect: FRect) -> list[Mark]:
    marks, space = _frame(chart.title, chart.unit, rect)
    plot = FRect(space.left + 38, space.top + 8, space.width - 46, space.height - 24)
    marks.append(Panel(FRect(plot.left, plot.bottom, plot.width, 1), FAINT, 0))
    for part in (0.5, 1):
        y = plot.bottom - plot.height * part
        scale = FRect(space.left - 4, y - 8, 36, 16)
        marks.append(Panel(FRect(plot.left, y, plot.width, 1), faded(PAPER, 30), 0))
        marks.append(Label(percent(chart.top * part), scale, 12, MUTED, align="right"))
    slot = plot.width / chart.bins
    width = (slot - 2) / len(chart.shares)
    for place, (side, shares) in enumerate(chart.shares.items()):
        for index, share in enumerate(shares):
            if share:
                height = max(1, plot.height * share / chart.top)
                bar = FRect(plot.left + 1 + index * slot + place * width, plot.bottom - height, width, height)
                marks.append(Panel(bar, SIDES[side], 1))
    for at, value in chart.ticks(int(plot.width // 44)):
        words = centred((plot.left + plot.width * at, plot.bottom + 11), 48, 16)
        marks.append(Label(str(value), words, 12, MUTED, align="centre"))
    return marks


def tile(name: str, values: Sequence[str], rect: FRect) -> list[Mark]:
    inner = rect.inflate(-24, -10)
    marks: list[Mark] = [Panel(rect, WELL, 10), Label(name, inner.move_to(height=20), 13, MUTED)]
    row = FRect(inner.left, inner.top + 20, inner.width, inner.height - 20)
    for side, (value, cell) in enumerate(zip(values, in_columns(row, len(values), 4), strict=True)):
        if len(values) > 1:
            marks += badge(side, (cell.left + 10, cell.centery))
            cell = FRect(cell.left + 26, cell.top, cell.width - 26, cell.height)
        marks.append(Label(value, cell, 22, weight=Weight.HEAVY))
    return marks
