"""Where input goes: to a text field, to a button, to the focus ring, or else to the top scene."""

import math
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, Vector2

from game.art.messages import in_words
from game.art.problem import Cause, Problem
from game.art.source import is_source
from game.storage.files import FileError
from game.text import _
from scenes.core.file_drops import FileDrops
from scenes.core.focus import FocusTarget
from scenes.core.gamepads import Gamepads
from scenes.core.intents import COMMAND_MODS, Command, Intent, intent_of
from scenes.core.manager import SceneManager
from scenes.core.page import Button, Field
from scenes.core.prompts import Device
from scenes.core.scene import Scene
from scenes.core.ui import Ui
from scenes.core.vision_modes import view_after
from scenes.core.wheel import Wheel

BURST_SECONDS = 0.04
"""Keys that follow Backspace as closely as this were sent by software."""
_WHILE_TYPING = (Command.NEXT, Command.ACTIVATE, Command.CANCEL, Command.FULL_SCREEN, Command.SCREENSHOT)
_PAST_AN_INTERLUDE = (
    *(Command.POINT, Command.RELEASE, Command.LET_GO),
    *(Command.UNDO, Command.REDO, Command.FULL_SCREEN, Command.SCREENSHOT),
)
_HELD = (Command.MAGNIFY, Command.PEEK, Command.EXTEND)


class Retyping:
    """Detects Vietnamese keyboards that work outside the system's input methods, such as UniKey and EVKey.

    It watches the keys that are pressed outside text fields.
    Such a keyboard cannot be turned off for a window. It keeps the second D of D, D to itself, and sends
    Backspace and what it wants typed instead. Which key was pressed cannot be told from that.
    """

    def __init__(self) -> None:
        self._after_a_letter = False
        self._erased_at = -math.inf

    def begins(self, key_down: Event, now: float) -> bool:
        """Whether this key is a Backspace that would take back a letter."""
        if key_down.key != pygame.K_BACKSPACE or key_down.mod & COMMAND_MODS:
            self._after_a_letter = _is_letter(key_down)
            return False
        self._erased_at = now
        return self._after_a_letter

    def sent(self, key_down: Event, now: float) -> bool:
        """Whether this key is part of the replacement, and so no hotkey."""
        return _is_letter(key_down) and now - self._erased_at < BURST_SECONDS


def _is_letter(key_down: Event) -> bool:
    return pygame.K_a <= key_down.key <= pygame.K_z and not key_down.mod & COMMAND_MODS


