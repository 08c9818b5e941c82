"""Reads a layout into the parts that are filled for each card."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from game.design import fonts, markup, svg, text_blocks
from game.design.layout_file import LayoutFile, fault, read_layout
from game.design.model import Layout, Millimetres
from game.design.placeholders import PLACEHOLDER, Condition, Orders, name_of, names_in, orders_of
from game.design.shaping import Style
from game.design.svg import SHAPES, Box, tag_of
from game.design.text_blocks import TextBlock, TextReader
from game.text import Message, UserError, excerpt

COLOUR_PROPERTIES = ("fill", "stroke", "stop-color", "flood-color", "color")

_LEFT_OUT = ("", "metadata", "title", "desc", "script", "foreignObject", "feImage")
_INHERITED = ("text-anchor", "text-align", "line-height", "white-space", "dominant-baseline")
_NOT_FILLED = ("id", "style", "href", "aria-label", "data-name")


@dataclass
class Part:
    tag: str
    name: str
    """What a message calls it."""
    attributes: dict[str, str]
    style: dict[str, str]
    matrix: Transform
    """It leads from the part's own units to the page's."""
    conditions: list[Condition] = field(default_factory=list)
    box: Box | None = None
    link: str = ""
    """The picture that fills its box."""
    may_bleed: bool = False
    """Whether it is stretched into the bleed if it reaches the card's edge."""
    is_fitted: bool = False
    """Whether the whole picture is shown, and not cropped to the box."""
    row: float | None = None
    """For a group whose parts close up: 0 to the left, 0.5 to the middle and 1 to the right."""
    text: TextBlock | None = None
    children: list["Part | str"] = field(default_factory=list)

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            if isinstance(child, Part):
                yield from child.walk()


@dataclass
class Side:
    """The front or the back, with all that it asks of a row."""

    root: Part
    card: Box
    """Where the card's edges lie on the page."""
    names: dict[str, str] = field(default_factory=dict)
    """Each placeholder's name, with that of the first part that has it."""
    in_text: set[str] = field(default_factory=set)
    in_colours: set[str] = field(default_factory=set)
    in_conditions: set[str] = field(default_factory=set)
    links: dict[str, str] = field(default_factory=dict)
    """Each link to a picture, with the name of the first part that has it."""
    icons: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        for part in self.root.walk():
            chunks = part.text.chunks if part.text else []
            properties = [*part.attributes.items(), *part.style.items()]
            properties += [paint for chunk in chunks for paint in chunk.style.paint]
            loose = [child for child in part.children if isinstance(child, str)]
            texts = [chunk.text for chunk in chunks if chunk.is_placeholder] + names_in(" ".join(loose))
            others = names_in(" ".join([part.link, *(value for _name, value in properties)]))
            conditions = [condition.name for condition in part.conditions]
            for name in (*texts, *others, *conditions):
                self.names.setdefault(name, part.name)
            self.in_text.update(texts)
            self.in_conditions.update(conditions)
            for name, value in properties:
                if name in COLOUR_PROPERTIES and PLACEHOLDER.fullmatch(value):
                    self.in_colours.update(names_in(value))
            if part.link and not part.link.startswith("data:"):
                self.links.setdefault(part.link, part.name)
            self.icons += [icon for c in chunks if not c.is_placeholder for icon in markup.icon_names(c.text)]


@dataclass(frozen=True)
class Template:
    size_mm: Millimetres
    front: Side
    back: Side | None
    problems: tuple[Message, ...]
    """The faults in spite of which it can be used."""


@lru_cache(maxsize=32)
def template_of(layout: Layout) -> Template:
    """A layout that cannot be used raises a UserError."""
    file = read_layout(layout)
    back_layer = next(
        (e for e in file.root.iter() if tag_of(e) == "g" and "back" in orders_of(e).flags), None
    )
    reader = _Reader(file, back_layer)
    front = reader.side(is_back=False)
    back = None if back_layer is None else reader.side(is_back=True)
    if not front.names:
        cause = Message(
            "it has no placeholder such as {example}. If its text was turned into outlines, "
            "export it again with the text kept as text.",
            example="{{name}}",
        )
        raise UserError(next(iter(reader.problems.values()), fault(layout.file, cause)))
    return Template(file.size_mm, front, back, tuple(reader.problems.values()))


