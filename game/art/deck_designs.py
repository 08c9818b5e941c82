"""Which of a deck's cards are drawn from their rows, in which look or layout, and with which back."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from game.art import finished, headings, layouts, names
from game.art.card_list import CardList
from game.art.choices import DeckChoice
from game.art.deck import SourceCard
from game.art.entries import NamedPicture
from game.art.picture import Picture
from game.art.picture_finder import PictureFinder
from game.art.problem import Cause, Ignored, Problem
from game.art.reader import Contents
from game.art.shapes import POKER, Millimetres, same_shape
from game.design.deck import design_deck, editable_layout, layout_size
from game.design.model import LOOKS, DeckDesign, DeckList, Design, Layout, Look, Row
from game.text import Message, UserError, _, excerpt

_UNDER_PICTURES = Message("its cards show their pictures, and no card shows this column.")


@dataclass(frozen=True)
class DeckStyle:
    """What a deck's designed cards are drawn with."""

    look: Look
    layout: str
    """The designer's file, which takes the look's place, or the empty text."""
    list_file: str
    as_layout: Callable[[], str] = field(compare=False, repr=False)
    """It gives the look as an SVG that the designer can edit."""


@dataclass
class DesignedDeck:
    name: str
    look: Look
    beside: Sequence[str]
    """The names of the source's other decks."""
    fronts: dict[str, Design] = field(default_factory=dict)
    """The design of each card that is drawn from its row, by the card's key."""
    style: DeckStyle | None = None
    backs: list[Design] = field(default_factory=list)
    unshown: dict[tuple[CardList, str], Message | None] = field(default_factory=dict)
    """For each filled column, by its list and heading, why no card shows it, or None if one does."""
    problems: list[Problem] = field(default_factory=list)

    @property
    def picture_keys(self) -> set[Hashable]:
        return {key for design in (*self.fronts.values(), *self.backs) for key in design.keys}

    def back(self, size: Millimetres) -> Design:
        """Cards of about one shape share a back, so that nothing tells them apart."""
        for back in self.backs:
            if same_shape(size[1] / size[0], back.size_mm[1] / back.size_mm[0], within=0.1):
                return back
        no_rows = DeckList(self.name, (), {}, (), size, self.beside)
        self.backs.append(design_deck(no_rows, self.look, _find_nothing).back)
        return self.backs[-1]


def _find_nothing(name: str) -> None:
    return None


class DeckDesigner:
    def __init__(
        self,
        contents: Contents,
        finder: PictureFinder,
        good_layouts: dict[tuple[str, str], Layout],
        trimmed: Callable[[NamedPicture, DeckChoice], Picture],
    ) -> None:
        """`good_layouts` lasts from one reading to the next, so that a broken layout keeps its cards."""
        self.used_layouts: set[str] = set()
        self._contents, self._finder, self._good_layouts = contents, finder, good_layouts
        self._trimmed = trimmed
        self._lists = {listed.columns.title: listed for listed in contents.lists + contents.lists_set_aside}

    def design(
        self, key: str, choice: DeckChoice, cards: Sequence[SourceCard], deck_names: Sequence[str] = ()
    ) -> DesignedDeck:
        name = choice.name or key
        deck = DesignedDeck(name, choice.look or LOOKS[0], [other for other in deck_names if other != name])
        by_list: dict[CardList, list[SourceCard]] = {}
        for card in cards:
            if card.row:
                by_list.setdefault(self._lists[card.row.title], []).append(card)
        folders = {names.folder(listed.file) for listed in self._contents.lists}
        for listed, own in by_list.items():
            layout = layouts.layout_for(
                (key, deck.name), listed.file, self._contents.layouts.values(), folders
            )
            self._design_list(deck, choice, listed, own, layout)
        return deck

    def _design_list(
        self,
        deck: DesignedDeck,
        choice: DeckChoice,
        listed: CardList,
        cards: Sequence[SourceCard],
        layout: Layout | None,
    ) -> None:
        whole = _whole_pictures(cards, listed, deck.name, choice, layout)
        drawn = [card for card in cards if card.key not in whole]
        unshown: dict[str, Message] = {}
        if drawn:
            size = self._size(choice, [card.front for card in cards if card.key in whole and card.front])
            rows = DeckList(
                deck.name,
                listed.columns.headings,
                _roles(listed),
                [self._row(card, choice) for card in drawn],
                size,
                deck.beside,
            )
            find = partial(self._finder.find, _folders(listed))
            design = self._in_layout(deck, rows, listed, layout) if layout else None
            design = design or design_deck(rows, deck.look, find)
            # A finished card stays whole beside a layout that has no place for a picture.
            kept = finished.finished_among(drawn) if layout and choice.whole is None else set()
            fronts = {
                card.key: front
                for card, row, front in zip(drawn, rows.rows, design.fronts, strict=True)
                if card.key not in kept or row.picture in front.keys
            }
            deck.fronts |= fronts
            deck.backs.append(design.back)
            as_layout = partial(editable_layout, rows, deck.look, find)
            deck.style = deck.style or DeckStyle(
                deck.look, layout.file if layout else "", listed.file, as_layout
            )
            deck.problems += [
                row_problem(drawn[at], why) if at is not None else _about_layout(layout, listed, why)
                for at, why in design.problems
            ]
            unshown = dict(design.unshown)
        shown = _filled([card for card in cards if card.key in deck.fronts])
        roles = _roles(listed)
        for heading in _filled(cards):
            if heading in shown:
                deck.unshown[listed, heading] = unshown.get(heading)
            elif roles.get(heading, "text") == "text":
                deck.unshown[listed, heading] = _UNDER_PICTURES

    def _row(self, card: SourceCard, choice: DeckChoice) -> Row:
        assert card.row
        if not card.front:
            return Row(card.row.columns, card.row.name)
        picture = self._finder.key_of(card.front, self._trimmed(card.front, choice))
        return Row(card.row.columns, card.name, picture)

    def _in_layout(
        self, deck: DesignedDeck, rows: DeckList, listed: CardList, layout: Layout
    ) -> DeckDesign | None:
        """A layout that cannot be used is reported, and gives way to its last good version if it had one."""
        self.used_layouts.add(layout.file)
        find = partial(self._finder.find, [names.folder(layout.file), *_folders(listed)])
        for version in filter(None, (layout, self._good_layouts.get((layout.file, deck.name)))):
            try:
                design = design_deck(replace(rows, size_mm=layout_size(version)), version, find)
            except UserError as error:
                deck.problems += [_about_layout(layout, listed, error.message)] if version is layout else []
            else:
                self._good_layouts[layout.file, deck.name] = version
                return design
        return None

    def _size(self, choice: DeckChoice, others: Sequence[NamedPicture]) -> Millimetres:
        """Designed cards take the size of their deck's finished ones, so that the two stack."""
        sizes = Counter(self._trimmed(other, choice).size_mm for other in others).most_common()
        like_cards = (
            size for size, _n in sizes if finished.is_card_sized(size) and max(size) > 1.25 * min(size)
        )
        size = choice.size_mm or next(like_cards, POKER)
        if choice.landscape is None:
            return size
        return (max(size), min(size)) if choice.landscape else (min(size), max(size))


