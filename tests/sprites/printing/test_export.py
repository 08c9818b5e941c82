"""`art export`: what it writes reads back as the same game, and no file of the user's is harmed."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import main
from game.art.shapes import POKER, pixels
from game.sharing import ExportSettings
from game.text import UserError
from scenes.table.presentation import components_of
from sprites.printing.check import check
from sprites.printing.export import export
from sprites.printing.export_folder import free_folder
from sprites.printing.pieces import pieces_of
from sprites.printing.tts_export import sheet_grid
from tests.game.art.files import BLUE, GREEN, RED, YELLOW, colour_of, encoded, fill, near, plain, read


def run(source, out, *flags):
    return main.main(["art", "export", str(source), "--out", str(out), *flags])


def chit(colour):
    return encoded(Image.new("RGB", (120, 120), colour), dpi=(300, 300))


def hexagon():
    image = Image.new("RGBA", (260, 300))
    ImageDraw.Draw(image).regular_polygon((130, 150, 150), 6, 30, GREEN)
    return encoded(image, dpi=(300, 300))


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("[!.]*") if p.is_file()}


def described(art):
    return sorted((card.deck, card.name, card.count, card.size_mm) for card in art.cards)


@pytest.mark.parametrize("flags", [("--to", "png", "--bleed"), ("--to", "tts")])
def test_an_export_reads_back_as_the_same_decks_counts_sizes_and_backs(tmp_path, flags):
    rows = "deck,name,count,image,back\n=Sea,[b]Back,3,a.png,night.png\n=Sea,Total,1,b.png,day.png"
    files = {
        "l.csv": f"{rows}\n=Sea,Chit 2x2,2,c.png,\nLone,Rồng,1,d.png,night.png",
        "2/h[face,2].png": hexagon(),
    }
    files |= {
        f"{name}.png": encoded(Image.new("RGB", (250, 375), colour), dpi=(150, 150))
        for name, colour in {"a": RED, "b": GREEN, "d": RED, "night": BLUE, "day": YELLOW}.items()
    }
    source = fill(tmp_path / "art", files | {"c.png": chit(RED)})
    assert run(source, tmp_path / "out", *flags) == 0
    again = read(tmp_path / "out")
    assert described(again) == described(read(source)) and not again.problems and not again.ignored
    cards = {card.name: card for card in again.cards}
    assert near(colour_of(cards["[b]Back"].back.art), BLUE) and near(
        colour_of(cards["Total"].back.art), YELLOW
    )
    assert near(colour_of(cards["Total"].face.art), GREEN) and not any(c.is_designed for c in again.cards)
    assert cards["h"].face.art.hexagon and cards["Chit 2x2"].back_file is None


def test_designed_cards_get_300_dpi_and_real_bleed(tmp_path):
    source = fill(tmp_path / "art", {"Market.csv": "name,count,cost,text\nOtter,2,1,Swim"})
    assert run(source, source / "shop", "--to", "png", "--bleed") == 0
    assert files_in(source / "shop").keys() == {"cards.csv", "Market/001-Otter.png", "Market/back.png"}
    with Image.open(source / "shop" / "Market" / "001-Otter.png") as image:
        assert image.size == (825, 1125) and image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert described(read(source)) == described(read(source / "shop")) == [("Market", "Otter", 2, POKER)]


def test_a_games_export_is_its_art_again(tmp_path):
    cards = fill(
        tmp_path / "cards", {"cards.csv": "number,colour,count\n1,blue,30\n2,green,30\n3,orange,30\n"}
    )
    source = fill(tmp_path / "art", {"1.png": plain()})
    for to in "png", "tts":
        assert run(source, tmp_path / to, "--to", to, "--game", "nox", "--cards", str(cards)) == 0
        report = check(tmp_path / to, components_of("nox"))
        assert [card["name"] for card in report["cards"]] == ["1", "2", "3"] and not report["problems"]
        assert [(card.count, bool(card.back_file)) for card in read(tmp_path / to).cards] == [(30, True)] * 3


def test_the_saved_object_keeps_the_rules_of_its_format(tmp_path):
    source = fill(
        tmp_path / "my art", {"a[face,2].png": plain(RED), "b.png": plain(GREEN), "back.png": plain()}
    )
    assert run(source, tmp_path / "t t", "--to", "tts") == 0
    (deck,) = json.loads((tmp_path / "t t" / "deck.json").read_bytes())["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] == [100, 100, 101]
    assert len({thing["GUID"] for thing in (deck, *deck["ContainedObjects"])}) == 4
    sheet = deck["CustomDeck"]["1"]
    assert (sheet["NumWidth"], sheet["NumHeight"], sheet["BackIsHidden"]) == (2, 2, True)
    assert sheet["FaceURL"].startswith("file:///") and Path(sheet["FaceURL"]).parent.name == "t t"
    fill(source, {"b.png": plain(BLUE)})
    assert run(source, tmp_path / "t t", "--to", "tts", "--url", "https://example.org/x/") == 0
    link = json.loads((tmp_path / "t t" / "deck.json").read_bytes())["ObjectStates"][0]["CustomDeck"]["1"][
        "FaceURL"
    ]
    assert link.startswith("https://example.org/x/my-art-") and Path(link).name != Path(sheet["FaceURL"]).name
    assert len(files_in(tmp_path / "t t")) == 3 and len(read(tmp_path / "t t").cards) == 2


@pytest.mark.parametrize("size", [POKER, POKER[::-1], (40, 40), (69.85, 120.65), (150, 150)])
@pytest.mark.parametrize("cards", [1, 16, 70, 2000])
def test_no_sheet_is_over_4096_pixels(size, cards):
    grid, dpi = sheet_grid(size, cards)
    cell = pixels((size[0] * dpi / 300, size[1] * dpi / 300))
    assert max(cell[0] * grid[0], cell[1] * grid[1]) <= 4096 and min(grid) >= 2 and dpi >= 230


def test_a_rerun_removes_stale_cards_and_nothing_of_the_users(tmp_path, capsys):
    source, out = fill(tmp_path / "art", {f"{name}.png": chit(RED) for name in "abc"}), tmp_path / "out"
    assert run(source, out, "--to", "png") == 0
    fill(out, {"order.txt": "50 copies", "art/003-c.png": chit(BLUE)})
    for name in "bc":
        (source / f"{name}.png").unlink()
    assert run(source, out, "--to", "png") == 0
    assert files_in(out).keys() == {"cards.csv", "order.txt", "art/001-a.png", "art/003-c.png"}
    assert "art/003-c.png" in capsys.readouterr().out
    before = files_in(fill(out, {"art/001-a.png": chit(GREEN)}))
    assert run(source, out, "--to", "png") == 1
    assert "001-a.png is not as Couchtop wrote it" in capsys.readouterr().err and files_in(out) == before


def test_a_folder_of_the_users_is_refused_or_left_as_it_is(tmp_path, capsys):
    source = fill(tmp_path / "art", {"a.png": chit(RED), "more/b.png": chit(GREEN)})
    other = fill(tmp_path / "other", {"cards.csv": "name\nMine"})
    before = files_in(tmp_path)
    assert [run(source, out, "--to", "png") for out in (source, source / "more", other)] == [1, 1, 1]
    assert capsys.readouterr().err.count("holds your art") == 2 and files_in(tmp_path) == before
    assert [path.name for path in other.iterdir()] == ["cards.csv"]


def test_a_cancelled_export_leaves_the_last_one_and_another_prototype_gets_its_own_folder(tmp_path):
    def cancel(done, total):
        raise UserError(None)

    source, out = fill(tmp_path / "art", {"a.png": chit(RED)}), tmp_path / "out"
    export(pieces_of(read(source)), [source], out, ExportSettings())
    before = files_in(out)
    with pytest.raises(UserError):
        export(pieces_of(read(fill(source, {"a.png": chit(BLUE)}))), [source], out, ExportSettings(), cancel)
    assert files_in(out) == before
    assert [free_folder(out, [path]).name for path in (source, Path("/other"))] == ["out", "out-2"]
