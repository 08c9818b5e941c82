"""The review's choices about cards that are drawn from their rows: look, shape, pictures and layout."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.art import starters
from game.art.snapshot import PrototypeDeck
from game.design.model import LOOK_TITLES
from game.text import UserError, _, excerpt
from scenes.core.dialog import Alert
from scenes.core.exports import offer_to_open
from scenes.core.page import Button, Page, in_a_row, lit
from scenes.core.ui import Ui
from scenes.importing import parts, wording
from scenes.importing.editor import ChoiceEditor
from scenes.importing.parts import ROW
from sprites.marks import Label
from sprites.palette import GOLD, MUTED
from sprites.text import Weight

TITLE_WIDTH, GAP = 84, 18
LEFT_SHARE = 0.62


def height_for(deck: PrototypeDeck) -> float:
    """A deck that no list has takes no bar."""
    if deck.style:
        return 2 * ROW + 20
    return ROW + 20 if _has_listed_pictures(deck) else 0


def _has_listed_pictures(deck: PrototypeDeck) -> bool:
    return any(card.is_listed and card.file for card in wording.all_cards(deck))


def lay_out(page: Page, rect: FRect, ui: Ui, editor: ChoiceEditor, deck: PrototypeDeck) -> None:
    inner = parts.panel(page, rect)
    left = FRect(inner.topleft, (inner.width * LEFT_SHARE, ROW - 4))
    right = FRect(left.right + GAP, left.top, inner.width - left.width - GAP, left.height)
    if style := deck.style:
        if style.layout:
            _setting(page, left, _("Layout"), [])
            name = FRect(left.left + TITLE_WIDTH, left.top, inner.width - TITLE_WIDTH, left.height)
            page.add(Label(excerpt(style.layout, 60), name, 15, GOLD, Weight.BOLD))
        else:
            _setting(page, left, _("Look"), _looks(editor, deck))
            page.controls += in_a_row(_shapes(editor, deck), right, "fill", gap=4)
        left, right = left.move(0, ROW), right.move(0, ROW)
        tip = _("Change the cards’ design in Inkscape or Figma.")
        edit = Button("edit layout", _("Edit this layout"), partial(edit_layout, ui, editor, deck), tip=tip)
        page.controls += in_a_row([edit], right, "fill")
    _setting(page, left, _("Pictures"), _uses(editor, deck))


def _setting(page: Page, rect: FRect, title: str, buttons: Sequence[Button]) -> None:
    page.add(Label(title, rect.move_to(width=TITLE_WIDTH - 6), 14, MUTED, Weight.BOLD))
    if buttons:
        room = FRect(rect.left + TITLE_WIDTH, rect.top, rect.width - TITLE_WIDTH, rect.height)
        page.controls += in_a_row(buttons, room, "fill", gap=4)


def _looks(editor: ChoiceEditor, deck: PrototypeDeck) -> list[Button]:
    present = deck.style and deck.style.look
    return [
        Button(
            f"look/{look}",
            str(title),
            partial(editor.change_deck, deck.key, look=look),
            style=lit(look == present),
        )
        for look, title in LOOK_TITLES.items()
    ]


def _shapes(editor: ChoiceEditor, deck: PrototypeDeck) -> list[Button]:
    is_wide = any(card.is_designed and card.face.aspect < 1 for card in wording.all_cards(deck))
    return [
        Button(name, label, partial(editor.change_deck, deck.key, landscape=wide), style=lit(wide == is_wide))
        for name, label, wide in (("upright", _("Upright"), False), ("landscape", _("Landscape"), True))
    ]


def _uses(editor: ChoiceEditor, deck: PrototypeDeck) -> list[Button]:
    """In a deck that has pictures of both kinds, neither button is lit."""
    present = {not card.is_designed for card in wording.all_cards(deck) if card.is_listed and card.file}
    why_not = (
        "" if present else _("No card has a picture yet. Put one beside the list, named after its card.")
    )
    answers = (
        ("finished", _("Finished cards"), True, _("The picture is all of the face.")),
        ("illustrations", _("Illustrations"), False, _("The picture goes on a card with its row’s words.")),
    )
    return [
        Button(
            f"pictures/{name}",
            label,
            partial(editor.change_deck, deck.key, whole=whole),
            style=lit(present == {whole}),
            tip=tip,
            why_not=why_not,
        )
        for name, label, whole, tip in answers
    ]


def edit_layout(ui: Ui, editor: ChoiceEditor, deck: PrototypeDeck) -> None:
    """Write the automatic layout into the source, unless the deck has its own, and say where it is."""
    try:
        path = starters.layout_path(editor.art_set.source, editor.art, deck)
        if deck.style and not deck.style.layout:
            starters.write_layout(path, deck)
    except UserError as error:
        ui.scenes.push(Alert(ui, _("That did not work"), str(error), _("OK")))
        return
    words = _("Open this file in Inkscape or Figma. Each time you save it, the cards change.")
    offer_to_open(ui, _("The layout of “{deck}”", deck=excerpt(deck.name, 24)), words, path)