class _Reader:
    def __init__(self, file: LayoutFile, back_layer: Element | None) -> None:
        self.file, self.back_layer = file, back_layer
        self.sheet = svg.StyleSheet(file.root)
        self.by_id = {element.get("id"): element for element in file.root.iter()}
        self.parents = {child: parent for parent in file.root.iter() for child in parent}
        self.problems: dict[str, Message] = {}
        self.card = file.card
        self.left_out: set[Element] = set()

    def side(self, *, is_back: bool) -> Side:
        self.card, self.left_out = self.file.card, set()
        if (layer := self.back_layer) is not None and not is_back:
            self.left_out = {layer}
        elif layer is not None:
            self.card = self.file.card_around(layer)
            while (parent := self.parents.get(layer)) is not None:
                drawn = (*SHAPES, "g", "text", "flowRoot", "image", "use", "line", "polyline")
                self.left_out |= {other for other in parent if other is not layer and tag_of(other) in drawn}
                layer = parent
        root = self._part(self.file.root, Transform(), Style(), {})
        assert root
        root.tag = "g"
        for name in ("x", "y", "width", "height", "viewBox", "preserveAspectRatio", "version"):
            root.attributes.pop(name, None)
        _drop_unused_pictures(root)
        return Side(root, self.card)

    def _part(
        self, element: Element, matrix: Transform, font: Style, above: Mapping[str, str]
    ) -> Part | None:
        tag, orders = tag_of(element), orders_of(element)
        is_drawn = element is self.file.root or not orders.flags & {"guide", "trim"}
        if tag in _LEFT_OUT or element in self.left_out or not is_drawn:
            return None
        stated = {**above, **self.sheet.properties(element)}
        part = self._bare_part(element, orders, matrix.transform(svg.transform_of(element)))
        if orders.conditions or element is self.back_layer:  # it may be hidden to keep it out of the way
            part.style["display"] = "inline"
        elif stated.get("display") == "none" and element is not self.file.root:
            return None  # a column that only it has is on no card
        font = text_blocks.styled(font, self.sheet.properties(element))
        if tag in ("text", "flowRoot") and text_blocks.is_typeset_here(element):
            reader = TextReader(element, self.sheet, font, stated, orders)
            boxes = self._text_box(element, stated), self._local_card(part), self._clip_of(element)
            part.tag, part.text = "g", reader.read(*boxes)
            self._check_text(part, part.text)
            return part
        self._read_picture(element, part, orders, stated)
        if tag == "style" and PLACEHOLDER.search(element.text or ""):
            cause = Message("a style sheet cannot have a placeholder. Put it in the part's own colour.")
            raise UserError(fault(self.file.name, cause, part.name))
        inherited = {name: stated[name] for name in _INHERITED if name in stated}
        has_words = tag in ("text", "tspan", "textPath", "style")
        part.children += [element.text] if has_words and element.text else []
        for child in element:
            if inner := self._part(child, part.matrix, font, inherited):
                part.children.append(inner)
            part.children += [child.tail] if has_words and child.tail else []
        if tag == "g" and "row" in orders.flags:
            part.row = 0.5 if "centre" in orders.flags else 1 if "right" in orders.flags else 0
            for inner in part.walk():  # it is drawn somewhere else than it lies
                inner.may_bleed = False
        return part

    def _bare_part(self, element: Element, orders: Orders, matrix: Transform) -> Part:
        tag = tag_of(element)
        plain = {
            name: value for name, value in element.items() if "}" not in name and name not in _NOT_FILLED
        }
        if (anchor := element.get("id")) and "{{" not in anchor:
            plain["id"] = anchor
        link = _link_of(element)
        # For a picture, resvg reads a file of that name when it finds no element of that name.
        if link.startswith("#") and tag != "image":
            plain["href"] = link
        style = svg.declarations(element.get("style", "")) | orders.paints
        name = name_of(element) or excerpt("".join(element.itertext())) or f"<{tag}>"
        if name == f"<{tag}>" and (group := name_of(self.parents.get(element, element))):
            name = f"{excerpt(group, 25)} › {name}"
        return Part(tag, name, plain, style, matrix, orders.conditions, is_fitted="fit" in orders.flags)

    def _read_picture(self, element: Element, part: Part, orders: Orders, stated: Mapping[str, str]) -> None:
        filling = self._target(stated.get("fill", ""))
        has_sample = filling is not None and tag_of(filling) == "pattern"
        if part.tag == "image":
            part.link = orders.picture or orders.bare or _link_of(element)
            fitting = part.attributes.get("preserveAspectRatio", "")
            part.is_fitted |= not (fitting == "none" or "slice" in fitting or orders.picture or orders.bare)
        elif part.tag in SHAPES:
            part.link = orders.picture or (orders.bare if has_sample or part.tag != "path" else "")
            if part.link and has_sample:
                part.style["fill"] = "none"
                part.attributes.pop("fill", None)
        if part.link or part.tag in ("rect", "circle", "ellipse"):
            part.box = svg.box_of(element, self.file.page)
            part.may_bleed = part.tag in ("rect", "image") and self._lies_on_the_page(element)
        if part.tag == "rect" and svg.length(stated.get("stroke-width"), 1) and "stroke" in stated:
            part.style.setdefault("stroke", stated["stroke"])
        inside = {tag_of(inner) for inner in element.iter()}
        was_text = orders.bare or orders.text or PLACEHOLDER.search(element.get("aria-label", ""))
        if was_text and not part.link and "path" in inside and inside <= {"g", "path"}:
            cause = Message(
                "its text was turned into outlines, so it cannot be filled. Keep it as text: "
                "in Figma, untick “Outline text” when you export."
            )
            self._note(part, cause)

    def _lies_on_the_page(self, element: Element) -> bool:
        """What is in a pattern or among the definitions has its place only where it is used."""
        parent = self.parents.get(element)
        if parent is None or tag_of(parent) in ("clipPath", "mask"):
            return parent is None or parent.get("clipPathUnits") != "objectBoundingBox"
        return (parent is self.file.root or tag_of(parent) in ("g", "a")) and self._lies_on_the_page(parent)

    def _check_text(self, part: Part, text: TextBlock) -> None:
        for chunk in text.chunks:
            if not chunk.is_placeholder and "{{" in chunk.text:
                self._note(part, Message("“{text}” lacks its closing braces.", text=excerpt(chunk.text)))
            if not fonts.is_installed(families := chunk.style.families) and families[0] not in self.problems:
                cause = Message(
                    "the font “{font}” is not installed, so ours is used.", font=excerpt(families[0])
                )
                self.problems[families[0]] = fault(self.file.name, cause, part.name)

    def _note(self, part: Part, cause: Message) -> None:
        self.problems[f"{part.name}: {cause.template}"] = fault(self.file.name, cause, part.name)

    def _target(self, reference: str) -> Element | None:
        found = re.match(r"""url\(["']?#([^"')]+)""", reference)
        return self.by_id.get(found[1]) if found else None

    def _local_card(self, part: Part) -> Box:
        return self.card.transformed(part.matrix.inverse()) if svg.scale_of(part.matrix) else self.card

    def _text_box(self, element: Element, stated: Mapping[str, str]) -> Box | None:
        """Inkscape's own box for the text, or else the nearest shape named `box` in its group."""
        regions = [shape for region in element if tag_of(region) == "flowRegion" for shape in region]
        shape = regions[0] if regions else self._target(stated.get("shape-inside", ""))
        if shape is not None and tag_of(shape) == "use":
            shape = self.by_id.get(_link_of(shape)[1:])
        to_text = Transform()
        if shape is None:
            shape = self._box_beside(element)
            own = svg.transform_of(element)
            to_text = own.inverse() if svg.scale_of(own) else own
        if shape is None or not (box := svg.box_of(shape, self.file.page)) or min(box[2:]) <= 0:
            return None
        return box.transformed(to_text.transform(svg.transform_of(shape)))

    def _clip_of(self, text: Element) -> Box | None:
        """Figma puts a text of fixed size into a group that cuts off whatever does not fit."""
        group, own = self.parents[text], svg.transform_of(text)
        clip = self._target(group.get("clip-path", ""))
        if clip is None or len(group) != 1 or len(clip) != 1 or not svg.scale_of(own):
            return None
        box = svg.box_of(clip[0], self.file.page)
        return box and box.transformed(own.inverse().transform(svg.transform_of(clip[0])))

    def _box_beside(self, text: Element) -> Element | None:
        start = next((part for part in text.iter() if part.get("x") or part.get("y")), text)
        x, y = svg.transform_of(text).transformPoint((svg.length(start.get("x")), svg.length(start.get("y"))))
        for shape in reversed(self.parents[text]):
            if tag_of(shape) in SHAPES and "box" in orders_of(shape).flags:
                box = (svg.box_of(shape, self.file.page) or Box(0, 0, 0, 0)).transformed(
                    svg.transform_of(shape)
                )
                if box.x - 0.1 * box.width <= x <= box.right and box.y <= y <= box.bottom + 0.2 * box.height:
                    return shape
        return None


def _link_of(element: Element) -> str:
    link = (element.get("href") or element.get(f"{{{svg.XLINK}}}href") or "").strip()
    return link if link.startswith("data:") else unquote(link)


def _drop_unused_pictures(root: Part) -> None:
    """Figma embeds the sample picture that a placeholder replaces, which would be decoded for every card."""
    for tag in ("pattern", "image"):
        values = [value for part in root.walk() for value in (part.attributes | part.style).values()]
        values += [child for part in root.walk() for child in part.children if isinstance(child, str)]
        references = set(re.findall(r"#([^\s\"')]+)", " ".join(values)))
        if any("{{" in reference for reference in references):
            return
        for defs in [part for part in root.walk() if part.tag == "defs"]:
            defs.children = [
                child
                for child in defs.children
                if isinstance(child, str) or child.tag != tag or child.attributes.get("id") in references
            ]
