"""One version of one source's art, in the terms of a free table."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from statistics import median

from msgspec import structs

from game.art import names
from game.art.face import Face
from game.art.shapes import same_shape
from game.art.snapshot import Art, PrototypeCard
from game.free.designs import UNITS_A_MM, Design
from game.free.renaming import new_names
from game.free.state import MAX_WIDTH, MIN_SPAN, MIN_WIDTH, ArtSourceRef, Shape
from sprites.free import cutouts

TOKEN_WIDTH, BOARD_LENGTH = 48, 700
"""The sizes of a token and a board that are known by their names alone."""
LEAST_FOR_A_DECK = 3
"""Fewer cut-outs of one outline, without a back, are loose pieces."""
_EXTENSION = re.compile(r"\.\w{2,4}$")


def _digest(content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:10]


def _shape(card: PrototypeCard) -> Shape:
    art = card.face.art
    return (art.hexagon or "cutout") if art and art.is_cutout else ""


def _outline(card: PrototypeCard) -> str:
    """Cards with equal outlines look the same from behind."""
    shape = _shape(card)
    return cutouts.outline_of(card.face.art) if shape == "cutout" and card.face.art else shape


def _back_name(card: PrototypeCard) -> str:
    return (card.back.art.version[:12] if card.back.art else "") + _outline(card)


def _has_a_fitting_back(card: PrototypeCard) -> bool:
    return bool(
        card.back_file and card.back.art and same_shape(card.back.art.aspect, card.face.aspect, within=0.1)
    )


def _fingerprints(card: PrototypeCard) -> tuple[str, ...]:
    """A card is known again by its picture, by its row, or by its row apart from its name."""
    cells = list(card.columns.values())
    picture = card.illustration if card.is_designed else card.face.art
    contents = picture and picture.version, cells, [cell for cell in cells if cell != card.name]
    return tuple(dict.fromkeys(_digest(content) for content in contents if content))


class LoadedDeck:
    def __init__(self, art: Art) -> None:
        self.art = art
        self.cards: dict[str, PrototypeCard] = {}
        """The cards that are dealt, and then the spare ones that a table may still hold, by their names."""
        for card in (*art.cards, *art.spares):
            # The name drops its extension, so that a card saved as another type of file stays the same card.
            is_a_file = card.key == names.without_count(card.file or "")
            short = card.key.rpartition(".")[0] if is_a_file else ""
            self.cards.setdefault(short if short and short not in self.cards else card.key, card)
        self._dealt = {card.key for card in art.cards}
        self._last_share: tuple[ArtSourceRef, float] | None = None
        self._last_respelled: tuple[list[str], dict[str, str]] = [], {}

    @cached_property
    def _backed(self) -> dict[tuple[str, float], PrototypeCard]:
        return {(_back_name(c), round(c.face.aspect, 2)): c for c in reversed(self.cards.values())}

    def back(self, name: str, aspect: float) -> Face | None:
        """A deck's back on a piece of another shape is cropped to fill it, and cut to its outline."""
        card = self._backed.get((name, round(aspect, 2)))
        if card is None:
            return None
        back = card.back
        if _shape(card) and card.face.art:
            return cutouts.back_of(card.face.art, back)
        return (
            replace(back, whole=False) if back.art and not same_shape(back.art.aspect, back.aspect) else back
        )

    @cached_property
    def designs(self) -> list[Design]:
        cards = self.cards.values()
        aspects = Counter(round(card.face.aspect, 1) for card in self.art.cards)
        outlines = Counter((card.deck, _outline(card)) for card in cards)
        spans, decks = _spans(cards), self._deck_names()
        designs = []
        for name, card in self.cards.items():
            aspect, shape = card.face.aspect, _shape(card)
            is_like_the_rest = aspects[round(aspect, 1)] > max(1, aspects.total() / 2)
            words = set(names.words(f"{name} {card.name}"))
            is_token = bool(words & {"token", "tokens"}) and 0.9 < aspect < 1.1 and shape in ("", "cutout")
            width = card.size_mm[0] * UNITS_A_MM
            if card.face.art and not card.face.art.dpi and card.size_mm == card.face.art.size_mm:
                if is_token:
                    width = TOKEN_WIDTH
                elif "board" in words and not is_like_the_rest:  # unlike a “Notice board” among the cards
                    width = BOARD_LENGTH / max(1, aspect)
            former = (card.key, *card.former_keys)
            design = Design(
                name=name,
                count=card.count if card.key in self._dealt else 0,
                aspect=aspect,
                back=_back_name(card),
                deck=decks.get(card.key, card.deck),
                title=card.name,
                width=max(MIN_WIDTH, min(MAX_WIDTH, round(width, 1))),
                shape=shape,
                span=spans.get((shape, card.size_mm), 0),
                is_token=is_token,
                file=card.file if card.file and not card.is_designed else card.key.partition("#")[0],
                former_names=(*former, *(_EXTENSION.sub("", key) for key in former if card.file)),
                fingerprints=_fingerprints(card),
            )
            is_odd = shape == "cutout" and outlines[card.deck, _outline(card)] < LEAST_FOR_A_DECK
            is_loose = is_token or ((design.is_chit or is_odd) and not _has_a_fitting_back(card))
            designs.append(structs.replace(design, is_loose=is_loose))
        return designs

    def _deck_names(self) -> dict[str, str]:
        """Where one deck's cards of one size fall under several common backs, each back makes a pile."""
        named = {}
        for deck in (deck for deck in self.art.decks if not deck.merged):
            backs = Counter((card.size_mm, card.back_file) for card in deck.cards if card.back_file)
            common = {back for back, cards in backs.items() if cards > 1}
            sizes = Counter(size for size, _file in common)
            for card in deck.cards:
                if card.back_file and (card.size_mm, card.back_file) in common and sizes[card.size_mm] > 1:
                    named[card.key] = f"{deck.name} · {names.stem(card.back_file)}"
        return named

    def respelled(self, notes: Mapping[str, str]) -> dict[str, str]:
        """Return the notes on cards whose spelling has changed, keyed by those cards' present faces."""
        if (gone := [name for name in notes if name not in self._dealt]) != self._last_respelled[0]:
            self._last_respelled = gone, new_names(ArtSourceRef(0, "", dict.fromkeys(gone, 1)), self.designs)
        return {self.cards[new].key: notes[old] for old, new in self._last_respelled[1].items()}

    def share_of(self, source: ArtSourceRef) -> float:
        """Return the share of a source's cards that this art has, by whatever name."""
        if not self._last_share or self._last_share[0] is not source:
            had = source.laid.keys() | {each.card.name for each in source.box}
            found = had & {*self.cards, *new_names(source, self.designs)}
            self._last_share = source, len(found) / max(1, len(had))
        return self._last_share[1]


def _spans(cards: Iterable[PrototypeCard]) -> dict[tuple[Shape, tuple[float, float]], float]:
    """Hexagons of one size must share a grid, though a tree or a tower may stand out from some of them."""
    found: dict[tuple[Shape, tuple[float, float]], list[float]] = {}
    for card in cards:
        if (art := card.face.art) and art.hexagon:
            found.setdefault((art.hexagon, card.size_mm), []).append(cutouts.span_of(art))
    return {kind: max(MIN_SPAN, round(median(spans), 3)) for kind, spans in found.items()}
