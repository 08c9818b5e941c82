"""A pack opens on another computer as the designer saw it, and tells nothing of the designer's."""

import base64
import hashlib
import io
import json
import shutil
import zipfile

import openpyxl
import pytest
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo

import main
from assets import asset
from game.art import raster
from game.art.choices import Choices, DeckChoice, choices_file_for
from game.art.reader import read_once
from game.art.snapshot import snapshot
from game.cards.reading import load
from game.packs.format import MANIFEST
from game.packs.opening import unpack
from game.packs.scrubbing import scrubbed_picture, without_folders
from game.sheets.encodings import use_encoding
from game.sheets.table import grids_of
from game.text import UserError
from tests.game.art.files import BLUE, GREEN, RED, encoded, fill, plain
from tests.game.packs.sheets import edited_nox
from tests.game.sheets.books import cell, ods

SECRET = "annlee"


def everything_in(data):
    """The names and bytes in a zip, and in the zips within it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [(name, archive.read(name)) for name in archive.namelist()]
    return b"".join(name.encode() + (everything_in(d) if d.startswith(b"PK") else d) for name, d in parts)


def look(face):
    return face.art and hashlib.sha256(face.art.pixels.at_least(0).tobytes()).hexdigest()


def seen(path):
    art = snapshot(*read_once(path), ())
    assert not art.problems
    return [
        (c.key, c.deck, c.count, c.size_mm, c.text, c.back_file, look(c.face), look(c.back))
        for c in art.cards
    ]


@pytest.fixture
def designer(tmp_path):
    return tmp_path / SECRET / "game"


@pytest.fixture
def sent(tmp_path, monkeypatch):
    def sent(source, *flags):
        """Pack it, and compare it on a computer with an empty home. Return the packed files' names."""
        out = tmp_path / "pack.zip"
        assert main.main(["pack", str(source), "--out", str(out), *flags]) == 0
        before = seen(source)
        shutil.rmtree(tmp_path / SECRET)
        monkeypatch.setenv("COUCHTOP_HOME", str(tmp_path / "tester"))
        use_encoding(None)
        assert seen(unpack(out).sources[0]) == before
        assert SECRET.encode() not in everything_in(out.read_bytes())
        return sorted(name for name in zipfile.ZipFile(out).namelist() if name != MANIFEST)

    return sent


def test_siblings_icons_layouts_choices_and_the_encoding_go_along(designer, sent):
    layout = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape" '
        f'width="63mm" height="88mm" viewBox="0 0 63 88" i:export-filename="/home/{SECRET}/a.png">'
        f'<!-- by {SECRET} --><desc>{SECRET}</desc><g i:export-batch-path="D:/{SECRET}/out"/>'
        '<image href="../img/frame.png" width="63" height="9"/>'
        '<text x="5" y="40" font-size="5">{{name}} {{text}}</text></svg>'
    )
    rows = "name,text,image\nВыдра,Pay {gem},../img/otter.png".encode("cp1251")
    files = {"data/cards.csv": rows, "data/layout.svg": layout, "data/gem.png": plain(BLUE, (9, 9))}
    files |= {
        "img/otter.png": plain(RED, (60, 40)),
        "img/frame.png": plain(GREEN),
        f"img/{SECRET}.png": plain(),
    }
    source = fill(designer, files | {"data/taxes.csv": f"name\n{SECRET}"}) / "data" / "cards.csv"
    choices_file_for(source).save(Choices(folders_up=1, decks={"cards": DeckChoice(name="River")}))
    assert sent(source, "--encoding", "windows-1251") == [
        *(f"cards/data/{name}" for name in ("cards.csv", "gem.png", "layout.svg")),
        *("cards/img/frame.png", "cards/img/otter.png"),
    ]


def test_the_samples_layout_keeps_its_page_for_the_back(designer, sent):
    names = "Wishes.csv", "layout-Wishes.svg"
    source = fill(designer, {name: asset("sample", name).read_bytes() for name in names})
    shutil.copytree(asset("sample", "icons"), source / "icons")
    assert "game/layout-Wishes.svg" in sent(source)


