"""Keeps pygame-gui's elements in step with the controls that the top scene lists."""

from collections.abc import Sequence
from functools import partial

import i18n
import pygame
import pygame_gui
from pygame import Event
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton, UITextEntryLine

from game.text import plain
from scenes.ui.page import BUTTON_TEXT, Button, Field
from scenes.ui.theme import LARGE_BUTTON_TEXTS, theme
from scenes.ui.widget_font import lend_letters
from sprites import text
from sprites.canvas import Canvas, centred
from sprites.look import look
from sprites.marks import Icon, Panel
from sprites.palette import INK, PAPER, WHITE, faded
from sprites.text import Weight

# pygame-gui takes every text for a translation key, so ours travels as the argument of this one.
VERBATIM = "couchtop_verbatim"
i18n.add_translation(VERBATIM, "%{text}", locale="en")


class _Manager(pygame_gui.UIManager):
    def _update_mouse_position(self) -> None:
        """The pointer comes from events alone, as it does everywhere else in the app."""


class Widgets:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._manager = _Manager(canvas.surface.size, theme(canvas.scale), enable_live_theme_updates=False)
        self._manager.mouse_position = (-1, -1)
        lend_letters(self._manager)
        self._buttons: dict[str, tuple[Button, UIButton]] = {}
        self._fields: dict[str, tuple[Field, UITextEntryLine]] = {}
        self._pressed: Button | None = None

    @property
    def typing(self) -> str | None:
        """The id of the field that has the keyboard."""
        return next((key for key, (_field, entry) in self._fields.items() if entry.is_focused), None)

    def show(self, controls: Sequence[Button | Field]) -> None:
        for shown in (self._buttons, self._fields):
            for key, (control, element) in list(shown.items()):
                if control not in controls:
                    element.kill()
                    del shown[key]
        for control in controls:
            if isinstance(control, Button):
                self._show_button(control)
            else:
                self._show_field(control)

    def _show_button(self, button: Button) -> None:
        if button.id in self._buttons:
            element = self._buttons[button.id][1]
        else:
            label = text.shortened(button.label, button.rect.width - 6, BUTTON_TEXT, Weight.BOLD)
            fitting = (
                n for n in LARGE_BUTTON_TEXTS if text.width_of(label, n, Weight.BOLD) <= button.rect.width - 6
            )
            size = next(fitting, None) if look.large else None
            element = UIButton(
                self._canvas.rect(button.rect),
                "" if button.icon or button.style == "bare" else VERBATIM,
                self._manager,
                object_id=ObjectID(f"#size{size}" if size else None, f"@{button.style}"),
                text_kwargs={"text": label},
                command=partial(lambda key, _data: self._note_press(key), button.id),
            )
        if button.why_not:
            element.disable()
        else:
            element.enable()
        self._buttons[button.id] = button, element

    def _note_press(self, key: str) -> None:
        self._pressed = self._buttons[key][0]

    def _show_field(self, field: Field) -> None:
        if field.id in self._fields:
            entry = self._fields[field.id][1]
        else:
            entry = UITextEntryLine(self._canvas.rect(field.rect), self._manager)
            entry.set_text_length_limit(field.length)
        if plain(entry.get_text()) != field.text:
            entry.set_text(field.text)
        self._fields[field.id] = field, entry

    def type_in(self, key: str | None) -> None:
        """Give the keyboard to a field, or take it back."""
        entry = self._fields[key][1] if key in self._fields else None
        self._manager.set_focus_set(entry)
        if entry:
            entry.select_range = [0, len(entry.get_text())]
            entry.edit_position = len(entry.get_text())

    def process(self, event: Event) -> Button | None:
        """Let the elements see an event. Returns the button that it pressed."""
        if hasattr(event, "pos"):
            self._manager.mouse_position = event.pos
        if event.type == pygame.TEXTINPUT:
            # The entry cannot draw a character that has no width.
            typed = "".join(char for char in event.text if char.isprintable())
            event = Event(pygame.TEXTINPUT, text=typed)
        self._pressed = None
        self._manager.process_events(event)
        for field, entry in list(self._fields.values()):
            if (typed := plain(entry.get_text())) != field.text:
                field.on_change(typed)
        return self._pressed

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._manager.draw_ui(canvas.surface)
        for button, element in self._buttons.values():
            if button.style == "bare" and element.hovered and not button.why_not:
                Panel(button.rect, (0, 0, 0, 48) if element.held else faded(WHITE, 34), 10).draw(canvas)
            if button.icon:
                colour = PAPER if button.style == "plain" else INK
                shown = faded(PAPER, 90) if button.why_not else colour
                Icon(button.icon, centred(button.rect.center, 15, 15), shown).draw(canvas)
