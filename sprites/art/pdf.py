"""A PDF's pages as pixels."""

import threading
from collections.abc import Iterator
from contextlib import closing

from PIL import Image

from sprites.art.problem import MAX_FACES, ArtError, Cause
from sprites.art.shapes import DPI, drawing_size, has_poker_bleed

_lock = threading.Lock()  # PDFium is not safe in two threads
_PASSWORD_ERROR = 4
OUR_CREATOR = "Couchtop print and play"


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not data.startswith((b"\x89PNG", b"\xff\xd8"))


def is_our_print(data: bytes) -> bool:
    return f"/Creator ({OUR_CREATOR})".encode() in data


def pages(data: bytes) -> Iterator[Image.Image]:
    """Each page within its trim box."""
    import pypdfium2  # slow to import

    with _lock:
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            raise ArtError(Cause.LOCKED if error.err_code == _PASSWORD_ERROR else Cause.DAMAGED) from error
        with closing(document):
            if len(document) > MAX_FACES:
                raise ArtError(Cause.TOO_MANY_FACES)
            for index in range(len(document)):
                with closing(document[index]) as page:
                    if trim := page.get_trimbox(fallback_ok=False):
                        page.set_cropbox(*trim)
                    width, height = page.get_size()
                    # Some programs make a point of each pixel.
                    zoom = 1 if has_poker_bleed((width, height)) else DPI / 72
                    size = drawing_size((width * zoom, height * zoom))
                    # A hair less, because PDFium rounds the size up.
                    scale = min((size[0] - 0.01) / width, (size[1] - 0.01) / height)
                    with closing(page.render(scale)) as bitmap:
                        image = bitmap.to_pil().convert("RGB").resize(size)
                image.info = {"dpi": (size[0] * 72 / width,) * 2}
                yield image
