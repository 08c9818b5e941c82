"""The review's questions about a deck: its name, another deck, its back and its size."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.art import names
from game.art.choices import LONGEST_MM, SHORTEST_MM
from game.art.picture import Picture
from game.art.shapes import NAMED_SIZES, Millimetres, NamedSize, named_size
from game.art.snapshot import PrototypeDeck, own_face
from game.text import _, excerpt
from scenes.core import parts as core_parts
from scenes.core.dialog import NameDialog
from scenes.core.intents import Command, Intent
from scenes.core.page import Button, Field, Page, lit
from scenes.core.paged_list import PagedList
from scenes.core.scene import Dialog
from scenes.core.ui import Ui
from scenes.importing import parts, wording
from scenes.importing.editor import ChoiceEditor
from sprites.canvas import centred
from sprites.marks import Label, Panel
from sprites.palette import CLEAR, GOLD, MUTED, PAPER, WELL, faded
from sprites.text import Weight


class DeckNameDialog(NameDialog):
    max_length = 40

    def __init__(
        self,
        ui: Ui,
        title: str,
        name: str,
        on_name: Callable[[str], object],
        others: Sequence[PrototypeDeck],
        *,
        is_new: bool = False,
    ) -> None:
        super().__init__(ui, title, name, on_name, "" if is_new else _("Leave it empty for its own name."))
        self._is_new = is_new
        # A new deck's name is its key too, so it must not be the key of a deck that was renamed or merged.
        keys = [key for deck in others for key in (deck.key, *deck.merged)] if is_new else []
        self._taken = {name.casefold() for name in (*keys, *(deck.name for deck in others))}

    def confirm_button(self) -> Button:
        why_not = _("Another deck has this name.") if self.name.casefold() in self._taken else ""
        if self._is_new and not self.name:
            why_not = _("Type a name first.")
        return replace(super().confirm_button(), why_not=why_not)


class CopiesDialog(NameDialog):
    max_length = 3

    def __init__(self, ui: Ui, count: int, on_count: Callable[[int | None], object]) -> None:
        about = _("Leave it empty for the number that the files give.")
        title = _("How many copies of each?")
        super().__init__(ui, title, str(count), lambda typed: on_count(int(typed) if typed else None), about)

    def confirm_button(self) -> Button:
        is_a_count = not self.name or (self.name.isdecimal() and int(self.name) > 0)
        return replace(
            super().confirm_button(), why_not="" if is_a_count else _("Type a number from 1 to 999.")
        )


class DeckPicker(PagedList):
    is_dialog = True

    def __init__(
        self, ui: Ui, title: str, decks: Sequence[PrototypeDeck], on_deck: Callable[[str], None]
    ) -> None:
        super().__init__(ui, 1)
        self.title, self.decks, self.on_deck = title, decks, on_deck

    def build(self) -> Page:
        page, rows = Page(), min(6, -(-len(self.decks) // 3))
        body = core_parts.sheet(page, self.ui.screen, 900, 150 + 78 * rows, self.title)
        for cell, deck in parts.grid(body.move_to(height=78 * rows - 6), 3, rows, self, self.decks):
            page.add(Panel(cell, WELL, 10))
            parts.deck_row(page, cell, deck)
            page.add(Button(f"deck/{deck.key}", deck.name, partial(self._choose, deck.key), cell, "bare"))
        core_parts.footer(page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop), *self.turners()])
        return page

    def _choose(self, key: str) -> None:
        self.ui.scenes.pop()
        self.on_deck(key)


class BackPicker(PagedList):
    is_dialog = True

    def __init__(self, ui: Ui, editor: ChoiceEditor, deck: PrototypeDeck) -> None:
        super().__init__(ui, 1)
        self.editor, self.deck = editor, deck

    def _pictures(self) -> list[tuple[str, Picture]]:
        """The backs come first, then this deck's own pictures, which may hold a back that was not noticed."""
        art = self.editor.art
        cards = (*wording.all_cards(self.deck), *art.cards, *art.spares)
        pictures = {picture.version: (key, picture) for key, picture in art.backs.items()}
        for card in cards:
            if card.face.art and not card.is_designed:
                pictures.setdefault(card.face.art.version, (card.key, card.face.art))
            elif card.illustration and card.file:
                pictures.setdefault(card.illustration.version, (card.file, card.illustration))
        return list(pictures.values())

    def build(self) -> Page:
        page, chosen = Page(), self.editor.choice_for(self.deck.key).back
        title = _("A back for “{deck}”", deck=excerpt(self.deck.name, 30))
        body = core_parts.sheet(page, self.ui.screen, 1000, 640, title)
        for cell, (key, picture) in parts.grid(
            body.move_to(height=body.height - 54), 8, 3, self, self._pictures()
        ):
            name = excerpt(key.rpartition("/")[2] if "#" in key else names.stem(key), 30)
            caption = FRect(cell.left + 4, cell.bottom - 36, cell.width - 8, 34)
            page.add(
                Panel(cell, WELL, 10, GOLD if key == chosen else CLEAR, 2),
                parts.face_within(own_face(key, picture), cell.inflate(-16, -48).move(0, -16)),
                Label(name, caption, 13, PAPER, Weight.BOLD, "centre", wrap=True, least=12.5),
                Button(f"back/{key}", name, partial(self._choose, key), cell, "bare", tip=excerpt(key, 200)),
            )
        others = [
            Button(
                "automatic", _("As the files say"), partial(self._choose, None), style=lit(chosen is None)
            ),
            Button("plain", _("A plain back"), partial(self._choose, ""), style=lit(chosen == "")),
        ]
        core_parts.footer(
            page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop), *self.turners()], others
        )
        return page

    def _choose(self, key: str | None) -> None:
        self.ui.scenes.pop()
        self.editor.change_deck(self.deck.key, back=key)


