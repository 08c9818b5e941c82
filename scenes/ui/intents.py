"""Input, as what the player means. Scenes never look at a key or a mouse button."""

from dataclasses import dataclass, field
from enum import Enum, auto

import pygame
from pygame import Event, Vector2


class Do(Enum):
    POINT = auto()
    PRESS = auto()
    RELEASE = auto()
    WHEEL = auto()
    PAN = auto()
    STEP = auto()
    """Move the focus in a direction."""
    NEXT = auto()
    """Move the focus along its ring."""
    ACTIVATE = auto()
    CANCEL = auto()
    TURN = auto()
    ZOOM = auto()
    FIT = auto()
    MAGNIFY = auto()
    PEEK = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    SCREENSHOT = auto()
    LET_GO = auto()
    """The window has lost the focus, so whatever was held is held no more."""


@dataclass(frozen=True)
class Intent:
    do: Do
    amount: int = 0
    """Steps; for MAGNIFY and PEEK, 1 when it begins and 0 when it ends."""
    by: Vector2 = field(default_factory=Vector2)


_KEYS = {
    pygame.K_LEFT: Intent(Do.STEP, by=Vector2(-1, 0)),
    pygame.K_RIGHT: Intent(Do.STEP, by=Vector2(1, 0)),
    pygame.K_UP: Intent(Do.STEP, by=Vector2(0, -1)),
    pygame.K_DOWN: Intent(Do.STEP, by=Vector2(0, 1)),
    pygame.K_RETURN: Intent(Do.ACTIVATE),
    pygame.K_KP_ENTER: Intent(Do.ACTIVATE),
    pygame.K_ESCAPE: Intent(Do.CANCEL),
    pygame.K_q: Intent(Do.TURN, -1),
    pygame.K_e: Intent(Do.TURN, 1),
    pygame.K_r: Intent(Do.TURN, 1),
    pygame.K_EQUALS: Intent(Do.ZOOM, 1),
    pygame.K_PLUS: Intent(Do.ZOOM, 1),
    pygame.K_KP_PLUS: Intent(Do.ZOOM, 1),
    pygame.K_MINUS: Intent(Do.ZOOM, -1),
    pygame.K_KP_MINUS: Intent(Do.ZOOM, -1),
    pygame.K_SPACE: Intent(Do.FIT),
    pygame.K_h: Intent(Do.HINT),
    pygame.K_F1: Intent(Do.HELP),
    pygame.K_F11: Intent(Do.FULL_SCREEN),
    pygame.K_F12: Intent(Do.SCREENSHOT),
}
_HELD_KEYS = {pygame.K_LALT: Do.MAGNIFY, pygame.K_RALT: Do.MAGNIFY, pygame.K_p: Do.PEEK}


def intent_of(event: Event, scale: float) -> Intent | None:
    match event.type:
        case pygame.MOUSEMOTION if event.buttons[1]:
            return Intent(Do.PAN, by=Vector2(event.rel) / scale)
        case pygame.MOUSEMOTION:
            return Intent(Do.POINT)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Intent(Do.PRESS)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
            return Intent(Do.TURN, 1)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Intent(Do.RELEASE)
        case pygame.MOUSEWHEEL if event.y:
            return Intent(Do.WHEEL, 1 if event.y > 0 else -1)
        case pygame.KEYDOWN | pygame.KEYUP if event.key in _HELD_KEYS:
            return Intent(_HELD_KEYS[event.key], int(event.type == pygame.KEYDOWN))
        case pygame.KEYDOWN:
            return _key_intent(event.key, event.mod)
        case pygame.WINDOWFOCUSLOST:
            return Intent(Do.LET_GO)
    return None


def _key_intent(key: int, mod: int) -> Intent | None:
    shift = bool(mod & pygame.KMOD_SHIFT)
    if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        if key == pygame.K_z:
            return Intent(Do.REDO if shift else Do.UNDO)
        return Intent(Do.REDO) if key == pygame.K_y else None
    if key == pygame.K_TAB:
        return Intent(Do.NEXT, -1 if shift else 1)
    return _KEYS.get(key)
