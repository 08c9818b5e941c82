import numpy as np
import pytest

from game.design import colours
from game.design.deck import design_deck, editable_layout, layout_size
from game.design.emblems import emblem_for
from game.design.model import LOOKS, DeckList, Layout
from game.design.plan import plan_of
from tests.game.design.cards import RED, colour_at, deck_of, designed, drawing, find, picture, problems

FERRY = {
    "Name": "Ferry",
    "Qty": "3",
    "Type": "Boat",
    "Cost": "2",
    "VP": "1",
    "Art": "red.png",
    "Text": "Move 2 {crate}.",
    "Flavor text": "Mind the gap.",
    "Needs": "A harbour on the northern shore",
    "ID": "A-1",
}
CRANE = FERRY | {"Name": "Crane", "Type": "Building", "Art": "", "Cost": "", "ID": "A-2"}
SIZES = (44.45, 63.5), (63.5, 44.45), (57.15, 88.9), (88.9, 63.5), (69.85, 120.65), (63.5, 63.5), (88.9, 127)


def test_columns_find_their_parts():
    plan = plan_of(deck_of(FERRY | {"Màu": "đỏ", "bonus_num": "2", "bonus_type": "wood"}), find)
    parts = [plan.cost, plan.colour, *plan.types, *plan.figures, *plan.flavour, *plan.small_print]
    assert [column.heading for column in parts] == ["Cost", "Màu", "Type", "VP", "Flavor text", "ID"]
    assert [[c.heading for c in detail] for detail in plan.details] == [
        ["Needs"],
        ["bonus_num", "bonus_type"],
    ]


def test_every_column_shows_or_is_reported():
    odd = {f"Stat {n}": "4" for n in range(8)} | {"a|b {c}": "x y", "@": "7", "*; if": "yes", "Cost ": "9"}
    row = FERRY | odd | {"Notes": "too strong", "Frame file": "gold.png"}
    deck = designed("classic", row)
    assert set(deck.unshown) == {"Notes", "Frame file"} and not deck.problems
    for heading in row.keys() - deck.unshown.keys() - {"Qty", "Art"}:
        changed = designed("classic", row | {heading: row[heading][:-1] + "5"})
        assert drawing(changed.fronts[0]).svg != drawing(deck.fronts[0]).svg, heading


def test_columns_beyond_all_room_are_reported():
    deck = designed("classic", FERRY | {f"Line {n}": "a word" for n in range(500)})
    assert "no room" in str(deck.unshown["Line 499"])


def test_an_edited_cell_changes_only_its_card():
    before = designed("classic", FERRY, CRANE)
    after = designed("classic", FERRY | {"Qty": "9"}, CRANE | {"Text": "Lift a crate. " * 30, "VP": "3"})
    assert len({before.fronts[0], after.fronts[0]}) == 1 and before.back == after.back
    assert before.fronts[1] != after.fronts[1]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", SIZES)
def test_a_usual_card_is_legible_in_every_size(look, size):
    deck = design_deck(deck_of(FERRY, CRANE, size=size), look, find)
    assert [problems(design) for design in (*deck.fronts, deck.back)] == [[], [], []]
    assert RED in {colour for _count, colour in picture(deck.fronts[0]).getcolors(10**5)}


@pytest.mark.parametrize("look", LOOKS)
def test_the_editable_layout_gives_the_same_cards(look):
    rows = deck_of(FERRY, CRANE, CRANE | {"Text": "Lift a crate. " * 40}, size=(88.9, 57.15))
    own = Layout("layout.svg", editable_layout(rows, look, find).encode())
    automatic, read_back = design_deck(rows, look, find), design_deck(rows, own, find)
    assert layout_size(own) == rows.size_mm and not read_back.problems and not read_back.unshown
    for first, second in zip(
        (*automatic.fronts, automatic.back), (*read_back.fronts, read_back.back), strict=True
    ):
        assert drawing(first) == drawing(second)


@pytest.mark.parametrize("look", ["classic", "bold"])
def test_the_ground_goes_on_into_the_bleed(look):
    deck = designed(look, FERRY)
    for design in (deck.fronts[0], deck.back):
        assert colour_at(design, -2.5, -2.5, bleed=3) != (255, 255, 255)
        trimmed = np.asarray(picture(design, bleed=3))[6:-6, 6:-6]
        assert np.abs(trimmed.astype(int) - np.asarray(picture(design))).mean() < 2


