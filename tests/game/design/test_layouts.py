import base64
from xml.etree import ElementTree

import pytest

from game.design.deck import layout_size
from game.design.model import Layout
from game.text import UserError
from tests.game.art.files import plain
from tests.game.design.cards import (
    BLUE,
    RED,
    WHITE,
    colour_at,
    designed,
    drawing,
    inked,
    layout,
    problems,
)

NAME = '<text x="5" y="80" font-size="5">{{Name}}</text>'
LONG = "Move two crates from any boat to any other boat."


def card(inside, **cells):
    return designed(layout(inside), {"Name": "Ferry", **cells}).fronts[0]


@pytest.mark.parametrize(
    "text",
    [
        '<text style="font-size:5px;white-space:pre;shape-inside:url(#b)" transform="translate(10,20)">'
        '<tspan x="0" y="4"><tspan>{{Te</tspan></tspan><tspan x="0" y="10">xt}}</tspan></text>'
        '<defs><rect id="b" width="30" height="20"/></defs>',
        '<flowRoot transform="matrix(.5,0,0,.5,10,20)" style="font-size:10px"><flowRegion>'
        '<rect width="60" height="40"/></flowRegion>'
        "<flowPara>{{ <flowSpan>text</flowSpan> }}</flowPara></flowRoot>",
        '<g id="Rules"><rect id="box, guide_2" x="10" y="20" width="30" height="20" fill="red"/>'
        '<text id="{{Text}}" font-size="5"><tspan x="10" y="25">Some sample words</tspan></text></g>',
        "<style>.a{font-size:5px}</style>"
        '<rect data-name="box" x="10" y="20" width="30" height="20" fill="none"/>'
        '<text class="a" transform="translate(10 25)">{{TEXT}}</text>',
    ],
    ids=["Inkscape 1", "Inkscape 0.92", "Figma", "Illustrator"],
)
def test_each_editors_box_gives_the_same_text(text):
    assert inked(card(text, Text=LONG)) == pytest.approx((10, 21, 39, 39), abs=1.6)


def test_text_without_a_box_keeps_its_place_and_stays_on_the_card():
    title = '<text x="30" y="20" font-size="8" text-anchor="middle">{{Name}}</text>'
    for name in ("HE", "THE HARBOUR MASTER"):
        left, _top, right, bottom = inked(card(title, Name=name))
        assert (left + right) / 2 == pytest.approx(30, abs=0.6) and left > 1 and bottom <= 20.5


def test_a_huge_figure_shrinks_before_it_leaves_the_card():
    assert inked(card('<text x="25" y="50" font-size="30">{{Name}}</text>', Name="Skip"))[2] < 59


def test_text_shrinks_before_figmas_clip_cuts_it():
    text = '<g clip-path="url(#c)"><text x="10" y="20" font-size="9">{{Name}}</text></g>'
    text += '<clipPath id="c"><rect width="12" height="12" transform="translate(10 10)"/></clipPath>'
    _left, top, right, _bottom = inked(card(text, Name="HHHH"))
    assert right <= 22 and top > 16


def test_figmas_text_is_centred_by_its_name():
    title = '<text id="{{Name}}, centre" font-size="8"><tspan x="24" y="20">HH</tspan></text>'
    left, _top, right, _bottom = inked(card(title, Name="HHHHH"))
    assert (left + right) / 2 == pytest.approx(30, abs=0.6)


def test_a_line_or_a_phrase_goes_with_its_empty_cell():
    lines = '<text font-size="4"><tspan sodipodi:role="line" x="5" y="9">Range {{Range}}</tspan>'
    lines += '<tspan sodipodi:role="line" x="5" y="14">Cost {{Cost}} · {{Name}}</tspan></text>'
    assert inked(card(lines, Range="", Cost="")) == inked(
        card('<text font-size="4" x="5" y="9">{{Name}}</text>')
    )


@pytest.mark.parametrize(
    ("name", "cell", "is_shown"),
    [
        ('inkscape:label="Badge; if {{Giá}}"', "0", True),
        ('inkscape:label="if {{Giá}}"', "", False),
        ('inkscape:label="unless {{Giá}}" style="display:none"', "", True),
        ('id="if {{Gi&#195;&#161;}} = free_2"', "Free", True),
        ('id="if {{Giá}} = free"', "3", False),
    ],
)
def test_parts_hide_by_their_cells(name, cell, is_shown):
    design = card(f'<g {name}><rect x="5" y="5" width="9" height="9" fill="red"/></g>', Giá=cell)
    assert colour_at(design, 9, 9) == (RED if is_shown else WHITE)


