import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.challenges import progress
from game.challenges.progress import MAX_DAYS, MAX_MOVES, Progress, ProgressBook, Unfinished
from game.records.renames import Renames
from game.storage.files import FileError
from game.text import Message

STORED = Path(__file__).parent / "stored"


def read(player="Lan"):
    return ProgressBook(player, "nox").progress


def files(home):
    return sorted((home / "challenges" / "nox").glob("*.json"))


def with_days(count):
    days = {date.fromordinal(700_000 + n).isoformat(): "deal" for n in range(count)}
    return json.dumps({"format": 1, "player": "Lan", "days": days})


def test_at_the_limit_of_days_the_earliest_is_forgotten(own_home):
    (own_home / "challenges" / "nox").mkdir(parents=True)
    (own_home / "challenges" / "nox" / "a.json").write_text(with_days(MAX_DAYS))
    ProgressBook("Lan", "nox").begin_day(date(2027, 1, 1), "new")
    days = list(read().days)
    assert (len(days), days[0], days[-1]) == (MAX_DAYS, date.fromordinal(700_001), date(2027, 1, 1))


def test_the_best_stars_are_kept_for_each_player_in_one_file(own_home):
    book = ProgressBook("Lan", "nox")
    for stars in (0, 2, 1):
        book.finish_try("a", stars)
    ProgressBook("Minh", "nox").finish_try("a", 3)
    assert (read().stars, read().misses) == ({"a": 2}, {"a": 3})
    assert (read("Minh").stars, read("Minh").misses) == ({"a": 3}, {"a": 0})
    assert len(files(own_home)) == 2


def test_two_unsolved_challenges_are_open_and_so_are_all_that_have_a_star():
    assert Progress("Lan").open_among("abcde") == set("ab")
    assert Progress("Lan", stars={"a": 0, "b": 1, "e": 2}).open_among("abcde") == set("abce")


def test_help_comes_with_misses():
    helped = [
        (p.has_nudge("a"), p.has_solution("a")) for p in (Progress("", misses={"a": n}) for n in range(4))
    ]
    assert helped == [(False, False), (True, False), (True, False), (True, True)]


def test_an_unfinished_try_is_kept_until_it_ends_and_up_to_the_limit():
    book = ProgressBook("Lan", "nox")
    book.keep_try("a", ["x"] * (MAX_MOVES + 1), guided=True)
    assert read().try_to_resume("a") == Unfinished(("x",) * MAX_MOVES, guided=True)
    book.finish_try("a", 0)
    assert read().try_to_resume("a") is None


def test_progress_follows_a_rename_and_the_old_name_starts_afresh():
    ProgressBook("Lan", "nox").finish_try("a", 2)
    Renames.load().add("Lan", "Hoa")
    ProgressBook("Lan", "nox").finish_try("b", 1)
    assert (read("Hoa").stars, read("Lan").stars) == ({"a": 2}, {"b": 1})


def test_a_merge_keeps_the_best_of_both_and_can_be_taken_back(own_home):
    ProgressBook("Lan", "nox").finish_try("a", 3)
    ProgressBook("Hoa", "nox").finish_try("a", 1)
    Renames.load().add("Lan", "Hoa")
    ProgressBook("Hoa", "nox").finish_try("b", 2)
    assert read("Hoa").stars == {"a": 3, "b": 2}
    shutil.rmtree(own_home / "players" / "renames")
    assert (read("Lan").stars, read("Hoa").stars) == ({"a": 3}, {"a": 1, "b": 2})


def test_a_removed_player_leaves_no_stars_to_a_namesake():
    ProgressBook("Lan", "nox").finish_try("a", 3)
    Renames.load().add("Lan", None)
    assert read().stars == {}


def test_two_running_copies_keep_each_others_stars():
    one, other = ProgressBook("Lan", "nox"), ProgressBook("Lan", "nox")
    one.finish_try("a", 1)
    other.finish_try("b", 2)
    one.finish_try("c", 3)
    assert read().stars == {"a": 1, "b": 2, "c": 3}


def test_a_change_that_cannot_be_written_is_kept_and_written_later(monkeypatch):
    def full(path, content):
        raise FileError(Message("The file is empty."))

    book = ProgressBook("Lan", "nox")
    book.finish_try("a", 1)
    with monkeypatch.context() as patch:
        patch.setattr(progress, "write_json", full)
        book.finish_try("b", 2)
    assert book.save_error and book.progress.stars == {"a": 1, "b": 2} and read().stars == {"a": 1}
    book.autosave()
    assert not book.save_error and read().stars == {"a": 1, "b": 2}


@pytest.mark.parametrize(
    "text",
    [
        "{",
        json.dumps({"format": 2, "player": "Lan"}),
        json.dumps({"format": 1, "player": "Lan", "stars": {"a": 4}}),
        json.dumps({"format": 1, "player": "Lan", "days": {"yesterday": ""}}),
        json.dumps({"format": 1, "player": "Lan", "unfinished": {"a": {"moves": ["x"] * (MAX_MOVES + 1)}}}),
        "",
        with_days(MAX_DAYS + 1),
    ],
    ids=["cut", "newer", "stars", "day", "moves", "empty", "days"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(own_home, text):
    book = ProgressBook("Lan", "nox")
    book.finish_try("a", 1)
    bad = files(own_home)[0].with_name("bad.json")
    bad.write_text(text)
    book.finish_try("b", 1)
    assert "bad.json" in str(book.unreadable[bad]) and bad.read_text() == text
    assert read().stars == {"a": 1, "b": 1}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stored_file_opens(own_home, encoding):
    (own_home / "challenges" / "nox").mkdir(parents=True)
    (own_home / "challenges" / "nox" / "a.json").write_text(
        (STORED / "progress-1.json").read_text(), encoding
    )
    assert read().stars["third-lantern"] == 3 and read().misses["grave-robber"] == 2
    assert read().try_to_resume("grave-robber").moves == ("play 5 2 14",)
    assert read().days == {date(2026, 9, 21): "0123456789abcdef"}