def test_the_light_look_saves_ink():
    def ink(look):
        deck = designed(look, CRANE)
        return max(1 - np.asarray(picture(design)).mean() / 255 for design in (deck.fronts[0], deck.back))

    assert ink("light") < 0.1 < 0.3 < ink("classic")


def test_types_and_decks_differ_in_colour():
    deck = designed("classic", *(FERRY | {"Type": f"Kind {letter}"} for letter in "ABCDEFGHIJ"))
    assert len({design.colours for design in deck.fronts}) == 10
    names = ["Cards", "Junk", "Friends"]
    backs = [design_deck(DeckList(name, (), {}, (), beside=names), "bold", find).back for name in names]
    assert len({back.colours for back in backs}) == 3


@pytest.mark.parametrize(
    ("cell", "same"),
    [
        ("Đỏ", "red"),
        ("màu xanh lá", "GREEN"),
        ("F80000", "#f80000"),
        ("#f00", "rgb(255,0,0)"),
        ("lam đậm", "deep blue"),
    ],
)
def test_colours_by_name_and_code(cell, same):
    assert colours.parse(cell) == colours.parse(same) is not None


def test_a_cell_that_is_no_colour_is_reported_with_its_row():
    deck = designed("bold", FERRY | {"Colour": "red"}, CRANE | {"Colour": "bleu"})
    assert [(row, str(why)) for row, why in deck.problems] == [(1, "“bleu” is not a colour.")]


@pytest.mark.parametrize("code", ["#ffffff", "#ffff00", "#000000", "#777777", "#ff0000", "#00ffff"])
def test_words_read_on_any_colour(code):
    shade = {name: of(code) for name, of in colours.SHADES.items()}
    pairs = [(code, shade["ink"]), (shade["deep"], colours.WHITE), (shade["dark"], shade["pale"])]
    assert min(colours.contrast(*pair) for pair in pairs) >= colours.READABLE


def headings(columns):
    return [column.heading for column in columns]


def test_only_its_heading_puts_a_figure_in_the_top_corner():
    def corner(**cells):
        cost = plan_of(deck_of({"Name": "Mill", **cells}), find).cost
        return cost and cost.heading

    assert corner(Players="3+") is None
    assert corner(Cost="{X}{G}{G}{G}{G}", Power="2") == corner(Cost="2 wood, 1 ore") == "Cost"
    assert corner(wood_cost="1", stone_cost="2") is None


def test_figures_that_no_card_has_together_all_get_badges():
    goods = ["String", "Wood", "Metal", "Glass", "Duct tape", "Rubber", "Cloth"]
    rows = [{"Name": "Junk", "Players": "1+", one: "2"} for one in goods]
    assert headings(plan_of(deck_of(*rows), find).figures) == ["Players", *goods]
    assert (
        len(
            {
                drawing(design).svg.count('<g transform="translate')
                for design in designed("bold", *rows).fronts
            }
        )
        == 1
    )


@pytest.mark.parametrize("size", SIZES[:3])
def test_no_label_is_cut(size):
    labels = ["Bottom middle", "Out middle", "Victory points", "Initiative", "Top right"]
    deck = deck_of({"Name": "Jump", **dict.fromkeys(labels, "1")}, size=size)
    assert all(label in editable_layout(deck, "classic") for label in labels)
    assert problems(design_deck(deck, "classic", find).fronts[0]) == []


@pytest.mark.parametrize("row", [FERRY, CRANE, CRANE | {"Text": "Lift a crate. " * 30}])
@pytest.mark.parametrize(("heading", "cells"), [("Icon", "♠♥"), ("Symbol", ("Fe", "Au")), ("Link", "AB")])
def test_a_column_shows_beside_art_and_long_text(row, heading, cells):
    deck = designed("light", *(row | {heading: cell} for cell in cells))
    assert len({drawing(design).svg for design in deck.fronts}) == 2


@pytest.mark.parametrize(
    ("title", "emblem"),
    [
        ("Fire wolves", "{fire}"),
        ("Old Bear", "🐻"),
        ("Đèn lồng đỏ", "🏮"),
        ("Level 12", "12"),
        ("The Zorb", "Z"),
    ],
)
def test_a_card_without_art_gets_an_emblem_from_its_title(title, emblem):
    assert emblem_for(title, "").removesuffix("\ufe0e") == emblem
