"""What the Studio is showing: a game's faces under each set of art, and what is wrong with them."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from game.art.face import Face
from game.art.matching import ArtMatch, Stray
from game.art.picture import Picture
from game.art.problem import ArtError, Cause, Problem
from game.art.shapes import Millimetres
from game.art.snapshot import Art, PrototypeCard, PrototypeDeck
from game.notes import Note, Notebook
from game.text import _
from scenes.core.art_library import SLOTS, GameArt

Showing = Literal["all", "covered", "missing", "warned"]

_reviewer = ThreadPoolExecutor(1, "art review")


class _OutdatedError(Exception):
    pass


def _review(sets: Sequence[tuple[str, Art]], progress: Callable[[int, int], None]) -> list[list[Problem]]:
    """Return the warnings about each set of art, which is given with its name."""
    from sprites.printing.review import review  # late: numpy is slow to import

    warnings = []
    for name, art in sets:
        try:
            warnings.append(review(art, progress) if art.uses or art.cards else [])
        except ArtError as error:
            warnings.append([error.about(name)])
    return warnings


@dataclass(frozen=True)
class GalleryItem:
    name: str
    faces: tuple[Face | None, ...]
    """The face with each set of art. A prototype's card may be missing from a set."""
    use: ArtMatch | None
    """The face's file in the active set."""
    size_mm: Millimetres
    count: int
    families: tuple[str, ...] = ()
    key: str = ""
    """The key tells apart a prototype's cards that share a name."""
    deck: str = ""
    """The name of a prototype's deck."""
    card: PrototypeCard | None = None
    """A prototype's card. Its backs have none."""

    @property
    def id(self) -> str:
        return self.key or self.name


class _Counterparts:
    """Finds a card in another set of a prototype, whose list or pictures may have other names."""

    def __init__(self, art: Art) -> None:
        self._by_key = {card.key: card for card in art.cards}
        self._by_name = {
            key: card for card in reversed(art.cards) for key in (card.name, (card.deck, card.name))
        }

    def of(self, card: PrototypeCard) -> PrototypeCard | None:
        by_name = self._by_name.get((card.deck, card.name)) or self._by_name.get(card.name)
        return self._by_key.get(card.key) or by_name


def _deck_items(deck: PrototypeDeck, sets: Sequence[_Counterparts]) -> Iterator[GalleryItem]:
    """Yield a deck's cards, and then its back if they share one."""

    def use(card: PrototypeCard, file: str | None, picture: Picture | None) -> ArtMatch | None:
        return ArtMatch(card.key, file, picture, not card.is_designed) if file and picture else None

    for card in deck.cards:
        faces = tuple(other.face if (other := each.of(card)) else None for each in sets)
        own = use(card, card.file, card.illustration or card.face.art)
        yield GalleryItem(card.name, faces, own, card.size_mm, card.count, (), card.key, deck.name, card)
    if deck.style and len({card.back.art for card in deck.cards}) == 1:
        card = deck.cards[0]
        backs = tuple(other.back if (other := each.of(card)) else None for each in sets)
        own = use(card, card.back_file, card.back.art)
        own = own and replace(own, key=own.file, whole=False)
        yield GalleryItem(_("Card back"), backs, own, card.size_mm, 0, (), f"back of {deck.key}", deck.name)


