"""At the smallest sizes, with long names and in both languages, nothing is cut short or off screen."""

from itertools import combinations

import pytest

from game.text import LANGUAGES, set_language
from scenes.games import PRESENTATIONS
from scenes.menus.score_sheet import ScoreSheet
from scenes.table.layout import Play
from scenes.ui.page import BUTTON_TEXT, Button
from sprites import text
from sprites.marks import Label, Panel
from sprites.text import Weight
from tests.game.phase10.tables import table
from tests.scenes.driver import Driver, advance, new_match

NAMES = [f"{initial}guyễn Thị Phương Thảo X" for initial in "NMHDTG"]
SIZES = [(1280, 720), (1280, 800), (1280, 960)]


def check_fit(driver):
    scene, screen = driver.scene, driver.app.screen.inflate(1, 1)
    layout = getattr(scene, "layout", None)
    for mark in scene.page.marks + (layout.marks if layout else []):
        if isinstance(mark, Label):
            _lines, size, whole = mark.fitted()
            assert whole and size >= 12 and screen.contains(mark.rect), mark
    controls = scene.page.controls
    for control in controls:
        assert min(control.rect.size) >= 32 and screen.contains(control.rect), control
        if isinstance(control, Button) and control.style != "bare":
            assert text.width_of(control.label, BUTTON_TEXT, Weight.BOLD) <= control.rect.width - 6, control
    for first, second in combinations(controls, 2):
        assert not first.rect.colliderect(second.rect), (first, second)
    for piece in layout.pieces if layout else []:
        assert screen.contains(piece.rect), piece
    for sprite in scene.pickable() if layout else []:
        for target in scene.targets(sprite.placement):
            assert min(target.rect.size) >= 32 and screen.contains(target.rect), target


@pytest.fixture(params=LANGUAGES)
def language(request):
    set_language(request.param)


@pytest.mark.parametrize("game", PRESENTATIONS)
def test_menus(driver, language, game):
    driver.scene.refresh()
    check_fit(driver)
    for buttons in (["settings"], ["done", "saved"], ["back", game]):
        driver.push(*buttons)
        check_fit(driver)
    while driver.control("add"):
        driver.push("add")
    driver.push("seat/1/None")
    check_fit(driver)
    driver.push("rules")
    for tab in [control.id for control in driver.scene.page.controls if control.id.startswith("chapter/")]:
        driver.push(tab)
        check_fit(driver)
        paper = [mark.rect for mark in driver.scene.page.marks if isinstance(mark, Panel)][-1]
        assert paper.contains([mark.rect for mark in driver.scene.page.marks if isinstance(mark, Label)][-1])


@pytest.mark.parametrize(("game", "options"), [("nox", {"target": 60}), ("phase10", {"phases": [3, 8]})])
@pytest.mark.parametrize(
    ("players", "size"), [(n, SIZES[0]) for n in range(2, 7)] + [(6, s) for s in SIZES[1:]]
)
def test_tables_all_through_a_game(language, game, options, players, size):
    driver = Driver(size)
    match = new_match(game, ",".join(["human"] * players), names=NAMES, **options)
    scene = driver.sit_down(match, hands="open" if players % 2 else "handover")
    while not match.over:
        count = len(match.steps)
        advance(match, lambda m, count=count: m.over or len(m.steps) == count + 7)
        scene.session.front, scene.session.uncovered = match.to_move or 0, True
        scene.show(at_once=True)
        check_fit(driver)
    scene.perform(Play(match.undo().move))
    driver.wait(3)
    assert isinstance(driver.scene, ScoreSheet)
    for buttons in ([], ["next"], ["back", "menu"], ["save"]):
        driver.push(*buttons)
        check_fit(driver)
    driver.close()


def test_the_list_of_phases_fits_with_everybody_on_any_one(driver, language):
    for phase in range(1, 11):
        driver.sit_down(table(*["R1"] * 2, *["R2"] * 2, *["R3"] * 2, phase=phase))
        check_fit(driver)


def test_a_resized_window_is_drawn_anew_and_not_stretched(driver):
    match = new_match("nox")
    driver.sit_down(match)
    driver.picture()
    driver.resize((2560, 1600))
    driver.on_frame = driver.app.draw
    driver.wait(1)
    large = Driver((2560, 1600))
    large.sit_down(match)
    large.wait(1)
    assert driver.pixels() == large.pixels()
    large.close()
