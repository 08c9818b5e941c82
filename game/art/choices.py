"""What the user decided about a source. It is kept in the app's own folder, never in the user's."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

import msgspec

from game.art.problem import ArtError, Cause
from game.art.slicing import Slicing
from game.design.model import Look
from game.storage import shared
from game.storage.files import FileError, home
from game.storage.reading import NewerFormatError

FORMAT = 1
T = TypeVar("T")
SHORTEST_MM, LONGEST_MM = 2, 2000
Length = Annotated[float, msgspec.Meta(ge=SHORTEST_MM, le=LONGEST_MM)]
"""Millimetres."""


Role = Literal["name", "count", "image", "back", "text", "deck"]
"""What a column of a card list can mean."""


class DeckChoice(msgspec.Struct, frozen=True, omit_defaults=True):
    """None leaves a matter to the source."""

    name: str | None = None
    merged_into: str | None = None
    """The key of the deck that takes this one's cards. That deck's choices then apply to them."""
    back: str | None = None
    """The key of a picture, or the empty text for the plain back."""
    size_mm: tuple[Length, Length] | None = None
    """The size without bleed. It is turned to lie as each card's picture does."""
    bleed: bool | None = None
    left_out: bool = False
    whole: bool | None = None
    """Whether its rows' pictures are finished cards, and not illustrations."""
    look: Look | None = None
    landscape: bool | None = None
    """Whether the cards that are drawn from its rows are wider than they are high."""


class ListChoice(msgspec.Struct, frozen=True):
    """All that is chosen about one card list."""

    roles: dict[Role, str] = {}
    is_headerless: bool | None = None


class Choices(msgspec.Struct, frozen=True):
    assigned: dict[str, str] = {}
    """The face or family that a picture is for, by the picture's key."""
    whole: dict[str, bool] = {}
    """Whether a picture is the whole face, and not an illustration."""
    bleed: dict[str, bool] = {}
    """Whether a picture has bleed. The empty key applies to every picture."""
    grids: dict[str, tuple[int, int]] = {}
    """The columns and rows of sheets whose last slot is their back, by file. New choices are `slicings`."""
    slicings: dict[str, Slicing] = {}
    """How a file is cut, by its name, or one page of it, by `page_key`. These come before `grids`."""
    decks: dict[str, DeckChoice] = {}
    """The choices about each deck, by its key."""
    moved: dict[str, str] = {}
    """The key of the deck that a card is moved to, by the card's key. A new key makes a deck of that name."""
    included: dict[str, bool] = {}
    """False leaves a card out, by its key. True takes in something that was ignored, by its key."""
    counts: dict[str, Annotated[int, msgspec.Meta(ge=1, le=999)]] = {}
    """The number of copies of a card, by its key, in place of what the source says."""
    columns: dict[str, dict[Role, str]] = {}
    """For each list, by its key, the heading of the column that has a role. The empty text means none."""
    folders_up: Annotated[int, msgspec.Meta(ge=0)] = 0
    """How many folders above the source a card list may take its pictures from."""
    also_assigned: dict[str, tuple[str, ...]] = {}
    """The further faces that a picture is for, where the same files serve several games."""
    headerless: dict[str, bool] = {}
    """Whether a list's first row is a card (True) or its headings (False), by the list's key."""
    format: int = FORMAT

    def has_bleed(self, key: str) -> bool | None:
        return self.bleed.get(key, self.bleed.get(""))

    def of_lists(self, file: str) -> dict[str, ListChoice]:
        """The choices about a spreadsheet or its tabs, by each list's key."""
        return {
            key: ListChoice(self.columns.get(key, {}), self.headerless.get(key))
            for key in {*self.columns, *self.headerless}
            if key == file or key.startswith(f"{file}#")
        }

    def with_files_renamed(self, files: Mapping[str, str]) -> Self:
        def renamed(key: str) -> str:
            file, mark, slot = key.rpartition("#")
            return files[file] + mark + slot if file in files else files.get(key, key)

        def moved(chosen: dict[str, T]) -> dict[str, T]:
            return {renamed(key): value for key, value in chosen.items()}

        return msgspec.structs.replace(
            self,
            assigned=moved(self.assigned),
            also_assigned=moved(self.also_assigned),
            whole=moved(self.whole),
            bleed=moved(self.bleed),
            grids=moved(self.grids),
            slicings=moved(self.slicings),
            moved=moved(self.moved),
            included=moved(self.included),
            counts=moved(self.counts),
            columns=moved(self.columns),
            headerless=moved(self.headerless),
        )


def choice_about(keys: Iterable[str], chosen: Mapping[str, T]) -> T | None:
    """What is chosen under the first of a card's keys that has a choice."""
    return next((chosen[key] for key in keys if key in chosen), None)


class ChoicesFile:
    """Stores one source's choices. Both methods raise ArtError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._last_stored = Choices()

    def load(self) -> Choices:
        try:
            self._last_stored = shared.load(Choices(), FORMAT, self.path)
        except NewerFormatError as error:
            raise ArtError(Cause.CHOICES_NEWER) from error
        except FileError as error:
            raise ArtError(Cause.CHOICES_UNREADABLE) from error
        return self._last_stored

    def save(self, choices: Choices) -> None:
        try:
            shared.save_changes(self._last_stored, choices, FORMAT, self.path)
        except NewerFormatError as error:
            raise ArtError(Cause.CHOICES_NEWER) from error
        except FileError as error:
            raise ArtError(Cause.CHOICES_NOT_SAVED, cause=error.message.args["cause"]) from error
        self._last_stored = choices


def choices_file_for(source: Path) -> ChoicesFile:
    digest = hashlib.sha256(os.fsencode(os.path.realpath(source))).hexdigest()
    return ChoicesFile(home() / "art" / f"{digest[:20]}.json")
