"""A row of choices that edited sheets have made too long for its place."""

from collections.abc import Callable
from dataclasses import replace

from game.text import _
from scenes.ui.page import BUTTON_TEXT, Button
from sprites import text
from sprites.text import Weight

GAP = 4
TURNER = 40
LONGEST_LABEL = 150


def paged(buttons: list[Button], width: float, page: int, turn_to: Callable[[int], None]) -> list[Button]:
    """All the buttons if they fit, and else those of one page, between two that turn it."""
    if _fit(buttons, width):
        return buttons
    pages: list[list[Button]] = [[]]
    for whole in buttons:
        button = replace(whole, label=text.shortened(whole.label, LONGEST_LABEL, BUTTON_TEXT, Weight.BOLD))
        if sum(each.natural_width + GAP for each in [*pages[-1], button]) > width - 2 * TURNER - GAP:
            pages.append([])
        pages[-1].append(button)
    page %= len(pages)
    name = buttons[0].id
    return [
        Button(f"{name}/previous", "", lambda: turn_to(page - 1), icon="previous", tip=_("Previous page")),
        *pages[page],
        Button(f"{name}/next", "", lambda: turn_to(page + 1), icon="next", tip=_("Next page")),
    ]


def _fit(buttons: list[Button], width: float) -> bool:
    """A row takes what it lacks from each of its buttons alike."""
    lacking = sum(button.natural_width + GAP for button in buttons) - GAP - width
    return all(
        button.natural_width - lacking / len(buttons)
        >= max(34, text.width_of(button.label, BUTTON_TEXT, Weight.BOLD) + 6)
        for button in buttons
    )
