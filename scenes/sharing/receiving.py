"""Taking in a file that somebody has sent: a pack, or a tester's notes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.art.reader import Progress
from game.notes import card_title
from game.packs.note_files import Merged, merge
from game.packs.opening import OpenPack, art_at, is_pack, unpack
from game.text import _, excerpt
from scenes.core.dialog import Alert
from scenes.core.jobs import BackgroundJob
from scenes.core.services import Services
from scenes.core.ui import Ui

_CARDS_NAMED = 6


def open_pack(ui: Ui, path: Path, then: Callable[[OpenPack], object]) -> None:
    BackgroundJob(ui, _("Opening the pack…"), partial(unpack, path), then)


def open_art(services: Services, path: Path, game: str, then: Callable[[Path], object]) -> None:
    """Hand on the art at this path, which is unpacked first if it is a pack."""

    def done(pack: OpenPack) -> None:
        if game == pack.game:
            use_cards(services, pack)
        then(pack.sources[0])

    if is_pack(path):
        BackgroundJob(services.ui, _("Opening the pack…"), partial(art_at, path), done)
    else:
        then(path)


def use_cards(services: Services, pack: OpenPack) -> None:
    """A pack's edited cards serve until the app closes. The user's own choice of sheets stays on disk."""
    if pack.cards:
        game_art = services.art_library[pack.game]
        game_art.card_folder = pack.cards
        game_art.follow()
        services.ui.tell(_("New games will be played with the pack’s edited cards."))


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
