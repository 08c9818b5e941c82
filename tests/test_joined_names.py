"""A name keeps its joined emoji and the joiners of its script, and nothing else that cannot be seen."""

import subprocess
import sys

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game import graphemes, notes
from game.free import saves as tables
from game.records.format import read_record, record_of, write_record
from game.rules import Match, Seat, Setup, SetupError
from game.text import excerpt, plain
from scenes.free.entry import open_free_table
from scenes.menus.saved_games import open_save
from sprites import fonts
from sprites.palette import PAPER
from sprites.text import Weight, rendered, shortened, width_of, wrapped
from tests.game.host.hosting import hosted
from tests.scenes.driver import advance, new_match
from tests.test_plain_text import app, holds_all, on_screen, saved_with  # noqa: F401

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
EMOJI = [
    FAMILY,
    WALES,
    "👩🏽\u200d🚀",
    "❤\ufe0f\u200d🔥",
    "🏳\ufe0f\u200d🌈",
    "1\ufe0f\u20e3",
    "🇻🇳",
    "☺\ufe0e",
]
WORDS = ["علی\u200cرضا", "ه\u200d.ش", "ශ්\u200dරී", "क्\u200cष", "র\u200d্যাব", "葛\U000e0100城"]
NAMES = [f"An {FAMILY}", WALES, "👩🏽\u200d🚀", "❤\ufe0f\u200d🔥", *WORDS[:2]]
UNSEEN = "\u200b\u200c\u200d\u200e\u202e\u2066\u2060\ufeff\xad\u034f\u3164\u115f\uffa0\u2800\ufe0f\U000e0067"


@pytest.mark.parametrize("name", [*EMOJI, *WORDS])
def test_a_joiner_that_does_work_is_kept_once(name):
    assert plain(f"\u200d{name}\u202e") == name
    assert "\u200d\u200d" not in plain(name.replace("\u200d", "\u200d" * 3))


@pytest.mark.parametrize("char", UNSEEN, ids=ascii)
def test_what_cannot_be_seen_makes_neither_a_name_nor_a_double_of_one(char):
    assert plain(char) == plain(f"{char} {char * 3}") == ""
    assert plain(f"{char}A{char}n {char} 2{char}") == "An 2"
    assert plain(f"Le{char}\u0302") == "Lê"
    assert plain(FAMILY + char * 3) in (FAMILY, FAMILY + "\ufe0f")


def test_tags_hide_no_words_behind_a_flag():
    assert plain("🏴" + "\U000e0061" * 40 + "\U000e007f") == plain(WALES[:-1]) == "🏴"


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from([*"".join(EMOJI + WORDS), *EMOJI, *UNSEEN, *" e\u0301\0"])).map("".join))
def test_plain_text_stays_as_it_is_and_any_text_can_be_drawn(text):
    pygame.init()
    pygame.display.set_mode((8, 8))
    assert plain(plain(text)) == plain(text)
    assert rendered.__wrapped__(text, 20, Weight.BOLD, PAPER).width > 0


@pytest.mark.parametrize("emoji", EMOJI)
def test_an_emoji_counts_as_one_letter_and_is_never_cut(emoji):
    assert graphemes.first("a" * 23 + emoji * 2, 24) == "a" * 23 + emoji
    assert excerpt("a" * 38 + emoji * 3) == "a" * 38 + emoji + "…"
    assert Match(Setup("diary", (Seat(emoji * 24),))).names[0] == emoji * 24
    with pytest.raises(SetupError, match="longer than 24"):
        Match(Setup("diary", (Seat(emoji * 25),)))


def test_accents_cannot_pile_up_without_end():
    assert not graphemes.fits("a" + "\u0301" * 1_000_000, 24)
    assert graphemes.first("An" + "\u0301" * 1_000_000, 24) == "A"


def test_names_come_back_from_a_record(tmp_path):
    match = Match(Setup("nox", tuple(map(Seat, NAMES))))
    write_record(tmp_path / "game.json", record_of(match))
    assert [seat.name for seat in read_record(tmp_path / "game.json").setup.seats] == NAMES


def test_names_in_results_and_statistics(app, on_screen):  # noqa: F811
    match = advance(new_match("nox", ",".join(["human"] * 6), target=1), lambda match: match.over)
    open_save(app.app.services, saved_with(match, NAMES))
    hosted(app.scene.match).autosave()
    app.push("results")
    assert holds_all(on_screen(), NAMES)
    app.app.scenes.start_over()
    app.push("players")
    assert holds_all(on_screen(), NAMES)


def test_names_on_a_free_table(app):  # noqa: F811
    open_free_table(app.app.services)
    app.do("empty")
    seats = (replace(app.table.seats[0], name="a" * 23 + FAMILY * 2),)
    tables.write_table(path := tables.new_path(), replace(app.table, seats=seats))
    assert tables.read_table(path).seats[0].name == "a" * 23 + FAMILY


def test_names_in_a_note():
    assert FAMILY in notes.facts(notes.Note("nox", "7", "", "", art=FAMILY, version="1"))


@pytest.mark.parametrize("emoji", EMOJI)
def test_a_line_is_shortened_and_broken_only_between_emoji(app, emoji):  # noqa: F811
    for width in range(5, 200, 13):
        assert shortened(emoji * 30, width, 16, Weight.BOLD).replace(emoji, "") == "…"
        lines = wrapped(emoji * 30, width, 16)
        assert "".join(lines) == emoji * 30 and all(line and not line.replace(emoji, "") for line in lines)


@pytest.mark.parametrize("char", "\u200c\u200d\ufe0f\U000e0067\U000e0100", ids=ascii)
def test_a_joiner_takes_no_room(app, char):  # noqa: F811
    for letter in "a❤王":
        assert width_of(f"{letter}{char}{letter}", 20) == pytest.approx(width_of(letter * 2, 20), abs=1)


def test_a_persian_word_stays_in_one_piece_around_its_joiner(app):  # noqa: F811
    assert len(fonts.runs(WORDS[0], Weight.BOLD.path)) == 1


def test_an_emoji_that_no_font_has_is_one_question_mark(app, monkeypatch):  # noqa: F811
    monkeypatch.setattr(fonts, "_system_font", lambda name: None)
    fonts._drawn.cache_clear()
    drawn = [fonts.runs(emoji, Weight.BOLD.path)[0][1] for emoji in (FAMILY, WALES, "👩🏽\u200d🚀", "🇻🇳")]
    fonts._drawn.cache_clear()
    assert drawn == ["?"] * 4


def test_our_own_languages_do_not_wait_for_unicodes_tables():
    program = (
        "import sys, pygame; pygame.font.init(); from game import graphemes, text;"
        "from sprites.text import wrapped; name = text.plain('Nguyễn “Ổn” – 3 × 4…');"
        "graphemes.fits(name, 24); wrapped(name, 30, 16); sys.exit('regex' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