class StudioState:
    def __init__(self, game_art: GameArt, notebook: Notebook) -> None:
        self.game_art, self._notebook = game_art, notebook
        game_art.follow()
        self._sheets, self.components = game_art.sheets, tuple(game_art.components)
        self.showing: Showing = "all"
        self.selected = ""
        self.stray: Stray | None = None
        """The unmatched file that the user has picked up, to assign it to a face."""
        self._warnings: list[list[Problem]] = [[] for _slot in SLOTS]
        self._seen: tuple[object, ...] = ()
        self._reviewed: object = None
        self._review: Future[list[list[Problem]]] | None = None

    @property
    def art(self) -> Art:
        """The active art. It lists the game's components even if it is the built-in art."""
        return replace(self.game_art.art, components=self.components)

    @property
    def warnings(self) -> list[Problem]:
        """The warnings about the active art."""
        return self._warnings[self.game_art.active]

    @property
    def compares(self) -> bool:
        return all(self.game_art.sets)

    @property
    def reviewing(self) -> bool:
        return self._review is not None

    def poll(self) -> bool:
        """Take in changes to the art and its review, and return whether there were any."""
        active = self.game_art.art
        if self._sheets is not self.game_art.sheets:
            self._sheets, self.components = self.game_art.sheets, tuple(self.game_art.components)
        now = (active, self._sheets, *map(self.game_art.art_in, range(len(SLOTS))))
        if len(now) != len(self._seen) or any(a is not b for a, b in zip(now, self._seen, strict=True)):
            self._seen = now
            self.__dict__.pop("items", None)
            self.stray = self.stray if self.stray in active.strays else None
            self._start_review()
            return True
        if self._review and self._review.done():
            self._warnings, self._review = self._review.result(), None
            return True
        return False

    def _start_review(self) -> None:
        """A prototype whose cards have only been drawn more sharply keeps its warnings."""
        sets = [(self.game_art.name_of(slot), self.game_art.art_in(slot)) for slot in range(len(SLOTS))]
        faces = [
            (art.version, [(card.key, card.name, card.size_mm) for card in art.cards]) for _name, art in sets
        ]
        if faces == self._reviewed and not self.components:
            return
        self._reviewed, self._warnings = faces, [[] for _slot in SLOTS]

        def stop_if_outdated(_done: int, _total: int) -> None:
            if self._reviewed is not faces:
                raise _OutdatedError

        self._review = _reviewer.submit(_review, sets, stop_if_outdated) if any(self.game_art.sets) else None

    def close(self) -> None:
        """Stop a review that is under way."""
        self._seen, self._reviewed, self._review = (), None, None

    @cached_property
    def items(self) -> list[GalleryItem]:
        arts, active = [self.game_art.art_in(slot) for slot in range(len(SLOTS))], self.game_art.art
        if self.components:
            return [
                GalleryItem(
                    part.name,
                    tuple(art.apply_art(part.face) for art in arts),
                    active.uses.get(part.name),
                    part.size_mm,
                    part.count,
                    part.families,
                )
                for part in self.components
            ]
        sets = [_Counterparts(art) for art in arts]
        return [item for deck in active.decks for item in _deck_items(deck, sets)]

    def listed(self, showing: Showing) -> list[GalleryItem]:
        slots = range(len(SLOTS)) if self.compares else [self.game_art.active]
        warned = {name for slot in slots for warning in self._findings_in(slot) for name in warning.faces}
        return [
            item
            for item in self.items
            if {
                "all": True,
                "covered": item.use,
                "missing": not item.use,
                "warned": item.id in warned,
            }[showing]
        ]

    def _findings_in(self, slot: int) -> list[Problem]:
        """The warnings and, for a prototype, what is wrong with its designed cards."""
        return [*(() if self.components else self.game_art.art_in(slot).problems), *self._warnings[slot]]

    @property
    def item(self) -> GalleryItem | None:
        """The selected item, or else the first."""
        return next((each for each in self.items if each.id == self.selected), next(iter(self.items), None))

    def face_of(self, item: GalleryItem) -> Face:
        face = item.faces[self.game_art.active]
        assert face is not None
        return face

    def warnings_for(self, item: GalleryItem, slot: int) -> list[Problem]:
        return [warning for warning in self._findings_in(slot) if item.id in warning.faces]

    def notes_on(self, item: GalleryItem, slot: int) -> list[Note]:
        """A note belongs to the art that was on the table when it was written."""
        art_set = self.game_art.sets[slot]
        source = str(art_set.source) if art_set else ""
        notes = self._notebook.about(self.game_art.game).values()
        keys = item.card.keys if item.card else (item.id,)
        return [note for note in notes if note.card in keys and note.art == source]

    @property
    def findings(self) -> list[Problem]:
        """All problems in order: files that failed first, then those without a face, then warnings."""
        problems = sorted(self.game_art.art.problems, key=lambda problem: problem.cause is Cause.NO_SUCH_FACE)
        return [*problems, *self.warnings]

    def assign(self, name: str) -> None:
        """Give the file that is picked up to a face or a family."""
        if self.stray and self.game_art.current:
            self.game_art.current.assign(self.stray.key, name)
        self.stray = None
        self.selected = next((e.id for e in self.items if name in (e.name, *e.families)), self.selected)
