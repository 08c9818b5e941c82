"""Cards that are drawn from their rows: which are, with what, and what is said about them."""

import io
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest
from PIL import Image

from game.art import live, starters
from game.art.card_images import card_image, face_version
from game.art.choices import DeckChoice
from game.art.drawn import DrawnPixels
from game.art.renderer import render_here
from game.art.shapes import BLEED_MM, POKER
from game.design.drawing import draw
from game.text import UserError
from sprites.faces import picture
from tests.game.art.files import (
    BLUE,
    GREEN,
    RED,
    colour_of,
    decks_in,
    encoded,
    fill,
    ignored_in,
    messages,
    names_in,
    near,
    plain,
    polled,
    read,
    with_bleed,
)

LIST = "name,cost,text\nOtter,3,Draw a card.\nHeron,1,Pay {pearl}.\nPerch,2,Swim.\n"
SKETCH = plain(GREEN, (60, 40))


def layout(body="", paper="#dc1e28"):
    page = 'xmlns="http://www.w3.org/2000/svg" width="50mm" height="70mm" viewBox="0 0 50 70"'
    title = '<text x="5" y="9" font-size="5">{{name}}</text>'
    return f'<svg {page}><rect width="50" height="70" fill="{paper}"/>{title}{body}</svg>'


def designed(found):
    return [card.name for card in found.cards if card.is_designed]


def versions(art):
    return {card.name: face_version(card.face) for card in art.cards}


def small_colour(card):
    return picture(card.face, 100).get_at((50, 130))


@pytest.fixture
def drawn(monkeypatch):
    """The sizes at which cards have been drawn."""
    sizes, image = [], DrawnPixels.image
    monkeypatch.setattr(DrawnPixels, "image", lambda self, size: sizes.append(size) or image(self, size))
    return sizes


@pytest.mark.parametrize(
    ("card_list", "size", "is_illustration"),
    [
        ("name,cost,text\nOtter,3,Draw.", (64, 64), True),
        ("name,text\nOtter,Draw.", (60, 40), True),
        ("name,text\nOtter,Draw.", (40, 60), True),
        ("name,cost,text\nOtter,3,Draw.", (50, 70), False),
        ("name,text\nOtter,Draw.", (1050, 750), False),
        ("name,qty,artist\nOtter,2,An", (64, 64), False),
        ("name,deck,points\nOtter,Tiles,2", (64, 64), False),
    ],
)
def test_a_picture_is_an_illustration_unless_it_is_finished(tmp_path, card_list, size, is_illustration):
    found = read(fill(tmp_path, {"cards.csv": card_list, "otter.png": plain(size=size)}))
    assert [(card.file, card.is_designed) for card in found.cards] == [("otter.png", is_illustration)]
    assert bool(found.ignored) != is_illustration


def test_one_illustration_in_a_cards_shape_keeps_its_words(tmp_path):
    files = {"cards.csv": LIST, "otter.png": plain(), "heron.png": SKETCH, "perch.png": SKETCH}
    assert designed(read(fill(tmp_path, files))) == ["Otter", "Heron", "Perch"]
    whole = read(tmp_path, decks={"cards": DeckChoice(whole=True)})
    assert not designed(whole)
    assert list(ignored_in(whole)) == ["cards.csv, column “cost”", "cards.csv, column “text”"]


def test_a_column_that_one_deck_hides_is_named_with_that_deck(tmp_path):
    files = {"cards.csv": "name,deck,cost\nOtter,Animals,3\nFlood,Events,1", "otter.png": plain()}
    assert list(ignored_in(read(fill(tmp_path, files)))) == [
        "cards.csv, column “cost”, in the deck “Animals”"
    ]


@pytest.mark.parametrize("source", ["", "cards.csv"])
def test_layouts_icons_and_frames_are_no_cards(tmp_path, source):
    body = '<image href="frame-{{cost}}.png" width="9" height="9"/><text y="20" font-size="4">{{text}}</text>'
    files = {"cards.csv": LIST, "layout.svg": layout(body), "layout-spells.svg": layout()}
    pictures = ("icons/pearl.png", "icons/shell.png", "frame-1.png", "frame-2.png", "frame-3.png")
    found = read(fill(tmp_path, files | dict.fromkeys(pictures, SKETCH)) / source)
    assert (names_in(found), messages(found)) == (["Otter", "Heron", "Perch"], [])
    assert found.cards[0].size_mm == (50, 70)
    assert list(ignored_in(found)) == ([] if source else ["layout-spells.svg", "icons/shell.png"])


def test_a_decks_own_layout_goes_before_the_common_one_and_tokens_take_neither(tmp_path):
    rows = "name,deck,text\nOtter,Big animals,Draw.\nFlood,Events,Wet.\nBoat token,Bits,"
    files = {
        "cards.csv": rows,
        "layout.svg": layout(),
        "layout-big-animals.svg": layout(),
        "boat token.png": SKETCH,
    }
    styles = [deck.style and deck.style.layout for deck in read(fill(tmp_path, files)).decks]
    assert styles == ["layout-big-animals.svg", "layout.svg", None]


