"""A game's table on the screen. It draws a seat's view, animates to the next, zooms and explains."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pygame import FRect, Surface, Vector2
from pygame.transform import smoothscale_by

from assets import asset
from game.art.face import Face
from game.host.shared_screen import SeatView, onlooker_view
from game.notes import Note
from game.rules import Match, Refusal
from game.rules.contract import AnyRules, Event
from game.text import Message, _
from scenes.core.art_library import SLOTS
from scenes.core.focus import FocusTarget
from scenes.core.intents import Command, Intent
from scenes.core.notes import pin_note, pinned
from scenes.core.notices import Bubble
from scenes.core.page import Button, Page, Tip, in_a_row, lit
from scenes.core.parts import BAR_HEIGHT, button_strip
from scenes.core.prompts import control
from scenes.core.services import Services
from scenes.table import change_marks
from scenes.table.chronicle import Chronicle
from scenes.table.drag import piece_of
from scenes.table.layout import STOCK, Layout, Perform, Piece
from scenes.table.painter import Still, TablePainter
from scenes.table.parts import GAP, colour_of, hand_zone, magnified
from scenes.table.presentation import presentations
from scenes.table.rules_page import RulesPage
from scenes.table.top_bar import fill_top_bar
from sprites.camera import Camera
from sprites.canvas import Canvas
from sprites.marks import Backdrop, Chip, Mark, ProgressBar, draw_all
from sprites.sprite import Sprite
from sprites.stage import Flight, Stage

STRIP_HEIGHT = 34
TABLE_TOP = BAR_HEIGHT + STRIP_HEIGHT
PINCH_REST = 0.2
"""Seconds after a pinch at which the table is drawn sharp again."""


def table_area(screen: FRect) -> FRect:
    """The part of the screen that a game lays out."""
    top = TABLE_TOP + 6
    return FRect(GAP, top, screen.width - 2 * GAP, screen.height - top - GAP)


@dataclass(frozen=True)
class Overlays:
    """What a scene draws over the resting pieces."""

    standing: Sequence[Mark] = ()
    """In table units. They do not follow the pointer, so they are kept with the resting pieces."""
    moving: Sequence[Mark] = ()
    """In table units, under the pieces in the air."""
    on_screen: Sequence[Mark] = ()
    """In the screen's units, under the pieces in the air."""
    bubble: Bubble | None = None
    targets: Sequence[FRect] = ()
    """The places that are lit for a held piece. The tags of changes make way for them."""


