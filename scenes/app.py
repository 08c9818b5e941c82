"""The app: it makes the services, and runs one frame of the top scene with its controls and notices."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from game.art.components import Component
from game.art.face import Face
from game.bots.worker import BotWorker
from game.notes import Notebook
from game.phones.service import Phones
from game.records.format import HouseRules
from game.rules import Match
from game.sheets.cards import Sheets
from game.storage.files import home, write_bytes
from game.text import UserError, _
from scenes.core import prompts
from scenes.core.art_library import ArtLibrary, trouble
from scenes.core.encoding_choice import ask_for_encoding
from scenes.core.legend import draw_legend
from scenes.core.manager import SceneManager
from scenes.core.notices import Bubble, Notice
from scenes.core.on_screen_keyboard import OnScreenKeyboard
from scenes.core.preferences import Preferences
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.core.ui import TOOLTIP_DELAY, Ui
from scenes.core.vision_modes import VIEW_NAMES
from scenes.dispatch import Dispatch
from scenes.phone_input import PhoneInput
from sprites.canvas import Canvas, encoded
from sprites.marks import Ring

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_FRAME = 0.05
"""After a slow frame, animations go on from where they were, and do not jump."""


def _open_review(services: Services, match: Match, house: HouseRules) -> None:
    from scenes.coach.opening import open_review  # late: the menu needs no table

    open_review(services, match, house)


class App:
    def __init__(self, window: pygame.Window, preferences: Preferences) -> None:
        self.ui = Ui(window, preferences, OnScreenKeyboard)
        self.services = Services(
            self.ui, ArtLibrary(_components_of), Notebook(), BotWorker(), Phones(_render_face), _open_review
        )
        self.scenes: SceneManager[Scene] = self.ui.scenes
        self.dispatch = Dispatch(self.ui, self.screenshot, self._dropped)
        self.phone_input = PhoneInput(self.services, self.dispatch)
        self._about_art: Notice | None = None
        self._question_before_quitting: Scene | None = None

    def close(self) -> None:
        self._stop()
        self.services.close()

    def step(self, events: Iterable[Event], seconds: float) -> None:
        ui = self.ui
        ui.now += seconds
        ui.follow_window()
        for event in events:
            ui.wake()
            if not ui.widgets.is_for_input_method(event):
                self.dispatch.process(_in_pixels(event, ui.density))
        if ui.wants_to_quit:
            self._ask_to_quit()
        self.dispatch.repeat(min(seconds, LONGEST_FRAME))
        self._follow_art()
        self.phone_input.update()
        for scene in self.scenes.stack[:-1]:
            scene.update_beneath(min(seconds, LONGEST_FRAME))
        self.scenes.top.update(min(seconds, LONGEST_FRAME))
        if ui.awake:
            self.dispatch.show_controls()
            ui.widgets.update(seconds)
        if ui.notice and ui.now > ui.notice.until:
            ui.notice = None
            ui.wake()

    def _ask_to_quit(self) -> None:
        """Closing the window again, while a scene's question is open, insists."""
        self.ui.wants_to_quit = False
        if self._question_before_quitting in self.scenes.stack:
            self._stop()
        else:
            self.scenes.ask_to_leave(self._stop)
            self._question_before_quitting = self.scenes.top

    def _stop(self) -> None:
        self.ui.running = False

    def _follow_art(self) -> None:
        for changed in self.services.art_library.poll():
            self.scenes.rebuild()
            if changed.newly_undecoded:
                ask_for_encoding(self.services, changed.newly_undecoded, changed.reload)
            elif words := trouble(changed):
                self.ui.tell(words, bad=True)
                self._about_art = self.ui.notice
            elif self.ui.notice is self._about_art:
                self.ui.notice = None  # it has been mended

    def draw(self) -> pygame.Surface:
        ui, scene = self.ui, self.scenes.top
        canvas = Canvas(ui.window.get_surface(), ui.scale, apply_art=scene.apply_art)
        scene.draw(canvas)
        ui.widgets.draw(canvas)
        if interlude := scene.interlude():
            interlude.draw(canvas)
        else:
            self._draw_aids(canvas)
        self.phone_input.draw(canvas)
        if ui.vision:
            self._draw_in_view(canvas)
        return canvas.surface

    def _draw_aids(self, canvas: Canvas) -> None:
        """The focus ring and its legend, and a notice or a tooltip."""
        ui, scene = self.ui, self.scenes.top
        if target := self.dispatch.focused():
            Ring(target.rect.inflate(8, 8)).draw(canvas)
        if ui.device == "pad" or ui.focus.visible:
            legend = [(prompts.control(ui.device, command), what) for command, what in scene.legend().items()]
            controls = [control.rect for control in scene.page.controls]
            draw_legend(canvas, ui.screen, legend, controls, scene.kept_in_view())
        if ui.notice:
            ui.notice.draw(canvas, ui.screen)
        elif ui.now - ui.pointed_at > TOOLTIP_DELAY and (tip := scene.tip_at(ui.pointer)):
            Bubble(tip.text, tip.rect, ui.screen).draw(canvas)

    def _draw_in_view(self, canvas: Canvas) -> None:
        from sprites.colour_vision import apply_view  # late: numpy is slow to import

        screen = self.ui.screen
        apply_view(canvas.surface, self.ui.vision)
        words = _(
            "A designer’s simulation of colour blindness: {view}. V changes it.",
            view=VIEW_NAMES[self.ui.vision],
        )
        Bubble(words, FRect(screen.right, screen.bottom + 6, 0, 0), screen, size=15).draw(canvas)

    def save_picture(self, path: Path) -> None:
        write_bytes(path, encoded(self.draw(), "png"))

    def _dropped(self, path: Path) -> None:
        from scenes.menus.dropped import receive  # late: the menu needs no art reader

        if not receive(self.services, path):
            self.scenes.top.dropped(path)

    def screenshot(self) -> None:
        path = home() / "screenshots" / f"couchtop-{datetime.now():%Y%m%d-%H%M%S-%f}.png"
        self.ui.notice = None
        try:
            self.save_picture(path)
        except UserError as error:
            self.ui.tell(_("The screenshot could not be saved: {cause}", cause=str(error)), bad=True)
        else:
            self.ui.tell(_("Screenshot saved as {path}", path=str(path)))


def _components_of(game: str, sheets: Sheets) -> Sequence[Component]:
    from scenes.table.presentation import components_of  # late: the menu needs no table

    return components_of(game, sheets)


def _render_face(face: Face, width: int) -> "Image":
    from sprites.printing.print_face import print_face  # late: it needs Pillow, which the menu does not

    return print_face(face, width, clear=True)


def _in_pixels(event: Event, density: float) -> Event:
    """The system tells the pointer's place in points, and a Retina screen has several pixels to each."""
    if density == 1 or not hasattr(event, "pos"):
        return event
    scaled = {
        name: tuple(round(length * density) for length in event.dict[name])
        for name in ("pos", "rel")
        if name in event.dict
    }
    return Event(event.type, event.dict | scaled)
