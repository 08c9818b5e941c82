"""Warnings about art that loads, but may not print or play well."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from game.art.face import Face
from game.art.problem import Cause, Problem
from game.art.reader import Progress, no_progress
from game.art.shapes import DPI, Millimetres, pixels, same_shape
from game.art.snapshot import Art
from sprites.printing import similarity
from sprites.printing.print_face import print_face

LEAST_DPI = 200
TABLE_WIDTH = 96
_ART_WINDOW = 0.85
"""The width of an illustration, as a share of its card's shorter side."""


@dataclass(frozen=True)
class _ReviewedFace:
    face: Face
    label: str
    file: str
    """Empty for built-in art."""
    size: Millimetres
    is_front: bool = True


def review(art: Art, progress: Progress = no_progress) -> list[Problem]:
    shown = list(_faces_to_review(art))
    warnings: dict[tuple[str, Cause], Problem] = {}
    for warning in chain(*map(_size_warnings, shown), _coarse_illustrations(art)):
        # A file that serves several faces is named once, with all of them.
        key = warning.file, warning.cause
        first = warnings.get(key)
        warnings[key] = replace(first, faces=first.faces + warning.faces) if first else warning
    return [*warnings.values(), *_look_alikes([one for one in shown if one.is_front], progress)]


def _faces_to_review(art: Art) -> Iterator[_ReviewedFace]:
    for part in art.components:
        if part.kind != "table":
            file = art.uses[part.name].key if part.name in art.uses else ""
            yield _ReviewedFace(art.apply_art(part.face), part.name, file, part.size_mm, part.kind != "back")
    for card in art.cards:
        yield _ReviewedFace(card.face, card.name, card.key, card.size_mm)


def _coarse_illustrations(art: Art) -> Iterator[Problem]:
    """Only an automatic look is known to show its illustration about as wide as the card."""
    for deck in art.decks:
        for card in deck.cards if deck.style and not deck.style.layout else ():
            if (picture := card.illustration) and card.file and not picture.is_drawing:
                enlarged = _ART_WINDOW * min(pixels(card.size_mm)) / max(picture.size)
                if DPI / enlarged < LEAST_DPI:
                    needed = "{}x{}".format(*(round(side * enlarged) for side in picture.size))
                    details = {"dpi": round(DPI / enlarged), "needed": needed}
                    yield Problem(card.file, Cause.LOW_RESOLUTION, details, (card.key,))


def _size_warnings(one: _ReviewedFace) -> Iterator[Problem]:
    face, art = one.face, one.face.art
    if art is None:
        return
    needed = pixels(one.size)
    room = needed if face.whole else face.window(needed[0])[1]
    enlarged = (min if face.whole else max)(room[0] / art.size[0], room[1] / art.size[1])
    details = {"size": f"{art.size[0]}x{art.size[1]}", "needed": f"{needed[0]}x{needed[1]}"}
    if DPI / enlarged < LEAST_DPI and not art.is_drawing:
        yield Problem(one.file, Cause.LOW_RESOLUTION, {**details, "dpi": round(DPI / enlarged)}, (face.name,))
    if face.whole and not same_shape(art.aspect, face.aspect):
        yield Problem(one.file, Cause.WRONG_SHAPE, details, (face.name,))


def _look_alikes(fronts: list[_ReviewedFace], progress: Progress) -> Iterator[Problem]:
    """Only faces of one shape can be mistaken, and only a pair with the user's art is the user's to mend."""
    shapes = {round(one.face.aspect, 1) for one in fronts if one.file}
    fronts = sorted(
        (one for one in fronts if round(one.face.aspect, 1) in shapes), key=lambda one: bool(one.file)
    )
    thumbnails = {}
    for done, one in enumerate(fronts, 1):
        thumbnails[one] = similarity.thumbnail(print_face(one.face, TABLE_WIDTH))
        progress(done, len(fronts))
    for shape in sorted(shapes):
        group = [one for one in fronts if round(one.face.aspect, 1) == shape]
        for first, second, view in similarity.alike([thumbnails[one] for one in group]):
            one, other = group[first], group[second]
            # Under one illustration, two faces differ by the built-in figures alone.
            if other.file and (other.file != one.file or other.face.whole):
                details = {"one": one.label, "other": other.label, "view": view}
                yield Problem(other.file, Cause.ALIKE, details, (one.face.name, other.face.name))
