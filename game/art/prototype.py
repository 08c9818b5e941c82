"""A source's decks as they are played: what its files say, changed by what the user chose in the review."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.art.choices import Choices, DeckChoice, choice_about
from game.art.deck import SourceCard, SourceCards, source_cards
from game.art.deck_designs import DeckDesigner, DeckStyle, DesignedDeck, unshown_columns
from game.art.drawings import Drawings
from game.art.entries import NamedPicture
from game.art.picture import Picture
from game.art.picture_finder import PictureFinder, with_unused_icons
from game.art.problem import Cause, Ignored, Problem
from game.art.prototype_card import CardMaker, PrototypeCard, drawing_problems, trimmed, with_drawings
from game.art.reader import Contents, Progress
from game.sheets.cards import MAX_CARDS
from game.text import Message


@dataclass(frozen=True)
class PrototypeDeck:
    key: str
    """The key is the name that the source gives the deck, and choices go by it."""
    name: str
    cards: tuple[PrototypeCard, ...]
    left_out: tuple[PrototypeCard, ...] = ()
    """The cards that the user has left out. For a deck that is left out, these are all its cards."""
    merged: tuple[str, ...] = ()
    """The keys of the decks that the user has merged into this one."""
    style: DeckStyle | None = None
    """What its designed cards are drawn with, if it has any."""


@dataclass
class Prototype:
    cards: list[PrototypeCard] = field(default_factory=list)
    """The cards that are dealt, in the source's order."""
    decks: list[PrototypeDeck] = field(default_factory=list)
    spares: list[PrototypeCard] = field(default_factory=list)
    backs: dict[str, Picture] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    ignored: list[Ignored] = field(default_factory=list)
    folders_up_wanted: int = 0
    refused: bool = False


def prototype(contents: Contents, choices: Choices, drawings: Drawings, progress: Progress) -> Prototype:
    found = source_cards(contents, choices)
    finder = PictureFinder(found.pictures.values(), contents.exports)
    designer = DeckDesigner(contents, finder, drawings.good_layouts, partial(trimmed, choices=choices))
    designed = _designed(_homes(found.cards, choices)[0], designer, choices)
    parts = finder.origins(key for deck in designed.values() for key in deck.picture_keys)
    if any(card.front and card.front.key in parts for card in found.cards if not card.row):
        found = source_cards(contents, choices, with_unused_icons(parts, found.cards, choices))
        designed = _designed(_homes(found.cards, choices)[0], designer, choices)
    result = Prototype(problems=found.problems, ignored=found.ignored, refused=contents.refused)
    result.folders_up_wanted = found.folders_up_wanted
    result.backs = {key: trimmed(p, DeckChoice(), choices) for key, p in found.pictures.items() if p.is_back}

    maker = CardMaker(found, choices, drawings, finder)
    members, targets = _homes(found.cards, choices)
    made: dict[str, PrototypeCard] = {}
    out: set[str] = set()
    for key, sources in members.items():
        choice = choices.decks.get(key, DeckChoice())
        for source in sources:
            card = made[source.key] = maker.card(source, designed[key], choice)
            if choice.left_out or choice_about(card.keys, choices.included) is False:
                out.add(source.key)
    if (size := sum(card.count for key, card in made.items() if key not in out)) > MAX_CARDS:
        files = ", ".join(dict.fromkeys(card.row.file for card in found.cards if card.row)) or contents.name
        problem = Problem(files, Cause.TOO_MANY_CARDS, {"n": size})
        return Prototype(problems=[*result.problems, problem], refused=True)

    made, failures = with_drawings(made, drawings, progress)
    counted = [source for source in found.cards if source.count]
    for source in counted:
        (result.spares if source.key in out else result.cards).append(made[source.key])
    for key, sources in members.items():
        cards = tuple(made[source.key] for source in sources if source.key not in out)
        left_out = tuple(made[source.key] for source in sources if source.key in out)
        merged = tuple(other for other, target in targets.items() if target == key != other)
        result.decks.append(
            PrototypeDeck(key, designed[key].name, cards, left_out, merged, designed[key].style)
        )
    dealt = [designed[deck.key] for deck in result.decks if deck.cards]
    result.problems += dict.fromkeys(problem for deck in dealt for problem in deck.problems)
    for source in counted:
        if source.key not in out:
            result.problems += drawing_problems(source, made[source.key])
    result.problems += dict.fromkeys(problem for key, problem in failures.items() if key not in out)
    result.ignored += unshown_columns(dealt) + _left_out(result.decks)
    result.ignored += _unused_layouts(contents, designer.used_layouts)
    result.ignored += _unused(found, maker.shown | parts, contents)
    for key, sources in _homes(found.spares, Choices())[0].items():
        deck = designer.design(key, DeckChoice(), sources)
        result.spares += [maker.card(source, deck, DeckChoice(back="")) for source in sources]
    return result


def _homes(
    cards: Iterable[SourceCard], choices: Choices
) -> tuple[dict[str, list[SourceCard]], dict[str, str]]:
    """Return the cards of each deck by its key, and for every deck the one that takes its cards."""
    homes = [
        (card, choice_about((card.row_key, card.key, *card.former_keys), choices.moved) or card.deck)
        for card in cards
        if card.count
    ]
    targets = _merged(dict.fromkeys(home for _card, home in homes), choices)
    members: dict[str, list[SourceCard]] = {key: [] for key, target in targets.items() if key == target}
    for card, home in homes:
        members[targets[home]].append(card)
    return members, targets


def _designed(
    members: Mapping[str, list[SourceCard]], designer: DeckDesigner, choices: Choices
) -> dict[str, DesignedDeck]:
    chosen = {key: choices.decks.get(key, DeckChoice()) for key in members}
    deck_names = [choice.name or key for key, choice in chosen.items()]
    return {key: designer.design(key, chosen[key], own, deck_names) for key, own in members.items()}


def _merged(keys: Iterable[str], choices: Choices) -> dict[str, str]:
    """Map each deck to the one that takes its cards. A merge into a deck that has gone has no effect."""
    targets = {key: key for key in keys}
    for key in targets:
        into = choices.decks.get(key, DeckChoice()).merged_into
        if into is not None and into in targets:
            old, new = targets[key], targets[into]
            targets.update({other: new for other, target in targets.items() if target == old})
    return targets


def _unused_layouts(contents: Contents, used: set[str]) -> list[Ignored]:
    why = Message("it is a layout, and no deck is drawn with it.")
    return [Ignored(file, why) for file in contents.layouts if file not in used and not contents.listed_only]


def _left_out(decks: Iterable[PrototypeDeck]) -> list[Ignored]:
    why = Message("you left it out in the import review.")
    return [
        Ignored(what, why)
        for deck in decks
        for what in ([f"{deck.name}: {card.name}" for card in deck.left_out] if deck.cards else [deck.name])
    ]


def _unused(found: SourceCards, shown: set[str], contents: Contents) -> list[Ignored]:
    """List the pictures that are on no card."""
    counts = {card.front.key: card.count for card in found.cards if card.front}

    def about(picture: NamedPicture) -> Ignored:
        if picture.is_back:
            return Ignored(picture.key, Message("it is a back, and no card uses it."), picture.key)
        if picture.key not in counts:
            return Ignored(picture.key, Message("it lies among the icons, and no card uses it."), picture.key)
        if counts[picture.key]:
            return Ignored(picture.key, Message("its card’s layout has no place for it."))
        return Ignored(picture.key, Message("its count is 0."))

    pictures = found.pictures.values()
    return [about(each) for each in pictures if each.key not in shown and not contents.is_nearby(each.file)]
