"""The free table's menu, its list of art, and its page of controls."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.art.messages import in_words
from game.free import set_up, sources
from game.free.saves import SAMPLE
from game.free.state import ArtSourceRef, FreeState
from game.text import Counted, _, plain
from scenes.core import parts
from scenes.core.dialog import Alert, NameDialog
from scenes.core.encoding_choice import encoding_button
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Page, in_a_row
from scenes.core.paged_list import PagedList
from scenes.core.prompts import shortcut
from scenes.core.scene import Dialog
from scenes.core.settings import Settings
from scenes.free.art_sources import ArtSources
from scenes.free.library import title_of
from scenes.sharing.subject import Subject
from sprites import text
from sprites.marks import Icon, Label, Panel
from sprites.palette import CORAL, GOLD, MUTED, WELL
from sprites.text import Weight

SOURCES_SHOWN, PROBLEMS_SHOWN = 5, 5


class FreeMenu(Dialog):
    def __init__(self, art_sources: ArtSources, leave: Callable[[], None]) -> None:
        super().__init__(art_sources.ui)
        self.art_sources, self.view, self.leave = art_sources, art_sources.view, leave

    def build(self) -> Page:
        ui, open_instead = self.ui, self.ui.scenes.replace
        art = ArtList(self.art_sources)
        naming = NameDialog(ui, _("Name this table"), self.view.table.title, self._rename)
        art_tip = _("What lies on this table, and its problems")
        again_tip = _("Clear the table, and lay out the art as it is now. Undo takes it back.")
        table = self.view.table
        no_set_up = (
            "" if table.set_up else _("No set-up is saved yet. Lay the table out, and save it as the set-up.")
        )
        no_art = "" if table.sources else _("There is no art on this table yet.")
        start_tip = _("Put everything back as the saved set-up has it. Undo takes it back.")
        save_tip = _("Keep the table as it lies now, to start each playtest from")
        review_tip = _("Decks, backs, sizes, and what was ignored")
        share_tip = _("A PDF, an export, a pack for testers, and their notes")
        buttons = [
            Button("resume", _("Back to the table"), ui.scenes.pop),
            Button("start", _("Start a new playtest"), self._ask_to_start, tip=start_tip, why_not=no_set_up),
            Button("keep", _("Save as the set-up"), self._save_set_up, tip=save_tip),
            Button("review", _("Review the import"), self._review, tip=review_tip, why_not=no_art),
            Button("art", _("Art"), partial(open_instead, art), tip=art_tip),
            Button("share", _("Print and share"), self._share, tip=share_tip, why_not=no_art),
            Button("again", _("Set up afresh"), self._again, tip=again_tip),
            Button("rename", _("Name this table"), partial(open_instead, naming)),
            Button("controls", _("Controls"), lambda: open_instead(ControlsPage(ui))),
            Button("settings", _("Settings"), lambda: ui.scenes.push(Settings(ui))),
            Button("home", _("Leave the table"), self.leave),
        ]
        if self.view.host.save_error:
            return parts.list_menu(ui.screen, buttons, _("The table is not saved!"), warning=True)
        return parts.list_menu(ui.screen, buttons, _("The table saves itself after every change."))

    def _rename(self, title: str) -> None:
        self.view.apply(replace, title=title)

    def _review(self) -> None:
        first, *others = self.view.table.sources
        if others or self.view.library.is_lost(first):
            self.ui.scenes.replace(ArtList(self.art_sources))
        else:
            self.ui.scenes.pop()
            self.art_sources.review(first)

    def _share(self) -> None:
        from scenes.sharing.dialog import open_sharing  # late: it needs numpy, which a table may not

        table, library = self.view.table, self.view.library
        own = tuple(library.sets[source.path] for source in table.sources)
        self.ui.scenes.pop()
        open_sharing(self.view.services, Subject(table.title or _("Free table"), own, table=table))

    def _save_set_up(self) -> None:
        self.ui.scenes.pop()
        self.view.apply(set_up.save)
        self.ui.tell(_("The set-up is saved. “Start a new playtest” in the menu returns to it."))

    def _ask_to_start(self) -> None:
        def start(*, shuffled: bool) -> None:
            self._start_over(partial(set_up.start, shuffled=shuffled))

        words = _("Everything goes back to where the set-up has it, hands too. Shuffle the face-down piles?")
        answers = [
            Button("as saved", _("Keep their order"), partial(start, shuffled=False)),
            Button("shuffled", _("Shuffle"), partial(start, shuffled=True), style="primary"),
        ]
        alert = Alert(self.ui, _("Start a new playtest"), words, _("Cancel"), answers, primary=False)
        self.ui.scenes.replace(alert)

    def _again(self) -> None:
        self._start_over(sources.cleared)

    def _start_over(self, reset: Callable[[FreeState], FreeState]) -> None:
        self.ui.scenes.pop()
        self.view.apply(lambda table: self.art_sources.followed(reset(table)))
        self.view.host.news.clear()
        self.view.select([])
        self.view.fit()


class ArtList(PagedList):
    is_dialog = True

    def __init__(self, art_sources: ArtSources) -> None:
        super().__init__(art_sources.ui, SOURCES_SHOWN)
        self.art_sources, self.view = art_sources, art_sources.view

    def build(self) -> Page:
        page, listed = Page(default="close"), self.view.table.sources
        shown = self.on_view(listed)
        body = parts.sheet(page, self.ui.screen, 900, 156 + 76 * max(2, len(shown)), _("Art on this table"))
        for index, source in enumerate(shown):
            self._row(page, source, FRect(body.left, body.top + 76 * index, body.width, 68))
        if not listed:
            words = _("There is none yet. Drop a folder or a file on the window, or choose one.")
            page.add(Label(words, FRect(body.topleft, (body.width, 140)), 16, MUTED, align="centre"))
        add = Button("add", _("Add art…"), partial(self._close_and, self.art_sources.choose))
        close = Button("close", _("Close"), self.ui.scenes.pop, style="primary")
        parts.footer(page, body, [add, *self.turners()], [close])
        return page

    def _row(self, page: Page, source: ArtSourceRef, rect: FRect) -> None:
        library = self.view.library
        deck, lost = library.deck(source.path), library.is_lost(source)
        buttons = []
        if lost:
            find = partial(self._close_and, partial(self.art_sources.find, source))
            buttons.append(Button(f"find/{source.id}", _("Find the art"), find, style="primary"))
        elif problems := [in_words(problem) for problem in deck.art.problems]:
            label = str(Counted("{n} problem", "{n} problems", len(problems)))
            buttons.append(Button(f"problems/{source.id}", label, partial(self._show, problems)))
        if not lost:
            review = partial(self._close_and, partial(self.art_sources.review, source))
            buttons.append(Button(f"review/{source.id}", _("Review the import"), review))
        if deck.art.legacy:
            reload = partial(self._close_and, library.sets[source.path].reload)
            buttons.append(
                encoding_button(f"encoding/{source.id}", self.view.services, deck.art.legacy, reload)
            )
        tip = _("Take all its cards off the table. Your files stay as they are.")
        buttons.append(Button(f"remove/{source.id}", _("Remove"), partial(self._remove, source), tip=tip))
        buttons = in_a_row(buttons, rect.inflate(-24, -30), "right")
        cards = Counted("{n} card", "{n} cards", sum(design.count for design in deck.designs))
        place = _("The sample") if source.path == SAMPLE else plain(source.path)
        words = FRect(rect.left + 56, rect.top + 9, buttons[0].rect.left - rect.left - 68, 26)
        title = text.shortened(title_of(source.path), words.width, 17, Weight.BOLD)
        state = _("Missing") if lost else str(cards)
        detail = text.shortened(f"{state} · {place}", words.width, 13, Weight.REGULAR)
        icon, colour = ("warning", CORAL) if lost else ("folder", GOLD)
        page.add(
            Panel(rect, WELL, 10),
            Icon(icon, FRect(rect.left + 16, rect.top, 26, 68), colour),
            Label(title, words, 17, weight=Weight.BOLD),
            Label(detail, words.move(0, 24), 13, MUTED),
        )
        page.controls += buttons

    def _close_and(self, action: Callable[[], None]) -> None:
        self.ui.scenes.pop()
        action()

    def _show(self, problems: list[str]) -> None:
        def more() -> None:
            self.ui.scenes.pop()
            self._show(problems[PROBLEMS_SHOWN:])

        others = [Button("more", _("Next page"), more)] if len(problems) > PROBLEMS_SHOWN else []
        words = "\n\n".join(problems[:PROBLEMS_SHOWN])
        self.ui.scenes.push(Alert(self.ui, _("Problems with the art"), words, _("Close"), others))

    def _remove(self, source: ArtSourceRef) -> None:
        self.ui.scenes.pop()
        self.view.apply(sources.remove_source, source.id)


def controls() -> dict[str, str]:
    return {
        _("Drag"): _("Carry a piece, or the top card of a pile. Drop it anywhere, on a pile, or on a seat."),
        _("Drag a pile’s number"): _("Carry the whole pile. So does pressing it for a moment first."),
        _("Flick"): _("A token slides on and knocks others aside. A die rolls."),
        _("Click"): _("Select. The panel on the right lists what you can do, with the keys."),
        _("Drag on the table"): _(
            "Select many. Shift adds to the selection, and {key} takes all.", key=shortcut("A")
        ),
        _("Double click"): _("Draw from a pile, flip a card, roll a die, or play from your hand."),
        _("Q, E, R, right click"): _(
            "Turn a card by 90 degrees, or a hexagon by 60. So does the wheel, while you hold one."
        ),
        _("Hover, hold Alt"): _("Read what a thing is, or see a card large. Keys act on what you point at."),
        _("Wheel, + and −"): _(
            "Zoom. Pan with the middle button or {keys}; Space fits the table.", keys=shortcut(_("arrows"))
        ),
        _("Two fingers, pinch"): _("On a trackpad: pan, or turn the card that you hold; zoom."),
        _("Tab, arrows, Enter"): _("Move the focus and select. M picks up; Shift+arrows nudge."),
        _("1 to 6"): _("Hand the screen to a seat. The same number again hides the hand."),
        f"Del, {shortcut('Backspace')}": _("Take a piece off the table."),
        f"{shortcut('Z')}, {shortcut('Y')}": _("Undo and redo."),
        "N, Shift+V": _("Pin a note to a card; see the table as colour-blind players do."),
        "Shift+G, Z": _(
            "Gather a card’s whole deck; add a labelled zone, round the selection if there is one."
        ),
        "B, I, Esc": _("The grid; add art; put back, deselect, or open the menu."),
    }


class ControlsPage(Dialog):
    def build(self) -> Page:
        page = Page(default="close")
        body = parts.sheet(page, self.ui.screen, 1000, 660, _("Controls"))
        paper = FRect(body.topleft, (body.width, body.height - 54))
        page.add(Panel(paper, WELL))
        parts.controls_list(page, paper.inflate(-44, -20), controls())
        parts.footer(page, body, [], [Button("close", _("Close"), self.ui.scenes.pop, style="primary")])
        return page

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.HELP:
            self.ui.scenes.pop()
        super().handle(intent)
