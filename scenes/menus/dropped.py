"""What a file dropped on the home screen is for."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.text import _, excerpt
from scenes.app import App
from scenes.free import open_free_table
from scenes.games import PRESENTATIONS
from scenes.menus import parts
from scenes.scene import Scene
from scenes.studio.studio import Studio
from scenes.ui.page import Button, Page


class WhichGame(Scene):
    is_dialog = True

    def __init__(self, app: App, art: Path) -> None:
        super().__init__(app)
        self.art = art

    def build(self) -> Page:
        page = Page()
        body = parts.sheet(
            page, self.app.screen, 800, 420, _("What is “{name}” for?", name=excerpt(self.art.name, 24))
        )
        pitch = (body.width + 20) / len(PRESENTATIONS)
        for index, game in enumerate(PRESENTATIONS.values()):
            cover = FRect(body.left + index * pitch, body.top + 10, pitch - 20, (pitch - 20) * 1.27)
            page.marks += parts.box_cover(game, cover)
            page.controls.append(
                Button(game.id, str(game.title), partial(self._studio, game.id), cover, "bare")
            )
        own = Button("free", _("A game of my own: the free table"), self._free_table, style="primary")
        parts.footer(page, body, [Button("cancel", _("Cancel"), self.app.scenes.pop)], [own])
        return page

    def _studio(self, game: str) -> None:
        self.app.scenes.replace(Studio(self.app, game, self.art))

    def _free_table(self) -> None:
        self.app.scenes.pop()
        open_free_table(self.app, self.art)
