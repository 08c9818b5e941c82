"""What the user chooses in the import review changes the decks, is remembered, and serves the commands."""

import json

import pypdfium2
import pytest

import main
from game.art.choices import DeckChoice
from game.art.live import open_art
from tests.game.art.files import (
    BLUE,
    backs_in,
    counts_in,
    decks_in,
    encoded,
    fill,
    ignored_in,
    messages,
    names_in,
    plain,
    polled,
    read,
    with_bleed,
)
from tests.game.sheets.books import xlsx


@pytest.fixture
def game(tmp_path):
    lists = {"events.csv": "name,Odds\nStorm,3\nFog,2", "market.csv": "name\nFerry"}
    return fill(tmp_path / "game", {**lists, "map/river.png": plain(), "map/night.png": plain(BLUE)})


def test_decks_are_renamed_merged_split_and_left_out(game):
    decks = {
        "events": DeckChoice(merged_into="market"),
        "market": DeckChoice(name="Town"),
        "map": DeckChoice(left_out=True),
    }
    found = read(game, decks=decks, moved={"map/river.png": "Boards"}, included={"events.csv#Fog": False})
    assert decks_in(found) == {"Town": ["Storm", "Ferry"], "map": [], "Boards": ["river"]}
    assert [(card.name, card.deck) for card in found.cards] == [
        ("Storm", "Town"),
        ("Ferry", "Town"),
        ("river", "Boards"),
    ]
    assert (found.decks[0].key, found.decks[0].merged) == ("market", ("events",))
    assert list(ignored_in(found))[-2:] == ["Town: Fog", "map"]
    assert [card.name for card in found.spares] == ["Fog", "night"]


def test_choices_that_no_longer_fit_lose_no_card(game):
    decks = {
        "events": DeckChoice(merged_into="market"),
        "market": DeckChoice(merged_into="events"),
        "map": DeckChoice(merged_into="gone", back="gone.png"),
    }
    found = read(game, decks=decks, columns={"events.csv": {"name": "Gone"}})
    assert decks_in(found) == {"market": ["Storm", "Fog", "Ferry"], "map": ["night", "river"]}


def test_a_card_that_is_picked_as_a_back_is_not_dealt(game):
    found = read(
        fill(game, ["map/back.png"]),
        decks={"events": DeckChoice(back="map/night.png"), "map": DeckChoice(back="")},
    )
    assert backs_in(found) == {"Storm": "map/night.png", "Fog": "map/night.png", "Ferry": None, "river": None}


def test_a_size_turns_with_each_picture_and_bleed_is_trimmed(tmp_path):
    fill(
        tmp_path,
        {"a/tall.png": encoded(with_bleed((127, 177), (114, 164))), "a/wide.png": plain(size=(70, 50))},
    )
    tall, wide = read(tmp_path, decks={"a": DeckChoice(size_mm=(57, 82), bleed=True)}).cards
    assert (tall.size_mm, wide.size_mm, tall.face.art.size) == ((57, 82), (82, 57), (114, 164))
    assert wide.face.aspect == wide.back.aspect == 57 / 82


def test_columns_and_counts(game):
    found = read(game, columns={"events.csv": {"count": "Odds"}}, counts={"map/river.png": 4})
    assert counts_in(found) == {"Storm": 3, "Fog": 2, "Ferry": 1, "night": 1, "river": 4}
    events = found.lists[0]
    assert (events.headings, events.examples) == (("name", "Odds"), ("Storm · Fog", "3 · 2"))
    assert events.roles == {"name": "name", "count": "Odds"} and not found.ignored
    fill(game, {"events.csv": "name,amount\nStorm,50"})
    assert counts_in(read(game, columns={"events.csv": {"count": ""}}))["Storm"] == 1


def test_whatever_is_ignored_with_a_key_can_be_taken_in(tmp_path):
    book = xlsx({"Heroes": [["name"], ["Knight"]], "Icons": [["name"], ["coin"]]})
    fill(fill(tmp_path, ["back.png", "back-stab.png", "eel.png", "eel@2x.png"]), {"game.xlsx": book})
    keys = [each.key for each in read(tmp_path).ignored]
    found = read(tmp_path, included=dict.fromkeys(keys, True))
    assert (names_in(found), found.ignored, messages(found)) == (
        ["Knight", "coin", "back-stab", "eel", "eel"],
        (),
        [],
    )


def test_choices_outlast_edits_and_serve_the_commands(game, tmp_path, capsys):
    with open_art(game) as art:
        art.set_deck("events", DeckChoice(name="Weather", size_mm=(44.45, 63.5), back="map/night.png"))
        art.set_column("events.csv", "count", "Odds")
        art.wait()
        fill(game, {"events.csv": "Odds,name\n5,Hail"})
        polled(art, lambda: counts_in(art.now).get("Hail") == 5)
        assert decks_in(art.now)["Weather"] == ["Hail"]
    assert len(list(game.rglob("*.*"))) == 4
    assert main.main(["art", "check", str(game), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cards"][0] == {
        "name": "Hail",
        "file": None,
        "count": 5,
        "deck": "Weather",
        "back": "map/night.png",
        "size_mm": [44.45, 63.5],
    }
    main.main(["art", "check", str(game)])
    assert capsys.readouterr().out.startswith(
        "Weather: 5 cards, 44.5 × 63.5 mm, back map/night.png\n   5 × Hail"
    )
    main.main(["art", "print", str(game), "--out", str(tmp_path / "out.pdf")])
    captions = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "out.pdf")]
    assert "5 × Weather" in captions[0]


def test_pictures_in_an_allowed_parent_folder_are_followed_and_protected(tmp_path, capsys):
    fill(tmp_path, {"game/data/l.csv": "name,image\nOtter,../img/otter.png", "game/img/otter.png": plain()})
    with open_art(tmp_path / "game" / "data") as art:
        art.set_folders_up(art.wait().now.folders_up_wanted)
        assert art.wait().cards[0].face.art.size == (50, 70)
        fill(tmp_path, {"game/img/otter.png": plain(size=(60, 60))})
        polled(art, lambda: art.cards[0].face.art.size == (60, 60))
    assert main.main(["art", "print", str(art.source), "--out", str(tmp_path / "game/img/otter.png")]) == 1
    assert "this command reads" in capsys.readouterr().err
