"""Writes the elements of a layout as Inkscape would, so that a designer can go on with it there."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

from game.design import colours, fonts, svg
from game.design.looks import Paint
from game.design.svg import Box, attributes

PAGE_GAP = 20
"""The millimetres between the front's page and the back's."""


class Words(NamedTuple):
    """A span of text, and how it differs from the text around it."""

    text: str
    style: str = ""


class LayoutWriter:
    def __init__(self, card: Box, unit: float) -> None:
        self.card, self.unit = card, unit
        self.sample = colours.parse("blue") or colours.INK
        """An editor shows this colour where each card has its own."""
        self._boxes: list[str] = []

    def document(self, layers: Iterable[str]) -> str:
        _x, _y, width, height = self.card.as_attributes().values()
        root = {"xmlns": svg.SVG, "xmlns:inkscape": svg.INKSCAPE, "xmlns:sodipodi": svg.SODIPODI}
        root |= {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
        pages = [self.card, self.card._replace(x=self.card.width + PAGE_GAP)]
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f"<svg{attributes(root)}>",
            '<sodipodi:namedview inkscape:document-units="mm">',
            *(f"<inkscape:page{attributes(page.as_attributes())}/>" for page in pages),
            "</sodipodi:namedview>",
            *layers,
            "<defs>",
            *self._boxes,
            "</defs>",
            "</svg>\n",
        ]
        return "\n".join(lines)

    def group(self, name: str, parts: Iterable[str], **more: str) -> str:
        inside = "\n".join(filter(None, parts))
        return inside and f"<g{attributes({'inkscape:label': name, **more})}>\n{inside}\n</g>"

    def layer(self, name: str, parts: Iterable[str], **more: str) -> str:
        return self.group(name, parts, **{"inkscape:groupmode": "layer", **more})

    def rectangle(self, name: str, box: Box, paint: Paint) -> str:
        radius = min(paint.radius * self.unit, box.height / 2)
        return self.shape(
            "rect", name, box.as_attributes() | ({"rx": f"{radius:.3g}"} if radius else {}), paint
        )

    def circle(self, name: str, centre: tuple[float, float], radius: float, paint: Paint) -> str:
        geometry = {"cx": f"{centre[0]:.2f}", "cy": f"{centre[1]:.2f}", "r": f"{radius:.2f}"}
        return self.shape("circle", name, geometry, paint)

    def polygons(self, name: str, outlines: Iterable[Iterable[tuple[float, float]]], paint: Paint) -> str:
        data = "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in outline) + "z" for outline in outlines)
        return self.shape("path", name, {"d": data}, paint)

    def shape(self, tag: str, name: str, geometry: Mapping[str, str], paint: Paint) -> str:
        if paint.fill == paint.stroke == "none" and "picture" not in name:
            return ""
        label, style = self._painted(name, fill=paint.fill, stroke=paint.stroke)
        style += f";stroke-width:{paint.line * self.unit:.3g}" if paint.line else ""
        return f"<{tag}{attributes({'inkscape:label': label, **geometry, 'style': style})}/>"

    def text(
        self,
        name: str,
        box: Box,
        lines: Sequence[Sequence[Words]] | str,
        size: float,
        ink: str,
        *,
        font: str = fonts.SANS,
        style: str = "font-weight:800;line-height:1.05",
        align: str = "center",
    ) -> str:
        """A text that wraps in its box, and stands halfway down it."""
        anchor = f"box{len(self._boxes) + 1}"
        self._boxes.append(f"<rect{attributes({'id': anchor, **box.as_attributes()})}/>")
        label, fill = self._painted(f"{name}; middle", fill=ink)
        style = f"font-family:'{font}';font-size:{size:.3g}px;{style};text-align:{align};{fill}"
        own = {"inkscape:label": label, "style": f"{style};white-space:pre;shape-inside:url(#{anchor})"}
        spans = [[Words(lines)]] if isinstance(lines, str) else lines
        inside = "\n".join("".join(map(_span, line)) for line in spans)
        return inside and f'<text xml:space="preserve"{attributes(own)}>{inside}</text>'

    def _painted(self, name: str, **paints: str) -> tuple[str, str]:
        """A part's name, with the orders for its colours, and its style."""
        orders, style = [name], []
        for paint, colour in paints.items():
            if colour in colours.SHADES:
                orders.append(f"{paint} {{{{@colour{colour and '|'}{colour}}}}}")
                colour = colours.SHADES[colour](self.sample)
            style.append(f"{paint}:{colour}")
        return "; ".join(orders), ";".join(style)


def _span(words: Words) -> str:
    text = escape(words.text, quote=False)
    return f"<tspan{attributes({'style': words.style})}>{text}</tspan>" if words.style and text else text