def test_what_cannot_be_read_is_reported_with_its_row(tmp_path):
    rows = f"name,text\nOtter,Draw.\nHeron,{'Pay one coin. ' * 400}\nPerch,\U0010fffd"
    too_long, no_letter = messages(read(fill(tmp_path, {"cards.csv": rows})))
    assert too_long.startswith("cards.csv, row 3: the text") and "does not fit" in too_long
    assert no_letter.startswith("cards.csv, row 4:") and "U+10FFFD" in no_letter


def test_each_deck_has_one_back_of_its_own(tmp_path):
    files = {"cards.csv": "name,deck\nOtter,Animals\nHeron,Animals\nFlood,Events", "otter.png": plain()}
    otter, heron, flood = (face_version(card.back) for card in read(fill(tmp_path, files)).cards)
    assert otter == heron != flood
    assert face_version(read(tmp_path, decks={"Events": DeckChoice(back="")}).cards[2].back) == "plain"


def test_choices_that_were_stored_by_a_cards_picture_still_hold(tmp_path):
    fill(tmp_path, {"cards.csv": LIST, "otter.png": SKETCH, "heron.png": SKETCH, "perch.png": SKETCH})
    found = read(
        tmp_path, moved={"otter.png": "Mine"}, counts={"heron.png": 4}, included={"perch.png": False}
    )
    assert decks_in(found) == {"Mine": ["Otter"], "cards": ["Heron"]} and found.cards[1].count == 4


def test_only_what_has_changed_is_drawn_again(opened, drawn):
    art = opened({"cards.csv": LIST, "otter.png": SKETCH, "pearl.png": SKETCH})
    for files, name in (
        ({"cards.csv": LIST.replace("Swim", "Dive")}, "Perch"),
        ({"otter.png": plain(BLUE, (60, 40))}, "Otter"),
        ({"pearl.png": plain(RED, (60, 40))}, "Heron"),
    ):
        before = versions(art)
        drawn.clear()
        fill(art.source, files)
        assert [card for card, version in versions(art.wait()).items() if version != before[card]] == [name]
        assert len(drawn) == 1


def test_a_broken_layout_keeps_the_last_good_cards(opened):
    art = opened({"cards.csv": LIST, "layout.svg": layout()})
    good = versions(art)
    for broken in ("", layout()[:-20]):
        fill(art.source, {"layout.svg": broken})
        assert versions(art.wait()) == good
        assert [message.partition(":")[0] for message in messages(art)] == ["layout.svg"]
    fill(art.source, {"layout.svg": layout(paper="#1e3cd2")})
    assert not art.wait().problems and near(small_colour(art.cards[0]), BLUE)


def test_a_change_to_many_cards_arrives_in_parts(opened, monkeypatch):
    monkeypatch.setattr("game.art.drawings.FIRST_SECONDS", 0)
    art = opened({"cards.csv": LIST, "layout.svg": layout()})
    small_colour(art.cards[2])
    published = []
    monkeypatch.setattr("game.art.live._prescale", lambda new, last: published.append(new))
    fill(art.source, {"layout.svg": layout(paper="#1e3cd2")})
    art.wait()
    blue = [[near(small_colour(card), BLUE) for card in each.cards] for each in published]
    assert blue[0] == [False, False, True] and blue[-1] == [True] * 3  # the one on screen comes first


def test_a_card_that_is_shown_large_is_sharpened_without_holding_up_the_frame(opened, drawn):
    art = opened({"cards.csv": "name\nOtter", "layout.svg": layout('<rect width="25" height="70"/>', "#fff")})

    def blurred_pixels():
        image = picture(art.cards[0].face, 750)
        return sum(20 < image.get_at((x, 500)).r < 235 for x in range(360, 390))

    soft, version = art.cards[0].face, versions(art)
    assert blurred_pixels() > 2
    polled(art, lambda: art.cards[0].face != soft)
    assert blurred_pixels() <= 1 and versions(art) == version and drawn[-1] == (750, 1050)


def test_bleed_is_drawn_for_a_design_and_given_back_to_a_picture(tmp_path):
    stripe = '<path d="M-9 0H-1V70H-9Z" fill="#1e3cd2"/>'
    files = {"cards.csv": "name\nOtter", "layout.svg": layout(stripe), "x/a.png": plain(GREEN)}
    files["x/b.png"] = encoded(with_bleed((825, 1125), (750, 1050)))
    otter, bare, bled = read(fill(tmp_path, files)).cards
    assert near(card_image(otter.face, otter.size_mm, BLEED_MM).getpixel((5, 400)), BLUE)
    assert near(colour_of(otter.face.art, x=0), RED)
    for card, edge in ((bare, GREEN), (bled, RED)):
        image = card_image(card.face, POKER, BLEED_MM)
        assert image.size == (825, 1125) and near(image.getpixel((5, 400)), edge)
        assert near(card_image(card.face, POKER).getpixel((0, 400)), GREEN)