@pytest.mark.parametrize(
    "paint",
    ['fill="{{Tint}}"', 'style="fill:{{Tint}}"', 'fill="#{{Tint}}"', 'id="fill {{Tint}}" style="fill:red"'],
)
def test_a_colour_comes_from_its_cell(paint):
    assert colour_at(card(f'<rect width="9" height="9" {paint}/>', Tint="0000ff"), 4, 4) == BLUE


SAMPLE = f"data:image/png;base64,{base64.b64encode(plain(RED)).decode()}"


@pytest.mark.parametrize(
    "frame",
    [
        '<image x="10" y="10" width="40" height="20" preserveAspectRatio="none" xlink:href="{{Art}}"/>',
        '<image x="10" y="10" width="40" height="20" preserveAspectRatio="xMidYMid slice" '
        'href="%7B%7BSign%7D%7D.png"/>',
        '<path id="picture {{image}}" d="M10 10h40v20H10z" fill="red"/>',
        '<rect id="{{Art}}" x="10" y="10" width="40" height="20" rx="1" fill="url(#pattern0)"/><defs>'
        '<pattern id="pattern0" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use xlink:href="#image0"/></pattern>'
        f'<image id="image0" width="1" height="1" xlink:href="{SAMPLE}"/></defs>',
    ],
)
def test_a_picture_fills_its_frame(frame):
    design = card(frame, Art="blue.png", Sign="blue")
    assert inked(design) == (10, 10, 50, 30) and colour_at(design, 12, 12) == BLUE
    assert SAMPLE not in drawing(design).svg


def test_backgrounds_that_reach_the_edge_go_on_into_the_bleed():
    design = card(
        '<g clip-path="url(#c)"><rect width="60" height="90" fill="red"/>'
        '<rect width="60" height="30" id="picture {{Art}}"/>'
        '</g><defs><clipPath id="c"><rect width="60" height="90"/></clipPath></defs>',
        Art="blue.png",
    )
    assert [colour_at(design, x, y, bleed=3) for x, y in ((-2.5, -2.5), (62, 92), (9, 31))] == [
        BLUE,
        RED,
        RED,
    ]


@pytest.mark.parametrize(
    ("page", "size"),
    [
        ('width="2.5in" height="3.5in"', (63.5, 88.9)),
        ('width="88.9mm" height="57.15mm" viewBox="0 0 336 216"', (88.9, 57.15)),
        ('width="525" height="750"', (44.45, 63.5)),
        ('width="825" height="1125" viewBox="0 0 825 1125"', (63.5, 88.9)),
        ('viewBox="0 0 500 700"', (63.5, 88.9)),
    ],
)
def test_the_size_of_a_layout(page, size):
    assert layout_size(layout(NAME, page)) == size


def test_a_rectangle_marks_where_the_card_is_cut():
    assert layout_size(layout(NAME + '<rect id="trim" x="5" y="5" width="50" height="70"/>')) == (50, 70)


def test_the_back_shows_only_what_all_cards_share():
    back = '<g inkscape:label="Back" style="display:none"><rect width="9" height="9" fill="{{Tint}}"/>'
    back += '<text x="20" y="40" font-size="5">{{Name}}</text></g>'
    deck = designed(layout(NAME + back), {"Name": "A", "Tint": "#00f"}, {"Name": "B", "Tint": "#00f"})
    assert inked(deck.back) == (0, 0, 9, 9) and colour_at(deck.back, 4, 4) == BLUE
    assert colour_at(deck.fronts[0], 4, 4) == WHITE


@pytest.mark.parametrize(
    "cell",
    ['"/><image href="a.png"/>', "red;fill:url(a.svg)", "</text><script/>", "{{Name}}", "../a.png", "&x;\0"],
)
def test_a_cell_stays_text(cell):
    design = card(
        '<rect width="{{X}}" height="9" style="fill:{{X}};opacity:{{X}}"/><use href="#{{X}}"/>'
        '<image width="9" height="9" href="{{X}}"/><text x="5" y="30" font-size="4">{{X}}</text>'
        '<text><textPath href="#p">{{X}}</textPath></text>',
        X=cell,
    )
    elements = list(ElementTree.fromstring(drawing(design).svg).iter())
    assert {e.tag.partition("}")[2] for e in elements} == {
        "svg",
        "g",
        "rect",
        "use",
        "path",
        "text",
        "textPath",
    }
    assert not any(cell in value for element in elements for value in element.attrib.values())
    assert "takes a plain word or a number" in problems(design)[0]


