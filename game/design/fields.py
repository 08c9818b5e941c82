"""What each placeholder's name stands for: a column, or something that is worked out for the card."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from game.design import colours, markup
from game.design.anatomy import Anatomy
from game.design.columns import PICTURE_FILE, Column, filled_columns, icon_in
from game.design.emblems import emblem_for
from game.design.model import DeckList, Find, Row
from game.design.plan import Plan
from game.design.shaping import SEPARATOR
from game.design.text_blocks import LONGEST_CELL
from game.design.words import key_of

WORKED_OUT = ("name", "text", "deck", "image", "type", "colour", "emblem", "body")
_SPELLINGS = {"color": "colour", "title": "name", "art": "image", "picture": "image"}


def reference(heading: str, deck: DeckList) -> str:
    """The placeholder for a column. One whose heading cannot stand in braces is called by its number."""
    is_plain = re.fullmatch(r"[^{}|@\s]([^{}|]{0,100}[^{}|\s])?", heading) and heading.isprintable()
    if (is_plain and "  " not in heading) or heading not in deck.headings:
        return f"{{{{{heading}}}}}"
    return f"{{{{@{list(deck.headings).index(heading) + 1}}}}}"


class Fields:
    """A field is a column's heading, or a name from WORKED_OUT after an @."""

    def __init__(self, deck: DeckList, plan: Plan, find: Find) -> None:
        self.deck, self.plan, self.find = deck, plan, find
        self.columns = {column.heading: column for column in filled_columns(deck)}
        self.headings = list(dict.fromkeys([*deck.headings, *self.columns]))
        self.anatomy = Anatomy(deck.size_mm, plan)
        self._palettes: dict[str, Mapping[str, str]] = {}

    def field(self, name: str) -> str | None:
        if name in self.headings:
            return name
        key = key_of(name)
        if name.startswith("@") and re.fullmatch(r"[0-9]+", key):
            return self.headings[int(key) - 1] if 0 < int(key) <= len(self.headings) else None
        if not name.startswith("@") and key:
            for spelling in (str.casefold, key_of):  # accents tell columns apart, where they are typed
                if found := [heading for heading in self.headings if spelling(heading) == spelling(name)]:
                    return found[0]
        key = _SPELLINGS.get(key, key)
        return f"@{key}" if key in WORKED_OUT else None

    def is_the_picture(self, field: str | None) -> bool:
        return field == "@image" or self.deck.roles.get(field or "") == "image"

    def headings_behind(self, field: str) -> list[str]:
        """The columns that a card shows by showing this field."""
        plan = self.plan
        if field in ("@name", "@text", "@image"):
            return [heading for heading in self.headings if self.deck.roles.get(heading) == field[1:]]
        columns: dict[str, Sequence[Column | None]] = {
            "@colour": [plan.colour],
            "@emblem": [plan.icon],
            "@type": plan.types,
        }
        return [column.heading for column in columns[field] if column] if field in columns else [field]

    def value(self, field: str | None, row: Row | None) -> str:
        """With no row, it is the value for the deck's back."""
        if field in self.headings:
            return row.cells.get(field, "").strip() if row else self.common(field)
        if field == "@colour":
            return self.colour(field, row)
        if field == "@emblem":
            return self._emblem(row)
        if field == "@deck" or (field == "@name" and not (row and row.name)):
            return markup.literal(self.deck.name)
        if row is None or field is None:
            return ""
        cells = [cell for heading in self.headings_behind(field) if (cell := row.cells.get(heading))]
        match field:
            case "@name":
                return row.name
            case "@image":
                return "" if row.picture is None else "image"
            case "@body":
                has_icon = bool(self.plan.icon and row.cells.get(self.plan.icon.heading))
                has_picture = has_icon or row.picture is not None
                return self.anatomy.body_for(self._paragraphs(row), has_picture=has_picture)
        return ("\n" if field == "@text" else SEPARATOR).join(cells)

    def shown(self, field: str | None, row: Row | None) -> str:
        """The value as text. A cell that names a picture of the source shows that picture."""
        value = self.value(field, row)
        return (field != "@name" and PICTURE_FILE.fullmatch(value) and icon_in(value, self.find)) or value

    def colour(self, field: str | None, row: Row | None) -> str:
        if field == "@colour":
            sources = (
                column.heading
                for column in (self.plan.colour, *self.plan.types[:1], self.plan.series)
                if column
            )
            field = next((heading for heading in sources if row and self.value(heading, row)), None)
        if field is None or not (cell := self.value(field, row)):
            return self._deck_colour
        if field not in self._palettes:
            self._palettes[field] = colours.for_names(self.value(field, one) for one in self.deck.rows)
        return self._palettes[field].get(cell, self._deck_colour)

    @cached_property
    def _deck_colour(self) -> str:
        return colours.for_names([self.deck.name, *self.deck.beside])[self.deck.name]

    def common(self, heading: str) -> str:
        """A back shows only what every card shares, so that it gives none of them away."""
        cells = self.columns[heading].cells if heading in self.columns else ()
        return cells[0] if len(cells) == len(self.deck.rows) and len(set(cells)) == 1 else ""

    def _emblem(self, row: Row | None) -> str:
        """The icon of the icon column, or one that the title or the type suggests, or else the initial."""
        plan = self.plan
        if row and plan.icon and (icon := icon_in(self.value(plan.icon.heading, row), self.find)):
            return icon
        title = self.value(plan.title.heading if row and plan.title else "@name", row)
        return emblem_for(title, self.value("@type", row))

    def _paragraphs(self, row: Row) -> list[int]:
        """About how many letters each paragraph of the card's text has."""

        def lengths(headings: Iterable[str]) -> list[int]:
            cells = (markup.cleaned(row.cells.get(heading, "")[:LONGEST_CELL]) for heading in headings)
            return [len(markup.ICON.sub("..", line)) for cell in cells for line in cell.splitlines() if line]

        plan = self.plan
        paragraphs, run_together = lengths(column.heading for column in (*plan.texts, *plan.flavour)), 0
        for detail in plan.details:
            if not (lines := lengths(column.heading for column in detail)):
                continue
            if plan.is_run_together(detail):
                run_together += len(detail[0].heading) + 5 + sum(lines)
            else:
                paragraphs += [len(detail[0].heading) + 2 + lines[0], *lines[1:]]
        return [*paragraphs, run_together] if run_together else paragraphs
