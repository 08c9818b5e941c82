"""A design as a finished SVG."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from html import escape

from game.design import colours, icons, markup, pictures, rows, svg
from game.design.layout_file import fault
from game.design.model import Design, Drawing, Load
from game.design.placeholders import PLACEHOLDER, filled, names_in, placeholder
from game.design.shaping import Run
from game.design.svg import Box, attributes
from game.design.template import COLOUR_PROPERTIES, Part, Side, template_of
from game.design.text_blocks import LONGEST_CELL, TextBlock
from game.design.typesetting import LEGIBLE_POINTS, typeset
from game.text import Message, excerpt

_PLAIN_VALUE = re.compile(r"[\w .+%-]{0,100}")
"""What a cell may put into an attribute. It cannot end a property, start a function or name a path."""
_LARGEST_NUMBER = 10_000
"""The renderer fails on a shape that is far larger than its page."""
_GEOMETRY = ("x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "d", "points")
_MOST_PIXELS = 4096
_EDGE_MM = 0.15
"""A rectangle that comes this near to the card's edge goes on into the bleed."""


def draw(design: Design, load: Load, pixels: tuple[int, int], bleed_mm: float = 0) -> Drawing:
    """The SVG is `pixels` large, bleed included. It links to no file."""
    template = template_of(design.layout)
    side = template.back if design.is_back and template.back else template.front
    painter = _Painter(design, side, load, pixels, bleed_mm)
    view = painter.view
    page = {
        "xmlns": svg.SVG,
        "width": str(pixels[0]),
        "height": str(pixels[1]),
        "viewBox": " ".join(f"{length:.7g}" for length in view),
        "preserveAspectRatio": "none",
    }
    paper = attributes({**view.inset(-1).as_attributes(), "fill": colours.WHITE})
    body = painter.drawn(side.root)
    return Drawing(f"<svg{attributes(page)}><rect{paper}/>{body}</svg>", tuple(painter.problems))


