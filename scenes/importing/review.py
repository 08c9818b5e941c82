"""The import review: the decks that a prototype gave, what gave none, and the means to correct both."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.art.live import ArtSet
from game.art.snapshot import Art
from game.text import Counted, _, excerpt
from scenes.core import parts as core_parts
from scenes.core.encoding_choice import ask_for_encoding, encoding_button
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, in_a_row, lit
from scenes.core.paged_list import Pager
from scenes.core.scene import Scene
from scenes.core.services import Services
from scenes.importing import parts, questions, wording
from scenes.importing.columns_view import ColumnsView
from scenes.importing.deck_view import DeckView
from scenes.importing.editor import ChoiceEditor
from scenes.importing.ignored_view import IgnoredView
from scenes.importing.pages_view import PagesView
from scenes.importing.parts import ROW
from scenes.importing.view import View
from sprites.canvas import Canvas, centred
from sprites.marks import Label, Panel, ProgressBar, Shadow
from sprites.palette import CLEAR, GOLD, MUTED, WELL

LIST_WIDTH, DECK_HEIGHT = 300, 66
PATIENCE = 0.3
"""A reload that takes more seconds than this shows its progress."""


def open_review(
    services: Services,
    art_set: ArtSet,
    title: str,
    on_accept: Callable[[], None] | None = None,
    on_cancel: Callable[[], None] | None = None,
    deck: str = "",
) -> None:
    """Open the review over the present scene. With `on_accept`, it leads to the table and can be cancelled.

    The review polls `art_set` while it is open, and has closed by the time that either function is called.
    `deck` is the key of the deck to start with.
    """
    services.ui.scenes.push(review := ImportReview(services, art_set, title, on_accept, on_cancel))
    if deck:
        review.show_deck(deck)


class ImportReview(Scene):
    def __init__(
        self,
        services: Services,
        art_set: ArtSet,
        title: str,
        on_accept: Callable[[], None] | None,
        on_cancel: Callable[[], None] | None,
    ) -> None:
        super().__init__(services.ui)
        self.services, self.art_set, self.title = services, art_set, title
        self._on_accept, self._on_cancel = on_accept, on_cancel
        self.editor = ChoiceEditor(art_set, self.refresh)
        self.ignored, self.columns, self.pages = (
            view(self.ui, self.editor, self.refresh) for view in (IgnoredView, ColumnsView, PagesView)
        )
        self._chosen: View = DeckView(self.ui, self.editor, self.refresh, "", self.show_deck)
        self._decks_pager = Pager(self.refresh)
        self._list = FRect()
        self._shown: Art | None = None
        self._busy_for = 0.0
        self._is_leaving = False
        """Whether the user has accepted, and the last choices are still being read."""
        self._magnifies = False
        self._dropped: list[Path] = []

    @property
    def view(self) -> View:
        """The view that was chosen or, while that has nothing to show, the list of what was ignored."""
        art, chosen = self.art_set.now, self._chosen
        is_empty = not art.decks if isinstance(chosen, DeckView) else chosen is self.columns and not art.lists
        return self.ignored if is_empty else chosen

    def _show(self, view: View) -> None:
        self._chosen = view
        self.refresh()

    def show_deck(self, key: str) -> None:
        self._decks_pager.first = next(
            (at for at, deck in enumerate(self.art_set.now.decks) if deck.key == key), 0
        )
        self._show(DeckView(self.ui, self.editor, self.refresh, key, self.show_deck))

    def update(self, seconds: float) -> None:
        art_set = self.art_set
        art_set.poll()
        is_new, self._shown = art_set.now is not self._shown, art_set.now
        was_busy, self._busy_for = self._busy_for, 0 if art_set.is_settled else self._busy_for + seconds
        if is_new:
            self.rebuild()
            ask_for_encoding(self.services, art_set.newly_undecoded, art_set.reload)
        elif art_set.loading or max(was_busy, self._busy_for) > PATIENCE:
            self.ui.wake()
        if self._is_leaving and art_set.is_settled and self.ui.scenes.top is self:
            self._is_leaving = False
            self._accept()

    def _accept(self) -> None:
        if self._on_accept and not self.art_set.is_settled:
            self._is_leaving = True
        elif self.art_set.cards or not self._on_accept:
            self._close(self._on_accept)
        elif self._dropped:
            self._close(self._on_cancel)

    def dropped(self, path: Path) -> None:
        """More art accepts this art as it stands, and goes to the scene beneath."""
        self._dropped.append(path)
        self._accept()

    def _close(self, then: Callable[[], None] | None) -> None:
        self.ui.scenes.pop()
        if then:
            then()
        for path in self._dropped:
            self.ui.scenes.top.dropped(path)

    def build(self) -> Page:
        page, art = Page(default="accept"), self.art_set.now
        if self.art_set.loading:
            return self._loading()
        decks = Counted("{n} deck", "{n} decks", sum(bool(deck.cards) for deck in art.decks))
        about = f"{_('Import review')} · {decks} · {wording.count_of(art.cards)}"
        buttons = self._bar_buttons()
        bar, area = parts.frame(page, self.ui.screen, excerpt(self.title, 60), about, 660)
        page.controls += in_a_row(buttons, bar, "right", gap=6, least=96)
        self._list = area.move_to(width=LIST_WIDTH)
        self._deck_list(page, parts.panel(page, self._list).inflate(4, 4))
        rest = area.move_to(width=area.width - LIST_WIDTH - parts.GAP).move_to(right=area.right)
        show_problems = None if self.view is self.ignored else partial(self._show, self.ignored)
        if question := questions.open_question(self.services, self.editor, show_problems):
            question.lay_out(page, rest.move_to(height=questions.HEIGHT))
            rest = rest.move_to(height=rest.height - questions.HEIGHT - parts.GAP).move_to(bottom=rest.bottom)
        self.view.lay_out(page, rest)
        return page

    def _loading(self) -> Page:
        page = Page(
            [core_parts.room(self.ui.screen)], default="accept"
        )  # so that an early Enter does not cancel
        title = _("Reading “{name}”…", name=excerpt(self.title, 24))
        body = core_parts.sheet(page, self.ui.screen, 640, 210, title)
        core_parts.footer(page, body, [Button("cancel", _("Cancel"), partial(self._close, self._on_cancel))])
        return page

    def _bar_buttons(self) -> list[Button]:
        editor = self.editor
        unchanged = _("Nothing has been changed.")
        is_as_found = editor.choices == editor.without_choices
        reset_tip = _("Take back every choice about these files, from earlier days too.")
        buttons = [
            Button("undo", _("Undo"), editor.undo, why_not="" if editor.past else unchanged),
            Button(
                "redo", _("Redo"), editor.redo, why_not="" if editor.future else _("Nothing has been undone.")
            ),
            Button("reset", _("Start over"), editor.reset, tip=reset_tip, why_not=unchanged * is_as_found),
        ]
        if not self._on_accept:
            return [*buttons, Button("accept", _("Done"), self._accept, style="primary")]
        no_cards = "" if self.art_set.cards else _("There is no card to lay out.")
        return [
            *buttons,
            Button("cancel", _("Cancel"), partial(self._close, self._on_cancel)),
            Button("accept", _("Lay it on the table"), self._accept, style="primary", why_not=no_cards),
        ]

    def _deck_list(self, page: Page, space: FRect) -> None:
        art, view, links = self.art_set.now, self.view, self._links()
        shown = view.deck if isinstance(view, DeckView) else None
        rows = FRect(space.left, space.top + 38, space.width, space.height - 42 - ROW * len(links))
        for cell, deck in parts.grid(
            rows, 1, int(rows.height // DECK_HEIGHT), self._decks_pager, art.decks, 4
        ):
            page.add(Panel(cell, WELL, 10, GOLD if deck is shown else CLEAR, 2))
            parts.deck_row(page, cell, deck)
            page.add(Button(f"deck/{deck.key}", deck.name, partial(self.show_deck, deck.key), cell, "bare"))
        if not art.decks:
            page.add(
                Label(
                    _("These files gave no card."), rows.inflate(-30, 0), 16, MUTED, align="centre", wrap=True
                )
            )
        else:
            parts.page_turners(page, space.move_to(height=34), self._decks_pager, "decks/")
        page.add(core_parts.heading(_("Decks"), space.move(4, 6).move_to(width=110)))
        for number, link in enumerate(reversed(links), 1):
            page.add(
                replace(link, rect=FRect(space.left, space.bottom - ROW * number + 4, space.width, ROW - 4))
            )

    def _links(self) -> list[Button]:
        """Return the buttons for the views that are about the files, and not about one deck."""
        art = self.art_set.now

        def link(name: str, label: str, view: View) -> Button:
            return Button(name, label, partial(self._show, view), style=lit(view is self.view))

        entries = len(art.ignored) + len(art.problems)
        label = _("Problems or ignored: {n}", n=entries) if art.problems else _("Ignored: {n}", n=entries)
        links = [link("ignored", label, self.ignored)]
        if art.lists:
            links.append(link("columns", _("Which column is which"), self.columns))
        if art.pages:
            links.append(link("pages", _("Pages and sheets"), self.pages))
        if art.legacy and not art.undecoded:
            links.append(encoding_button("encoding", self.services, art.legacy, self.art_set.reload))
        if self.editor.choices.folders_up:
            links.append(
                Button("no parent", _("Close the parent folder"), partial(self.editor.set_folders_up, 0))
            )
        return links

    def handle(self, intent: Intent) -> None:
        view = self.view
        deck_view = view if isinstance(view, DeckView) else None
        match intent.command:
            case Command.UNDO:
                self.editor.undo()
            case Command.REDO:
                self.editor.redo()
            case Command.WHEEL:
                (self._decks_pager if self._list.collidepoint(self.ui.pointer) else view.pager).turn(
                    -intent.amount
                )
            case Command.MAGNIFY | Command.EXTEND | Command.LET_GO:
                self._magnifies = intent.command is Command.MAGNIFY and bool(intent.amount)
                if deck_view:
                    deck_view.extends = intent.command is Command.EXTEND and bool(intent.amount)
            case Command.CANCEL if deck_view and deck_view.picked is not None:
                deck_view.pick(None)
            case Command.CANCEL:
                self._close(self._on_cancel)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        screen, (done, total) = self.ui.screen, self.art_set.progress
        if self.art_set.loading:
            ProgressBar(centred(screen.center, 584, 10).move(0, -10), done / max(1, total)).draw(canvas)
        elif self._busy_for > PATIENCE:
            ProgressBar(FRect(0, parts.BAR_HEIGHT - 2, screen.width, 5), done / max(1, total)).draw(canvas)
        if self._magnifies and isinstance(view := self.view, DeckView):
            for cell, card in view.cells:
                if cell.collidepoint(self.ui.pointer):
                    large = parts.face_within(card.face, centred(screen.center, 760, screen.height - 100))
                    Shadow(centred(large.centre, large.width, large.width * card.face.aspect), blur=30).draw(
                        canvas
                    )
                    large.draw(canvas)
