"""What there is to print or export, alike for a designer's own game and for a built-in one."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from PIL import Image

from game.art import names
from game.art.card_images import card_image, face_version
from game.art.drawn import DrawnPixels
from game.art.face import Face
from game.art.finished import is_card_sized
from game.art.messages import in_words
from game.art.problem import ArtError
from game.art.shapes import DPI, NEARLY, POKER, Millimetres, pixels, same_shape
from game.art.snapshot import Art, PrototypeCard
from game.sharing import Backs
from game.text import Message, UserError
from sprites.printing.print_face import print_face

Form = Literal["card", "tile", "disc", "cutout"]


@dataclass(frozen=True)
class Piece:
    name: str
    deck: str
    count: int
    size: Millimetres
    face: Face
    back: Face | None = None
    form: Form = "card"
    text: str = ""
    has_stand_in_back: bool = False
    """Whether its back is only our stand-in for one that the designer has not drawn."""


def pieces_of(*arts: Art) -> list[Piece]:
    """List the pieces deck by deck."""
    return [piece for art in arts for piece in (*_of_game(art), *_of_prototype(art))]


def _of_game(art: Art) -> Iterable[Piece]:
    faces = {part.name: art.apply_art(part.face) for part in art.components}
    for part in art.components:
        if part.count:
            face = faces[part.name]
            form: Form = "card" if part.kind == "card" else "tile"
            form = "cutout" if face.is_cutout else "disc" if face.rounding >= 0.5 else form
            yield Piece(part.name, part.kind, part.count, part.size_mm, face, faces.get(part.back), form)


def _of_prototype(art: Art) -> Iterable[Piece]:
    designed = {card.deck for card in art.cards if card.is_designed}
    order = {deck: place for place, deck in enumerate(dict.fromkeys(card.deck for card in art.cards))}
    for card in sorted(art.cards, key=lambda card: order[card.deck]):
        form = _form(card)
        back = card.back if card.back.art or form == "card" else None
        is_stand_in = not card.back_file and not (card.back.art and card.deck in designed)
        yield Piece(
            card.name, card.deck, card.count, card.size_mm, card.face, back, form, card.text, is_stand_in
        )


def _form(card: PrototypeCard) -> Form:
    if card.face.is_cutout:
        return "cutout"
    if "token" in names.words(card.name) and same_shape(card.face.aspect, 1):
        return "disc"
    return "card" if is_card_sized(card.size_mm) else "tile"


def for_paper(pieces: Sequence[Piece], backs: Backs) -> list[Piece]:
    """Cards that are shuffled together must be cut alike. So in a deck of several sizes, a picture that
    states none and nearly fills a poker card is cut as one, with margins. No picture is ever scaled."""
    sizes: dict[str, set[tuple[int, ...]]] = {}
    for piece in pieces:
        if _is_nearly_poker(piece):
            sizes.setdefault(piece.deck, set()).add(tuple(sorted(map(round, piece.size))))
    ready = []
    for piece in pieces:
        if _is_nearly_poker(piece) and _states_no_size(piece) and len(sizes[piece.deck]) > 1:
            piece = replace(piece, size=POKER if piece.size[0] < piece.size[1] else (POKER[1], POKER[0]))
        is_one_sided = backs == "none" or (backs == "auto" and piece.has_stand_in_back)
        ready.append(replace(piece, back=None) if is_one_sided else piece)
    return ready


def _is_nearly_poker(piece: Piece) -> bool:
    shares = (side / poker for side, poker in zip(sorted(piece.size), POKER, strict=True))
    return piece.form == "card" and all(0.85 <= share <= 1 + NEARLY for share in shares)


def _states_no_size(piece: Piece) -> bool:
    art = piece.face.art
    return art is not None and not art.dpi and piece.face.whole and piece.size == art.size_mm


def image_of(face: Face, size: Millimetres, bleed: float = 0, dpi: float = DPI) -> Image.Image:
    """Draw a face or a back, with square corners. Only a cut-out has transparency. Any thread may ask."""
    try:
        return _image(face, (size[0] * dpi / DPI, size[1] * dpi / DPI), bleed * dpi / DPI)
    except ArtError as error:
        cause = in_words(error.about(face.name))
        raise UserError(Message("A card cannot be drawn. {cause}", cause=cause)) from error


def _image(face: Face, size: Millimetres, bleed: float) -> Image.Image:
    is_a_picture = face.art is not None and face.whole
    if is_a_picture and not face.figures:
        return card_image(face, size, bleed)
    cut, whole = pixels(size), pixels(size, bleed)
    image = print_face(replace(face, aspect=cut[1] / cut[0]), cut[0], clear=True)
    left, top = (whole[0] - cut[0]) // 2, (whole[1] - cut[1]) // 2
    if is_a_picture and bleed:
        bled = card_image(face, size, bleed).convert(image.mode)
        bled.paste(image, (left, top))
        return bled
    margins = (top, whole[1] - cut[1] - top), (left, whole[0] - cut[0] - left), (0, 0)
    return Image.fromarray(np.pad(np.asarray(image), margins, "constant" if face.is_cutout else "edge"))


def on_white(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def version_of(face: Face) -> str:
    """A name for how a face looks, which is the same in every run."""
    look = face_version(face), face.figures, "" if face.art else face.illustration.name, face.whole
    if (art := face.art) and not isinstance(art.pixels, DrawnPixels):
        # A picture's version is its file's, which a sheet or a PDF shares among all its cards.
        look = hashlib.sha256(art.pixels.at_least(0).tobytes()).hexdigest() + str(art.size), *look[1:]
    return hashlib.sha256(ascii(look).encode()).hexdigest()[:16]
