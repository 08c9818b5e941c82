"""The menu at a table, and its dialogs for changing undo, ending the game and naming a save."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.host.host import Host
from game.records import stakes
from game.storage.files import FileError
from game.text import _, list_in_words
from scenes.core import parts
from scenes.core.dialog import Alert, NameDialog
from scenes.core.page import Button, Page, lit
from scenes.core.scene import Dialog, Scene
from scenes.core.settings import Settings
from scenes.core.ui import Ui
from scenes.table.rating_note import loss_warning
from scenes.table.seat_changes import StandIns, latecomer_dialog
from sprites.marks import Label
from sprites.palette import CORAL, MUTED

COLUMN_WIDTH, COLUMN_GAP = 320, 20
PITCH, BUTTON_HEIGHT, HEADING_HEIGHT = 52, 44, 34


class TableMenu(Dialog):
    def __init__(
        self,
        ui: Ui,
        host: Host,
        open_rules: Callable[[], None],
        open_results: Callable[[], None],
        open_replay: Callable[[], None],
        use_phones: Callable[[], None],
        choose_hands: Callable[[], None],
    ) -> None:
        super().__init__(ui)
        self.open_replay, self.use_phones, self.choose_hands = open_replay, use_phones, choose_hands
        self.host, self.open_rules, self.open_results = host, open_rules, open_results

    def _game_buttons(self) -> list[Button]:
        ui = self.ui
        return [
            Button("scores", _("Score sheet"), partial(self._close, self.open_results)),
            Button("replay", _("Replay the game so far"), partial(self._close, self.open_replay)),
            Button("save", _("Save under a name"), lambda: ui.scenes.replace(SaveAs(ui, self.host.save_as))),
            Button("rules", _("Rules and controls"), self.open_rules),
            Button("settings", _("Settings"), lambda: ui.scenes.push(Settings(ui))),
        ]

    def _players_buttons(self) -> list[Button]:
        host, buttons = self.host, []

        def opens(dialog: Callable[[Ui, Host], Scene]) -> Callable[[], None]:
            return lambda: self.ui.scenes.replace(dialog(self.ui, host))

        if host.bots_seats:
            seat_somebody = opens(partial(latecomer_dialog, seated=self._invite_a_phone))
            buttons.append(Button("latecomer", _("Seat a latecomer"), seat_somebody))
        if host.owners:
            buttons.append(Button("stand in", _("Let a bot stand in"), opens(StandIns)))
        if len(host.owners) > 1 or host.house.hands == "phones":
            buttons += [
                Button("use phones", _("Hands on phones"), partial(self._close, self.use_phones)),
                Button("hands", _("How hands are kept"), partial(self._close, self.choose_hands)),
            ]
        if len(host.owners) > 1:
            buttons.append(Button("undo", _("What can be undone"), opens(UndoDialog)))
        return buttons

    def build(self) -> Page:
        ui, host, page = self.ui, self.host, Page(default="resume")
        columns = {_("This game"): self._game_buttons()}
        leave = [Button("home", _("Leave the table"), ui.scenes.start_over)]
        if not host.match.over:
            columns[_("The players")] = self._players_buttons()
            tip = "" if host.is_at_stake else _("Whoever is ahead wins.")
            leave.insert(0, Button("end", _("End here"), self._ask_to_end, tip=tip))
        width = len(columns) * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP + 2 * parts.MARGIN
        listed = HEADING_HEIGHT + PITCH * max(map(len, columns.values()))
        body = parts.sheet(page, ui.screen, width, 150 + listed + 2 * PITCH, _("Menu"))
        first = body.move_to(height=BUTTON_HEIGHT)
        page.add(Button("resume", _("Back to the game"), ui.scenes.pop, first, "primary"))
        for index, (title, buttons) in enumerate(columns.items()):
            cell = first.move(index * (COLUMN_WIDTH + COLUMN_GAP), PITCH).move_to(width=COLUMN_WIDTH)
            page.add(parts.heading(title, cell.move(0, 8)))
            _add_column(page, cell.move(0, HEADING_HEIGHT), buttons)
            page.add(replace(leave[index], rect=cell.move(0, listed + 16)))
        foot = FRect(body.left, body.bottom - 34, body.width, 40)
        page.add(
            Label(self._note(), foot, 15, CORAL if host.save_error else MUTED, align="centre", wrap=True)
        )
        return page

    def _note(self) -> str:
        if self.host.save_error:
            return _("The game is not saved!")
        saved = _("The game saves itself after every move.")
        if self.host.match.over or not self.host.is_at_stake:
            return saved
        left = _(
            "A rated game that is left for {n} days counts as lost, until you finish it.",
            n=stakes.DAYS_TO_FINISH,
        )
        return f"{saved}\n{left}"

    def _invite_a_phone(self) -> None:
        if self.host.house.hands == "phones":
            self.use_phones()

    def _close(self, then: Callable[[], None]) -> None:
        self.ui.scenes.pop()
        then()

    def _ask_to_end(self) -> None:
        ui, host = self.ui, self.host
        if warning := loss_warning(stakes.loss_of(host.match, host.house) if host.is_at_stake else None):
            outcome = warning
        elif names := [host.seats[seat].name for seat in host.match.standings().leaders]:
            outcome = _("Ahead on the score sheet: {names}.", names=list_in_words(names))
        else:
            outcome = _("Nobody is ahead on the score sheet.")
        for_good = _("An ended game cannot go on. To finish it another day, leave the table instead.")
        end = Button("end", _("End the game"), self._end, style="primary")
        question = Alert(
            ui, _("End the game here?"), f"{outcome}\n{for_good}", _("Play on"), [end], primary=False
        )
        ui.scenes.replace(question)

    def _end(self) -> None:
        self.ui.scenes.pop()
        self.host.end()


def _add_column(page: Page, first: FRect, buttons: Sequence[Button]) -> None:
    page.add(*(replace(button, rect=first.move(0, PITCH * order)) for order, button in enumerate(buttons)))


class UndoDialog(Dialog):
    def __init__(self, ui: Ui, host: Host) -> None:
        super().__init__(ui)
        self._host, self._free = host, host.house.free_undo

    def build(self) -> Page:
        page = Page(default="done")
        body = parts.sheet(page, self.ui.screen, 780, 310, _("What can be undone"))
        ways = (
            (
                "own turn",
                False,
                _("Within a turn"),
                _("Undo stops at a drawn card, and at the end of your turn."),
            ),
            ("free undo", True, _("Free undo"), _("Any move can be taken back.")),
        )
        for order, (name, free, label, words) in enumerate(ways):
            rect = FRect(body.left, body.top + 58 * order, 220, 46)
            about = FRect(rect.right + 20, rect.top, body.width - rect.width - 20, rect.height)
            page.add(
                Button(name, label, partial(self._choose, free), rect, lit(free == self._free)),
                Label(words, about, 17, wrap=True),
            )
        note = _("A change holds from now on. Moves that are final stay so.")
        page.add(Label(note, FRect(body.left, rect.bottom + 12, body.width, 30), 17, MUTED))
        done = Button("done", _("Done"), self._done, style="primary")
        parts.footer(page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop)], [done])
        return page

    def _choose(self, free: bool) -> None:
        self._free = free
        self.rebuild()

    def _done(self) -> None:
        self._host.set_free_undo(self._free)
        self.ui.scenes.pop()


class SaveAs(NameDialog):
    max_length = 48

    def __init__(self, ui: Ui, save: Callable[[str], None], *, renaming: str | None = None) -> None:
        if renaming is None:
            super().__init__(
                ui, _("Save under a name"), "", save, _("This copy stays as it is while you play on.")
            )
        else:
            super().__init__(ui, _("Rename"), renaming, save, _("A new name for this game"))

    def confirm_button(self) -> Button:
        why_not = "" if self.name else _("Type a name first.")
        return Button("save", _("Save"), self._save, style="primary", why_not=why_not)

    def _save(self) -> None:
        try:
            self.on_name(self.name)
        except FileError as error:
            self.ui.tell(str(error), bad=True)
        else:
            self.ui.scenes.pop()
            self.ui.tell(_("Saved as “{name}”.", name=self.name))
