"""The layout that a look makes for a deck. It is filled as a designer's own layout is."""

import math
from collections.abc import Iterator, Sequence

from game.design import badges, fonts, icons, markup
from game.design.anatomy import BODIES, Anatomy, Body
from game.design.columns import Column
from game.design.fields import reference
from game.design.layout_writer import PAGE_GAP, LayoutWriter, Words
from game.design.looks import THEMES, Paint
from game.design.model import DeckList, Look
from game.design.plan import Plan
from game.design.shaping import SEPARATOR
from game.design.svg import Box
from game.design.words import key_of

_BLEED = 3.175
_RAYS = 16
_LABEL = "font-weight:600;line-height:1;text-transform:uppercase"
_EMBLEM = "Emblem; text {{@emblem}}"
_QUIET = "#55505c"


def automatic_layout(deck: DeckList, plan: Plan, look: Look) -> str:
    writer = _CardWriter(deck, plan, look)
    return writer.document([*writer.front(), writer.back()])


def _lead_in(detail: Sequence[Column]) -> str:
    """The words before a detail's cells. Cells that repeat their heading need none."""
    first, *paired = detail
    if first.share(lambda cell: key_of(cell) == key_of(first.heading) != "") == 1:
        return ""
    label = (first.label.rpartition(" ")[0] or first.label) if paired else first.label
    return f"{markup.literal(label)}{'' if label.endswith('?') else ':'}\N{NO-BREAK SPACE}"