def test_a_link_that_is_not_in_the_source_is_dropped_and_reported():
    deck = designed(
        layout(NAME + '<image id="Logo" width="9" height="9" href="../logo.png"/>'), {"Name": "A"}
    )
    assert "logo" not in drawing(deck.fronts[0]).svg
    assert (
        str(deck.problems[0][1])
        == "layout.svg, element “Logo”: its picture “../logo.png” is not in the source."
    )


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (
            '<text id="Price">{{Cots}}</text>',
            "“Price”: the deck “Market” has no column “Cots”. Did you mean “Cost”?",
        ),
        ('<text id="Price">{{Cost}</text>', "“Price”: “{{Cost}” lacks its closing braces."),
        ('<path id="{{Cost}}" d="M0 0h1v1z"/>', "“{{Cost}}”: its text was turned into outlines"),
        (
            '<g id="text7" aria-label="{{Cost}}"><path d="M0 0h1v1z"/></g>',
            "“text7”: its text was turned into",
        ),
        ('<text id="t" font-family="Nonesuch">A</text>', "“t”: the font “Nonesuch” is not installed"),
    ],
)
def test_a_fault_names_the_file_and_the_element(part, words):
    deck = designed(layout(NAME + part), {"Name": "A", "Cost": "1", "Text": "B", "Qty": "2"})
    assert f"layout.svg, element {words}" in str(deck.problems[0][1])
    assert {heading: str(why) for heading, why in deck.unshown.items()} == dict.fromkeys(
        ("Cost", "Text"), "layout.svg has no place for it."
    )


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (lambda: layout("\n<g>"), "line 2 is not valid SVG"),
        (lambda: Layout("layout.svg", b"<html/>"), "not an SVG"),
        (lambda: Layout("layout.svg", b'<!DOCTYPE svg [<!ENTITY a "b">]><svg/>'), "entities"),
        (lambda: layout('<path d="M0 0h1v1z"/>'), "turned into outlines"),
        (lambda: layout(NAME, ""), "no width and height"),
        (lambda: layout(NAME, 'width="5mm" height="9mm"'), "from 10 to 1000 mm"),
        (lambda: layout(NAME + "<style>a{fill:{{Name}}}</style>"), "style sheet"),
        (lambda: layout(NAME + "<g/>" * 10_000), "at most 10000 elements"),
        (lambda: layout("<g>" * 102 + NAME + "</g>" * 102), "100 levels"),
        (lambda: layout(NAME + " " * 20 * 1024**2), "at most 20 MB"),
    ],
)
def test_a_layout_that_cannot_be_used_is_refused(file, words):
    with pytest.raises(UserError, match=f"layout.svg.*{words}"):
        layout_size(file())


def test_a_number_too_large_to_draw_is_reported_with_its_element():
    design = card('<g id="Pips"><circle r="{{X}}"/></g>', X="1e9")
    assert problems(design)[0].startswith("layout.svg, element “Pips › <circle>”: “1e9” cannot set r")
    assert inked(design) is None


def test_a_mistyped_colour_code_is_reported():
    deck = designed(layout('<rect width="9" height="9" fill="{{Tint}}"/>'), {"Tint": "Boat"}, {"Tint": "#12"})
    assert [(row, str(why)) for row, why in deck.problems] == [(1, "“#12” is not a colour.")]


def test_a_column_that_is_only_hidden_or_on_the_back_is_reported():
    parts = (
        '<text y="9">{{Name}}</text><g style="display:none"><text>{{Old}}</text></g>'
        '<g id="back"><text y="9">{{Era}} {{Set}}</text></g>'
    )
    deck = designed(layout(parts), *({"Name": "A", "Old": "x", "Era": era, "Set": "B"} for era in "12"))
    assert set(deck.unshown) == {"Old", "Era"} and "only the back" in str(deck.unshown["Era"])


@pytest.mark.parametrize(("order", "left"), [("row", 10), ("row; centre", 16), ("row; right", 22)])
def test_a_row_closes_up_over_its_hidden_parts(order, left):
    boxes = "".join(
        f'<rect id="if {{{{{name}}}}}" x="{10 + 12 * at}" y="10" width="10" height="10"/>'
        for at, name in enumerate("ABC")
    )
    assert inked(card(f'<g id="{order}">{boxes}</g>', A="1", B="", C="1")) == (left, 10, left + 22, 20)


def test_words_that_inkscape_left_with_no_turn_are_set_like_the_others():
    words = '<g id="if {{X}}"><text x="5" y="20" font-size="6"><tspan %s>Action</tspan></text></g>'
    assert drawing(card(words % 'rotate="0 0"', X="1")) == drawing(card(words % "", X="1"))
