"""Writes a pack of a prototype, of art for a built-in game, or of a free table with all its sources."""

import posixpath
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.art import names, source, tts
from game.art.components import Component
from game.art.messages import in_words
from game.art.problem import ArtError, Problem
from game.art.reader import Contents, Progress, no_progress, read_once
from game.art.snapshot import snapshot
from game.art.source import File
from game.art.source_files import files_of
from game.art.tts_cards import Links
from game.free import saves
from game.free.state import ArtSourceRef, FreeState
from game.packs.archive import PackError, as_json, writing_archive
from game.packs.contents import needed_files, packed_choices
from game.packs.format import FORMAT, LIMITS, MANIFEST, MAX_SOURCES, TABLE, Manifest, PackedSource
from game.packs.lists import edited_sheets, packed_list
from game.packs.opening import is_safe_name, with_paths
from game.packs.origins import new_origin, origin_of
from game.packs.scrubbing import scrubbed_picture, without_folders
from game.sheets.cards import Sheets
from game.storage.encodings import encoding_of
from game.storage.files import check_writable, safe_name
from game.storage.inputs import protecting
from game.text import Message, UserError, excerpt, plain


@dataclass
class Packed:
    files: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """The tester meets the same ones, or misses the same cards."""


def pack_art(
    path: Path,
    out: Path,
    game: str = "",
    components: Sequence[Component] = (),
    progress: Progress = no_progress,
    *,
    sheets: Sheets | None = None,
) -> Packed:
    """`sheets` are the game's cards, which the art is for. Raises UserError."""
    with ExitStack() as stack:
        packer = _Packer(stack, out, [path], progress)
        title = packer.add(path, components, ())
        packer.add_sheets(edited_sheets(game, sheets) if sheets else {})
        return packer.write(title, game, None)


def pack_table(table: FreeState, out: Path, progress: Progress = no_progress) -> Packed:
    """Raises UserError."""
    if len(table.sources) > MAX_SOURCES:
        raise PackError(Message("The table has more sources of art than the limit of {n}.", n=MAX_SOURCES))
    paths = [saves.path_of(each.path) for each in table.sources]
    table = _without_traces(table)
    with ExitStack() as stack:
        packer = _Packer(stack, out, paths, progress)
        for number, (each, path) in enumerate(zip(table.sources, paths, strict=True), 1):
            held = [card.file for card in each.known.values() if card.file]
            packer.add(path, (), held, f"{number}/" if paths[1:] else "")
        return packer.write(table.title, "", table)


def _without_traces(table: FreeState) -> FreeState:
    """Forget the cards that are neither dealt nor in play, such as a picture that was left out."""
    states = [table, *([table.set_up] if table.set_up else [])]
    in_play = {(card.source, card.name) for state in states for card in state.cards()}

    def tidied(art: ArtSourceRef) -> ArtSourceRef:
        known = {name: card for name, card in art.known.items() if card.count or (art.id, name) in in_play}
        laid = {name: count for name, count in art.laid.items() if count and (name in known or not art.known)}
        return replace(art, known=known, laid=laid, box=())

    first, *rest = (
        replace(state, title=without_folders(state.title), sources=tuple(map(tidied, state.sources)))
        for state in states
    )
    return replace(first, set_up=rest[0] if rest else None)


