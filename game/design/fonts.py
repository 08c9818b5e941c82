"""The fonts of cards: which one draws a letter, and the letter's outline."""

import base64
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

import regex
import uharfbuzz as hb

from assets import asset
from game.graphemes import is_invisible

SANS, SERIF, ROUND = "Be Vietnam Pro", "Alegreya", "Baloo 2"
BOLD = 700

_GENERIC = {"serif": SERIF, "sans-serif": SANS, "sans": SANS}
_PLAIN = "Noto Sans", "Segoe UI", "Helvetica", "Arial", "Sans", "PingFang", " UI", "Gothic", "Hei"
"""Words in the names of the systems' plain fonts, the best first."""
_IS_EMOJI = regex.compile(r"\p{Emoji_Presentation}|.\uFE0F|\p{Emoji}\uFE0E")


@dataclass(frozen=True)
class FontFile:
    path: str
    family: str
    weight: float = 400
    is_italic: bool = False
    index: int = 0
    """Its place in a collection of fonts."""
    is_coloured: bool = False

    def distance(self, weight: int, is_italic: bool) -> float:
        return abs(self.weight - weight) + 1000 * (self.is_italic != is_italic)


def _shipped(file: str, family: str, weight: int = 400) -> FontFile:
    return FontFile(str(asset("fonts", f"{file}.ttf")), family, weight, "Italic" in file)


_TEXT_FONTS = (
    _shipped("BeVietnamPro-Regular", SANS),
    _shipped("BeVietnamPro-ExtraBold", SANS, 800),
    _shipped("BeVietnamPro-SemiBold", SANS, 600),
    _shipped("cards/BeVietnamPro-Italic", SANS),
    _shipped("cards/BeVietnamPro-ExtraBoldItalic", SANS, 800),
    _shipped("cards/Alegreya-Medium", SERIF, 500),
    _shipped("cards/Alegreya-MediumItalic", SERIF, 500),
    _shipped("cards/Alegreya-ExtraBold", SERIF, 800),
    _shipped("cards/Alegreya-ExtraBoldItalic", SERIF, 800),
    _shipped("Baloo2-ExtraBold", ROUND, 800),
)
EMOJI = _shipped("cards/NotoEmoji-SemiBold", "Noto Emoji", 600)
"""It draws in lines, in the colour of the text."""
_SYMBOL_FONTS = (
    _shipped("cards/NotoSansSymbols2-Regular", "Noto Sans Symbols 2"),
    _shipped("cards/NotoSansMath-Regular", "Noto Sans Math"),
    _shipped("cards/NotoSansSymbols-SemiBold", "Noto Sans Symbols"),
    EMOJI,
)


class Font:
    """An open font. Its lengths are in ems, with y going down."""

    def __init__(self, file: FontFile, weight: int, is_italic: bool) -> None:
        self.face = _face(file.path, file.index)
        self.shaper = hb.Font(self.face)
        self.em: int = self.face.upem
        if file in _SYMBOL_FONTS or file.is_coloured:
            return
        if any(axis.tag == "wght" for axis in self.face.axis_infos):
            self.shaper.set_variations({"wght": weight})
        elif weight >= BOLD and file.weight <= 500:
            self.shaper.synthetic_bold = 0.02
        if is_italic and not file.is_italic:
            self.shaper.synthetic_slant = 0.2

    @cached_property
    def cap_height(self) -> float:
        height: int = self.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        return height / self.em

    def has(self, letter: str) -> bool:
        glyphs = [self.shaper.get_nominal_glyph(ord(char)) for char in letter if not is_invisible(char)]
        return all(glyphs) and (letter.isspace() or all(self._is_drawn(glyph) for glyph in glyphs[:1]))

    def _is_drawn(self, glyph: int) -> bool:
        """Some colour fonts list letters that they keep only in a form that is not read here."""
        return bool(outline(self, glyph, 1) or coloured_glyph(self, glyph))


@cache
def _face(path: str, index: int) -> Any:
    return hb.Face(hb.Blob.from_file_path(path), index)


@lru_cache(maxsize=256)
def _open(file: FontFile, weight: int, is_italic: bool) -> Font:
    return Font(file, weight, is_italic)


@cache
def _system_fonts() -> tuple[FontFile, ...]:
    """They are listed only once a card needs a letter or a family that our own fonts lack."""
    import find_system_fonts_filename as finder

    found: list[FontFile] = []
    with suppress(finder.FindSystemFontsFilenameException):
        for path in sorted(finder.get_system_fonts_filename()):
            with suppress(hb.HarfBuzzError):
                found += _fonts_in(path)
    return tuple(found)


def _fonts_in(path: str) -> Iterator[FontFile]:
    blob = hb.Blob.from_file_path(path)
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        family = face.get_name(hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY) or face.get_name(
            hb.OTNameIdPredefined.FONT_FAMILY
        )
        # A Mac's "Last Resort" has a box for every letter, which would hide that one is missing.
        if family and "lastresort" not in _key(family):
            style = hb.Font(face).get_style_value
            is_coloured = face.has_color_png or face.has_color_layers
            is_italic = bool(style(hb.StyleTag.ITALIC))
            yield FontFile(path, family, style(hb.StyleTag.WEIGHT), is_italic, index, is_coloured)


