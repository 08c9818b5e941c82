"""What a dropped file is for."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.art.source import holds_art
from game.cards.files import games_in
from game.free.saves import path_of
from game.packs.note_files import is_note_file
from game.packs.opening import OpenPack, is_pack
from game.text import _, excerpt
from scenes.core import parts
from scenes.core.file_chooser import FileChooser
from scenes.core.page import Button, Page
from scenes.core.scene import Dialog
from scenes.core.services import Services
from scenes.free.entry import lay_out_pack, open_free_table
from scenes.free.table import FreeTable
from scenes.menus.setup import SetupScene
from scenes.sharing.receiving import merge_notes, open_pack, use_cards
from scenes.studio.studio import Studio
from scenes.table.presentation import presentations
from scenes.table.scene import TableScene


def receive(services: Services, path: Path) -> bool:
    """Open a pack or merge a tester's notes, wherever the file was dropped. Return whether it was either."""
    scenes = services.ui.scenes
    if isinstance(scenes.top, FileChooser):
        return False
    if is_pack(path):
        open_pack(services.ui, path, partial(_show_pack, services))
    elif is_note_file(path):
        tables = [scene.host.table for scene in scenes.stack if isinstance(scene, FreeTable)]
        merge_notes(services, path, [path_of(source.path) for table in tables for source in table.sources])
    else:
        return False
    return True


def _show_pack(services: Services, pack: OpenPack) -> None:
    """Art for a game goes to that game's set-up or table if it is showing, and else to the Studio."""
    top = services.ui.scenes.top
    if pack.game not in presentations() or pack.table:
        lay_out_pack(services, pack)
    elif isinstance(top, SetupScene) and top.game.id == pack.game:
        for path in filter(None, (pack.sources[0], pack.cards)):
            top.dropped(path)
    elif isinstance(top, TableScene) and top.view.presentation.id == pack.game and not pack.cards:
        top.dropped(pack.sources[0])
    else:
        use_cards(services, pack)
        services.ui.scenes.start_over(Studio(services, pack.game, pack.sources[0]))


class WhichGame(Dialog):
    def __init__(self, services: Services, art: Path) -> None:
        super().__init__(services.ui)
        self.services = services
        self.art = art
        self.sheets_of = games_in(art)
        self.only_sheets = len(self.sheets_of) == 1 and not holds_art(art)

    def update(self, seconds: float) -> None:
        if self.only_sheets:  # there is nothing to ask
            self._choose(self.sheets_of[0])

    def build(self) -> Page:
        page = Page()
        title = _("What is “{name}” for?", name=excerpt(self.art.name, 24))
        body = parts.sheet(page, self.ui.screen, 800, 420, title)
        pitch = (body.width + 20) / len(presentations())
        for index, game in enumerate(presentations().values()):
            cover = FRect(body.left + index * pitch, body.top + 10, pitch - 20, (pitch - 20) * 1.27)
            page.marks += parts.box_cover(game.id, str(game.title), cover)
            page.add(Button(game.id, str(game.title), partial(self._choose, game.id), cover, "bare"))
        own = Button("free", _("A game of my own: the free table"), self._free_table, style="primary")
        parts.footer(page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop)], [own])
        return page

    def _choose(self, game: str) -> None:
        if game in self.sheets_of:
            setup = SetupScene(self.services, presentations()[game])
            self.ui.scenes.replace(setup)
            setup.dropped(self.art)
        else:
            self.ui.scenes.replace(Studio(self.services, game, self.art))

    def _free_table(self) -> None:
        self.ui.scenes.pop()
        open_free_table(self.services, self.art, review=True)
