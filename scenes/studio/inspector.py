"""The Studio's right side: one face or one stray file, and the choices about it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.art.live import ArtSet
from game.art.matching import ArtMatch, Stray
from game.art.messages import in_words
from game.text import Counted, _, excerpt
from scenes.core.page import Button, Page, Tip, in_a_row, lit
from scenes.studio.gallery import fitted, stray_face
from scenes.studio.state import GalleryItem, StudioState
from sprites import text
from sprites.marks import Label, Panel
from sprites.palette import CORAL, GOLD, MUTED, PAPER, SHEET, faded
from sprites.text import Weight

ROW = 40


def lay_out(
    page: Page,
    rect: FRect,
    state: StudioState,
    actions: Sequence[Sequence[Button]],
    refresh: Callable[[], None],
    cut: Callable[[str], None],
) -> None:
    """`cut` opens the slicing grid over the page that holds the picture with some key."""
    page.add(Panel(rect, SHEET, 14, faded(PAPER, 26)))
    inner = rect.inflate(-24, -24)
    if state.stray:
        _stray(page, inner, state, state.stray, refresh, cut)
    elif item := state.item:
        art_set = state.game_art.current
        choices = []
        if art_set and item.use and (state.components or item.use.whole):
            choices = _choices(art_set, item.use, whole=bool(state.components))
        if state.components and item.use and item.use.key != item.use.file:
            choices.append([Button("cut", _("Change the cuts…"), partial(cut, item.use.key))])
        _item(page, _rows(page, inner, [*choices, *actions]), state, item)


def _rows(page: Page, space: FRect, rows: Sequence[Sequence[Button]]) -> FRect:
    """Add rows of buttons at the bottom of a space, and return the room left above them."""
    left = FRect(space.topleft, (space.width, space.height - ROW * len(rows)))
    for number, row in enumerate(rows):
        strip = FRect(left.left, left.bottom + 5 + ROW * number, left.width, ROW - 5)
        page.controls += in_a_row(row, strip, "fill", gap=4)
    return left


def _item(page: Page, space: FRect, state: StudioState, item: GalleryItem) -> None:
    warnings = "\n".join(map(in_words, state.warnings_for(item, state.game_art.active)[:6]))
    notes = FRect(space.left, space.bottom - 86 * bool(warnings), space.width, 86)
    words = _facts(item, is_game=bool(state.components))
    height = min(108, text.height_of(words, space.width, 13))
    facts = FRect(space.left, notes.top - height - 8, space.width, height)
    name = facts.move_to(height=28).move(0, -28)
    page.add(
        fitted(state.face_of(item), FRect(space.topleft, (space.width, name.top - space.top - 8))),
        Label(excerpt(item.name), name, 19, GOLD, Weight.BOLD),
        Label(words, facts, 13, MUTED, wrap=True, top=True),
    )
    if warnings:
        page.add(Label(warnings, notes, 13, CORAL, wrap=True, top=True))
        page.add(Tip(notes, warnings))


def _facts(item: GalleryItem, *, is_game: bool) -> str:
    use, (width, height) = item.use, item.size_mm
    if use is None and is_game:
        names = ", ".join(f"{name}.png" for name in (item.name, *item.families))
        source = _("Built-in art. Any of these files would change it: {names}", names=names)
    elif use is None and item.card:
        source = _(
            "Drawn from its row. A picture named {name} would illustrate it.",
            name=f"{excerpt(item.name)}.png",
        )
    elif use is None:
        source = _(
            "The deck’s own back. A picture named {name} would replace it.",
            name=f"back-{excerpt(item.deck)}.png",
        )
    elif item.card and item.card.is_designed:
        source = _("Drawn from its row, with the illustration {file}.", file=excerpt(use.file))
    elif use.family:
        source = _("From {file}, for the family “{family}”.", file=excerpt(use.key), family=use.family)
    else:
        source = _("From {file}.", file=excerpt(use.key))
    sizes = [f"{use.picture.size[0]} × {use.picture.size[1]} px"] if use else []
    if item.count:
        sizes += [f"{width:.1f} × {height:.1f} mm", str(Counted("{n} copy", "{n} copies", item.count))]
    return f"{source}\n{' · '.join(sizes)}"


def _choices(art_set: ArtSet, use: ArtMatch, *, whole: bool) -> list[list[Button]]:
    def used_as(name: str, label: str, is_whole: bool, tip: str) -> Button:
        action = partial(art_set.set_whole, use.key, is_whole)
        return Button(name, label, action, style=lit(use.whole == is_whole), tip=tip)

    def bleed(name: str, label: str, trimmed: bool, tip: str) -> Button:
        action = partial(art_set.set_bleed, use.key, trimmed)
        return Button(name, label, action, style=lit(use.picture.trimmed == trimmed), tip=tip)

    uses = [
        used_as("whole", _("Whole face"), True, _("The picture is all of the face.")),
        used_as("illustration", _("Illustration"), False, _("The built-in numbers and icons lie on top.")),
    ]
    bleeds = [
        bleed("trim", _("Trim bleed"), True, _("Cut 3 mm from every edge.")),
        bleed("keep", _("No bleed"), False, _("Use the picture up to its edges.")),
    ]
    rows = [uses, bleeds] if whole else [bleeds]
    if use.key in art_set.assigned:
        rows.append(
            [Button("unassign", _("Take this file off again"), partial(art_set.assign, use.key, None))]
        )
    return rows


def _stray(
    page: Page,
    space: FRect,
    state: StudioState,
    stray: Stray,
    refresh: Callable[[], None],
    cut: Callable[[str], None],
) -> None:
    def assign(name: str | None) -> None:
        if name:
            state.assign(name)
        state.stray = None
        refresh()

    rows = [
        [Button(f"use as/{name}", _("Use as “{name}”", name=name), partial(assign, name), style="primary")]
        for name in stray.nearest
    ]
    rows.append(
        [
            Button(
                "cut",
                _("Cut it…") if stray.key == stray.file else _("Change the cuts…"),
                partial(cut, stray.key),
            )
        ]
    )
    left = _rows(page, space, [*rows, [Button("put back", _("Cancel"), partial(assign, None))]])
    how = FRect(left.left, left.bottom - 60, left.width, 60)
    name = how.move_to(height=28).move(0, -28)
    advice = _("Click the face that it is for, or take a name below. The file is not renamed.")
    page.add(
        fitted(stray_face(stray), FRect(left.topleft, (left.width, name.top - left.top - 8))),
        Label(excerpt(stray.key), name, 19, GOLD, Weight.BOLD),
        Label(advice, how, 13, MUTED, wrap=True, top=True),
    )
