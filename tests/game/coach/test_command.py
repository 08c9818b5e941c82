import json

import pytest
from msgspec.structs import replace

from game.records import saves
from game.records.format import record_of, write_record
from game.rules import Match, Setup
from game.rules.setup import default_seats
from main import main
from tests.game.helpers import play_randomly


def saved(path, kinds="human,easy", moves=6):
    match = play_randomly(Match(Setup("nox", default_seats(kinds.split(",")), {}, 8)), moves)
    write_record(path, record_of(match))
    return match


def reviewed(capsys, path, seat, *flags):
    status = main(["review", str(path), "--seat", str(seat), "--jobs", "1", *flags])
    return status, *capsys.readouterr()


def test_the_json_is_the_same_at_any_number_of_jobs(tmp_path, capsys):
    match = saved(tmp_path / "game.json")
    status, out, err = reviewed(capsys, tmp_path / "game.json", 1, "--json")
    assert (status, out, err) == reviewed(capsys, tmp_path / "game.json", 1, "--json", "--jobs", "2")
    found = json.loads(out)
    assert status == 0 and 0 <= found["accuracy"] < 100 and len(found["chances"]) == 7
    assert [(each["move"], each["played"]) for each in found["decisions"]] == [
        (number, match.notation()[number - 1]) for number in (1, 3, 5)
    ]
    for each in found["decisions"]:
        assert (each["best"] == each["played"]) == (each["loss"] + each["missed_gain"] == 0)


def test_in_words_it_gives_the_accuracy_and_the_better_moves(tmp_path, capsys):
    saved(tmp_path / "game.json", moves=4)
    out = reviewed(capsys, tmp_path / "game.json", 1)[1]
    assert "An (seat 1): accuracy" in out and "Better  play" in out


def test_a_seat_without_a_decision_or_beyond_the_table(tmp_path, capsys):
    saved(tmp_path / "game.json", moves=0)
    assert "no decision" in reviewed(capsys, tmp_path / "game.json", 1)[1]
    with pytest.raises(SystemExit, match="2"):
        reviewed(capsys, tmp_path / "game.json", 3)


def test_moves_that_do_not_lead_to_the_stored_position_are_not_reviewed(tmp_path, capsys):
    record = record_of(saved(tmp_path / "game.json"))
    write_record(tmp_path / "game.json", replace(record, moves=record.moves[:-2]))
    status, out, err = reviewed(capsys, tmp_path / "game.json", 1)
    assert (status, out) == (1, "") and "cannot be replayed" in err


def test_a_bots_hand_stays_hidden_while_a_person_plays_against_it(tmp_path, capsys):
    saved(tmp_path / "game.json")
    status, out, err = reviewed(capsys, tmp_path / "game.json", 2, "--json")
    assert (status, out) == (1, "") and "stays hidden" in err


def test_no_copy_of_a_deal_in_play_shows_a_rivals_hand(tmp_path, capsys):
    saved(tmp_path / "copy.json", "human,human", moves=2)
    assert reviewed(capsys, tmp_path / "copy.json", 2)[0] == 0
    saved(saves.new_path("nox", autosave=True), "human,human", moves=1)
    status, out, err = reviewed(capsys, tmp_path / "copy.json", 2)
    assert (status, out) == (1, "") and "would show Bình’s hand" in err