def _whole_pictures(
    cards: Sequence[SourceCard], listed: CardList, deck: str, choice: DeckChoice, layout: Layout | None
) -> set[str]:
    """The keys of the cards whose picture is all of their face."""
    pictured = [card for card in cards if card.front]
    if choice.whole is not None:
        return {card.key for card in pictured if choice.whole}
    pieces = finished.pieces_among(cards, deck) if not (layout and layouts.deck_of(layout)) else set()
    wordless = {heading for role, heading in listed.columns.roles.items() if role != "text"}
    wordless |= set(filter(headings.is_remark, listed.columns.headings))
    bare = {card.key for card in pictured if card.row and card.row.columns.keys() <= wordless}
    if layout is None:
        return bare if len(bare) == len(pictured) else pieces | finished.finished_among(cards)
    has_words = any(row.columns.keys() - wordless for row in listed.rows)
    return pieces | (bare & finished.finished_among(cards) if has_words else set())


def _roles(listed: CardList) -> dict[str, str]:
    roles: dict[str, str] = {heading: role for role, heading in listed.columns.roles.items()}
    return roles | dict.fromkeys(listed.more_text, "text")


def _folders(listed: CardList) -> list[str]:
    return [names.folder(listed.file)]


def _filled(cards: Sequence[SourceCard]) -> dict[str, None]:
    return {heading: None for card in cards if card.row for heading in card.row.columns}


def unshown_columns(decks: Iterable[DesignedDeck]) -> list[Ignored]:
    """A column that only some of its list's decks leave out is named with each of those decks."""
    columns: dict[tuple[CardList, str], dict[str, Message | None]] = {}
    for deck in decks:
        for column, why in deck.unshown.items():
            columns.setdefault(column, {})[deck.name] = why
    ignored = []
    for (listed, heading), by_deck in columns.items():
        own = {deck: listed.ignored_column(heading, why) for deck, why in by_deck.items() if why}
        if len(own) == len(by_deck):
            ignored.append(next(iter(own.values())))
        else:
            ignored += [
                Ignored(_("{column}, in the deck “{deck}”", column=each.what, deck=excerpt(deck)), each.why)
                for deck, each in own.items()
            ]
    return ignored


def row_problem(card: SourceCard, why: Message) -> Problem:
    assert card.row
    return Problem(
        card.row.title, Cause.DESIGN, {"row": card.row.number, "why": why}, (card.row_key or card.key,)
    )


def _about_layout(layout: Layout | None, listed: CardList, words: Message) -> Problem:
    return Problem(layout.file if layout else listed.file, Cause.LAYOUT, {"why": words})
