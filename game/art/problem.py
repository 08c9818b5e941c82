"""What is wrong with a user's art, as data. game/art/messages.py puts it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from game.sheets.faults import Fault
from game.text import Message

MAX_PIXELS = 100_000_000
MAX_FILE_BYTES = 200 * 1024**2
MAX_SAVED_OBJECT_BYTES = 50 * 1024**2
MAX_SAVED_OBJECTS = 100_000
MAX_FACES = 2000
MAX_SOURCE_BYTES = 4 * 1024**3


class Cause(Enum):
    # Of a whole source
    MISSING = auto()
    NO_ART = auto()
    BAD_ZIP = auto()
    ZIP_NAMES = auto()
    TOO_MANY_FACES = auto()
    TOO_MANY_FILES = auto()
    SOURCE_TOO_LARGE = auto()
    TOO_MANY_CARDS = auto()
    TOO_MANY_ROWS = auto()
    CHOICES_UNREADABLE = auto()
    CHOICES_NEWER = auto()
    CHOICES_NOT_SAVED = auto()
    # Of one file
    UNREADABLE = auto()
    OUTSIDE = auto()
    EMPTY = auto()
    NOT_AN_IMAGE = auto()
    UNSUPPORTED = auto()
    DAMAGED = auto()
    RARE_TIFF = auto()
    LOCKED = auto()
    TOO_SLOW = auto()
    TOO_HEAVY = auto()
    TOO_MANY_PIXELS = auto()
    FILE_TOO_LARGE = auto()
    SAVED_OBJECT_TOO_LARGE = auto()
    BAD_GRID = auto()
    TOO_MANY_OBJECTS = auto()
    NO_SUCH_SLOT = auto()
    ONLY_ON_THE_WEB = auto()
    LINK_OUTSIDE = auto()
    LINK_MISSING = auto()
    LINKS_TOO_LARGE = auto()
    NO_SUCH_FACE = auto()
    SAME_FACE = auto()
    # Of a card list
    SHEET = auto()
    ROW_OUTSIDE = auto()
    ROW_ABOVE = auto()
    ROW_IMAGE_MISSING = auto()
    ROW_MAYBE_ABOVE = auto()
    ROW_AMBIGUOUS = auto()
    ROW_UNNAMED = auto()
    # Of a card that is drawn from its row
    DESIGN = auto()
    LAYOUT = auto()
    # Warnings
    LOW_RESOLUTION = auto()
    WRONG_SHAPE = auto()
    ALIKE = auto()


@dataclass(frozen=True)
class Problem:
    file: str
    cause: Cause
    details: Mapping[str, object] = field(default_factory=dict, hash=False)
    faces: tuple[str, ...] = ()
    fault: Fault | None = None
    """What the reader of spreadsheets found."""


@dataclass(frozen=True)
class Ignored:
    """A file, tab, page, column or row that gave no card and appears on none."""

    what: str
    why: Message = field(hash=False)
    key: str = ""
    """If it can be had after all, this is what `Choices.included` knows it by."""


def read_instead(other: str) -> Message:
    return Message("it is not read, because {file} is.", file=other)


class ArtError(Exception):
    """Raised where the file's name is not known."""

    def __init__(self, cause: Cause, /, **details: object) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return partial(ArtError, self.cause, **self.details), ()

    def about(self, file: str) -> Problem:
        return Problem(file, self.cause, self.details)
