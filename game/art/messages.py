"""The art importer's problems and warnings, in words."""

from game.art.problem import Cause, Problem
from game.text import Message, _, excerpt

_CAUSES = {
    Cause.MISSING: Message("there is no such file or folder."),
    Cause.NO_ART: Message("it holds no image, PDF or card list."),
    Cause.BAD_ZIP: Message("the zip is damaged, or is not a zip."),
    Cause.ZIP_NAMES: Message(
        "the names in the zip are not UTF-8, and it does not say which encoding they have. Unpack it, "
        "name the encoding with --encoding, or choose that in the window."
    ),
    Cause.TOO_MANY_FACES: Message("it has more faces than the limit of 2,000."),
    Cause.TOO_MANY_FILES: Message(
        "it has more files than the limit of 50,000. The limit for faces is 2,000."
    ),
    Cause.SOURCE_TOO_LARGE: Message("it holds more than the limit of 4 GB."),
    Cause.TOO_MANY_CARDS: Message("the deck has {n} cards, and the limit is 5,000."),
    Cause.TOO_MANY_ROWS: Message("its card lists together have more cards than the limit of 5,000."),
    Cause.CHOICES_UNREADABLE: Message("your choices for this art cannot be read, so none is applied."),
    Cause.CHOICES_NEWER: Message(
        "your choices for this art need a newer Couchtop, and are left as they are."
    ),
    Cause.CHOICES_NOT_SAVED: Message("your choices for this art cannot be saved: {cause}."),
    Cause.UNREADABLE: Message("it cannot be read: {cause}."),
    Cause.OUTSIDE: Message("it leads outside the art folder, and is not read."),
    Cause.EMPTY: Message("the file is empty."),
    Cause.NOT_AN_IMAGE: Message("it is not a PNG, JPEG, WebP, TIFF, BMP, GIF, SVG or PDF."),
    Cause.UNSUPPORTED: Message(
        "this format is not read. Export a picture as PNG, and a list as CSV, XLSX or ODS."
    ),
    Cause.DAMAGED: Message("the file is damaged, or only half written."),
    Cause.RARE_TIFF: Message("the TIFF is damaged, half written, or of a rare kind. Export it as PNG."),
    Cause.LOCKED: Message("it needs a password. Save it without one."),
    Cause.TOO_SLOW: Message("it takes longer to draw than the limit of 30 seconds. Export it as PNG."),
    Cause.TOO_HEAVY: Message(
        "it is damaged, or takes more memory to draw than the limit of 2 GB. Export it as PNG."
    ),
    Cause.TOO_MANY_PIXELS: Message("the image is larger than the limit of 100 megapixels."),
    Cause.FILE_TOO_LARGE: Message("the file is larger than the limit of 200 MB."),
    Cause.SAVED_OBJECT_TOO_LARGE: Message("the saved object is larger than the limit of 50 MB."),
    Cause.NO_SUCH_SLOT: Message("it asks for slot {slot} of {sheet}, cut {grid}, and there is no such slot."),
    Cause.ONLY_ON_THE_WEB: Message(
        "all its pictures are on the web, and are not fetched. Put copies beside it."
    ),
    Cause.TOO_MANY_OBJECTS: Message("it holds more objects than the limit of 100,000."),
    Cause.BAD_GRID: Message("it cannot be cut {grid}, so it is one card. The limit for a sheet is 10x7."),
    Cause.LINK_OUTSIDE: Message("it links to “{link}”, which is outside the art folder and is left out."),
    Cause.LINK_MISSING: Message("it links to “{link}”, which is not in the art folder."),
    Cause.LINKS_TOO_LARGE: Message("with the pictures that it links to, it is past the limit of 200 MB."),
    Cause.NO_SUCH_FACE: Message("it matches no face. The nearest names are {nearest}."),
    Cause.SAME_FACE: Message("it is not used, because {other} is also for “{face}”."),
    Cause.ROW_OUTSIDE: Message("“{text}” is outside the art folder, and is not read."),
    Cause.ROW_ABOVE: Message(
        "“{text}” is outside the art folder, and is not read. Open the parent folder {folder} instead, or "
        "allow it in the import review."
    ),
    Cause.ROW_IMAGE_MISSING: Message("there is no image “{text}” in the art folder."),
    Cause.ROW_MAYBE_ABOVE: Message(
        "there is no image “{text}” in the art folder. If it is in the parent folder {folder}, open that "
        "instead, or allow it in the import review."
    ),
    Cause.ROW_AMBIGUOUS: Message("“{text}” could be {one} or {other}. The first is used."),
    Cause.ROW_UNNAMED: Message("the row has neither a name nor an image."),
    Cause.LOW_RESOLUTION: Message("it prints at only {dpi} dpi. For 300 dpi it needs {needed} pixels."),
    Cause.WRONG_SHAPE: Message("at {size} pixels it leaves margins, because the face’s shape is {needed}."),
    Cause.ALIKE: Message("“{one}” and “{other}” are hard to tell apart {how}."),
}
_VIEWS = {
    "": Message("at table size"),
    "protan": Message("with protanopia (no red)"),
    "deutan": Message("with deuteranopia (no green)"),
    "tritan": Message("with tritanopia (no blue)"),
    "grey": Message("in greyscale"),
}


def in_words(problem: Problem) -> str:
    """One line that names the file and the cause."""
    if problem.fault:
        return str(problem.fault.message)
    if problem.cause is Cause.LAYOUT:
        return str(problem.details["why"])
    if problem.cause is Cause.DESIGN:
        return _("{file}, row {row}: {why}", file=excerpt(problem.file, 300), **problem.details)
    details = {key: excerpt(value, 120) for key, value in problem.details.items()}
    cause = str(Message(_CAUSES[problem.cause].template, how=_VIEWS[details.get("view", "")], **details))
    if problem.cause is Cause.DAMAGED and details.get("cause"):
        cause += f" ({details['cause']})"
    file = excerpt(problem.file, 300)
    if "row" in details:
        where = {"file": file, "row": details["row"], "column": details["column"]}
        return _("{file}, row {row}, column “{column}”: {cause}", cause=cause, **where)
    return _("{path}: {cause}", path=file, cause=cause)
