"""Every piece has its true size and outline, and is printed at that size."""

import pytest
from PIL import Image, ImageDraw

from game.art.face import face_of_picture
from game.art.picture import Picture, Pixels
from game.art.shapes import POKER, printed_size, trimmed_size
from game.art.true_size import true_dpi
from sprites.printing.print_face import print_face
from tests.game.art.files import GREEN, encoded, fill, pixels_of, read, with_bleed


@pytest.mark.parametrize(
    ("pixels", "dpi", "name", "mm"),
    [
        ((750, 1050), None, "", POKER),
        ((1500, 2100), 300, "painted large", POKER),
        ((1024, 1434), 72, "treasure map", POKER),
        ((675, 1050), None, "bridge", (57.15, 88.9)),
        ((750, 1125), None, "bridge with bleed", (57.15, 88.9)),
        ((525, 750), None, "mini", (44.45, 63.5)),
        ((1200, 1650), 600, "mini with bleed", (44.45, 63.5)),
        ((450, 600), None, "a photo", (63.5, 84.67)),
        ((1497, 897), None, "tarot on its side", (120.65, 69.85)),
        ((1125, 1125), 300, "square", (88.9, 88.9)),
        ((1125, 1725), None, "jumbo", (88.9, 139.7)),
        ((675, 675), None, "tile", (50.8, 50.8)),
        ((512, 512), None, "gold token", (25.4, 25.4)),
        ((900, 600), None, "room_3x2", (76.2, 50.8)),
        ((900, 600), 96, "mat 30x20cm", (300, 200)),
        ((3000, 3000), 150.0124, "", (508, 508)),
        ((1754, 2480), 150, "", (297, 420)),
        ((6000, 4000), 72, "GameBoard", (508, 338.67)),
        ((100, 100), 1e9, "", (63.5, 63.5)),
    ],
)
def test_a_size_comes_from_the_resolution_the_pixels_or_the_name(pixels, dpi, name, mm):
    found = true_dpi(pixels, dpi, name)
    assert printed_size(trimmed_size(pixels, dpi=found), found) == pytest.approx(mm, abs=0.1)


def test_printers_templates_lose_their_bleed(tmp_path):
    faces = {
        (816, 1110): (744, 1038),
        (600, 825): (525, 750),
        (825, 1125): (750, 1050),
        (900, 1500): (825, 1425),
    }
    files = {
        f"{at}.bmp": encoded(with_bleed(*pair), "BMP", dpi=(300, 300))
        for at, pair in enumerate(faces.items())
    }
    pictures = [card.face.art for card in read(fill(tmp_path, files)).cards]
    assert [picture.size for picture in pictures] == list(faces.values())
    assert [round(picture.bleed_mm, 1) for picture in pictures] == [3.0, 3.2, 3.2, 3.2]
    assert {colour for picture in pictures for _count, colour in pixels_of(picture).getcolors()} == {GREEN}


def drawn(size, draw):
    image = Image.new("RGBA", size)
    draw(ImageDraw.Draw(image), (0, 0, size[0] - 1, size[1] - 1))
    return Picture("", size, Pixels(image), 300)


@pytest.mark.parametrize(
    ("size", "draw", "outline"),
    [
        ((520, 600), lambda pen, box: pen.regular_polygon((260, 300, 300), 6, 30, "red"), (True, "pointy")),
        ((300, 300), lambda pen, box: pen.regular_polygon((150, 150, 140), 6, 0, "red"), (True, "flat")),
        ((260, 300), lambda pen, box: pen.ellipse(box, "red"), (True, None)),
        ((250, 350), lambda pen, box: pen.polygon([(125, 0), (250, 350), (0, 350)], "red"), (True, None)),
        ((250, 350), lambda pen, box: pen.rounded_rectangle(box, 25, "red"), (False, None)),
        ((300, 300), lambda pen, box: pen.rectangle(box, None, "red", 30), (False, None)),
        ((250, 350), lambda pen, box: pen.text((40, 40), "Otter", "black"), (False, None)),
    ],
    ids=["pointy hexagon", "flat hexagon", "oval", "triangle", "rounded card", "window", "bare words"],
)
def test_transparency_makes_a_cutout_but_not_of_a_card(size, draw, outline):
    picture = drawn(size, draw)
    assert (picture.is_cutout, picture.hexagon) == outline


def test_nothing_is_printed_around_a_cutout():
    disc = drawn((100, 100), lambda pen, box: pen.ellipse(box, "red"))
    assert print_face(face_of_picture("disc", disc), 100).getpixel((2, 2)) == (255, 255, 255)
