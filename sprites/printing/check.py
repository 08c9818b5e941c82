"""`art check`: a source's cards as they were understood, and its problems."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from game.art.card_images import card_image
from game.art.components import Component
from game.art.face import Face
from game.art.messages import in_words
from game.art.reader import Progress, no_progress, read_once
from game.art.shapes import Millimetres, pixels, same_shape
from game.art.snapshot import Art, PrototypeCard, snapshot
from game.art.source import EXPORT_MARK
from game.art.source_files import folder_of
from game.storage.files import safe_name, write_bytes
from game.storage.inputs import lies_in, refuse_if_input
from game.text import Message, UserError
from sprites.printing.checked_faces import export_faces


@dataclass(frozen=True)
class _CheckedCard:
    name: str
    file: str | None
    count: int
    deck: str
    back: str | None
    size_mm: Millimetres
    draw: Callable[[], Image.Image]


def check(
    path: Path,
    components: Sequence[Component] = (),
    export: Path | None = None,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """With a game's components, the cards are the faces that the art covers."""
    if export:
        _refuse_to_mix(path, export)
    contents, choices = read_once(path, progress, lossless=export is not None)
    art = snapshot(contents, choices, components, progress)
    found = _of_game(art) if components else _of_prototype(art)
    cards: list[dict[str, Any]] = [
        {
            "name": card.name,
            "file": card.file,
            "count": card.count,
            "deck": card.deck,
            "back": card.back,
            "size_mm": [round(side, 2) for side in card.size_mm],
        }
        for card in found
    ]
    if export and found:
        pngs = [export / f"{number:04}-{safe_name(card.name)}.png" for number, card in enumerate(found, 1)]
        for png in pngs:
            refuse_if_input(png)
        if lies_in(export, folder_of(path)) and not any(export.resolve().glob("*")):
            write_bytes(export / EXPORT_MARK, b"")
        maker = f"{os.path.realpath(path)} {[part.name for part in components]}"
        export_faces({png: card.draw for png, card in zip(pngs, found, strict=True)}, maker, progress)
        for entry, png in zip(cards, pngs, strict=True):
            entry["png"] = str(png)
    ignored = [{"what": each.what, "why": str(each.why)} for each in art.ignored]
    return {"cards": cards, "problems": list(map(in_words, art.problems)), "ignored": ignored}


def _refuse_to_mix(source: Path, export: Path) -> None:
    # The mark keeps a subfolder from being read, but never the source itself.
    is_passed_over = os.path.exists(export / EXPORT_MARK) and not lies_in(source, export)  # noqa: PTH110
    if lies_in(export, source) and not is_passed_over and any(export.resolve().glob("*")):
        raise UserError(Message("{path} holds your art. Export to another folder.", path=str(export)))


def _of_prototype(art: Art) -> list[_CheckedCard]:
    def draw(card: PrototypeCard) -> Image.Image:
        if card.face.art and not card.is_designed:
            return card.face.art.covering(card.face.art.size)
        return card_image(card.face, card.size_mm)

    return [
        _CheckedCard(
            card.name, card.file, card.count, card.deck, card.back_file, card.size_mm, partial(draw, card)
        )
        for card in art.cards
    ]


def _of_game(art: Art) -> list[_CheckedCard]:
    # Late, so that a deck of no game is checked without pygame.
    from sprites.printing.print_face import print_face

    def draw(component: Component, face: Face) -> Image.Image:
        is_backdrop = component.kind == "table"
        if face.art and (
            is_backdrop or (face.whole and same_shape(face.art.aspect, face.aspect) and not face.figures)
        ):
            return face.art.covering(face.art.size)
        return print_face(face, pixels(component.size_mm)[0])

    return [
        _CheckedCard(
            part.name,
            art.uses[part.name].file,
            part.count,
            part.kind,
            art.uses[part.back].file if part.back in art.uses else None,
            part.size_mm,
            partial(draw, part, art.apply_art(part.face)),
        )
        for part in art.components
        if part.name in art.uses and part.kind != "back"
    ]
