"""Reads a layout's text element, as Inkscape and Figma write it, and fills it from a row."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from xml.etree.ElementTree import Element

from game.design import fonts, markup, shaping
from game.design.placeholders import PLACEHOLDER, Orders, name_of, placeholder
from game.design.shaping import SEPARATOR, Run, Style
from game.design.svg import SODIPODI, Box, StyleSheet, length, numbers, tag_of
from game.design.typesetting import Frame

LONGEST_CELL = 5000
"""No more of a cell is typeset."""

_PAINTS = ("fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "opacity")
_WEIGHTS = {"normal": 400, "bold": 700, "bolder": 700, "lighter": 300}
_ACROSS = {"middle": 0.5, "center": 0.5, "centre": 0.5, "end": 1.0, "right": 1.0, "left": 0.0}
_LARGEST_SIZE = 100_000
_LONGEST_UNBROKEN = 26
"""A phrase of no more letters is kept on one line."""

_Letter = tuple[str, Style]


@dataclass(frozen=True)
class Chunk:
    """The layout's own words, or the name of a placeholder."""

    text: str
    style: Style
    is_placeholder: bool = False


@dataclass(frozen=True)
class TextBlock:
    lines: tuple[tuple[tuple[Chunk, ...], ...], ...]
    """Each line is a list of the phrases between its separators."""
    frame: Frame

    @property
    def chunks(self) -> list[Chunk]:
        return [chunk for line in self.lines for phrase in line for chunk in phrase]

    def paragraphs(self, values: Mapping[str, str], icon: Callable[[str], str]) -> list[list[Run]]:
        """The text for a row. A line or a phrase is left out if all of its placeholders are empty."""
        paragraphs: list[list[Run]] = []
        for line in self.lines:
            phrases = [phrase for phrase in line if _is_shown(phrase, values)]
            if not phrases:
                continue
            paragraphs.append([])
            for at, phrase in enumerate(phrases):
                if at:
                    paragraphs[-1].append(Run(SEPARATOR, phrases[at - 1][-1].style))
                texts = [
                    values.get(c.text, "")[:LONGEST_CELL] if c.is_placeholder else c.text for c in phrase
                ]
                stays_whole = len(phrases) > 1 and sum(map(len, texts)) <= _LONGEST_UNBROKEN
                for chunk, text in zip(phrase, texts, strict=True):
                    _add(
                        paragraphs, text, chunk.style, icon, " " if not stays_whole else "\N{NO-BREAK SPACE}"
                    )
        return [runs if any(run.text.strip() for run in runs) else [] for runs in paragraphs]


def _is_shown(phrase: Sequence[Chunk], values: Mapping[str, str]) -> bool:
    cells = [values.get(chunk.text, "").strip() for chunk in phrase if chunk.is_placeholder]
    return any(cells) or not cells


def _add(
    paragraphs: list[list[Run]], text: str, style: Style, icon: Callable[[str], str], space: str
) -> None:
    for span in markup.spans(text):
        weight = max(fonts.BOLD, style.weight) if span.is_bold else style.weight
        styled = replace(style, weight=weight, is_italic=style.is_italic != span.is_italic)
        if span.is_icon:
            paragraphs[-1].append(Run(f"{{{span.text}}}", styled, icon(span.text)))
            continue
        first, *others = span.text.replace(" ", space).split("\n")
        paragraphs[-1].append(Run(first, styled))
        paragraphs += [[Run(line.lstrip(), styled)] for line in others]


def is_typeset_here(element: Element) -> bool:
    """Text on a path, and fixed words whose letters are placed one by one, are left to the renderer."""
    if any(tag_of(part) == "textPath" for part in element.iter()):
        return False
    rows = [part.get("y") for part in element.iterfind(".//*[@x]")]
    is_hand_placed = len(set(rows)) < len(rows) or any(
        any(numbers(" ".join(part.get(name, "") for name in ("dx", "dy", "rotate"))))
        or len(numbers(part.get("x", ""))) > 1
        for part in element.iter()
    )
    return "{" in "".join(element.itertext()) + name_of(element) or not is_hand_placed


def styled(style: Style, stated: Mapping[str, str]) -> Style:
    """The style within an element that states these properties."""
    size = length(stated.get("font-size"), style.size, whole=style.size)
    weight, spacing = stated.get("font-weight", ""), stated.get("letter-spacing")
    families = tuple(filter(None, (name.strip(" '\"") for name in stated.get("font-family", "").split(","))))
    return replace(
        style,
        families=families or style.families,
        size=min(size, _LARGEST_SIZE) if size > 0 else style.size,
        weight=_WEIGHTS.get(weight) or int(length(weight, style.weight)),
        is_italic=stated["font-style"] != "normal" if "font-style" in stated else style.is_italic,
        spacing=length(spacing, whole=size) / size if spacing and size > 0 else style.spacing,
        is_upper=stated["text-transform"] == "uppercase" if "text-transform" in stated else style.is_upper,
    )


