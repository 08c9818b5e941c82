"""Bringing art to a free table, following it as it changes, and finding it again when it has moved."""

from enum import Enum, auto
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.art.choices import Choices
from game.art.messages import in_words
from game.free import pieces, piles, sources
from game.free.renaming import new_names
from game.free.saves import SAMPLE, stored_path
from game.free.state import ArtSourceRef, FreeState, TableError
from game.packs.opening import OpenPack, is_pack
from game.text import Counted, _, plain
from scenes.core.dialog import Alert
from scenes.core.encoding_choice import ask_for_encoding
from scenes.core.file_chooser import FileChooser
from scenes.core.page import Button
from scenes.free.library import title_of
from scenes.free.table_view import FreeTableView
from scenes.importing.review import open_review
from scenes.sharing.receiving import open_pack

SAMPLE_EXTRAS = (("d6", (432, 145)), ("d20", (506, 145)), ("counter", (469, -150)))


class Offer(Enum):
    """What is to become of new art once it has been read."""

    REVIEW = auto()
    LAY_OUT = auto()
    """The review opens only if something is in doubt."""
    REPLACE = auto()
    """It may only take the place of art that is missing."""


def _count(table: FreeState) -> int:
    return sum(1 for _card in table.cards())


def _as_a_sample(table: FreeState) -> FreeState:
    """The sample comes with dice and a counter, and shows a card of each deck."""
    own = [pile for pile in table.pieces if pile.top.source == table.sources[-1].id]
    for pile in own:
        if len(pile.cards) > 1 and not pile.top.up:
            table = piles.turn_up(table, pile.id)
    for name, near in SAMPLE_EXTRAS:
        table = pieces.add(table, name, near)
    return table


