"""“Print and share”: one dialog, with a tab for each way in which a prototype leaves the app."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.text import _, plain
from scenes.core import parts
from scenes.core.file_chooser import FileChooser
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, Tip
from scenes.core.scene import Dialog
from scenes.core.services import Services
from scenes.sharing.export_tab import ExportTab
from scenes.sharing.notes_tab import NotesTab
from scenes.sharing.pack_tab import PackTab
from scenes.sharing.print_tab import PrintTab
from scenes.sharing.subject import Subject
from scenes.sharing.tab import Tab
from sprites import text
from sprites.marks import Label, Panel
from sprites.palette import FAINT, GOLD, MUTED, WELL
from sprites.printing.pieces import pieces_of
from sprites.text import Weight

_TABS: dict[str, type[Tab]] = {"print": PrintTab, "export": ExportTab, "pack": PackTab, "notes": NotesTab}
PICTURE_WIDTH = 430


def open_sharing(services: Services, subject: Subject, tab: str = "") -> None:
    """Without a `tab`, it opens where it was last left."""
    services.ui.scenes.push(SharingDialog(services, subject, tab))


class SharingDialog(Dialog):
    def __init__(self, services: Services, subject: Subject, tab: str) -> None:
        super().__init__(services.ui)
        self.subject = subject
        pieces = pieces_of(*subject.arts)
        self._seen = [each.now for each in subject.sets]
        self.tabs = {name: kind(services, subject, pieces, self.rebuild) for name, kind in _TABS.items()}
        self.tab = self.tabs.get(tab or self.ui.preferences.sharing.tab, self.tabs["print"])

    def build(self) -> Page:
        page = Page(default="make")
        body = parts.sheet(page, self.ui.screen, 1140, 672, _("Print and share"))
        picture = FRect(body.topleft, (PICTURE_WIDTH, body.height - 58))
        space = FRect(picture.right + 28, body.top, body.width - PICTURE_WIDTH - 28, picture.height)
        self._tab_strip(page, FRect(space.left, body.top - 60, space.width, 46))
        page.add(Panel(picture, WELL))
        main = self.tab.build(page, picture, space)
        if self.subject.is_loading:
            main = replace(main, why_not=_("The art is still loading."))
        left = [
            Button("close", _("Close"), self.ui.scenes.pop),
            Button("folder", _("Save in…"), self._choose),
        ]
        parts.footer(page, body, left, [main])
        before, after = (control.rect for control in page.controls[-2:])
        box = FRect(before.right + 12, before.top, after.left - before.right - 24, before.height)
        folder = plain(str(self.tab.folder))
        page.add(
            Label(text.shortened(folder, box.width, 13, Weight.REGULAR), box, 13, MUTED), Tip(box, folder)
        )
        return page

    def _tab_strip(self, page: Page, strip: FRect) -> None:
        titles = {"print": _("Print"), "export": _("Export"), "pack": _("Pack"), "notes": _("Notes")}
        width = strip.width / len(self.tabs)
        page.add(Panel(FRect(strip.left, strip.bottom, strip.width, 1), FAINT, 0))
        for index, (name, tab) in enumerate(self.tabs.items()):
            rect = FRect(strip.left + index * width + 2, strip.top, width - 4, strip.height - 4)
            page.add(
                Label(titles[name], rect, 18, GOLD if tab is self.tab else MUTED, Weight.BOLD, "centre"),
                Button(f"tab/{name}", titles[name], partial(self._show, name), rect, "bare"),
            )
            if tab is self.tab:
                page.add(Panel(FRect(rect.left, strip.bottom - 2, rect.width, 4), GOLD, 2))

    def _show(self, name: str) -> None:
        self.tab = self.tabs[name]
        self.tab.remember(tab=name)

    def _choose(self) -> None:
        def chosen(path: Path) -> None:
            self.tab.remember(folder=str((path if path.is_dir() else path.parent).absolute()))

        self.ui.scenes.push(FileChooser(self.ui, _("Where should the files go?"), chosen))

    def update(self, seconds: float) -> None:
        for art_set in self.subject.sets:
            art_set.poll()
        now = [each.now for each in self.subject.sets]
        if any(art is not seen for art, seen in zip(now, self._seen, strict=True)):
            self._seen, pieces = now, pieces_of(*now)
            for tab in self.tabs.values():
                tab.follow(pieces)
        self.tab.update()

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.WHEEL:
            self.tab.turn(-1 if intent.amount > 0 else 1)
        super().handle(intent)
