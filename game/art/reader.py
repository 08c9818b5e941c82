"""Reads a source, and later only its changed files. A file that has gone bad keeps its last picture."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.art import names, source
from game.art.card_list import CardList
from game.art.choices import Choices, choices_file_for
from game.art.decoded import Decoded
from game.art.image_cache import ImageCache
from game.art.image_cache import Progress as Progress
from game.art.image_cache import no_progress as no_progress
from game.art.layouts import LayoutReader
from game.art.list_reader import ListReader
from game.art.picking import of_kind, of_other_kinds, picked
from game.art.problem import ArtError, Cause, Ignored, Problem
from game.design.model import Layout
from game.sheets.encodings import EncodingOf, LegacyFile, from_the_command
from game.storage.encodings import encoding_of


@dataclass
class Contents:
    images: dict[str, Decoded] = field(default_factory=dict)
    """The decoded images by file, in natural order."""
    lists: list[CardList] = field(default_factory=list)
    lists_set_aside: list[CardList] = field(default_factory=list)
    """The lists that seem to hold no cards."""
    layouts: dict[str, Layout] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)
    """Every file that was read for a card: lists, layouts, pictures, and what those link to."""
    exports: dict[str, str] = field(default_factory=dict)
    """For each source file or smaller copy that is not read, the file that is read for it."""
    problems: list[Problem] = field(default_factory=list)
    ignored: list[Ignored] = field(default_factory=list)
    broken: set[str] = field(default_factory=set)
    """Images that gave no picture."""
    name: str = ""
    title: str = ""
    """The source's name without an extension, however its path was written."""
    listed_only: bool = False
    """Whether the source is a card list, to which the other pictures near it do not belong."""
    refused: bool = False
    legacy: list[LegacyFile] = field(default_factory=list)
    """The files that are not UTF-8, whether or not their encoding has been chosen."""
    above: Sequence[Path] = ()
    """The folders above the source, the nearest first."""
    folders_up: int = 0
    """How many of those the user has allowed."""

    def is_nearby(self, file: str) -> bool:
        """Whether a picture is only within reach of the card lists, and no card by itself."""
        return self.listed_only or file.startswith("../")


class Reader:
    def __init__(
        self, path: Path, encoding_of: EncodingOf = from_the_command, *, lossless: bool = False
    ) -> None:
        self.path = path
        self.stopped = False
        self._name = names.composed(path.name or str(path))
        self._encoding_of = encoding_of
        self._images = ImageCache(lossless, lambda: self.stopped)
        self._lists = ListReader(encoding_of)
        self._layouts = LayoutReader()
        self.cards_to_draw = 0
        """About how many cards will be drawn from the lists that are being read, for a progress bar."""
        self._last = Contents(name=self._name)

    def read(self, choices: Choices, progress: Progress = no_progress) -> Contents:
        legacy: list[LegacyFile] = []
        try:
            with source.opened(self.path, self._encoding_of, choices.folders_up) as listing:
                legacy += [listing.legacy] if listing.legacy else []
                if listing.legacy and not listing.legacy.is_readable:
                    raise ArtError(Cause.ZIP_NAMES)
                self._last = self._read(listing, choices, progress)
                self._last.legacy += legacy
        except ArtError as error:
            problems = [error.about(names.composed(str(self.path)))]
            return replace(self._last, problems=problems, refused=True, legacy=legacy)
        return self._last

    def respelled(self, choices: Choices) -> Choices:
        """Rename the files in stored choices about a zip, to match the zip's current encoding."""
        if choices != Choices() and names.suffix(self._name) == ".zip":
            with suppress(ArtError), source.opened(self.path, self._encoding_of) as listing:
                return choices.with_files_renamed(listing.respelled)
        return choices

    def _read(self, listing: source.SourceContents, choices: Choices, progress: Progress) -> Contents:
        files = {name: listing.files[name] for name in sorted(listing.files, key=names.natural_order)}
        is_file = self.path.is_file() and self._name in files
        contents = Contents(name=self._name, listed_only=is_file and names.suffix(self._name) in source.LISTS)
        real = self.path.resolve()
        contents.title = names.composed(real.name if real.is_dir() else real.stem) or self._name
        contents.above = source.folders_above(self.path)
        contents.folders_up = min(choices.folders_up, len(contents.above))
        spreadsheets = [self._name] if contents.listed_only else of_kind(files, source.LISTS)
        lists = self._lists.read(spreadsheets, files, choices)
        contents.lists, contents.lists_set_aside = lists.used, lists.set_aside
        contents.problems += lists.problems
        contents.ignored += lists.ignored
        contents.legacy += lists.legacy
        self.cards_to_draw = sum(bool(row.text) for listed in lists.used for row in listed.rows)
        if is_file and names.suffix(self._name) not in source.LISTS | source.UNSUPPORTED:
            images = [self._name]
        else:
            contents.layouts, unread = self._layouts.read(files, lists.used)
            contents.problems += unread
            found = picked(files, contents.lists, contents.layouts, choices, contents.is_nearby)
            images, contents.exports = found.images, found.exports
            contents.ignored += found.ignored
            contents.problems += ([] if contents.listed_only else listing.problems) + found.problems
        others = list(listing.others)
        used = [*(listed.file for listed in lists.used + lists.set_aside), *contents.layouts]
        for name, read in self._images.decode(images, files, choices, progress).items():
            if read.problem:
                contents.problems.append(read.problem)
            if not read.decoded:
                contents.broken.add(name)
            elif read.decoded.is_art:
                contents.images[name] = read.decoded
                used += [file for file in (*read.depends, *read.decoded.uses) if file in files]
                contents.ignored += read.decoded.ignored
                contents.problems += [] if read.problem else read.decoded.problems
            else:
                others.append(name)
        contents.files = sorted(set(used), key=names.natural_order)
        if not is_file:
            contents.ignored += of_other_kinds(others)
        if not (contents.images or contents.problems or contents.lists):
            nothing = Problem(names.composed(str(self.path)), Cause.NO_ART)
            contents.problems = lists.doubts or [nothing]
        return contents


def read_once(
    path: Path, progress: Progress = no_progress, *, lossless: bool = False
) -> tuple[Contents, Choices]:
    """Read a source and its stored choices for a command, without watching for changes."""
    stored, choices, problems = choices_file_for(path), Choices(), []
    try:
        choices = stored.load()
    except ArtError as error:
        problems.append(error.about(str(stored.path)))
    reader = Reader(path, encoding_of, lossless=lossless)
    choices = reader.respelled(choices)
    contents = reader.read(choices, progress)
    contents.problems += problems
    return contents, choices
