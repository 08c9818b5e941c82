"""The set-up screen's row for the cards: the built-in ones, or a folder of sheets."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.playtest import cards
from game.sheets import Sheets
from game.text import Counted, UserError, _, excerpt
from scenes.app import App
from scenes.menus import parts
from scenes.menus.card_problems import CardProblems
from scenes.menus.files import FileChooser
from scenes.studio import card_folders
from scenes.ui.page import Button, Page, lit
from sprites import text
from sprites.text import Weight

LONGEST_LABEL = 120


class CardChoice:
    def __init__(self, app: App, game: str, on_change: Callable[[], None]) -> None:
        self.app, self.game, self.on_change = app, game, on_change
        self.outfits = app.wardrobe[game]
        self.reading: cards.Reading | None = None
        """None for the built-in cards."""
        self._read()

    @property
    def sheets(self) -> Sheets | None:
        """While the folder has problems, the screen is laid out for the built-in cards."""
        return self.reading.sheets if self.reading and not self.reading.problems else None

    @property
    def has_problems(self) -> bool:
        return bool(self.reading and self.reading.problems)

    def _read(self) -> None:
        folder = self.outfits.card_folder
        self.reading = cards.read(self.game, folder) if folder else None

    def read_again(self) -> cards.Reading | None:
        self._read()
        self.on_change()
        return self.reading

    def use(self, folder: Path | None) -> None:
        folder = self.outfits.card_folder = folder.absolute() if folder else None
        card_folders.remember(self.game, folder)
        reading = self.read_again()
        if folder and reading and (reading.problems or not reading.files):
            self.show_findings()
        elif folder:
            self.app.tell(_("The game will be played with the cards of “{name}”.", name=excerpt(folder.name)))

    def show_findings(self) -> None:
        self.app.scenes.push(CardProblems(self.app, self.read_again))

    def _export(self, place: Path) -> None:
        name = f"{self.game}-cards"
        folder = place if place.name == name else place / name
        try:
            done = cards.export(self.game, folder, xlsx=True)
        except UserError as error:
            self.app.tell(str(error.message), bad=True)
            return
        self.use(folder)
        words = (
            _("Sheets that were already in {path} are kept.", path=str(folder))
            if done.kept
            else _("The sheets are in {path}. Edit them, save, and start the game.", path=str(folder))
        )
        self.app.tell(words)

    def add_to(self, page: Page, row: FRect) -> None:
        app, folder = self.app, self.outfits.card_folder
        count = len(self.reading.problems) if self.reading else 0
        name = text.shortened(excerpt(folder.name), LONGEST_LABEL, 14, Weight.BOLD) if folder else ""
        buttons = [
            Button("cards/built-in", _("Built-in"), lambda: self.use(None), style=lit(not folder)),
            Button(
                "cards/folder",
                name or _("Your own…"),
                lambda: app.scenes.push(FileChooser(app, _("Choose a folder of card sheets"), self.use)),
                style=lit(bool(folder)),
                tip=excerpt(folder, 200)
                if folder
                else _("Choose a folder of card sheets, or drop one here."),
            ),
            Button(
                "cards/export",
                _("Export…"),
                lambda: app.scenes.push(FileChooser(app, _("Where to put the sheets"), self._export)),
                tip=_("Write the built-in cards as spreadsheets to edit."),
            ),
            Button(
                "cards/check",
                str(Counted("{n} problem", "{n} problems", count)) if count else _("Check"),
                self.show_findings,
                style="primary" if count else "plain",
                tip=_("Read the sheets again, and list what is wrong."),
                why_not="" if folder else _("Choose a folder of card sheets first."),
            ),
        ]
        parts.choice(page, row, _("Cards"), buttons)
