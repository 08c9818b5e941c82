"""The free table's start page: go on with a saved table, try the sample, or choose art."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from assets import asset
from game.art.face import Face
from game.art.problem import MAX_SAVED_OBJECT_BYTES
from game.free import saves
from game.free.host import FreeHost
from game.free.saves import SavedTable
from game.free.state import FreeSeat, FreeState
from game.packs.note_files import is_note_file
from game.packs.opening import OpenPack, is_pack
from game.rules.setup import NAMES, fresh_seed
from game.storage import files
from game.storage.autosave import Autosave
from game.text import Counted, UserError, _, plain
from scenes.core import parts
from scenes.core.dialog import ask_to_delete, report_unopened
from scenes.core.file_chooser import FileChooser
from scenes.core.page import Button, Page, in_a_row
from scenes.core.paged_list import PagedList
from scenes.core.services import Services
from scenes.free.art_sources import Offer
from scenes.free.table import FreeTable
from scenes.sharing.receiving import merge_notes, open_pack
from sprites import text
from sprites.canvas import centred
from sprites.free import faces
from sprites.free.felt import Felt
from sprites.marks import FaceMark, Icon, Label, Outline, Panel
from sprites.palette import CORAL, GOLD, MUTED, WELL
from sprites.text import Weight

ROWS, ROW_HEIGHT = 7, 64
_FANNED = ("back-river-cards", "lotus", "koi", "red-lantern", "paper-boat")


def open_free_table(
    services: Services, source: Path | None = None, *, phones: bool = False, review: bool = False
) -> None:
    """Open a new table with this art, or the saved table in this file. With neither, open the start page.

    With `review`, as on a drop, the import review opens first.
    """
    if source is None:
        services.ui.scenes.push(FreeTableEntry(services, phones=phones))
    elif is_pack(source):
        open_pack(services.ui, source, partial(lay_out_pack, services, phones=phones))
    elif is_note_file(source):
        merge_notes(services, source)
    elif source.suffix.lower() == ".json" and not is_saved_object(source):
        open_saved(services, source, phones=phones)
    else:
        _new_table(services, phones=phones).art_sources.offer(
            source, Offer.REVIEW if review else Offer.LAY_OUT
        )


def lay_out_pack(services: Services, pack: OpenPack, *, phones: bool = False) -> None:
    """The designer has reviewed the import already."""
    if pack.table:
        services.ui.scenes.start_over(FreeTable(services, FreeHost(replace(pack.table, phones=phones))))
    else:
        _new_table(services, phones=phones).art_sources.offer(pack.sources[0], Offer.LAY_OUT)
    services.ui.tell(
        _("Point at a card and press N for a note.\nSend your notes from Menu > Print and share.")
    )


def is_saved_object(path: Path) -> bool:
    """Whether a JSON file is art from Tabletop Simulator, and no save of ours."""
    try:
        with path.open("rb") as file:
            return b'"ObjectStates"' in file.read(MAX_SAVED_OBJECT_BYTES)
    except OSError:
        return False  # opening it as a save then names the cause


def open_saved(services: Services, path: Path, *, phones: bool = False) -> None:
    # A file from elsewhere is only ever read.
    file = Autosave(saves.new_path, path) if path.resolve().parent == saves.folder().resolve() else None
    try:
        table = saves.read_table(path)
    except UserError as error:
        report_unopened(services.ui, _("This table cannot be opened"), path, error)
        return
    services.ui.scenes.start_over(
        FreeTable(services, FreeHost(replace(table, phones=table.phones or phones), file))
    )


def empty_table() -> FreeState:
    return FreeState(seed=fresh_seed(), seats=(FreeSeat(NAMES[0]), FreeSeat(NAMES[1])))


def _new_table(services: Services, *, phones: bool) -> FreeTable:
    scene = FreeTable(services, FreeHost(replace(empty_table(), phones=phones)))
    services.ui.scenes.start_over(scene)
    return scene


class FreeTableEntry(PagedList):
    def __init__(self, services: Services, *, phones: bool = False) -> None:
        super().__init__(services.ui, ROWS)
        self.services, self.phones = services, phones
        self.saved = saves.list_tables()

    def build(self) -> Page:
        page = Page([parts.room(self.ui.screen)], default="table/0" if self.saved else "sample")
        body = parts.sheet(page, self.ui.screen, 1060, 640, _("Free table"))
        left = FRect(body.topleft, (470, body.height - 56))
        self._sample(page, FRect(left.topleft, (left.width, 300)))
        self._own_art(page, FRect(left.left, left.top + 312, left.width, left.height - 312))
        self._saved(page, FRect(left.right + 24, left.top, body.right - left.right - 24, left.height))
        parts.footer(page, body, [Button("back", _("Back"), self.ui.scenes.pop)], self.turners())
        return page

    def _sample(self, page: Page, rect: FRect) -> None:
        page.add(Felt(rect, 14))
        for index, name in enumerate(_FANNED):
            away = index - 2
            face = Face(name, asset("sample", f"{name}.svg"), border=0.04 if index else 0)
            page.add(FaceMark(face, (rect.centerx + 62 * away, rect.top + 98 + 5 * away**2), 104, 9 * away))
        page.add(
            FaceMark(faces.die("d6", 5), (rect.left + 44, rect.top + 168), 40, -14),
            FaceMark(faces.token(1, up=True), (rect.right - 40, rect.top + 150), 34),
            FaceMark(faces.token(0, up=True), (rect.right - 58, rect.top + 184), 34),
        )
        words = _("A table with no rules, to try out a game that is not finished.")
        box = FRect(rect.left + 20, rect.top + 200, rect.width - 40, 42)
        page.add(Label(words, box, 15, align="centre", wrap=True))
        button = centred((rect.centerx, rect.bottom - 34), 240, 42)
        sample = partial(open_free_table, self.services, asset("sample"), phones=self.phones)
        page.add(Button("sample", _("Try the sample"), sample, button, "primary"))

    def _own_art(self, page: Page, rect: FRect) -> None:
        words = _("Drop a folder, zip, sheet, PDF or card list on the window, and it becomes a deck.")
        page.add(
            Outline(rect, radius=14),
            Icon("folder", FRect(rect.left + 28, rect.top + 20, 46, 84), GOLD),
            Label(words, FRect(rect.left + 94, rect.top + 20, rect.width - 118, 84), 16, wrap=True),
        )
        buttons = [
            Button("choose", _("Choose art…"), self._choose),
            Button("empty", _("Empty table"), partial(_new_table, self.services, phones=self.phones)),
        ]
        strip = FRect(rect.left + 24, rect.bottom - 62, rect.width - 48, 42)
        page.controls += in_a_row(buttons, strip, "fill")

    def _saved(self, page: Page, space: FRect) -> None:
        page.add(parts.heading(_("Go on with a table"), space))
        for index, save in enumerate(self.on_view(self.saved)):
            row = FRect(space.left, space.top + 30 + index * ROW_HEIGHT, space.width, ROW_HEIGHT - 6)
            self._row(page, save, row, index)
        if not self.saved:
            well = FRect(space.left, space.top + 30, space.width, space.height - 30)
            words = _("No saved tables yet. Every table saves itself, and shows up here.")
            box = centred((well.centerx, well.centery + 24), 340, 70)
            page.add(
                Panel(well, WELL),
                Icon("stack", centred((well.centerx, well.centery - 50), 56, 56), MUTED),
                Label(words, box, 16, MUTED, align="centre", wrap=True),
            )

    def _row(self, page: Page, save: SavedTable, row: FRect, index: int) -> None:
        table, rect = save.content, FRect(row.topleft, (row.width - 48, row.height))
        if isinstance(table, FreeState):
            title, icon, colour = table.title or _("Free table"), "stack", GOLD
            size = Counted("{n} piece", "{n} pieces", sum(1 for _card in table.cards()))
            detail = f"{size} · {', '.join(seat.name for seat in table.seats)}"
        else:
            title, icon, colour, detail = plain(save.path.name), "warning", CORAL, str(table)
        words = FRect(rect.left + 52, rect.top + 6, rect.width - 64, 24)
        when = f"{save.saved_at:%Y-%m-%d %H:%M}"
        page.add(
            Panel(rect, WELL, 10),
            Icon(icon, FRect(rect.left + 15, rect.top, 24, rect.height), colour),
            Label(text.shortened(title, words.width - 125, 16, Weight.BOLD), words, 16, weight=Weight.BOLD),
            Label(when, words, 13, MUTED, align="right"),
            Label(text.shortened(detail, words.width, 13, Weight.REGULAR), words.move(0, 22), 13, MUTED),
        )
        bin_ = centred((row.right - 20, row.centery), 40, 40)
        delete = partial(self._ask_to_delete, save, title)
        page.add(
            Button(
                f"table/{index}",
                title,
                partial(open_saved, self.services, save.path, phones=self.phones),
                rect,
                "bare",
            ),
            Button(f"delete/{index}", "", delete, bin_, icon="bin", tip=_("Delete")),
        )

    def _ask_to_delete(self, save: SavedTable, title: str) -> None:
        words = _("“{name}” will be gone for good. Its art stays where it is.", name=title)
        ask_to_delete(self.ui, _("Delete this table?"), words, _("Delete"), partial(self._delete, save))

    def _delete(self, save: SavedTable) -> None:
        files.delete(save.path)
        self.saved = saves.list_tables()
        self.refresh()

    def _choose(self) -> None:
        self.ui.scenes.push(FileChooser(self.ui, _("Choose art for the table"), self.dropped))

    def dropped(self, path: Path) -> None:
        open_free_table(self.services, path, phones=self.phones, review=True)
