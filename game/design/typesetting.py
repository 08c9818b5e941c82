"""Wraps text into a box, shrinks it until it fits, and draws it as outlines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from game.design import fonts, shaping
from game.design.shaping import Paragraph, Piece, Run, Word
from game.design.svg import Box, attributes

POINT_MM = 25.4 / 72
LEGIBLE_POINTS = 5
SMALLEST_POINTS = 4
"""Text that does not fit at this size is cut."""

_STEP = 0.96
_PARAGRAPH_GAP = 0.35
_ICON_SIZE = 1.14


@dataclass(frozen=True)
class Frame:
    box: Box
    across: float = 0
    """Where a line stands in the box: 0 at its start, 0.5 in the middle and 1 at its end."""
    down: float = 0
    """The same for all the lines together, from the top."""
    line_height: float = 1.25
    baseline: float | None = None
    """For text without a box of its own: where its first line stands, however small it gets."""


@dataclass(frozen=True)
class Typeset:
    svg: str = ""
    points: float = 0
    """The size that its largest letters ended at."""
    is_too_small: bool = False
    is_cut: bool = False
    missing: tuple[str, ...] = ()


class _Line(NamedTuple):
    words: list[Word]
    is_backwards: bool
    gap: float
    """The room above it."""
    size: float

    def height(self, frame: Frame) -> float:
        return self.gap + self.size * frame.line_height


def typeset(text: Sequence[Sequence[Run]], frame: Frame, unit_mm: float) -> Typeset:
    """`text` is a list of paragraphs, and `unit_mm` is the printed length of one unit."""
    size = max((run.style.size for runs in text for run in runs), default=0)
    points = size * unit_mm / POINT_MM
    if points <= 0:
        return Typeset()
    legible, smallest = min(1, LEGIBLE_POINTS / points), min(0.8, SMALLEST_POINTS / points)
    paragraphs = [shaping.shape(runs, frame.box.width / legible) for runs in text]
    widest = max((word.width for paragraph in paragraphs for word in paragraph.words), default=0)
    for scale in _scales(legible, smallest):
        lines = _lines(paragraphs, frame, scale, size)
        if widest * scale <= frame.box.width + 1e-6 and len(_within(lines, frame, scale)) == len(lines):
            break
    if frame.across == 0.5:
        lines = _lines(paragraphs, frame, scale, size, is_balanced=True)
    shown = _within(lines, frame, scale) or lines[:1]
    if is_cut := len(shown) < len(lines):
        style = next(run.style for runs in text for run in runs)
        shown[-1].words[-1:] = shaping.shape([Run("…", style)], float("inf")).words
    missing = dict.fromkeys(letter for paragraph in paragraphs for letter in paragraph.missing)
    return Typeset(_drawn(shown, frame, scale), points * scale, scale < legible, is_cut, tuple(missing))


def _scales(legible: float, smallest: float) -> Iterator[float]:
    """Cards share these steps, so that a deck has few sizes of text."""
    scale = 1.0
    for floor in (legible, smallest):
        while scale > floor:
            yield scale
            scale *= _STEP
        yield floor


def _within(lines: list[_Line], frame: Frame, scale: float) -> list[_Line]:
    """The lines that the box has room for. One line needs only the height of its letters."""
    if len(lines) == 1 and lines[0].size * scale <= frame.box.height:
        return lines
    room = frame.box.height / scale + 1e-6
    for count, line in enumerate(lines):
        if (room := room - line.height(frame)) < 0:
            return lines[:count]
    return lines


def _lines(
    paragraphs: Sequence[Paragraph], frame: Frame, scale: float, size: float, *, is_balanced: bool = False
) -> list[_Line]:
    lines: list[_Line] = []
    width, gap = frame.box.width / scale, 0.0
    for paragraph in paragraphs:
        if not paragraph.words:
            gap += size * (frame.line_height if frame.baseline is not None else _PARAGRAPH_GAP)
            continue
        for words in (_balanced if is_balanced else _wrapped)(paragraph.words, width):
            largest = max(piece.style.size for word in words for piece in word.pieces)
            lines.append(_Line(words, paragraph.is_backwards, gap if lines else 0, largest))
            gap = 0
        gap = size * _PARAGRAPH_GAP if frame.baseline is None else 0
    return lines


def _wrapped(words: Sequence[Word], width: float) -> list[list[Word]]:
    rows: list[list[Word]] = [[]]
    x = 0.0
    for word in words:
        if rows[-1] and x + word.width > width + 1e-6:
            rows.append([])
            x = 0
        rows[-1].append(word)
        x += word.advance
    return rows


def _balanced(words: Sequence[Word], width: float) -> list[list[Word]]:
    """As many lines as `_wrapped` gives, of about one length, so that no centred word is left alone."""
    rows = _wrapped(words, width)
    while 1 < len(rows) <= 4 and width > max(word.width for word in words):
        width *= _STEP
        if len(narrower := _wrapped(words, width)) > len(rows):
            break
        rows = narrower
    return rows


def _in_visual_order(line: _Line) -> list[Piece]:
    pieces = [piece for word in line.words for piece in word.pieces]
    while pieces and pieces[-1].is_space:
        pieces.pop()
    runs = [list(same)[:: -1 if way else 1] for way, same in groupby(pieces, lambda p: p.is_backwards)]
    return [piece for run in (runs[::-1] if line.is_backwards else runs) for piece in run]


def _drawn(lines: Sequence[_Line], frame: Frame, scale: float) -> str:
    box = frame.box
    paths: defaultdict[tuple[tuple[str, str], ...], list[str]] = defaultdict(list)
    pictures = []
    y = box.y + frame.down * (box.height - scale * sum(line.height(frame) for line in lines))
    for line in lines:
        cap_height = line.words[0].pieces[0].style.font.cap_height
        drop = scale * (line.gap + line.size * (frame.line_height + cap_height) / 2)
        if frame.baseline is not None and line is lines[0]:
            y = frame.baseline - drop
        baseline, pieces = y + drop, _in_visual_order(line)
        across = 1 if line.is_backwards and not frame.across and frame.baseline is None else frame.across
        x = box.x + across * (box.width - scale * sum(piece.width for piece in pieces))
        for piece in pieces:
            size = piece.style.size * scale
            if piece.font is None:
                side = size * _ICON_SIZE
                left, top = (
                    x + (piece.width * scale - side) / 2,
                    baseline - (cap_height * line.size * scale + side) / 2,
                )
                pictures.append(_placed(piece.icon, left, top, side / 100))
            else:
                for glyph, right, down in piece.glyphs:
                    left, top = x + right * size, baseline + down * size
                    if coloured := fonts.coloured_glyph(piece.font, glyph):
                        pictures.append(_placed(coloured, left, top, size))
                    else:
                        outline = fonts.outline(piece.font, glyph, size)
                        paths[piece.style.paint].append(f"M{left:.6g} {top:.6g}{outline}")
            x += piece.width * scale
        y += scale * line.height(frame)
    letters = (
        f'<path fill-rule="nonzero" d="{"".join(outlines)}"{attributes(dict(paint))}/>'
        for paint, outlines in paths.items()
    )
    return "".join((*letters, *pictures))


def _placed(elements: str, x: float, y: float, scale: float) -> str:
    return f'<g stroke="none" transform="translate({x:.6g} {y:.6g}) scale({scale:.6g})">{elements}</g>'
