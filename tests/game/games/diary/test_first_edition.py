"""What was stored with the first prizes plays as it did, although the built-in ones have changed."""

from pathlib import Path

import msgspec

from game.cards.reading import load
from game.records.format import read_record
from game.records.replay import replay
from game.sheets.cards import built_in, first_edition

STORED = Path(__file__).with_name("stored")


def test_a_record_without_sheets_has_the_first_prizes():
    saved = read_record(Path(__file__).with_name("saves") / "diary.json")
    assert saved.sheets["prizes"] == first_edition("diary")["prizes"] != built_in("diary")["prizes"]
    bare = read_record(STORED / "rivals-without-sheets.json")
    assert not bare.sheets
    match = replay(bare)
    assert match.position == msgspec.convert(bare.position, match.rules.position_type)


def test_a_record_without_sheets_has_no_trend_on_the_day_at_the_beach():
    match = replay(read_record(STORED / "rivals-without-sheets.json"))
    assert match.rules.box["day-at-the-beach"].trend is None


def test_an_exported_sheet_keeps_its_prizes():
    assert load("diary", STORED / "exported")["prizes"] == first_edition("diary")["prizes"]
