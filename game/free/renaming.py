"""Cards that the art now names differently: a file or a row is renamed, or is read in another encoding."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.free.designs import Design
from game.free.places import map_cards, with_source
from game.free.state import ArtSourceRef, FreeCard, FreeState, KnownCard
from game.sheets.encodings import COMMON, codec_of
from game.text import plain

_TEXT_CARD = re.compile(r".*?\.(?:csv|tsv|xlsx|ods)#(.+)", re.IGNORECASE)
"""A card that is drawn from its row is identified by its list's file and its own name."""
_COUNT = re.compile(r"[ _-]*\[\s*(?:face|front)\s*(?:,\s*\d+\s*)?\]", re.IGNORECASE)
"""A stored name may have the count that was in its file's name."""
_ONCE_ASSUMED = "windows-1252", "windows-1258", "cp437"
"""A stored table may have names that were read in one of these without the user's being asked."""


def new_names(source: ArtSourceRef, designs: Sequence[Design]) -> dict[str, str]:
    """Map each of a source's cards that is missing from the art to the name that it has there now."""
    present = {design.name for design in designs}
    seen = {**source.laid, **source.known}
    gone = [name for name in seen if name not in present]
    if not gone:
        return {}
    names = _by_former_name(gone, designs)
    arrived = [design for design in designs if design.name not in seen]
    names = _respelled(gone, source.laid, designs) | names
    known = {name: source.known[name] for name in gone if name in source.known}
    names |= _renamed_rows(known, arrived, names)
    taken = set(names.values())
    left = {name: card for name, card in known.items() if name not in names}
    return names | _by_content(left, [design for design in arrived if design.name not in taken])


def now_illustrations(known: Mapping[str, KnownCard], designs: Iterable[Design]) -> set[str]:
    """The pictures that were cards by themselves, and now illustrate a row under whatever name."""
    of_rows = {mark for design in designs if _label(design.name) for mark in design.fingerprints}
    return {name for name, card in known.items() if not _label(name) and of_rows & set(card.fingerprints)}


def _renamed_rows(
    gone: Mapping[str, KnownCard], arrived: Sequence[Design], names: Mapping[str, str]
) -> dict[str, str]:
    """A row's cards follow the row, and not the illustration that still bears their old name."""
    paired = {old: new for old, new in names.items() if _label(old) and _label(new)}
    left = {name: card for name, card in gone.items() if _label(name) and name not in paired}
    taken = set(paired.values())
    return _by_content(left, [each for each in arrived if _label(each.name) and each.name not in taken])


def _by_former_name(gone: Iterable[str], designs: Sequence[Design]) -> dict[str, str]:
    now = {former: design.name for design in designs for former in design.former_names}
    now |= {design.name: design.name for design in designs}
    found = {name: now.get(name) or now.get(_COUNT.sub("", name)) for name in gone}
    return {old: new for old, new in found.items() if new}


def _by_content(gone: Mapping[str, KnownCard], arrived: Sequence[Design]) -> dict[str, str]:
    """Pair the cards that have left with as many that have come with the same picture, or the same row."""
    left: dict[str, list[str]] = {}
    came: dict[str, list[str]] = {}
    for name, card in gone.items():
        for fingerprint in card.fingerprints:
            left.setdefault(fingerprint, []).append(name)
    for design in arrived:
        for fingerprint in design.fingerprints:
            came.setdefault(fingerprint, []).append(design.name)
    names: dict[str, str] = {}
    taken: set[str] = set()
    for fingerprint in sorted(left, key=lambda fingerprint: len(left[fingerprint])):
        old = [name for name in left[fingerprint] if name not in names]
        new = [name for name in came.get(fingerprint, ()) if name not in taken]
        if len(old) == len(new):
            names.update(zip(old, new, strict=True))
            taken.update(new)
    return names


def _respelled(gone: Iterable[str], laid: Mapping[str, int], designs: Sequence[Design]) -> dict[str, str]:
    """Find the cards that are now read in another encoding, or from another list."""
    titles = {design.name: design.title for design in designs if design.count}
    arrived = [name for name in titles if name not in laid]
    # A picture that its row misspelt was laid once by itself, and the row as a text card.
    unlisted = [name for name in titles if laid.get(name) == 1 and not (name.isascii() or _label(name))]
    by_name = _index((name, name) for name in arrived)
    by_label = _index((_label(name) or titles[name], name) for name in arrived + unlisted)
    found = {old: _meant(old, by_name) or _meant(_label(old), by_label) for old in gone}
    return {old: names.pop() for old, names in found.items() if len(names) == 1}


def renamed(table: FreeState, source_id: int, names: Mapping[str, str]) -> FreeState:
    """Give a source's cards their new names. Every card stays where it is."""
    if not names:
        return table

    def rename(card: FreeCard) -> FreeCard:
        return replace(card, name=names.get(card.name, card.name)) if card.source == source_id else card

    source = table.source(source_id)
    laid: Counter[str] = Counter()
    for name, count in source.laid.items():
        laid[names.get(name, name)] += count
    known = {names.get(name, name): card for name, card in source.known.items()}
    box = tuple(replace(each, card=rename(each.card)) for each in source.box)
    return map_cards(with_source(table, replace(source, laid=dict(laid), known=known, box=box)), rename)


def _label(name: str) -> str:
    found = _TEXT_CARD.fullmatch(name)
    return found[1] if found else ""


def _index(named: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    """Index cards by a text and by its misreadings, which lose characters and so cannot be reversed."""
    index: dict[str, set[str]] = {}
    for text, name in named:
        for spelling in _spellings(text, _ONCE_ASSUMED):
            index.setdefault(spelling, set()).add(name)
    return index


def _meant(text: str, index: Mapping[str, set[str]]) -> set[str]:
    if not (text and index):
        return set()
    return {name for spelling in _spellings(text, COMMON) for name in index.get(spelling, ())}


def _spellings(text: str, read_as: Collection[str]) -> set[str]:
    """Return the text, and what it becomes when written in a common encoding and read in another."""
    written, spellings = set(), {text, plain(text)}
    for encoding in () if text.isascii() else COMMON:
        with suppress(UnicodeError):
            written.add(codec_of(encoding).codec_info.encode(text)[0])
    for data in written:
        for encoding in read_as:
            with suppress(UnicodeError):
                spellings.add(plain(codec_of(encoding).codec_info.decode(data)[0]))
    return spellings