class _Packer:
    def __init__(self, stack: ExitStack, out: Path, paths: Sequence[Path], progress: Progress) -> None:
        self._stack, self._out, self._progress = stack, out, progress
        self._sources: list[PackedSource] = []
        self._files: dict[str, Callable[[], bytes]] = {}
        self._cards = ""
        self._result = Packed()
        stack.enter_context(protecting(file for path in paths for file in files_of(path)))
        check_writable(out)

    def add(
        self, path: Path, components: Sequence[Component], held: Collection[str], prefix: str = ""
    ) -> str:
        """Read a source, and return its title."""
        contents, choices = read_once(path, self._progress)
        art = snapshot(contents, choices, components, self._progress)
        if art.refused or art.undecoded or not (art.cards or art.uses):
            causes = " ".join(map(in_words, art.problems[:3])) or Message("It has no card.")
            raise _unpackable(path, causes)
        try:
            files = self._stack.enter_context(source.opened(path, encoding_of, choices.folders_up)).files
            needed = needed_files(contents, choices, art, files, held)
        except ArtError as error:
            raise _unpackable(path, in_words(error.about(str(path)))) from error
        is_file = contents.name in files and path.is_file()
        folder = prefix + _folder_in_pack(path, contents, is_file=is_file)
        for file in needed:
            if not is_safe_name(name := posixpath.normpath(f"{folder}/{file}")):
                raise PackError(
                    Message("“{name}” has a name that other computers refuse.", name=excerpt(file))
                )
            self._files[name] = partial(_content, file, files[file], contents, needed)
        entry = f"{folder}/{contents.name}" if is_file else folder
        chosen = packed_choices(choices, contents, art, needed)
        self._sources.append(PackedSource(entry, origin_of(path) or new_origin(path), chosen))
        self._result.problems += art.problems
        return _impersonal(contents.title)

    def add_sheets(self, files: Mapping[str, bytes]) -> None:
        """They lie beside the art's folder, where they are not taken for a card list."""
        for name, data in files.items():
            self._cards = self._sources[0].path.partition("/")[0] + "-cards"
            self._files[f"{self._cards}/{name}"] = partial(bytes, data)

    def write(self, title: str, game: str, table: FreeState | None) -> Packed:
        sources, files = tuple(self._sources), tuple(self._files)
        manifest = Manifest(FORMAT, title, sources, files, game, table is not None, self._cards)
        with writing_archive(self._out, LIMITS) as writer:
            writer.add(MANIFEST, as_json(manifest))
            if table:
                moved = with_paths(table, [each.path for each in self._sources])
                writer.add(TABLE, as_json(saves.content_of(moved)))
            for done, (name, content) in enumerate(self._files.items(), 1):
                writer.add(name, content())
                self._progress(done, len(self._files))
        self._result.files = list(self._files)
        return self._result


def _unpackable(path: Path, cause: Message | str) -> PackError:
    return PackError(Message("“{name}” cannot be packed. {cause}", name=plain(path.name), cause=cause))


def _folder_in_pack(path: Path, contents: Contents, *, is_file: bool) -> str:
    """A folder's name is a deck's name, and stays. The folders above it get names that say nothing."""
    own = contents.title
    if is_file and contents.folders_up:
        own = path.resolve().parent.name  # it must differ from its siblings' names
    above = [safe_name(_impersonal(contents.title)) or "prototype", *["folder"] * contents.folders_up]
    return "/".join([*above[: contents.folders_up], _impersonal(own)])


def _impersonal(name: str) -> str:
    return "prototype" if name == Path.home().name or not name.strip(". ") else name


def _content(name: str, file: File, contents: Contents, packed: Collection[str]) -> bytes:
    try:
        data = file.read()
        if names.suffix(name) in source.LISTS:
            encoding = next((each.encoding for each in contents.legacy if each.path == file.path), "")
            tabs = [listed.tab for listed in contents.lists if listed.file == name]
            return packed_list(name, data, encoding, tabs)
        if names.suffix(name) in source.SAVED_OBJECTS:
            return tts.relinked(data, partial(_link_in_pack, Links(name, packed), names.folder(name)))
        return scrubbed_picture(data)
    except UserError:
        raise
    except Exception as error:  # it was read a moment ago, but parsers raise all kinds if it has changed
        words = Message("{file} cannot be packed: it is damaged, or was being saved.", file=plain(name))
        raise PackError(words) from error


def _link_in_pack(links: Links, folder: str, link: str) -> str:
    file = links.file_of(link)
    return posixpath.relpath(f"/{file}", f"/{folder}") if file else without_folders(link)
