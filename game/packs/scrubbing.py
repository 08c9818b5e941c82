"""Takes out of a file what tells of its author and their computer, and leaves what it shows as it is.

Paint programs, cameras and spreadsheets all record names, paths and places in the files that they save.
"""

import base64
import gzip
import io
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from xml.dom import minidom
from xml.dom.minidom import Element

from PIL import ExifTags, Image

from game.art import export_stamp, pdf, raster, source, vector
from game.art.problem import ArtError

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_PNG_CHUNKS = {b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"pHYs", b"iCCP", b"sRGB", b"gAMA", b"cHRM"}
_JPEG_EXTRAS = b"JFIF\0", b"ICC_PROFILE\0", b"Adobe"
_KEPT_TAGS = (
    ExifTags.Base.Orientation,
    ExifTags.Base.XResolution,
    ExifTags.Base.YResolution,
    ExifTags.Base.ResolutionUnit,
)
_ROOT = r"(?:file:/+(?:[a-z]:)?|(?<![\w.:/\\}%)\]])(?:[a-z]:(?=[\\/])|~?(?=/\S)|\\(?=\\\w)))"
_STEPS = r"""[^\n"<>|;,\t:*?]{0,400}[\\/]"""
_WORKING_FILES = {".psd", ".ai", ".xcf", ".kra", ".clip", ".afdesign", ".afphoto", ".indd", ".ttf", ".otf"}
_SUFFIXES = "|".join(map(re.escape, sorted(source.IMAGES | source.LISTS | _WORKING_FILES)))
_FILE = rf"[^\\/\n]{{1,200}}(?:{_SUFFIXES})\b"
_HOME = r"""[\\/]*(?:Users|home|root)[\\/]+[^\\/\s"<>|;,]+"""
_FOLDERS = re.compile(rf"{_ROOT}(?:{_HOME}(?:{_STEPS})?|{_STEPS}(?={_FILE}))", re.IGNORECASE)
"""A card's words may look like a path, as `A:\\nDraw` does. So it must be in a home, or end in a file."""
_WHOLE_PATH = re.compile(rf"\s*{_ROOT}.*[\\/]({_FILE})\s*", re.IGNORECASE)
_SVG_ELEMENTS = {"metadata", "title", "desc", "pgf", "pgfRef", "aipgf", "aipgfRef"}
_SVG_ATTRIBUTES = {
    "docname",
    "docbase",
    "absref",
    "export-filename",
    "export-batch-path",
    "export-batch-name",
}
_EMBEDDED = re.compile(r"data:image/[\w.+-]+;base64,(.*)", re.DOTALL)
_PDF_METADATA = re.compile(rb"<x:xmpmeta.*?</x:xmpmeta>|%%(?:For|Title): \([^\r\n]*", re.DOTALL)


def without_folders(text: str) -> str:
    """Reduce each absolute path to its file's name, by which the readers find a picture anyway."""
    whole = _WHOLE_PATH.fullmatch(text)
    return whole[1] if whole else _FOLDERS.sub("", text)


def scrubbed_picture(data: bytes) -> bytes:
    """As in reading, the content decides the kind."""
    if pdf.is_pdf(data):
        return _pdf(data)
    if vector.is_svg(data):
        return _svg(data)
    image = Image.open(io.BytesIO(data), formats=raster.FORMATS)
    if data.startswith(_PNG):
        return _PNG + b"".join(_png_chunks(data, image))
    if data.startswith(_JPEG):
        return _JPEG + b"".join(_jpeg_segments(data, image))
    if image.format != "TIFF" and not {"exif", "xmp", "comment"} & image.info.keys():
        return data
    png, pixels = io.BytesIO(), raster.decode(data)
    pixels.save(png, "PNG", compress_level=3, dpi=pixels.info.get("dpi"))
    return png.getvalue()


def _bare_exif(image: Image.Image) -> bytes:
    """Return only how the picture is turned and how large it prints, or nothing."""
    bare = Image.Exif()
    with suppress(Exception):  # the reader ignores damaged EXIF data too
        bare.update({tag: value for tag, value in image.getexif().items() if tag in _KEPT_TAGS})
        return bare.tobytes() if bare else b""
    return b""


def _png_chunks(data: bytes, image: Image.Image) -> Iterator[bytes]:
    at, kind = len(_PNG), b""
    while kind != b"IEND" and at + 12 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        chunk = data[at : (at := at + length + 12)]
        if kind in _PNG_CHUNKS or chunk.startswith(f"tEXt{export_stamp.KEY}\0".encode(), 4):
            yield chunk
        if kind == b"IHDR" and (b"eXIf" in data or b"Orientation" in data) and (exif := _bare_exif(image)):
            body = b"eXIf" + exif.removeprefix(b"Exif\0\0")
            yield struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


def _jpeg_segments(data: bytes, image: Image.Image) -> Iterator[bytes]:
    at, exif = len(_JPEG), _bare_exif(image)
    while (marker := data[at + 1]) != 0xDA:
        if data[at] != 0xFF or marker == 0xFF:  # padding
            at += 1
            continue
        if exif and marker != 0xE0:
            yield b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
            exif = b""
        segment = data[at : (at := at + 2 + int.from_bytes(data[at + 2 : at + 4]))]
        if marker < 0xE0 or segment.startswith(_JPEG_EXTRAS, 4):
            yield segment
    # Phones append further pictures and films after the end.
    yield data[at:].partition(b"\xff\xd9")[0] + b"\xff\xd9"


def _svg(data: bytes) -> bytes:
    is_zipped = data.startswith(b"\x1f\x8b")
    root = minidom.parseString((gzip.decompress(data) if is_zipped else data).lstrip()).documentElement
    assert root
    waiting: list[Element] = [root]
    while waiting:
        element = waiting.pop()
        for name, value in element.attributes.items():
            if name.rpartition(":")[2] in _SVG_ATTRIBUTES:
                element.removeAttribute(name)
            elif not name.startswith("xmlns"):
                element.setAttribute(name, _svg_value(value))
        for child in list(element.childNodes):
            if isinstance(child, minidom.Text):
                child.data = without_folders(child.data)
            elif isinstance(child, Element) and child.localName not in _SVG_ELEMENTS:
                waiting.append(child)
            else:
                element.removeChild(child)
    text: bytes = root.toxml().encode()
    return gzip.compress(text, mtime=0) if is_zipped else text


def _svg_value(value: str) -> str:
    if embedded := _EMBEDDED.fullmatch(value):
        with suppress(ValueError, OSError, ArtError):  # it is not drawn either
            picture = base64.b64decode(embedded[1])
            if picture.startswith((_PNG, _JPEG)) or vector.is_svg(picture):
                return value[: embedded.start(1)] + base64.b64encode(scrubbed_picture(picture)).decode()
    return value if value.startswith("data:") else without_folders(value)


def _pdf(data: bytes) -> bytes:
    """The pages go into a new document. What they bring along is blanked, so that no offset changes."""
    import pypdfium2  # slow to import

    file = io.BytesIO()
    with pypdfium2.PdfDocument(data) as old, pypdfium2.PdfDocument.new() as new:
        new.import_pages(old)
        new.save(file)
    return _PDF_METADATA.sub(lambda found: b" " * len(found[0]), file.getvalue())
