"""Pictures for a print shop, or a saved object for Tabletop Simulator."""

from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.art.live import ArtSet
from game.art.reader import Progress, read_once
from game.art.snapshot import Art, snapshot
from game.text import Counted, Message, _
from scenes.core import parts
from scenes.core.jobs import BackgroundJob
from scenes.core.page import Button, Field, Page
from scenes.sharing.tab import ROW, Tab, choice, deck_list, fan, points
from sprites.printing.export import export
from sprites.printing.export_folder import free_folder
from sprites.printing.pieces import pieces_of

LONGEST_ADDRESS = 300


class ExportTab(Tab):
    def build(self, page: Page, picture: FRect, space: FRect) -> Button:
        chosen, total = self.settings.export, sum(piece.count for piece in self.pieces)
        detail = _("Faces: {faces}. Cards: {cards}.", faces=len(self.pieces), cards=total)
        fan(page, picture, self.pieces, self.subject.title, detail)
        targets = {"png": (_("A print shop"), ""), "tts": ("Tabletop Simulator", "")}
        choice(page, space, _("Export for"), "to", targets, chosen.to, lambda to: self._set(to=to))
        row = space.move(0, ROW)
        if chosen.to == "png":
            bleeds = {False: (_("Without bleed"), ""), True: (_("3.175 mm, as most shops ask"), "")}
            choice(page, row, _("Bleed"), "bleed", bleeds, chosen.bleed, lambda bleed: self._set(bleed=bleed))
            lines = [
                _("A PNG for every face and back, at 300 dpi, in a folder for each deck."),
                _("The list cards.csv gives each card’s count and back."),
            ]
        else:
            box = FRect(row.left, row.top + 24, row.width, 38)
            page.add(
                parts.heading(_("Web address of the pictures, if you will upload them yourself"), row),
                Field("address", chosen.address, self._typed, box, LONGEST_ADDRESS),
            )
            lines = [
                _("Sheets of cards, and one saved object with every deck, tile and token."),
                _("Copy deck.json into Saves/Saved Objects in Tabletop Simulator’s folder."),
                _("With no address, it shows the pictures on this computer. Its Cloud Manager uploads them."),
            ]
        lines.append(_("Export again after a change, and old cards go. No file of yours is ever replaced."))
        top = row.top + ROW + 18
        rest = points(page, FRect(space.left, top, space.width, space.bottom - top), lines)
        deck_list(page, rest, self.pieces)
        why_not = "" if self.pieces else _("There is no card to export.")
        return Button("make", _("Export"), self._export, style="primary", why_not=why_not)

    def _set(self, **changes: Any) -> None:
        self.remember(export=replace(self.settings.export, **changes))

    def _typed(self, address: str) -> None:
        self._set(address=address.strip())

    def _export(self) -> None:
        subject, settings = self.subject, self.settings.export
        folder = free_folder(self.folder / f"{subject.file_name}-{settings.to}", subject.paths)

        def work(progress: Progress) -> tuple[int, list[Message]]:
            arts = [_lossless(each, progress) for each in subject.sets] or subject.arts
            return export(pieces_of(*arts), subject.paths, folder, settings, progress)

        def done(result: tuple[int, list[Message]]) -> None:
            words = Counted("{n} file is in this folder:", "{n} files are in this folder:", result[0])
            self.finished(_("The export is ready"), words, result[1], folder)

        BackgroundJob(self.ui, _("Exporting…"), work, done)


def _lossless(art_set: ArtSet, progress: Progress) -> Art:
    """The window holds compressed copies. They serve only if the files cannot be read as they were."""
    shown = art_set.now
    art = snapshot(*read_once(art_set.source, progress, lossless=True), shown.components, progress)
    return art if set(art.problems) <= set(shown.problems) else shown
