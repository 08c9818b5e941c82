import threading

import pygame
import pytest

from game.art.live import open_art
from game.art.reader import Reader
from game.text import LANGUAGES, set_language
from scenes.free.table import FreeTable
from scenes.importing.review import ImportReview, open_review
from scenes.menus.home import Home
from sprites.palette import GOLD
from tests.scenes.fit import check_fit
from tests.scenes.importing.reviewing import (
    LIST,
    answer,
    counts,
    do,
    focus_on,
    pictures,
    read_again,
    review_of,
    settle,
)
from tests.scenes.studio.art_files import pixels_of, until

AS_FOUND = {"Animals": 4, "Events": 3}


@pytest.fixture
def source(tmp_path):
    folder = pictures(tmp_path / "river", "Otter", "Heron", "Perch", "Flood", "back", "back-spare")
    (folder / "cards.csv").write_text(LIST, encoding="utf-8")
    return folder


@pytest.fixture
def review(driver, source):
    return review_of(driver, source)


def test_it_shows_each_deck_and_what_was_ignored(driver, review):
    assert {"Animals", "4 cards · Poker card", "Events", "Otter", "×2", "Back: back.png"} <= set(
        driver.labels()
    )
    driver.push("ignored")
    assert {"back-spare.png", "It is a back, and no card uses it."} <= set(driver.labels())
    take_in = next(control.id for control in driver.scene.page.controls if "back-spare" in control.id)
    assert sum(do(driver, take_in).values()) == 8
    assert do(driver, take_in) == AS_FOUND


def test_a_click_leaves_a_card_out_and_another_in_the_same_place_brings_it_back(driver, review, source):
    place = driver.control("card/Otter.png").rect.center
    before = sorted(source.iterdir())
    driver.click(place)
    assert counts(settle(driver)) == counts(read_again(source)) == {"Animals": 2, "Events": 3}
    assert sorted(source.iterdir()) == before
    driver.click(place)
    assert counts(settle(driver)) == AS_FOUND


def test_a_deck_is_renamed_merged_and_left_out_and_each_is_taken_back(driver, review):
    driver.push("rename")
    assert answer(driver, "events") == AS_FOUND
    assert driver.notice == "Another deck has this name."
    driver.push("cancel", "rename")
    assert answer(driver, "Beasts") == {"Beasts": 4, "Events": 3}
    assert do(driver, "merge", "deck/Events") == {"Events": 7}
    assert do(driver, "unmerge") == {"Beasts": 4, "Events": 3}
    assert do(driver, "leave out") == {"Beasts": 4, "Events": 0}
    assert do(driver, "leave out") == {"Beasts": 4, "Events": 3}
    assert do(driver, "reset") == AS_FOUND
    assert do(driver, "undo", "undo") == {"Beasts": 4, "Events": 0}
    assert do(driver, "redo") == {"Beasts": 4, "Events": 3}


def test_a_run_of_cards_is_split_off_and_moved_back(driver, review):
    driver.push("split", "card/Otter.png")
    driver.key_down(pygame.K_LSHIFT)
    driver.push("card/Perch.png")
    driver.key_up(pygame.K_LSHIFT)
    driver.push("card/Otter.png", "to new")
    assert answer(driver, "Prey") == {"Animals": 2, "Prey": 2, "Events": 3}
    assert do(driver, "deck/Prey", "split", "card/Perch.png", "to other", "deck/Events")["Events"] == 4
    assert do(driver, "split", "pick all", "move back") == {"Animals": 3, "Events": 4}


def test_copies_are_set_and_a_wrong_number_is_refused(driver, review):
    driver.push("pick", "card/Heron.png", "copies")
    assert answer(driver, "0") == AS_FOUND
    assert "1 to 999" in driver.notice
    driver.push("cancel", "copies")
    assert answer(driver, "12")["Animals"] == 15


def test_a_column_is_given_its_meaning(driver, review):
    driver.push("columns")
    assert {"notes", "Swims · Wades · Bites"} <= set(driver.labels())
    assert do(driver, "column/1/count") == {"Animals": 3, "Events": 1}
    assert set(do(driver, "column/3/deck")) == {"Swims", "Wades", "Bites", "Wet"}
    assert do(driver, "automatic") == AS_FOUND


@pytest.mark.parametrize(("first", "before", "after"), [("Wait,Rest a turn", 3, 2), ("Wait,Value", 2, 3)])
def test_a_first_row_is_switched_between_a_card_and_headings(driver, tmp_path, first, before, after):
    (tmp_path / "moves.csv").write_text(f"{first}\nRun,Move twice\nHide,Stay unseen\n", encoding="utf-8")
    review_of(driver, tmp_path / "moves.csv")
    assert do(driver, "columns") == {"moves": before}
    assert do(driver, "headerless") == {"moves": after}
    assert do(driver, "headerless") == {"moves": before}


def test_a_drop_on_the_home_screen_is_reviewed_and_enter_lays_it_out(driver, source):
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(source)))
    driver.push("free")
    until(driver, lambda: driver.control("accept"))
    driver.key(pygame.K_RETURN)
    until(driver, lambda: isinstance(driver.scene, FreeTable) and driver.scene.host.table.pieces)
    assert sorted(len(piece.cards) for piece in driver.scene.host.table.pieces) == [3, 4]


