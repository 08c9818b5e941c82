"""Decodes one file into pictures. Its content decides its format, whatever its extension says."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from functools import partial

from PIL import Image

from game.art import names, pdf, raster, tts, vector
from game.art.decoded import Decoded, Page
from game.art.export_stamp import stamp_of
from game.art.picture_maker import PictureMaker
from game.art.picture_sheets import PictureSheet
from game.art.problem import ArtError, Cause, Ignored, Problem
from game.art.slicing import Cuts
from game.art.source import SAVED_OBJECTS, File, inside
from game.art.tts_cards import SavedObjectCards
from game.text import Message

_LARGE_PIXELS = 16_000_000
_THUMBNAIL_PIXELS = 256 * 256
_one_large_image = threading.Lock()
"""Decoding two large images at once could take a gigabyte."""


class CancelledError(BaseException):
    """Raised through a decoder to end its work. It is no fault of the file's."""


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except ArtError:
        raise
    except Exception as error:  # decoders raise all kinds for a damaged file
        raise ArtError(Cause.DAMAGED, cause=str(error)) from error


class Decoder:
    def __init__(
        self, name: str, files: Mapping[str, File], lossless: bool, advance: Callable[[float], None]
    ) -> None:
        """`advance` is told of each further share of a PDF's page that is done."""
        self.name = name
        self.links: dict[str, File | None] = {}
        """The other files that the result depends on."""
        self.searched: frozenset[str] | None = None
        """The files among which a saved object's pictures were looked for."""
        self._files = files
        self._advance = advance
        self._problems: list[Problem] = []
        self._maker = PictureMaker(lossless)

    def decode(self, cuts: Cuts) -> Decoded:
        """Raises ArtError."""
        with _damage_reported():
            is_json = names.suffix(self.name) in SAVED_OBJECTS
            decoded = self._saved_object() if is_json else self._decode(self._read(self.name), cuts)
        decoded.problems = self._problems + decoded.problems
        return decoded

    def _decode(self, data: bytes, cuts: Cuts) -> Decoded:
        if pdf.is_pdf(data):
            from game.art.pdf_cards import PdfCards  # numpy is slow to import

            return PdfCards(self.name, cuts, self._maker, self._advance).decode(data)
        with self._image(data, self.name) as image:
            if not cuts.chosen and (stamp := stamp_of(data)):
                return Decoded([Page(1, self._maker.picture(image).finished_at(stamp.size_mm, stamp.cut))])
            sheet = PictureSheet(self.name, image, self._maker, is_drawing=vector.is_svg(data))
            return sheet.decode(cuts)

    def _saved_object(self) -> Decoded:
        saved = tts.read(self._files[self.name].read(), names.stem(self.name))
        if saved is None:
            return Decoded(parts=[], is_art=False)
        self.searched = frozenset(self._files)
        decoded = SavedObjectCards(self.name, self._files, self._linked_image, self._maker).decode(saved)
        thumbnail = self.name.rpartition(".")[0] + ".png"
        if thumbnail in self._files and thumbnail not in decoded.uses:
            self.links[thumbnail] = self._files[thumbnail]
            with suppress(ArtError):
                if raster.pixel_count(self._files[thumbnail].read()) == _THUMBNAIL_PIXELS:
                    decoded.uses |= {thumbnail}
                    decoded.ignored.append(Ignored(thumbnail, Message("it is a saved object’s thumbnail.")))
        return decoded

    @contextmanager
    def _linked_image(self, name: str) -> Iterator[Image.Image]:
        self.links[name] = self._files[name]
        with _damage_reported(), self._image(self._read(name), name) as image:
            yield image

    def _read(self, name: str) -> bytes:
        data = self._files[name].read()
        if not data:
            raise ArtError(Cause.EMPTY)
        self._maker.depend_on(data)
        return data

    @contextmanager
    def _image(self, data: bytes, name: str) -> Iterator[Image.Image]:
        if vector.is_svg(data):
            yield vector.decode(data, partial(self._fetch, name))
            return
        with _one_large_image if raster.pixel_count(data) > _LARGE_PIXELS else nullcontext():
            yield raster.decode(data)

    def _fetch(self, name: str, link: str) -> bytes | None:
        path = inside(names.folder(name), link)
        if path is not None:
            file = self.links[path] = self._files.get(path)
            with suppress(ArtError):
                if file:
                    self._maker.depend_on(content := file.read())
                    return content
        cause = Cause.LINK_OUTSIDE if path is None else Cause.LINK_MISSING
        self._problems.append(Problem(name, cause, {"link": link}))
        return None