class TableView:
    def __init__(
        self,
        services: Services,
        rules: AnyRules,
        perform: Perform = lambda action: None,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """The table's own buttons call `perform`. `on_change` says that its `page` is out of date."""
        self.services, self.ui = services, services.ui
        self.on_change = on_change
        self.on_lay_out: Callable[[], None] = lambda: None
        self.presentation = presentations()[rules.id]
        self.table = self.presentation.table(rules, perform)
        self.game_art = services.art_library[rules.id]
        self._pinned: dict[str, str] = {}
        self.stage = Stage()
        self.camera = Camera()
        self._painter = TablePainter(self.stage, self.camera)
        self._still: Still | None = None
        self._tags: list[change_marks.ChangeTag] = []
        self.chronicle = Chronicle(self.ui, self.table, self.camera, lambda: self.on_change())
        self.log = self.chronicle.log
        self.layout = Layout()
        self.magnifying = False
        self._pinched_at = float("-inf")
        self.move_count = 0
        self._viewer: int | None = None
        self._shown_in = FRect()
        self.prompt_place = FRect()
        self.strip_taken = 0.0
        """How much of the strip of news, from the left, the scene fills itself."""

    @property
    def area(self) -> FRect:
        return table_area(self.ui.screen)

    @property
    def pointer(self) -> Vector2:
        """In table units."""
        return self.camera.to_table(self.ui.pointer)

    def shows_table_at(self, point: Vector2) -> bool:
        """Whether this point of the screen is on the table, and not on a bar or the log."""
        return self.camera.viewport.collidepoint(point) and not self.log.rect.collidepoint(point)

    def sprite_at_pointer(self) -> Sprite | None:
        return self.stage.at(self.pointer) if self.shows_table_at(self.ui.pointer) else None

    def show(
        self,
        seat_view: SeatView[Any],
        history: Iterable[Event],
        move_count: int,
        flights: Iterable[Flight] = (),
        moved: Sprite | None = None,
        *,
        dealing: bool = False,
        at_once: bool = False,
    ) -> None:
        """Animate to this view. `history` is the events that led to it, the newest first."""
        self.seat_view, self.move_count = seat_view, move_count
        self.log.follow(history)
        self._lay_out(flights, moved, dealing=dealing, at_once=at_once)

    def refresh(self) -> None:
        """Lay the same view out again, after a change of language, size or screen state."""
        resized = self.area != self._shown_in
        if resized:
            self.camera.fit()
        self._lay_out((), None, dealing=False, at_once=resized)

    def _lay_out(
        self, flights: Iterable[Flight], moved: Sprite | None, *, dealing: bool, at_once: bool
    ) -> None:
        turn_keys, television = control(self.ui.device, Command.TURN), self.ui.preferences.large
        self.seat_view = replace(self.seat_view, turn_keys=turn_keys, television=television)
        self.table.follow(self.seat_view)
        self.layout = self.table.lay_out(self.seat_view, self.area)
        self._shown_in = self.area
        self._painter.forget_stretched()
        front, hand = self.seat_view.front, self.layout.front
        held = (piece for piece in self.layout.pieces if piece.zone == hand_zone(front))
        is_plainly_own = self.seat_view.playing and front == self.seat_view.home
        if not is_plainly_own and any(hand.collidepoint(piece.centre) for piece in held):
            owner = _("{name}’s hand", name=self.seat_view.seats[front].name)
            colour, size = colour_of(self.seat_view.seats, front), 16 if television else 13
            self.layout.over.append(Chip(owner, (hand.centerx, self.area.bottom - 6), colour, size=size))
        self.stage.fly(flights, moved, self.layout.places)
        viewer = None if self.seat_view.face_down else self.seat_view.view.seat
        if viewer != self._viewer:
            self._viewer = viewer
            self.stage.conceal(hand.center)
            self.ui.notice = None  # a refusal or a hint may name a card
        if dealing:
            self.ui.sound("shuffle")
            self.stage.deal(self.layout.pieces, STOCK, self.ui.pace.travel)
        else:
            self.stage.show(self.layout.pieces, 0 if at_once else self.ui.pace.travel)
        self.on_change()
        self.on_lay_out()

    def fit(self) -> None:
        self.camera.fit()
        self.on_change()

    def tell_beside(self, sprite: Sprite, reason: Message) -> None:
        beside = sprite.placement.rect.inflate(0, 30).move_to(center=sprite.centre)
        self.ui.tell(
            self.seat_view.say(reason), self.camera.to_screen(beside), bad=isinstance(reason, Refusal)
        )

    def flights(self, events: Iterable[Event], *, backwards: bool = False) -> list[Flight]:
        flights = [flight for event in events for flight in self.table.flights(event)]
        return [flight.reversed() for flight in reversed(flights)] if backwards else flights

    def rules_button(self) -> Button:
        return Button("rules", _("Rules"), self.open_rules, tip=_("Rules and controls (F1)"))

    def _art_button(self) -> list[Button]:
        game_art = self.game_art
        if not any(game_art.sets):
            return []
        tip = _(
            "{now} is showing. Switch to {other} (A)",
            now=game_art.name_of(game_art.active),
            other=game_art.name_of(1 - game_art.active),
        )
        return [Button("art", _("Art {slot}", slot=SLOTS[game_art.active]), self._switch_art, tip=tip)]

    def _switch_art(self) -> None:
        if any(self.game_art.sets):
            self.game_art.switch()
            self.ui.scenes.rebuild()
        else:
            self.ui.tell(_("Drop a folder of your art on the window, and A switches to it and back."))

    def apply_art(self, face: Face) -> Face:
        return self.game_art.art.apply_art(face)

    def add_art(self, path: Path) -> None:
        self.game_art.add(path)
        self.ui.scenes.rebuild()

    def new_note(self, text: str = "") -> Note:
        """A note on this moment of the game, which names no card yet."""
        active, title = self.game_art.current, str(self.presentation.title)
        art = str(active.source) if active else ""
        return Note(self.presentation.id, title, "", text, art=art, move=self.move_count)

    def _pin_note(self) -> None:
        sprite = self.sprite_at_pointer()
        face = self.apply_art(piece_of(sprite).large or piece_of(sprite).face) if sprite else None
        pin_note(self.services, face, self.new_note())

    def open_rules(self) -> None:
        self.ui.scenes.push(RulesPage(self.ui, self.presentation, self.table.rules))

    def page(self, prompt: str, bar_buttons: Sequence[Button]) -> Page:
        """The top bar, the strip of news, and the table's own buttons."""
        screen, self._pinned = self.ui.screen, pinned(self.services, self.presentation.id)
        self.camera.viewport = FRect(0, TABLE_TOP, screen.width, screen.height - TABLE_TOP)
        bar, page = FRect(0, 0, screen.width, BAR_HEIGHT), Page()
        title, buttons = str(self.presentation.title), [*self._art_button(), *bar_buttons]
        self.prompt_place = fill_top_bar(page, bar, self.seat_view, title, prompt, self.layout, buttons)
        strip = FRect(self.strip_taken, bar.bottom, bar.width - self.strip_taken, STRIP_HEIGHT)
        self.chronicle.add_to(page, strip, self.seat_view, self.area, self._television_button())
        own = [replace(button, rect=self.camera.to_screen(button.rect)) for button in self.layout.buttons]
        if self.camera.zoom > 1:
            label = _("Fit the table ({key})", key=control(self.ui.device, Command.FIT))
            fit = Button("fit", label, self.fit, style="chosen")
            own += in_a_row([fit], button_strip(bar.move(0, TABLE_TOP)), "right")
        # A button that zooming has pushed off the table goes with it.
        in_sight = (button for button in own if self.camera.viewport.contains(button.rect))
        page.controls[:0] = [button for button in in_sight if not button.rect.colliderect(self.log.rect)]
        return page

    def _television_button(self) -> Button:
        is_on = self.seat_view.television
        tip = _("Lay the table out for a desk (T)") if is_on else _("Lay the table out for a television (T)")
        return Button(
            "television", "", self.ui.switch_television, style=lit(is_on), icon="television", tip=tip
        )

    def focus_targets(self, controls: Iterable[FocusTarget]) -> list[FocusTarget]:
        if self.log.is_open:
            in_the_drawer = (target for target in controls if self.log.rect.contains(target.rect))
            return [*self.log.focus_targets(), *in_the_drawer]
        if not self.magnifying:
            return [replace(target, aside=target.rect.bottom <= TABLE_TOP) for target in controls]
        # Looking around: everything that has a picture or a tooltip, without a pointer.
        pieces = (piece for piece in self.layout.pieces if piece.tip)
        rects = {piece.centre: piece.rect for piece in pieces} | {
            tip.rect.center: tip.rect for tip in self.layout.tips if tip.text
        }
        return [
            FocusTarget(f"look/{at}", self.camera.to_screen(rect), self.ui.wake) for at, rect in rects.items()
        ]

    def public_places(self) -> list[FRect]:
        """Where the tags of changes lie on the screen, and the pieces outside the front hand."""
        hand = hand_zone(self.seat_view.front)
        rects = [tag.rect for tag in self._tags] + [p.rect for p in self.layout.pieces if p.zone != hand]
        return [] if self.log.is_open else [self.camera.to_screen(rect) for rect in rects]

    def bring_into_view(self, rect: FRect) -> None:
        if self.log.is_open:
            self.log.bring_into_view(rect)
        elif self.camera.zoom > 1:
            self.camera.pan(Vector2(rect.clamp(self.camera.viewport).topleft) - rect.topleft)
            self.on_change()

    def come_to_rest(self) -> None:
        self.magnifying, self._pinched_at = False, float("-inf")
        self.stage.finish()
        self.repaint()

    def handle(self, intent: Intent) -> None:
        if self.chronicle.handle(intent):
            return
        match intent.command:
            case Command.SWIPE if self.camera.zoom > 1:
                self.camera.pan(intent.by)
            case Command.PINCH:
                self.camera.pinch_at(self.ui.pointer, intent.steps)
                self._pinched_at = self.ui.now
            case Command.WHEEL if intent.swiped:
                return
            case Command.WHEEL | Command.ZOOM:
                self.camera.zoom_at(self.ui.pointer, intent.amount)
            case Command.PAN:
                self.camera.pan(intent.by)
            case Command.FIT:
                self.camera.fit()
            case Command.MAGNIFY | Command.LET_GO:
                self.magnifying = bool(intent.amount)
                return
            case Command.SWITCH_ART:
                self._switch_art()
            case Command.TELEVISION:
                self.ui.switch_television()
            case Command.NOTE:
                self._pin_note()
            case Command.HELP:
                self.open_rules()
            case _:
                return
        self.on_change()

    def update(self, seconds: float) -> None:
        if self.stage.moving or self.game_art.progress is not None:
            self.ui.wake()
        self.stage.update(seconds)

    def tip_at(self, point: Vector2) -> Tip | None:
        if not self.shows_table_at(point):
            return None
        on_table = self.camera.to_table(point)
        places = [Tip(place.rect, place.tip) for place in self.layout.clickable if place.legal and place.tip]
        tips = [tip for tip in places if tip.rect.collidepoint(on_table)]
        if self.layout.sheet.collidepoint(on_table) and not tips:
            return None
        sprite = self.stage.at(on_table)
        if sprite and self.magnifying:
            return None
        if sprite:
            piece = piece_of(sprite)
            tips = [] if piece.handle is not None else tips  # a click would pick the piece up
            words = f"{piece.tip}\n{self._pinned.get(piece.face.name, '')}".strip()
            tips.append(Tip(piece.rect.inflate(0, 24), words))
        tips += [tip for tip in self.layout.tips if tip.rect.collidepoint(on_table)]
        return next((Tip(self.camera.to_screen(tip.rect), tip.text) for tip in tips if tip.text), None)

    # Drawing

    def repaint(self) -> None:
        self._still = None
        self._painter.repaint()
        self.ui.wake()

    def _still_marks(self, page: Page) -> Still:
        layout = self.layout
        cloth = asset(self.presentation.id, "art", f"{layout.backdrop}.svg")
        backdrop = Backdrop(cloth, self.game_art.art.backdrop(layout.backdrop), self.ui.screen)
        outlines = change_marks.outlines(layout, self.seat_view.seats)
        self._tags = change_marks.tags(layout, self.seat_view, self.camera.viewport.inflate(-4, -4))
        return Still([backdrop, *page.marks], layout.marks, [*outlines, *layout.over], self._pinned)

    def draw(self, screen: Canvas, page: Page, overlays: Overlays, *, sharp: bool = False) -> None:
        """`sharp` is for a table that is drawn only once, such as behind a dialog."""
        if sharp:
            self.stage.forget_pictures()
        canvas, painter = replace(screen, enlarges=False), self._painter
        board = self.camera.canvas(canvas)
        self._still = self._still or self._still_marks(page)
        tags = (tag for tag in self._tags if tag.rect.collidelist(overlays.targets) < 0)
        cues = [*tags, *overlays.standing]
        if self.ui.now - self._pinched_at < PINCH_REST and not self.stage.moving:
            painter.draw_stretched(canvas, self._still, cues)
        else:
            painter.forget_stretched()
            painter.draw_settled(canvas, self._still, cues)
        with painter.clipped(canvas):
            draw_all(overlays.moving, board)
            draw_all(overlays.on_screen, canvas)
        self.stage.draw_airborne(board)
        with painter.clipped(canvas):
            self.chronicle.draw(canvas)
        if (share := self.game_art.progress) is not None:
            ProgressBar(FRect(0, BAR_HEIGHT - 3, self.ui.screen.width, 6), share).draw(canvas)
        if self.magnifying and (sprite := self.sprite_at_pointer()):
            self._draw_magnified(screen, piece_of(sprite))
        if overlays.bubble:
            overlays.bubble.draw(screen)

    def _draw_magnified(self, canvas: Canvas, piece: Piece) -> None:
        small = self.camera.to_screen(piece.rect)
        words = Bubble(piece.tip, small.inflate(0, 16), self.ui.screen, widest=max(160, small.width))
        kept_clear = small.union(words.box) if piece.tip else small
        draw_all(magnified(piece.large or piece.face, kept_clear, self.area.inflate(-16, -16)), canvas)
        if piece.tip:
            words.draw(canvas)


def thumbnail(services: Services, match: Match, pixels_wide: int) -> Surface:
    """A small picture of a table, as a spectator sees it. It is scaled down, or thin lines would vanish."""
    view, screen = TableView(services, match.rules), services.ui.screen
    view.show(onlooker_view(match, match.view(None)), (), match.move_count, at_once=True)
    scale = 2 * pixels_wide / screen.width
    image = Surface((2 * pixels_wide, round(screen.height * scale)))
    view.draw(Canvas(image, scale), view.page("", [view.rules_button()]), Overlays(), sharp=True)
    return smoothscale_by(image, 0.5)
