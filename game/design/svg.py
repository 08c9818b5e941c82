"""The plain facts of SVG that a layout is read with: lengths, transforms, styles and the boxes of shapes."""

import math
import re
from collections.abc import Mapping
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from fontTools.misc.transform import Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import PathBuilder, parse_path

SVG = "http://www.w3.org/2000/svg"
XLINK = "http://www.w3.org/1999/xlink"
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
SODIPODI = "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"

SHAPES = ("rect", "circle", "ellipse", "path", "polygon")
PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}

_NUMBER = r"[+-]?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:[eE](?:-\d\d?|\+?0?\d))?"
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*([a-z%]*)")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def between(self, top: float, bottom: float) -> "Box":
        return Box(self.x, top, self.width, bottom - top)

    def spanning(self, left: float, right: float) -> "Box":
        return Box(left, self.y, right - left, self.height)

    def transformed(self, matrix: Transform) -> "Box":
        corners = [(x, y) for x in (self.x, self.right) for y in (self.y, self.bottom)]
        xs, ys = zip(*matrix.transformPoints(corners), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def as_attributes(self) -> dict[str, str]:
        return {name: f"{round(value, 3):g}" for name, value in zip(self._fields, self, strict=True)}


def tag_of(element: Element) -> str:
    """An SVG element's tag. It is empty for an element of another kind, such as an editor's own."""
    namespace, _, tag = element.tag.rpartition("}")
    return tag if namespace in ("", "{" + SVG) else ""


def attributes(values: Mapping[str, str]) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in values.items())


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def length(text: str | None, default: float = 0, whole: float = 0) -> float:
    """A length in user units. `whole` is what 100% or 1em stands for."""
    if not (found := _LENGTH.match(text or "")):
        return default
    return float(found[1]) * {**PIXELS_IN, "%": whole / 100, "em": whole}.get(found[2], 1)


def transform_of(element: Element) -> Transform:
    matrix = Transform()
    for name, arguments in re.findall(r"(\w+)\s*\(([^()]*)\)", element.get("transform", "")):
        match name, numbers(arguments):
            case "matrix", [*six] if len(six) == 6:
                matrix = matrix.transform(six)
            case "translate", [x, *y]:
                matrix = matrix.translate(x, y[0] if y else 0)
            case "scale", [x, *y]:
                matrix = matrix.scale(x, y[0] if y else x)
            case "rotate", [angle, *centre]:
                left, top = (*centre, 0, 0)[:2]
                matrix = matrix.translate(left, top).rotate(math.radians(angle)).translate(-left, -top)
    return matrix


def scale_of(matrix: Transform) -> float:
    return math.sqrt(abs(matrix.xx * matrix.yy - matrix.xy * matrix.yx))


def box_of(element: Element, page: Box) -> Box | None:
    """The box around a shape or an image, before its own transform."""
    if tag_of(element) in ("rect", "image"):
        wholes = (page.width, page.height) * 2
        sides = zip(Box._fields, wholes, strict=True)
        return Box(*(length(element.get(name), whole=whole) for name, whole in sides))
    builder, pen = PathBuilder(), BoundsPen(None)
    geometry = {name: value for name, value in element.items() if name != "transform"}
    try:
        builder.add_path_from_element(Element(tag_of(element), geometry))
        for path in builder.paths:
            parse_path(path, pen)
    except (ValueError, TypeError, IndexError):
        return None
    left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
    return Box(left, top, right - left, bottom - top) if pen.bounds else None


def declarations(style: str) -> dict[str, str]:
    """The properties in a `style` attribute. A CSS parser would take a placeholder for a nested block."""
    pairs = (declaration.partition(":") for declaration in style.split(";"))
    return {
        name.strip(): value.removesuffix("!important").strip() for name, _, value in pairs if value.strip()
    }


class StyleSheet:
    """The rules of a file's <style> elements that select by one tag, class or id, as editors write them."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        css = "".join(element.text or "" for element in root.iter() if tag_of(element) == "style")
        for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                for selector in tinycss2.serialize(rule.prelude).split(","):
                    found = declarations(tinycss2.serialize(rule.content))
                    self._rules.setdefault(selector.strip(), {}).update(found)

    def properties(self, element: Element) -> dict[str, str]:
        """All that is stated for the element itself, by attribute, rule or `style`."""
        classes = (f".{name}" for name in element.get("class", "").split())
        stated = dict(element.attrib)
        for selector in (tag_of(element), *classes, f"#{element.get('id')}"):
            stated |= self._rules.get(selector, {})
        return stated | declarations(element.get("style", ""))
