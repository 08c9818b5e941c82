"""Which part of an automatic card shows each column of a list."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

from game import graphemes
from game.design import colours, icons, markup
from game.design.model import DeckList, Find
from game.design.words import words_of
from game.text import Message

PICTURE_FILE = re.compile(r"[^{}\n]{1,110}\.(png|jpe?g|svgz?|webp|avif|gif|bmp|tiff?)", re.I)
MOST_FIGURES = 5
"""So many fit along a card's foot. The others go into its text."""

_MOST_TYPES = 3
_MOST_DETAILS = 40
_MOST_IN_SMALL_PRINT = 3
_FIGURE = re.compile(r"[-+−–$€£×x]?(\d[\d.,]*|[X*?∞½])([-+–/d]\d*[*X]?)?\s?[+%$€₫kKMgx×]?|[-–—]")
_HEADINGS = {
    "remark": r"((dev|design|designers?|my|internal|playtest|balance|art) )?(notes?|comments?|remarks?)"
    r"|to ?do|ghi chu|notizen|(art|image) (prompt|brief|description|idea)",
    "tool": r"(.+ )?(font|layout|template|offset|url|link)( .+)?",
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

    @cached_property
    def meaning(self) -> str:
        words = " ".join(words_of(self.heading))
        return next((meaning for meaning, known in _HEADINGS.items() if re.fullmatch(known, words)), "")

    @cached_property
    def lengths(self) -> list[int]:
        """An icon counts as two letters."""
        return [len(markup.ICON.sub("..", cell)) for cell in self.cells]

    @property
    def usual_length(self) -> float:
        return median(self.lengths)

    def share(self, test: Callable[[str], object]) -> float:
        different = set(self.cells)
        return sum(bool(test(cell)) for cell in different) / len(different)

    @property
    def is_figure(self) -> bool:
        if self.meaning == "cost":
            return max(self.lengths) <= 8
        return max(self.lengths) <= 8 and self.share(_is_figure) >= 0.6

    @property
    def is_term(self) -> bool:
        """Whether its cells are a few words that say something without their heading."""
        return self.usual_length >= 3 and max(self.lengths) <= 40 and not self.is_figure


def _is_figure(cell: str) -> bool:
    rest = markup.ICON.sub("", cell).strip()
    return bool(_FIGURE.fullmatch(rest)) or not re.search(r"[^\W\d]", rest)


@dataclass
class Plan:
    title: Column | None = None
    """It takes the place of the names, if the list has none that can head a card."""
    colour: Column | None = None
    series: Column | None = None
    """The titles, if they repeat as types do. They then give the colours."""
    icon: Column | None = None
    cost: Column | None = None
    types: list[Column] = field(default_factory=list)
    figures: list[Column] = field(default_factory=list)
    texts: list[Column] = field(default_factory=list)
    details: list[list[Column]] = field(default_factory=list)
    """Each is shown after its heading. Several columns may make one, as `bonus num` and `bonus type` do."""
    flavour: list[Column] = field(default_factory=list)
    small_print: list[Column] = field(default_factory=list)
    unshown: dict[str, Message] = field(default_factory=dict)

    @property
    def body(self) -> list[Column]:
        return [*self.texts, *(column for detail in self.details for column in detail), *self.flavour]

    def is_run_together(self, detail: Sequence[Column]) -> bool:
        """Short details share a paragraph."""
        return len(self.details) > 1 and sum(column.usual_length for column in detail) <= 16


def filled_columns(deck: DeckList) -> list[Column]:
    cells: dict[str, list[str]] = {heading: [] for heading in deck.headings}
    for row in deck.rows:
        for heading, cell in row.cells.items():
            if cell.strip():
                cells.setdefault(heading, []).append(cell.strip())
    return [Column(heading, filled) for heading, filled in cells.items() if filled]


def plan_of(deck: DeckList, find: Find) -> Plan:
    columns = filled_columns(deck)
    plan = Plan(texts=[column for column in columns if deck.roles.get(column.heading) == "text"])
    names = next((column for column in columns if deck.roles.get(column.heading) == "name"), None)
    _choose_title(plan, names)
    if (titles := plan.title or names) and len(set(titles.cells)) <= min(12, len(titles.cells) / 2):
        plan.series = titles
    others = [column for column in columns if column.heading not in deck.roles]
    pairs = _pairs(others)
    for column in others:
        if pair := pairs.get(column.heading):
            plan.details += [pair] if column is pair[0] else []
        elif not _place(plan, column, find):
            plan.details.append([column])
    _settle(plan, len(deck.rows))
    order = {column.heading: at for at, column in enumerate(columns)}
    plan.details.sort(key=lambda detail: order[detail[0].heading])
    no_room = Message("a card has no room for so many columns.")
    plan.unshown |= {column.heading: no_room for detail in plan.details[_MOST_DETAILS:] for column in detail}
    del plan.details[_MOST_DETAILS:]
    return plan


def _choose_title(plan: Plan, names: Column | None) -> None:
    """A word or two under `Text` is a better title than no name, or than a sentence."""
    has_short_texts = plan.texts and plan.texts[0].usual_length <= 14 and max(plan.texts[0].lengths) <= 30
    if has_short_texts and (names is None or names.usual_length > 24):
        plan.title = plan.texts[0]
        plan.texts[:1] = [names] if names else []


def _pairs(columns: Sequence[Column]) -> dict[str, list[Column]]:
    """By heading, the columns that give an amount and its kind, with the amount first."""
    halves: defaultdict[tuple[str, ...], dict[bool, Column]] = defaultdict(dict)
    for column in columns:
        *stem, last = words_of(column.heading) or ("",)
        if stem and stem != ["card"] and last in ("num", "number", "amount", "qty", "value", "type", "kind"):
            halves[tuple(stem)][last in ("type", "kind")] = column
    pairs = [[half[False], half[True]] for half in halves.values() if len(half) == 2]
    return {column.heading: pair for pair in pairs for column in pair}


def _place(plan: Plan, column: Column, find: Find) -> bool:
    """Give a column a part of its own, or a reason why it has none. Otherwise it is a detail."""
    meaning, is_files = column.meaning, column.share(PICTURE_FILE.fullmatch) > 0.5
    is_pictured = (is_files or meaning == "icon") and column.share(lambda cell: icon_in(cell, find))
    if meaning == "remark":
        plan.unshown[column.heading] = Message("it seems to hold your own notes. Rename it to have it shown.")
    elif meaning == "tool":
        plan.unshown[column.heading] = Message(
            "it seems to be for another program. Rename it to have it shown."
        )
    elif (is_files and not is_pictured) or (meaning == "icon" and is_pictured <= 0.5):
        plan.unshown[column.heading] = Message("it names pictures that are not in the source.")
    elif meaning == "icon" and not plan.icon:
        plan.icon = column
    elif not plan.colour and _is_of_colours(column):
        plan.colour = column
    elif meaning == "flavour":
        plan.flavour.append(column)
    elif meaning == "small" and max(column.lengths) <= 30:
        plan.small_print.append(column)
    elif column.is_figure:
        plan.figures.append(column)
    elif meaning in ("type", "rank", "colour") and column.is_term:
        plan.types.append(column)
    else:
        return False
    return True


def _is_of_colours(column: Column) -> bool:
    if column.meaning == "colour":
        return column.share(colours.parse) >= 0.5
    return column.share(lambda cell: re.fullmatch(r"#[0-9a-fA-F]{6}", cell)) == 1


def icon_in(cell: str, find: Find) -> str:
    """The markup for the icon that a cell names, or nothing if it names none."""
    is_sign = graphemes.fits(cell, 1) and not cell.isascii()
    if is_sign or markup.ICON.fullmatch(cell):
        return cell
    is_name = markup.ICON.fullmatch(f"{{{cell}}}")
    return f"{{{cell}}}" if is_name and (icons.named(cell) or find(cell) is not None) else ""


def _settle(plan: Plan, rows: int) -> None:
    """Fill the places that no heading asked for, and move what has no room into the text."""
    usual = [column for column in plan.figures if len(column.cells) >= 0.6 * rows]
    leading = (column for column in usual if words_of(column.heading) in (("level",), ("rank",), ("value",)))
    only = usual[0] if len(plan.figures) == len(usual) == 1 else None
    plan.cost = next((column for column in plan.figures if column.meaning == "cost"), next(leading, only))
    plan.figures = [column for column in plan.figures if column is not plan.cost]
    # Attack, health, points and resources have the first claim to a corner.
    first = sorted(plan.figures, key=lambda column: not icons.for_heading(column.heading))[:MOST_FIGURES]
    plan.figures.sort(key=lambda column: column not in first)
    plan.types.sort(key=lambda column: column.meaning != "type")
    if not plan.types:
        for column, *paired in plan.details:
            is_repeated = (
                len(set(column.cells)) <= min(12, len(column.cells) / 2) and len(column.cells) == rows
            )
            if not paired and is_repeated and column.is_term and max(column.lengths) <= 16:
                plan.types.append(column)
                plan.details.remove([column])
                break
    if not plan.types and plan.colour and plan.colour.share(lambda cell: not re.search(r"[#\d]", cell)) == 1:
        plan.types.append(plan.colour)  # a word still tells the colours apart in a black and white print
    for columns, most in (
        (plan.figures, MOST_FIGURES),
        (plan.types, _MOST_TYPES),
        (plan.small_print, _MOST_IN_SMALL_PRINT),
    ):
        plan.details += [[column] for column in columns[most:]]
        del columns[most:]