def test_a_written_layout_gives_the_same_cards_and_replaces_nothing(tmp_path):
    found = read(fill(tmp_path, {"cards.csv": LIST, "otter.png": SKETCH, "pearl.png": SKETCH}))
    path = starters.layout_path(tmp_path, found, found.decks[0])
    starters.write_layout(path, found.decks[0])
    again = read(tmp_path)
    assert again.decks[0].style.layout == "layout.svg" and not again.problems and not again.ignored
    before, after = ([card.face.art.covering((100, 140)) for card in each.cards] for each in (found, again))
    assert before == after
    path.write_text("mine")
    with pytest.raises(UserError, match=r"layout\.svg"):
        starters.write_layout(path, found.decks[0])
    assert path.read_text() == "mine"


def test_a_layout_that_the_renderer_fails_on_keeps_the_last_good_cards(opened):
    art = opened({"cards.csv": "name\nOtter", "layout.svg": layout()})
    fill(art.source, {"layout.svg": layout('<circle r="1e9" stroke="red"/>')})
    assert [message.partition(": the file")[0] for message in messages(art.wait())] == ["layout.svg"]
    assert near(small_colour(art.cards[0]), RED)


def test_a_second_change_does_not_wait_for_the_first_to_be_drawn(opened, monkeypatch):
    art = opened({"cards.csv": "name\n" + "\n".join("ABCDEFGHIJKL"), "layout.svg": layout()})
    monkeypatch.setattr(live.ArtSet, "_next_scan", property(lambda _: 0, lambda *_: None), raising=False)
    monkeypatch.setattr("game.art.drawings.FIRST_SECONDS", 60)
    blue, image = [], DrawnPixels.image

    def draw_and_save_again(self, size):
        if b"#1e3cd2" in self.design.layout.data:
            blue.append(self)
            fill(art.source, {"layout.svg": layout(paper="#14a03c")} if self is blue[0] else {})
        return image(self, size)

    monkeypatch.setattr(DrawnPixels, "image", draw_and_save_again)
    fill(art.source, {"layout.svg": layout(paper="#1e3cd2")})
    polled(art, lambda: all(near(small_colour(card), (20, 160, 60)) for card in art.cards))
    assert 0 < len(blue) < len(art.cards)


def test_a_long_list_opens_before_all_of_it_is_drawn(opened, monkeypatch):
    monkeypatch.setattr("game.art.drawings.FIRST_SECONDS", 0)
    monkeypatch.setattr("game.art.drawings.MOST_AWAITED", 2)
    published = []
    monkeypatch.setattr("game.art.live._prescale", lambda new, last: published.append(new))
    opened({"cards.csv": LIST, "layout.svg": layout()})
    is_drawn = [[bool(card.face.art.detail) for card in each.cards] for each in published]
    assert is_drawn[0] == [True, False, False] and is_drawn[-1] == [True] * 3


def test_a_list_that_is_away_while_it_is_saved_loses_no_card(opened, drawn, monkeypatch):
    art = opened({"cards.csv": LIST, "otter.png": SKETCH, "pearl.png": SKETCH})
    drawn.clear()

    def finish_saving(seconds):
        if seconds == live.SLOW_SAVE_SECONDS:
            fill(art.source, {"cards.csv": LIST.replace("Swim", "Dive")})

    monkeypatch.setattr(live, "time", SimpleNamespace(sleep=finish_saving, monotonic=time.monotonic))
    (art.source / "cards.csv").unlink()
    polled(art, lambda: True)
    assert [card.text for card in art.cards][2:] == ["Dive."] and len(drawn) == 1


def test_an_illustration_is_copied_pixel_for_pixel(tmp_path):
    """The renderer's quick way would drop or double a row of any picture that is not of its box's size."""
    body = '<image href="{{@image}}" x="3.13" y="20.07" width="41.3" height="30.9"/>'
    found = read(fill(tmp_path, {"cards.csv": LIST, "layout.svg": layout(body), "otter.png": SKETCH}))
    design, stripes = found.cards[0].face.art.pixels.design, Image.new("RGB", (166, 124), "white")
    for x in range(0, 166, 2):
        stripes.paste("black", (x, 0, x + 1, 124))
    card = Image.open(io.BytesIO(render_here(draw(design, lambda key: stripes, (200, 280)).svg)))
    row = [card.getpixel((x, 140))[1] for x in range(14, 176)]
    assert all(abs(left - right) > 200 for left, right in pairwise(row))
