"""The designs of a deck's cards."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache

from game.design import colours, markup
from game.design.automatic import automatic_layout
from game.design.columns import icon_in
from game.design.fields import Fields
from game.design.layout_file import fault
from game.design.model import LOOKS, DeckDesign, DeckList, Design, Find, Layout, Look, Millimetres, Row
from game.design.placeholders import filled, names_in
from game.design.plan import plan_of
from game.design.template import Side, template_of
from game.design.text_blocks import LONGEST_CELL
from game.text import Message, excerpt


def design_deck(deck: DeckList, style: Look | Layout, find: Find) -> DeckDesign:
    """Plan each card without drawing it. A layout that cannot be used raises a UserError."""
    find = cache(find)
    fields = Fields(deck, plan_of(deck, find), find)
    layout = style if isinstance(style, Layout) else _automatic(fields, style)
    template = template_of(layout)
    front = _Filler(layout, template.front, fields)
    back_layout = layout if template.back else _automatic(fields, LOOKS[0])
    back_side = template_of(back_layout).back
    assert back_side
    back = _Filler(back_layout, back_side, fields)
    fronts = tuple(front.design(row, index) for index, row in enumerate(deck.rows))
    back_design = replace(back.design(None, None), is_back=True)
    problems = [(None, problem) for problem in template.problems] + front.problems + back.problems
    behind = {field for field in back.field_of.values() if field and field in fields.columns}
    shown = front.headings() | set(filter(fields.common, behind))
    no_place = Message("{file} has no place for it.", file=layout.file)
    only_behind = Message("only the back has it, and a back shows only what all of its cards share.")
    reasons = dict.fromkeys(behind, only_behind) if isinstance(style, Layout) else fields.plan.unshown
    unshown = {
        heading: reasons.get(heading, no_place)
        for heading in fields.columns
        if heading not in shown and deck.roles.get(heading) not in ("count", "back", "deck")
    }
    return DeckDesign(fronts, back_design, unshown, tuple(problems))


def editable_layout(deck: DeckList, look: Look, find: Find = lambda _name: None) -> str:
    """The SVG that a look makes for this deck. Read back as a layout, it gives the same cards."""
    return automatic_layout(deck, plan_of(deck, find), look)


def layout_size(layout: Layout) -> Millimetres:
    """The size of a layout's card. A layout that cannot be used raises a UserError."""
    return template_of(layout).size_mm


def _automatic(fields: Fields, look: Look) -> Layout:
    return Layout("", automatic_layout(fields.deck, fields.plan, look).encode())


class _Filler:
    """Takes from each row just what one side of a layout shows."""

    def __init__(self, layout: Layout, side: Side, fields: Fields) -> None:
        self.layout, self.side, self.fields = layout, side, fields
        self.field_of = {name: fields.field(name) for name in side.names}
        self.problems: list[tuple[int | None, Message]] = []
        for name, part in side.names.items():
            # A layout may serve several lists, if it asks whether a column is filled.
            if self.field_of[name] is None and name not in side.in_conditions:
                self.problems.append((None, fault(layout.file, self._no_such_column(name), part)))
        for link, part in side.links.items():
            if "{{" not in link and fields.find(link) is None:
                cause = Message("its picture “{link}” is not in the source.", link=excerpt(link, 80))
                self.problems.append((None, fault(layout.file, cause, part)))

    def _no_such_column(self, name: str) -> Message:
        column, deck = excerpt(name), excerpt(self.fields.deck.name)
        if near := get_close_matches(name, self.fields.headings, n=1):
            return Message(
                "the deck “{deck}” has no column “{column}”. Did you mean “{near}”?",
                deck=deck,
                column=column,
                near=excerpt(near[0]),
            )
        return Message("the deck “{deck}” has no column “{column}”.", deck=deck, column=column)

    def headings(self) -> set[str]:
        return {heading for f in self.field_of.values() if f for heading in self.fields.headings_behind(f)}

    def design(self, row: Row | None, index: int | None) -> Design:
        fields, side = self.fields, self.side
        values = {
            name: (fields.shown if name in side.in_text else fields.value)(field, row)[: LONGEST_CELL + 1]
            for name, field in self.field_of.items()
        }
        for name in side.in_conditions - side.in_text:
            if row and row.picture is not None and fields.is_the_picture(self.field_of[name]):
                values[name] = values[name] or "image"  # it was found by the card's name
        painted = {name: fields.colour(self.field_of[name], row) for name in sorted(side.in_colours)}
        pictures = dict(self._linked(row, index)) | dict(self._icons(values))
        if row:
            self.problems += [(index, problem) for problem in self._unusable_cells(row)]
        return Design(
            self.layout,
            fields.deck.size_mm,
            values=tuple(values.items()),
            colours=tuple(painted.items()),
            pictures=tuple(pictures.items()),
        )

    def _linked(self, row: Row | None, index: int | None) -> Iterator[tuple[str, Hashable]]:
        for link in self.side.links:
            names = names_in(link)
            cells = {name: self.fields.value(self.field_of[name], row) for name in names}
            if (
                row
                and row.picture is not None
                and any(self.fields.is_the_picture(self.field_of[n]) for n in names)
            ):
                yield link, row.picture
            elif all(cells.values()) and not any(self.fields.is_the_picture(self.field_of[n]) for n in names):
                path = filled(link, cells)
                if (key := self.fields.find(path)) is not None:
                    yield link, key
                elif names:
                    missing = Message("the picture “{link}” is not in the source.", link=excerpt(path, 80))
                    self.problems.append((index, missing))

    def _icons(self, values: dict[str, str]) -> Iterator[tuple[str, Hashable]]:
        in_cells = (icon for name in sorted(self.side.in_text) for icon in markup.icon_names(values[name]))
        for name in (*self.side.icons, *in_cells):
            if (key := self.fields.find(name)) is not None:
                yield f"{{{name}}}", key

    def _unusable_cells(self, row: Row) -> Iterator[Message]:
        plan, used = self.fields.plan, self.field_of.values()
        painted = [self.field_of[name] for name in sorted(self.side.in_colours)]
        of_colours = (
            plan.colour.heading if plan.colour and {"@colour", plan.colour.heading} & set(used) else None
        )
        for heading in dict.fromkeys(filter(None, (of_colours, *painted))):
            cell = row.cells.get(heading, "").strip()
            if cell and (heading == of_colours or cell.startswith("#")) and not colours.parse(cell):
                yield Message("“{cell}” is not a colour.", cell=excerpt(cell))
        if plan.icon and "@emblem" in used:
            cell = self.fields.value(plan.icon.heading, row)
            if cell and not icon_in(cell, self.fields.find):
                yield Message("the picture “{link}” is not in the source.", link=excerpt(cell, 80))
