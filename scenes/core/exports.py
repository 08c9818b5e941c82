"""Where exported files go, and opening them in another program."""

import itertools
import os
import webbrowser
from datetime import datetime
from pathlib import Path

from game.storage.files import home
from game.text import _, plain
from scenes.core.dialog import Alert
from scenes.core.page import Button
from scenes.core.ui import Ui


def exports_folder(chosen: str = "") -> Path:
    """The folder that the user has chosen, for as long as it is there, or else the app's own."""
    return Path(chosen) if os.path.isdir(chosen) else home() / "exports"  # noqa: PTH112 (never raises)


def export_path(name: str, suffix: str, folder: Path | None = None) -> Path:
    """Name a file that does not exist yet."""
    stem, folder = f"{name}-{datetime.now():%Y%m%d-%H%M%S}", folder or exports_folder()
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def open_externally(ui: Ui, path: Path) -> None:
    if not webbrowser.open(path.absolute().as_uri()):
        words = _("No program was found to open it. It is at {path}", path=plain(str(path)))
        ui.scenes.push(Alert(ui, _("That did not work"), words, _("OK")))


def offer_to_open(ui: Ui, title: str, words: str, path: Path) -> None:
    """Say where a file or a folder is. A zip is for sending, so only its folder is offered."""
    buttons = (
        [Button("open", _("Open it"), lambda: open_externally(ui, path))] if path.suffix != ".zip" else []
    )
    if not path.is_dir():
        buttons.append(Button("folder", _("Open its folder"), lambda: open_externally(ui, path.parent)))
    ui.scenes.push(Alert(ui, title, f"{words}\n{plain(str(path))}", _("OK"), buttons))
