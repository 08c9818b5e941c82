"""One print, from the pieces to the PDF, as the command and the window both make it."""

from collections.abc import Sequence
from pathlib import Path

from game.art.reader import Progress, no_progress
from game.sharing import PrintSettings, Selection
from game.storage.files import FileError
from game.text import Message, UserError, excerpt
from sprites.printing.history import PrintHistory, PrintRecord, batch
from sprites.printing.pages import pages
from sprites.printing.pieces import Piece, for_paper

_MOST_NAMED = 8


class PrintJob:
    def __init__(
        self, pieces: Sequence[Piece], settings: PrintSettings, history: PrintHistory, selection: Selection
    ) -> None:
        """Lay out the pages, which draws nothing. Raises UserError."""
        if not pieces:
            raise UserError(Message("There is no card to print."))
        self._history = history
        record = PrintRecord() if selection == "all" else history.load()
        self._batch = batch(for_paper(pieces, settings.backs), record, selection)
        self.copies = sum(piece.count for piece in self._batch.pieces)
        self.pages = pages(self._batch.pieces, settings)
        self.remarks = self.pages.remarks.copy()
        if selection != "all" and not record.cards:
            self.remarks.insert(0, Message("Nothing of this has been printed yet, so every card is new."))
        if names := self._batch.outdated:
            listed = ", ".join([*map(excerpt, names[:_MOST_NAMED]), *(["…"] if names[_MOST_NAMED:] else [])])
            self.remarks.insert(0, Message("Take out the old copies of: {names}", names=listed))

    def write(self, out: Path, progress: Progress = no_progress) -> None:
        """Write the PDF, and only then remember its cards as printed."""
        from sprites.printing.pdf import write_pdf  # reportlab is slow to import

        if not self.copies:
            raise UserError(Message("No card is new or changed."))
        write_pdf(self.pages.sides, out, progress)
        try:
            self._history.save(self._batch.record)
        except FileError as error:
            self.remarks.append(Message("This print could not be remembered. {cause}", cause=error.message))
