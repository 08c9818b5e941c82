"""`art print`: sizes and registration as a rendered page shows them, the use of paper, and changed cards."""

from dataclasses import replace
from itertools import combinations

import pypdfium2
import pytest
from PIL import Image

import main
from game.art.shapes import A4, BLEED_MM, POKER
from game.art.snapshot import Art
from game.sharing import PrintSettings
from scenes.table.presentation import components_of
from sprites.printing.calibration import calibration
from sprites.printing.history import PrintRecord, batch
from sprites.printing.pages import MARGIN, PAPERS, pages
from sprites.printing.pieces import for_paper, pieces_of
from sprites.printing.preview import preview
from sprites.printing.tiling import OVERLAP
from tests.game.art.files import BLUE, GREEN, RED, YELLOW, encoded, fill, near, plain, read, with_bleed
from tests.sprites.printing.measuring import extent, from_the_other_side, rendered

WITHIN = 0.26
"""Two pixels of the rendered page."""
CARD = pieces_of(Art(tuple(components_of("nox"))))[0]


@pytest.fixture
def printed(tmp_path):
    def printed(files, *flags):
        folder, out = fill(tmp_path / "art", files), tmp_path / "art" / "deck.pdf"
        out.unlink(missing_ok=True)
        assert main.main(["art", "print", str(folder), "--out", str(out), *flags]) == 0
        return pypdfium2.PdfDocument(out.read_bytes()) if out.exists() else None

    return printed