class ArtSources:
    def __init__(self, view: FreeTableView) -> None:
        self.view, self.ui, self.host, self.library = view, view.ui, view.host, view.library
        self._offered: dict[str, Offer] = {}
        """The paths that are not on the table yet."""
        self._due: list[str] = []
        self._mentioned: set[tuple[str, str]] = set()
        """The pictures that the user has been told may be sheets, as (path, file)."""
        self._choices: dict[str, Choices] = {}
        """For each path, the choices as they were when its review last opened."""
        self._untouched: FreeState | None = None
        """The table as its first art was laid out."""
        self._asked_for: set[str] = set()

    @property
    def lost(self) -> list[ArtSourceRef]:
        return [source for source in self.host.table.sources if self.library.is_lost(source)]

    def choose(self) -> None:
        self.ui.scenes.push(FileChooser(self.ui, _("Choose art for the table"), self.offer))

    def find(self, source: ArtSourceRef) -> None:
        title = _("Where is “{name}” now?", name=title_of(source.path))
        self.ui.scenes.push(FileChooser(self.ui, title, partial(self.offer, offer=Offer.REPLACE)))

    def offer(self, path: Path, offer: Offer = Offer.REVIEW) -> None:
        if is_pack(path):
            open_pack(self.ui, path, partial(self._offer_pack, offer))
            return
        key = stored_path(path)
        if self._source_at(key) and (files := self.library.deck(key).art.undecoded):
            ask_for_encoding(self.view.services, files, self.library.sets[key].reload)
            return
        if self._source_at(key):
            self.ui.tell(_("“{name}” is already among this table’s art.", name=title_of(key)))
            return
        self.library.release(key)
        self.library.open(key)
        self._offered[key] = offer

    def _offer_pack(self, offer: Offer, pack: OpenPack) -> None:
        for path in pack.sources:
            self.offer(path, offer)

    def _source_at(self, path: str) -> ArtSourceRef | None:
        return next((source for source in self.host.table.sources if source.path == path), None)

    def followed(self, table: FreeState) -> FreeState:
        """Return the table, brought up to date with all its art."""
        for source in table.sources:
            deck = self.library.deck(source.path)
            if deck.cards and not deck.art.undecoded:
                table = sources.follow(table, source.id, deck.designs)
        return table

    def catch_up(self, table: FreeState | None = None) -> None:
        """Bring the table up to date with its art. An undo can also leave it older than the art."""
        try:
            before, after = self.host.table, self.followed(table or self.host.table)
            is_older = any(source.laid and not source.known for source in before.sources)
            if is_older and _count(before) == _count(after):
                self.host.upgrade(after)
            else:
                self.host.amend(after)
        except TableError as error:
            self.ui.tell(str(error), bad=True)
        self.view.show()

    def update(self) -> None:
        self._due += [path for path in self.library.poll() if path not in self._due]
        # Changes are handled one at a time, since each may open a dialog.
        if not self._due or (path := self._due.pop(0)) not in self.library.sets:
            return
        art = self.library.sets[path]
        if art.now.undecoded:
            ask_for_encoding(self.view.services, art.newly_undecoded, art.reload)
        elif path in self._offered:
            self._arrived(path, self._offered.pop(path))
        elif source := self._source_at(path):
            self._reloaded(source, reviewed=self._choices.pop(path, art.choices) != art.choices)

    def _arrived(self, path: str, offer: Offer) -> None:
        deck, name = self.library.deck(path), title_of(path)
        art, moved = deck.art, max(self.lost, key=deck.share_of, default=None)
        has_question = art.undecided or art.uncut or art.folders_up_wanted
        is_doubtful = bool(has_question or (art.ignored and not art.cards))
        # Two prototypes may well have a name or two in common.
        if moved and deck.share_of(moved) > (0 if offer is Offer.REPLACE else 0.5):
            self.host.rewrite(lambda table: sources.relocate(table, moved.path, path))
            self.library.release(moved.path)
            self.catch_up()
            self.ui.tell(_("The art is back, from “{name}”.", name=name))
        elif offer is Offer.REPLACE or not (art.cards or is_doubtful):
            causes = [in_words(problem) for problem in art.problems[:4]]
            if art.cards or not causes:
                causes = [
                    _("“{name}” has none of the cards that are missing.", name=name)
                    if moved
                    else _("“{name}” has no cards.", name=name)
                ]
            self.library.release(path)
            self.ui.scenes.push(Alert(self.ui, _("This art cannot be used"), "\n".join(causes), _("OK")))
        elif offer is Offer.REVIEW or is_doubtful:
            accept, cancel = partial(self._add, path), partial(self.library.release, path)
            open_review(self.view.services, self.library.sets[path], name, accept, cancel)
        else:
            self._add(path)
            if art.ignored and not art.problems:
                words = Counted(
                    "{n} thing gave no card. “Review the import” in the menu says why.",
                    "{n} things gave no card. “Review the import” in the menu says why.",
                    len(art.ignored),
                )
                self.ui.tell(str(words))

    def _add(self, path: str) -> None:
        self._due = [other for other in self._due + self.library.poll() if other != path]
        was_empty = not self.host.table.pieces
        if self.view.apply(self._with_source, path):
            if len(self.host.past) == 1 and was_empty:
                self.host.past.clear()  # the art is where a new table begins
                self._untouched = self.host.table
            self.view.fit()
            self._report(path, every=True)

    def _with_source(self, table: FreeState, path: str) -> FreeState:
        table = replace(table, title=table.title or title_of(path))
        table = self.followed(sources.add_source(table, path))
        return _as_a_sample(table) if path == SAMPLE else table

    def review(self, source: ArtSourceRef) -> None:
        open_review(self.view.services, self.library.sets[source.path], title_of(source.path))
        self._choices[source.path] = self.library.sets[source.path].choices

    def _reloaded(self, source: ArtSourceRef, *, reviewed: bool) -> None:
        before, had = set(self.view.pieces), _count(self.host.table)
        is_untouched = self.host.table is self._untouched and source.path != SAMPLE
        if self.host.past and (names := new_names(source, self.library.deck(source.path).designs)):
            # An undo must find a renamed card even after its picture has changed too.
            self.host.rewrite(partial(sources.with_names, source_id=source.id, names=names))
        if reviewed and is_untouched:
            # Nobody has moved anything yet, so the table may as well be tidy.
            self.catch_up(sources.cleared(self.host.table))
            self._untouched = self.host.table
            self.view.fit()
        else:
            self.catch_up()
            self.view.reveal(self.view.pieces.keys() - before)
        if (more := _count(self.host.table) - had) > 0:
            news = Counted(
                "{n} new card has come to the table.", "{n} new cards have come to the table.", more
            )
            self.ui.tell(str(news))
        elif more:
            news = Counted(
                "{n} card has left the table. It returns to its place if the art deals it again.",
                "{n} cards have left the table. They return to their places if the art deals them again.",
                -more,
            )
            self.ui.tell(str(news))
        if not self.library.is_lost(self.host.table.source(source.id)):
            self._mention_sheet(source.path)
            self._report(source.path)
        elif source.path not in self._asked_for:
            self._asked_for.add(source.path)
            self._ask_for_folder(source)

    def _mention_sheet(self, path: str) -> None:
        if (sheet := self.library.deck(path).art.undecided) and (path, sheet.file) not in self._mentioned:
            self._mentioned.add((path, sheet.file))
            words = _(
                "“{name}” may be a sheet of cards. “Review the import” in the menu can cut it.",
                name=plain(sheet.file),
            )
            self.ui.tell(words)

    def _ask_for_folder(self, source: ArtSourceRef) -> None:
        def find() -> None:
            self.ui.scenes.pop()
            self.find(source)

        words = _(
            "The cards of “{name}” are no longer at {path}.\n"
            "Nothing is lost: they show their names until you say where the art is now.",
            name=title_of(source.path),
            path=plain(source.path),
        )
        button = Button("find", _("Find the art"), find, style="primary")
        self.ui.scenes.push(
            Alert(self.ui, _("The art has moved"), words, _("Play on"), [button], primary=False)
        )

    def _report(self, path: str, *, every: bool = False) -> None:
        art = self.library.sets[path]
        if problems := art.problems if every else art.new_problems:
            words = in_words(problems[0])
            if len(problems) > 1:
                words += "\n" + _("The menu lists all {n} problems, under Art.", n=len(art.problems))
            self.ui.tell(words, bad=True)
