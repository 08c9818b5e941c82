"""Which picture each row of a card list means."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.art import headings, names, source
from game.art.card_list import CardList, CardListRow
from game.art.choices import Role
from game.art.entries import NamedPicture
from game.art.names import Index
from game.art.problem import Cause, Ignored, Problem
from game.art.reader import Contents
from game.text import Message

_MOST_FOLDERS_OFFERED = 2
"""So many folders above the source are offered, one at a time, for pictures that are not found."""


class References:
    def __init__(
        self, contents: Contents, entries: Sequence[NamedPicture], lists: Sequence[CardList] | None = None
    ) -> None:
        """Without `lists`, those of the source are taken that can say which image is which face of a game."""
        lists = [listed for listed in contents.lists if listed.is_labelled] if lists is None else lists
        self.problems = [problem for listed in lists for problem in listed.problems]
        self.ignored: list[Ignored] = []
        self.folders_up_wanted = 0
        """How many folders above the source the rows' pictures lie, where that has not been allowed."""
        entries = entries if any(listed.rows for listed in lists) else ()  # nothing will be looked up
        self._contents = contents
        self._broken = Index((names.stem(file), file) for file in contents.broken)
        self._by_name = Index(
            (name, entry)
            for entry in entries
            if not entry.is_back
            for name in (entry.name, names.without_front(entry.name))
        )
        self._by_label = Index((entry.label, entry) for entry in entries)
        self._by_path = Index((entry.key, entry) for entry in entries)
        self._backs = Index((entry.name, entry) for entry in entries if entry.is_back)
        self._tabs = {listed.columns.title: listed.tab or names.stem(listed.file) for listed in lists}
        self._roles = {listed.columns.title: listed.columns.roles for listed in lists}
        self.rows = [row for listed in lists for row in self._rows_of(listed)]
        self.fronts = self._fronts()
        """The picture for each row. A row without one makes a text card."""
        self.backs = {row: self._cell(row, "back", row.back) for row in self.rows if row.back}

    def _problem(self, row: CardListRow, cause: Cause, role: Role, **details: object) -> Problem:
        return row.problem(cause, self._roles[row.title].get(role, role), **details)

    def _rows_of(self, listed: CardList) -> list[CardListRow]:
        """A column such as `Art` or `Back` may hold plain words. If it names no picture, it is set aside."""
        rows = listed.rows
        if self._is_of_words(listed, "back", [row.back for row in rows]):
            rows = [replace(row, back="") for row in rows]
        if self._is_of_words(listed, "image", [row.image for row in rows]):
            rows = [replace(row, image="", name=row.name or " ".join(row.image.split())) for row in rows]
        return rows

    def _is_of_words(self, listed: CardList, role: Role, cells: Sequence[str]) -> bool:
        heading, filled = listed.columns.roles.get(role, ""), set(filter(None, cells))
        if not filled or headings.is_of_files(heading):
            return False
        if any(names.suffix(cell) in source.IMAGES or self._lookup(cell, role) for cell in filled):
            return False
        if role == "back" or "name" in listed.columns.roles:
            why = Message("it names no picture of the source, and no card shows it.")
            self.ignored.append(listed.ignored_column(heading, why))
        return True

    def _fronts(self) -> dict[CardListRow, NamedPicture | None]:
        named = {row: self._by_name.closest(row.name) for row in self.rows if not row.image}
        # With the rows "ma" and "má", the file má.png is for the second alone.
        closest: dict[NamedPicture, int] = {}
        for looseness, found in named.values():
            for entry in found:
                closest[entry] = min(looseness, closest.get(entry, looseness))
        fronts, by_code = {}, self._by_code(list(named))
        for row in self.rows:
            if row.image:
                fronts[row] = self._cell(row, "image", row.image)
                continue
            looseness, found = named[row]
            found = [entry for entry in found if closest[entry] == looseness]
            # A card that is called "Back-stab" is no back.
            found = found or [
                entry for entry in self._by_label.closest(row.name)[1] if entry.is_back and entry.name
            ]
            fronts[row] = self._one(row, "name", row.name, found or by_code.get(row, []))
        return fronts

    def _by_code(self, rows: Sequence[CardListRow]) -> dict[CardListRow, list[NamedPicture]]:
        """Pictures go by ids only in a list where most do, since `1.png` may as well be an icon."""
        found = {row: self._by_name.closest(row.code)[1] for row in rows if row.code}
        sizes, hits = Counter(row.title for row in rows), Counter(row.title for row in found if found[row])
        return {row: entries for row, entries in found.items() if hits[row.title] > sizes[row.title] / 2}

    def _cell(self, row: CardListRow, column: Role, cell: str) -> NamedPicture | None:
        contents = self._contents
        path = source.relative(names.folder(row.file), cell)
        if path is None:
            # A path from the designer's own disk still names a picture that was copied along.
            found = [] if "://" in cell else self._lookup(cell.replace("\\", "/").rpartition("/")[2], column)
            if not found:
                self.problems.append(self._problem(row, Cause.ROW_OUTSIDE, column, text=cell))
            return self._one(row, column, cell, found)
        if (up := source.folders_up(path)) > contents.folders_up:
            self._ask_for(up, row, column, cell)
            return None
        found = self._lookup(path, column)
        if not found and not self._broken.closest(_label(path))[1]:  # a broken file is reported by itself
            self._report_missing(row, column, cell)
        return self._one(row, column, cell, found, names.folder(path))

    def _report_missing(self, row: CardListRow, column: Role, cell: str) -> None:
        """Tools such as Squib keep lists in `data`, and write their paths from the folder above it."""
        contents = self._contents
        if contents.images or contents.folders_up >= min(_MOST_FOLDERS_OFFERED, len(contents.above)):
            self.problems.append(self._problem(row, Cause.ROW_IMAGE_MISSING, column, text=cell))
        else:
            parent = contents.above[contents.folders_up]
            self.problems.append(self._problem(row, Cause.ROW_MAYBE_ABOVE, column, text=cell, folder=parent))
            self.folders_up_wanted = max(self.folders_up_wanted, contents.folders_up + 1)

    def _ask_for(self, up: int, row: CardListRow, column: Role, cell: str) -> None:
        above = self._contents.above
        if up > len(above):
            self.problems.append(self._problem(row, Cause.ROW_OUTSIDE, column, text=cell))
        else:
            self.problems.append(self._problem(row, Cause.ROW_ABOVE, column, text=cell, folder=above[up - 1]))
            self.folders_up_wanted = max(self.folders_up_wanted, up)

    def _lookup(self, path: str, column: Role) -> list[NamedPicture]:
        label = _label(path)
        return (
            self._by_path.closest(self._contents.exports.get(path, path))[1]
            or self._by_label.closest(label)[1]
            or self._by_name.closest(label)[1]
            or (self._backs.closest(label)[1] if column == "back" else [])
        )

    def _one(
        self, row: CardListRow, column: Role, cell: str, found: list[NamedPicture], folder: str = ""
    ) -> NamedPicture | None:
        if len(found) > 1:
            wanted = names.loosest(folder or names.folder(row.file))
            of_deck = names.loosest(row.deck or self._tabs[row.title])
            found = (
                [entry for entry in found if names.loosest(entry.folder) == wanted]
                or [entry for entry in found if of_deck in map(names.loosest, entry.folder.split("/"))]
                or [entry for entry in found if not names.is_in_back_folder(entry.file)]
                or found
            )
        if len(found) > 1:
            self.problems.append(
                self._problem(
                    row, Cause.ROW_AMBIGUOUS, column, text=cell, one=found[0].key, other=found[1].key
                )
            )
        return found[0] if found else None


def _label(path: str) -> str:
    leaf = path.rpartition("/")[2]
    return names.stem(leaf) if names.suffix(leaf) in source.IMAGES else leaf