def _key(family: str) -> str:
    return family.casefold().replace(" ", "")


@lru_cache(maxsize=256)
def _family(name: str) -> tuple[FontFile, ...]:
    key = _key(_GENERIC.get(name.casefold(), name))
    ours = tuple(file for file in _TEXT_FONTS if _key(file.family) == key)
    return ours or tuple(file for file in _system_fonts() if _key(file.family) == key)


def is_installed(families: tuple[str, ...]) -> bool:
    return any(map(_family, families))


@lru_cache(maxsize=256)
def chosen_font(families: tuple[str, ...], weight: int, is_italic: bool) -> Font:
    """The first of the families that is there, or else our plain one."""
    files = next(filter(None, map(_family, (*families, SANS))))
    return _open(min(files, key=lambda file: file.distance(weight, is_italic)), weight, is_italic)


@lru_cache(maxsize=8192)
def font_for(letter: str, families: tuple[str, ...], weight: int, is_italic: bool) -> Font | None:
    """The font that draws a letter with its accents, or None if no font does."""
    fonts = _candidates(letter, families, weight, is_italic)
    return next((font for font in fonts if font.has(letter)), None)


def _candidates(letter: str, families: tuple[str, ...], weight: int, is_italic: bool) -> Iterator[Font]:
    if _IS_EMOJI.match(letter):
        if not letter.endswith("\N{VARIATION SELECTOR-15}"):  # which asks for no colours
            yield from (_open(file, weight, is_italic) for file in _system_fonts() if file.is_coloured)
        yield _open(EMOJI, weight, is_italic)
    yield chosen_font(families, weight, is_italic)
    yield chosen_font((SANS,), weight, is_italic)
    yield from (_open(file, weight, is_italic) for file in _SYMBOL_FONTS)
    for file in _fallbacks(weight, is_italic):
        if ord(letter[0]) in code_points(file):
            yield _open(file, weight, is_italic)
    yield chosen_font((SERIF,), weight, is_italic)


@cache
def code_points(file: FontFile) -> Any:
    return hb.Face(hb.Blob.from_file_path(file.path), file.index).unicodes


@cache
def _fallbacks(weight: int, is_italic: bool) -> list[FontFile]:
    """The system's fonts, with the plain ones of the right weight first."""

    def rank(file: FontFile) -> tuple[bool, int, float, int]:
        plainness = next((at for at, word in enumerate(_PLAIN) if word in file.family), len(_PLAIN))
        return "Mono" in file.family, plainness, file.distance(weight, is_italic), len(file.family)

    return sorted(_system_fonts(), key=rank)


class _RelativePen:
    """Writes path data in which every step is relative, so that one string serves wherever a glyph stands."""

    def __init__(self, scale: float, digits: int) -> None:
        self.scale, self.digits = scale, digits
        self.steps: list[str] = []
        self.at = self.start = 0.0, 0.0

    def _step(self, command: str, *points: tuple[float, float]) -> None:
        placed = [
            (round(x * self.scale, self.digits), round(-y * self.scale, self.digits)) for x, y in points
        ]
        moves = (
            round(to - at, self.digits) for point in placed for to, at in zip(point, self.at, strict=True)
        )
        self.steps.append(command + " ".join(f"{move:g}" for move in moves))
        self.at = placed[-1]

    def moveTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self._step("m", point)
        self.start = self.at

    def lineTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self._step("l", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        self._step("q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        self._step("c", *points)

    def closePath(self) -> None:  # noqa: N802
        self.steps.append("z")
        self.at = self.start


@lru_cache(maxsize=16384)
def outline(font: Font, glyph: int, size: float) -> str:
    """Path data that goes on from a move to the glyph's origin."""
    pen = _RelativePen(size / font.em, 3 - math.floor(math.log10(size)))
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return "".join(pen.steps)


@lru_cache(maxsize=4096)
def coloured_glyph(font: Font, glyph: int) -> str:
    """An emoji as SVG elements, one unit to the em. It is empty for a glyph without colours of its own."""
    if font.face.has_color_png and (png := font.shaper.get_glyph_color_png(glyph).data):
        left, top, width, height = (length / font.em for length in font.shaper.get_glyph_extents(glyph))
        return (
            f'<image x="{left}" y="{-top}" width="{width}" height="{-height}" '
            f'href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'
        )
    if not font.face.has_color_layers:
        return ""
    palette = font.face.get_color_palette(0).colors
    fills = dict(enumerate(f' fill="rgba({c.red},{c.green},{c.blue},{c.alpha / 255:.2f})"' for c in palette))
    return "".join(
        f'<path d="M0 0{outline(font, layer.glyph, 1)}"{fills.get(layer.color_index, "")}/>'
        for layer in font.face.get_glyph_color_layers(glyph)
    )
