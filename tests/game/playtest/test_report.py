"""`simulate --report`, from the command line."""

import csv
import io
import json
import re
import signal
import sys

import pytest

import main
from assets import asset
from game.playtest.page import Pictures
from game.playtest.report import Report
from game.records.format import read_record
from game.records.replay import replay

NOX = ("simulate", "nox", "--seats", "random,easy", "--option", "target=30", "--jobs", 1)


@pytest.fixture
def couchtop(capsys):
    def run(*arguments):
        return main.main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def no_pictures(monkeypatch):
    """They take a second or two."""
    monkeypatch.setattr("command_line.run.draw_cards", lambda study: Pictures(study.plan.game))


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_page_needs_no_other_file_and_its_data_and_replays_agree(couchtop, tmp_path):
    page = tmp_path / "new" / "báo cáo #1.html"
    status, out, err = couchtop(*NOX, "--games", 10, "--report", page, "--json")
    assert (status, err) == (0, "")
    html = page.read_text(encoding="utf-8")
    assert html.count("<svg") == 5 and html.count("url(data:image/jpeg") == 15
    assert not re.search(r'(src="|url\()(?!data:)|https?://', html)

    games, summary = table(page.with_name("báo cáo #1-games.csv")), json.loads(out)
    assert [sum(int(game[f"seat_{n}_won"]) for game in games) for n in (1, 2)] == [
        seat["wins"] for seat in summary["seats"]
    ]
    cards = table(page.with_name("báo cáo #1-cards.csv"))
    assert sum(int(card["times_used"]) for card in cards) == summary["decisions"]
    shortest, longest, closest = (
        replay(read_record(page.with_name("báo cáo #1-replays") / f"{kind}.json"))
        for kind in ("shortest", "longest", "closest")
    )
    lengths = [int(game["moves"]) for game in games]
    assert (len(shortest.steps), len(longest.steps)) == (min(lengths), max(lengths))
    first, second = closest.standings().totals
    assert closest.over and abs(first - second) == min(int(game["margin"]) for game in games)


def test_a_users_text_stays_text_in_the_page_and_the_data(couchtop, tmp_path, no_pictures):
    folder, name = tmp_path / "a&b", "=1+<script>{{ 7*7 }}"
    folder.mkdir()
    items = asset("diary", "sheets", "items.csv").read_text(encoding="utf-8")
    (folder / "items.csv").write_text(items.replace(",Pencil,", f",{name},"), encoding="utf-8")
    command = ("simulate", "diary", "--seats", "random", "--games", 2, "--jobs", 1, "--compare-cards", folder)
    status, out, err = couchtop(*command, "--report", tmp_path / "r.html", "--json")
    assert (status, err) == (0, "")
    assert "item-pencil" in json.loads(out)["comparison"]["edited"]
    html = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "=1+&lt;script&gt;{{ 7*7 }}" in html and "a&amp;b" in html and html.count("<script>") == 1
    assert f"'{name}" in [card["name"] for card in table(tmp_path / "r-cards.csv")]


def test_a_report_of_unfinished_games_says_so(couchtop, tmp_path, no_pictures):
    assert couchtop(*NOX, "--games", 2, "--max-moves", 2, "--report", tmp_path / "r.html")[0] == 0
    assert "No game was finished within 2 moves" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_path_that_cannot_be_written_is_refused_before_any_game(couchtop, tmp_path):
    status, out, err = couchtop(*NOX, "--games", 10**9, "--report", tmp_path)
    assert (status, out) == (1, "") and "cannot be written" in err


def test_ctrl_c_keeps_the_games_so_far(couchtop, tmp_path, no_pictures, monkeypatch):
    add = Report.add

    def add_and_interrupt(report, games):
        add(report, games)
        if report.study.games == 3:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Report, "add", add_and_interrupt)
    status, out, _ = couchtop(*NOX, "--games", 1000, "--report", tmp_path / "r.html", "--json")
    assert (status, json.loads(out)["games"], json.loads(out)["interrupted"]) == (130, 3, True)
    assert len(table(tmp_path / "r-games.csv")) == 3
    assert "Stopped after 3 of 1,000 games" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_terminal_gets_a_progress_bar(couchtop, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert json.loads(couchtop(*NOX, "--games", 2, "--json")[1])["games"] == 2
    assert re.search("0/2 .* left", terminal.getvalue())


def test_a_comparison_needs_no_report(couchtop):
    out = couchtop(*NOX, "--games", 40, "--compare-option", "target=100")[1]
    assert "Games are longer in B" in out and "target=100" in out
