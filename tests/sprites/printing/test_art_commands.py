"""art template, art check and art print, from the command line."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

import main
from game.art.live import open_art
from game.art.messages import in_words
from game.art.problem import Cause, Problem
from game.art.shapes import pixels, same_shape
from scenes.table.presentation import components_of, presentations
from sprites.printing.check import check
from sprites.printing.template import write_templates
from tests.game.art.files import GREEN, encoded, fill, plain, with_bleed


def art(*arguments):
    return main.main(["art", *map(str, arguments)])


def test_check_prints_only_json_and_needs_no_pygame(tmp_path):
    fill(tmp_path, {"b.png": plain(), "back.png": plain(), "bad.png": b"", "l.csv": "name,qty\nRồng,2\nb,3"})
    fill(tmp_path, {"notes.txt": "Buy sleeves."})
    script = "import sys, main; status = main.main(); assert 'pygame' not in sys.modules; sys.exit(status)"
    run = subprocess.run(
        [sys.executable, "-c", script, "art", "check", tmp_path, "--json"], capture_output=True
    )
    assert (run.returncode, run.stderr) == (1, b"")
    alike = {"deck": "l", "back": "back.png", "size_mm": [63.5, 88.9]}
    assert json.loads(run.stdout) == {
        "cards": [
            {"name": "Rồng", "file": None, "count": 2, **alike},
            {"name": "b", "file": "b.png", "count": 3, **alike},
        ],
        "ignored": [{"what": "notes.txt", "why": "it is neither a picture nor a card list."}],
        "problems": ["bad.png: the file is empty."],
    }


def test_export_is_exact_and_stays_in_its_folder(tmp_path, capsys):
    noise = Image.effect_noise((825, 1125), 60).convert("RGB")
    folder = fill(tmp_path / "art", {"a.bmp": encoded(noise, "BMP"), "l.csv": "name\na\n../../Text"})
    for _again in range(2):
        assert art("check", folder, "--export", folder / "out", "--json") == 0
        picture, words = json.loads(capsys.readouterr().out)["cards"]
    assert Image.open(picture["png"]).tobytes() == noise.crop((37, 37, 787, 1087)).tobytes()
    assert words["png"] == str(folder / "out" / "0002-Text.png")
    assert Image.open(words["png"]).convert("L").getextrema()[0] < 128
    assert art("check", folder, "--export", folder) == 1
    assert "holds your art" in capsys.readouterr().err


def test_check_for_a_game_lists_the_covered_faces(tmp_path, capsys):
    bled = encoded(with_bleed((825, 1125), (750, 1050)))
    folder = fill(
        tmp_path / "art", {"r5.png": bled, "wild.png": plain(), "back.png": plain(), "skp.png": plain()}
    )
    assert art("check", folder, "--game", "phase10", "--export", tmp_path / "out", "--json") == 1
    report = json.loads(capsys.readouterr().out)
    assert [(card["name"], card["count"]) for card in report["cards"]] == [("R5", 2), ("W", 8)]
    assert Image.open(report["cards"][0]["png"]).getcolors() == [(750 * 1050, GREEN)]
    assert "skp.png: it matches no face. The nearest names are skip" in report["problems"][0]


def test_templates_load_again_and_overwrite_nothing(tmp_path, capsys):
    painted = dict.fromkeys(["1.png", "02.JPG", "table.png", *(f"{n}.png" for n in range(4, 16))], plain())
    folder = fill(tmp_path / "art", painted)
    assert art("template", "nox", folder) == 0
    assert "Wrote 2 files" in capsys.readouterr().out
    assert all((folder / name).read_bytes() == content for name, content in painted.items())
    assert Image.open(folder / "3.png").size == (750, 1050)
    report = check(folder, components_of("nox"))
    assert (sum(card["count"] for card in report["cards"]), report["problems"]) == (90, [])


def test_guides_add_a_bleed_that_is_trimmed_again_in_every_shape(tmp_path):
    shapes = list({part.size_mm: part for part in components_of("diary") if part.count}.values())
    written = write_templates(shapes, tmp_path / "art", guides=True).written
    cards = check(tmp_path / "art", shapes, tmp_path / "out")["cards"]
    assert len(shapes) == 4
    for part, file, card in zip(shapes, written, cards, strict=True):
        size = pixels(part.size_mm)
        assert (Image.open(file).size, Image.open(card["png"]).size) == ((size[0] + 75, size[1] + 75), size)


@pytest.mark.parametrize("game", presentations())
def test_a_games_components_agree_with_each_other(game):
    parts = {part.name: part for part in components_of(game)}
    assert len(parts) == len(components_of(game)) > 0
    for part in parts.values():
        assert same_shape(part.face.aspect, part.size_mm[1] / part.size_mm[0]), part.name
        assert not part.back or parts[part.back].kind == "back", part.name
        assert part.face.illustration.is_file(), part.name


def test_a_hairline_or_a_speck_is_printed_with_margins(tmp_path):
    speck = encoded(Image.new("RGB", (1, 1)), dpi=(9600, 9600))
    fill(
        tmp_path / "art", {"a.png": plain(size=(1, 50_000)), "b.png": plain(size=(50_000, 1)), "c.png": speck}
    )
    with open_art(tmp_path / "art").wait() as opened:
        assert [card.face.aspect for card in opened.cards] == [20, 1 / 20, 1]
    assert art("print", tmp_path / "art", "--out", tmp_path / "a.pdf") == 0


def test_a_template_is_not_named_after_a_device_of_windows_and_still_finds_its_face(tmp_path):
    card = components_of("nox")[0]
    component = replace(card, face=replace(card.face, name="con"))
    assert [path.name for path in write_templates([component], tmp_path).written] == ["con_.png"]
    assert [card["name"] for card in check(tmp_path, [component])["cards"]] == ["con"]


def test_print_refuses_without_harm(tmp_path, capsys):
    own = encoded(Image.new("RGB", (5, 7)), "PDF")
    folder = fill(tmp_path / "art", {"a.pdf": own})
    assert art("print", folder, "--out", folder / "a.pdf") == 1
    assert art("print", tmp_path / "gone", "--out", tmp_path / "b.pdf") == 1
    assert art("print", folder, "--out", folder / "a.pdf" / "c.pdf") == 1
    errors = capsys.readouterr().err
    assert all(words in errors for words in ("this command reads", "no such file", "cannot be written"))
    assert (folder / "a.pdf").read_bytes() == own and not (tmp_path / "b.pdf").exists()


@pytest.mark.parametrize("cause", [cause for cause in Cause if cause not in (Cause.SHEET, Cause.LAYOUT)])
def test_every_cause_has_words(cause):
    keys = "n", "cause", "grid", "link", "nearest", "face", "one", "other", "text", "dpi", "size", "needed"
    details = dict.fromkeys((*keys, "folder", "slot", "sheet"), "{x}")
    if cause is Cause.DESIGN:
        assert in_words(Problem("{a}.csv", cause, {"row": 2, "why": "{x}"})) == "{a}.csv, row 2: {x}"
    else:
        assert in_words(Problem("{a}.png", cause, details)).startswith("{a}.png: ")


def test_art_follows_the_cards_that_it_is_given(tmp_path, capsys):
    (tmp_path / "cards.csv").write_text("number,colour,count\n1,blue,30\n2,green,30\n77,orange,30\n")
    assert main.main(["art", "template", "nox", str(tmp_path / "art"), "--cards", str(tmp_path)]) == 0
    assert {path.stem for path in (tmp_path / "art").iterdir()} == {"1", "2", "77", "back", "table"}
    assert main.main(["art", "check", str(tmp_path / "art"), "--cards", str(tmp_path)]) == 1
    assert "needs --game" in capsys.readouterr().err
