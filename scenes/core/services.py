"""What the larger scenes need besides the user interface. A dialog is handed only the `Ui`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.worker import BotWorker
from game.notes import Notebook
from game.phones.service import Phones
from game.records.format import Hands, HouseRules
from game.rules import Match
from scenes.core.art_library import ArtLibrary
from scenes.core.ui import Ui


@dataclass
class Services:
    ui: Ui
    art_library: ArtLibrary
    notebook: Notebook
    bots: BotWorker
    phones: Phones
    open_review: Callable[["Services", Match, HouseRules], None]
    """A table offers the Review but cannot import it, since the Review is built from tables."""
    last_hands: Hands | None = None
    """How the latest table of several people kept its hands."""

    def close(self) -> None:
        self.phones.stop()
        self.bots.close()
        self.art_library.close()
