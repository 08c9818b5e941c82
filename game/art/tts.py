"""Tabletop Simulator's saved objects and games: which pieces they hold, and where their pictures are."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

import msgspec

from game.art.choices import Length
from game.art.problem import MAX_SAVED_OBJECT_BYTES, MAX_SAVED_OBJECTS, ArtError, Cause
from game.sheets.cards import MAX_CARDS

_SLOTS_A_SHEET = 100
"""A card's number is its sheet's number times this, plus its slot."""
_MOST_BRACES = 1_000_000
"""This is counted before parsing. An object has up to ten."""
_MARKUP = re.compile(r"\[(?:/?(?:b|i|u|s|sub|sup)|[0-9a-f]{6}(?:[0-9a-f]{2})?|-)\]", re.IGNORECASE)
_SIZE_WORDS = {"Custom_Board": "board", "Custom_Token": "token"}
_BREAK = "\N{ZERO WIDTH SPACE}"


class Memo(msgspec.Struct, frozen=True, tag_field="by", tag="couchtop"):
    """What our export keeps in an object's hidden `Memo`, since the format has no place for it."""

    deck: str
    size_mm: tuple[Length, Length]


class _Sheet(msgspec.Struct):
    FaceURL: str | None = None
    BackURL: str | None = None
    NumWidth: int = 10
    NumHeight: int = 7
    UniqueBack: bool = False


class _Image(msgspec.Struct, omit_defaults=True):
    ImageURL: str | None = None
    ImageSecondaryURL: str | None = None


class _Object(msgspec.Struct, omit_defaults=True):
    Name: str | None = None
    Nickname: str | int | None = None
    Description: str | int | None = None
    Memo: str | int | None = None
    CardID: int | None = None
    DeckIDs: list[int] | None = None
    CustomDeck: dict[int, _Sheet] | None = None
    CustomImage: _Image | None = None
    ContainedObjects: "list[_Object] | None" = None
    ChildObjects: "list[_Object] | None" = None
    States: "dict[str, _Object] | None" = None


class _Save(msgspec.Struct):
    ObjectStates: list[_Object] | None = None


@dataclass(frozen=True)
class Slot:
    """A part of a picture, or all of it."""

    link: str
    grid: tuple[int, int] = 1, 1
    index: int = 0


@dataclass(frozen=True)
class Piece:
    face: Slot
    back: Slot | None
    name: str
    text: str
    deck: str
    size_word: str = ""
    """A word that would tell its size if it were in a file's name."""
    size_mm: tuple[float, float] | None = None


@dataclass
class SavedPieces:
    pieces: Counter[Piece] = field(default_factory=Counter)
    others: Counter[str] = field(default_factory=Counter)
    """Dice, models and the like, which have no flat picture, by their names."""


def read(data: bytes, title: str) -> SavedPieces | None:
    """None if the JSON is something else. Decks without a name are named after `title`."""
    if b'"ObjectStates"' not in data:
        return None
    if len(data) > MAX_SAVED_OBJECT_BYTES:
        raise ArtError(Cause.SAVED_OBJECT_TOO_LARGE)
    if data.count(b"{") > _MOST_BRACES:
        raise ArtError(Cause.TOO_MANY_OBJECTS)
    objects = _parsed(data).ObjectStates
    if objects is None:
        return None
    saved, unnamed, size = SavedPieces(), 0, 0
    for thing, bag in _unpacked(objects, ""):
        if thing.DeckIDs:
            deck = _plain(thing.Nickname) or bag
            unnamed += not deck
            pieces = _of_deck(thing, deck or (title if unnamed == 1 else f"{title} {unnamed}"))
        else:
            pieces = [_card(thing, thing.CardID, {}, bag) if thing.CardID is not None else _tile(thing, bag)]
        saved.pieces.update(filter(None, pieces))
        if (size := size + len(pieces)) > MAX_SAVED_OBJECTS:
            raise ArtError(Cause.TOO_MANY_OBJECTS)
        if None in pieces and not (
            thing.ContainedObjects and not thing.DeckIDs
        ):  # a bag is only its contents
            saved.others[_plain(thing.Nickname) or thing.Name or "?"] += pieces.count(None)
    return saved


