"""Opens a layout's file, within limits, and finds the card on its page."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from fontTools.misc.transform import Transform

from game.design import svg
from game.design.model import Layout, Millimetres
from game.design.placeholders import orders_of
from game.design.svg import Box, tag_of
from game.text import Message, UserError, excerpt

MAX_LAYOUT_BYTES = 20 * 1024**2
MAX_LAYOUT_ELEMENTS = 10_000
MAX_LAYOUT_DEPTH = 100
MAX_LAYOUT_LETTERS = 50_000
SIDES_MM = 10, 1000

_BLEED_MM = 3.175
_POKER_WIDTH_MM = 63.5
_WITH_BLEED_TEMPLATES = (
    *((63.5, 88.9), (63, 88), (57.15, 88.9), (44.45, 63.5)),
    *((69.85, 120.65), (88.9, 127), (88.9, 139.7), (88.9, 88.9)),
)
"""The cards whose printers' templates are told from their size alone."""


def fault(file: str, cause: Message, part: str = "") -> Message:
    if part:
        return Message("{file}, element “{element}”: {cause}", file=file, element=excerpt(part), cause=cause)
    return Message("{file}: {cause}", file=file, cause=cause)


@dataclass(frozen=True)
class LayoutFile:
    name: str
    root: Element
    page: Box
    card: Box
    """The page without any bleed that it has."""
    size_mm: Millimetres

    def card_around(self, layer: Element) -> Box:
        """Where the card lies for a layer: on the first page, or on the Inkscape page that holds it."""
        inside = set(layer.iter())
        x, y = next((box.centre for shape, box in _shapes(self.root, self.page) if shape in inside), (0, 0))
        for element in self.root.iter(f"{{{svg.INKSCAPE}}}page"):
            page = Box(*(svg.length(element.get(name)) for name in Box._fields))
            if page.x <= x <= page.right and page.y <= y <= page.bottom:
                return self.card._replace(x=self.card.x + page.x, y=self.card.y + page.y)
        return self.card


def read_layout(layout: Layout) -> LayoutFile:
    root = _parsed(layout)
    view = svg.numbers(root.get("viewBox", ""))
    width, height = svg.length(root.get("width")), svg.length(root.get("height"))
    page = Box(*view) if len(view) == 4 else Box(0, 0, width, height)
    if not (min(page[2:]) > 0 and all(map(math.isfinite, page))):
        raise UserError(fault(layout.file, Message("it states no width and height.")))
    is_physical = root.get("width", "").strip().endswith(("mm", "cm", "in", "pt", "pc"))
    pixels = width or page.width, (width or page.width) * page.height / page.width
    is_300_dpi = all(round(side) % 75 == 0 and 450 <= side <= 1800 for side in pixels)
    unit_mm = pixels[0] / page.width * 25.4 / (96 if is_physical else 300)
    trims = (box for shape, box in _shapes(root, page) if "trim" in orders_of(shape).flags)
    card = next(trims, page)
    if not (is_physical or is_300_dpi):
        unit_mm = _POKER_WIDTH_MM / (min(card[2:]) or 1)
    elif card is page and unit_mm > 0:
        trimmed = page.inset(_BLEED_MM / unit_mm)
        sides = sorted(side * unit_mm for side in trimmed[2:])
        card = trimmed if any(math.dist(sides, known) < 0.1 for known in _WITH_BLEED_TEMPLATES) else page
    size = round(card.width * unit_mm, 2), round(card.height * unit_mm, 2)
    if layout.file and not all(SIDES_MM[0] <= side <= SIDES_MM[1] for side in size):
        cause = Message("its sides must be from {least} to {most} mm.", least=SIDES_MM[0], most=SIDES_MM[1])
        raise UserError(fault(layout.file, cause))
    return LayoutFile(layout.file, root, page, card, size)


def _parsed(layout: Layout) -> Element:
    def refusal(cause: Message) -> UserError:
        return UserError(fault(layout.file, cause))

    if len(layout.data) > MAX_LAYOUT_BYTES:
        raise refusal(Message("a layout may have at most {size} MB.", size=MAX_LAYOUT_BYTES // 1024**2))
    too_much = Message(
        "a layout may have at most {elements} elements, {depth} levels of groups and {letters} letters.",
        elements=MAX_LAYOUT_ELEMENTS,
        depth=MAX_LAYOUT_DEPTH,
        letters=MAX_LAYOUT_LETTERS,
    )
    if layout.data.count(b"<") > 2 * MAX_LAYOUT_ELEMENTS + 100:
        raise refusal(too_much)
    try:
        root: Element = ElementTree.fromstring(layout.data.lstrip(b" \t\r\n"))
    except ParseError as error:
        raise refusal(Message("line {line} is not valid SVG.", line=error.position[0])) from error
    except DefusedXmlException as error:
        raise refusal(Message("it defines XML entities. Save it as plain SVG.")) from error
    except (LookupError, ValueError) as error:
        raise refusal(Message("its encoding cannot be read. Save it as UTF-8.")) from error
    if tag_of(root) != "svg":
        raise refusal(Message("it is not an SVG drawing."))
    level = [root]
    for _depth in range(MAX_LAYOUT_DEPTH + 1):
        level = [child for element in level for child in element]
    if level or sum(1 for _ in root.iter()) > MAX_LAYOUT_ELEMENTS:
        raise refusal(too_much)
    texts = (element for element in root.iter() if tag_of(element) in ("text", "flowRoot"))
    if sum(len(words) for text in texts for words in text.itertext()) > MAX_LAYOUT_LETTERS:
        raise refusal(too_much)
    return root


def _shapes(parent: Element, page: Box, matrix: Transform | None = None) -> Iterator[tuple[Element, Box]]:
    """Each rectangle, circle and image that is drawn, with its box on the page."""
    for element in parent:
        placed = (matrix or Transform()).transform(svg.transform_of(element))
        if tag_of(element) == "g":
            yield from _shapes(element, page, placed)
        elif tag_of(element) in ("rect", "circle", "image") and (box := svg.box_of(element, page)):
            yield element, box.transformed(placed)
