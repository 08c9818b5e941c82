"""A card of no built-in game, with its face and back: a finished picture, or drawn from its row."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace

from assets import asset
from game.art import names
from game.art.choices import Choices, DeckChoice, choice_about
from game.art.deck import SourceCard, SourceCards
from game.art.deck_designs import DesignedDeck, row_problem
from game.art.drawings import Drawings
from game.art.drawn import DrawnPixels
from game.art.entries import NamedPicture
from game.art.face import Face, face_of_picture
from game.art.finished import takes_a_named_back
from game.art.picture import Picture
from game.art.picture_finder import PictureFinder
from game.art.problem import Problem
from game.art.reader import Progress
from game.art.shapes import MOST_ASPECT, Millimetres
from game.design.markup import plain_text

_PLAIN_BACK = asset("theme", "back.svg")


@dataclass(frozen=True)
class PrototypeCard:
    """A card of no built-in game."""

    key: str
    name: str
    file: str | None
    count: int
    text: str
    """A designed card's text is without its markup."""
    face: Face
    back: Face
    size_mm: Millimetres
    """The size without bleed."""
    deck: str = ""
    """The name of its deck."""
    back_file: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Every filled cell of its row, by heading."""
    former_keys: tuple[str, ...] = ()
    """Other keys that a saved table, a note or a choice may know it by."""
    is_designed: bool = False
    """Whether it is drawn from its row. Its file, if it has one, is then its illustration."""
    illustration: Picture | None = None
    is_listed: bool = False
    """Whether it has a row in a card list."""

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, *self.former_keys


def own_face(name: str, picture: Picture) -> Face:
    """Make a face in the picture's own shape, within the limit on how thin a face may be."""
    return replace(
        face_of_picture(name, picture), aspect=_bounded(picture.aspect), is_cutout=picture.is_cutout
    )


def _bounded(aspect: float) -> float:
    return max(1 / MOST_ASPECT, min(MOST_ASPECT, aspect))


class CardMaker:
    def __init__(
        self, found: SourceCards, choices: Choices, drawings: Drawings, finder: PictureFinder
    ) -> None:
        self.shown: set[str] = set()
        """The keys and files of the pictures that are a whole face or a back."""
        self._pictures = {names.without_count(key): each for key, each in found.pictures.items()}
        self._pictures |= found.pictures
        self._choices, self._drawings, self._finder = choices, drawings, finder

    def card(self, source: SourceCard, deck: DesignedDeck, choice: DeckChoice) -> PrototypeCard:
        design, keys = deck.fronts.get(source.key), (source.key, source.row_key, *source.former_keys)
        if design and source.row_key:  # it stays the same card when its illustration changes
            keys = source.row_key, *keys
        key, *former_keys = dict.fromkeys(filter(None, keys))
        own = trimmed(source.front, choice, self._choices) if source.front else None
        if design:
            picture, size = self._drawings.picture(design, self._finder.pictures), design.size_mm
        else:
            assert own
            picture, size = own, _chosen_size(choice, own) or own.size_mm
        face = own_face(key, picture)
        if choice.size_mm and not design:
            face = replace(face, aspect=_bounded(size[1] / size[0]))
        # A chosen back whose file has gone leaves the matter to the source again.
        file = self._pictures.get(choice.back or "", None if choice.back == "" else source.back)
        back = Face("back", _PLAIN_BACK, is_back=True, aspect=face.aspect, rounding=face.rounding)
        if file:
            back = replace(back, art=trimmed(file, choice, self._choices), whole=True)
        elif choice.back != "" and (design or takes_a_named_back(source.name, picture, size)):
            back = replace(
                back, art=self._drawings.picture(deck.back(size), self._finder.pictures), whole=True
            )
        for each in filter(None, (None if design else source.front, file)):
            self.shown |= {each.key, each.file}
        text = (source.row.text if source.row else "") or (source.front.text if source.front else "")
        return PrototypeCard(
            key,
            source.name,
            source.front.file if source.front else None,
            choice_about(keys, self._choices.counts) or source.count,
            plain_text(text) if design else text,
            face,
            back,
            size,
            deck.name,
            file.file if file else None,
            source.row.columns if source.row else {},
            tuple(former_keys),
            is_designed=design is not None,
            illustration=own if design else None,
            is_listed=source.row is not None,
        )


def with_drawings(
    cards: Mapping[str, PrototypeCard], drawings: Drawings, progress: Progress
) -> tuple[dict[str, PrototypeCard], dict[str, Problem]]:
    """Draw the designed faces and backs. Return the cards with them, and why any could not be drawn."""
    wanted: dict[Hashable, Picture] = {}
    places = {}
    for key, card in cards.items():
        places[key] = card.key, (card.deck, card.size_mm)
        for place, face in zip(places[key], (card.face, card.back), strict=True):
            if face.art and isinstance(face.art.pixels, DrawnPixels):
                wanted[place] = face.art
    shown, drawn, failures = drawings.update(wanted, progress), {}, {}
    for key, card in cards.items():
        front, back = places[key]
        drawn[key] = replace(
            card,
            face=replace(card.face, art=shown[front]) if card.is_designed else card.face,
            back=replace(card.back, art=shown[back]) if card.back.art and not card.back_file else card.back,
        )
        for art in (card.back.art, card.face.art):
            if art and isinstance(art.pixels, DrawnPixels) and art.pixels.failure:
                file = art.pixels.design.layout.file or f"{card.deck}: {card.name}"
                failures[key] = art.pixels.failure.about(file)
    return drawn, failures


def drawing_problems(source: SourceCard, card: PrototypeCard) -> list[Problem]:
    pixels = card.face.art and card.face.art.pixels
    found = pixels.problems if isinstance(pixels, DrawnPixels) else None
    return [row_problem(source, why) for why in found or ()]


def _chosen_size(choice: DeckChoice, picture: Picture) -> Millimetres | None:
    if not choice.size_mm:
        return None
    short, long = sorted(choice.size_mm)
    return (short, long) if picture.aspect >= 1 else (long, short)


def trimmed(entry: NamedPicture, choice: DeckChoice, choices: Choices) -> Picture:
    """A choice about one picture goes before one about its deck, and that before one about all pictures."""
    bleed = (
        choices.has_bleed(entry.key) if choice.bleed is None or entry.key in choices.bleed else choice.bleed
    )
    return entry.picture.without_bleed(_chosen_size(choice, entry.picture), bleed)
