"""The designer's own layouts in a source: which files they are, and which deck each is for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from urllib.parse import unquote

from game.art import names
from game.art.card_list import CardList
from game.art.problem import ArtError, Problem
from game.art.source import File
from game.design.model import Layout
from game.storage.files import safe_name

_NAME = re.compile(r"layout(?:\s*[-_]\s*(.+))?", re.IGNORECASE)
_LINK = re.compile(rb"""href\s*=\s*["'](?!data:|#)([^"']{1,300})["']""")


def is_named_as_layout(file: str) -> bool:
    return names.suffix(file) == ".svg" and bool(_NAME.fullmatch(names.stem(file)))


class LayoutReader:
    """Reads a source's layouts, and later only the changed ones."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[File, Layout]] = {}

    def read(
        self, files: Mapping[str, File], lists: Sequence[CardList]
    ) -> tuple[dict[str, Layout], list[Problem]]:
        """A file of such a name is a picture if a row names it, or if nothing could fill it in."""
        layouts, problems = {}, []
        for name in filter(is_named_as_layout, files):
            if name not in self._known or self._known[name][0] != files[name]:
                try:
                    self._known[name] = files[name], Layout(name, files[name].read())
                except ArtError as error:
                    problems.append(error.about(name))
            with suppress(KeyError):
                layout = self._known[name][1]
                if (lists or b"{{" in layout.data) and not _is_named_by_a_row(name, lists):
                    layouts[name] = layout
        return layouts, problems


def _is_named_by_a_row(file: str, lists: Iterable[CardList]) -> bool:
    cells = (cell for listed in lists for row in listed.rows for cell in (row.image, row.back) if cell)
    return any(names.stem(cell.replace("\\", "/")) == names.stem(file) for cell in cells)


def links_in(layout: Layout) -> set[str]:
    """The files that a layout links to, with their placeholders."""
    return {unquote(link.decode(errors="replace")) for link in _LINK.findall(layout.data)}


def deck_of(layout: Layout) -> str:
    """The deck that a layout's name gives, or the empty text if it is for every deck."""
    found = _NAME.fullmatch(names.stem(layout.file))
    return found[1] or "" if found else ""


def layout_for(
    deck_names: Iterable[str], list_file: str, layouts: Iterable[Layout], list_folders: set[str]
) -> Layout | None:
    """A deck's own layout comes before the common one, and the nearest to its list before the others."""
    own = {names.loosest(spelling) for name in deck_names for spelling in (name, safe_name(name))}

    def is_above(layout: Layout) -> bool:
        folder = names.folder(layout.file)
        return not folder or list_file.startswith(f"{folder}/")

    def serves(layout: Layout) -> bool:
        if deck := deck_of(layout):
            return names.loosest(deck) in own
        return is_above(layout) or names.folder(layout.file) not in list_folders

    return max(
        filter(serves, layouts),
        key=lambda layout: (bool(deck_of(layout)), is_above(layout), layout.file.count("/")),
        default=None,
    )
