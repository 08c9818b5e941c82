"""“Print and share” at the free table, and a pack's way to a tester's window and back."""

import shutil
import zipfile

import pygame
import pypdfium2
import pytest

from game.art.choices import Choices, DeckChoice, choices_file_for
from game.cards import folders
from game.cards.reading import load
from game.free import saves
from game.notes import Note
from game.packs.format import TABLE
from game.packs.opening import unpack
from game.packs.writing import pack_art
from game.text import set_language
from scenes.core.art_library import OWN
from scenes.core.dialog import Alert
from scenes.core.file_drops import together
from scenes.core.preferences import load_preferences
from scenes.free.entry import open_free_table, open_saved
from scenes.free.table import FreeTable
from scenes.menus.setup import SetupScene
from scenes.studio.studio import Studio
from scenes.studio.tools import print_and_share
from scenes.table.presentation import components_of, presentations
from tests.game.art.files import BLUE, GREEN, RED, fill, plain
from tests.game.packs.sheets import edited_nox
from tests.scenes.fit import check_fit
from tests.scenes.studio.art_files import until


def at_the_table(driver):
    def is_loaded():
        scene = driver.scene
        return isinstance(scene, FreeTable) and scene.host.table.pieces and scene.view.library.revision > 1

    until(driver, is_loaded)
    return driver.scene


def share(driver, tab):
    driver.key(pygame.K_ESCAPE)
    check_fit(driver)
    for control in "share", f"tab/{tab}":
        driver.scene.press(control)


def made(driver, folder, pattern):
    """Press the main button, and return the file that the dialog then names."""
    driver.push("make")
    until(driver, lambda: isinstance(driver.scene, Alert))
    (path,) = folder.glob(pattern)
    assert str(path) in driver.scene.words
    driver.scene.press("close")
    return path


def drop(driver, path):
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(path)))


@pytest.fixture
def table(driver, tmp_path):
    files = {"a[face,10].png": plain(RED), "b.png": plain(GREEN), "back.png": plain(BLUE)}
    open_free_table(driver.app.services, fill(tmp_path / "annlee" / "river", files))
    return at_the_table(driver)


def test_the_preview_follows_the_choices_which_are_remembered(driver, table, own_home, tmp_path):
    share(driver, "print")
    tab = driver.scene.tab

    def shows(words):
        until(driver, lambda: tab.is_current)
        return words in driver.labels()

    assert shows("Page 1 of 4")
    for control in "plus/0", "backs/fold", "cards/changed":
        driver.scene.press(control)
    assert shows("Page 1 of 3")
    assert len(pypdfium2.PdfDocument(made(driver, own_home / "exports", "*.pdf").read_bytes())) == 3
    assert shows("No card is new or changed.") and driver.control("make").why_not
    fill(tmp_path / "annlee" / "river", {"b.png": plain(BLUE)})
    until(driver, lambda: "Page 1 of 1" in driver.labels())
    kept = load_preferences()[0].sharing.printing
    assert (kept.backs, kept.back_offset) == ("fold", (0.25, 0))
    driver.scene.press("tab/export")
    assert (made(driver, own_home / "exports", "river-png") / "cards.csv").exists()
    for language in "en", "vi":
        set_language(language)
        for control in "tab/print", "tab/pack", "tab/notes", "tab/export", "to/tts":
            driver.scene.press(control)
            check_fit(driver)


def test_a_table_goes_to_a_tester_and_the_notes_come_back(driver, table, tmp_path, own_home, monkeypatch):
    services, exports = driver.app.services, own_home / "exports"
    driver.key(pygame.K_ESCAPE)
    driver.scene.press("keep")
    share(driver, "pack")
    pack, lying = made(driver, exports, "*.zip"), table.host.table
    assert b"annlee" not in zipfile.ZipFile(pack).read(TABLE)

    table.host.finish_saving()
    designers_save = saves.list_tables()[0].path
    driver.app.scenes.reset()
    monkeypatch.setenv("COUCHTOP_HOME", str(tmp_path / "tester"))
    drop(driver, download := shutil.copy(pack, tmp_path / "download.zip"))
    testers = at_the_table(driver)
    assert "press N" in driver.notice
    assert testers.host.table.pieces == lying.pieces and testers.host.table.set_up.pieces == lying.pieces
    saves.write_table(tmp_path / "saved.json", testers.host.table)
    download.unlink()
    open_saved(services, tmp_path / "saved.json")
    testers = at_the_table(driver)
    assert not testers.art_sources.lost
    services.notebook.add(Note("free", "mine", "b.png", "Dull", testers.host.table.sources[0].path), b"", b"")
    share(driver, "notes")
    assert driver.control("make").why_not
    driver.control("author").on_change("Chi")
    notes = made(driver, tmp_path / "tester" / "exports", "*.zip")

    driver.app.scenes.reset()
    monkeypatch.setenv("COUCHTOP_HOME", str(own_home))
    open_saved(services, designers_save)
    table = at_the_table(driver)
    drop(driver, notes)
    until(driver, lambda: isinstance(driver.scene, Alert))
    assert driver.scene.words.startswith("1 new note from Chi.")
    assert table.notes_by_face() == {"b.png": "Chi: Dull"}


def test_a_pack_of_cards_opens_with_no_review_and_a_games_art_in_the_studio(driver, tmp_path):
    pictures = fill(tmp_path / "art", {"7.png": plain(RED), "8.png": plain(GREEN), "9.png": plain(BLUE)})
    pack_art(together([pictures / "7.png", pictures / "8.png"]), tmp_path / "own.zip")
    open_free_table(driver.app.services, tmp_path / "own.zip")
    assert sorted(card.name for card in at_the_table(driver).host.table.cards()) == ["7", "8"]
    pack_art(pictures, tmp_path / "nox.zip", "nox", components_of("nox"))
    drop(driver, tmp_path / "nox.zip")
    until(driver, lambda: isinstance(driver.scene, Studio) and driver.scene.state.art.uses)
    assert driver.scene.state.art.uses.keys() == {"7", "8", "9"}


def test_a_games_pack_brings_its_cards_and_never_goes_to_another_game(driver, tmp_path, own_home):
    sheets, services = load("nox", edited_nox(tmp_path / "cards")), driver.app.services
    art = fill(tmp_path / "art", {"16.png": plain(RED)})
    pack_art(art, tmp_path / "nox.zip", "nox", components_of("nox", sheets), sheets=sheets)
    driver.app.scenes.push(SetupScene(services, presentations()["phase10"]))
    drop(driver, tmp_path / "nox.zip")
    until(driver, lambda: isinstance(driver.scene, Studio) and "16" in driver.scene.state.art.uses)
    assert not services.art_library["phase10"].current and not folders.recall("nox")
    print_and_share(services, driver.scene.state)
    driver.scene.press("tab/pack")
    assert load("nox", unpack(made(driver, own_home / "exports", "*.zip")).cards) == sheets


def test_the_studios_chooser_opens_a_pack_with_the_designers_choices(driver, tmp_path):
    art = fill(tmp_path / "art", ["a.png", "b.png"])
    choices_file_for(art).save(Choices(decks={"art": DeckChoice(name="River")}))
    pack_art(art, tmp_path / "p.zip")
    driver.app.scenes.push(studio := Studio(driver.app.services, OWN))
    driver.push("choose/0")
    driver.scene.dropped(tmp_path / "p.zip")
    until(driver, lambda: studio.state.art.cards)
    assert {card.deck for card in studio.state.art.cards} == {"River"}
