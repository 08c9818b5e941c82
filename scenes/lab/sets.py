"""One of the Lab's two sets: its cards and its options."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.playtest import cards
from game.playtest.study import LETTERS, edits_between
from game.playtest.watch import CardInfo, watcher_for
from game.rules import SetupError, games
from game.rules.contract import AnyRules
from game.sheets import SheetError, Sheets
from game.text import Counted, UserError, _, excerpt
from scenes.app import App
from scenes.lab.charts import badge, face_within, in_columns
from scenes.menus import parts
from scenes.menus.card_problems import CardProblems
from scenes.menus.files import FileChooser
from scenes.menus.long_rows import paged
from scenes.presentation import Options, Presentation
from scenes.scene import Scene
from scenes.ui.page import BUTTON_TEXT, Button, Page, lit
from sprites import text
from sprites.marks import Label, Panel
from sprites.palette import CORAL, GOLD, MUTED, WELL
from sprites.text import Weight

FACES_IN_A_ROW = 5
FACE_PITCH = 104


class CardSet:
    def __init__(self, scene: Scene, game: Presentation, side: int, players: int) -> None:
        self.scene, self.game, self.side, self.players = scene, game, side, players
        self.folder: Path | None = None
        self.reading: cards.Reading | None = None
        self.options: dict[str, Any] = {}
        self._row_pages: dict[str, int] = {}

    @property
    def app(self) -> App:
        return self.scene.app

    @property
    def name(self) -> str:
        return self.folder.name if self.folder else ""

    @property
    def has_problems(self) -> bool:
        return bool(self.reading and self.reading.problems)

    @property
    def sheets(self) -> Sheets | None:
        return self.reading.sheets if self.reading and not self.has_problems else None

    def rules(self, options: Options) -> AnyRules:
        make = partial(games()[self.game.id].rules, self.players, options)
        try:
            return make(self.sheets)
        except SheetError:  # too few cards for so many bots, which the start will say
            return make(None)

    def _why_not(self, options: Options) -> str:
        try:
            self.rules(options)
        except SetupError as error:
            return str(error)
        return ""

    def seat(self, players: int) -> None:
        """Let go of any option that this many players, or these cards, cannot have."""
        self.players = players
        wanted, self.options = self.options, {}
        for key, value in wanted.items():
            if not self._why_not({**self.options, key: value}):
                self.options[key] = value
        self.scene.refresh()

    def read_again(self) -> cards.Reading | None:
        self.reading = cards.read(self.game.id, self.folder) if self.folder else None
        self.seat(self.players)
        return self.reading

    def use(self, folder: Path | None) -> None:
        self.folder = folder.absolute() if folder else None
        if (reading := self.read_again()) and (reading.problems or not reading.files):
            self.show_problems()

    def show_problems(self) -> None:
        self.app.scenes.push(CardProblems(self.app, self.read_again))

    def _export(self, place: Path) -> None:
        name = f"{self.game.id}-cards"
        folder = place if place.name == name else place / name
        try:
            cards.export(self.game.id, folder, xlsx=True)
        except UserError as error:
            self.app.tell(str(error.message), bad=True)
            return
        self.use(folder)
        self.app.tell(
            _("The sheets are in {path}. Edit them, save, and let the bots play.", path=str(folder))
        )

    def _set_options(self, options: Options) -> None:
        self.options = dict(options)
        self.scene.refresh()

    def add_to(self, page: Page, rect: FRect, first: "CardSet") -> None:
        """`first` is set A."""
        inner = rect.inflate(-28, -24)
        title = FRect(inner.left + 38, inner.top, inner.width - 80, 32)
        page.marks += [
            Panel(rect, WELL, 14),
            *badge(self.side, (inner.left + 14, title.centery), 28),
            Label(_("Set {letter}", letter=LETTERS[self.side]), title, 20, weight=Weight.BOLD),
        ]
        row = FRect(inner.left, inner.top + 42, inner.width, parts.CHOICE_HEIGHT + 4)
        for heading, buttons in self._rows().items():
            turn = partial(self._turn_row, heading)
            parts.choice(page, row, heading, paged(buttons, row.width, self._row_pages.get(heading, 0), turn))
            row = row.move(0, row.height)
        self._show_cards(page, FRect(inner.left, row.top + 6, inner.width, inner.bottom - row.top - 6), first)

    def _turn_row(self, heading: str, to: int) -> None:
        self._row_pages[heading] = to
        self.scene.refresh()

    def _rows(self) -> dict[str, list[Button]]:
        app, letter = self.app, LETTERS[self.side]
        name = text.shortened(excerpt(self.name), 110, BUTTON_TEXT, Weight.BOLD)
        rows = {
            _("Cards"): [
                Button(
                    f"{letter}/built-in", _("Built-in"), lambda: self.use(None), style=lit(not self.folder)
                ),
                Button(
                    f"{letter}/folder",
                    name or _("Your own…"),
                    lambda: app.scenes.push(FileChooser(app, _("Choose a folder of card sheets"), self.use)),
                    style=lit(bool(self.folder)),
                    tip=excerpt(self.folder or _("Choose a folder of card sheets, or drop one here."), 200),
                ),
                Button(
                    f"{letter}/export",
                    _("Export…"),
                    lambda: app.scenes.push(FileChooser(app, _("Where to put the sheets"), self._export)),
                    tip=_("Write the built-in cards as spreadsheets to edit."),
                ),
            ]
        }
        for number, variant in enumerate(self.game.variants(self.rules(self.options))):
            rows[variant.title] = [
                Button(
                    f"{letter}/variant/{number}/{index}",
                    pick.label,
                    partial(self._set_options, {**self.options, **pick.options}),
                    style=lit(pick.chosen),
                    tip=pick.tip,
                    why_not=pick.why_not or self._why_not({**self.options, **pick.options}),
                )
                for index, pick in enumerate(variant.picks)
            ]
        return rows

    def _cards(self) -> dict[str, CardInfo]:
        return {card.id: card for card in watcher_for(self.rules(self.options)).cards()}

    def _show_cards(self, page: Page, space: FRect, first: "CardSet") -> None:
        """A few of its faces. In set B, those that differ from A."""
        own = self._cards()
        edits = edits_between(first._cards(), own)
        shown = [*edits["edited"], *edits["added"]]
        if self.reading and self.has_problems:
            count = len(self.reading.problems)
            words = Counted("{n} problem in the card sheets", "{n} problems in the card sheets", count)
            page.marks.append(
                Label(str(words), space.move_to(height=60), 15, CORAL, align="centre", wrap=True)
            )
            button = FRect(space.left + 60, space.top + 66, space.width - 120, 36)
            page.controls.append(
                Button(f"{LETTERS[self.side]}/check", _("Check"), self.show_problems, button)
            )
            return
        if any(edits.values()):
            counts = {edit: len(names) for edit, names in edits.items()}
            note, colour = _("{edited} edited, {added} added, {removed} removed", **counts), GOLD
        elif self is first:
            note, colour = (
                str(Counted("{n} kind of card in play", "{n} kinds of card in play", len(own))),
                MUTED,
            )
        else:
            note, colour = _("The same cards as in A"), MUTED
        faces = {each.name: each.face for each in self.game.components(self.rules(self.options))}
        every = [card for card in own if card in faces]
        places = [
            place
            for top in range(int(space.top) + 26, int(space.bottom) - FACE_PITCH + 8, FACE_PITCH)
            for place in in_columns(FRect(space.left, top, space.width, FACE_PITCH - 4), FACES_IN_A_ROW, 6)
        ]
        shown = [card for card in shown if card in faces] or every[
            :: max(1, len(every) // max(1, len(places)))
        ]
        page.marks.append(Label(note, space.move_to(height=22), 14, colour, Weight.BOLD))
        page.marks += [face_within(faces[card], place) for card, place in zip(shown, places, strict=False)]
