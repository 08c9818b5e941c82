"""The operating system's window, and the loop that drives the app in it."""

import os

import pygame

from assets import asset
from game.text import Message, UserError
from scenes.app import App
from sprites import svg
from sprites.canvas import LEAST_HEIGHT, LEAST_WIDTH

FRAMES_PER_SECOND = 60
IDLE_MILLISECONDS = 40


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(Message("No window can be opened: {cause}", cause=str(error))) from error
    # With no display, SDL silently draws to nowhere, and the app would seem to hang.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError(
            Message("There is no display to open a window on. check, shot and simulate need none.")
        )
    pygame.font.init()
    window = pygame.Window("Couchtop", size or _comfortable_size(), resizable=True)
    window.get_surface()
    window.set_icon(svg.illustration(asset("theme", "icon.svg"), (64, 64)))
    return window


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(1, 0.8 * min(width / LEAST_WIDTH, height / LEAST_HEIGHT))
    return round(LEAST_WIDTH * scale), round(LEAST_HEIGHT * scale)


def run(app: App) -> None:
    app.window.minimum_size = LEAST_WIDTH, LEAST_HEIGHT
    if app.preferences.full_screen:
        app.window.set_fullscreen(desktop=True)
    clock = pygame.Clock()
    try:
        while app.running:
            # At rest nothing is drawn, and the loop sleeps until there is input.
            events = [] if app.awake else [pygame.event.wait(IDLE_MILLISECONDS)]
            events = [event for event in events + pygame.event.get() if event.type != pygame.NOEVENT]
            app.step(events, clock.tick(FRAMES_PER_SECOND) / 1000)
            if app.awake:
                app.draw()
                app.window.flip()
    finally:
        app.close()
        pygame.quit()