def test_what_was_left_out_stays_behind_and_the_decks_stay_the_same(designer, sent):
    names = ["event_1.png", "event_2.png", "role_1.png", f"role_{SECRET}.png", f"{SECRET}/passport.jpg"]
    fill(
        designer, dict.fromkeys(names, plain()) | {"diary.txt": SECRET, "budget.csv": f"1,2\n3,4\n{SECRET},"}
    )
    left_out = {f"role_{SECRET}.png": False}
    decks = {SECRET: DeckChoice(left_out=True), "budget": DeckChoice(left_out=True)}
    choices_file_for(designer).save(Choices(included=left_out, decks=decks))
    assert sent(designer) == ["game/event_1.png", "game/event_2.png", "game/role_1.png"]


def test_a_workbook_keeps_what_its_cards_show_and_no_author_comment_path_or_other_tab(designer, sent):
    book = openpyxl.Workbook()
    book.properties.creator = SECRET
    sheet = book.active
    for row in [
        ("name", "count", "image"),
        ("Otter", 3, rf"C:\Users\{SECRET}\a.png"),
        ("Heron", None, "b.png"),
    ]:
        sheet.append(row)
    sheet.merge_cells("B2:B3")
    sheet["B2"].number_format, sheet["A2"].comment = '0" copies"', openpyxl.comments.Comment("Hm", SECRET)
    book.create_sheet(SECRET).sheet_state = "hidden"
    book.create_sheet("Notes").append([f"Call {SECRET}"])
    book.save(fill(designer, {"a.png": plain(), "b.png": plain(GREEN)}) / "cards.xlsx")
    assert len(sent(designer)) == 3


def test_an_ods_file_stays_one_and_keeps_its_rows_merges_and_numbers(designer, sent, tmp_path):
    three = cell("3 copies", office_value_type="float", office_value=3, table_number_rows_spanned=2)
    rows = [[""], ["name", "count", "text"], ["A & <B>", three, "Swims"], ["Eel", "", "1\n2"]]
    assert sent(fill(designer, {"c.ods": ods({"A/B": rows, SECRET: [[SECRET]]}, [SECRET])})) == ["game/c.ods"]
    packed = (unpack(tmp_path / "pack.zip").sources[0] / "c.ods").read_bytes()
    assert packed[30:].startswith(b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet")
    assert [number for number, _cells in grids_of("c.ods", packed)[0].rows] == [2, 3, 4]


def test_a_games_edited_sheets_go_along_and_serve_the_commands(tmp_path, capsys):
    cards, out = edited_nox(tmp_path / "cards"), str(tmp_path / "p.zip")
    art = fill(tmp_path / "art", {"16.png": plain()})
    assert main.main(["pack", str(art), "--game", "nox", "--cards", str(cards), "--out", out]) == 0
    assert load("nox", unpack(tmp_path / "p.zip").cards) == load("nox", cards)
    assert main.main(["art", "check", out, "--game", "nox"]) == 0
    assert main.main(["pack", str(fill(art, ["7.png"])), "--game", "nox", "--out", out]) == 1
    assert unpack(tmp_path / "p.zip").cards is None
    assert main.main(["pack", str(edited_nox(art)), "--game", "nox", "--out", out]) == 0
    assert load("nox", unpack(tmp_path / "p.zip").cards) == load("nox", cards)


def test_a_saved_object_loses_its_paths_and_scripts(designer, sent):
    sheet = {"FaceURL": f"file:///C:/Users/{SECRET}/s.png", "BackURL": f"https://x.org/{SECRET}/b.png"}
    deck = {
        "DeckIDs": [100, 101],
        "CustomDeck": {"1": sheet | {"NumWidth": 2, "NumHeight": 1}},
        "Memo": SECRET,
    }
    saved = json.dumps({"LuaScript": SECRET, "ObjectStates": [deck]})
    fill(designer, {"d.json": saved, "img/s.png": plain(size=(100, 70)), "b.png": plain(BLUE)})
    assert sent(designer / "d.json") == ["d/b.png", "d/d.json", "d/img/s.png"]


def test_a_zip_with_a_pdf_is_packed_as_its_folder(designer, sent):
    pdf = encoded(Image.new("RGB", (180, 252), RED), "PDF", author=SECRET)
    shutil.make_archive(designer, "zip", fill(designer, {"a.pdf": pdf}))
    assert sent(designer.with_suffix(".zip")) == ["game/a.pdf"]
    assert SECRET.encode("utf-16-be") in pdf and SECRET.encode("utf-16-be") not in scrubbed_picture(pdf)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF"])
def test_a_picture_loses_its_metadata_and_keeps_its_pixels_turn_and_size(kind):
    exif, note = Image.Exif(), PngInfo()
    exif.update({ExifTags.Base.Artist: SECRET, ExifTags.Base.Orientation: 6})
    note.add_text("Source", SECRET)
    data = encoded(
        Image.effect_noise((30, 20), 50).convert("RGB"), kind, exif=exif, pnginfo=note, dpi=(300, 300)
    )
    old, new = raster.decode(data), raster.decode(clean := scrubbed_picture(data + SECRET.encode()))
    assert SECRET.encode() not in clean and (new.size, new.tobytes()) == (old.size, old.tobytes())
    assert new.info.get("dpi", ()) == pytest.approx(old.info.get("dpi", ()), abs=0.01)
    inner = base64.b64encode(data)
    svg = b'<svg xmlns="http://www.w3.org/2000/svg"><image href="data:image/png;base64,%s"/></svg>' % inner
    assert inner not in scrubbed_picture(svg) or kind in ("WEBP", "TIFF")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (r"C:\Users\Ann Lee\My, art\otter.png", "otter.png"),
        ("file:///home/ann/otter.png", "otter.png"),
        (r"\\server\ann\otter.PNG", "otter.PNG"),
        ("See /Volumes/Ann/art/otter.jpg now", "See otter.jpg now"),
        (r"D:\Ann Lee\art\otter.psd", "otter.psd"),
        ("From /Users/ann/Desktop/", "From "),
        *(
            (text, text)
            for text in (r"A:\nDraw\nB:\nPass", "1/2 or +1/+1", "../img/a.png", "{{deck}}/art/a.png")
        ),
    ],
)
def test_paths_go_and_words_stay(text, left):
    assert without_folders(text) == left