class SizePicker(Dialog):
    def __init__(self, ui: Ui, editor: ChoiceEditor, deck: PrototypeDeck) -> None:
        super().__init__(ui)
        self.editor, self.deck = editor, deck
        self.size = wording.sizes_of(wording.all_cards(deck))[0]
        self.typed = [f"{round(side, 1):g}" for side in self.size]

    def build(self) -> Page:
        page = Page(default="use")
        title = _("The size of “{deck}”", deck=excerpt(self.deck.name, 30))
        body = core_parts.sheet(page, self.ui.screen, 1000, 590, title)
        for index, named in enumerate(NAMED_SIZES):
            row, column = divmod(index, 4)
            width = (body.width + 6) / 4
            self._named(page, FRect(body.left + column * width, body.top + row * 70, width - 6, 64), named)
        line = FRect(body.left, body.bottom - 126, body.width, 66)
        page.add(core_parts.heading(_("Or its width and height in millimetres, without the bleed"), line))
        for side, name in enumerate(("width", "height")):
            box = FRect(line.left + 144 * side, line.top + 26, 110, 40)
            page.add(Field(name, self.typed[side], partial(self._type, side), box, 7))
        size = self._typed_size()
        why_not = (
            "" if size else _("Each side must be from {low} to {high} mm.", low=SHORTEST_MM, high=LONGEST_MM)
        )
        use = FRect(line.left + 270, line.top + 26, 170, 40)
        page.add(
            Label("×", FRect(line.left + 110, line.top + 26, 34, 40), 18, MUTED, align="centre"),
            Button("use", _("Use this size"), partial(self._choose, size), use, "primary", why_not=why_not),
        )
        is_automatic = self.editor.choice_for(self.deck.key).size_mm is None
        automatic = Button(
            "automatic", _("As the files say"), partial(self._choose, None), style=lit(is_automatic)
        )
        core_parts.footer(page, body, [Button("cancel", _("Cancel"), self.ui.scenes.pop)], [automatic])
        return page

    def _named(self, page: Page, cell: FRect, named: NamedSize) -> None:
        scale = min(0.36, 50 / max(named.mm))
        shape = centred((cell.left + 34, cell.centery), named.mm[0] * scale, named.mm[1] * scale)
        words = FRect(cell.left + 68, cell.top + 10, cell.width - 74, 22)
        is_present = named is named_size(self.size)
        page.add(
            Panel(cell, WELL, 10, GOLD if is_present else CLEAR, 2),
            Panel(shape, GOLD if is_present else faded(PAPER, 200), 3),
            Label(str(named.title), words, 15, PAPER, Weight.BOLD),
            Label(wording.millimetres(named.mm), words.move(0, 22), 13, MUTED),
            Button(
                f"size/{named.mm[0]:g}x{named.mm[1]:g}",
                str(named.title),
                partial(self._choose, named.mm),
                cell,
                "bare",
            ),
        )

    def _type(self, side: int, typed: str) -> None:
        self.typed[side] = typed
        self.refresh()

    def _typed_size(self) -> Millimetres | None:
        try:
            width, height = (float(side.replace(",", ".")) for side in self.typed)
        except ValueError:
            return None
        return (width, height) if all(SHORTEST_MM <= side <= LONGEST_MM for side in (width, height)) else None

    def _choose(self, size: Millimetres | None) -> None:
        self.ui.scenes.pop()
        self.editor.change_deck(self.deck.key, size_mm=size)

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.ACTIVATE:
            self.press("use")
        super().handle(intent)