def with_top(colour, top, size=(100, 140)):
    image = Image.new("RGB", size, colour)
    image.paste(top, (size[0] // 4, size[1] // 10, size[0] * 3 // 4, size[1] // 5))
    return encoded(image)


def sized(size, count=1, **changes):
    return replace(CARD, size=size, count=count, **changes)


@pytest.mark.parametrize(("paper", "offset"), [("a4", (0, 0)), ("letter", (-1.5, 0.75))])
def test_a_card_is_true_to_size_with_its_back_behind_it(printed, paper, offset):
    files = {"a.png": plain(RED), "b[face,9].png": plain(GREEN), "back-a.png": plain(BLUE)}
    document = printed(
        files | {"back.png": plain(YELLOW)}, "--paper", paper, "--back-offset", *map(str, offset)
    )
    assert [side * 25.4 / 72 for side in document[0].get_size()] == pytest.approx(PAPERS[paper], abs=0.01)
    front = extent(rendered(document[0]), RED)
    assert front[2:] == pytest.approx(POKER, abs=WITHIN)
    left, top, *size = from_the_other_side(front, PAPERS[paper])
    back = extent(rendered(document[1]), BLUE)
    assert back == pytest.approx([left + offset[0], top + offset[1], *size], abs=WITHIN)
    kinds = [[item.type for item in page.get_objects()] for page in document]
    assert [page.count(pypdfium2.raw.FPDF_PAGEOBJ_IMAGE) for page in kinds] == [9, 9, 1, 1]
    assert kinds[0].count(pypdfium2.raw.FPDF_PAGEOBJ_PATH) == 16  # both ends of eight cuts


def test_a_print_embeds_its_font_and_is_not_read_as_cards(printed, tmp_path):
    document = printed({"Rồng/a.png": plain()})
    assert "1 × Rồng" in document[0].get_textpage().get_text_range()
    data = (tmp_path / "art" / "deck.pdf").read_bytes()
    assert b"FontFile2" in data and b"Helvetica" not in data
    assert len(read(tmp_path / "art").cards) == 1


def test_bleed_is_the_files_own_or_else_its_edge(printed):
    files = {"a.png": encoded(with_bleed((825, 1125), (750, 1050))), "b.png": plain(BLUE)}
    page = rendered(printed(files, "--bleed")[0])
    bled = pytest.approx([side + 2 * BLEED_MM for side in POKER], abs=WITHIN)
    assert sorted(extent(page, GREEN)[2:]) == pytest.approx(POKER, abs=WITHIN)
    assert sorted(extent(page, RED)[2:]) == bled and sorted(extent(page, BLUE)[2:]) == bled


def test_a_fold_lays_each_back_on_its_front_top_to_top(printed):
    files = {"a.png": with_top(RED, GREEN), "back.png": with_top(BLUE, YELLOW)}
    (page,) = map(rendered, printed(files, "--backs", "fold"))
    assert sorted(extent(page, RED)[2:]) == pytest.approx(POKER, abs=WITHIN)
    assert extent(page, BLUE) == pytest.approx(from_the_other_side(extent(page, RED), A4), abs=WITHIN)
    assert extent(page, YELLOW) == pytest.approx(from_the_other_side(extent(page, GREEN), A4), abs=1)


def test_a_boards_tiles_show_all_of_it_at_true_size(printed):
    board = Image.new("RGB", (600, 400), GREEN)
    board.paste(RED, (100, 100, 500, 200))
    document = printed({"board 30x20cm.png": encoded(board)})
    stripes = [extent(rendered(page), RED)[2:] for page in document]
    assert len(stripes) == 2
    assert sum(width for width, _height in stripes) - OVERLAP == pytest.approx(200, abs=1)
    assert [height for _width, height in stripes] == pytest.approx([50, 50], abs=0.5)
    assert "B1 · board 30x20cm · left of it is A1" in document[1].get_textpage().get_text_range()


@pytest.mark.parametrize("backs", ["duplex", "fold", "none"])
@pytest.mark.parametrize("bleed", [False, True])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_copy_is_laid_once_within_the_margins_and_never_reduced(paper, bleed, backs):
    sizes = POKER, POKER[::-1], (44.45, 63.5), (88.9, 127), (69.85, 120.65), (19.05, 19.05), (148, 210)
    pieces = for_paper([sized(size, 7) for size in sizes], backs)
    sides = pages(pieces, PrintSettings(paper, backs, bleed)).sides
    fronts = [placed.size for side in sides for placed in side.pictures if placed.face == CARD.face]
    assert sorted(fronts) == sorted(sizes * 7)
    assert sum(len(side.pictures) for side in sides) == len(fronts) * (1 if backs == "none" else 2)
    for side in sides:
        boxes = [placed.box.grown(placed.bleed - 0.01) for placed in side.pictures]
        assert all(min(*b[:2], side.paper[0] - b.right, side.paper[1] - b.bottom) >= MARGIN for b in boxes)
        for one, other in combinations(boxes, 2):
            assert (
                max(
                    one.left - other.right,
                    other.left - one.right,
                    one.top - other.bottom,
                    other.top - one.bottom,
                )
                > 0
            )


@pytest.mark.parametrize(
    ("pieces", "settings", "sheets"),
    [
        ([sized(POKER, 90)], PrintSettings("letter"), 10),
        ([sized(POKER, 8)], PrintSettings(bleed=True), 1),
        ([sized(POKER, 4)], PrintSettings("letter", "fold"), 1),
        ([sized(POKER, 3), sized(POKER[::-1], 3), sized((19.05, 19.05), 40)], PrintSettings(), 1),
        ([sized(A4)], PrintSettings(), 1),
        ([sized((508, 508))], PrintSettings(), 6),
    ],
)
def test_paper_is_used_well(pieces, settings, sheets):
    assert pages(pieces, settings).sheets == sheets


def test_one_sided_sheets_come_last_and_a_tiled_back_meets_its_front():
    sides = pages([sized(POKER, 1, back=None), sized((300, 200))], PrintSettings()).sides
    assert [side.is_back for side in sides] == [False, True, False, True, False]
    (front,), (back,) = sides[0].pictures, sides[1].pictures
    assert (back.box, back.window) == (front.box.mirrored(A4[0]), front.window.mirrored(A4[0]))


def test_a_picture_of_no_stated_size_is_cut_as_a_poker_card_only_to_match_its_deck(tmp_path):
    tarot = encoded(Image.new("RGB", (550, 950)), dpi=(200, 200))
    files = {"a.png": plain(size=(75, 113)), "b.png": plain(size=(70, 50)), "c.png": plain(size=(9, 9))}
    found = [replace(p, deck="") for p in pieces_of(read(fill(tmp_path, {**files, "d.png": tarot})))]
    pieces = for_paper(found, "auto")
    assert [piece.size for piece in pieces] == [POKER, POKER[::-1], (63.5, 63.5), (69.85, 120.65)]
    assert not any(piece.back for piece in pieces)
    assert for_paper(found[:1] * 2, "auto")[0].size == pytest.approx((59, 88.9), abs=0.01)
    assert for_paper([replace(found[0], size=(57, 88)), found[1]], "auto")[0].size == (57, 88)


def test_the_calibration_mark_on_the_line_names_the_offset_that_cancels_the_drift():
    front, back = calibration(A4)
    upright, level = front.lines[:2]
    drift = 1.5, -2
    marks = [line for line in back.lines if line.grey == 0]
    across = next(m for m in marks if m.start[0] == m.end[0] == A4[0] - upright.start[0] - drift[0])
    down = next(m for m in marks if m.start[1] == m.end[1] == level.start[1] - drift[1])
    assert (
        min(back.words, key=lambda w: abs(w.at[1] - across.start[1] - 3.6) + abs(w.at[0] - 127)).text
        == "−1.5"
    )
    below = [words for words in back.words if words.at[1] > level.start[1]]
    assert min(below, key=lambda words: abs(words.at[0] - down.start[0] - 2.4)).text == "+2"


def test_the_preview_shows_the_page(tmp_path):
    pieces = pieces_of(read(fill(tmp_path, {"a.png": plain(RED), "back.png": plain(BLUE)})))
    front, back = (preview(side, 297) for side in pages(pieces, PrintSettings()).sides)
    assert near(front.getpixel((40, 60)), RED) and near(back.getpixel((170, 60)), BLUE)
    assert back.getpixel((40, 60)) == (255, 255, 255)


def test_changed_prints_only_what_the_user_does_not_have(printed, capsys, tmp_path):
    def pictures(files, *flags):
        document = printed(files, *flags)
        return document and len(list(document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])))

    assert pictures({"l.csv": "name,count,text\nOtter,2,Swim\nHeron,3,Fly"}, "--changed") == 5
    assert pictures({}, "--changed") is None
    assert "No card is new or changed" in capsys.readouterr().out
    assert pictures({"l.csv": "name,count,text\nHeron,4,Fly\nOtter,2,Dive"}, "--changed") == 3
    assert "Take out the old copies of: Otter\n" in capsys.readouterr().out
    assert pictures({}, "--again", "--paper", "letter") == 3
    assert {path.name for path in (tmp_path / "art").iterdir()} == {"l.csv", "deck.pdf"}


