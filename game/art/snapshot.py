"""A user's art at one moment, ready for the table."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.art.card_list import ListColumns as ListColumns
from game.art.choices import Choices
from game.art.components import Component
from game.art.decoded import Page
from game.art.drawings import Drawings
from game.art.face import Face
from game.art.matching import ArtMatch, Stray, match
from game.art.names import Grid
from game.art.picture import Picture
from game.art.problem import Ignored, Problem
from game.art.prototype import PrototypeDeck as PrototypeDeck
from game.art.prototype import prototype
from game.art.prototype_card import PrototypeCard as PrototypeCard
from game.art.prototype_card import own_face as own_face
from game.art.reader import Contents, Progress, no_progress
from game.art.shapes import same_shape
from game.art.slicing import Slicing, page_key
from game.sheets.encodings import LegacyFile
from game.text import Message

_NO_SHEET = re.compile(r"(?<![a-z])board(?![a-z])[^/]*$|\.svg$", re.IGNORECASE)


@dataclass(frozen=True)
class ImageSheet:
    """An image that is, or looks like, a Tabletop Simulator sheet."""

    file: str
    picture: Picture
    grid: Grid | None
    """The grid is None until the user or the file's name gives one."""
    slicing: Slicing
    """How it is cut or, while its grid is None, how it is likely to be."""

    @property
    def guess(self) -> Grid:
        return self.slicing.grid

    @property
    def is_undecided(self) -> bool:
        """Whether its grid must be asked for. Boards and drawings are ruled out by name."""
        return self.grid is None and not _NO_SHEET.search(self.file)


@dataclass(frozen=True)
class UncutPage:
    """A paper-sized page or picture that is dealt whole, although it may hold several cards."""

    file: str
    page: Page
    has_neighbours: bool
    """Whether its file has other pages."""

    @property
    def key(self) -> str:
        return page_key(self.file, self.page.number) if self.has_neighbours else self.file


@dataclass(frozen=True)
class Art:
    components: tuple[Component, ...] = ()
    uses: Mapping[str, ArtMatch] = field(default_factory=dict)
    families: Mapping[str, ArtMatch] = field(default_factory=dict)
    strays: tuple[Stray, ...] = ()
    cards: tuple[PrototypeCard, ...] = ()
    sheets: tuple[ImageSheet, ...] = ()
    problems: tuple[Problem, ...] = ()
    refused: bool = False
    legacy: tuple[LegacyFile, ...] = ()
    """The files that are not UTF-8, whether or not their encoding has been chosen."""
    decks: tuple[PrototypeDeck, ...] = ()
    """The decks in order, with those that are left out."""
    ignored: tuple[Ignored, ...] = ()
    lists: tuple[ListColumns, ...] = ()
    backs: Mapping[str, Picture] = field(default_factory=dict)
    """The pictures that are backs, whether in use or not, by key. A deck may also take any card's picture."""
    spares: tuple[PrototypeCard, ...] = ()
    """Backs and other pictures that are not dealt, as cards. A saved table may still hold one."""
    folders_up_wanted: int = 0
    """The value of `Choices.folders_up` that would reach the pictures that the lists name, or else 0."""
    pages: Mapping[str, tuple[Page, ...]] = field(default_factory=dict)
    """The pages of each file, and how each was cut. A picture is one page."""
    uncut: tuple[UncutPage, ...] = ()
    """These are apart from the undecided sheets, for which a grid is proposed."""
    files: tuple[str, ...] = ()
    """Every file that was read for a card: lists, layouts, pictures, and what those link to."""
    _with_art: dict[Face, Face] = field(default_factory=dict, init=False, compare=False, repr=False)

    def apply_art(self, face: Face) -> Face:
        if not (self.uses or self.families):
            return face
        if face not in self._with_art:
            self._with_art[face] = self._apply_art(face)
        return self._with_art[face]

    def _apply_art(self, face: Face) -> Face:
        use = self.uses.get(face.name) or self.families.get(face.name)
        if use is None:
            return face
        # A card's tile or token keeps its own marks, over a crop of the card's art.
        is_main_form = same_shape(face.aspect, self._aspects.get(face.name, face.aspect))
        return replace(face, art=use.picture, whole=use.whole and is_main_form)

    @cached_property
    def _aspects(self) -> dict[str, float]:
        return {component.name: component.face.aspect for component in self.components}

    @property
    def undecided(self) -> ImageSheet | None:
        return next((sheet for sheet in self.sheets if sheet.is_undecided), None)

    @property
    def undecoded(self) -> list[LegacyFile]:
        """Files whose encoding is to be asked for."""
        return [file for file in self.legacy if not file.is_readable]

    def backdrop(self, name: str) -> Picture | None:
        use = self.uses.get(name)
        return use.picture if use else None

    @cached_property
    def pictures(self) -> dict[str, Picture]:
        """The user's pictures that are a whole face or a game's illustration, by the name of their face."""
        dealt = {card.key: card.face.art for card in self.cards if card.face.art and not card.is_designed}
        return {name: use.picture for name, use in self.uses.items()} | dealt

    @cached_property
    def version(self) -> str:
        shown = [(name, use.picture, use.whole) for name, use in self.uses.items()]
        dealt = [(card.face.art, card.back.art) for card in self.cards]
        return hashlib.sha256(repr((shown, dealt)).encode()).hexdigest()[:8]