class _Painter:
    def __init__(
        self, design: Design, side: Side, load: Load, pixels: pictures.Size, bleed_mm: float
    ) -> None:
        self.values, self.colours = dict(design.values), dict(design.colours)
        self.pictures, self.load, self.card = dict(design.pictures), load, side.card
        self.problems: list[Message] = []
        self.file, self.clips = design.layout.file, 0
        width, height = design.size_mm
        self.unit_mm = min(width / side.card.width, height / side.card.height)
        self.view = side.card.inset(
            (side.card.width - (width + 2 * bleed_mm) / self.unit_mm) / 2,
            (side.card.height - (height + 2 * bleed_mm) / self.unit_mm) / 2,
        )
        self.unit_pixels = pixels[0] / self.view.width, pixels[1] / self.view.height

    def drawn(self, part: Part) -> str:
        if not all(condition.holds(self.values) for condition in part.conditions):
            return ""
        own, style = self._filled(part, part.attributes), self._filled(part, part.style)
        if style.get("display", own.get("display")) == "none":
            return ""
        if part.text:
            return _element("g", own, style, self._text(part, part.text))
        box, behind = part.box and self._into_the_bleed(part, part.box), ""
        if box and box != part.box:
            if style.get("stroke", "none") != "none" and not part.link:  # a border stays where it is
                behind = _element("rect", own | box.as_attributes() | {"id": ""}, style)
            else:
                own |= box.as_attributes()
        if part.tag == "image":
            return self._image(part, box, own, style) if box else ""
        if part.link and box and (picture := self._image(part, box, box.as_attributes(), {})):
            return self._shape_with(picture, part.tag, own, style)
        inside = [
            self.drawn(child)
            if isinstance(child, Part)
            else escape(markup.cleaned(filled(child, self.values)))
            for child in part.children
        ]
        if part.row is not None:
            inside = list(rows.closed_up(part, inside))
        return behind + _element(part.tag, own, style, "".join(inside))

    def _note(self, problem: Message) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def _filled(self, part: Part, properties: Mapping[str, str]) -> dict[str, str]:
        """A property is left out if its cell is empty or not fit for it."""
        done = {}
        for name, value in properties.items():
            if "{{" not in value:
                done[name] = value
            elif name in COLOUR_PROPERTIES and not value.startswith("url("):
                done[name] = self._colour(part, value)
            elif cells := [self.values.get(column, "").strip() for column in names_in(value)]:
                if wrong := next((cell for cell in cells if not _may_fill(value, cell)), None):
                    cause = Message(
                        "“{cell}” cannot set {attribute}, which takes a plain word or a number up to {most}.",
                        cell=excerpt(wrong),
                        attribute=excerpt(name),
                        most=_LARGEST_NUMBER,
                    )
                    self._note(fault(self.file, cause, part.name))
                elif all(cells):
                    done[name] = filled(value, self.values)
        return done

    def _colour(self, part: Part, value: str) -> str:
        if found := PLACEHOLDER.fullmatch(value):
            name, shade = placeholder(found[1])
            return colours.shaded(self.colours[name], shade)
        if not (colour := colours.parse(text := filled(value, self.values))):
            self._note(fault(self.file, Message("“{cell}” is not a colour.", cell=excerpt(text)), part.name))
        return colour or "none"

    def _into_the_bleed(self, part: Part, box: Box) -> Box:
        matrix, card, view = part.matrix, self.card, self.view
        if not (_has_a_known_place(part) and min(box[2:]) > 0):
            return box
        on_page, inner = box.transformed(matrix), card.inset(_EDGE_MM / self.unit_mm)
        left = min(on_page.x, view.x) if on_page.x <= inner.x < on_page.right else on_page.x
        top = min(on_page.y, view.y) if on_page.y <= inner.y < on_page.bottom else on_page.y
        right = max(on_page.right, view.right) if on_page.x < inner.right <= on_page.right else on_page.right
        bottom = (
            max(on_page.bottom, view.bottom) if on_page.y < inner.bottom <= on_page.bottom else on_page.bottom
        )
        if (left, top, right, bottom) == (on_page.x, on_page.y, on_page.right, on_page.bottom):
            return box
        return Box(left, top, right - left, bottom - top).transformed(matrix.inverse())

    def _scales(self, part: Part) -> tuple[float, float]:
        """The pixels in one of the part's own units, across and down."""
        matrix, (across, down) = part.matrix, self.unit_pixels
        return across * math.hypot(matrix.xx, matrix.xy), down * math.hypot(matrix.yx, matrix.yy)

    def _pixels(self, part: Part, width: float, height: float) -> pictures.Size:
        sides = zip((width, height), self._scales(part), strict=True)
        across, down = (min(_MOST_PIXELS, max(1, math.ceil(side * scale))) for side, scale in sides)
        return across, down

    def _image(self, part: Part, box: Box, own: Mapping[str, str], style: Mapping[str, str]) -> str:
        if re.match(r"data:[^,#]*,", part.link):
            return _element("image", {**own, "href": part.link}, style)
        if min(box[2:]) <= 0 or part.link not in self.pictures:
            return ""
        size = self._pixels(part, box.width, box.height)
        if (image := self.load(self.pictures[part.link])) is None:
            return ""
        is_from_a_cell = "{{" in part.link
        has_its_shape = abs(image.width / image.height / (box.width / box.height) - 1) < 0.005
        if not (has_its_shape or (is_from_a_cell and not (part.is_fitted or pictures.is_cut_out(image)))):
            own = {**own, "preserveAspectRatio": "xMidYMid meet"} if is_from_a_cell else own
            return _element("image", {**own, "href": pictures.data_url(pictures.reduced(image, size))}, style)
        own = {**own, "preserveAspectRatio": "none", "href": pictures.data_url(pictures.cropped(image, size))}
        if _has_a_known_place(part) and max(size) < _MOST_PIXELS:
            # Pixel on pixel, the renderer only copies it. To resample it costs more than all the rest.
            width, height = (side / scale for side, scale in zip(size, self._scales(part), strict=True))
            exact = box.inset((box.width - width) / 2, (box.height - height) / 2)
            own |= {name: f"{length:.7g}" for name, length in exact._asdict().items()}
            own["image-rendering"] = "optimizeSpeed"
            style = {name: value for name, value in style.items() if name != "image-rendering"}
        return _element("image", own, style)

    def _shape_with(self, picture: str, tag: str, own: dict[str, str], style: dict[str, str]) -> str:
        """The shape's fill, then the picture cut to the shape, and then the shape's stroke."""
        outline = {name: own.pop(name) for name in _GEOMETRY if name in own}
        if tag != "rect" or outline.keys() & {"rx", "ry"}:  # a clip is slow, so only these get one
            self.clips += 1
            clip = _element("clipPath", {"id": f"picture-clip-{self.clips}"}, {}, _element(tag, outline, {}))
            picture = f'{clip}<g clip-path="url(#picture-clip-{self.clips})">{picture}</g>'
        fill, stroke = (_element(tag, outline, {paint: "none"}) for paint in ("stroke", "fill"))
        return _element("g", own, style, fill + picture + stroke)

    def _icon(self, part: Part, size: float, name: str) -> str:
        if (link := f"{{{name}}}") in self.pictures:
            if (image := self.load(self.pictures[link])) is None:
                return "<g/>"
            small = pictures.reduced(image, self._pixels(part, 1.5 * size, 1.5 * size))
            return f'<image width="100" height="100" href="{pictures.data_url(small)}"/>'
        if not (drawn := icons.drawn(name)):
            self._note(
                Message("there is no icon “{name}”. Add {name}.png or {name}.svg.", name=excerpt(name))
            )
        return drawn

    def _painted(self, part: Part, run: Run) -> Run:
        paint = tuple(self._filled(part, dict(run.style.paint)).items())
        return run._replace(style=replace(run.style, paint=paint)) if paint else run

    def _text(self, part: Part, block: TextBlock) -> str:
        icon = partial(self._icon, part, max((chunk.style.size for chunk in block.chunks), default=0))
        paragraphs = [
            [self._painted(part, piece) for run in runs for piece in icons.with_emoji(run)]
            for runs in block.paragraphs(self.values, icon)
        ]
        done = typeset(paragraphs, block.frame, self.unit_mm * svg.scale_of(part.matrix))
        start = excerpt(" ".join("".join(run.text for run in runs) for runs in paragraphs), 30)
        cells = (self.values.get(chunk.text, "") for chunk in block.chunks if chunk.is_placeholder)
        if done.is_cut or any(len(cell) > LONGEST_CELL for cell in cells):
            self._note(Message("the text “{text}” does not fit, and is cut short.", text=start))
        elif done.is_too_small:
            problem = Message(
                "the text “{text}” fits only at {size} pt, and under {least} pt is hard to read.",
                text=start,
                size=format(int(done.points * 10) / 10, "g"),
                least=LEGIBLE_POINTS,
            )
            self._note(problem)
        if done.missing:
            letters = ", ".join(f"{letter} (U+{ord(letter[0]):04X})" for letter in done.missing[:5])
            self._note(Message("no font on this computer has {letters}.", letters=letters))
        return done.svg


def _has_a_known_place(part: Part) -> bool:
    """Whether it is an upright rectangle that is drawn just where it lies, whatever the cells say."""
    is_fixed = not any("{{" in part.attributes.get(name, "") for name in Box._fields)
    is_upright = not (part.matrix.xy or part.matrix.yx) and svg.scale_of(part.matrix) > 0
    return part.may_bleed and is_fixed and is_upright


def _may_fill(value: str, cell: str) -> bool:
    is_too_large = "#" not in value and any(abs(number) > _LARGEST_NUMBER for number in svg.numbers(cell))
    return bool(_PLAIN_VALUE.fullmatch(cell)) and not is_too_large


def _element(tag: str, own: Mapping[str, str], style: Mapping[str, str], inside: str = "") -> str:
    declarations = {"style": ";".join(f"{name}:{value}" for name, value in style.items())} if style else {}
    return f"<{tag}{attributes({**own, **declarations})}>{inside}</{tag}>"
