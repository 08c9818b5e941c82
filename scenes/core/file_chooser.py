"""A dialog for choosing a folder or a file. pygame-gui's own is not used, because it can delete."""

# ruff: noqa: PTH110, PTH111, PTH112 (os.path answers for any text, where pathlib may raise)

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs
from natsort import natsort_key
from pygame import FRect

from game.text import _, plain
from scenes.core import parts
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Field, Page, in_a_row
from scenes.core.paged_list import PagedList
from scenes.core.ui import Ui
from sprites.marks import Icon, Label, Panel
from sprites.palette import CORAL, GOLD, MUTED, WELL
from sprites.text import Weight

COLUMNS, ROWS = 3, 9
ROW_HEIGHT = 42
LONGEST_PATH = 400


class FileChooser(PagedList):
    """The dialog closes itself, and then calls `on_choose`."""

    is_dialog = True

    def __init__(self, ui: Ui, title: str, on_choose: Callable[[Path], object], note: str = "") -> None:
        super().__init__(ui, COLUMNS * ROWS)
        self.title, self.on_choose = title, on_choose
        self.note = note or _(
            "Open a folder to use all of it, or pick one file. You can also drop either on the window."
        )
        last = Path(ui.preferences.last_folder)
        self._open(last if ui.preferences.last_folder and os.path.isdir(last) else Path.home())

    def _open(self, folder: Path) -> None:
        self.folder, self.typed, self.first = folder, plain(str(folder)), 0
        self.entries: list[tuple[Path, bool]] = []
        """Each entry is (path, whether it is a folder)."""
        self.error = ""
        try:
            with os.scandir(folder) as found:
                shown = [entry for entry in found if not entry.name.startswith(".")]
            self.entries = [(Path(entry.path), os.path.isdir(entry)) for entry in shown]
        except OSError as error:
            self.error = _("This folder cannot be read: {cause}.", cause=error.strerror)
        self.entries.sort(key=lambda entry: (not entry[1], natsort_key(entry[0].name.casefold())))
        self.refresh()

    def build(self) -> Page:
        page = Page(default="use")
        body = parts.sheet(page, self.ui.screen, 940, 640, self.title)
        top = FRect(body.topleft, (body.width, 40))
        shortcuts = in_a_row(self._shortcuts(), top, gap=6)
        field = FRect(shortcuts[-1].rect.right + 8, top.top, top.right - shortcuts[-1].rect.right - 8, 40)
        page.add(*shortcuts, Field("path", self.typed, self._typed, field, LONGEST_PATH))

        space = FRect(body.left, body.top + 52, body.width, ROWS * ROW_HEIGHT + 12)
        page.add(Panel(space, WELL, 10))
        width = (space.width - 12) / COLUMNS
        for index, (path, is_folder) in enumerate(self.on_view(self.entries)):
            column, row = divmod(index, ROWS)
            rect = FRect(space.left + 6 + column * width, space.top + 6 + row * ROW_HEIGHT, width - 4, 38)
            self._entry(page, path, rect, f"entry/{index}", is_folder=is_folder)
        if not self.entries:
            words, colour = (self.error, CORAL) if self.error else (_("This folder is empty."), MUTED)
            page.add(Label(words, space, 16, colour, align="centre", wrap=True))
        page.add(Label(self.note, FRect(space.left, space.bottom + 8, space.width, 40), 14, MUTED, wrap=True))
        use = partial(self._choose, self.folder)
        confirm = Button("use", _("Use this folder"), use, style="primary", why_not=self.error)
        cancel = Button("cancel", _("Cancel"), self.ui.scenes.pop)
        parts.footer(page, body, [cancel, *self.turners()], [confirm])
        return page

    def _shortcuts(self) -> list[Button]:
        at_the_top = _("This is the topmost folder.") if self.folder.parent == self.folder else ""
        places = {
            "home": (_("Home folder"), Path.home()),
            "desktop": (_("Desktop"), platformdirs.user_desktop_path()),
        }
        go_up = partial(self._open, self.folder.parent)
        return [
            Button("up", "", go_up, icon="arrow 8", tip=_("The folder above"), why_not=at_the_top),
            *(
                Button(name, label, partial(self._open, path))
                for name, (label, path) in places.items()
                if os.path.isdir(path)
            ),
        ]

    def _entry(self, page: Page, path: Path, rect: FRect, name: str, *, is_folder: bool) -> None:
        words = FRect(rect.left + 38, rect.top, rect.width - 44, rect.height)
        icon = FRect(rect.left + 14, rect.top, 14, 38)
        page.add(
            Icon("next" if is_folder else "square", icon, GOLD if is_folder else MUTED),
            Label(plain(path.name), words, 15, weight=Weight.BOLD if is_folder else Weight.REGULAR),
        )
        action = partial(self._open if is_folder else self._choose, path)
        page.add(Button(name, plain(path.name), action, rect, "bare"))

    def _typed(self, text: str) -> None:
        self.typed = text
        self.refresh()

    def _go_to_typed(self) -> None:
        # Windows quotes a path when it is copied.
        path = self.folder / os.path.expanduser(self.typed.strip('"'))
        if os.path.isdir(path):
            self._open(path)
        elif os.path.exists(path):
            self._choose(path)
        else:
            self.ui.tell(_("There is nothing at {path}.", path=self.typed), bad=True)

    def _choose(self, path: Path) -> None:
        self.ui.preferences.last_folder = str(self.folder)
        self.ui.save_preferences()
        self.ui.scenes.pop()
        self.on_choose(path)

    def dropped(self, path: Path) -> None:
        self._choose(path)

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.ACTIVATE:
            self._go_to_typed()
        super().handle(intent)
