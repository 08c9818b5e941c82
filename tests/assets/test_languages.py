"""The Vietnamese catalogue and the rules pages: complete, alike in both languages, and drawable."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file
from pygame import freetype

from assets import asset
from game.rules.registry import fullest_table, games
from game.sheets.cards import built_in
from game.text import LANGUAGES, Counted, Message, language, set_language
from scenes.table.presentation import components_of
from scenes.table.rules_page import Chapter, chapters
from tests.game.per_game import setting

ROOT = Path(__file__).parents[2]
PACKAGES = ("command_line", "game", "scenes", "sprites")
KEYWORDS = {"_": None, "Message": (1,), "Refusal": (2,), "Counted": (1, 2)}
FONTS = [f"BeVietnamPro-{weight}.ttf" for weight in ("Regular", "SemiBold", "ExtraBold")]
SHARED = "shared"
OWNERS = [SHARED, *games()]
"""Each game has a catalogue for the messages in its own folders, and the shared one has all others."""
LONGEST_EXAMPLE = 10

Forms = tuple[str, ...]
"""A text alone, or its singular and plural."""


def forms(text: str | Forms | list[str]) -> Forms:
    return (text,) if isinstance(text, str) else tuple(text)


def owner_of(path: Path) -> str:
    parts = path.relative_to(ROOT).parts
    return parts[2] if len(parts) > 3 and parts[1] == "games" else SHARED


@cache
def english(owner: str) -> set[Forms]:
    sources = [ROOT / "main.py", *(path for name in PACKAGES for path in (ROOT / name).rglob("*.py"))]
    own = [path for path in sources if owner_of(path) == owner]
    return {forms(found[1]) for path in own for found in extract_from_file("python", path, KEYWORDS)}


@cache
def catalogue(owner: str) -> Catalog:
    folder = asset() if owner == SHARED else asset(owner)
    with (folder / "languages" / "vi.po").open("rb") as source:
        return pofile.read_po(source, abort_invalid=True)


def vietnamese(owner: str) -> dict[Forms, Forms]:
    return {forms(entry.id): forms(entry.string) for entry in catalogue(owner) if entry.id}


def placeholders(template: str) -> set[tuple[str, str | None, str | None]]:
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(template) if name is not None}


def listed(messages: list[Forms]) -> str:
    return "\n".join(" / ".join(map(repr, message)) for message in sorted(messages))


def book(game: str, code: str) -> list[Chapter]:
    set_language(code)
    return chapters(game)


def every_text(owner: str) -> Iterator[str]:
    for message in (*english(owner), *vietnamese(owner).values()):
        yield from message
    if owner == SHARED:
        yield from LANGUAGES.values()
        return
    for rows in built_in(owner).values():
        yield from (str(cell) for row in rows for cell in row.values())
    for code in LANGUAGES:
        for chapter in book(owner, code):
            yield chapter.title
            yield from (block.text for block in chapter.blocks)


@pytest.fixture(autouse=True)
def keep_language() -> Iterator[None]:
    before = language()
    yield
    set_language(before)


def test_extraction_finds_each_kind_of_message() -> None:
    assert {
        ("Settings",),
        ("Its process has stopped.",),
        ("The game is over.",),
        ("{n} move", "{n} moves"),
    } <= english(SHARED)


@pytest.mark.parametrize("owner", OWNERS)
def test_every_message_is_translated(owner: str) -> None:
    translated = {message for message, texts in vietnamese(owner).items() if all(map(str.strip, texts))}
    missing = list(english(owner) - translated - (set() if owner == SHARED else vietnamese(SHARED).keys()))
    assert not missing, f"vi.po lacks:\n{listed(missing)}"


@pytest.mark.parametrize("owner", OWNERS)
def test_no_translation_is_fuzzy(owner: str) -> None:
    fuzzy = [forms(entry.id) for entry in catalogue(owner) if entry.fuzzy]
    assert not fuzzy, f"Fuzzy in vi.po:\n{listed(fuzzy)}"


@pytest.mark.parametrize("owner", OWNERS)
def test_no_translation_is_obsolete(owner: str) -> None:
    unused = [*(vietnamese(owner).keys() - english(owner)), *map(forms, catalogue(owner).obsolete)]
    assert not unused, f"In vi.po but not in the code:\n{listed(unused)}"


@pytest.mark.parametrize("owner", OWNERS)
def test_translations_keep_their_placeholders(owner: str) -> None:
    wrong = [
        (*message, text)
        for message, texts in vietnamese(owner).items()
        for text in texts
        if placeholders(text) != placeholders(message[-1])
    ]
    assert not wrong, f"Placeholders differ:\n{listed(wrong)}"


def test_the_app_speaks_from_the_catalogue() -> None:
    set_language("vi")
    assert str(Message("Continue: {game}", game=Message("Settings"))) == "Chơi tiếp: Cài đặt"
    assert [str(Counted("{n} move", "{n} moves", n)) for n in (1, 2)] == ["1 nước", "2 nước"]


@pytest.mark.parametrize("game", games())
def test_the_app_speaks_from_each_games_catalogue(game: str) -> None:
    """A message that two catalogues hold must be translated alike, because only one of them is asked."""
    set_language("vi")
    for (singular, *plural), (text,) in vietnamese(game).items():
        names = {name: 7 for name, _spec, _how in placeholders(text)}
        extra = {name: value for name, value in names.items() if name != "n"}
        message = Counted(singular, *plural, 7, **extra) if plural else Message(singular, **names)
        assert str(message) == text.format(**names)


@pytest.mark.parametrize("owner", OWNERS)
def test_accents_are_composed(owner: str) -> None:
    assert [text for text in every_text(owner) if not unicodedata.is_normalized("NFC", text)] == []


@pytest.mark.parametrize("file", FONTS)
@pytest.mark.parametrize("owner", OWNERS)
def test_every_character_has_a_glyph(owner: str, file: str) -> None:
    # pygame.Font would measure the box that it draws for a missing glyph.
    freetype.init()
    font = freetype.Font(asset("fonts", file), 16)

    def lacking(text: str) -> set[str]:
        return {char for char in set(text) - {"\n"} if font.get_metrics(char) == [None]}

    assert lacking("ệ中") == {"中"}
    assert lacking("".join(every_text(owner))) == set()


@pytest.mark.parametrize("game", games())
def test_rules_have_one_structure_in_both_languages(game: str) -> None:
    en, vi = ([[block.cards for block in each.blocks] for each in book(game, code)] for code in ("en", "vi"))
    assert en
    assert all(en)
    assert en == vi


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", games())
def test_rules_show_only_real_cards(game: str, code: str) -> None:
    face_names = setting(game, "face_names", lambda rules: {part.name for part in components_of(game)})
    real = face_names(fullest_table(game, None))
    examples = [block.cards for chapter in book(game, code) for block in chapter.blocks if block.cards]
    assert examples
    assert {name for cards in examples for name in cards if name} <= real
    assert max(map(len, examples)) <= LONGEST_EXAMPLE
