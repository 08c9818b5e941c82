"""One deck of the review: its cards on the felt, and beside them its back, size and bleed."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from pygame import FRect
from pygame.math import clamp

from game.art.shapes import named_size
from game.art.snapshot import PrototypeCard, PrototypeDeck
from game.text import _, excerpt
from scenes.core.page import Button, Page, in_a_row, lit
from scenes.core.parts import heading
from scenes.core.ui import Ui
from scenes.importing import design_bar, parts, picked_cards, wording
from scenes.importing.editor import ChoiceEditor
from scenes.importing.parts import ROW
from scenes.importing.pickers import BackPicker, DeckNameDialog, DeckPicker, SizePicker
from scenes.importing.view import View
from sprites.canvas import centred
from sprites.free.felt import Felt
from sprites.marks import Chip, FaceMark, Glow, Icon, Label, Panel
from sprites.palette import ALARM, GOLD, INK, MUTED, PAPER, WHITE
from sprites.text import Weight

SETTINGS_WIDTH = 232
CAPTION = 42
LEAST_CELL = 104


class DeckView(View):
    def __init__(
        self, ui: Ui, editor: ChoiceEditor, refresh: Callable[[], None], key: str, show: Callable[[str], None]
    ) -> None:
        """`show` turns the review to the deck with some other key."""
        super().__init__(ui, editor, refresh)
        self.key, self._show = key, show
        self.picked: dict[str, None] | None = None
        """While cards are being picked, their keys in the order of picking."""
        self.extends = False
        """Whether Shift is held, so that a click picks every card since the last one."""
        self.cells: list[tuple[FRect, PrototypeCard]] = []
        self._places: dict[str, int] = {}

    @property
    def deck(self) -> PrototypeDeck:
        """The first deck stands in for one that has gone, or is still to be read."""
        decks = self.editor.art.decks
        return next((deck for deck in decks if self.key in (deck.key, *deck.merged)), decks[0])

    def _cards(self) -> list[PrototypeCard]:
        """A card that is left out keeps its place, so that a second click brings it back."""
        cards = wording.all_cards(self.deck)
        if any(card.key not in self._places for card in cards):
            self._places = {card.key: place for place, card in enumerate(cards)}
        return sorted(cards, key=lambda card: self._places[card.key])

    def lay_out(self, page: Page, rect: FRect) -> None:
        deck, cards = self.deck, self._cards()
        felt = rect.move_to(width=rect.width - SETTINGS_WIDTH - parts.GAP)
        if height := design_bar.height_for(deck):
            bar = felt.move_to(height=height).move_to(bottom=felt.bottom)
            felt = felt.move_to(height=felt.height - height - parts.GAP)
            design_bar.lay_out(page, bar, self.ui, self.editor, deck)
        page.add(Felt(felt, 14))
        inner = felt.inflate(-24, -24)
        space = parts.under_header(inner)
        self.cells = list(parts.grid(*_grid_for(cards, space), self.pager, cards))
        usual = max(wording.sizes_of(cards)[0])
        for cell, card in self.cells:
            self._card(page, cell, card, usual)
        parts.header(page, inner, excerpt(deck.name, 60), self._advice(deck), self.pager)
        side = parts.panel(page, rect.move_to(width=SETTINGS_WIDTH).move_to(right=rect.right))
        if self.picked is None:
            self._settings(page, parts.with_rows(page, side, self._actions(deck)), deck)
        else:
            picked = [card for card in cards if card.key in self.picked]
            picked_cards.lay_out(page, side, self.ui, self.editor, deck, picked, self.pick)

    def _advice(self, deck: PrototypeDeck) -> str:
        if self.picked is not None:
            return _("Click the cards to pick. With Shift, a click picks a whole run.")
        if self.editor.choice_for(deck.key).left_out:
            return _("This deck is left out.")
        count = wording.count_of(deck.cards)
        return _("{cards}. Click one to leave it out, or to bring it back.", cards=count)

    def _card(self, page: Page, cell: FRect, card: PrototypeCard, usual: float) -> None:
        is_out = self.editor.is_left_out(card) or self.editor.choice_for(self.deck.key).left_out
        frame = FRect(cell.left + 5, cell.top + 5, cell.width - 10, cell.height - CAPTION - 7)
        # A piece that is smaller than the deck's usual size looks so, as far as it can still be seen.
        width = parts.width_within(card.face, frame) * clamp(max(card.size_mm) / usual, 0.55, 1)
        box = FRect(0, 0, width, width * card.face.aspect).move_to(midbottom=frame.midbottom)
        name = excerpt(card.name, 40)
        is_counted = card.count > 1 and not is_out
        caption = FRect(cell.left + 2, cell.bottom - CAPTION, cell.width - 4, CAPTION - 23 * is_counted)
        page.add(
            FaceMark(card.face, box.center, width),
            Label(
                name,
                caption,
                13,
                MUTED if is_out else PAPER,
                Weight.BOLD,
                "centre",
                wrap=True,
                top=True,
                least=12.5,
            ),
        )
        if is_out:
            badge = centred(box.center, 30, 30)
            page.add(
                Panel(box.inflate(2, 2), (9, 30, 29, 190), width * card.face.rounding),
                Panel(badge, ALARM, 15),
                Icon("close", badge.inflate(-14, -14), WHITE),
            )
        if is_counted:
            page.add(Chip(f"×{card.count}", (cell.centerx, caption.bottom + 11), GOLD, size=12))
        if card.key in (self.picked or ()):
            badge = centred(box.center, 30, 30)
            page.add(
                Glow(box, GOLD, 6, True),
                Panel(badge, GOLD, 15, INK),
                Icon("check", badge.inflate(-12, -12), INK),
            )
        about = (excerpt(card.name, 80), excerpt(card.file or "", 80), wording.millimetres(card.size_mm))
        tip = "\n".join(filter(None, about))
        page.add(Button(f"card/{card.key}", name, partial(self._click, card), cell, "bare", tip=tip))

    def _click(self, card: PrototypeCard) -> None:
        if self.picked is not None:
            self._pick(self.picked, card.key)
        elif self.editor.choice_for(self.deck.key).left_out:
            self.ui.tell(_("Bring the deck back first."))
        else:
            self.editor.include([card.key], None if self.editor.is_left_out(card) else False)

    def _pick(self, picked: dict[str, None], key: str) -> None:
        keys = [card.key for card in self._cards()]
        last = next(reversed(picked), None)
        if self.extends and last in keys:
            first, final = sorted((keys.index(last), keys.index(key)))
            picked |= dict.fromkeys(keys[first : final + 1])
        elif key in picked:
            del picked[key]
        else:
            picked[key] = None
        self.refresh()

    def pick(self, cards: Sequence[PrototypeCard] | None) -> None:
        """Start with these cards picked. None ends the picking."""
        self.picked = None if cards is None else dict.fromkeys(card.key for card in cards)
        self.refresh()

    def _actions(self, deck: PrototypeDeck) -> list[list[Button]]:
        editor, push = self.editor, self.ui.scenes.push
        is_out = editor.choice_for(deck.key).left_out
        others = [other for other in editor.art.decks if other is not deck]

        def rename() -> None:
            def named(name: str) -> None:
                editor.change_deck(deck.key, name=name if name not in ("", deck.key) else None)

            push(DeckNameDialog(self.ui, _("Rename the deck"), deck.name, named, others))

        def merge() -> None:
            def into(key: str) -> None:
                editor.change_deck(deck.key, merged_into=key)
                self._show(key)

            push(DeckPicker(self.ui, _("Merge into which deck?"), others, into))

        leave_out = partial(editor.change_deck, deck.key, left_out=not is_out)
        split_tip = _("Pick cards, and move them to a new deck or to another one.")
        rows = [
            [
                Button("rename", _("Rename…"), rename),
                Button("split", _("Split…"), partial(self.pick, []), tip=split_tip),
            ],
            [
                Button("merge", _("Merge…"), merge, why_not="" if others else _("There is no other deck.")),
                Button(
                    "leave out", _("Bring back") if is_out else _("Leave out"), leave_out, style=lit(is_out)
                ),
            ],
        ]
        rows.append([Button("pick", _("Copies…"), partial(self.pick, []))])
        if deck.merged:
            rows.append([Button("unmerge", _("Undo the merge"), partial(editor.unmerge, deck))])
        return rows

    def _settings(self, page: Page, space: FRect, deck: PrototypeDeck) -> None:
        editor, cards = self.editor, wording.all_cards(deck)
        bleed = FRect(space.left, space.bottom - 68, space.width, 60)
        size = bleed.move(0, -66)
        back = FRect(space.topleft, (space.width, size.top - space.top - 6))
        self._back(page, back, deck)

        sizes = wording.sizes_of(cards)
        is_named = not sizes[1:] and named_size(sizes[0])
        title = f"{_('Size')}: {wording.millimetres(sizes[0])}" if is_named else _("Size")
        choose = partial(self.ui.scenes.push, SizePicker(self.ui, editor, deck))
        tip = "\n".join(map(wording.millimetres, sizes[:8]))
        is_laid_out = deck.style and deck.style.layout and all(card.is_designed for card in cards)
        why_not = _("The layout’s page gives the size.") if is_laid_out else ""
        label = f"{wording.size_of(cards)}…"
        _setting(page, size, title, [Button("size", label, choose, tip=tip, why_not=why_not)])

        trimmed = max((card.face.art.bleed_mm for card in cards if card.face.art), default=0)
        title = (
            _("Bleed: {n} mm is trimmed", n=f"{trimmed:.1f}") if trimmed else _("Bleed: nothing is trimmed")
        )
        chosen = editor.choice_for(deck.key).bleed
        answers = {"auto": (_("Auto"), None), "trim": (_("Trim"), True), "keep": (_("Keep"), False)}
        buttons = [
            Button(
                f"bleed/{name}",
                label,
                partial(editor.change_deck, deck.key, bleed=value),
                style=lit(value is chosen),
            )
            for name, (label, value) in answers.items()
        ]
        _setting(page, bleed, title, buttons)

    def _back(self, page: Page, space: FRect, deck: PrototypeDeck) -> None:
        backs = list({card.back.art: card for card in reversed(wording.all_cards(deck))}.values())
        file = backs[-1].back_file
        title = excerpt(file.rpartition("/")[2], 20) if file else _("plain")
        title = _("with the deck’s name") if backs[-1].back.art and not file else title
        title = _("Backs: {n} different", n=len(backs)) if backs[1:] else _("Back: {name}", name=title)
        frame = FRect(space.left, space.top + 28, space.width, space.height - 72)
        shown = backs[-3:]
        for place, card in enumerate(shown):
            away = place - (len(shown) - 1) / 2
            each = frame.inflate(-90, -frame.height * 0.12) if backs[1:] else frame
            page.add(parts.face_within(parts.back_of(card), each.move(36 * away, 0), 6 * away))
        choose = partial(self.ui.scenes.push, BackPicker(self.ui, self.editor, deck))
        button = FRect(space.left, space.bottom - ROW + 4, space.width, ROW - 4)
        page.add(heading(title, space), Button("pick back", _("Pick a back…"), choose, button))


def _grid_for(cards: Sequence[PrototypeCard], space: FRect) -> tuple[FRect, int, int]:
    """Return the room, columns and rows in which the cards are largest. A long deck takes several pages."""
    aspect = clamp(max(card.face.aspect for card in cards), 0.7, 1.5)
    most_across = int(space.width // LEAST_CELL)
    most_down = max(2, round(space.height / (LEAST_CELL * aspect + CAPTION)))

    def card_width(grid: tuple[int, int]) -> float:
        return min(space.width / grid[0] - 16, (space.height / grid[1] - CAPTION - 13) / aspect)

    grids = product(range(3, most_across + 1), range(1, most_down + 1))
    fitting = (grid for grid in grids if grid[0] * grid[1] >= len(cards))
    across, down = max(fitting, key=card_width, default=(most_across, most_down))
    height = min(space.height, down * (card_width((across, down)) * aspect + CAPTION + 24))
    return space.move_to(height=height), across, down


def _setting(page: Page, rect: FRect, title: str, buttons: Sequence[Button]) -> None:
    page.add(heading(title, rect))
    page.controls += in_a_row(buttons, FRect(rect.left, rect.top + 24, rect.width, ROW - 4), "fill", gap=4)
