"""Writes sides of paper as a PDF."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.art.face import Face
from game.art.pdf import OUR_CREATOR
from game.art.picture import LARGE
from game.art.reader import Progress, no_progress
from game.art.shapes import DPI, Millimetres
from game.storage.files import writing
from game.text import plain
from sprites.printing.pieces import image_of, on_white
from sprites.printing.sides import BOLD_FONT, FONT, Box, Line, Placed, Side, Words
from sprites.printing.threads import for_each

_PictureKey = tuple[Face, Millimetres, float]

rl_config.useA85 = 0  # it would make every picture a quarter larger


def write_pdf(sides: Sequence[Side], out: Path, progress: Progress = no_progress) -> None:
    keys = list(dict.fromkeys(_key(placed) for side in sides for placed in side.pictures))
    total = len(keys) + len(sides)
    with writing(out) as file, tempfile.TemporaryDirectory() as folder:
        # With a file for each face, reportlab embeds it once, however many copies there are.
        files = {key: Path(folder, f"{number}.jpg") for number, key in enumerate(keys)}
        for_each(lambda key: _save(key, files[key]), keys, lambda done, _of: progress(done, total))
        printer = _Printer(file, sides[0].paper, files)
        printer.canvas.setTitle(plain(out.stem))
        if any(side.is_back for side in sides):
            printer.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        for number, side in enumerate(sides, 1):
            printer.draw(side)
            progress(len(keys) + number, total)
        printer.canvas.save()


def _key(placed: Placed) -> _PictureKey:
    return placed.face, placed.size, placed.bleed


def _save(key: _PictureKey, file: Path) -> None:
    """A fine picture keeps up to 600 dpi. A board keeps what pixels it has, which bounds the memory."""
    face, size, bleed = key
    dpi: float = DPI
    if face.art and face.whole and not bleed:
        own = face.art.size[0] * 25.4 / size[0]
        dpi = min(2 * DPI, own) if own > 1.1 * DPI else DPI
    dpi = min(dpi, LARGE * 25.4 / max(size))
    on_white(image_of(face, size, bleed, dpi)).save(file, quality=95, subsampling=0)


class _Printer:
    def __init__(self, file: BinaryIO, paper: Millimetres, pictures: dict[_PictureKey, Path]) -> None:
        for font in FONT, BOLD_FONT:
            if font.stem not in pdfmetrics.getRegisteredFontNames():
                pdfmetrics.registerFont(TTFont(font.stem, str(font)))
        # Left alone, every page would name Helvetica, which is not embedded.
        first_font: dict[str, Any] = {"initialFontName": FONT.stem}
        self.canvas = Canvas(file, (paper[0] * mm, paper[1] * mm), **first_font)
        self.canvas.setCreator(OUR_CREATOR)
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._paper, self._pictures = paper, pictures

    def draw(self, side: Side) -> None:
        self.canvas.translate(side.shift[0] * mm, -side.shift[1] * mm)
        for placed in side.pictures:
            self._picture(placed)
        for line in side.lines:
            self._line(line)
        for words in side.words:
            self._words(words)
        self.canvas.showPage()

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self._paper[1] - y) * mm

    def _clip(self, box: Box) -> None:
        path = self.canvas.beginPath()
        path.rect(*self._point(box.left, box.bottom), box.size[0] * mm, box.size[1] * mm)
        self.canvas.clipPath(path, stroke=0)

    def _picture(self, placed: Placed) -> None:
        canvas = self.canvas
        width, height = ((side + 2 * placed.bleed) * mm for side in placed.size)
        canvas.saveState()
        if placed.window:
            self._clip(placed.window)
        canvas.translate(*self._point(*placed.box.centre))
        canvas.rotate(placed.turn)
        canvas.drawImage(str(self._pictures[_key(placed)]), -width / 2, -height / 2, width, height)
        if placed.face.rounding >= 0.5:
            canvas.setLineWidth(0.3)
            canvas.setStrokeGray(0.6)
            canvas.circle(0, 0, placed.size[0] * mm / 2)
        canvas.restoreState()

    def _line(self, line: Line) -> None:
        self.canvas.setLineWidth(line.width * mm)
        self.canvas.setStrokeGray(line.grey)
        self.canvas.setDash([2 * mm, 2 * mm] if line.dashed else [])
        self.canvas.line(*self._point(*line.start), *self._point(*line.end))

    def _words(self, words: Words) -> None:
        canvas, font = self.canvas, (BOLD_FONT if words.bold else FONT).stem
        known: Any = pdfmetrics.getFont(font)
        text = "".join(letter if ord(letter) in known.face.charToGlyph else "·" for letter in words.text)
        canvas.setFont(font, words.size * mm)
        canvas.setFillGray(words.grey)
        draw = {
            "left": canvas.drawString,
            "centre": canvas.drawCentredString,
            "right": canvas.drawRightString,
        }
        draw[words.align](*self._point(*words.at), text)
