import json
from pathlib import Path

import pytest

from game.free import saves
from game.records.saves import list_saves
from game.text import UserError

STORED = Path(__file__).parent / "stored" / "format-1.json"


def test_the_stored_table_opens():
    table = saves.read_table(STORED)
    assert (table.title, table.grid) == ("Lantern River", 50)
    assert [(seat.name, len(seat.hand)) for seat in table.seats] == [("An", 3), ("Bình", 3)]
    assert sum(1 for _card in table.cards()) == 45
    assert [(p.label, p.value) for p in table.pieces if p.top.kind == "counter"] == [("Điểm", 7)]


def test_tables_are_kept_apart_from_games():
    path = saves.new_path()
    saves.write_table(path, saves.read_table(STORED))
    assert [save.path for save in saves.list_tables()] == [path]
    assert list_saves() == []


def card(content):
    return content["pieces"][0]["cards"][0]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content.update(format=2), "format 2, which needs a newer Couchtop"),
        (lambda content: content.pop("kind"), "not a saved free table"),
        (lambda content: content.update(seats=[]), "1 to 6 seats"),
        (lambda content: content.update(grid=7), "grid"),
        (lambda content: content["pieces"][0].update(x="left"), r"pieces\[0\].x"),
        (lambda content: content["pieces"][0].update(x=float("nan")), "impossible place"),
        (lambda content: content["pieces"][0].update(cards=[]), "is empty"),
        (lambda content: content["pieces"].append(content["pieces"][0]), "same id"),
        (lambda content: card(content).update(source=9), "unknown source"),
        (lambda content: card(content).update(source=0), "unknown source"),
        (lambda content: card(content).update(width=1e9), "impossible kind or size"),
    ],
)
def test_a_bad_file_names_its_fault(spoil, cause, tmp_path):
    content = json.loads(STORED.read_text(encoding="utf-8"))
    spoil(content)
    (tmp_path / "bad.json").write_text(json.dumps(content))
    with pytest.raises(UserError, match=cause):
        saves.read_table(tmp_path / "bad.json")
