"""A report's files: the page, its replays, and its CSV data, whose headers stay in English for scripts."""

import codecs
import errno
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path
from typing import get_args

from game.playtest.intervals import share_interval
from game.playtest.page import Pictures, as_html
from game.playtest.reruns import Checksums, delete_earlier
from game.playtest.side import CardCount, GameShare, GameSummary, Key, Notable
from game.playtest.study import LETTERS, Study
from game.records.format import record_of, write_record
from game.sheets.writing import csv_text
from game.storage.files import check_writable, naming_failures, unwritable, write_bytes, writing

Cell = str | int | float | None
Rows = Iterator[Sequence[Cell]]

_PREFIXES = [f"{letter.lower()}-" for letter in LETTERS]
"""The prefixes of the replays' file names, in a comparison."""


class Report:
    """A report is created before the games, so that a path that cannot be written wastes none of them."""

    def __init__(self, study: Study, path: Path) -> None:
        self.study, self.path = study, path
        if os.path.isdir(path):  # noqa: PTH112 (pathlib may raise)
            raise unwritable(path, os.strerror(errno.EISDIR))
        self._checksums = Checksums(path.with_name(f".{path.stem}.checksums"))
        self._replays = path.with_name(f"{path.stem}-replays")
        self._earlier_files()
        check_writable(path)
        with naming_failures(self.path):
            # Each game's row goes to a temporary file, to save memory and to keep an earlier report whole.
            self._games = tempfile.TemporaryFile()  # noqa: SIM115
            self._games.write(codecs.BOM_UTF8 + as_csv([games_header(study)]))

    def add(self, games: Sequence[GameSummary]) -> None:
        with naming_failures(self.path):
            self._games.write(as_csv(game_rows(self.study, games)))

    def close(self) -> None:
        with suppress(OSError):  # a full disk has been reported, and refuses the last rows again
            self._games.close()

    def table_path(self, name: str) -> Path:
        return self.path.with_name(f"{self.path.stem}-{name}.csv")

    def replay_path(self, side: int, kind: Notable) -> Path:
        prefix = _PREFIXES[side] if self.study.compares else ""
        return self._replays / f"{prefix}{kind}.json"

    def _earlier_files(self) -> list[Path]:
        """The files of an earlier report of this name. Raises UserError if another file is in the way."""

        def files(compares: bool) -> list[Path]:
            names = ["games", "summary", "cards", *(["comparison"] if compares else [])]
            prefixes = _PREFIXES if compares else [""]
            replays = [f"{prefix}{kind}.json" for prefix in prefixes for kind in get_args(Notable)]
            return [self.path, *map(self.table_path, names), *(self._replays / name for name in replays)]

        needed = files(self.study.compares)
        others = [path for path in files(not self.study.compares) if path not in needed]
        return self._checksums.earlier(needed, others)

    def write(self, pictures: Pictures) -> None:
        """Write all the files. Even after a failure, the next run can replace those that are left."""
        earlier, written = self._earlier_files(), []
        try:
            for path in self._write_files(pictures):
                written.append(path)
            delete_earlier([path for path in earlier if path not in written], self._replays)
        finally:
            self._checksums.keep(dict.fromkeys(written + earlier))

    def _write_files(self, pictures: Pictures) -> Iterator[Path]:
        """Yields each file once it is written."""
        study = self.study
        rows = {"summary": summary_rows(study), "cards": card_rows(study)}
        if study.compares:
            rows["comparison"] = comparison_rows(study)
        replays = {}
        for index, side in enumerate(study.sides):
            for kind in side.notable:
                path = self.replay_path(index, kind)
                write_record(path, record_of(side.replay(kind)))
                yield path
                replays[index, kind] = path.relative_to(self.path.parent).as_posix()
        with writing(self.table_path("games")) as file:
            self._games.seek(0)
            shutil.copyfileobj(self._games, file)
        yield self.table_path("games")
        for name, each in rows.items():
            # Without the byte-order mark, Excel garbles Vietnamese.
            write_bytes(self.table_path(name), codecs.BOM_UTF8 + as_csv(each))
            yield self.table_path(name)
        data = [self.table_path(name).name for name in ("games", *rows)]
        write_bytes(self.path, as_html(study, pictures, data, replays).encode(errors="replace"))
        yield self.path


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    rounded = ([float(f"{cell:.6g}") if isinstance(cell, float) else cell for cell in row] for row in rows)
    return csv_text(rounded).encode(errors="replace")


def games_header(study: Study) -> list[str]:
    seats = range(1, len(study.plan.players) + 1)
    by_seat = [f"seat_{seat}_{what}" for seat in seats for what in ("player", "bot", "score", "won")]
    return ["set", "game", "deal", "finished", "moves", "margin", "lead_changes", *by_seat]


def game_rows(study: Study, games: Sequence[GameSummary]) -> Rows:
    plan = study.plan
    for letter, game in zip(LETTERS, games, strict=False):
        played, story = game.played, game.story
        row: list[Cell] = [letter, played.index, plan.deal(played.index), int(played.over)]
        row += [played.decisions, story.margin, story.lead_changes]
        for seat, player in enumerate(plan.seating(played.index)):
            row += [player + 1, plan.players[player], story.totals[seat], int(seat in played.winners)]
        yield row


def summary_rows(study: Study) -> Rows:
    yield ["set", "measure", "number", "total", "games", "mean", "low_95", "high_95"]
    for letter, side in zip(LETTERS, study.sides, strict=False):
        for key, sums in sorted(side.sums.items()):
            if not key.card and sums.count:
                interval = share_interval(sums) if key.measure in get_args(GameShare) else (None, None)
                yield [letter, key.measure, key.number or None, sums.total, sums.count, sums.ratio, *interval]


def card_rows(study: Study) -> Rows:
    counts = [field.name for field in fields(CardCount)]
    yield ["set", "card", "name", "games", *counts, "winner_share", "gain"]
    for letter, side in zip(LETTERS, study.sides, strict=False):
        for card, info in side.cards.items():
            ratios = side.ratio(Key("winner_share", card)), side.ratio(Key("gain", card))
            yield [letter, card, str(info.name), study.games, *asdict(side.counts[card]).values(), *ratios]


def comparison_rows(study: Study) -> Rows:
    yield ["measure", "card", "number", "a", "b", "z", "p", "adjusted_p", "beyond_chance", "against"]
    for each in study.differences():
        what = each.key.measure, each.key.card, each.key.number or None
        yield [*what, each.a, each.b, each.z, each.p, each.adjusted_p, int(each.beyond_chance), each.against]
