"""A report's files: the page, and beside it the data and the replays."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from game.playtest import tables
from game.playtest.page import Pictures, as_html
from game.playtest.side import Game, Notable
from game.playtest.study import LETTERS, Study
from game.records import record_of, write_record
from game.records.files import FileError
from game.text import Message


class Report:
    """It is begun before the games, so that a path that cannot be written wastes none of them."""

    def __init__(self, study: Study, path: Path) -> None:
        self.study, self.path = study, path
        with self._writing():
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            path.parent.mkdir(parents=True, exist_ok=True)
            # A row a game must not stay in memory, nor replace an earlier report before this one is whole.
            self._games = tempfile.TemporaryFile("w+", encoding="utf-8", newline="", dir=path.parent)  # noqa: SIM115
            tables.write_rows(self._games, [tables.games_header(study)])

    def add(self, games: Sequence[Game]) -> None:
        with self._writing():
            tables.write_rows(self._games, tables.game_rows(self.study, games))

    def close(self) -> None:
        self._games.close()

    def table_path(self, name: str) -> Path:
        return self.path.with_name(f"{self.path.stem}-{name}.csv")

    def replay_path(self, side: int, kind: Notable) -> Path:
        name = f"{LETTERS[side].lower()}-{kind}" if self.study.compares else kind
        return self.path.with_name(f"{self.path.stem}-replays") / f"{name}.json"

    def write(self, pictures: Pictures) -> None:
        study = self.study
        rows = {"summary": tables.summary_rows(study), "cards": tables.card_rows(study)}
        if study.compares:
            rows["comparison"] = tables.comparison_rows(study)
        replays = {}
        for index, side in enumerate(study.sides):
            for kind in side.notable:
                path = self.replay_path(index, kind)
                write_record(path, record_of(side.replay(kind)))
                replays[index, kind] = path.relative_to(self.path.parent).as_posix()
        with self._writing():
            with self._open_table("games") as file:
                self._games.seek(0)
                shutil.copyfileobj(self._games, file)
            for name, each in rows.items():
                with self._open_table(name) as file:
                    tables.write_rows(file, each)
            data = [self.table_path(name).name for name in ("games", *rows)]
            self.path.write_text(as_html(study, pictures, data, replays), "utf-8", errors="replace")

    def _open_table(self, name: str) -> TextIO:
        # Without the byte-order mark, Excel garbles Vietnamese.
        return self.table_path(name).open("w", encoding="utf-8-sig", newline="")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            path = str(error.filename or self.path)
            cause = Message("{path} cannot be written: {cause}.", path=path, cause=error.strerror)
            raise FileError(cause) from error
