"""Cards that are drawn from their rows, on the free table."""

import shutil
from pathlib import Path

from pygame import Vector2

from game.free import saves
from game.notes import Note
from sprites.faces import picture
from tests.game.art.files import BLUE, GREEN, fill, plain
from tests.scenes.free.phoning import close_dialogs, join, open_with_phones
from tests.scenes.free.sitting import places

LIST = "name,qty,art,cost,text\nOtter,3,otter.png,3,Draw a card.\nFlood,2,,,Everyone discards.\n"
FILES = {
    "cards.csv": LIST,
    "otter.png": plain(GREEN, (64, 64)),
    "roles/thief.png": plain(),
    "roles/cook.png": plain(),
}


def faces(free):
    library = free.view.library
    return {card.name: card.face for card in library.deck(free.table.sources[0].path).art.cards}


def test_a_table_from_before_designed_cards_opens_whole(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # the stored table names its art by a relative path
    fill(tmp_path / "art", FILES)
    saves.folder().mkdir(parents=True)
    path = Path(shutil.copy(Path(__file__).parent / "stored" / "plain-text-cards.json", saves.folder()))
    before = saves.read_table(path)
    home.app.services.notebook.add(Note("free", "", "otter.png", "Too strong", "art"), b"", b"")
    home.open(path)
    assert places(home.table) == places(before)
    assert {card.name for card in home.table.cards()} == home.view.library.deck("art").cards.keys()
    assert all(card.aspect == 1.4 and card.back for card in home.table.cards())
    assert "Too strong" in home.free.notes_by_face()["cards.csv#Otter"]


def test_a_table_with_the_old_sample_keeps_every_card_in_its_place(home):
    saves.folder().mkdir(parents=True)
    path = Path(shutil.copy("tests/game/free/stored/format-1.json", saves.folder()))
    pieces, hands = places(saves.read_table(path))
    now, hands_now = places(home.open(path).table)
    assert now[: len(pieces)] == pieces and hands_now == hands
    assert {piece.top.deck for piece in home.table.pieces[len(pieces) :]} == {"Weather", "Wishes"}


def test_a_card_stays_in_its_place_when_its_cell_or_its_illustration_changes(home, tmp_path):
    art = fill(tmp_path / "art", {name: FILES[name] for name in ("cards.csv", "otter.png")})
    home.open(art)
    before, first = places(home.table), faces(home)
    (art / "otter.png").unlink()
    fill(art, {"cards.csv": LIST.replace("otter.png,3", "sketch.png,4"), "sketch.png": plain(BLUE, (60, 40))})
    home.load()
    assert places(home.table) == before
    assert [name for name, face in faces(home).items() if face != first[name]] == ["Otter"]


def test_a_renamed_card_stays_in_its_place_while_its_sketch_has_the_old_name(home, tmp_path):
    rows = "name,qty,text\nOtter,3,Draw a card.\nFlood,2,Everyone discards.\n"
    art = fill(tmp_path / "art", {"cards.csv": rows, "Otter.png": plain(GREEN, (60, 40))})
    home.open(art)
    before = places(home.table)
    otters = {card.id for card in home.table.cards() if "Otter" in card.name}
    fill(art, {"cards.csv": rows.replace("Otter", "Beaver")})
    home.load()
    assert {card.id for card in home.table.cards() if "Beaver" in card.name} == otters
    (art / "Otter.png").rename(art / "Beaver.png")
    assert places(home.load().table) == before


def test_an_edited_cell_reaches_the_hand_on_a_phone(home, tmp_path):
    art = fill(tmp_path / "art", {"cards.csv": "name,cost\nOtter,3\nHeron,1"})
    free = open_with_phones(home, art)
    phone = join(free, 1)
    close_dialogs(free)
    phone.draw(2)
    before = {name: phone.card(name)["face"]["url"] for name in ("Otter", "Heron")}
    fill(art, {"cards.csv": "name,cost\nOtter,4\nHeron,1"})
    free.load()
    assert [name for name, url in before.items() if phone.card(name)["face"]["url"] != url] == ["Otter"]


def test_a_card_that_is_sharpened_while_it_is_carried_lands_where_it_is_dropped(home, tmp_path):
    home.open(fill(tmp_path / "art", {"cards.csv": "name,cost\nOtter,3"}))
    soft, start = faces(home)["Otter"], home.at(home.deck)
    end = start + Vector2(150, 0)
    home.carry(start, end)
    picture(soft, 500)
    home.load()
    home.wait(0.15)
    home.release(end)
    home.settle()
    assert faces(home)["Otter"] != soft and home.at(home.deck).distance_to(end) < 5
