"""Which part of an automatic card shows each column of a list."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.design import badges, colours, icons
from game.design.columns import PICTURE_FILE, Column, filled_columns, icon_in
from game.design.model import DeckList, Find
from game.design.scale import Scale
from game.design.words import key_of, words_of
from game.text import Message

_MOST_FIGURES = 12
_MOST_TYPES = 3
_MOST_DETAILS = 40
_MOST_IN_SMALL_PRINT = 3
_ADDRESS = re.compile(r"https?://|www\.", re.I)


@dataclass
class Plan:
    illustrated: frozenset[int] = frozenset()
    """The rows that have a picture."""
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


def plan_of(deck: DeckList, find: Find) -> Plan:
    columns = filled_columns(deck)
    plan = Plan(texts=[column for column in columns if deck.roles.get(column.heading) == "text"])
    plan.illustrated = frozenset(at for at, row in enumerate(deck.rows) if row.picture is not None)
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
    _settle_figures(plan, Scale(deck.size_mm), len(deck.rows))
    _settle_types(plan, len(deck.rows))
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
    elif meaning == "tool" or (meaning == "link" and column.share(_ADDRESS.match) >= 0.5):
        plan.unshown[column.heading] = Message(
            "it seems to be for another program. Rename it to have it shown."
        )
    elif meaning == "icon" and is_pictured <= 0.5 and not is_files and max(column.lengths) <= 3:
        plan.figures.append(column)  # letters, such as an element's symbol
    elif (is_files and not is_pictured) or (meaning == "icon" and is_pictured <= 0.5):
        plan.unshown[column.heading] = Message("it names pictures that are not in the source.")
    elif meaning == "icon" and not (plan.icon or column.rows & plan.illustrated):
        plan.icon = column
    elif meaning == "icon" and max(column.lengths) <= 8:  # the window is taken
        plan.figures.append(column)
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


def _settle_figures(plan: Plan, scale: Scale, rows: int) -> None:
    """Only a heading earns the top corner, so that a column has one place in all of a game's decks."""
    longest_cost = min(scale.size) / 4
    costs = [
        column
        for column, *paired in (*([figure] for figure in plan.figures), *plan.details)
        if column.meaning == "cost" and not paired and max(column.lengths) <= longest_cost
    ]
    if len(costs) > 1:  # `Wood cost` and `Stone cost` stay together
        costs = [column for column in costs if key_of(column.heading) in ("cost", "price")]
    ranks = [
        column
        for column in plan.figures
        if key_of(column.heading) in ("level", "rank", "value") and len(column.cells) >= 0.6 * rows
    ]
    plan.cost = next(iter(costs + ranks), None)
    plan.details = [detail for detail in plan.details if detail != [plan.cost]]
    figures = [column for column in plan.figures if column is not plan.cost]
    kept: list[Column] = []
    # Attack, health, points and resources have the first claim to a badge.
    for column in sorted(figures, key=lambda column: not icons.for_heading(column.heading))[:_MOST_FIGURES]:
        if badges.have_room([*kept, column], scale):
            kept.append(column)
    plan.figures = [column for column in figures if column in kept]
    plan.details += [[column] for column in figures if column not in kept]


def _settle_types(plan: Plan, rows: int) -> None:
    """Fill a type line that no heading asked for, and move what has no room into the text."""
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
    for columns, most in ((plan.types, _MOST_TYPES), (plan.small_print, _MOST_IN_SMALL_PRINT)):
        plan.details += [[column] for column in columns[most:]]
        del columns[most:]
