import pytest

from assets import asset
from game.design import colours, fonts, icons, markup, shaping
from game.design.shaping import Run, Style
from tests.game.design.cards import BLUE, RED, designed, drawing, inked, layout, picture, problems

BOX = layout(
    '<defs><rect id="b" x="10" y="10" width="40" height="30"/></defs>'
    '<text style="font-size:6px;white-space:pre;shape-inside:url(#b)">{{Text}}</text>'
)


def card(text):
    return designed(BOX, {"Text": text}).fronts[0]


def marked(cell):
    return "".join(
        f"[{'b' * span.is_bold}{'i' * span.is_italic}{'@' * span.is_icon}:{span.text}]"
        if any(span[1:])
        else span.text
        for span in markup.spans(cell)
    )


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("**Once** a *turn*", "[b:Once] a [i:turn]"),
        ("<b>1</b> <I>crate</I><br>_so_", "[b:1] [i:crate]\n[i:so]"),
        ("***both*** **a *b***", "[bi:both] [b:a ][bi:b]"),
        (r"one\ntwo\13\three", "one\ntwo\nthree"),
        ("pay {coin}, **{ gem }**", "pay [@:coin], [b@:gem]"),
        (
            r"A:\nGo C:\Users\nick D:\new.png {art\night.png}",
            "A:\nGo C:\\Users\\nick D:\\new.png [@:art\\night.png]",
        ),
        (r"\*a\* \{coin}", "*a* {coin}"),
    ],
)
def test_markup(cell, shown):
    assert marked(cell) == shown


@pytest.mark.parametrize(
    "cell",
    [
        "2*3*4",
        "take_wood_or_metal",
        "I like ___. Or ___.",
        "*At the end",
        "a < b <u>",
        "{{Cost}}",
        "5 * 2 * 1",
        "*/*",
        "1+*/2+*",
    ],
)
def test_what_only_looks_like_markup_stays(cell):
    assert marked(cell) == cell
    assert markup.plain_text(markup.literal(f"**{cell}** {{coin}}")) == f"**{cell}** {{coin}}"


@pytest.mark.parametrize("text", ["Gain one coin. " * 3, "Gain one coin. " * 20, "W" * 60, "Đi 2 ô.\n" * 8])
def test_text_wraps_and_shrinks_into_its_box(text):
    left, top, right, bottom = inked(card(text))
    assert 9.5 <= left < right <= 50.5 and 9.5 <= top < bottom <= 40.5
    assert problems(card(text)) == []


def test_text_that_cannot_be_read_is_reported():
    assert "under 5 pt is hard to read" in problems(card("Gain one coin. " * 42))[0]
    assert "is cut short" in problems(card("Gain one coin. " * 900))[0]
    assert inked(card("Gain one coin. " * 900))[3] <= 40.5


def test_bold_and_italics_have_their_own_letters():
    assert len({drawing(card(text)).svg for text in ("a", "**a**", "*a*", "***a***")}) == 4


@pytest.fixture
def no_system_fonts(monkeypatch):
    def forget():
        fonts.font_for.cache_clear()
        fonts._fallbacks.cache_clear()

    forget()
    monkeypatch.setattr(fonts, "_system_fonts", lambda: ())
    yield
    forget()


def test_common_symbols_need_no_system_font(no_system_fonts):
    assert problems(card("★☆→←↔⇒↻♠♥♦♣⚀⚅✓✗≤≥≠±×÷∞½①●▲■⚔☠⚡♞€₫ Ж ữ")) == []


def test_emoji_need_no_system_font(no_system_fonts):
    assert problems(card("🐉 👷 👍🏽 🇻🇳 1️⃣ 🧙‍♀️ ⚔️")) == []
    assert drawing(card("🔥🔥 ❤️")).svg == drawing(card("{fire}{fire} {heart}")).svg
    assert colours.parse("blue") in drawing(card("🔵")).svg


def test_a_letter_that_no_font_has_is_reported(no_system_fonts):
    assert problems(card("Lose 1 竜")) == ["no font on this computer has 竜 (U+7ADC)."]


@pytest.mark.parametrize(
    ("text", "words"),
    [("a well-kept inn", 4), ("山札の「上」。", 4), ("จั่วการ์ดและได้เหรียญ", 4), ("Quoi ? Oui", 2)],
)
def test_where_lines_may_break(text, words):
    assert len(shaping.shape([Run(text, Style())], 1000).words) == words


def test_hebrew_starts_at_the_right_and_keeps_its_numbers():
    paragraph = shaping.shape([Run("קח 25 מטבעות", Style())], 1000)
    assert [word.pieces[0].is_backwards for word in paragraph.words] == [True, False, True]
    assert inked(card("קח"))[2] > 48


def test_the_sources_icon_comes_before_ours():
    def shown(text):
        return {colour for _count, colour in picture(card(text)).getcolors(10**5)}

    assert RED in shown("{ruby}") and BLUE in shown("{gem}")
    assert card("{coin}").keys == () and inked(card("{coin}"))
    assert drawing(card("{Gold}")).svg == drawing(card("{xu}")).svg == drawing(card("{coins}")).svg


def test_an_unknown_icon_is_shown_as_typed_and_reported():
    assert problems(card("{zorb} {2}")) == ["there is no icon “zorb”. Add zorb.png or zorb.svg."]
    assert drawing(card("{zorb}")).svg == drawing(card(r"\{zorb}")).svg


def test_every_icon_is_known_by_its_files_name():
    assert {path.stem: icons.named(path.stem) for path in asset("icons").glob("*.svg")} == {
        name: name for name in icons.OTHER_NAMES
    }
