"""Whether a row's picture is a finished card, or an illustration for a card that is drawn from the row."""

from collections.abc import Sequence

from game.art import names
from game.art.deck import SourceCard
from game.art.entries import NamedPicture
from game.art.picture import Picture
from game.art.shapes import NAMED_SIZES, Millimetres, named_size, same_shape, template_face

_PIECES = {"tile", "token", "chit", "counter", "marker", "board", "mat", "playmat", "standee", "meeple"}
_CARD_ASPECTS = [named.mm[1] / named.mm[0] for named in NAMED_SIZES if named.mm[0] < min(100, named.mm[1])]


def is_card_sized(size: Millimetres) -> bool:
    """Whether a piece of this size is held in a hand, unlike a chit or a board."""
    return min(size) >= 40 and max(size) <= 150


def is_named_as_piece(name: str) -> bool:
    """`Coin token` and `Tiles` are, but `Token of Love` is not."""
    words = [word for word in names.words(name) if not word.isdecimal()]
    return bool(words) and words[-1].removesuffix("s") in _PIECES


def takes_a_named_back(name: str, picture: Picture, size: Millimetres) -> bool:
    """Tokens, boards and cut-outs keep the plain back."""
    return is_card_sized(size) and not picture.is_cutout and "token" not in names.words(name)


def pieces_among(cards: Sequence[SourceCard], deck: str) -> set[str]:
    """The keys of the pictures that are tiles, tokens or boards. A “Notice board” among cards is none."""
    pictured = [card for card in cards if card.front]
    named = {card.key for card in pictured if is_named_as_piece(card.name)}
    if is_named_as_piece(deck) or len(named) > len(pictured) / 2:
        return {card.key for card in pictured}
    return {
        card.key
        for card in pictured
        if card.front
        and (card.front.picture.hexagon or (card.key in named and not (card.row and card.row.text)))
    }


def finished_among(cards: Sequence[SourceCard]) -> set[str]:
    """The keys of the pictures that are finished cards. A card's shape tells only where most have it."""
    fronts = {card.key: card.front for card in cards if card.front}
    shaped = {key for key, front in fronts.items() if _has_a_cards_shape(front)}
    sure = {key for key, front in fronts.items() if _is_made_as_a_card(front)}
    return sure | shaped if len(sure | shaped) >= len(fronts) / 2 else sure


def _has_a_cards_shape(front: NamedPicture) -> bool:
    picture = front.picture
    is_upright = any(same_shape(picture.aspect, aspect, within=0.015) for aspect in _CARD_ASPECTS)
    return is_upright and not picture.is_cutout


def _is_made_as_a_card(front: NamedPicture) -> bool:
    """Whether it was cut from a sheet, or has a printed size. A square of any size may be an illustration."""
    picture = front.picture
    if front.set_name or picture.finished_mm or template_face(picture.size, picture.dpi):
        return True
    return bool(picture.dpi and named_size(picture.size_mm)) and not same_shape(picture.aspect, 1)
