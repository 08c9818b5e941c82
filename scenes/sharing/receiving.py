"""Taking in a file that somebody has sent: a pack, or a tester's notes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.art.reader import Progress
from game.notes import card_title
from game.packs.note_files import Merged, merge
from game.packs.opening import OpenPack, unpack
from game.text import _, excerpt
from scenes.core.dialog import Alert
from scenes.core.jobs import BackgroundJob
from scenes.core.services import Services
from scenes.core.ui import Ui

_CARDS_NAMED = 6


def open_pack(ui: Ui, path: Path, then: Callable[[OpenPack], object]) -> None:
    BackgroundJob(ui, _("Opening the pack…"), partial(unpack, path), then)


def merge_notes(services: Services, path: Path, at_hand: Sequence[Path] = ()) -> None:
    ui, notebook = services.ui, services.notebook

    def work(progress: Progress) -> Merged:
        try:
            return merge(notebook, path, at_hand, progress)
        finally:
            notebook.load()

    def done(merged: Merged) -> None:
        cards = Counter(excerpt(card_title(note.card)) for note in merged.added).most_common()
        lines = [f"{count} × {card}" for card, count in cards[:_CARDS_NAMED]]
        lines += ["…"] if cards[_CARDS_NAMED:] else []
        ui.scenes.rebuild()
        ui.scenes.push(Alert(ui, _("The notes are merged"), "\n".join([merged.summary, *lines]), _("OK")))

    BackgroundJob(ui, _("Merging the notes…"), work, done)
