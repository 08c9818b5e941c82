"""No command writes over a file that it reads, and a rerun of `simulate` replaces only its own files."""

import errno
import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from PIL import Image

import main
from assets import asset
from game.playtest.page import Pictures
from game.rules import games
from game.storage.files import delete, write_bytes
from game.storage.inputs import protecting
from game.text import UserError
from scenes.table.presentation import components_of
from sprites.printing.template import write_templates
from tests.game.art.files import encoded, fill, plain

RECORD = Path(__file__).parent / "game" / "records" / "samples" / "nox-whole-game.json"
NOX = "simulate nox --seats random,random --option target=10 --jobs 1"
SHOT = "shot g.json --size 320x180"
PDF = encoded(Image.new("RGB", (50, 70)), "PDF")
SHEET = asset("nox", "sheets", "cards.csv").read_bytes()


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    folder = fill(tmp_path / "here", {"g.json": RECORD.read_bytes()})
    monkeypatch.chdir(folder)
    monkeypatch.setattr("command_line.run.draw_cards", lambda study: Pictures(study.plan.game))
    return folder


def run(command):
    return main.main(command.split())


def everything(folder="."):
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*")}


@pytest.fixture
def refused(capsys):
    def refused(command, *words):
        before = everything()
        capsys.readouterr()
        assert run(command) == 1
        out, err = capsys.readouterr()
        assert not out and all(word in err.replace("\\", "/") for word in words), err
        assert everything() == before

    return refused


@pytest.mark.parametrize(
    ("command", "lost"),
    [
        (f"{SHOT} --out g.json", "g.json"),
        (f"{SHOT} --out new/../g.json", "g.json"),
        (f"{SHOT} --art art --out art/7.png", "art/7.png"),
        (f"{SHOT} --art art/7.png --out art/../art/7.png", "art/7.png"),
        (f"{SHOT} --art art.zip --out art.zip", "art.zip"),
        ("art print art/cards.csv --out art/deck.pdf", "art/deck.pdf"),
        ("art print art/cards.csv --out art/cards.csv", "art/cards.csv"),
        ("art print art --out art/cards.csv", "art/cards.csv"),
        ("art print art.zip --out art.zip", "art.zip"),
        ("art print art --game nox --cards sheets --out sheets/cards.csv", "sheets/cards.csv"),
        ("art check art/cards.csv --export art", "art/0002-b.png"),
        (f"{NOX} --games 999999 --cards nox-cards.csv --report nox.html", "nox-cards.csv"),
        (
            f"{NOX} --games 999999 --compare-cards nox-cards.csv --report nox.html --records r",
            "nox-cards.csv",
        ),
        (f"{NOX} --games 999999 --cards sheets --report sheets/cards.csv", "sheets/cards.csv"),
    ],
)
def test_an_output_that_is_an_input_is_refused(here, refused, command, lost):
    listed = "name,image\na,deck.pdf\nb,0002-b.png"
    fill(here / "art", {"7.png": plain(), "0002-b.png": plain(), "deck.pdf": PDF, "cards.csv": listed})
    fill(here, {"nox-cards.csv": SHEET, "sheets/cards.csv": SHEET})
    shutil.make_archive("art", "zip", "art")
    refused(command, f"{lost}, which this command reads", "Choose another name")


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_link_is_the_file_that_it_leads_to(here, refused, link):
    fill(here / "art", {"e\u0301.png": plain()})
    try:
        link(here / "art" / "e\u0301.png", "link.png")
    except OSError:
        pytest.skip("this system makes no such link")
    if not Path("link.png").exists():
        pytest.skip("this system makes no such link")
    refused(f"{SHOT} --art art --out link.png", "link.png", "art/é.png")


def test_another_case_is_the_same_file_on_a_disk_that_says_so(refused):
    if not Path("G.JSON").exists():
        pytest.skip("this disk tells cases apart")
    refused(f"{SHOT} --out G.JSON", "G.JSON", "g.json")


def test_the_writer_itself_refuses_an_input_until_the_command_ends():
    with protecting([Path("g.json")]):
        for harm in (delete, lambda path: write_bytes(path, b"")):
            with pytest.raises(UserError, match="which this command reads"):
                harm(Path("g.json").absolute())
    delete(Path("g.json"))
    assert not everything()


@pytest.mark.parametrize("source", ["art", "art/cards.csv"])
def test_printing_twice_into_the_art_gives_the_same_pages(here, capsys, source):
    fill(here / "art", {"a.png": plain(), "cards.csv": "name,qty\na,9"})
    for _again in range(2):
        assert run(f"art print {source} --out art/deck.pdf") == 0
        assert "Wrote 1 page" in capsys.readouterr().out


def test_a_print_that_a_list_names_is_an_input(here, refused):
    fill(here / "art", {"cards.csv": "name\ndeck"})
    assert run("art print art/cards.csv --out art/deck.pdf") == 0
    refused("art print art/cards.csv --out art/deck.pdf", "which this command reads")


def test_a_shot_never_comes_back_as_art(here, refused):
    fill(here / "art", {"7.png": plain()})
    refused(f"{SHOT} --art art --out art/Table.png", "would become the art of “table”")
    assert run(f"{SHOT} --art art --out art/shot.png") == 0
    refused(f"{SHOT} --art art --out art/shot.png", "which this command reads")
    assert run(f"{SHOT} --art art --out shot.png") == run(f"{SHOT} --art art --out shot.png") == 0