def relinked(data: bytes, new_link: Callable[[str], str]) -> bytes:
    """Keep only what `read` uses, which leaves out scripts and notebooks, and change each picture's link."""
    save = _parsed(data)
    waiting = list(save.ObjectStates or [])
    while waiting:
        thing = waiting.pop()
        waiting += [
            *(thing.ContainedObjects or []),
            *(thing.ChildObjects or []),
            *(thing.States or {}).values(),
        ]
        thing.Memo = thing.Memo if _memo(thing) else None
        for sheet in (thing.CustomDeck or {}).values():
            sheet.FaceURL, sheet.BackURL = (
                link and new_link(link) for link in (sheet.FaceURL, sheet.BackURL)
            )
        if image := thing.CustomImage:
            links = image.ImageURL, image.ImageSecondaryURL
            image.ImageURL, image.ImageSecondaryURL = (link and new_link(link) for link in links)
    return msgspec.json.encode(save)


def escaped(text: str) -> str:
    """Keep Tabletop Simulator from taking a user's `[b]` for markup."""
    return _MARKUP.sub(lambda found: f"[{_BREAK}{found[0][1:]}", text)


def _parsed(data: bytes) -> _Save:
    return msgspec.json.decode(data.decode("utf-8-sig"), type=_Save, strict=False)


def _memo(thing: _Object) -> Memo | None:
    try:
        return msgspec.json.decode(str(thing.Memo), type=Memo) if thing.Memo else None
    except msgspec.MsgspecError:
        return None  # a script's own


def _unpacked(objects: list[_Object], bag: str) -> Iterator[tuple[_Object, str]]:
    """Every object apart from the cards in decks, with the name of the bag that it is in."""
    for thing in objects:
        yield thing, bag
        if not thing.DeckIDs:
            yield from _unpacked(thing.ContainedObjects or [], _plain(thing.Nickname) or bag)
        yield from _unpacked([*(thing.ChildObjects or []), *(thing.States or {}).values()], bag)


def _of_deck(deck: _Object, name: str) -> list[Piece | None]:
    if (size := len(deck.DeckIDs or ())) > MAX_CARDS:
        raise ArtError(Cause.TOO_MANY_CARDS, n=size)
    described: dict[int | None, list[_Object]] = {}
    for card in reversed(deck.ContainedObjects or []):
        described.setdefault(card.CardID, []).append(card)
    pieces = []
    for number in deck.DeckIDs or []:
        cards = described.get(number) or [_Object()]
        card = cards.pop() if len(cards) > 1 else cards[0]
        pieces.append(_card(card, number, deck.CustomDeck or {}, name))
    return pieces


def _card(card: _Object, number: int, sheets: Mapping[int, _Sheet], deck: str) -> Piece | None:
    key, index = divmod(number, _SLOTS_A_SHEET)
    sheet = sheets.get(key) or (card.CustomDeck or {}).get(key)
    if not (sheet and sheet.FaceURL):
        return None
    grid = sheet.NumWidth, sheet.NumHeight
    back = None
    if sheet.BackURL:
        back = Slot(sheet.BackURL, grid, index) if sheet.UniqueBack else Slot(sheet.BackURL)
    return _piece(card, Slot(sheet.FaceURL, grid, index), back, deck)


def _tile(tile: _Object, bag: str) -> Piece | None:
    image = tile.CustomImage
    if not (image and image.ImageURL) or tile.Name == "Custom_Dice":
        return None
    back = Slot(image.ImageSecondaryURL) if image.ImageSecondaryURL else None
    return _piece(tile, Slot(image.ImageURL), back, bag)


def _piece(thing: _Object, face: Slot, back: Slot | None, deck: str) -> Piece:
    name, text, memo = _plain(thing.Nickname), _plain(thing.Description), _memo(thing)
    deck = deck or (memo.deck if memo else "")
    size_word = _SIZE_WORDS.get(thing.Name or "", "")
    return Piece(face, back, name, text, deck, size_word, memo.size_mm if memo else None)


def _plain(text: str | int | None) -> str:
    return "" if text is None else _MARKUP.sub("", str(text)).replace(f"[{_BREAK}", "[").strip()
