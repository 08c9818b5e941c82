"""Users' text stays plain text: whichever way it comes in, and wherever it is shown or written."""

import csv
import html
import io
import json
import os
import sys

import openpyxl
import pygame
import pypdfium2
import pytest
from msgspec.structs import replace
from pygame import FRect

import main
from assets import asset
from game import notes
from game.cards.draft import schemas
from game.cards.reading import load
from game.free import saves as tables
from game.records import players, saves
from game.records.format import read_record, record_of, write_record
from game.rules import Seat, games
from game.sheets.writing import as_csv, as_xlsx
from scenes.core.art_library import OWN
from scenes.core.page import Button, Field
from scenes.core.preferences import load_preferences
from scenes.core.widgets import Widgets
from scenes.free.entry import open_free_table
from scenes.menus.saved_games import open_save
from scenes.sharing.dialog import open_sharing
from scenes.sharing.subject import Subject
from scenes.studio.studio import Studio
from sprites import fonts
from sprites.canvas import Canvas
from sprites.marks import Label
from sprites.palette import PAPER
from sprites.text import Weight, rendered
from tests.game.art.files import fill, plain
from tests.game.helpers import play_by_bots
from tests.game.host.hosting import hosted
from tests.scenes.driver import advance, new_match
from tests.scenes.free.sitting import Sitting
from tests.scenes.studio.art_files import loaded

VERBATIM = [
    "<b>&amp;<script>",
    "{0}{name}%s%{text}",
    "=1+1",
    "..\\C:/*?|nul",
    "🎲 שלום مرحبا",
]
CONTROL, CLEANED = "\u202eA\0\x1b[1m\u200bB", "A[1mB"
WRITTEN = [*VERBATIM, CONTROL + "\ud83d"]
SHOWN = [*VERBATIM, CLEANED]


@pytest.fixture
def app():
    sitting = Sitting()
    yield sitting
    sitting.close()


@pytest.fixture
def on_screen(app, monkeypatch):
    """Draws a frame, and gives all its words. Each must be fit to show."""
    really_draw = Label.draw

    def look():
        words = []
        with monkeypatch.context() as patch:
            patch.setattr(Label, "draw", lambda label, on: (words.append(label.text), really_draw(label, on)))
            app.tick()
            app.picture()
        words += [getattr(control, "label", "") for control in app.scene.page.controls]
        words += [tip.text for tip in app.scene.page.tips]
        assert not set("".join(words)) & set("\0\x1b\u202e\ud83d\udce9"), words
        return "\n".join(words)

    return look


def holds_all(words, texts=SHOWN):
    return [text for text in texts if text not in words] == []


def saved_with(match, names, title=""):
    """As a hand-written file has them."""
    seats = tuple(Seat(name) for name in names)
    write_record(
        path := saves.new_path("nox", autosave=False), replace(record_of(match, title=title), seats=seats)
    )
    return path


def sheet(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("game", games())
def test_players_names_at_the_table_and_in_the_log(app, on_screen, game):
    match = play_by_bots(new_match(game, "human,human,human"), 20)
    for names, shown in ((WRITTEN[:3], SHOWN[:3]), (WRITTEN[3:], SHOWN[3:])):
        open_save(app.app.services, saved_with(match, names))
        assert holds_all(on_screen(), shown)
        log = [app.scene.view.seat_view.say(event.describe()[1]) for event in app.match.history()]
        assert holds_all("\n".join(log), shown)


def test_players_names_in_results_and_statistics(app, on_screen):
    match = advance(new_match("nox", ",".join(["human"] * 6), target=1), lambda match: match.over)
    open_save(app.app.services, saved_with(match, WRITTEN))
    hosted(app.scene.match).autosave()
    app.push("results")
    assert holds_all(on_screen())
    app.app.scenes.start_over()
    app.push("players")
    assert holds_all(on_screen())
    for walk in (["tonight"], ["nox", "pick/0"]):
        app.push("back")
        app.picture()  # the tally follows the menu's first frame
        app.tick()
        app.push(*walk)
        assert holds_all(on_screen())


def test_players_names_on_the_map_of_challenges_and_out_of_file_names(app, on_screen, own_home):
    for written, shown in zip(WRITTEN, SHOWN, strict=True):
        players.remember([Seat(written)])
        app.push("challenges/nox")
        app.scene.book.finish_try("a", 1)
        assert holds_all(on_screen(), [shown])
        app.push("back")
    names = [path.name for path in (own_home / "challenges").rglob("*.json")]
    assert len(names) == len(WRITTEN) and all(
        name.isascii() and name.startswith("progress-") for name in names
    )


def test_saves_names_are_shown_and_stay_out_of_file_names(app, on_screen, own_home):
    for title in WRITTEN:
        hosted(new_match("nox")).save_as(title)
    assert all(path.name.startswith("save-nox-") for path in own_home.iterdir())
    app.push("saved")
    first_page = on_screen()
    app.push("next")
    assert holds_all(first_page + on_screen())


def test_renaming_keeps_a_key_of_any_spelling():
    path = saved_with(new_match("nox"), "AB")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {'a "b" \\': 1}))
    saves.rename(saves.list_saves()[0], VERBATIM[0])
    assert (read_record(path).title, json.loads(path.read_bytes())['a "b" \\']) == (VERBATIM[0], 1)


