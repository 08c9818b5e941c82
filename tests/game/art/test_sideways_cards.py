"""Cards that a PDF prints on their sides."""

import pytest
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tests.game.art.files import colour_of, near, read


def sheet(canvas, angle, *, has_words):
    """Eight cards, each with a red band at its top."""
    canvas.drawString(20 * mm, 5 * mm, "Print this page at its actual size")
    for slot in range(8):
        canvas.saveState()
        canvas.translate((58 + slot % 2 * 94) * mm, (46.5 + slot // 2 * 68) * mm)
        canvas.rotate(angle)
        canvas.setFillColorRGB(0.6, 0.8, 1) if has_words else canvas.setFillColorRGB(0.1, 0.2, 0.3)
        canvas.rect(-31.75 * mm, -44.45 * mm, 63.5 * mm, 88.9 * mm, fill=1)
        canvas.setFillColorRGB(1, 0, 0)
        canvas.rect(-25 * mm, 28 * mm, 50 * mm, 12 * mm, stroke=0, fill=1)
        if has_words:
            canvas.drawCentredString(0, 0, f"Otter number {slot}")
        canvas.restoreState()
    canvas.showPage()


@pytest.mark.parametrize("angle", [90, -90])
def test_sideways_cards_and_their_backs_are_stood_upright(tmp_path, angle):
    canvas = Canvas(str(tmp_path / "cards duplex.pdf"), (210 * mm, 297 * mm))
    sheet(canvas, angle, has_words=True)
    sheet(canvas, -angle, has_words=False)
    canvas.save()
    cards = read(tmp_path).cards
    assert len(cards) == 8 and cards[0].size_mm == pytest.approx((63.5, 88.9), abs=1)
    assert all(near(colour_of(face.art, y=0.12), (255, 0, 0)) for face in (cards[0].face, cards[0].back))
    assert cards[0].back_file
