"""A user's art on the games' faces."""

import pygame
import pytest
from PIL import Image, ImageDraw

from scenes.games.diary import drawing as diary
from scenes.games.nox import drawing as nox
from scenes.games.phase10 import drawing as phase10
from sprites.faces import covering, picture
from sprites.palette import PAPER
from sprites.printing.print_face import print_face
from tests.game.art.files import BLUE, GREEN, RED, YELLOW, encoded, messages, near, plain


def share(face, colour):
    image = picture(face, 100)
    return pygame.mask.from_threshold(image, colour, (9, 9, 9)).count() / (image.width * image.height)


def test_a_faces_own_file_is_whole_and_a_familys_is_under_the_figures(opened):
    art = opened({"r 05.png": plain(GREEN), "RED.png": plain(YELLOW), "blue/7.png": plain()}, "phase10")
    own, sibling = (art.apply_art(phase10.number_card(f"R{n}", n, "red")) for n in (5, 6))
    assert share(own, GREEN) > 0.98
    assert 0.4 < share(sibling, YELLOW) < 0.8
    assert art.apply_art(phase10.BACK) is phase10.BACK
    assert (len(art.now.uses), art.now.uses["B7"].file, art.problems) == (13, "blue/7.png", ())


def test_the_user_switches_whole_and_illustration(opened):
    art = opened({"1.png": plain(YELLOW), "green.png": plain(RED)}, "nox")
    art.set_whole("1.png", False)
    art.set_whole("green.png", True)
    art.wait()
    assert 0.4 < share(art.apply_art(nox.card(1, "blue")), YELLOW) < 0.85
    assert share(art.apply_art(nox.card(2, "green")), RED) > 0.98


def test_what_shows_the_state_of_play_stays_on_top(opened):
    square = plain(GREEN, (50, 50))
    art = opened({"medal-49.png": square, "student-o-tach.png": plain(GREEN)}, "diary")
    assert 0.6 < share(art.apply_art(diary.medal("medal-49", 4, 9, 1)), GREEN) < 0.9
    token = art.apply_art(diary.token("student-o-tach", "o-tach", (*BLUE, 255)))
    assert share(token, GREEN) > 0.3 and share(token, BLUE) > 0.2


@pytest.mark.parametrize("file", ["1.png", "blue.png"])
def test_art_of_another_shape_is_never_stretched(opened, file):
    wide = Image.new("RGB", (400, 200), YELLOW)
    ImageDraw.Draw(wide).circle((200, 130), 40, GREEN)
    face = opened({file: encoded(wide)}, "nox").apply_art(nox.card(1, "blue"))
    image = picture(face, 400)
    (disc,) = pygame.mask.from_threshold(image, GREEN, (30, 30, 30)).get_bounding_rects()
    assert abs(disc.width - disc.height) <= 2
    assert (image.get_at((200, 500)) == PAPER) == face.whole


@pytest.mark.parametrize("files", [{}, {"1.png": plain(size=(70, 50))}, {"blue.png": plain()}])
def test_print_and_table_show_the_same_face(opened, files):
    face = opened({"table.png": plain(), **files}, "nox").apply_art(nox.card(1, "blue"))
    printed, shown = print_face(face, 200), picture(face, 200)
    points = [(x, y) for x in range(15, 190, 10) for y in range(15, 270, 10)]
    assert sum(near(printed.getpixel(point), shown.get_at(point), 30) for point in points) > 0.95 * len(
        points
    )


def test_backdrops_and_backs(opened):
    files = {"table.png": plain(RED), "table-winter.png": plain(BLUE), "back.png": plain(GREEN)}
    art = opened({**files, "medal[back].png": plain(YELLOW, (9, 9))}, "diary")
    colours = [
        covering(art.backdrop(f"table-{season}"), (64, 36)).get_at((0, 0)) for season in ("autumn", "winter")
    ]
    assert colours == [RED, BLUE]
    assert share(art.apply_art(diary.experience_back("o-tach")), GREEN) > 0.7
    assert share(art.apply_art(diary.MEDAL_BACK), YELLOW) > 0.98


def test_a_stray_comes_with_the_nearest_names_and_can_be_assigned(opened, tmp_path):
    art = opened({"gren.png": plain(YELLOW), "1.png": plain(), "cards.csv": "number,colour\n1,blue"}, "nox")
    assert [stray.nearest[0] for stray in art.now.strays] == ["green"]
    assert messages(art)[0].startswith("gren.png: it matches no face. The nearest names are green")
    art.assign("gren.png", "1")
    again = opened(game="nox")
    assert (again.now.uses["1"].file, again.problems) == ("gren.png", ())
    assert sorted(path.name for path in (tmp_path / "art").iterdir()) == ["1.png", "cards.csv", "gren.png"]


def test_of_two_files_for_a_face_the_closer_name_wins(opened):
    art = opened(["01.png", "1.png"], "nox")
    assert messages(art) == ["01.png: it is not used, because 1.png is also for “1”."]


def test_a_card_list_can_name_a_games_faces(opened):
    art = opened({"wolf.png": plain(), "list.csv": "name,image\n3,wolf\n4,wolf"}, "nox")
    assert (list(art.now.uses), art.problems) == (["3", "4"], ())


def test_free_cards_have_faces_of_their_own_shape(opened):
    long_text = "<b>& " + "w" * 90 + " chữ" * 900
    art = opened({"wide.png": plain(GREEN, (200, 100)), "l.csv": f"name,text\nLuật,{long_text}\nOther,"})
    words, other, wide = art.cards
    assert picture(wide.face, 100).size == picture(wide.back, 100).size == (100, 50)
    assert share(wide.face, GREEN) > 0.98 and wide.back.is_back
    assert picture(words.face, 100).size == picture(other.face, 100).size == (100, 140)
    assert all(0.1 < share(card.face, PAPER) < 0.9 for card in (words, other))
    assert share(words.face, PAPER) != share(other.face, PAPER)
