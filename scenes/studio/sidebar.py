"""The Studio's left side: the two sets of art, the views, and the tools."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.text import Counted, _, plain
from scenes.core import parts
from scenes.core.art_library import SLOTS
from scenes.core.encoding_choice import encoding_button
from scenes.core.file_chooser import FileChooser
from scenes.core.page import Button, Page, Style, Tip, in_a_row, lit
from scenes.core.services import Services
from scenes.core.vision_modes import VIEW_NAMES
from scenes.sharing.receiving import open_art
from scenes.studio.state import StudioState
from sprites.marks import Label, Panel, ProgressBar
from sprites.palette import CLEAR, CORAL, GOLD, INK, MINT, MUTED, PAPER, SHEET, WELL, faded
from sprites.text import Weight

SLOT_HEIGHT = 114
ROW = 37

Put = Callable[[int, Path | None], None]


def lay_out(
    page: Page, rect: FRect, services: Services, state: StudioState, put: Put, tools: Sequence[Button]
) -> None:
    page.add(Panel(rect, SHEET, 14, faded(PAPER, 26)))
    inner = rect.inflate(-20, -16)
    page.add(parts.heading(_("Your art. The A key switches."), inner))
    for slot in range(len(SLOTS)):
        card = FRect(inner.left, inner.top + 26 + slot * (SLOT_HEIGHT + 6), inner.width, SLOT_HEIGHT)
        _slot(page, card, services, state, slot, put)
    views = FRect(inner.left, card.bottom + 10, inner.width, ROW - 4)
    page.add(parts.heading(_("Colour vision (V)"), views))
    buttons = [
        Button(
            f"view/{view}",
            str(name),
            partial(services.ui.set_vision, view),
            style=lit(view == services.ui.vision),
        )
        for view, name in VIEW_NAMES.items()
    ]
    for number, row in enumerate((buttons[:1], buttons[1:3], buttons[3:])):
        width = (views.width - 4 * (len(row) - 1)) / len(row)
        for column, button in enumerate(row):
            x = views.left + column * (width + 4)
            cell = FRect(x, views.top + 25 + ROW * number, width, views.height)
            page.add(replace(button, rect=cell))
    if legacy := [*state.game_art.art.legacy, *state.game_art.undecoded]:
        tools = [encoding_button("encoding", services, legacy, state.game_art.follow), *tools]
    for number, tool in enumerate(reversed(tools), 1):
        page.add(replace(tool, rect=FRect(inner.left, inner.bottom - ROW * number + 2, inner.width, ROW - 4)))


def _slot(page: Page, rect: FRect, services: Services, state: StudioState, slot: int, put: Put) -> None:
    ui = services.ui
    game_art, art_set = state.game_art, state.game_art.sets[slot]
    active = slot == game_art.active
    letter = FRect(rect.left + 10, rect.top + 9, 26, 26)
    name = FRect(letter.right + 8, letter.top, rect.width - 52, 26)
    status = FRect(rect.left + 10, letter.bottom + 3, rect.width - 20, 20)
    page.add(
        Panel(rect, WELL, 10, GOLD if active else CLEAR, 2),
        Panel(letter, GOLD if active else MUTED, 13),
        Label(SLOTS[slot], letter, 15, INK, Weight.HEAVY, "centre"),
        Label(game_art.name_of(slot), name, 15, PAPER if art_set else MUTED, Weight.BOLD),
    )
    if art_set is None:
        invitation = (
            _("Drop a folder, zip or image on the window.")
            if slot == 0
            else _("Add a second set, to compare the two.")
        )
        page.add(Label(invitation, status.move_to(height=34), 12, MUTED, wrap=True, top=True))
    else:
        art = art_set.now
        covered = len(art.uses) / len(state.components) if state.components else 1
        if art_set.loading:
            words, colour, covered = _("Loading…"), MUTED, game_art.progress or 0
        elif art.refused:
            words, colour = _("It cannot be read"), CORAL
        elif state.components:
            words, colour = _("{n} of {total} faces", n=len(art.uses), total=len(state.components)), MINT
        else:
            words, colour = str(Counted("{n} face", "{n} faces", len(art.cards))), MINT
        bar = FRect(status.left, status.bottom + 3, status.width, 6)
        page.add(Label(words, status, 13, colour, Weight.BOLD), ProgressBar(bar, covered))
        page.add(Tip(name, plain(str(art_set.source))))

    def activate() -> None:
        game_art.active = slot
        ui.scenes.rebuild()

    def choose() -> None:
        chosen = partial(open_art, services, game=game_art.game, then=partial(put, slot))
        ui.scenes.push(FileChooser(ui, _("Choose art"), chosen))

    style: Style = "plain" if any(game_art.sets) or slot else "primary"
    buttons = [Button(f"choose/{slot}", _("Choose…"), choose, style=style)]
    if art_set:
        buttons.append(Button(f"remove/{slot}", _("Put away"), partial(put, slot, None)))
    page.add(Button(f"slot/{slot}", SLOTS[slot], activate, rect.move_to(height=72), "bare"))
    strip = FRect(rect.left + 8, rect.bottom - 40, rect.width - 16, 33)
    page.controls += in_a_row(buttons, strip, "fill", gap=4)
