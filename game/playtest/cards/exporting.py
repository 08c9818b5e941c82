"""Writing a game's built-in cards as sheets to edit."""

from dataclasses import dataclass, field
from pathlib import Path

from game.playtest.cards.files import find
from game.playtest.cards.schemas import SCHEMAS
from game.sheets import built_in
from game.sheets.writing import as_csv, as_xlsx
from game.text import Message, UserError


@dataclass
class Exported:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)


def export(game: str, folder: Path, *, xlsx: bool = False) -> Exported:
    """A sheet that is there already is kept, and never hidden behind a workbook if it has been edited."""
    done = Exported()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        present = find(game, folder).files
        for sheet, columns in SCHEMAS[game].columns.items():
            rows, old = built_in(game)[sheet], present.get(sheet)
            text = as_csv(columns, rows)
            if old and not (xlsx and old.stat().st_size == len(text) and old.read_bytes() == text):
                done.kept.append(old)
                continue
            path = folder / f"{sheet}.{'xlsx' if xlsx else 'csv'}"
            data = as_xlsx(sheet, columns, rows) if xlsx else text
            with path.open("xb") as file:
                file.write(data)
            done.written.append(path)
    except OSError as error:
        where = error.filename or folder
        raise UserError(
            Message("{path} cannot be written: {cause}.", path=str(where), cause=error.strerror)
        ) from error
    return done
