"""One file for a remote tester."""

from functools import partial

from pygame import FRect

from game.art.messages import in_words
from game.packs.writing import Packed, pack_art, pack_table
from game.text import Counted, _
from scenes.core.exports import export_path
from scenes.core.jobs import BackgroundJob
from scenes.core.page import Button, Page
from scenes.sharing.tab import ROW, Tab, choice, deck_list, fan, points


class PackTab(Tab):
    @property
    def _has_a_choice(self) -> bool:
        return self.subject.table is not None and len(self.subject.paths) == 1

    def build(self, page: Page, picture: FRect, space: FRect) -> Button:
        fan(
            page, picture, self.pieces, self.subject.title, _("One file that a tester drops on their window.")
        )
        if self._has_a_choice:
            options = {
                True: (_("This table as it lies"), _("With its piles, hands, dice and set-up.")),
                False: (_("Only the cards"), _("The tester gets them freshly laid out.")),
            }
            choice(page, space, _("What to pack"), "table", options, self.settings.pack_table, self._choose)
        top = space.top + 18 + ROW * self._has_a_choice
        lines = [
            _("It holds the lists, pictures, icons and layouts of the cards, and your choices about them."),
            _("Other files in your folder stay behind, as do pictures that you left out, and unused tabs."),
            _("Paths, authors and places are taken out of the packed copies. Your own files do not change."),
            _("The tester pins notes to cards with N, and sends them back as one file, under Notes."),
        ]
        rest = points(page, FRect(space.left, top, space.width, space.bottom - top), lines)
        deck_list(page, rest, self.pieces)
        why_not = "" if self.subject.paths else _("There is no art of yours to pack.")
        return Button("make", _("Make the pack"), self._pack, style="primary", why_not=why_not)

    def _choose(self, whole_table: bool) -> None:
        self.remember(pack_table=whole_table)

    def _pack(self) -> None:
        subject = self.subject
        path = export_path(subject.file_name, ".zip", self.folder)
        if subject.table and (self.settings.pack_table or not self._has_a_choice):
            work = partial(pack_table, subject.table, path)
        else:
            sheets = self.services.art_library[subject.game].sheets if subject.game else None
            work = partial(pack_art, subject.paths[0], path, subject.game, subject.components, sheets=sheets)

        def done(packed: Packed) -> None:
            files = len(packed.files)
            words = Counted("{n} file is in it. Send this:", "{n} files are in it. Send this:", files)
            self.finished(_("The pack is ready"), words, list(map(in_words, packed.problems[:3])), path)

        BackgroundJob(self.ui, _("Packing…"), work, done)
