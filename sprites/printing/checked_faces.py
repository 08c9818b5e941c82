"""The PNG files of `art check --export`. A later run takes away those of cards that have gone."""

import hashlib
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.art.drawn import pool
from game.art.messages import in_words
from game.art.problem import ArtError
from game.art.reader import Progress
from game.storage.files import delete, writing
from game.storage.inputs import refuse_if_input
from game.text import Message, UserError

_SEAL = "Couchtop check"


def export_faces(faces: Mapping[Path, Callable[[], Image.Image]], source: str, progress: Progress) -> None:
    """Write the faces, which share a folder. `source` tells this source's files from those of others."""

    def write(png: Path) -> None:
        try:
            image, info = faces[png](), PngInfo()
        except ArtError as error:
            raise UserError(
                Message("A card cannot be drawn. {cause}", cause=in_words(error.about(png.name)))
            ) from error
        info.add_text(_SEAL, _seal(source, png, image))
        with writing(png) as file:
            image.save(file, "PNG", compress_level=3, pnginfo=info)

    threads = ThreadPoolExecutor(pool.size, "export")
    try:
        for done, _written in enumerate(threads.map(write, faces), 1):
            progress(done, len(faces))
    finally:
        threads.shutdown(cancel_futures=True)
    for png in next(iter(faces)).parent.glob("[0-9][0-9][0-9][0-9]-*.png"):
        if png not in faces and _is_untouched(png, source):
            refuse_if_input(png)
            delete(png)


def _seal(source: str, png: Path, image: Image.Image) -> str:
    """It no longer fits a file that has been renamed or painted over."""
    return hashlib.sha256(ascii((source, png.name)).encode() + image.tobytes()).hexdigest()


def _is_untouched(png: Path, source: str) -> bool:
    with (
        suppress(OSError, ValueError, Image.DecompressionBombError),
        Image.open(png, formats=["PNG"]) as image,
    ):
        return _SEAL in image.info and image.info[_SEAL] == _seal(source, png, image)
    return False