def test_what_is_lacking_follows_counts_backs_and_sizes():
    record, other_back = PrintRecord(), replace(CARD.back, overlay="<g/>")

    def lacking(piece):
        nonlocal record
        found = batch([piece], record, "changed")
        record = found.record if found.pieces else record
        return sum(each.count for each in found.pieces)

    assert [lacking(sized(POKER, count)) for count in (3, 2, 3, 5)] == [3, 0, 0, 2]
    assert lacking(sized(POKER, 6, back=None)) == 1
    assert lacking(sized(POKER, 6)) == 1
    assert lacking(sized(POKER, 6, back=other_back)) == 6
    assert lacking(sized((59, 92), 6, back=other_back)) == 6


def test_one_changed_slot_of_a_sheet_is_one_changed_card(tmp_path):
    def pieces(last):
        sheet = Image.new("RGB", (150, 70), RED)
        sheet.paste(GREEN, (50, 0, 100, 70))
        sheet.paste(last, (100, 0, 150, 70))
        return pieces_of(read(fill(tmp_path, {"deck 3x1.png": encoded(sheet)})))

    record = batch(pieces(BLUE), PrintRecord(), "all").record
    assert [piece.name for piece in batch(pieces(YELLOW), record, "changed").pieces] == ["deck 3"]
