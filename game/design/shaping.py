"""Styled text as words of glyphs, between which a line may break."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

import regex
import uharfbuzz as hb

from game import graphemes
from game.design import fonts
from game.design.fonts import Font

ICON_WIDTH = 1.24
SEPARATOR = " · "
"""A run of just this counts as a space, and so is dropped at the end of a line."""
_ICON = "\N{OBJECT REPLACEMENT CHARACTER}"
_MISSING = "\N{WHITE SQUARE}"

# The main rules of Unicode's line breaking. Thai and its neighbours, which would need a dictionary,
# break before a letter that can only start a syllable and after one that can only end it.
_MAY_BREAK = regex.compile(
    r"""
    (?<=[ \u3000]) (?![ \u3000!?:;»·]) (?! (?<=\d[ ]) \uFFFC )  # an icon stays with its number
  | (?<=\p{L}\p{L}[-–—/;,]) (?=\w\w)
  | (?: (?<=[\p{lb=ID}\p{lb=CJ}\p{lb=NS}。、，！？：；」』）]) | (?=\p{lb=ID}) )
    (?<![\p{lb=OP}\p{lb=QU}\p{lb=GL}]) (?![\s\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}\p{lb=QU}])
  | (?<=\p{lb=SA}) (?=\p{Logical_Order_Exception})
  | (?<=[ะำๆ]) (?=\p{lb=SA})
    """,
    regex.VERBOSE,
)


@dataclass(frozen=True)
class Style:
    families: tuple[str, ...] = (fonts.SANS,)
    size: float = 16
    weight: int = 400
    is_italic: bool = False
    spacing: float = 0
    """The room added after each letter, in ems."""
    is_upper: bool = False
    paint: tuple[tuple[str, str], ...] = ()
    """The SVG properties, such as `fill`, in which it differs from the text around it."""

    @property
    def font(self) -> Font:
        return fonts.chosen_font(self.families, self.weight, self.is_italic)


class Run(NamedTuple):
    text: str
    style: Style
    icon: str = ""
    """SVG elements that fill a square of 100 units. They are drawn in the text's place."""


class Piece(NamedTuple):
    """Glyphs of one font, style and direction, or an icon. Its lengths are those before any shrinking."""

    width: float
    style: Style
    is_backwards: bool
    font: Font | None = None
    glyphs: tuple[tuple[int, float, float], ...] = ()
    """Each glyph with its place, in ems."""
    icon: str = ""
    is_space: bool = False


class Word(NamedTuple):
    pieces: list[Piece]
    """The spaces after it are among them."""
    width: float
    """This leaves out those spaces."""
    advance: float


@dataclass
class Paragraph:
    words: list[Word] = field(default_factory=list)
    is_backwards: bool = False
    """Whether it runs from right to left."""
    missing: list[str] = field(default_factory=list)
    """The letters that no font has."""


class _Letter(NamedTuple):
    typed: str
    """Its first code point, by which lines break even if no font has it."""
    text: str
    run: Run
    font: Font | None
    is_backwards: bool


def shape(runs: Sequence[Run], widest: float) -> Paragraph:
    """Shape a paragraph. A word that is wider than `widest` may break after any letter."""
    paragraph = Paragraph()
    letters = _letters(runs, paragraph)
    breaks = {found.start() for found in _MAY_BREAK.finditer("".join(letter.typed for letter in letters))}
    for start, end in pairwise(sorted({0, *breaks, len(letters)})):
        word = _word(letters[start:end])
        paragraph.words += [word] if word.width <= widest else [_word([one]) for one in letters[start:end]]
    return paragraph


def _letters(runs: Sequence[Run], paragraph: Paragraph) -> list[_Letter]:
    split: list[tuple[str, Run]] = []
    for run in runs:
        text = run.text.upper() if run.style.is_upper else run.text
        split += [(letter, run) for letter in ([_ICON] if run.icon else graphemes.split(text))]
    paragraph.is_backwards, directions = _directions([letter for letter, _run in split])
    letters = []
    for (text, run), is_backwards in zip(split, directions, strict=True):
        typed = text[0]
        asked = run.style.families, run.style.weight, run.style.is_italic
        font = None if run.icon else fonts.font_for(text, *asked)
        if not (font or run.icon):
            if not text.isspace():
                paragraph.missing.append(text)
            text = " " if text.isspace() else _MISSING
            font = fonts.font_for(text, *asked)
        letters.append(_Letter(typed, text, run, font, is_backwards))
    return letters


def _directions(letters: Sequence[str]) -> tuple[bool, Iterator[bool]]:
    """Whether the paragraph, and each letter, runs from right to left.

    A space or a sign follows its neighbours if they agree, and otherwise the paragraph.
    """
    classes = [unicodedata.bidirectional(letter[0]) for letter in letters]
    base = next((kind != "L" for kind in classes if kind in ("L", "R", "AL")), False)
    known = {"L": False, "EN": False, "AN": False, "R": True, "AL": True}
    groups = [(way, len(list(same))) for way, same in groupby(map(known.get, classes))]
    ways = [base, *(way for way, _count in groups), base]
    settled = (
        (way if way is not None else bool(ways[at]) if ways[at] == ways[at + 2] else base, count)
        for at, (way, count) in enumerate(groups)
    )
    return base, (way for way, count in settled for _ in range(count))


def _word(letters: Sequence[_Letter]) -> Word:
    pieces = []
    for (run, font, is_backwards, is_space), same in groupby(
        letters,
        lambda one: (one.run, one.font, one.is_backwards, one.text == " " or one.run.text == SEPARATOR),
    ):
        style = run.style
        if font is None:
            pieces += [Piece(ICON_WIDTH * style.size, style, is_backwards, icon=run.icon) for _ in same]
            continue
        width, glyphs = _glyphs("".join(letter.text for letter in same), font, style.spacing, is_backwards)
        pieces.append(Piece(width * style.size, style, is_backwards, font, glyphs, is_space=is_space))
    advance = sum(piece.width for piece in pieces)
    spaces = takewhile(lambda piece: piece.is_space, reversed(pieces))
    return Word(pieces, advance - sum(piece.width for piece in spaces), advance)


@lru_cache(maxsize=16384)
def _glyphs(
    text: str, font: Font, spacing: float, is_backwards: bool
) -> tuple[float, tuple[tuple[int, float, float], ...]]:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if is_backwards else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, {"lnum": True, "liga": not spacing})
    x, glyphs = 0.0, []
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((glyph.codepoint, x + place.x_offset / font.em, -place.y_offset / font.em))
        x += place.x_advance / font.em + (spacing if place.x_advance and not is_backwards else 0)
    if not x and glyphs and (extents := font.shaper.get_glyph_extents(glyphs[0][0])):
        # An accent or a ring with no letter under it would lie over the next word.
        return extents.width / font.em + 0.2, ((glyphs[0][0], -extents.x_bearing / font.em, 0),)
    return x, tuple(glyphs)


def width_of(text: str, style: Style) -> float:
    return sum(word.advance for word in shape([Run(text, style)], float("inf")).words)
