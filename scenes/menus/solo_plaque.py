"""The plaque under a game's box on the home screen: its lesson, its challenges and its daily deal."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.challenges.files import challenge_files, has_daily_deal
from game.rules.registry import Game
from game.text import _
from scenes.core.page import Button, Page
from scenes.core.services import Services
from scenes.menus import navigation
from sprites import text
from sprites.marks import Icon, Label, Panel
from sprites.palette import BAR, FLAME, GOLD, MINT, PAPER, Colour, faded
from sprites.text import Weight

if TYPE_CHECKING:
    from game.challenges.summary import Summary

ICON, FIGURE, CAPTION = 18, 15, 12
LEAST_PART, MOST_PADDING = 58, 30


@dataclass(frozen=True)
class _Part:
    id: str
    caption: str
    open: Callable[[Services, str], None]
    tip: str
    icon: str
    colour: Colour
    figure: str = ""
    is_ticked: bool = False


def _parts(game: Game, summary: "Summary | None") -> list[_Part]:
    parts = []
    if game.has_lesson:
        tip = _("A guided first game, of five to ten minutes")
        parts.append(_Part("learn", _("Learn to play"), navigation.learn, tip, "book", PAPER))
    if challenge_files(game.rules.id):
        tip, figure = _("Puzzles on a map, with three stars to earn in each"), ""
        if summary and summary.stars:
            tip = _("{name}’s stars in the challenges", name=summary.player)
            figure = f"{summary.stars}/{summary.most_stars}"
        parts.append(_Part("challenges", _("Challenges"), navigation.challenges, tip, "star", GOLD, figure))
    if has_daily_deal(game.rules.id):
        tip, figure = _("One deal a day, the same for everybody"), ""
        if summary and summary.streak:
            tip, figure = _("{name}’s days in a row", name=summary.player), str(summary.streak)
        is_done = bool(summary and summary.is_done_today)
        parts.append(
            _Part("daily", _("Daily deal"), navigation.daily_deal, tip, "flame", FLAME, figure, is_done)
        )
    return parts


def add_plaque(page: Page, services: Services, game: Game, space: FRect, summary: "Summary | None") -> None:
    """Until the `summary` has been read, the plaque has no figures."""
    parts, name = _parts(game, summary), game.rules.id
    if not parts:
        return
    captions = [max(LEAST_PART, text.width_of(part.caption, CAPTION, Weight.BOLD)) for part in parts]
    padding = min(MOST_PADDING, (space.width - sum(captions)) / len(parts))
    plaque = space.move_to(width=sum(captions) + padding * len(parts), centerx=space.centerx)
    page.add(Panel(plaque, BAR, 14, faded(PAPER, 40)))
    cell = plaque.move_to(width=0)
    for index, part in enumerate(parts):
        cell = plaque.move_to(left=cell.right + 1, width=captions[index] + padding - 1)
        if index:
            page.add(Panel(FRect(cell.left, cell.top + 9, 1, cell.height - 18), faded(PAPER, 40), 0))
        _add_part(page, cell, part)
        opener = partial(part.open, services, name)
        page.add(Button(f"{part.id}/{name}", part.caption, opener, cell, "bare", tip=part.tip))


def _add_part(page: Page, cell: FRect, part: _Part) -> None:
    figure_width = text.width_of(part.figure, FIGURE, Weight.HEAVY) + 6 if part.figure else 0
    left = cell.centerx - (ICON + figure_width + ICON * part.is_ticked) / 2
    icon = FRect(left, cell.top + 8, ICON, ICON)
    figure = FRect(icon.right, icon.top - 2, figure_width, ICON + 4)
    caption = FRect(cell.left + 2, icon.bottom + 2, cell.width - 4, 18)
    page.add(
        Icon(part.icon, icon, part.colour),
        Label(part.caption, caption, CAPTION, PAPER, Weight.BOLD, "centre"),
    )
    if part.figure:
        page.add(Label(part.figure, figure, FIGURE, PAPER, Weight.HEAVY, "right"))
    if part.is_ticked:
        page.add(Icon("check", icon.move_to(left=figure.right + 2).inflate(-4, -4), MINT))
