"""A tester's notes go back as one file, and merge once."""

import json
import zipfile
from pathlib import Path

import pytest

import main
from game.art.reader import read_once
from game.art.snapshot import snapshot
from game.notes import Note, Notebook, facts, picture_of
from game.packs.note_files import MANIFEST, merge
from game.packs.opening import unpack
from game.text import UserError
from tests.game.art.files import fill, plain


def run(*arguments):
    return main.main(list(map(str, arguments)))


def notebook():
    book = Notebook()
    book.load()
    return book


@pytest.fixture
def notes(tmp_path, own_home, monkeypatch):
    """The notes of a tester who has had two versions of a pack."""
    for version, name in enumerate(["a.png", "b.png"]):
        assert run("pack", fill(tmp_path / "river", [name]), "--out", tmp_path / f"{version}.zip") == 0
    monkeypatch.setenv("COUCHTOP_HOME", str(tmp_path / "chis-home"))
    for version, card in enumerate(["a.png", "b.png"]):
        art = str(unpack(tmp_path / f"{version}.zip").sources[0])
        Notebook().add(Note("free", "river", card, f"Too strong {version}", art), plain(), b"moment")
    Notebook().add(Note("free", "river", "a.png", "On a game of my own", "/mine/river"), b"", b"")
    assert run("notes", "send", tmp_path / "1.zip", "--name", "Chi", "--out", tmp_path / "notes.zip") == 0
    monkeypatch.setenv("COUCHTOP_HOME", str(own_home))
    return tmp_path / "notes.zip"


def test_notes_are_never_written_over_another_kind_of_file(tmp_path, capsys):
    assert run("notes", "send", "--game", "nox", "--name", "Chi", "--out", tmp_path / "diary.txt") == 1
    assert "must end in .zip" in capsys.readouterr().err


def test_notes_find_their_cards_and_come_only_once(notes, tmp_path, capsys):
    assert b"chis-home" not in zipfile.ZipFile(notes).read(MANIFEST)
    assert run("notes", "merge", notes, notes) == 0
    out = capsys.readouterr().out
    assert "2 new notes from Chi." in out and "No new note. 2 notes were merged before." in out
    book = notebook()
    (path, first), (_path, second) = book.notes.items()
    assert (first.card, first.text, first.art) == ("a.png", "Too strong 0", str(tmp_path / "river"))
    assert facts(second).startswith("Chi · ") and picture_of(path, "card").read_bytes() == plain()
    book.remove(path)
    assert not merge(book, notes).added and len(notebook().notes) == 1


def test_notes_follow_a_prototype_that_has_moved(notes, tmp_path):
    moved = (tmp_path / "river").rename(tmp_path / "lantern")
    assert run("notes", "merge", notes, "--into", moved) == 0
    assert {note.art for note in notebook().notes.values()} == {str(moved)}


def test_a_games_notes_carry_no_path(tmp_path):
    Notebook().add(Note("nox", "NOX", "7", "Dark", r"C:\Users\chi\sketches", "1234"), b"", b"")
    assert run("notes", "send", "--game", "nox", "--name", "Chi", "--out", tmp_path / "n.zip") == 0
    (sent,) = json.loads(zipfile.ZipFile(tmp_path / "n.zip").read(MANIFEST))["notes"]
    assert sent["note"]["art"] == "sketches" and not merge(Notebook(), tmp_path / "n.zip").added


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"id": "../settings"}, "damaged"),
        ({"pictures": ["exe"]}, "damaged"),
        ({"pictures": ["card"]}, "missing"),
    ],
)
def test_a_bad_file_of_notes_adds_none(tmp_path, own_home, changes, cause):
    sent = {"id": "1", "note": {"game": "nox", "title": "NOX", "card": "7"}} | changes
    with pytest.raises(UserError, match=cause):
        merge(Notebook(), fill(tmp_path / "n", {MANIFEST: json.dumps({"format": 1, "notes": [sent]})}))
    assert not own_home.exists()


def test_the_stored_pack_and_notes_still_open():
    stored = Path(__file__).parent / "stored"
    pack = unpack(stored / "table-pack.zip")
    assert sorted(card.name for card in pack.table.cards()) == ["heron", "otter", "otter"]
    assert [card.deck for card in snapshot(*read_once(pack.sources[0]), ()).cards] == ["River", "River"]
    (note,) = merge(Notebook(), stored / "notes.zip", pack.sources).added
    assert (note.author, note.card, note.art) == ("Chi", "otter.png", str(pack.sources[0]))