class Dispatch:
    def __init__(self, ui: Ui, screenshot: Callable[[], None], dropped: Callable[[Path], None]) -> None:
        self._dropped = dropped
        self.ui = ui
        self.scenes: SceneManager[Scene] = ui.scenes
        self.gamepads = Gamepads()
        self._screenshot = screenshot
        self._drops = FileDrops()
        self._wheel = Wheel()
        self._retyping = Retyping()
        self._typing = True

    def show_controls(self) -> None:
        page = self.scenes.top.page
        self.ui.widgets.show(page.controls)
        if self.ui.scene_is_new and page.typing and self.ui.device == "pad":
            self.ui.focus.move_to(
                next(stop for stop in self.scenes.top.focus_targets() if stop.id == page.typing)
            )
        elif self.ui.scene_is_new and page.typing:
            self.ui.widgets.type_in(page.typing)
        self.ui.scene_is_new = False
        typing = self.ui.widgets.typing is not None
        if typing:
            self.ui.wake()  # the cursor blinks
        if typing != self._typing:
            # An input method would swallow the hotkeys, and a repeating key could move twice.
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
            pygame.key.set_repeat(*((500, 25) if typing else ()))
            self._typing = typing

    def process(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.ui.quit()
        self._take_drops(event)
        if event.type in (
            pygame.MOUSEMOTION,
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.MOUSEWHEEL,
        ):
            if event.type != pygame.MOUSEWHEEL:
                self.ui.pointer = Vector2(event.pos) / self.ui.scale
            self.ui.pointed_at = self.ui.now if event.type == pygame.MOUSEMOTION else float("inf")
            self._use("mouse")
            self.ui.focus.hide()
        elif event.type == pygame.KEYDOWN:
            self._use("keyboard")
            if self.ui.widgets.typing is None and self._is_retyped(event):
                return
        for rolled in self._wheel.intents_of(event, self.ui.now):
            self.obey(rolled, typing=False)
        for pressed_on_pad in self.gamepads.intents_of(event):
            if pressed_on_pad.command is not Command.LET_GO:
                self._use("pad")
                self.ui.widgets.type_in(None)
            self.obey(pressed_on_pad, typing=False)
        intent = intent_of(event, self.ui.scale)
        if intent and intent.command is Command.PRESS:
            if not self.ui.clicks.accept(self.ui.pointer, self.ui.now):
                return
            self.ui.notice = None
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self._skips_interlude(intent):
            return
        self.show_controls()
        typing = self.ui.widgets.typing is not None
        if pressed := self.ui.widgets.process(event):
            self.ui.activate(pressed)
        elif intent and not (typing and event.type == pygame.KEYDOWN and intent.command not in _WHILE_TYPING):
            self.obey(intent, typing)

    def _skips_interlude(self, intent: Intent | None) -> bool:
        """Skip the interlude, if one is showing and this input is for that. Any key without a meaning is."""
        interlude = self.scenes.top.interlude()
        if intent and (
            intent.command in _PAST_AN_INTERLUDE or (intent.command in _HELD and not intent.amount)
        ):
            return False
        if interlude:
            interlude.skip()
            self.ui.clicks.ignore_repeats()
        return interlude is not None

    def repeat(self, seconds: float) -> None:
        """Go on with what a pad is holding, and with a pinch."""
        for intent in (*self.gamepads.held(seconds), *self._wheel.end_frame(self.ui.now)):
            self.ui.wake()
            self.obey(intent, typing=False)

    def _is_retyped(self, key_down: Event) -> bool:
        if self._retyping.begins(key_down, self.ui.now):
            self.ui.tell(_("Is a Vietnamese keyboard on? Switch it to English for the letter keys."))
        return self._retyping.sent(key_down, self.ui.now)

    def _take_drops(self, event: Event) -> None:
        try:
            for path in self._drops.sources_of(event):
                if is_source(path) or path.suffix.lower() == ".json":
                    self._dropped(path)
                else:
                    self.ui.tell(in_words(Problem(path.name, Cause.NOT_AN_IMAGE)), bad=True)
        except FileError as error:
            self.ui.tell(str(error), bad=True)

    def _use(self, device: Device) -> None:
        was_pad, self.ui.device = self.ui.device == "pad", device
        if was_pad != (device == "pad"):
            self.scenes.top.refresh()  # its prompts name the controls

    def obey(self, intent: Intent, typing: bool) -> None:
        scene = self.scenes.top
        if self._skips_interlude(intent):  # from a pad, a wheel or a phone
            return
        match intent.command:
            case Command.FULL_SCREEN:
                self.ui.set_full_screen(not self.ui.preferences.full_screen)
            case Command.SCREENSHOT:
                self._screenshot()
            case Command.VISION if intent.amount or self.ui.vision:
                self.ui.set_vision(view_after(self.ui.vision))
            case Command.NEXT | Command.STEP:
                self._move_focus(intent)
            case Command.CANCEL if typing and not scene.page.typing:
                self.ui.widgets.type_in(None)
            case Command.ACTIVATE if typing:
                self.ui.widgets.type_in(None)
                scene.handle(intent)
            case Command.ACTIVATE if stop := self.focused():
                self.ui.notice = None
                stop.activate()
                self._follow_focus()
            case Command.ACTIVATE if scene.page.default:
                scene.press(scene.page.default)
            case Command.ACTIVATE:
                self.ui.focus.show()
                self._follow_focus()
            case Command.TURN | Command.MAGNIFY | Command.ZOOM | Command.NOTE if self.focused():
                self._follow_focus()  # the table may have moved under it
                scene.handle(intent)
            case Command.PRESS if control := self._control_at_pointer():
                if isinstance(control, Button) and control.why_not:
                    self.ui.activate(control)
            case _:
                scene.handle(intent)

    def _control_at_pointer(self) -> Button | Field | None:
        return next((c for c in self.scenes.top.page.controls if c.rect.collidepoint(self.ui.pointer)), None)

    def focused(self) -> FocusTarget | None:
        scene = self.scenes.top
        if self.ui.device == "pad":
            self.ui.focus.show()
        return (
            self.ui.focus.current(scene.focus_targets(), scene.first_focus())
            if self.ui.focus.visible
            else None
        )

    def _move_focus(self, intent: Intent) -> None:
        stops, focused = self.scenes.top.focus_targets(), self.focused()
        starts_on_the_table = self.scenes.top.first_focus().startswith(("piece/", "place/"))
        if starts_on_the_table and not (focused or self.ui.widgets.typing):
            self.ui.focus.show()
            self._follow_focus()
            return
        for stop in stops:
            if stop.id == (self.ui.widgets.typing or (focused and focused.id)):
                self.ui.focus.move_to(stop)
        self.ui.widgets.type_in(None)
        if intent.command is Command.NEXT:
            self.ui.focus.cycle(stops, intent.amount)
        else:
            self.ui.focus.step(stops, intent.by)
        self._follow_focus()

    def _follow_focus(self) -> None:
        if stop := self.focused():
            self.scenes.top.bring_into_view(stop.rect)
        if stop := self.focused():
            self.ui.pointer, self.ui.pointed_at = Vector2(stop.point or stop.rect.center), self.ui.now
            self.scenes.top.handle(Intent(Command.POINT))