def test_testers_notes_in_the_sharing_dialog(app, on_screen):
    for text in WRITTEN[1:]:
        app.app.services.notebook.add(notes.Note("nox", text, text, text, author=text), b"", b"")
    open_sharing(app.app.services, Subject("NOX", (), "nox"), "notes")
    assert holds_all(on_screen(), SHOWN[1:])


def test_notes_in_the_studio_and_on_their_page(app, on_screen, own_home):
    for text in WRITTEN:
        app.app.services.notebook.add(notes.Note("nox", text, text, text, art=text, version="1"), b"", b"")
    app.app.services.notebook.load()
    app.app.scenes.push(Studio(app.app.services, "nox"))
    app.push("notes")
    assert holds_all(on_screen())
    app.push("export")
    page = next(own_home.glob("exports/*.html")).read_text(encoding="utf-8")
    assert holds_all(html.unescape(page)) and "<script" not in page and "<b>" not in page and "\0" not in page


def test_a_free_tables_title_seats_and_labels(app, on_screen):
    open_free_table(app.app.services)
    app.do("empty", *["add/counter"] * len(WRITTEN))
    table = app.table
    seats = tuple(replace(table.seats[0], name=text) for text in WRITTEN)
    pieces = tuple(replace(piece, label=text) for piece, text in zip(table.pieces, WRITTEN, strict=True))
    for title in WRITTEN:
        tables.write_table(tables.new_path(), replace(table, title=title, seats=seats, pieces=pieces))
    app.app.scenes.start_over()
    open_free_table(app.app.services)
    assert holds_all(on_screen())
    app.do("table/0")
    assert holds_all(on_screen())
    assert [piece.label for piece in app.table.pieces] == SHOWN


@pytest.fixture
def listed(tmp_path):
    rows = [["name", "text"], *([text, text] for text in [*VERBATIM, CONTROL])]
    return fill(tmp_path / "deck", {"cards.csv": sheet(rows)})


def test_a_card_lists_names_in_the_studio_and_on_the_free_table(app, on_screen, listed):
    app.app.scenes.push(Studio(app.app.services, OWN, listed))
    loaded(app, OWN)
    assert holds_all(on_screen())  # the import review
    app.push("accept")
    assert holds_all(on_screen())
    app.open(listed).select(app.deck)
    app.do("search", "ready")
    assert holds_all(on_screen())


def test_a_card_lists_names_in_exported_files_and_in_print(listed, tmp_path, capsys):
    assert (
        main.main(["art", "check", str(listed), "--export", str(tmp_path / "out"), "--json"]) == 1
    )  # no {name} icon
    assert [card["name"] for card in json.loads(capsys.readouterr().out)["cards"]] == SHOWN
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        "0001-b-amp-script.png",
        "0002-0-name-s-text.png",
        "0003-1-1.png",
        "0004-C-nul.png",
        "0005-שלום-مرحبا.png",
        "0006-A-1mB.png",
    ]
    rows = [["deck", "image"], *([text, "a.png"] for text in [*VERBATIM[:4], CONTROL])]
    decks = fill(tmp_path / "decks", {"cards.csv": sheet(rows), "a.png": plain()})
    assert main.main(["art", "print", str(decks), "--out", str(tmp_path / "a.pdf")]) == 0
    printed = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].get_textpage().get_text_range()
    assert holds_all(printed, [*VERBATIM[:4], CLEANED])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file cannot have such a name")
