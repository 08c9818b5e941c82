import pygame
import pytest

from game.notes import Note
from game.records import saves
from game.text import LANGUAGES, set_language
from scenes.core.dialog import Alert
from scenes.studio.studio import Studio, game_titles
from scenes.table.layout import PlayMove
from scenes.table.play import PlayScene
from sprites.canvas import centred
from sprites.marks import FaceMark, Icon
from tests.scenes.driver import Driver, normal_move
from tests.scenes.fit import check_fit
from tests.scenes.studio.art_files import CYAN, LIME, MAGENTA, drop, loaded, paint, pixels_of, until


@pytest.fixture
def art(tmp_path):
    return paint(tmp_path / "art", blue=MAGENTA, _7=CYAN, grene=LIME)


@pytest.fixture
def studio(driver, art):
    driver.push("studio")
    drop(driver, art)
    return driver.scene


def names(studio, showing):
    return [item.name for item in studio.state.listed(showing)]


def test_the_gallery_tells_covered_from_missing(driver, studio):
    assert names(studio, "covered") == ["1", "4", "7", "9", "11", "15"]
    driver.push("missing")
    assert driver.control("face/2")
    assert not driver.control("face/7")


def test_a_stray_file_is_dragged_onto_a_face_and_is_not_changed(driver, studio, art):
    before = {path: path.read_bytes() for path in art.iterdir()}
    ((cell, stray),) = studio.gallery.strays
    assert stray.nearest[0] == "green"
    driver.drag(cell.center, driver.control("face/12").rect.center)
    loaded(driver, "nox")
    assert studio.state.game_art.art.uses["12"].file == "grene.png"
    assert {path: path.read_bytes() for path in art.iterdir()} == before
    driver.push("unassign")
    loaded(driver, "nox")
    assert "12" not in names(studio, "covered")


def test_a_stray_file_takes_its_nearest_name(driver, studio):
    driver.click(studio.gallery.strays[0][0].center)
    driver.push("use as/green")
    loaded(driver, "nox")
    assert {"2", "5", "12", "14"} <= set(names(studio, "covered"))


def test_a_whole_face_becomes_an_illustration(driver, studio):
    driver.push("face/7")
    whole = pixels_of(driver, CYAN)
    driver.push("illustration")
    loaded(driver, "nox")
    assert 0 < pixels_of(driver, CYAN) < whole


def test_warnings_are_listed_and_lead_to_their_face(driver, studio, art):
    paint(art, size=(100, 140), _14=LIME)
    loaded(driver, "nox")
    assert "14" in names(studio, "warned")
    driver.push("findings")
    driver.push(next(c.id for c in driver.scene.page.controls if "dpi" in c.label))
    assert (driver.scene, studio.state.item.name) == (studio, "14")


def test_two_sets_stand_side_by_side(driver, studio, tmp_path):
    drop(driver, paint(tmp_path / "other", _7=LIME))
    driver.push("face/7")
    driver.point((5, 5))
    for buttons in ([], ["previews"], ["zoom"]):
        driver.push(*buttons)
        assert pixels_of(driver, CYAN) > 2000
        assert pixels_of(driver, LIME) > 2000


def test_the_studio_opens_as_it_was_left(driver, studio, art):
    later = Driver(preferences=driver.app.ui.preferences)
    assert not any(later.app.services.art_library["nox"].sets)
    later.push("studio")
    assert later.scene.state.game_art.current.source == art
    later.close()


@pytest.mark.parametrize(
    ("game", "name"),
    [("nox", "7"), ("phase10", "S"), ("diary", "back-experience-o-tach"), ("manhattan", "reactor-4")],
)
def test_see_it_in_play(driver, game, name):
    driver.push("studio", f"game/{game}")
    studio = driver.scene
    (studio.state.selected,) = [each.id for each in studio.state.items if each.name.endswith(name)][:1]
    driver.push("play")
    until(driver, lambda: isinstance(driver.scene, PlayScene))
    table = driver.scene
    assert studio.state.selected in {piece.face.name for piece in table.view.layout.pieces}
    assert table.screen.person_to_move
    assert table.host.match.steps
    table.perform(PlayMove(normal_move(table.host.match)))
    assert saves.list_saves() == []
    driver.push("studio")
    assert driver.scene is studio


