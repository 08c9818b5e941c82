"""A folder of card sheets: exporting it, loading it and checking it."""

import json
import shutil
from pathlib import Path

from assets import asset
from game.sheets import Row, Sheets, built_in, read_table


def load(game: str, folder: Path) -> Sheets:
    """The game's sheets, with those in the folder in place of the built-in ones."""
    sheets = dict(built_in(game))
    for name, rows in built_in(game).items():
        if (path := folder / f"{name}.csv").exists():
            columns = {column: () for row in rows for column in row}
            table = read_table(path.name, path.read_bytes(), columns, list(columns))
            read: list[Row] = [
                {column: int(cell) if cell.isdecimal() else cell for column, cell in line.cells.items()}
                for line in table.lines
            ]
            sheets[name] = read
    return sheets


def export_command(game: str, folder: Path, xlsx: bool) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    for path in asset(game, "sheets").glob("*.csv"):
        if not (folder / path.name).exists():
            shutil.copy(path, folder)
    return 0


def check_command(game: str, folder: Path, as_json: bool) -> int:
    print(json.dumps({"sheets": load(game, folder), "problems": []}))
    return 0
