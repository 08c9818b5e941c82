"""Saving beside another running copy, and on a disk that refuses."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.free import saves as tables
from game.records import read_record, results, saves
from game.records.files import sweep, write_json
from game.records.reading import read_json
from scenes.free.entry import open_saved
from scenes.free.session import empty_table
from scenes.table import session as sessions
from scenes.table.session import Session
from tests.scenes.driver import advance, new_match, normal_move

ROOT = Path(__file__).parents[2]


def saved_moves():
    return sorted(save.content.moves for save in saves.list_saves())


def test_two_copies_that_continue_one_game_each_keep_their_own(driver):
    Session(new_match("nox", "human,human")).autosave()
    copies = []
    for _ in range(2):
        driver.app.scenes.start_over()
        driver.push("continue")
        copies.append(driver.scene.session)
    for _ in range(3):
        for choice, copy in enumerate(copies):
            copy.play(copy.match.rules.moves(copy.match.view(copy.match.to_move))[choice])
            assert read_record(copy.path).moves == copy.match.notation()
    assert saved_moves() == sorted(copy.match.notation() for copy in copies)


def test_two_copies_of_one_free_table_each_keep_their_own(driver):
    tables.write_table(path := tables.new_path(), empty_table())
    copies = {}
    for title in ("One", "Two"):
        open_saved(driver.app, path)
        copies[title] = driver.scene.session
    for title, copy in copies.items():
        copy.do(replace(copy.table, title=title))
    assert sorted(save.content.title for save in tables.list_tables()) == ["One", "Two"]


def test_a_file_that_another_process_is_saving_this_instant_is_left_to_it():
    session = Session(new_match("nox"))
    session.autosave()
    script = """if True:
        import sys, pathlib
        from game.records.autosave import Autosave
        Autosave(None, pathlib.Path(sys.argv[1])).save(lambda path: input("saving\\n"))
    """
    shared, pipe = session.path, subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script, shared], cwd=ROOT, stdin=pipe, stdout=pipe) as other:
        assert other.stdout.readline().strip() == b"saving"
        session.play(normal_move(session.match))
        other.communicate(b"\n")
    assert (read_record(shared).moves, read_record(session.path).moves) == ([], session.match.notation())


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_on_a_disk_that_refuses_play_goes_on_and_the_last_save_stays(driver, own_home, monkeypatch, code):
    scene = driver.sit_down(new_match("nox"))
    path, good, really_open = scene.session.path, scene.session.path.read_bytes(), Path.open

    def refuse(*_):
        raise OSError(code, os.strerror(code))

    def read_only(path, mode="r", *rest, **more):
        return really_open(path, mode, *rest, **more) if "r" in mode else refuse()

    with monkeypatch.context() as disk:
        disk.setattr(*((os, "fsync", refuse) if code == errno.ENOSPC else (Path, "open", read_only)))
        driver.make(normal_move(driver.match))
        assert os.strerror(code) in driver.notice
        driver.wait(2)
        assert len(driver.match.steps) == 2 and driver.control("unsaved")
    assert path.read_bytes() == good and not list(own_home.glob("*.tmp"))
    driver.push("unsaved")
    assert saved_moves() == [driver.match.notation()]


def test_a_game_is_never_saved_as_finished_before_its_result_is(monkeypatch):
    session, counted = Session(advance(new_match("nox", target=1), lambda match: match.over)), []
    monkeypatch.setattr(sessions, "write_record", lambda *_: counted.append(len(results.kept()[0])))
    session.autosave()
    assert counted == [1]


def test_a_file_that_is_held_open_for_a_moment_is_still_replaced(own_home, monkeypatch):
    refusals, really_replace = [PermissionError(errno.EACCES, "In use")] * 2, Path.replace

    def as_on_windows(scratch, path):
        if refusals:
            raise refusals.pop()
        return really_replace(scratch, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    write_json(own_home / "game.json", {"moves": []})
    assert read_json(own_home / "game.json") == {"moves": []}


def test_only_the_apps_own_old_scratch_files_are_swept_away(own_home):
    own_home.mkdir()
    old, recent, users = (own_home / name for name in (".0123456789ab.tmp", ".ba9876543210.tmp", ".my.tmp"))
    for path in (old, recent, users):
        path.touch()
        if path != recent:
            os.utime(path, (0, 0))
    sweep()
    assert set(own_home.iterdir()) == {recent, users}