def test_an_export_beside_a_card_list_is_not_read_back(here, refused):
    fill(here / "art", {"a.png": plain(), "cards.csv": "name\na"})
    for _again in range(2):
        assert run("art check art/cards.csv --export art/out") == 0
    refused("art check art/out --export art/out", "holds your art")


@pytest.mark.parametrize(
    "files",
    [
        {"red/1.png": plain()},
        {"cards/RED/01.JPG": plain()},
        {"done/r 1[face,2].webp": plain()},
        {"red/1.png": b"half written"},
        {"red.png": plain()},
        {"dragon.png": plain(), "list.csv": "name,image\nR1,dragon.png"},
    ],
)
def test_a_template_hides_no_painted_face(here, files):
    faces = [face for face in components_of("phase10") if face.name in ("R1", "B1")]
    result = write_templates(faces, fill(here / "art", files))
    assert result.written == [here / "art" / "B1.png"]
    assert result.kept == [here / "art" / next(iter(files))]


@pytest.mark.parametrize("game", games())
def test_a_deleted_template_is_written_again(here, game, monkeypatch):
    monkeypatch.setattr("sprites.printing.template._template", lambda *_: Image.new("RGB", (5, 7)))
    gone = write_templates(components_of(game), here / "art").written[1::2]
    for path in gone:
        path.unlink()
    assert write_templates(components_of(game), here / "art").written == gone


@pytest.mark.parametrize(
    "second",
    [
        f"{NOX} --games 2",
        f"{NOX} --games 2 --max-moves 2",
        f"{NOX} --games 2 --compare-seed 2",
        "simulate phase10 --seats random,random --max-moves 5 --jobs 1 --games 1",
    ],
)
def test_a_rerun_leaves_what_a_first_run_would_and_the_users_files(second):
    assert run(f"{NOX} --games 11 --compare-seed 1 --report used/r.html --records used/games") == 0
    mine = {
        "used/games/notes.txt": b"mine",
        "used/games/nox-77.json": Path("used/games/nox-03.json").read_bytes(),
    }
    fill(Path(), mine)
    for folder in ("used", "fresh"):
        assert run(f"{second} --report {folder}/r.html --records {folder}/games") == 0
    assert names_in("used") == names_in("fresh") | {"games/notes.txt", "games/nox-77.json"}
    assert mine.items() <= everything().items()


@pytest.mark.parametrize("game", games())
def test_every_games_records_are_known_again(game):
    for count in (2, 1):
        assert (
            run(f"simulate {game} --seats random,random --max-moves 60 --jobs 1 --games {count} --records r")
            == 0
        )
    assert names_in("r") == {f"{game}-0.json"}


@pytest.mark.parametrize("name", ["r.html", "r-cards.csv", "r-replays/longest.json", "games/nox-1.json"])
def test_an_edited_output_is_the_users(refused, name):
    command = f"{NOX} --games 2 --report r.html --records games"
    assert run(command) == 0
    Path(name).write_bytes(Path(name).read_bytes().replace(b"{", b'{"note": "good", ', 1) + b"\n")
    refused(command, name, "Move them")
    Path(name).unlink()
    assert run(command) == 0


def test_output_without_checksums_is_neither_replaced_nor_mixed_with(refused):
    assert run(f"{NOX} --games 2 --report r.html --records games") == 0
    Path(".r.checksums").unlink()
    for path in Path("games").iterdir():
        path.write_text(
            json.dumps({k: v for k, v in json.loads(path.read_bytes()).items() if k != "checksum"})
        )
    refused(f"{NOX} --games 2 --report r.html", "r.html", "r-games.csv")
    refused(f"{NOX} --games 11 --records games", "nox-0.json")


def test_a_run_of_its_own_in_the_folder_b_is_no_second_set():
    assert run(f"{NOX} --games 1 --records games/b") == run(f"{NOX} --games 1 --records games") == 0
    assert names_in("games") == {"nox-0.json", "b", "b/nox-0.json"}


def test_a_run_that_is_refused_keeps_the_earlier_records(refused):
    assert run(f"{NOX} --games 2 --records games") == 0
    refused(f"{NOX} --games 2 --records games --report g.json", "g.json")
    with pytest.raises(SystemExit):
        run(f"{NOX} --games 2 --records games --option nothing=1")
    assert names_in("games") == {"nox-0.json", "nox-1.json"}


def test_a_denied_folder_is_tried_once(here, refused, monkeypatch):
    """On Windows, `tempfile` would try a new name after each refusal."""
    (here / "denied").mkdir()
    tries, really_open = [], os.open

    def deny(path, *rest, **named):
        if "denied" in Path(path).parts:
            tries.append(path)
            raise PermissionError(errno.EACCES, "Permission denied")
        return really_open(path, *rest, **named)

    monkeypatch.setattr(os, "open", deny)
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    refused(f"{NOX} --games 999999 --report denied/r.html", "cannot be written: Permission denied")
    assert len(tries) == 1


def test_a_report_inside_a_card_folder_is_not_taken_for_a_sheet():
    run("cards export phase10 p")
    Path("p/cards.csv").unlink()
    command = "simulate phase10 --seats random,random --games 1 --max-moves 9 --jobs 1"
    command += " --cards p --report p/r.html"
    assert [run(command), run(command), run("cards check phase10 p")] == [0, 0, 0]
