"""The little markup that a cell may have: bold, italics, line breaks and icons. All else is plain text."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from game.graphemes import without_invisibles

ICON = re.compile(r"(?<![\\{])\{([^{}\n]{1,120})\}")

_BREAK = re.compile(
    # Windows paths keep their backslashes, as in `{icons\night.png}` and `C:\Users\nick`.
    r"(?P<path>\{[^{}\n]{1,120}\.[a-z]{3,4}\}|\b[a-z]:\\(?:(?!n|13\\)\w[!-;=-~]*|[\w\\]+\.[a-z]{3}\b))"
    r"|\r\n?|[\v\f\u2028\u2029]|(?<!\\)(?-i:\\n)|\\13\\|<br ?/?>",
    re.I,
)
_TOKEN = re.compile(
    rf"\\(?P<escaped>[*_{{}}<\\])|(?P<icon>{ICON.pattern})|<(?P<tag>/?(?:b|strong|i|em))>|(?P<mark>\*+|_+)",
    re.I,
)
_MARKED = {1: (False, True), 2: (True, False), 3: (True, True)}
"""Whether so many stars mean bold, and whether they mean italics."""


class Span(NamedTuple):
    text: str
    is_bold: bool = False
    is_italic: bool = False
    is_icon: bool = False
    """Then the text is the icon's name."""


def cleaned(cell: str) -> str:
    """A cell with every kind of line break as a newline, and without characters that show nothing."""
    lines = _BREAK.sub(lambda found: found["path"] or "\n", unicodedata.normalize("NFC", cell)).split("\n")
    return "\n".join(without_invisibles(line.replace("\t", " ")) for line in lines)


def icon_names(cell: str) -> list[str]:
    return [span.text for span in spans(cell) if span.is_icon] if "{" in cell else []


def plain_text(cell: str) -> str:
    """A cell without its markup, and with each icon's name in the icon's place."""
    return "".join(span.text for span in spans(cell))


def literal(text: str) -> str:
    """Markup that shows this very text."""
    return re.sub(r"[*_{}<\\]", r"\\\g<0>", text)


def spans(cell: str) -> Iterator[Span]:
    text = cleaned(cell)
    tokens = list(_TOKEN.finditer(text))
    turns = _paired_marks(text, tokens)
    bold = italic = done = 0
    for token in tokens:
        if token["mark"] and token.start() not in turns:
            continue
        if token.start() > done:
            yield Span(text[done : token.start()], bold > 0, italic > 0)
        done = token.end()
        if token["escaped"]:
            yield Span(token["escaped"], bold > 0, italic > 0)
        elif token["icon"]:
            yield Span(token["icon"][1:-1].strip(), bold > 0, italic > 0, is_icon=True)
        else:
            if tag := token["tag"]:
                turn, is_bold = -1 if tag[0] == "/" else 1, tag.lower().lstrip("/") in ("b", "strong")
                is_italic = not is_bold
            else:
                turn, (is_bold, is_italic) = turns[token.start()], _MARKED[len(token["mark"])]
            bold, italic = max(0, bold + turn * is_bold), max(0, italic + turn * is_italic)
    if done < len(text):
        yield Span(text[done:], bold > 0, italic > 0)


def _paired_marks(text: str, tokens: list[re.Match[str]]) -> dict[int, int]:
    """By position, 1 for a mark that opens and -1 for one that closes. `2*3*4` and `a ___ b` have none."""
    turns: dict[int, int] = {}
    opened: dict[str, int] = {}
    for token in tokens:
        mark, start = token["mark"], token.start()
        if not mark or len(mark) not in _MARKED:
            continue
        before, after = text[start - 1 : start] or " ", text[token.end() : token.end() + 1] or " "
        may_touch_a_word = mark in ("**", "***")
        # `___.` is a blank, and `*/*` is a figure.
        starts_words = (
            after.isalnum() if mark[0] == "_" else not (after.isspace() or (mark == "*" and after in "/,)"))
        )
        if mark in opened and not before.isspace() and (may_touch_a_word or not after.isalnum()):
            turns |= {opened.pop(mark): 1, start: -1}
        elif mark == "***" and opened.keys() >= {"*", "**"} and not before.isspace():
            turns |= {opened.pop("*"): 1, opened.pop("**"): 1, start: -1}
        elif starts_words and (may_touch_a_word or not before.isalnum()):
            opened[mark] = start
    return turns