def test_a_pack_serves_the_art_commands_even_unpacked_or_zipped_again(tmp_path, capsys):
    source = fill(tmp_path / "art", {"7.png": plain(), "stray.png": plain()})
    assert main.main(["pack", str(source), "--game", "nox", "--out", str(tmp_path / "p.zip")]) == 1
    shutil.unpack_archive(tmp_path / "p.zip", tmp_path / "outer" / "p")
    shutil.make_archive(tmp_path / "again", "zip", tmp_path / "outer")
    packs = [unpack(tmp_path / name) for name in ("p.zip", "outer/p", "again.zip")]
    assert packs[0] == packs[1] == packs[2] and packs[0].game == "nox"
    capsys.readouterr()
    assert main.main(["art", "check", str(tmp_path / "p.zip"), "--game", "nox", "--json"]) == 0
    assert [card["name"] for card in json.loads(capsys.readouterr().out)["cards"]] == ["7"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "files": 5}, "needs a newer Couchtop"),
        ({"files": ["a/a.png", "a/../../b.png"]}, "no name for a file"),
        ({"files": ["a/a.png", "a/b.picked"]}, "no name for a file"),
        ({"files": ["a/a.png", "a/gone.png"]}, "a/gone.png is missing"),
        ({"sources": [{"path": "..", "origin": "0" * 16}]}, "not in it"),
        ({"sources": [{"path": "a", "origin": "0" * 16, "choices": {"folders_up": 1}}]}, "not in it"),
        ({"cards": ".."}, "not in it"),
        ({"title": None}, "list of contents is damaged"),
    ],
)
def test_a_bad_pack_is_refused_and_leaves_nothing(tmp_path, own_home, changes, cause):
    manifest = {
        "format": 1,
        "title": "a",
        "sources": [{"path": "a", "origin": "0" * 16}],
        "files": ["a/a.png"],
    }
    with pytest.raises(UserError, match=cause):
        unpack(fill(tmp_path / "p", {MANIFEST: json.dumps(manifest | changes), "a/a.png": plain()}))
    assert not list(own_home.glob("*/*"))


def test_a_pack_that_is_cut_short_says_so(tmp_path, capsys):
    out = tmp_path / "p.zip"
    assert main.main(["pack", str(fill(tmp_path / "art", ["a.png"])), "--out", str(out)]) == 0
    out.write_bytes(out.read_bytes()[:-60])
    assert main.main(["art", "check", str(out)]) == 1
    assert "cut short" in capsys.readouterr().err