def test_templates_are_written_and_then_shown(driver, tmp_path):
    driver.push("studio", "templates", "plain")
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(tmp_path)))
    until(driver, lambda: isinstance(driver.scene, Alert))
    driver.push("close")
    loaded(driver, "nox")
    assert driver.scene.state.game_art.current.source == tmp_path / "nox-art"
    assert names(driver.scene, "missing") == []


def test_print_and_play_writes_a_pdf_outside_the_art(driver, studio, own_home):
    driver.push("print", "paper/letter", "make")
    until(driver, lambda: isinstance(driver.scene, Alert))
    (pdf,) = (own_home / "exports").iterdir()
    assert pdf.read_bytes().startswith(b"%PDF")


def test_art_dropped_on_the_home_screen_asks_for_its_game(driver, art):
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(art)))
    check_fit(driver)
    driver.push("phase10")
    assert isinstance(driver.scene, Studio)
    assert driver.app.services.art_library["phase10"].current.source == art


def test_the_file_chooser_walks_folders_and_takes_a_typed_path(driver, art):
    driver.app.ui.preferences.last_folder = str(art.parent)
    driver.push("studio", "choose/0")
    driver.push(next(c.id for c in driver.scene.page.controls if getattr(c, "label", "") == "art"))
    assert {"7.png", "blue.png"} <= set(driver.labels())
    driver.push("use")
    assert driver.scene.state.game_art.current.source == art

    driver.push("choose/1")
    driver.app.scenes.top.press("path")
    driver.type(f'"{art / "7.png"}"')
    driver.key(pygame.K_RETURN)
    assert driver.scene.state.game_art.current.source == art / "7.png"


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_fits(driver, studio, language):
    set_language(language)
    driver.push("face/7")
    check_fit(driver)
    driver.click(studio.gallery.strays[0][0].center)
    check_fit(driver)
    driver.push("put back")
    for button in ("previews", "zoom", "findings", "notes", "templates", "print"):
        driver.push(button)
        check_fit(driver)
        driver.push("close")
    for game in game_titles():
        driver.push(f"game/{game}")
        while driver.control("next") and not driver.control("next").why_not:
            check_fit(driver)
            driver.push("next")
        check_fit(driver)


def test_badges_stand_clear_of_the_faces_and_beside_their_own_set(driver, studio, art, tmp_path):
    drop(driver, paint(tmp_path / "other", size=(100, 140), _7=LIME))
    driver.app.services.notebook.add(Note("nox", "NOX", "7", "Too dark", art=str(art)), b"", b"")
    studio.refresh()
    cell, marks = driver.control("face/7").rect, studio.page.marks
    icons = [mark for mark in marks if isinstance(mark, Icon) and cell.contains(mark.rect)]
    sides = sorted((icon.name, "AB"[icon.rect.centerx > cell.centerx]) for icon in icons)
    assert sides == [("check", "A"), ("check", "B"), ("pin", "A"), ("warning", "B")]
    faces = [centred(m.centre, m.width, m.width * m.face.aspect) for m in marks if isinstance(m, FaceMark)]
    assert all(icon.rect.inflate(7, 7).collidelist(faces) < 0 for icon in icons)


def test_a_game_of_ones_own_is_shown_by_decks(driver, tmp_path):
    (tmp_path / "cards.csv").write_text("name,deck\nOtter,Animals\nFlood,Events\nHeron,Animals\n", "utf-8")
    driver.push("studio", "game/free")
    drop(driver, tmp_path / "cards.csv", "free")
    driver.push("accept")
    wanted = ["Animals · 2 cards", "Otter", "Heron", "Events · 1 card", "Flood"]
    assert [label for label in driver.labels() if label in wanted][:5] == wanted
    check_fit(driver)