@dataclass
class TextReader:
    element: Element
    sheet: StyleSheet
    style: Style
    stated: Mapping[str, str]
    """The element's properties, with those that it inherits."""
    orders: Orders

    def read(self, box: Box | None, card: Box, clip: Box | None) -> TextBlock:
        """`box` is the text's own, if it has one. Other text is kept within its `clip` or the `card`."""
        letters = list(self._letters(self.element, self.style))
        while letters and letters[-1][0].isspace():
            letters.pop()
        ordered_text = self.orders.text or self.orders.bare
        is_sample = ordered_text and "{{" not in "".join(char for char, _style in letters)
        style = letters[0][1] if letters else self.style
        lines = _lines([(char, style) for char in ordered_text] if is_sample else letters)
        spans = (part for part in self.element.iter() if tag_of(part) in ("tspan", "flowPara"))
        first = {**self.stated, **self.sheet.properties(next(spans, self.element))}
        size = style.size
        across = _ACROSS.get(first.get("text-align" if self._flows else "text-anchor", ""))
        if across is None and box:
            across = _ACROSS.get(first.get("text-anchor", ""))
        ordered = next(
            (_ACROSS[flag] for flag in sorted(self.orders.flags) if flag in _ACROSS.keys() - {"middle"}), None
        )
        down = 0.5 if "middle" in self.orders.flags else 1 if "bottom" in self.orders.flags else 0
        frame = Frame(card, (across or 0) if ordered is None else ordered, down, self._line_height(size))
        if box:
            return TextBlock(lines, replace(frame, box=box.inset(length(first.get("shape-padding")))))
        x, y = length(first.get("x"), whole=card.width), length(first.get("y"), whole=card.height)
        if first.get("dominant-baseline") in ("middle", "central"):
            y += size * self.style.font.cap_height / 2
        if ordered and not across:  # Figma writes only where a line starts, however it is aligned
            sample = "".join(char for char, _style in letters).partition("\n")[0]
            x += ordered * shaping.width_of(sample, style)
        # A title and fixed words shrink to stay on their lines, and small text wraps downwards.
        has_cells = any(chunk.is_placeholder for chunk in TextBlock(lines, frame).chunks)
        wraps = bool(clip or "inline-size" in self.stated or (has_cells and size < 0.07 * min(card[2:])))
        frame = replace(frame, box=clip or card.inset(0.03 * card.width))
        return TextBlock(lines, self._at_a_point(frame, (x, y), size, None if wraps else len(lines)))

    def _at_a_point(self, frame: Frame, point: tuple[float, float], size: float, lines: int | None) -> Frame:
        """The part of the frame that text from this point can use, in so many lines or in any number."""
        safe, across, (x, y) = frame.box, frame.across, point
        rooms = [(x - safe.x) / across] if across else []
        rooms += [(safe.right - x) / (1 - across)] if across < 1 else []
        width = length(self.stated.get("inline-size")) or max(min(rooms), size / 2)
        height = size * frame.line_height * (lines or 1)
        if lines is None:
            height = max(height, safe.bottom - y + size)
        return replace(frame, box=Box(x - across * width, y - size, width, height), down=0, baseline=y)

    @property
    def _flows(self) -> bool:
        """Whether the editor wraps it. Its spans are then only a record of where the lines broke."""
        return tag_of(self.element) == "flowRoot" or self.stated.get("shape-inside", "").startswith("url")

    def _line_height(self, size: float) -> float:
        stated = self.stated.get("line-height", "")
        rows = sorted({length(part.get("y")) for part in self.element.iterfind(".//*[@y]")})
        if re.fullmatch(r"[\d.]+", stated):
            height = length(stated)
        elif not stated and len(rows) > 1 and not self._flows:
            height = (rows[1] - rows[0]) / size
        else:
            height = length(stated, whole=size) / size
        return height if 0.5 <= height <= 5 else 1.25

    def _letters(self, element: Element, style: Style) -> Iterator[_Letter]:
        wraps = self._flows or length(self.stated.get("inline-size")) > 0
        keeps_breaks = wraps and self.stated.get("white-space", "").startswith("pre")

        def of(text: str | None) -> Iterator[_Letter]:
            if text and not keeps_breaks:
                text = "" if text.isspace() and "\n" in text else re.sub(r"\s*\n\s*", " ", text)
            return ((char, style) for char in text or "")

        yield from of(element.text)
        row, previous = element.get("y"), element.text or ""
        for child in element:
            if tag_of(child) in ("tspan", "a", "flowPara", "flowSpan", "flowDiv"):
                is_line = tag_of(child) == "flowPara" or child.get(f"{{{SODIPODI}}}role") == "line"
                has_moved = not wraps and (child.get("y", row) != row or (child.get("x") and child.get("dy")))
                # Figma leaves the space at the end of a line that it wrapped.
                if (is_line and (previous or child is not element[0])) or (
                    has_moved and previous.strip() and not previous.endswith(" ")
                ):
                    yield "\n", style
                stated = self.sheet.properties(child)
                paint = {
                    name: stated[name]
                    for name in _PAINTS
                    if name in stated.keys() - self.orders.paints.keys()
                }
                inner = replace(styled(style, stated), paint=tuple((dict(style.paint) | paint).items()))
                yield from self._letters(child, inner)
                row, previous = child.get("y", row), "".join(child.itertext())
            yield from of(child.tail)


def _lines(letters: Sequence[_Letter]) -> tuple[tuple[tuple[Chunk, ...], ...], ...]:
    """Find the placeholders in the whole text, since an editor may split one over several spans."""
    text = "".join(char for char, _style in letters)
    lines: list[list[list[Chunk]]] = [[[]]]
    done = len(text) - len(text.lstrip())
    for found in re.finditer(rf"{PLACEHOLDER.pattern}|[ ]*\n[ ]*|{SEPARATOR}|\Z", text):
        if found.start() < done:
            continue
        for style, same in groupby(letters[done : found.start()], lambda letter: letter[1]):
            lines[-1][-1].append(Chunk("".join(char for char, _style in same), style))
        done = found.end()
        if found[1]:
            lines[-1][-1].append(Chunk(placeholder(found[1]).name, letters[found.start(1)][1], True))
        elif "\n" in found[0]:
            lines.append([[]])
        elif found[0] and lines[-1][-1]:
            lines[-1].append([])
    return tuple(tuple(map(tuple, line)) for line in lines)
