"""One export, as the command and the window both make it."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.art.reader import Progress, no_progress
from game.art.shapes import BLEED_MM
from game.sharing import ExportSettings
from game.text import Counted, Message, UserError, excerpt, plain
from sprites.printing.export_folder import exporting
from sprites.printing.pieces import Piece
from sprites.printing.png_export import write_pngs
from sprites.printing.tts_export import links_to, write_saved_object


def is_web_address(text: str) -> bool:
    return bool(re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text))


def export(
    pieces: Sequence[Piece],
    sources: Sequence[Path],
    folder: Path,
    settings: ExportSettings,
    progress: Progress = no_progress,
) -> tuple[int, list[Message]]:
    """Return the number of files, and remarks for the user. Raises UserError."""
    if not pieces:
        raise UserError(Message("There is no card to export."))
    if settings.to == "tts" and settings.address and not is_web_address(settings.address):
        words = Message(
            "“{text}” is not the web address of a folder, such as https://example.org/cards.",
            text=excerpt(settings.address, 80),
        )
        raise UserError(words)
    with exporting(folder, sources) as result:
        if settings.to == "png":
            write_pngs(pieces, result.staging, BLEED_MM if settings.bleed else 0, progress)
        else:
            write_saved_object(pieces, result.staging, links_to(folder, settings.address), progress)
    remarks = _how_to_load(settings.address) if settings.to == "tts" else []
    if result.edited:
        kept = Counted(
            "{n} file of an earlier export was kept, because it has been edited: {names}",
            "{n} files of an earlier export were kept, because they have been edited: {names}",
            len(result.edited),
            names=plain(", ".join(result.edited[:5])),
        )
        remarks.append(kept)
    return len(result.files), remarks


def _how_to_load(address: str) -> list[Message]:
    load = Message("Copy deck.json into Saves/Saved Objects in Tabletop Simulator’s folder.")
    if address:
        return [load, Message("Upload the pictures to {address}.", address=plain(address))]
    local = Message(
        "Leave the pictures where they are. For other players to see them, "
        "press Upload All in its Cloud Manager, and save the game."
    )
    return [load, local]
