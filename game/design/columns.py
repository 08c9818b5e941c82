"""A list's columns, and what their headings and cells say about them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from game import graphemes
from game.design import icons, markup
from game.design.model import DeckList, Find
from game.design.words import words_of
from game.text import excerpt, plain

PICTURE_FILE = re.compile(r"[^{}\n]{1,110}\.(png|jpe?g|svgz?|webp|avif|gif|bmp|tiff?)", re.I)

_LONGEST_FIGURE = 8
_FIGURE = re.compile(r"[<>≤≥~±]?[-+−–$€£×x]?(\d[\d.,]*|[X*?∞½])([-+–/d]\d*[*X]?)?\s?[+%$€₫kKMgx×]?|[-–—]")
_HEADINGS = {
    "remark": r"((dev|design|designers?|my|internal|playtest|balance|art) )?(notes?|comments?|remarks?)"
    r"|to ?do|ghi chu|notizen|(art|image) (prompt|brief|description|idea)",
    "tool": r"(.+ )?(font|layout|template|offset)( .+)?",
    "link": r"(.+ )?(url|link)( .+)?",
    "colour": r"((card|frame|border|background|bg|type) )?colou?r( (code|hex|name))?|mau( sac| the| nen)?"
    r"|farbe|couleur|colore|cor|kleur|kolor|цвет|hex|background|bg",
    "flavour": r".*\bflavou?r\b.*|quote|lore|snark|fluff|story|tagline|loi dan|trich dan|loi thoai|zitat",
    "icon": r"(.+ )?(icon|symbol|emblem)( file| name)?|bieu tuong",
    "small": r"((card|set) )?(id|code|no|number|num|serial)|set|expansion|edition|version|artist|illustrator"
    r"|credits?|copyright|ma|stt|hoa si",
    "cost": r"(.+ )?(cost|price)|mana|gia( tien)?|chi phi|kosten|cout|coste?|costo|custo|koszt|цена",
    "type": r"(card )?(sub ?|super ?)?(type|kind|category|class|faction|suit|tribe|element|school)s?"
    r"|family|race|loai( the| bai)?|he|phe|nhom|typ|tipo|categorie|categoria|kategorie|тип",
    "rank": r"rarity|tier|stage|era|age|phase|traits?|tags?|do hiem",
}


@dataclass(eq=False)
class Column:
    heading: str
    cells: Sequence[str]
    """Only those that are filled."""
    rows: frozenset[int]
    """The rows that fill it."""

    @cached_property
    def label(self) -> str:
        """The heading as a card shows it: `duct_tape` is “Duct tape”."""
        heading = plain(self.heading[:200])
        words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=\d)|[_{}·]", " ", heading).split()
        text = excerpt(" ".join(words), 40).rstrip(":")
        return text[:1].upper() + text[1:]

    @cached_property
    def meaning(self) -> str:
        words = " ".join(words_of(self.heading))
        return next((meaning for meaning, known in _HEADINGS.items() if re.fullmatch(known, words)), "")

    @cached_property
    def lengths(self) -> list[int]:
        """An icon counts as two letters, and so does a picture's file."""
        return [
            2 if PICTURE_FILE.fullmatch(cell) else len(markup.ICON.sub("..", cell)) for cell in self.cells
        ]

    @property
    def usual_length(self) -> float:
        return median(self.lengths)

    def share(self, test: Callable[[str], object]) -> float:
        different = set(self.cells)
        return sum(bool(test(cell)) for cell in different) / len(different)

    @property
    def is_figure(self) -> bool:
        return max(self.lengths) <= _LONGEST_FIGURE and (
            self.meaning == "cost" or self.share(_is_figure) >= 0.6
        )

    @property
    def is_term(self) -> bool:
        """Whether its cells are a few words that say something without their heading."""
        return self.usual_length >= 3 and max(self.lengths) <= 40 and not self.is_figure


def _is_figure(cell: str) -> bool:
    rest = markup.ICON.sub("", cell).strip()
    return bool(_FIGURE.fullmatch(rest)) or not re.search(r"[^\W\d]", rest)


def filled_columns(deck: DeckList) -> list[Column]:
    cells: dict[str, dict[int, str]] = {heading: {} for heading in deck.headings}
    for at, row in enumerate(deck.rows):
        for heading, cell in row.cells.items():
            if cell.strip():
                cells.setdefault(heading, {})[at] = cell.strip()
    return [Column(heading, list(own.values()), frozenset(own)) for heading, own in cells.items() if own]


def icon_in(cell: str, find: Find) -> str:
    """The markup for the icon that a cell names, or nothing if it names none."""
    is_sign = graphemes.fits(cell, 1) and not cell.isascii()
    if is_sign or markup.ICON.fullmatch(cell):
        return cell
    is_name = markup.ICON.fullmatch(f"{{{cell}}}")
    return f"{{{cell}}}" if is_name and (icons.named(cell) or find(cell) is not None) else ""
