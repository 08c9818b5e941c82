"""Which of a source's files and choices go into a pack: those that make its cards, and no others."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

import msgspec
from msgspec.structs import replace

from game.art import names, source
from game.art.choices import Choices
from game.art.deck import source_cards
from game.art.drawn import DrawnPixels
from game.art.entries import entries
from game.art.layouts import links_in
from game.art.reader import Contents
from game.art.snapshot import Art
from game.art.source import File
from game.design.model import Layout

_FILE_IN_KEY = re.compile(r"(.*?\.\w{2,4})(?:#|$| \(\d+\)$)")


def needed_files(
    contents: Contents, choices: Choices, art: Art, files: Mapping[str, File], held: Collection[str]
) -> list[str]:
    """`held` are the files of cards that lie on a table, whether or not the source still deals them."""
    needed = {listed.file for listed in contents.lists} | set(held)
    needed |= {use.file for use in (*art.uses.values(), *art.families.values())}
    needed |= {file for card in art.cards for file in (card.file, card.back_file) if file}
    needed |= {deck.style.layout for deck in art.decks if deck.style}
    # A row that is not dealt would still miss its picture.
    rows = [card for card in source_cards(contents, choices).cards if card.row]
    needed |= {picture.file for card in rows for picture in (card.front, card.back) if picture}
    needed |= _on_designs(contents, art)
    keys = [card.key for card in art.cards] + [use.key for use in art.uses.values()]
    for file, decoded in contents.images.items():
        if decoded.uses and (needed & decoded.uses or any(key.startswith(f"{file}#") for key in keys)):
            needed |= {file, *decoded.uses}
    needed |= set(_linked([file for file in needed if file in contents.images], files))
    return [file for file in files if file in needed]


def _on_designs(contents: Contents, art: Art) -> set[str]:
    """Icons, and the pictures that layouts link to."""
    cards = [card for deck in art.decks for card in (*deck.cards, *deck.left_out)]
    drawn = [face.art.pixels for card in cards for face in (card.face, card.back) if face.art]
    versions = {
        str(key).partition(":")[0]
        for each in drawn
        if isinstance(each, DrawnPixels)
        for key in each.design.keys
    }
    return {entry.file for entry in entries(contents) if entry.picture.version in versions}


def _linked(pictures: Iterable[str], files: Mapping[str, File]) -> Iterator[str]:
    for file in pictures:
        if names.suffix(file) == ".svg":
            links = links_in(Layout(file, files[file].read()))
            yield from filter(None, (source.inside(names.folder(file), link) for link in links))


def packed_choices(choices: Choices, contents: Contents, art: Art, packed: Collection[str]) -> Choices:
    """A choice about a file or a deck that stays behind would give its name away."""
    if left_behind := contents.images.keys() - set(packed):
        # Decks are found by comparing the files' names, so fewer files could make other decks.
        has_cards = any(card.file in left_behind for deck in art.decks for card in deck.left_out)
        homes = {card.key: deck.key for deck in art.decks for card in deck.cards if not card.is_listed}
        choices = replace(choices, moved=choices.moved | homes) if has_cards else choices
    files = {spelling for file in packed for spelling in (file, names.without_count(file))}
    decks = {
        key
        for deck in art.decks
        if any(card.is_listed or card.file in files for card in (*deck.cards, *deck.left_out))
        for key in (deck.key, *deck.merged)
    }

    def is_kept(field: str, key: str) -> bool:
        if field == "decks":
            return key in decks
        named = _FILE_IN_KEY.match(key)
        return not named or key in files or named[1] in files or key.rpartition("#")[0] in files

    kept = {
        field: {key: choice for key, choice in value.items() if is_kept(field, key)}
        for field, value in msgspec.structs.asdict(choices).items()
        if isinstance(value, dict)
    }
    return replace(choices, **kept, folders_up=contents.folders_up)
