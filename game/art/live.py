"""Loads a user's art in the background, and reloads it when its files change."""

import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

import msgspec

from game.art import source
from game.art.choices import Choices, DeckChoice, Role, choices_file_for
from game.art.components import Component
from game.art.drawings import MOST_AWAITED, Drawings
from game.art.face import Face
from game.art.matching import assigned_in, with_assigned
from game.art.picture import Picture
from game.art.problem import ArtError, Cause, Problem
from game.art.reader import Contents, Reader
from game.art.snapshot import Art, PrototypeCard, snapshot
from game.sheets.encodings import LegacyFile
from game.storage.encodings import encoding_of

SCAN_SECONDS = 0.15
SETTLE_SECONDS = 0.06
"""A save is often several steps, such as a deletion and then a rename."""
MOST_PRESCALED = 8
SLOW_SAVE_SECONDS = 0.4


class _ClosedError(Exception):
    pass


class ArtSet:
    """Apart from `progress`, its attributes change only in `poll`, so a frame sees one state of the art."""

    def __init__(self, path: Path, components: Sequence[Component] = ()) -> None:
        self.source = path
        self.now = Art(tuple(components))
        self.loading = True
        self.progress = 0, 0
        self.new_problems: tuple[Problem, ...] = ()
        self._newly_undecoded: list[LegacyFile] = []
        self._components = tuple(components)
        self._choices_file = choices_file_for(path)
        self._choices_problems: list[Problem] = []
        self.choices = Choices()
        try:
            self.choices = self._choices_file.load()
        except ArtError as error:
            self._choices_problems = [error.about(str(self._choices_file.path))]
        self._reader = Reader(path.absolute(), encoding_of)
        self.choices = self._reader.respelled(self.choices)
        self._drawings = Drawings(self._request_load, self._is_outdated)
        self._files_read = 0
        self._latest: Art | None = None
        self._requested, self._begun, self._completed = 1, 0, 0
        self._files: object = None
        """The fingerprint with which the present load began."""
        self._next_scan = 0.0
        self._changed = threading.Condition()
        threading.Thread(target=self._watch, name="art loader", daemon=True).start()

    def poll(self) -> bool:
        """Take in what the loading thread has found, and return whether there was anything."""
        latest = self._latest
        if latest is None or latest is self.now:
            return False
        known = set(self.now.problems)
        self.new_problems = tuple(problem for problem in latest.problems if problem not in known)
        self._newly_undecoded = [file for file in latest.undecoded if file not in self.now.legacy]
        if self.newly_undecoded != self._newly_undecoded:
            self.reload()
        self.now, self.loading = latest, False
        return True

    @property
    def newly_undecoded(self) -> list[LegacyFile]:
        """The files that need an encoding since the last change, unless the user has answered meanwhile."""
        files = self._newly_undecoded
        return [] if any(file.encoding != encoding_of(file.path, file.data) for file in files) else files

    @property
    def is_settled(self) -> bool:
        """Whether `now` shows every choice that has been made."""
        return self._completed == self._requested and self._latest is self.now

    def wait(self) -> Self:
        """Block until the current files and choices have been loaded."""
        with self._changed:
            self._request_load()
            self._changed.wait_for(lambda: self._completed == self._requested or self._reader.stopped)
        self.poll()
        return self

    def close(self) -> None:
        self._reader.stopped = True
        self._request_load()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def apply_art(self, face: Face) -> Face:
        return self.now.apply_art(face)

    def backdrop(self, name: str) -> Picture | None:
        return self.now.backdrop(name)

    @property
    def cards(self) -> tuple[PrototypeCard, ...]:
        return self.now.cards

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.now.problems

    # The user's choices. None restores the automatic choice.

    @property
    def assigned(self) -> dict[str, str]:
        """The face or family that the user has given each picture in this game."""
        return assigned_in(self.choices, self._components)

    def assign(self, key: str, name: str | None) -> None:
        self.assign_all({key: name})

    def assign_all(self, faces: Mapping[str, str | None]) -> None:
        self.set_choices(with_assigned(self.choices, self._components, faces))

    def set_whole(self, key: str, whole: bool | None) -> None:
        self._choose("whole", key, whole)

    def set_bleed(self, key: str, bleed: bool | None) -> None:
        self._choose("bleed", key, bleed)

    def set_deck(self, key: str, choice: DeckChoice | None) -> None:
        self._choose("decks", key, None if choice == DeckChoice() else choice)

    def move_cards(self, keys: Iterable[str], deck: str | None) -> None:
        self._choose_all("moved", keys, deck)

    def set_included(self, keys: Iterable[str], included: bool | None) -> None:
        self._choose_all("included", keys, included)

    def set_column(self, list_key: str, role: Role, heading: str | None) -> None:
        """A column has one role, so it loses any other that was chosen for it."""
        chosen = self.choices.columns.get(list_key, {})
        roles = {other: its for other, its in chosen.items() if other != role and (not its or its != heading)}
        self._choose("columns", list_key, (roles if heading is None else roles | {role: heading}) or None)

    def set_folders_up(self, folders: int) -> None:
        self.set_choices(msgspec.structs.replace(self.choices, folders_up=folders))

    def set_components(self, components: Sequence[Component]) -> None:
        self._components = tuple(components)
        self._request_load()

    def reload(self) -> None:
        """Read the files again, as is needed after the user chooses an encoding."""
        self.choices = self._reader.respelled(self.choices)
        self._request_load()

    def _choose(self, kind: str, key: str, value: object) -> None:
        self._choose_all(kind, [key], value)

    def _choose_all(self, kind: str, keys: Iterable[str], value: object) -> None:
        changed = getattr(self.choices, kind) | dict.fromkeys(keys, value)
        chosen = {key: choice for key, choice in changed.items() if choice is not None}
        self.set_choices(msgspec.structs.replace(self.choices, **{kind: chosen}))

    def set_choices(self, choices: Choices) -> None:
        self.choices = choices
        # The choice is saved at once, so that quitting loses nothing. The file is a few lines.
        try:
            self._choices_file.save(self.choices)
            self._choices_problems = []
        except ArtError as error:
            self._choices_problems = [error.about(str(self._choices_file.path))]
        self._request_load()

    def _request_load(self) -> None:
        with self._changed:
            self._requested += 1
            self._changed.notify_all()

    # The loading thread

    def _watch(self) -> None:
        seen: object = None
        with suppress(_ClosedError):
            while not self._reader.stopped:
                requested, files = self._requested, self._scan()
                is_saved = files != seen and requested == self._begun
                if is_saved:
                    time.sleep(SETTLE_SECONDS)
                if files != seen or requested != self._begun or self._drawings.is_behind:
                    self._begun, self._files = requested, files
                    self._load(files if is_saved else None)
                    # The reader saw the files later than the scan did. If they have changed since the
                    # scan, the next one must load again, even should they be back as they were.
                    seen = files if files == self._fingerprint() else None
                if self._drawings.is_behind:
                    continue
                with self._changed:
                    self._completed = requested
                    self._changed.notify_all()
                    pause = self._next_scan - time.monotonic()
                    self._changed.wait_for(lambda: self._requested != self._completed, pause)

    def _scan(self) -> object:
        started, files = time.monotonic(), self._fingerprint()
        # A large folder is scanned less often, to leave the frames their time.
        self._next_scan = time.monotonic() + max(SCAN_SECONDS, min(0.3, 10 * (time.monotonic() - started)))
        return files

    def _is_outdated(self) -> bool:
        """Whether a choice or a file has changed since the present load began."""
        is_time_to_scan = time.monotonic() > self._next_scan
        return self._requested != self._begun or (is_time_to_scan and self._scan() != self._files)

    def _fingerprint(self) -> object:
        return source.fingerprint(self._reader.path, self.choices.folders_up)

    def _load(self, files: object) -> None:
        """`files` is the fingerprint that set off a reload, if one did."""
        choices, components = self.choices, self._components
        self._files_read, self._drawings.is_behind = 0, False
        last = self._latest
        try:
            contents = self._reader.read(choices, self._report_reading)
            if files and last and set(last.files).difference(contents.files) and self._is_being_saved(files):
                return
            art = snapshot(contents, choices, components, self._report_drawing, self._drawings)
        except _ClosedError:
            raise
        except Exception as error:  # a dead thread would leave the scene loading for ever
            problem = Problem(str(self.source), Cause.UNREADABLE, {"cause": repr(error)})
            art = snapshot(Contents(problems=[problem], refused=True), choices, components)
        damage = (problem for problem in art.problems if problem.cause is not Cause.DESIGN)
        is_damaged = last and any(problem not in last.problems for problem in damage)
        if files and is_damaged and self._is_being_saved(files):
            return
        if art.refused and last:
            art = replace(last, problems=art.problems, refused=True, legacy=art.legacy)
        art = replace(art, problems=(*art.problems, *self._choices_problems))
        if art != last:
            _prescale(art, last or Art())
            self._latest = art

    def _is_being_saved(self, files: object) -> bool:
        """A slow save looks like a missing or a damaged file until it has ended."""
        time.sleep(SLOW_SAVE_SECONDS)
        return self._fingerprint() != files

    def _report_reading(self, done: int, total: int) -> None:
        self._files_read = total
        self._report(done, total + (0 if self._components else min(self._reader.cards_to_draw, MOST_AWAITED)))

    def _report_drawing(self, done: int, total: int) -> None:
        self._report(self._files_read + done, self._files_read + total)

    def _report(self, done: int, total: int) -> None:
        if self._reader.stopped:
            raise _ClosedError
        if total:
            self.progress = done, total


def _prescale(art: Art, last: Art) -> None:
    scaled = 0
    for name, picture in art.pictures.items():
        old = last.pictures.get(name, picture)
        if old != picture and scaled < MOST_PRESCALED:
            scaled += picture.prepare_like(old)


def open_art(path: Path, components: Sequence[Component] = ()) -> ArtSet:
    """Starts loading, and returns at once. Without components, every picture is a card."""
    return ArtSet(path, components)
