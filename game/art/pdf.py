"""A PDF's pages as pixels. They are drawn in a process of their own, since a small file can expand hugely."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any, Concatenate, ParamSpec, TypeVar

from PIL import Image

from game.art.problem import MAX_FACES, MAX_PIXELS, ArtError, Cause
from game.art.render_process import RenderProcess
from game.art.shapes import DPI, Millimetres, Size, drawing_size, template_near
from game.art.slicing import Box

P = ParamSpec("P")
T = TypeVar("T")

OUR_CREATOR = "Couchtop print and play"
_PASSWORD_ERROR = 4
_LARGEST_SHEET = 6000
_BATCH_PAGES, _BATCH_SECONDS = 50, 0.1
_LETTERS_SAMPLED, _FEWEST_LETTERS = 200, 8

_process = RenderProcess()
_one_document = threading.Lock()
_document: Any = None
"""The document that is open in the render process."""


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not data.startswith((b"\x89PNG", b"\xff\xd8"))


def is_our_print(data: bytes) -> bool:
    return f"/Creator ({OUR_CREATOR})".encode() in data


def page_count(data: bytes) -> int:
    with _one_document:
        return _process.call(_open, data)


@contextmanager
def opened(data: bytes) -> Iterator[int]:
    """Yield the number of pages. `with_page` can be used until the block ends."""
    with _one_document:
        count = _process.call(_open, data)
        if count > MAX_FACES:
            raise ArtError(Cause.TOO_MANY_FACES)
        yield count


class PdfPage:
    """A page within its trim box. It exists only in the render process."""

    def __init__(self, page: Any) -> None:
        import pypdfium2

        for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            if math.prod(picture.get_px_size()) > MAX_PIXELS:
                raise ArtError(Cause.TOO_MANY_PIXELS)
        if trim := page.get_trimbox(fallback_ok=False):
            page.set_cropbox(*trim)
        self._page = page
        self._points: tuple[float, float] = page.get_size()

    @property
    def mm(self) -> Millimetres:
        return self._points[0] * 25.4 / 72, self._points[1] * 25.4 / 72

    def as_card(self) -> Image.Image:
        # Some programs make a point of each pixel.
        zoom = 1 if template_near(self._points, slack=0) else DPI / 72
        image = self._drawn(drawing_size((self._points[0] * zoom, self._points[1] * zoom)))
        if zoom == 1:
            image.info = {"dpi": (DPI, DPI)}
        return image

    def as_sheet(self) -> Image.Image:
        return self.within(min(_LARGEST_SHEET, max(self._points) * DPI / 72))

    def within(self, longest: float) -> Image.Image:
        width, height = (max(1, round(side * longest / max(self._points))) for side in self._points)
        return self._drawn((width, height))

    def _drawn(self, size: Size) -> Image.Image:
        width, height = self._points
        # A hair less, because PDFium rounds the size up.
        scale = min((size[0] - 0.01) / width, (size[1] - 0.01) / height)
        with closing(self._page.render(scale)) as bitmap:
            image: Image.Image = bitmap.to_pil()  # it is a copy, since PDFium's order of colours is BGR
        if image.size != size:
            image = image.resize(size)
        image.info = {"dpi": (size[0] * 72 / width,) * 2}
        return image

    def quarter_turns(self, box: Box) -> int | None:
        """How far anticlockwise nearly all the letters in a box are turned, or None if it has too few."""
        import pypdfium2

        left, bottom, right, top = self._in_points(box)
        matrix, turns = pypdfium2.raw.FS_MATRIX(), Counter[int]()
        with closing(self._page.get_textpage()) as words:
            count = words.count_chars()
            for index in range(0, count, 1 + count // _LETTERS_SAMPLED):
                x, y, _right, _top = words.get_charbox(index)
                is_letter = words.get_text_range(index, 1).isalnum()
                if is_letter and left <= x <= right and bottom <= y <= top:
                    pypdfium2.raw.FPDFText_GetMatrix(words, index, matrix)
                    degrees = math.degrees(math.atan2(matrix.b, matrix.a)) - self._page.get_rotation()
                    turns[round(degrees / 90) % 4] += 1
        if turns.total() < _FEWEST_LETTERS:
            return None
        ((commonest, letters),) = turns.most_common(1)
        return commonest if letters >= 0.9 * turns.total() else 0

    def _in_points(self, box: Box) -> Box:
        """The left, bottom, right and top of a box in the page's own units."""
        for _turn in range(self._page.get_rotation() // 90):
            box = box[1], 1 - box[2], box[3], 1 - box[0]
        left, bottom, right, top = self._page.get_bbox()
        width, height = right - left, top - bottom
        return left + box[0] * width, top - box[3] * height, left + box[2] * width, top - box[1] * height

    def text(self, boxes: list[Box]) -> list[str]:
        """The words in each box."""
        with closing(self._page.get_textpage()) as words:
            return [words.get_text_bounded(*self._in_points(box)) for box in boxes]


def with_page(
    number: int, work: Callable[Concatenate[PdfPage, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Do the work on a page of the open document, in the render process. Pages count from 1."""
    result: T = _process.call(_work_on, number, work, args, kwargs)
    return result


def with_pages(works: Mapping[int, Callable[[PdfPage], T]]) -> Iterator[T]:
    """Do each page's work, in order. Quick pages share one trip to the render process."""
    done = 0
    while batch := dict(islice(works.items(), done, done + _BATCH_PAGES)):
        results = _process.call(_work_for_a_while, batch)
        done += len(results)
        yield from results


def _work_for_a_while(works: Mapping[int, Callable[[PdfPage], T]]) -> list[T]:
    results, end = [], time.monotonic() + _BATCH_SECONDS
    for number, work in works.items():
        results.append(_work_on(number, work, (), {}))
        if time.monotonic() > end:
            break
    return results


def _open(data: bytes) -> int:
    import pypdfium2  # slow to import

    global _document
    if _document is not None:
        _document.close()
    try:
        _document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        raise ArtError(Cause.LOCKED if error.err_code == _PASSWORD_ERROR else Cause.DAMAGED) from error
    return len(_document)


def _work_on(number: int, work: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    with closing(_document[number - 1]) as page:
        return work(PdfPage(page), *args, **kwargs)
