"""`art print`: a PDF at true size, with cut marks, and each page of backs mirrored behind its fronts."""

import tempfile
import textwrap
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from assets import asset
from game.art.face import Face
from game.art.pdf import OUR_CREATOR
from game.art.reader import Progress, no_progress
from game.art.shapes import Millimetres, pixels
from game.art.snapshot import Art
from game.storage.files import writing
from game.text import Message, UserError, _, excerpt, plain
from sprites.printing.pages import MARGIN, PAPERS, PrintPage, pages, pieces
from sprites.printing.print_face import print_face

_FONT = str(asset("fonts", "BeVietnamPro-Regular.ttf"))
_MARK_GAP = 0.8
_MARK_LENGTH = 4
_LONGEST_DECKS = 140
"""So many letters of the decks' names fit in a caption."""

rl_config.useA85 = 0  # it would make every picture a quarter larger


def print_and_play(art: Art, out: Path, paper: str = "a4", progress: Progress = no_progress) -> int:
    """Returns the number of pages."""
    laid = pages(pieces(art), PAPERS[paper])
    sides = [(page, is_back) for page in laid for is_back in (False, True) if page.has_backs or not is_back]
    if not sides:
        raise UserError(Message("There is no card to print."))
    with writing(out) as file, tempfile.TemporaryDirectory() as folder:
        printer = _Printer(file, PAPERS[paper], Path(folder))
        printer.canvas.setTitle(plain(out.stem))
        for number, (page, is_back) in enumerate(sides, 1):
            printer.side(page, is_back, _caption(page, is_back, number, len(sides)))
            progress(number, len(sides))
        printer.canvas.save()
    return len(sides)


def _caption(page: PrintPage, is_back: bool, number: int, total: int) -> str:
    parts = [_("Page {n} of {total}", n=number, total=total)]
    if decks := Counter(piece.deck for piece in page.pieces if piece.deck):
        listed = ", ".join(f"{n} × {excerpt(deck)}" for deck, n in decks.items())
        parts.append(textwrap.shorten(listed, _LONGEST_DECKS, placeholder="…"))
    if is_back:
        parts.append(_("Backs: flip on the long edge"))
    elif page.scale < 1:
        parts.append(_("Reduced to {n}% to fit the paper", n=round(100 * page.scale)))
    else:
        parts.append(_("Print at actual size"))
    return " · ".join(parts)


class _Printer:
    def __init__(self, file: BinaryIO, paper: Millimetres, folder: Path) -> None:
        for font in (_FONT,):
            if font not in pdfmetrics.getRegisteredFontNames():
                pdfmetrics.registerFont(TTFont(font, font))
        # Left alone, every page would name Helvetica, which is not embedded.
        first_font: dict[str, Any] = {"initialFontName": _FONT}
        self.canvas = Canvas(file, (paper[0] * mm, paper[1] * mm), **first_font)
        self.canvas.setCreator(OUR_CREATOR)
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._paper = paper
        self._folder = folder
        self._pictures: dict[tuple[Face, int], Path] = {}

    def side(self, page: PrintPage, is_back: bool, caption: str) -> None:
        canvas = self.canvas
        canvas.setLineWidth(0.3)
        for index, piece in enumerate(page.pieces):
            face = piece.back if is_back else piece.face
            if face:
                left, top = page.corner(*page.place(index, mirrored=is_back))
                canvas.saveState()
                canvas.translate(*self._point(left + page.cell[0] / 2, top + page.cell[1] / 2))
                if page.turned:
                    canvas.rotate(-90 if is_back else 90)  # so that both tops lie at the same edge
                self._face(face, (piece.size[0] * page.scale, piece.size[1] * page.scale))
                canvas.restoreState()
        self._cut_marks(page)
        canvas.setFont(_FONT, 5.5)
        canvas.setFillGray(0.35)
        canvas.drawString(*self._point(page.corner(0, 0)[0] + 2, page.corner(0, page.rows)[1] + 2.6), caption)
        canvas.showPage()

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self._paper[1] - y) * mm

    def _face(self, face: Face, size: Millimetres) -> None:
        """Draw the face with its centre at the origin."""
        canvas, width, height = self.canvas, size[0] * mm, size[1] * mm
        canvas.setStrokeGray(0.6)
        canvas.drawImage(str(self._picture(face, size)), -width / 2, -height / 2, width, height)
        if face.rounding >= 0.5:
            canvas.circle(0, 0, width / 2)

    def _picture(self, face: Face, size: Millimetres) -> Path:
        """A file for each face: reportlab embeds it once, however many copies there are."""
        least = pixels(size)[0]
        width = min(2 * least, max(least, face.art.size[0])) if face.art and face.whole else least
        key = replace(face, aspect=size[1] / size[0]), width
        if key not in self._pictures:
            self._pictures[key] = self._folder / f"{len(self._pictures)}.jpg"
            print_face(*key).save(self._pictures[key], quality=95, subsampling=0)
        return self._pictures[key]

    def _cut_marks(self, page: PrintPage) -> None:
        """Draw a mark in the margins, in line with every cut."""
        self.canvas.setStrokeGray(0)
        rows = -(-len(page.pieces) // page.columns)
        (left, top), (right, bottom) = page.corner(0, 0), page.corner(page.columns, rows)
        near, far = _MARK_GAP, min(MARGIN, _MARK_GAP + _MARK_LENGTH)
        for column in range(page.columns + 1):
            x = page.corner(column, 0)[0]
            self.canvas.line(*self._point(x, top - near), *self._point(x, top - far))
            self.canvas.line(*self._point(x, bottom + near), *self._point(x, bottom + far))
        for row in range(rows + 1):
            y = page.corner(0, row)[1]
            self.canvas.line(*self._point(left - near, y), *self._point(left - far, y))
            self.canvas.line(*self._point(right + near, y), *self._point(right + far, y))
