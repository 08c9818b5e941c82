"""The commands that need no window: `check` and `simulate`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import main
from command_line.run import expanded
from game.records.format import read_record

ROOT = Path(main.__file__).parent
SAMPLES = Path(__file__).parent / "game" / "records" / "samples"
LEGAL = SAMPLES / "nox-whole-game.json"
ILLEGAL = SAMPLES / "nox-wrong-colour.json"
SIMULATE = ("simulate", "nox", "--seats", "random,easy,normal", "--option", "target=20", "--jobs", 1)


@pytest.fixture
def couchtop(capsys):
    def run(*arguments):
        try:
            status = main.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}


def test_check_of_a_legal_record_exits_with_0(couchtop):
    expected = f"{LEGAL}: 124 legal moves, won by seat 1, scores 132, 0, 59, 50\n"
    assert couchtop("check", LEGAL) == (0, expected, "")


def test_patterns_are_expanded_for_the_shells_of_windows():
    given = [str(SAMPLES / "nox-w*.json"), "none*.json", "a[1].json"]
    assert expanded(given) == [str(LEGAL), str(ILLEGAL), *given[1:]]


def test_a_reader_that_has_gone_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, ROOT / "main.py", "check", LEGAL]
    assert subprocess.run(command, stdout=writing, stderr=subprocess.PIPE).stderr == b""
    os.close(writing)


def test_check_of_an_illegal_move_exits_with_1_and_names_the_move(couchtop):
    status, out, _ = couchtop("check", ILLEGAL)
    assert status == 1
    assert "move 6 is refused" in out


def test_check_prints_a_json_line_for_each_file_and_goes_on_after_a_bad_one(couchtop):
    files = ["./no such/../tệp.json", str(ILLEGAL), str(LEGAL)]
    status, out, err = couchtop("check", *files, "--json")
    verdicts = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (1, "")
    assert [verdict.pop("file") for verdict in verdicts] == files
    assert [set(verdict) for verdict in verdicts] == [
        {"error"},
        {"refused", "reason"},
        {"moves", "over", "to_move", "scores", "winners"},
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check --json", "RECORD"),
        ("simulate chess --seats easy,easy --games 1", "chess"),
        ("simulate nox --seats easy,human --games 1", "human"),
        ("simulate nox --seats easy --games 1 --json", "2 to 6 players"),
        ("simulate nox --seats easy,easy --games 0", "--games"),
        ("simulate nox --seats easy,easy --games 1 --jobs 0", "--jobs"),
        ("simulate nox --seats easy,easy --games 1 --option target", "KEY=VALUE"),
        ("simulate nox --seats easy,easy --games 1 --option speed=3", "speed"),
        ("simulate phase10 --seats easy,easy --games 1 --option phases=4,2", "rising"),
    ],
)
def test_bad_usage_exits_with_2_and_names_the_cause(couchtop, arguments, cause):
    status, out, err = couchtop(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err.splitlines()[-1]


@pytest.mark.parametrize("arguments", [("check", LEGAL), (*SIMULATE, "--games", 2, "--jobs", 2)])
def test_standard_output_holds_only_json_and_no_process_imports_pygame(arguments):
    result = subprocess.run(
        [sys.executable, ROOT / "main.py", *map(str, arguments), "--json"],
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},  # every process lists its imports
        capture_output=True,
        text=True,
        check=True,
    )
    assert isinstance(json.loads(result.stdout), dict)
    assert "game.rules" in result.stderr
    assert "pygame" not in result.stderr


def test_simulate_prints_the_promised_fields(couchtop):
    status, out, _ = couchtop(*SIMULATE, "--games", 3, "--json")
    summary = json.loads(out)
    assert (status, set(summary)) == (0, {"games", "unfinished", "decisions", "players", "seats"})
    assert [player["bot"] for player in summary["players"]] == ["random", "easy", "normal"]
    assert all(set(player) == {"bot", "wins", "p99_seconds"} for player in summary["players"])
    assert [set(seat) for seat in summary["seats"]] == [{"wins"}] * 3


def test_a_seed_gives_the_same_games_at_any_number_of_jobs(couchtop, tmp_path):
    for name, seed, jobs in [("one", 5, 1), ("two", 5, 2), ("other", 6, 1)]:
        couchtop(*SIMULATE, "--games", 6, "--seed", seed, "--jobs", jobs, "--records", tmp_path / name)
    assert len(files_in(tmp_path / "one")) == 6
    assert files_in(tmp_path / "one") == files_in(tmp_path / "two") != files_in(tmp_path / "other")


def test_each_deal_is_played_with_every_rotation_of_the_players(couchtop, tmp_path):
    couchtop(*SIMULATE, "--games", 6, "--records", tmp_path / "games")
    records = [read_record(path) for path in sorted((tmp_path / "games").iterdir())]
    rotations = [["random", "easy", "normal"], ["easy", "normal", "random"], ["normal", "random", "easy"]]
    assert [[seat.bot for seat in record.seats] for record in records] == rotations * 2
    deals = [record.shuffles[0] for record in records]
    assert deals[0] == deals[1] == deals[2] != deals[3] == deals[4] == deals[5]


def test_a_game_cut_off_is_unfinished_and_never_a_win(couchtop):
    summary = json.loads(couchtop(*SIMULATE, "--games", 3, "--max-moves", 4, "--json")[1])
    assert (summary["unfinished"], summary["decisions"]) == (3, 12)
    assert not any(each["wins"] for each in summary["players"] + summary["seats"])


def test_simulated_records_carry_their_options_and_pass_check(couchtop, tmp_path):
    command = ("simulate", "phase10", "--seats", "normal,easy", "--option", "phases=1,2", "--jobs", 1)
    status, out, _ = couchtop(*command, "--games", 2, "--records", tmp_path / "games")
    paths = list((tmp_path / "games").iterdir())
    assert status == 0
    assert out.startswith("2 games, 0 unfinished")
    assert [read_record(path).options for path in paths] == [{"phases": [1, 2]}] * 2
    assert couchtop("check", *paths)[0] == 0


def test_a_records_folder_that_cannot_be_written_exits_with_1(couchtop, tmp_path):
    (tmp_path / "taken").write_text("mine")
    status, out, err = couchtop(
        *SIMULATE, "--games", 2, "--jobs", 2, "--records", tmp_path / "taken", "--json"
    )
    assert (status, out) == (1, "")
    assert "cannot be written" in err


@pytest.mark.parametrize(
    "command",
    ["play", "open", "shot", "simulate", "free", "art template", "art check", "art print", "cards check"],
)
def test_an_unknown_encoding_is_a_usage_error_with_examples(couchtop, command):
    status, _, err = couchtop(*command.split(), "--encoding", "klingon")
    assert status == 2 and "klingon" in err and "windows-1251" in err


def test_a_named_encoding_reads_a_card_list(couchtop, tmp_path, monkeypatch):
    monkeypatch.setenv("COUCHTOP_ENCODING", "")  # so that the flag's value ends with the test
    (tmp_path / "list.csv").write_text("name\nДракон\n", encoding="cp1251")
    command = ("art", "check", tmp_path / "list.csv")
    assert couchtop(*command)[0] == 1
    status, out, _ = couchtop(*command, "--encoding", "windows-1251")
    assert status == 0 and "Дракон" in out