def snapshot(
    contents: Contents,
    choices: Choices,
    components: Sequence[Component],
    progress: Progress = no_progress,
    drawings: Drawings | None = None,
) -> Art:
    """`drawings` keeps a prototype's designed cards from one snapshot to the next."""
    if not components:
        found, sheets = prototype(contents, choices, drawings or Drawings(), progress), _sheets(contents)
        undecided = [sheet for sheet in sheets if sheet.is_undecided]
        uncut = _uncut_pages(contents, but={sheet.file for sheet in undecided})
        lists = (listed.columns for listed in contents.lists + contents.lists_set_aside)
        return Art(
            cards=tuple(found.cards),
            sheets=sheets,
            pages=_pages(contents),
            problems=tuple(found.problems),
            refused=found.refused,
            legacy=tuple(contents.legacy),
            decks=tuple(found.decks),
            ignored=(*found.ignored, *map(_about_sheet, undecided), *map(_about_page, uncut)),
            uncut=uncut,
            lists=tuple(columns for columns in lists if columns.headings),
            backs=found.backs,
            spares=tuple(found.spares),
            folders_up_wanted=found.folders_up_wanted,
            files=tuple(contents.files),
        )
    matches = match(contents, choices, components)
    used = {use.file for use in matches.uses.values()}
    return Art(
        tuple(components),
        matches.uses,
        matches.families,
        tuple(matches.strays),
        sheets=tuple(sheet for sheet in _sheets(contents) if sheet.grid or sheet.file not in used),
        pages=_pages(contents),
        problems=tuple(matches.problems),
        refused=contents.refused,
        ignored=tuple(contents.ignored),
        files=tuple(contents.files),
        legacy=tuple(contents.legacy),
    )


def _sheets(contents: Contents) -> tuple[ImageSheet, ...]:
    return tuple(
        ImageSheet(file, image.whole, image.grid, image.likely or image.pages[0].slicing)
        for file, image in contents.images.items()
        if image.grid or image.likely
    )


def _about_sheet(sheet: ImageSheet) -> Ignored:
    why = Message(
        "it may be a sheet of {grid} cards, but is left whole. The import review can cut it.",
        grid="{}x{}".format(*sheet.guess),
    )
    return Ignored(sheet.file, why)


def _uncut_pages(contents: Contents, but: set[str]) -> tuple[UncutPage, ...]:
    return tuple(
        UncutPage(file, page, len(image.pages) > 1)
        for file, image in contents.images.items()
        for page in image.pages
        if page.may_hold_cards and file not in but
    )


def _about_page(uncut: UncutPage) -> Ignored:
    why = Message(
        "it is uncut, and may hold several cards. To cut it, press “Cut it…” in the import review, "
        "which opens when you drop your art on the window."
    )
    return Ignored(uncut.key, why)


def _pages(contents: Contents) -> dict[str, tuple[Page, ...]]:
    return {file: tuple(image.pages) for file, image in contents.images.items() if image.pages}
