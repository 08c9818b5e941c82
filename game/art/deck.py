"""A source as cards of no game in particular: their order, counts, backs and decks."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.art import deck_names, names
from game.art.backs import Backs, Front, recognised
from game.art.card_list import CardList, CardListRow
from game.art.choices import Choices
from game.art.entries import NamedPicture, entries, former_entries
from game.art.problem import Ignored, Problem
from game.art.reader import Contents
from game.art.references import References


@dataclass(frozen=True)
class SourceCard:
    key: str
    name: str
    count: int
    deck: str
    front: NamedPicture | None
    back: NamedPicture | None = None
    row: CardListRow | None = None
    former_keys: tuple[str, ...] = ()
    row_key: str = ""
    """For a row with a picture, its key while the picture is only its illustration, or is not found."""


@dataclass
class SourceCards:
    cards: list[SourceCard] = field(default_factory=list)
    """The listed cards in their lists' order, then every other picture in natural order."""
    spares: list[SourceCard] = field(default_factory=list)
    """The backs, and the rows of lists that were set aside, as the cards that they could be."""
    pictures: dict[str, NamedPicture] = field(default_factory=dict)
    """Every picture by its key. One that turned out to be a back says so."""
    problems: list[Problem] = field(default_factory=list)
    ignored: list[Ignored] = field(default_factory=list)
    folders_up_wanted: int = 0


def source_cards(contents: Contents, choices: Choices, parts: Collection[str] = ()) -> SourceCards:
    """`parts` has the keys of the pictures that are on designed cards, and so no cards of their own."""
    kept = {key for key, is_included in choices.included.items() if is_included}
    found = [_as_front(entry) if entry.key in kept else entry for entry in entries(contents)]
    references, keys = References(contents, found, contents.lists), _Keys(contents.exports)
    listed = _listed_cards(references, contents.lists, keys)
    fronts = {card.front for card in listed}
    rest = [entry for entry in found if entry not in fronts and entry.key not in parts]
    of_designs = [entry for entry in found if entry not in fronts and entry.key in parts]

    named_backs = {entry: entry for entry in rest if entry.is_back}
    named_backs |= recognised(rest, list(map(_front, listed)), kept)
    # A picture that a row or the user has picked as a back is no card, but serves no other card either.
    picked = {choice.back for choice in choices.decks.values()} - kept
    picked |= {back.key for back in references.backs.values() if back}
    all_backs = {
        entry: named_backs.get(entry) or replace(entry, is_back=True)
        for entry in rest
        if entry in named_backs or picked & {entry.key, names.without_count(entry.key)}
    }

    unlisted = [entry for entry in rest if entry not in all_backs and not contents.is_nearby(entry.file)]
    decks = deck_names.of_pictures(unlisted, contents.title, _joined_folders(listed))
    cards = listed.copy()
    for entry in unlisted:
        name = names.without_front(entry.name) if all_backs else entry.name
        cards.append(keys.card(entry.key, name, entry.count, decks[entry], entry))
    backs = Backs(
        [back for entry, back in all_backs.items() if entry in named_backs], list(map(_front, cards))
    )

    set_aside = contents.lists_set_aside
    spares = _listed_cards(References(contents, found, set_aside), set_aside, keys)
    spares += [
        keys.card(each.key, each.label, 1, "", each)
        for each in (*all_backs, *of_designs, *former_entries(contents))
    ]
    of_lists = [ignored for each in contents.lists for ignored in each.ignored]
    return SourceCards(
        [replace(card, back=card.back or backs.of(_front(card))) for card in cards],
        spares,
        {entry.key: all_backs.get(entry, entry) for entry in found},
        contents.problems + references.problems,
        contents.ignored + of_lists + references.ignored,
        references.folders_up_wanted,
    )


def _as_front(entry: NamedPicture) -> NamedPicture:
    return replace(entry, name=entry.label, is_back=False) if entry.is_back else entry


def _listed_cards(references: References, lists: Sequence[CardList], keys: "_Keys") -> list[SourceCard]:
    decks = {listed.columns.title: name for listed, name in deck_names.of_lists(lists).items()}
    spellings: dict[str, str] = {}
    cards, places = [], Counter[str]()
    for row, entry in references.fronts.items():
        caseless = names.forms(row.deck)[1].rstrip(".")
        deck = spellings.setdefault(caseless, row.deck) or decks[row.title]
        places[deck] += 1
        name = row.name or (entry.name if entry else names.stem(row.image)) or f"{deck} {places[deck]}"
        card = keys.card(entry.key if entry else f"{row.file}#{name}", name, row.count, deck, entry)
        cards.append(replace(card, row=row, back=references.backs.get(row)))
    # These are numbered last, so that the keys of the cards without a picture stay as they are stored.
    return [
        replace(card, row_key=keys.of_row(f"{card.row.file}#{card.name}"))
        if card.row and card.front
        else card
        for card in cards
    ]


def _front(card: SourceCard) -> Front:
    file = card.front.file if card.front else card.row.file if card.row else ""
    return Front(card.name, card.front, names.folder(file), card.deck)


def _joined_folders(listed: Iterable[SourceCard]) -> dict[str, str]:
    """Where a list of one deck lies among its pictures, the pictures that it leaves out join that deck.

    Beside a list that names its files, the other pictures are more likely frames and icons.
    """
    decks: dict[str, set[str]] = {}
    for card in listed:
        if (
            card.row
            and not card.row.image
            and card.front
            and card.front.folder == names.folder(card.row.file)
        ):
            decks.setdefault(card.front.folder, set()).add(card.deck)
    return {folder: own.pop() for folder, own in decks.items() if len(own) == 1}


class _Keys:
    """Gives each card a key of its own, which a change of the count in its file's name leaves alone."""

    def __init__(self, exports: Mapping[str, str]) -> None:
        self._uses, self._former_uses = Counter[str](), Counter[str]()
        self._sources: dict[str, list[str]] = {}
        for source, export in exports.items():
            self._sources.setdefault(export, []).append(source)

    def of_row(self, origin: str) -> str:
        return _numbered(origin, self._uses)

    def card(self, origin: str, name: str, count: int, deck: str, front: NamedPicture | None) -> SourceCard:
        key = _numbered(names.without_count(origin) if front else origin, self._uses)
        former = [_numbered(origin, self._former_uses), *self._sources.pop(origin, ())]
        return SourceCard(
            key, name, count, deck, front, former_keys=tuple(old for old in former if old != key)
        )


def _numbered(key: str, uses: Counter[str]) -> str:
    uses[key] += 1
    return key if uses[key] == 1 else f"{key} ({uses[key]})"
