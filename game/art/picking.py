"""Which of a source's files are decoded, and why each of the others is not."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from game.art import names, pdf, source
from game.art.card_list import CardList, CardListRow
from game.art.choices import Choices
from game.art.exports import superseded
from game.art.layouts import links_in
from game.art.problem import ArtError, Cause, Ignored, Problem, read_instead
from game.art.source import File
from game.design.model import Layout
from game.text import Message

_MOST_LISTED = 20
_BACK_WORD = re.compile(rf"\b{names.ANY_BACK_WORD}\b")
_ICON = re.compile(r"\{([^{}]{1,80})\}")
_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")


@dataclass
class Picked:
    images: list[str] = field(default_factory=list)
    exports: dict[str, str] = field(default_factory=dict)
    """For each source file or smaller copy that is not read, the file that is read for it."""
    ignored: list[Ignored] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def picked(
    files: Mapping[str, File],
    lists: Sequence[CardList],
    layouts: Mapping[str, Layout],
    choices: Choices,
    is_nearby: Callable[[str], bool],
) -> Picked:
    """`files` are in natural order. One that `is_nearby` is read only if a list may mean it."""
    result, is_mentioned = Picked(), _mentioned_in(lists, layouts.values())
    images, own = [], [name for name in files if not is_nearby(name)]
    for name in of_kind(files, source.IMAGES):
        if name in layouts:
            continue
        if is_nearby(name):
            images += [name] if is_mentioned(name) else []
        elif _is_our_print(name, files[name]):
            result.ignored.append(Ignored(name, Message("Couchtop printed it.")))
        else:
            images.append(name)
    # A file that the user has given to a face of a game stays that face's.
    wanted = {*choices.assigned, *(key for key, is_included in choices.included.items() if is_included)}
    exports = superseded(images, lambda name: _has_one_page(files[name]))
    result.exports = {name: export for name, export in exports.items() if name not in wanted}
    result.ignored += [Ignored(name, read_instead(export), name) for name, export in result.exports.items()]
    exported = {names.stem(name): name for name in of_kind(own, source.IMAGES | source.LISTS)}
    for name in of_kind(own, source.UNSUPPORTED):
        if export := exported.get(names.stem(name)):
            result.ignored.append(Ignored(name, read_instead(export)))
        else:
            result.problems.append(Problem(name, Cause.UNSUPPORTED))
    result.images = [name for name in images if name not in result.exports] + of_kind(
        own, source.SAVED_OBJECTS
    )
    return result


def of_other_kinds(files: Iterable[str]) -> list[Ignored]:
    """A folder that has many, such as a program's, is listed once."""
    by_folder: dict[str, list[str]] = {}
    for file in sorted(files):
        by_folder.setdefault(file.partition("/")[0] if "/" in file else "", []).append(file)
    ignored = []
    for folder, own in by_folder.items():
        if len(own) > _MOST_LISTED:
            why = Message("{n} files in it are neither pictures nor card lists.", n=len(own))
            ignored.append(Ignored(f"{folder or '.'}/", why))
        else:
            ignored += [Ignored(file, Message("it is neither a picture nor a card list.")) for file in own]
    return ignored


def _has_one_page(file: File) -> bool:
    try:
        return pdf.page_count(file.read()) == 1
    except ArtError:
        return False


def of_kind(files: Iterable[str], suffixes: set[str]) -> list[str]:
    return [name for name in files if names.suffix(name) in suffixes]


def _is_our_print(name: str, file: File) -> bool:
    """A PDF that `art print` wrote into the folder must not be read as more cards."""
    if names.suffix(name) != ".pdf":
        return False
    try:
        return pdf.is_our_print(file.read())
    except ArtError:
        return False


def _mentioned_in(lists: Iterable[CardList], layouts: Collection[Layout]) -> Callable[[str], bool]:
    """Tell the images that the lists may mean, and those that may be backs. One far down must be named."""
    rows = [row for each in lists for row in each.rows]
    links = {link for layout in layouts for link in links_in(layout)}

    @cache
    def wanted(*, as_files_only: bool) -> set[str]:
        cells = {cell for row in rows for cell in (row.image, row.back)}
        cells |= {name for row in rows for name in _pictures_in(row, links)}
        cells |= set() if as_files_only else {cell for row in rows for cell in (row.name, row.code)}
        leaves = {cell.replace("\\", "/").rpartition("/")[2] for cell in cells if cell}
        forms = (form for leaf in leaves for form in (leaf, names.stem(leaf), leaf.rstrip("0123456789")))
        return set(map(names.loosest, forms))

    def is_mentioned(file: str) -> bool:
        name = names.parse(names.stem(file))
        spellings = names.stem(file), name.text, names.without_grid(name.text), names.without_front(name.text)
        is_far = file.count("/") - 2 * source.folders_up(file) > source.NEARBY_DEPTH
        may_be_back = not is_far and (
            name.is_back
            or names.is_in_back_folder(file)
            or _BACK_WORD.search(" ".join(names.words(name.text)))
        )
        return bool(may_be_back) or not wanted(as_files_only=is_far).isdisjoint(map(names.loosest, spellings))

    return is_mentioned


def _pictures_in(row: CardListRow, links: Collection[str]) -> Iterator[str]:
    """Yield the names of a row's icons and files, and what it makes of the layouts' links."""
    for cell in row.columns.values():
        yield from _ICON.findall(cell)
        if names.suffix(cell[-200:]) in source.IMAGES:
            yield cell
    cells = {names.loosest(heading): cell for heading, cell in row.columns.items()} if links else {}
    for link in links:
        yield _PLACEHOLDER.sub(lambda found: cells.get(names.loosest(found[1]), ""), link)
