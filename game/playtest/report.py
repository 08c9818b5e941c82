"""A report's files: the page, and beside it the data and the replays."""

import codecs
import errno
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.playtest import tables
from game.playtest.page import Pictures, as_html
from game.playtest.side import Game, Notable
from game.playtest.study import LETTERS, Study
from game.records import record_of, write_record
from game.records.files import naming_failures, write_bytes, writing


class Report:
    """It is begun before the games, so that a path that cannot be written wastes none of them."""

    def __init__(self, study: Study, path: Path) -> None:
        self.study, self.path = study, path
        with naming_failures(self.path):
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            path.parent.mkdir(parents=True, exist_ok=True)
            # A row a game must not stay in memory, nor replace an earlier report before this one is whole.
            self._games = tempfile.TemporaryFile(dir=path.parent)  # noqa: SIM115
            self._games.write(codecs.BOM_UTF8 + tables.as_csv([tables.games_header(study)]))

    def add(self, games: Sequence[Game]) -> None:
        with naming_failures(self.path):
            self._games.write(tables.as_csv(tables.game_rows(self.study, games)))

    def close(self) -> None:
        with suppress(OSError):  # a full disk has been reported, and refuses the last rows again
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
        with writing(self.table_path("games")) as file:
            self._games.seek(0)
            shutil.copyfileobj(self._games, file)
        for name, each in rows.items():
            # Without the byte-order mark, Excel garbles Vietnamese.
            write_bytes(self.table_path(name), codecs.BOM_UTF8 + tables.as_csv(each))
        data = [self.table_path(name).name for name in ("games", *rows)]
        write_bytes(self.path, as_html(study, pictures, data, replays).encode(errors="replace"))
