"""The Studio shows a game's faces with a designer's art on them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect, Vector2

from game.art import starters
from game.art.live import ArtSet
from game.art.matching import Stray
from game.art.source_files import folder_of
from game.text import _, plain
from scenes.core import parts
from scenes.core.art_library import OWN
from scenes.core.encoding_choice import ask_for_encoding
from scenes.core.exports import open_externally
from scenes.core.focus import FocusTarget
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, in_a_row, lit
from scenes.core.parts import BAR_HEIGHT
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.core.vision_modes import view_after
from scenes.free.entry import open_free_table
from scenes.importing.editor import ChoiceEditor
from scenes.importing.review import open_review
from scenes.importing.slicer import open_slicer_at
from scenes.studio import inspector, sidebar, tools
from scenes.studio.gallery import Gallery, stray_face
from scenes.studio.lists import NoteList, ProblemList
from scenes.studio.mapping import PatternDialog, is_worth_offering
from scenes.studio.previews import Previews
from scenes.studio.showcase import ShowcaseSearch
from scenes.studio.state import GalleryItem, StudioState
from scenes.table.drag import DRAG_DISTANCE
from scenes.table.presentation import presentations
from sprites.canvas import Canvas, centred
from sprites.marks import FaceMark, Glow, Label, Panel
from sprites.palette import BAR, MINT, PAPER
from sprites.text import Weight

SIDEBAR, INSPECTOR, GAP = 262, 300, 10


def game_titles() -> dict[str, str]:
    """Return the title of each game that art can be made for, by its id."""
    return {game: str(each.title) for game, each in presentations().items()} | {OWN: _("My own game")}


class Studio(Scene):
    def __init__(self, services: Services, game: str | None = None, art: Path | None = None) -> None:
        super().__init__(services.ui)
        self.services = services
        self._pressed_at: Vector2 | None = None
        self._asked: set[tuple[Path, str]] = set()
        """The sheets whose grid has been asked for."""
        self._percent_loaded: int | None = None
        self._is_new_art = False
        """Whether art has just been chosen, and its review or its likely mapping is still to be offered."""
        last = services.ui.preferences.studio_game
        self._open(game or (last if last in game_titles() else next(iter(presentations()))))
        if art:
            self.dropped(art)

    def _open(self, game: str) -> None:
        game_art = self.services.art_library[game]
        if not any(game_art.sets):
            for slot, path in reversed(list(enumerate(self.ui.preferences.studio_art.get(game, ())[:2]))):
                game_art.put(slot, Path(path) if path else None)
        self.state = StudioState(game_art, self.services.notebook)
        self._undecoded = game_art.undecoded
        """The card sheets that are still to be asked about."""
        self.gallery = Gallery(self.state, self.refresh, self._choose, self._map_files, self._start_prototype)
        self.refresh()

    def _switch_to(self, game: str) -> None:
        self.state.close()
        self._is_new_art = False
        self._open(game)
        self._remember()

    def _remember(self) -> None:
        game_art, preferences = self.state.game_art, self.ui.preferences
        preferences.studio_game = game_art.game
        preferences.studio_art[game_art.game] = [
            str(art_set.source) if art_set else "" for art_set in game_art.sets
        ]
        self.ui.save_preferences()
        self.refresh()

    def _put(self, slot: int, path: Path | None) -> None:
        self.state.game_art.put(slot, path)
        self._is_new_art = path is not None
        self._remember()

    def dropped(self, path: Path) -> None:
        self.state.game_art.add(path)
        self._is_new_art = True
        self._remember()

    def build(self) -> Page:
        screen, state = self.ui.screen, self.state
        state.poll()
        page = Page([parts.room(screen), Panel(screen, (4, 8, 14, 120), 0)])
        self._bar(page)
        area = FRect(GAP, BAR_HEIGHT + GAP, screen.width - 2 * GAP, screen.height - BAR_HEIGHT - 2 * GAP)
        left, right = area.move_to(width=SIDEBAR), area.move_to(width=INSPECTOR).move_to(right=area.right)
        sidebar.lay_out(page, left, self.services, state, self._put, self._tools())
        middle = FRect(left.right + GAP, area.top, right.left - left.right - 2 * GAP, area.height)
        self.gallery.lay_out(page, middle if state.items else middle.union(right))
        if state.items:
            inspector.lay_out(page, right, state, self._actions(), self.refresh, self._cut)
        return page

    def _bar(self, page: Page) -> None:
        bar = FRect(0, 0, self.ui.screen.width, BAR_HEIGHT)
        strip = centred(bar.center, bar.width - 2 * GAP, 34)
        tabs = [
            Button(
                f"game/{game}",
                title,
                partial(self._switch_to, game),
                style=lit(game == self.state.game_art.game),
            )
            for game, title in game_titles().items()
        ]
        page.add(
            Panel(bar, BAR, 0),
            Label(_("Studio"), FRect(18, 0, 240, BAR_HEIGHT), 24, PAPER, Weight.TITLE),
        )
        page.controls += in_a_row(tabs, strip.move(SIDEBAR + GAP, 0), gap=6)
        page.controls += in_a_row([Button("back", _("Back"), self._leave)], strip, "right", least=90)

    def _opener(self, scene: Callable[[], Scene]) -> Callable[[], None]:
        return lambda: self.ui.scenes.push(scene())

    def _tools(self) -> list[Button]:
        ui, state = self.ui, self.state
        notes = len(self.services.notebook.about(state.game_art.game))
        no_cards = "" if state.items else _("There is no card to print.")
        show_problems = self._opener(partial(ProblemList, ui, state))
        make_templates = partial(tools.ask_for_templates, ui, state, self.dropped)
        no_art = "" if state.game_art.current else _("Choose some art first.")
        for_a_game = [
            Button("mapping", _("Map by pattern…"), self._map_files, why_not=no_art),
            Button("templates", _("Templates"), make_templates),
        ]
        for_a_prototype = [
            Button("review", _("Import review"), self._review, why_not=no_art),
            Button("new", _("New prototype…"), self._start_prototype),
        ]
        return [
            Button("findings", _("Problems and warnings: {n}", n=len(state.findings)), show_problems),
            Button("notes", _("Notes: {n}", n=notes), self._opener(partial(NoteList, self.services, state))),
            *(for_a_game if state.components else for_a_prototype),
            Button(
                "print",
                _("Print and share"),
                partial(tools.print_and_share, self.services, state),
                why_not=no_cards,
            ),
        ]

    def _review(self, deck: str = "") -> None:
        game_art = self.state.game_art
        if game_art.current:
            open_review(self.services, game_art.current, game_art.name_of(game_art.active), deck=deck)

    def _start_prototype(self) -> None:
        def show(folder: Path) -> None:
            self._put(self.state.game_art.active, folder)
            self._is_new_art = False

        tools.start_prototype(self.ui, self.state, show)

    def _map_files(self) -> None:
        if art_set := self.state.game_art.current:
            self.ui.scenes.push(PatternDialog(self.ui, art_set))

    def _cut(self, key: str) -> None:
        if art_set := self.state.game_art.current:
            open_slicer_at(self.ui, ChoiceEditor(art_set, self.refresh), key)

    def _actions(self) -> list[list[Button]]:
        ui, state = self.ui, self.state
        play = _("See it in play") if state.components else _("Lay it out on the free table")
        return [
            *self._design_actions(),
            [
                Button("zoom", _("Zoom"), self._opener(partial(Previews, ui, state, zoomed=True))),
                Button("previews", _("Previews"), self._opener(partial(Previews, ui, state, zoomed=False))),
            ],
            [Button("play", play, self._see_in_play, style="primary")],
        ]

    def _design_actions(self) -> list[list[Button]]:
        """For a card that is drawn from its row, the ways to its list and to its deck's design."""
        art_set, item = self.state.game_art.current, self.state.item
        deck = next((deck for deck in self.state.art.decks if item and deck.name == item.deck), None)
        if not (art_set and deck and deck.style):
            return []
        card_list = folder_of(art_set.source) / deck.style.list_file
        why_not = "" if card_list.is_file() else _("It is inside a zip. Unpack it, and open the folder.")
        edit = partial(open_externally, self.ui, card_list)
        return [
            [
                Button("open list", _("Open the list"), edit, tip=plain(str(card_list)), why_not=why_not),
                Button("design", _("Design…"), partial(self._review, deck.key)),
            ]
        ]

    def _see_in_play(self) -> None:
        game_art, item = self.state.game_art, self.state.item
        if game_art.game == OWN and game_art.current:
            open_free_table(self.services, game_art.current.source)
        elif item:
            self.ui.scenes.push(ShowcaseSearch(self.services, game_art.game, item.name))

    def _choose(self, item: GalleryItem) -> None:
        if self.state.stray:
            self.state.assign(item.name)
        elif item is self.state.item and self.ui.clicks.is_double:
            self.press("zoom")
        self.state.selected = item.id
        self.refresh()

    def _pick_up(self, stray: Stray | None) -> None:
        self.state.stray = stray
        self.refresh()

    def _leave(self) -> None:
        self.state.close()
        self.ui.scenes.pop()

    def focus_targets(self) -> list[FocusTarget]:
        controls = super().focus_targets()  # builds the page, and so the tray
        return controls + [
            FocusTarget(f"stray/{each.key}", cell, partial(self._pick_up, each))
            for cell, each in self.gallery.strays
        ]

    @property
    def _dragging(self) -> bool:
        return self._pressed_at is not None and self.ui.pointer.distance_to(self._pressed_at) > DRAG_DISTANCE

    def _cell_at_pointer(self) -> tuple[FRect, GalleryItem] | None:
        return next((cell for cell in self.gallery.cells if cell[0].collidepoint(self.ui.pointer)), None)

    def handle(self, intent: Intent) -> None:
        pointer, gallery = self.ui.pointer, self.gallery
        match intent.command:
            case Command.PRESS:
                self._pick_up(
                    next((stray for cell, stray in gallery.strays if cell.collidepoint(pointer)), None)
                )
                self._pressed_at = pointer if self.state.stray else None
            case Command.RELEASE | Command.LET_GO:
                if intent.command is Command.RELEASE and self._dragging and (cell := self._cell_at_pointer()):
                    self._choose(cell[1])
                self._pressed_at = None
            case Command.WHEEL if gallery.tray.collidepoint(pointer):
                gallery.tray_pager.turn(-intent.amount)
            case Command.WHEEL:
                gallery.pager.turn(-intent.amount)
            case Command.SWITCH_ART:
                self.state.game_art.switch()
                self.ui.scenes.rebuild()
            case Command.VISION:
                self.ui.set_vision(view_after(self.ui.vision))
            case Command.CANCEL if self.state.stray:
                self._pick_up(None)
            case Command.CANCEL:
                self._leave()

    def update(self, seconds: float) -> None:
        game_art = self.state.game_art
        percent = None if game_art.progress is None else 2 * round(50 * game_art.progress)
        if self.state.poll() or percent != self._percent_loaded:
            self._percent_loaded = percent
            self.rebuild()
        art_set, undecoded, self._undecoded = game_art.current, self._undecoded, []
        if undecoded:
            ask_for_encoding(self.services, undecoded, game_art.follow)
        elif art_set and game_art.game == OWN:
            if self._is_new_art:
                self._is_new_art = False
                if not starters.is_empty(art_set.source):
                    self._review()
        elif art_set and art_set.is_settled:
            self._offer_help(art_set)

    def _offer_help(self, art_set: ArtSet) -> None:
        """Ask about each picture that looks like a sheet, and then offer the likely mapping of new art."""
        if (sheet := art_set.now.undecided) and (art_set.source, sheet.file) not in self._asked:
            self._asked.add((art_set.source, sheet.file))
            self._cut(sheet.file)
        elif self._is_new_art:
            self._is_new_art = False
            if not art_set.assigned and is_worth_offering(art_set.now):
                self._map_files()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.state.stray and self._dragging:
            if cell := self._cell_at_pointer():
                Glow(cell[0], MINT, strong=True).draw(canvas)
            face = stray_face(self.state.stray)
            FaceMark(face, (self.ui.pointer.x, self.ui.pointer.y), 84 / max(1, face.aspect), 5).draw(canvas)
