"""The game's real table as one seat saw it, drawn at any size, with moves pointed out on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pygame import FRect, Surface, Vector2

from game.host.news import in_this_hand, news_for
from game.host.shared_screen import onlooker_view
from game.rules import Match
from game.rules.contract import View
from scenes.core.page import Tip
from scenes.core.services import Services
from scenes.table.interactive import InteractiveTable
from scenes.table.layout import Action, Edit, Prepare
from scenes.table.routes import Hint
from scenes.table.view import TABLE_TOP, Overlays, TableView
from sprites import shapes
from sprites.canvas import Canvas
from sprites.marks import Chip, Glow, Label, Mark, Panel, Route
from sprites.palette import FAINT, PAPER, SHADE, Colour
from sprites.sprite import Sprite
from sprites.stage import Stage
from sprites.text import Weight

RADIUS = 14
TAG_TEXT = 20
WIDEST_TARGET = 280
SHORTEST_TAGGED_ON = 80


@dataclass(frozen=True)
class Pointed:
    """A move to point out, and how to mark it."""

    move: Any
    tag: str
    colour: Colour
    icon: str


class TablePicture:
    """A mark. Nothing on it can be picked up."""

    def __init__(self, services: Services, match: Match, seat: int) -> None:
        self.match, self.seat, self.ui = match, seat, services.ui
        self.view = TableView(services, match.rules, self._perform)
        self._input = InteractiveTable(self.view, self._perform, lambda reason, sprite: None)
        self._marks: list[Mark] = []
        self.rect = FRect()

    def _perform(self, action: Action, moved: object = None) -> None:
        """Pointing a move out may open a panel, or stage some cards."""
        seat_view = self.view.seat_view
        if isinstance(action, Edit):
            action.apply()
        elif isinstance(action, Prepare):
            seat_view = replace(
                seat_view, preparation=self.match.rules.follow(action.preparation, seat_view.view)
            )
        self.view.show(seat_view, (), self.view.move_count, at_once=True)

    def show(self, steps: int, seen: View, pointed: Sequence[Pointed], space: FRect) -> None:
        """Show a view from after so many steps, as large as fits. The first move is staged, if need be."""
        match, view, seat = self.match, self.view, self.seat
        seat_view = replace(
            onlooker_view(match, seen, seat, seat),
            playing=bool(pointed),
            latest=match.steps[steps - 1].events if steps and not pointed else (),
            news=() if pointed else in_this_hand(news_for(match, None, view.table.ends_turn, steps)),
        )
        view.show(seat_view, (), steps, at_once=True)
        view.stage.finish()
        if pointed:
            self._input.point_out(pointed[0].move)
            view.stage.finish()
        hints = [self._input.hint if each is pointed[0] else self._find(each.move) for each in pointed]
        self._marks = list(self._pointing(list(zip(pointed, hints, strict=True))))
        self.rect = self._seen.fit(space)

    def _find(self, move: Any) -> Hint:
        table = self._input
        return Hint(move, table.gesture_for(move), table.place_for(move), table.button_for(move))

    def _pointing(self, found: Sequence[tuple[Pointed, Hint | None]]) -> Iterator[Mark]:
        for button in self.view.layout.buttons:
            if button.label and button.style != "bare":
                yield Panel(button.rect, SHADE, 9, FAINT)
                yield Label(button.label, button.rect.inflate(-8, 0), 14, PAPER, Weight.BOLD, "centre")
        tags: list[Chip] = []
        routes = [(pointed, _places(hint, self.view.stage)) for pointed, hint in found if hint]
        targets = [places[-1] for _pointed, places in routes if places]
        for pointed, places in reversed(routes):  # the first is drawn on top
            if places:
                # The tag goes on the end that tells this move from the other, and never on a wide area.
                is_vague = targets.count(places[-1]) > 1 or places[-1].width > WIDEST_TARGET
                tagged = places[0 if is_vague else -1]
                yield from (
                    Glow(each.inflate(8, 8), pointed.colour, strong=each is tagged) for each in places
                )
                if len(places) == 2:
                    yield Route(places[0].center, places[1].center, pointed.colour)
                tag = Chip(pointed.tag, _tag_place(tagged), pointed.colour, size=TAG_TEXT, icon=pointed.icon)
                box = tag.rect.clamp(self._seen.inflate(-12, -12))
                if box.collidelist([other.rect for other in tags]) >= 0:
                    box.top += (box.height + 4) * (-1 if box.top > TABLE_TOP + 2 * box.height else 1)
                tags.append(replace(tag, centre=box.center))
        yield from tags

    @property
    def _seen(self) -> FRect:
        """The part of a playing screen that the picture shows: all but the bars."""
        screen = self.ui.screen
        return FRect(0, TABLE_TOP, screen.width, screen.height - TABLE_TOP)

    def tip_at(self, point: Vector2) -> Tip | None:
        if not self.rect.collidepoint(point):
            return None
        scale, corner = self.rect.width / self._seen.width, Vector2(self._seen.topleft)
        tip = self.view.tip_at((point - self.rect.topleft) / scale + corner)
        if tip is None:
            return None
        top_left = (tip.rect.topleft - corner) * scale + self.rect.topleft
        return Tip(FRect(top_left, Vector2(tip.rect.size) * scale), tip.text)

    def draw(self, canvas: Canvas) -> None:
        box, view = canvas.rect(self.rect), self.view
        image, scale = Surface(box.size), box.width / self._seen.width
        small = Canvas(image, scale, (0, -TABLE_TOP * scale), view.apply_art, enlarges=False)
        view.repaint()
        view.draw(small, view.page("", [view.rules_button()]), Overlays(self._marks), sharp=True)
        canvas.surface.blit(shapes.with_round_corners(image, canvas.length(RADIUS)), box)


def _places(hint: Hint, stage: Stage) -> list[FRect]:
    """The piece and its target, or the one place that is clicked."""
    if hint.gesture:
        return [_visible_part(hint.gesture.sprite, stage), hint.gesture.target.rect]
    return [each.rect for each in (hint.place, hint.button) if each][:1]


def _visible_part(sprite: Sprite, stage: Stage) -> FRect:
    """In a fan, that is the strip which the next card leaves free."""
    rect = sprite.placement.rect
    free = [x for x in range(int(rect.left), int(rect.right)) if stage.at((x, rect.centery)) is sprite]
    return rect.move_to(width=free[-1] - free[0], left=free[0]) if free else rect


def _tag_place(tagged: FRect) -> tuple[float, float]:
    """The foot of a card, since scores often stand above it. A small piece would be hidden by its tag."""
    return (
        tagged.midbottom if tagged.height >= SHORTEST_TAGGED_ON else (tagged.centerx, tagged.top - TAG_TEXT)
    )