def test_a_deck_gets_a_back_a_size_and_bleed(driver, review, source):
    do(driver, "pick back", "back/back-spare.png", "size", "size/44.45x63.5", "bleed/trim")
    otter, *_others, flood = read_again(source).cards
    assert (otter.back_file, otter.size_mm, otter.face.art.trimmed) == ("back-spare.png", (44.45, 63.5), True)
    assert (flood.back_file, flood.size_mm, flood.face.art.trimmed) == ("back.png", (63.5, 88.9), False)
    driver.push("size", "width")
    answer(driver, "1")
    assert "from 2 to 2000 mm" in driver.notice
    driver.push("width")
    answer(driver, "50,5")
    assert settle(driver).cards[0].size_mm == (50.5, 63.5)


def test_one_click_opens_the_parent_folder(driver, tmp_path):
    pictures(tmp_path / "game" / "img", "otter")
    listed = pictures(tmp_path / "game" / "data") / "cards.csv"
    listed.write_text("name,image\nOtter,../img/otter.png\n", encoding="utf-8")
    review_of(driver, listed)
    assert not settle(driver).cards[0].file
    assert any("“game”" in label for label in driver.labels())
    check_fit(driver)
    driver.push("parent")
    assert settle(driver).cards[0].file
    assert not driver.control("parent")
    driver.push("no parent")
    assert not settle(driver).cards[0].file


def test_it_follows_the_files_and_keeps_the_choices(driver, review, source):
    driver.push("card/Heron.png", "deck/Events")
    (source / "cards.csv").write_text(LIST.replace("3,Events", "5,Omens"), encoding="utf-8")
    until(driver, lambda: "Omens" in driver.labels())
    assert counts(review.art_set.now) == {"Animals": 3, "Omens": 5}


def test_the_keyboard_reaches_the_cards_and_undoes(driver, review):
    focus_on(driver, "card/Otter.png")
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_RETURN)
    assert [card.name for card in settle(driver).decks[0].left_out] == ["Heron"]
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert counts(settle(driver)) == AS_FOUND
    driver.key(pygame.K_ESCAPE)
    driver.push("review")
    assert isinstance(driver.scene, ImportReview)


def test_it_loads_behind_a_bar_and_enter_waits_for_the_last_choice(driver, source, monkeypatch):
    may_read, read, laid = threading.Event(), Reader.read, []

    def slowly(reader, choices, progress):
        progress(1, 2)
        may_read.wait(60)
        return read(reader, choices, progress)

    monkeypatch.setattr(Reader, "read", slowly)
    with open_art(source) as art_set:
        open_review(driver.app.services, art_set, "river", lambda: laid.append(counts(art_set.now)))
        until(driver, lambda: art_set.progress == (1, 2))
        driver.key(pygame.K_RETURN)
        driver.key(pygame.K_RETURN)
        half = pixels_of(driver, GOLD)
        art_set.progress = 0, 2
        assert half - pixels_of(driver, GOLD) > 2000
        may_read.set()
        until(driver, lambda: driver.control("accept"))
        may_read.clear()
        driver.push("card/Otter.png")
        driver.key(pygame.K_RETURN)
        assert not laid
        may_read.set()
        until(driver, lambda: isinstance(driver.scene, Home))
    assert laid == [{"Animals": 2, "Events": 3}]


def test_files_without_a_card_are_explained_and_lead_to_no_table(driver, tmp_path):
    (pictures(tmp_path / "art") / "otter.png").write_bytes(b"\x89PNG\r\n\x1a\nhalf")
    answers = []
    with open_art(tmp_path / "art") as art_set:
        open_review(
            driver.app.services,
            art_set.wait(),
            "art",
            lambda: answers.append("table"),
            lambda: answers.append("no"),
        )
        driver.key(pygame.K_RETURN)
        assert "otter.png" in driver.labels()
        driver.key(pygame.K_ESCAPE)
    assert answers == ["no"]


def test_pictures_that_are_dropped_in_a_row_all_arrive(driver, source):
    review_of(driver, source / "Otter.png")
    driver.tick(pygame.Event(pygame.DROPFILE, file=str(source / "Heron.png")))
    assert {card.name for card in settle(driver).cards} == {"Otter", "Heron"}
    assert isinstance(driver.scene, ImportReview)


def test_forty_decks_show_a_page_at_a_time(driver, tmp_path):
    rows = (f"Card {number},Deck {min(number, 39)}" for number in range(70))
    (tmp_path / "many.csv").write_text("\n".join(["name,deck", *rows]), encoding="utf-8")
    review_of(driver, tmp_path / "many.csv")
    assert len(driver.scene.page.controls) < 70
    driver.point(driver.control("deck/Deck 0").rect.center)
    for _ in range(6):
        driver.wheel(-1)
        driver.wait(0.5)
    driver.push("deck/Deck 39", "next", "next")
    assert "Card 69" in driver.labels()
    check_fit(driver)


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_fits(driver, source, language):
    set_language(language)
    driver.resize((1024, 576))
    review_of(driver, source)
    for buttons in (
        ["pick back"],
        ["cancel", "size"],
        ["cancel", "merge"],
        ["deck/Events"],
        ["split", "pick all"],
        ["copies"],
        ["cancel", "ignored"],
        ["columns", "column/3/text"],
        ["pages"],
        ["page/Otter.png/1", "columns/more"],
    ):
        do(driver, *buttons)
        check_fit(driver)