class _CardWriter(LayoutWriter):
    def __init__(self, deck: DeckList, plan: Plan, look: Look) -> None:
        self.anatomy = Anatomy(deck.size_mm, plan)
        super().__init__(self.anatomy.card, self.anatomy.unit)
        self.deck, self.theme = deck, THEMES[look]
        self.paper = self.card.inset(-_BLEED)
        self.plan = plan

    def _cell(self, column: Column) -> str:
        return reference(column.heading, self.deck)

    def front(self) -> Iterator[str]:
        theme = self.theme
        ground = [
            self.rectangle("Ground", self.paper, theme.ground),
            self.rectangle("Border", self._border(), theme.border),
            self.rectangle("Trim", self.card, Paint(stroke="#e040a0", line=0.1)),
        ]
        yield self.layer("Background", ground)
        shown = "usual" if self.plan.body else "picture"
        for body in BODIES:
            display = "inline" if body == shown else "none"
            yield self.layer(f"if {{{{@body}}}} = {body}", self._body(body), style=f"display:{display}")
        yield self.layer("Header", self._header())
        yield self.layer("Foot", [self._figures(), self._small_print()])

    def _border(self) -> Box:
        border = self.card.inset(1.8 * self.unit)
        if self.plan.small_print and self.theme.border.fill != "none":  # the small print stands on the ground
            return border.between(border.y, self.anatomy.small_print.y + 0.2 * self.unit)
        return border

    def _header(self) -> Iterator[str]:
        theme, unit, header, cost = self.theme, self.unit, self.anatomy.header, self.plan.cost
        if theme.is_edge_to_edge:
            yield self.rectangle(
                "Band", self.paper.between(-_BLEED, header.bottom + 1.2 * unit), theme.header
            )
            header = header._replace(y=header.y - 0.4 * unit)
        else:
            yield self.rectangle("Plate", header, theme.header)
        whole = header.inset((0.5 if theme.is_edge_to_edge else 1.6) * unit, 0.3 * unit)
        if not cost:
            yield self._title("Title", whole)
            return
        badge = header.inset(0, (0 if theme.is_edge_to_edge else -0.7) * unit)
        measures, widest, label = badges.Badge(cost, self.anatomy), header.width / 2.6, cost.label
        label_width = measures.label_width() / 0.8  # a round badge is narrow where its label stands
        if label_width > widest and " " in label:  # the last word of `Gold to build cost` says what it is
            label, label_width = label.rpartition(" ")[2], 13 * unit
        width = max(badge.height, label_width, 1.2 * measures.figure_width(0))
        badge = badge._replace(width=min(widest, width))
        badge = badge._replace(x=badge.x - (0 if theme.is_edge_to_edge else 0.6 * unit))
        beside = whole.spanning(badge.right + (2 if theme.is_edge_to_edge else 1) * unit, whole.right)
        yield self.group(
            f"if {self._cell(cost)}",
            [self._title("Title", beside), *self._badge(cost, label, badge, theme.cost)],
        )
        yield self.group(f"unless {self._cell(cost)}", [self._title("Title", whole)], style="display:none")

    def _title(self, name: str, box: Box) -> str:
        theme = self.theme
        words = self._cell(self.plan.title) if self.plan.title else "{{@name}}"
        return self.text(
            name,
            box,
            words,
            theme.title_size * self.unit,
            theme.header.ink,
            font=theme.title_font,
            style="font-weight:800;line-height:1.1",
            align="start" if theme.is_edge_to_edge else "center",
        )

    def _badge(self, column: Column, label: str, box: Box, paint: Paint, icon: str = "") -> Iterator[str]:
        unit, size = self.unit, self.anatomy.label_size
        more_lines = 0 if column is self.plan.cost else self.anatomy.label_lines - 1
        is_round = paint.radius * unit >= box.height / 2
        inside = box.inset(0.7 * unit, (1.1 if is_round else 0.6) * unit)
        split = inside.bottom - size * (more_lines + (1.5 if is_round else 1.25))
        top, font = inside.between(inside.y, split), self.theme.title_font
        figure = min(0.9 * top.height, 1.03 * self.theme.title_size * unit)
        yield self.rectangle("Badge", box, paint)
        if icon:
            side = min(0.64 * top.height, 0.33 * top.width)
            middle = top.centre[0] + side * (0.12 if max(column.lengths) == 1 else -0.22)
            yield self.text(
                f"Icon; text {{{icon}}}", top.spanning(top.x, middle), "★", side, paint.ink, align="end"
            )
            top = top.spanning(middle + 0.2 * unit, top.right)
        name, align = f"Figure; text {self._cell(column)}", "start" if icon else "center"
        yield self.text(name, top, "3", figure, paint.ink, font=font, align=align)
        below = inside.between(split, split + (more_lines + 1.1) * size)
        yield self.text("Label", below, markup.literal(label), size, paint.ink, style=_LABEL)

    def _figures(self) -> str:
        """One or two figures have the corners. More stand in a row, which closes up over empty cells."""
        foot, widths = self.anatomy.foot, self.anatomy.figure_widths
        gap = badges.GAP * self.unit
        spare = foot.width - sum(widths.values()) - gap * (len(widths) - 1)
        is_row = len(widths) > 2 or spare < 0
        x, parts = foot.x + (spare / 2 if is_row else 0), []
        for column, width in widths.items():
            if not is_row and column is self.plan.figures[-1]:
                x = foot.right - width
            has_room = max(column.lengths) <= 3 and not any("{" in cell for cell in column.cells)
            icon = (has_room and icons.for_heading(column.heading)) or ""
            badge = self._badge(
                column, column.label, foot._replace(x=x, width=width), self.theme.figure, icon
            )
            parts.append(self.group(f"if {self._cell(column)}", badge))
            x += width + gap
        return self.group("Figures; row; centre" if is_row else "Figures", parts)

    def _small_print(self) -> str:
        phrases = [f"{markup.literal(c.label)} {self._cell(c)}" for c in self.plan.small_print]
        box, size = self.anatomy.small_print.inset(self.unit, 0), self.anatomy.text_size(2)
        words, style = SEPARATOR.join(phrases), "line-height:1"
        return words and self.text("Small print", box, words, size, self.theme.ground.ink, style=style)

    def _body(self, body: Body) -> Iterator[str]:
        room, theme = self.anatomy.room(body), self.theme
        if room.window:
            yield from self._window(room.window, body)
        if room.panel and room.text:
            yield self.rectangle("Panel", room.panel, theme.panel)
            size = self.anatomy.text_size(4 if body == "usual" else 3.3)
            align = "center" if body == "usual" else "start"
            lines = list(self._text_lines(size))
            yield self.text(
                "Text", room.text, lines, size, theme.panel.ink, style="line-height:1.25", align=align
            )
        if self.plan.types:
            yield self._type_line(room.type_line)

    def _window(self, window: Box, body: Body) -> Iterator[str]:
        theme, anatomy, seen = self.theme, self.anatomy, window
        if theme.is_edge_to_edge:
            is_beside = anatomy.is_wide and body != "picture"
            bottom = (
                self.paper.bottom if anatomy.is_wide or body == "picture" else window.bottom + 0.6 * self.unit
            )
            bottom = min(bottom, anatomy.small_print.y + 0.2 * self.unit) if self.plan.small_print else bottom
            right = window.right if is_beside else self.paper.right
            seen = seen.spanning(0, window.right) if is_beside else seen
            window = window.spanning(self.paper.x, right).between(window.y - 0.3, bottom)
        yield self.rectangle("Window; picture {{@image}}", window, Paint(theme.window.fill))
        if body != "wordy" or self.plan.icon:
            covered = (6 if body == "picture" else 3) * self.unit if self.plan.types else 0
            bottom = min(seen.bottom, anatomy.foot.y)
            covered = 0 if anatomy.is_wide and body != "picture" else covered
            yield self.group(
                "unless {{@image}}", self._emblem(window, seen.between(seen.y, bottom - covered))
            )
        yield self.rectangle("Window frame", window, theme.window._replace(fill="none"))

    def _emblem(self, window: Box, seen: Box) -> Iterator[str]:
        theme, (x, y) = self.theme, seen.centre
        radius = min(0.38 * min(seen.width, seen.height), 16 * self.unit)
        yield self.polygons("Rays", _rays(window, seen.centre), theme.rays)
        yield self.circle("Medallion", (x, y), radius, theme.medallion)
        box = Box(x, y, 0, 0).inset(-0.8 * radius)
        yield self.text(_EMBLEM, box, "A", 1.12 * radius, theme.medallion.ink, font=theme.title_font)

    def _type_line(self, line: Box) -> str:
        paint, unit, size = self.theme.type_line, self.unit, self.anatomy.text_size(2.5)
        letters = sum(max(column.lengths) + 3 for column in self.plan.types) - 3
        wanted = size * 0.76 * 12 * math.ceil(letters / 12) + 4 * unit
        box = line.inset(max(1.5 * unit, (line.width - wanted) / 2), 0.2 * unit)
        words = SEPARATOR.join(map(self._cell, self.plan.types))
        style = f"{_LABEL};letter-spacing:{0.05 * size:.2g}px"
        parts = [
            self.rectangle("Ribbon", box, paint),
            self.text("Type", box.inset(1.5 * unit, 0.2 * unit), words, size, paint.ink, style=style),
        ]
        return self.group("if {{@type}}", parts)

    def _text_lines(self, size: float) -> Iterator[Sequence[Words]]:
        yield from ([Words(self._cell(column))] for column in self.plan.texts)
        size_of_details = f"font-size:{size * (0.85 if self.plan.texts else 1):.3g}px"
        short: list[Words] = []
        for detail in self.plan.details:
            cells = " ".join(map(self._cell, detail))
            words = [
                Words(_lead_in(detail), f"font-weight:{fonts.BOLD};{size_of_details}"),
                Words(cells, size_of_details),
            ]
            if self.plan.is_run_together(detail):
                short += [Words(SEPARATOR), *words] if short else words
            else:
                yield words
        if short:
            yield short
        font, flavour_size = self.theme.flavour_font, size * self.theme.flavour_size
        style = f"font-family:'{font}';font-style:italic;font-size:{flavour_size:.3g}px;fill:{_QUIET}"
        yield from ([Words(self._cell(column), style)] for column in self.plan.flavour)

    def back(self) -> str:
        theme, unit, (x, y) = self.theme, self.unit, self.card.centre
        frame = self.card.inset(3.4 * unit)
        radius = min(11.5 * unit, self.card.height / 6.4)
        plate = Box(x, y + 1.0 * radius, 0, 0).inset(
            -min(frame.width / 2 - 2.5 * unit, 28 * unit), -0.72 * radius
        )
        crest = x, plate.y - 1.22 * radius
        if theme.is_edge_to_edge:
            pattern = _diamonds(self.paper, 17 * unit)
        else:
            pattern = _diamonds(frame.inset(1.6 * unit), 6.5 * unit)
        ink, font = theme.back_plate.ink, theme.title_font
        parts = [
            self.rectangle("Ground", self.paper, Paint(theme.back.fill)),
            self.polygons("Pattern", pattern, theme.back_pattern),
            self.rectangle("Border", frame, theme.back._replace(fill="none")),
            self.rectangle("Plate", plate, theme.back_plate),
            self.circle("Medallion", crest, radius, theme.back_plate),
            self.text(_EMBLEM, Box(*crest, 0, 0).inset(-0.7 * radius), "A", radius, ink, font=font),
            self.text(
                "Name",
                plate.inset(2.2 * unit, unit),
                "{{@deck}}",
                1.4 * theme.title_size * unit,
                ink,
                font=font,
            ),
        ]
        return self.layer("Back", parts, transform=f"translate({self.card.width + PAGE_GAP:g})")


