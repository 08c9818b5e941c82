"""The question about a file's encoding, wherever the window reads one."""

import pygame
import pytest

from game.cards import folders
from game.text import LANGUAGES, set_language
from scenes.core.encoding_choice import EncodingChoice
from scenes.lab.lab import Lab
from scenes.menus.setup import SetupScene
from scenes.studio.studio import Studio
from tests.game.cards.folders import add, exported, grid, text
from tests.old_encodings import NAMES, card_list, encoded, picture
from tests.scenes.couch import Keyboard, Pad
from tests.scenes.driver import Driver, new_match
from tests.scenes.fit import check_fit
from tests.scenes.studio.art_files import until


@pytest.fixture
def cards(tmp_path):
    """The Diary's sheets with a new item. Two are in Windows-1258, and the rest in UTF-8 without a mark."""
    folder = exported("diary", tmp_path / "cards")
    add(folder / "items.csv", "glue,Glue,Hồ dán,2,draw 2")
    for path in folder.iterdir():
        content = text(grid(path))
        path.write_bytes(encoded(content, "windows-1258" if path.stem in ("items", "events") else "utf-8"))
    return folder


def drop(driver, path):
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.tick()


def asked(driver):
    until(driver, lambda: isinstance(driver.scene, EncodingChoice))


def answer(driver, encoding="windows-1258"):
    asked(driver)
    driver.push(f"encoding/{encoding}", "read")


def new_item(sheets):
    return sheets["items"][-1]["name_vi"]


@pytest.mark.parametrize("device", [Driver, Keyboard, Pad])
def test_a_stored_card_folder_asks_once(device, cards):
    folders.remember("diary", cards)
    driver = device()
    driver.push("diary")
    answer(driver)
    driver.app.scenes.start_over()
    driver.push("diary", "start")
    assert new_item(driver.match.rules.sheets) == "Hồ dán"
    driver.close()


def test_no_game_starts_until_it_is_answered(driver, cards):
    drop(driver, cards)
    asked(driver)
    driver.push("read")
    assert "Choose" in driver.notice
    driver.push("cancel")
    assert isinstance(driver.scene, SetupScene) and folders.recall("diary") == cards
    driver.push("start", "cancel", "cards/check", "encoding")
    answer(driver)
    assert driver.scene.problems == 0


def test_art_and_cards_in_one_folder_are_one_question(driver, cards):
    (cards / "item-glue.png").write_bytes(picture())
    driver.push("diary")
    drop(driver, cards)
    art = driver.app.services.art_library["diary"].current
    until(driver, lambda: not art.loading)
    answer(driver)
    until(driver, lambda: not art.now.undecoded)
    assert isinstance(driver.scene, SetupScene) and not driver.scene.config.problems


def test_the_lab_asks(driver, cards):
    driver.app.scenes.push(lab := Lab(driver.app.services))
    drop(driver, cards)
    driver.push("as B")
    answer(driver)
    assert new_item(lab.sets[1].sheets) == "Hồ dán"


def test_the_studio_asks_about_the_card_folder(driver, cards):
    folders.remember("diary", cards)
    driver.app.scenes.push(Studio(driver.app.services, "diary"))
    asked(driver)
    driver.push("cancel")
    check_fit(driver)
    driver.push("encoding")
    answer(driver)
    assert "item-glue" in [item.name for item in driver.scene.state.items]


def test_art_at_a_table_asks_again_when_it_is_dropped_again(driver, tmp_path):
    (tmp_path / "выдра.png").write_bytes(picture())
    (tmp_path / "list.csv").write_bytes("name,image\n7,выдра.png".encode("cp1251"))
    driver.sit_down(new_match("nox", "human,human"))
    drop(driver, tmp_path / "list.csv")
    asked(driver)
    driver.key(pygame.K_ESCAPE)
    drop(driver, tmp_path / "list.csv")
    answer(driver, "windows-1251")
    until(driver, lambda: "7" in driver.app.services.art_library["nox"].art.uses)


def test_files_in_different_encodings_are_asked_about_one_by_one(driver, tmp_path):
    (tmp_path / "art").mkdir()
    for encoding in ("gbk", "windows-1251"):
        card_list(tmp_path / "art" / encoding, encoding)
    driver.app.scenes.push(studio := Studio(driver.app.services, "free", tmp_path / "art"))
    asked(driver)
    driver.push("each")
    answer(driver, "gbk")
    answer(driver, "windows-1251")
    wanted = {*NAMES["gbk"], *NAMES["windows-1251"], "Wolf"}
    driver.push("accept")  # of the import review
    until(driver, lambda: {item.name for item in studio.state.items if item.count} == wanted)
    assert driver.scene is studio


def test_a_choice_that_cannot_be_saved_still_holds(driver, cards, own_home):
    own_home.mkdir(exist_ok=True)
    (own_home / "encodings").write_text("in the way")
    drop(driver, cards)
    answer(driver)
    assert "cannot be written" in driver.notice
    assert new_item(driver.scene.config.sheets) == "Hồ dán"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_preview_is_the_files_own_lines_and_fits(driver, tmp_path, language):
    set_language(language)
    card_list(tmp_path / "art", "windows-1251", ["Plain", "Выдра", "<b>Цапля {0}" + " долго" * 99])
    driver.app.scenes.push(Studio(driver.app.services, "free", tmp_path / "art"))
    asked(driver)
    driver.push("encoding/windows-1251")
    check_fit(driver)
    assert "Выдра,2" in driver.labels() and not any("Plain" in label for label in driver.labels())
    assert any(label.startswith("Âûäðà") for label in driver.labels())
    assert driver.control("encoding/gbk").why_not
