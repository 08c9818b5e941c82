"""A designer's own game, from an empty folder to cards on the table."""

import pygame
import pytest

from game.art.choices import DeckChoice
from game.notes import Note
from game.text import LANGUAGES, set_language
from scenes.core.dialog import Alert
from tests.game.art.files import GREEN, fill, plain
from tests.scenes.fit import check_fit
from tests.scenes.importing.reviewing import review_of, settle
from tests.scenes.studio.art_files import until

SKETCH = plain(GREEN, (60, 40))


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_empty_folder_becomes_a_prototype(driver, tmp_path, language):
    set_language(language)
    (folder := tmp_path / "river").mkdir()
    driver.push("studio", "game/free")
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(folder)))
    settle(driver)
    driver.push("start")
    assert isinstance(driver.scene, Alert) and str(folder / "cards.csv") in driver.scene.words
    driver.push("close")
    art = settle(driver)
    assert [len(deck.cards) for deck in art.decks] == [3, 1] and not art.problems and not art.ignored
    check_fit(driver)
    driver.push("design")
    check_fit(driver)


def test_the_review_chooses_a_decks_design_and_writes_its_layout(driver, tmp_path):
    rows = "name,deck,text\nOtter,Animals,Draw.\nFlood,Events,Wet."
    folder = fill(tmp_path / "game", {"cards.csv": rows, "otter.png": SKETCH})
    review = review_of(driver, folder)
    driver.push("pictures/finished")
    assert not settle(driver).cards[0].is_designed and not driver.control("look/bold")
    driver.push("pictures/illustrations")
    settle(driver)
    driver.push("look/light", "landscape")
    assert review.editor.choice_for("Animals") == DeckChoice(whole=False, look="light", landscape=True)
    assert [card.size_mm for card in settle(driver).cards] == [(88.9, 63.5), (63.5, 88.9)]
    driver.push("edit layout")
    assert str(folder / "layout-Animals.svg") in driver.scene.words
    driver.push("close")
    art = settle(driver)
    assert [deck.style.layout for deck in art.decks] == ["layout-Animals.svg", ""]
    assert art.cards[0].size_mm == (88.9, 63.5) and not art.problems


def test_warnings_notes_and_the_other_set_find_their_card(driver, tmp_path):
    first = fill(tmp_path / "a", {"one.csv": "name,text\nOtter,Draw.\nHeron,{nothing}", "otter.png": SKETCH})
    game_art = driver.app.services.art_library["free"]
    game_art.put(1, fill(tmp_path / "b", {"two.csv": "name,text\nOtter,Draw two."}))
    game_art.sets[1].wait()
    game_art.put(0, first)
    # An earlier version knew an illustrated card by its picture.
    driver.app.services.notebook.add(Note("free", "a", "otter.png", "Too strong", str(first)), b"", b"")
    driver.push("studio", "game/free")
    settle(driver)
    state = driver.scene.state
    until(driver, lambda: not state.reviewing)
    otter, heron, _back = state.items
    assert [bool(item.faces[1]) for item in (otter, heron)] == [True, False]
    assert [note.text for note in state.notes_on(otter, 0)] == ["Too strong"]
    assert [[w.cause.name for w in state.warnings_for(item, 0)] for item in state.listed("warned")] == [
        ["LOW_RESOLUTION"],
        ["DESIGN"],
    ]
