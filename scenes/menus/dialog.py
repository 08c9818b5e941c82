"""A message that needs an answer."""

from collections.abc import Sequence

from pygame import FRect

from scenes.app import App
from scenes.menus import parts
from scenes.scene import Scene
from scenes.ui.page import Button, Page
from sprites import text
from sprites.marks import Label

WIDTH = 620


class Alert(Scene):
    is_dialog = True

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        close: str,
        others: Sequence[Button] = (),
        *,
        primary: bool = True,
    ) -> None:
        """`primary` is whether closing it is the usual answer."""
        super().__init__(app)
        self.primary = primary
        self.title, self.words, self.close, self.others = title, words, close, others

    def build(self) -> Page:
        page = Page(default="close")
        height = min(400, text.height_of(self.words, WIDTH - 2 * parts.MARGIN, 16))
        body = parts.sheet(page, self.app.screen, WIDTH, height + 166, self.title)
        page.marks.append(
            Label(self.words, FRect(body.topleft, (body.width, height)), 16, wrap=True, top=True)
        )
        close = [
            Button("close", self.close, self.app.scenes.pop, style="primary" if self.primary else "plain")
        ]
        parts.footer(page, body, *((self.others, close) if self.primary else (close, self.others)))
        return page