def test_files_names_and_a_folder_that_is_not_utf_8(app, on_screen, tmp_path, capsys):
    names = [text.replace("/", "").lstrip(".") for text in VERBATIM]
    folder = tmp_path / os.fsdecode(b"caf\xe9 {0}")
    fill(folder, {f"{name}.png": plain() for name in [*names, "A\x1b[1m\u202eB", "caf\udce9"]})
    assert main.main(["art", "check", str(folder)]) == 0
    assert holds_all(capsys.readouterr().out, [*names, CLEANED])
    for game in ("nox", OWN):
        app.app.scenes.start_over(Studio(app.app.services, game, folder))
        loaded(app, game)
        on_screen()
        if game == OWN:
            app.push("pages")
            assert holds_all(on_screen(), names[:1])
            app.push("accept")
        else:
            app.push("mapping")
            on_screen()
            app.push("close")
        app.push("findings")
        on_screen()
    app.push("close")
    assert holds_all(on_screen(), [*names, CLEANED])
    assert load_preferences()[0].studio_art[OWN][0] == str(folder)
    app.open(folder).do("menu", "art")
    on_screen()
    assert tables.list_tables()[0].content.sources[0].path == str(folder)


def test_a_sheets_names_are_read_and_written_again_as_text(tmp_path):
    rows = list(csv.reader(asset("diary", "sheets", "items.csv").read_text("utf-8-sig").splitlines()))
    for row, text in zip(rows[1:], [*VERBATIM, CONTROL], strict=True):
        row[1] = text
    items = load("diary", fill(tmp_path / "cards", {"items.csv": sheet(rows)}))["items"]
    assert [item["name_en"] for item in items] == SHOWN

    columns = schemas()["diary"].columns["items"]
    written = {"items.csv": as_csv(columns, items), "items.xlsx": as_xlsx("items", columns, items)}
    for name, data in written.items():
        assert load("diary", fill(tmp_path / "again", {name: data}))["items"] == items
    assert b",=" not in written["items.csv"]
    book = openpyxl.load_workbook(tmp_path / "again" / "items.xlsx")
    assert all(cell.data_type != "f" for row in book.active.rows for cell in row)


def test_a_sheets_names_at_the_table(app, on_screen):
    record = record_of(new_match("diary", "human"))
    first, second, *_others = record.sheets["students"]
    first["name_en"], second["name_en"] = " ".join(WRITTEN[:3]), " ".join(WRITTEN[3:])
    write_record(path := saves.new_path("diary", autosave=False), record)
    open_save(app.app.services, path)
    app.settle()
    on_screen()
    assert holds_all("\n".join(piece.tip for piece in app.scene.view.layout.pieces))


@pytest.mark.parametrize("text", ["a\0b", "caf\udce9", "x" * 1_000_000], ids=["NUL", "surrogate", "endless"])
def test_any_text_at_all_can_be_drawn(app, text):
    before = app.pixels()
    app.app.ui.tell(text)
    assert app.pixels() != before


@pytest.mark.parametrize("has_system_fonts", [True, False])
def test_letters_that_our_fonts_lack_are_never_invisible(app, monkeypatch, has_system_fonts):
    if not has_system_fonts:
        monkeypatch.setattr(fonts, "_system_font", lambda name: None)
    fonts._drawn.cache_clear()
    for name in ("Иван", "שלום", "王芳", "🎲", "\U0010fffd"):
        image = rendered.__wrapped__(name, 20, Weight.BOLD, PAPER)
        assert image.get_bounding_rect().width > image.width / 2, name
    fonts._drawn.cache_clear()


@pytest.mark.parametrize("name", ["Иван", "محمد", "王芳", "🎲"])
def test_nor_are_they_in_a_field_or_on_a_button(app, name):
    def painted(words):
        canvas = Canvas(pygame.Surface((300, 100)), 1)
        widgets = Widgets(canvas)
        field = Field("field", words, print, FRect(0, 50, 300, 40), 24)
        widgets.show([Button("button", words, print, FRect(0, 0, 300, 40)), field])
        widgets.update(1)
        widgets.draw(canvas)
        return [pygame.image.tobytes(canvas.surface.subsurface(0, y, 300, 50), "RGB") for y in (0, 50)]

    assert all(named != blank for named, blank in zip(painted(name), painted(""), strict=True))


def test_our_own_languages_never_ask_for_the_systems_fonts(app, monkeypatch):
    monkeypatch.delattr(fonts, "_system_font")
    for weight in Weight:
        assert len(fonts.runs("Nguyễn · “Ổn” – 3 × 4…", weight.path)) == 1
