"""Closes up the parts of a group named `row`, so that those which a card hides leave no gaps."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.design import svg
from game.design.template import Part


class _Place(NamedTuple):
    left: float
    right: float
    child: int
    """Its place among the row's children."""


def closed_up(row: Part, drawn: Sequence[str]) -> Iterator[str]:
    """`drawn` is the SVG of each child, empty if it is hidden. One with no shape to measure stays put."""
    places = sorted(_places(row))
    gap = min((after.left - before.right for before, after in pairwise(places)), default=0)
    shown = [place for place in places if drawn[place.child]]
    shifts = {}
    if 0 < len(shown) < len(places) and gap >= 0:  # parts that overlap are no row
        width = sum(place.right - place.left + gap for place in shown) - gap
        x = places[0].left + (row.row or 0) * (places[-1].right - places[0].left - width)
        for place in shown:
            shifts[place.child] = x - place.left
            x += place.right - place.left + gap
    for index, child in enumerate(drawn):
        yield f'<g transform="translate({shifts[index]:.6g})">{child}</g>' if index in shifts else child


def _places(row: Part) -> Iterator[_Place]:
    if not svg.scale_of(row.matrix):
        return
    to_row = row.matrix.inverse()
    for index, child in enumerate(row.children):
        parts = child.walk() if isinstance(child, Part) else ()
        if boxes := [part.box.transformed(to_row.transform(part.matrix)) for part in parts if part.box]:
            yield _Place(min(box.x for box in boxes), max(box.right for box in boxes), index)
