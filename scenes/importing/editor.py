"""Changing the choices about a source, in steps that can be undone."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from game.art.choices import Choices, DeckChoice, Role, choice_about
from game.art.live import ArtSet
from game.art.slicing import Slicing, page_key
from game.art.snapshot import Art, PrototypeCard, PrototypeDeck, UncutPage


class ChoiceEditor:
    def __init__(self, art_set: ArtSet, on_change: Callable[[], None]) -> None:
        self.art_set = art_set
        self.past: list[Choices] = []
        self.future: list[Choices] = []
        self._on_change = on_change

    @property
    def art(self) -> Art:
        return self.art_set.now

    @property
    def choices(self) -> Choices:
        return self.art_set.choices

    @contextmanager
    def _step(self) -> Iterator[ArtSet]:
        before = self.choices
        yield self.art_set
        if self.choices != before:
            self.past.append(before)
            self.future.clear()
        self._on_change()

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: list[Choices], destination: list[Choices]) -> None:
        if source:
            destination.append(self.choices)
            self.art_set.set_choices(source.pop())
            self._on_change()

    @property
    def without_choices(self) -> Choices:
        """The same files may be art for a built-in game too, and those choices are not the review's."""
        choices = self.choices
        return Choices(assigned=choices.assigned, also_assigned=choices.also_assigned, whole=choices.whole)

    def reset(self) -> None:
        with self._step() as art_set:
            art_set.set_choices(self.without_choices)

    def choice_for(self, deck_key: str) -> DeckChoice:
        return self.choices.decks.get(deck_key, DeckChoice())

    def change_deck(self, deck_key: str, **changes: Any) -> None:
        with self._step() as art_set:
            art_set.set_deck(deck_key, replace(self.choice_for(deck_key), **changes))

    def unmerge(self, deck: PrototypeDeck) -> None:
        with self._step() as art_set:
            for key in deck.merged:
                art_set.set_deck(key, replace(self.choice_for(key), merged_into=None))

    def is_left_out(self, card: PrototypeCard) -> bool:
        return choice_about(card.keys, self.choices.included) is False

    def _all_keys(self, keys: Iterable[str]) -> list[str]:
        """A choice may be stored under a key that its card had earlier, and must be taken back there too."""
        cards = {card.key: card for deck in self.art.decks for card in (*deck.cards, *deck.left_out)}
        return [each for key in keys for each in (cards[key].keys if key in cards else (key,))]

    def include(self, keys: Iterable[str], included: bool | None) -> None:
        with self._step() as art_set:
            art_set.set_included(self._all_keys(keys) if included is None else keys, included)

    def move(self, keys: Iterable[str], deck_key: str | None) -> None:
        with self._step() as art_set:
            art_set.move_cards(keys if deck_key else self._all_keys(keys), deck_key)

    def set_count(self, keys: Iterable[str], count: int | None) -> None:
        """Set the number of copies of each of these cards. None is the number that the files give."""
        changed = self.choices.counts | dict.fromkeys(keys if count else self._all_keys(keys), count)
        counts = {key: copies for key, copies in changed.items() if copies}
        with self._step() as art_set:
            art_set.set_choices(replace(self.choices, counts=counts))

    def set_column(self, list_key: str, role: Role, heading: str | None) -> None:
        with self._step() as art_set:
            art_set.set_column(list_key, role, heading)

    def reset_columns(self, list_key: str) -> None:
        others = {key: roles for key, roles in self.choices.columns.items() if key != list_key}
        with self._step() as art_set:
            art_set.set_choices(replace(self.choices, columns=others))

    def set_headerless(self, list_key: str, is_headerless: bool | None) -> None:
        others = {key: is_so for key, is_so in self.choices.headerless.items() if key != list_key}
        headerless = others if is_headerless is None else others | {list_key: is_headerless}
        with self._step() as art_set:
            art_set.set_choices(replace(self.choices, headerless=headerless))

    def set_folders_up(self, folders: int) -> None:
        with self._step() as art_set:
            art_set.set_folders_up(folders)

    def leave_whole(self, uncut: Iterable[UncutPage]) -> None:
        """Each page keeps the page of backs that was found for it."""
        chosen = {each.key: each.page.slicing for each in uncut}
        with self._step() as art_set:
            art_set.set_choices(replace(self.choices, slicings={**self.choices.slicings, **chosen}))

    def cut(self, file: str, slicing: Slicing | None, pages: Iterable[int] | None = None) -> None:
        """Choose how these pages are cut or, without any, the whole file. None is the automatic way."""
        slicings, grids = self.choices.slicings, self.choices.grids
        if pages is None:
            slicings = {key: cut for key, cut in slicings.items() if key.rpartition("#")[0] != file}
            grids = {other: grid for other, grid in grids.items() if other != file}
        keys = [file] if pages is None else [page_key(file, number) for number in pages]
        chosen = {key: cut for key, cut in (slicings | dict.fromkeys(keys, slicing)).items() if cut}
        with self._step() as art_set:
            art_set.set_choices(replace(self.choices, slicings=chosen, grids=grids))