def _rays(box: Box, centre: tuple[float, float]) -> Iterator[list[tuple[float, float]]]:
    """Wedges from a point to the edges of a box. They end there, so that they need no clip."""
    x, y = centre
    corners = [(across, down) for across in (box.x, box.right) for down in (box.y, box.bottom)]
    corner_angles = [math.atan2(down - y, across - x) % math.tau for across, down in corners]

    def on_the_edge(angle: float) -> tuple[float, float]:
        across, down = math.cos(angle), math.sin(angle)
        reach = min(
            ((box.right if across > 0 else box.x) - x) / across,
            ((box.bottom if down > 0 else box.y) - y) / down,
        )
        return x + reach * across, y + reach * down

    for ray in range(_RAYS):
        start, end = ((ray + share) * math.tau / _RAYS for share in (0.28, 0.72))
        passed = [angle for angle in corner_angles if start < angle < end]
        yield [centre, *map(on_the_edge, (start, *passed, end))]


def _diamonds(box: Box, pitch: float) -> Iterator[list[tuple[float, float]]]:
    columns, rows = max(1, round(box.width / pitch)), max(1, round(box.height / pitch / 1.3))
    width, height = box.width / columns, box.height / rows
    for column in range(columns):
        for row in range(rows):
            cell = Box(box.x + column * width, box.y + row * height, width, height)
            x, y = cell.centre
            yield [(x, cell.y), (cell.right, y), (x, cell.bottom), (cell.x, y)]
