"""Finds the pictures that a design asks for by name: icons, a layout's links, and cells that name files."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property

from game.art import names, source
from game.art.choices import Choices
from game.art.deck import SourceCard
from game.art.entries import NamedPicture
from game.art.names import Index
from game.art.picture import Picture


class PictureFinder:
    def __init__(self, entries: Iterable[NamedPicture], exports: Mapping[str, str]) -> None:
        self.pictures: dict[Hashable, Picture] = {}
        """The pictures that have been given out, by their keys."""
        self._origins: dict[Hashable, list[NamedPicture]] = {}
        self._entries, self._exports = list(entries), exports

    @cached_property
    def _by_path(self) -> Index[NamedPicture]:
        return Index((entry.key, entry) for entry in self._entries)

    @cached_property
    def _by_label(self) -> Index[NamedPicture]:
        return Index((name, entry) for entry in self._entries for name in (entry.label, entry.name) if name)

    def key_of(self, entry: NamedPicture, picture: Picture) -> str:
        """The key changes with the picture, and with nothing else."""
        key = "{}:{}x{}".format(picture.version, *picture.size)
        self.pictures[key] = picture
        if entry not in self._origins.setdefault(key, []):
            self._origins[key].append(entry)
        return key

    def find(self, folders: Sequence[str], name: str) -> str | None:
        """Look for a path from each of these folders, and then for its name anywhere in the source."""
        if "://" in name and not name.startswith("file:"):
            return None
        paths = [path for folder in folders if (path := source.relative(folder, name))]
        found = [entry for path in paths for entry in self._by_path.closest(self._exports.get(path, path))[1]]
        if not found:
            leaf = name.replace("\\", "/").rpartition("/")[2]
            label = names.stem(leaf) if names.suffix(leaf) in source.IMAGES else leaf
            found = sorted(self._by_label.closest(label)[1], key=lambda entry: not _is_among_icons(entry))
        return self.key_of(found[0], found[0].picture) if found else None

    def origins(self, keys: Iterable[Hashable]) -> set[str]:
        """The source's own keys for these pictures."""
        return {entry.key for key in keys for entry in self._origins[key]}


def with_unused_icons(used: set[str], cards: Iterable[SourceCard], choices: Choices) -> set[str]:
    """A folder of icons gives no cards once one of them is on a card, unless the user takes them in."""
    icons = [card.front for card in cards if card.front and not card.row and _is_among_icons(card.front)]
    folders = {icon.folder for icon in icons if icon.key in used}
    return used | {
        icon.key for icon in icons if icon.folder in folders and not choices.included.get(icon.key)
    }


def _is_among_icons(entry: NamedPicture) -> bool:
    return "icon" in entry.folder.casefold()
