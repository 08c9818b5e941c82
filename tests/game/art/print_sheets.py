"""Print-and-play files made on the spot. A card's colour tells its number."""

import io
import random

from PIL import Image, ImageDraw
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from game.art.shapes import A4, POKER
from tests.game.art.files import encoded

BACK = 99
RULES, BOARD = "rules", "board"


def colour(number):
    return 20 + number % 10 * 20, 30 + number // 10 % 10 * 20, 160


def number_of(picture):
    red, green, *_rest = picture.covering((25, 35)).getpixel((12, 17))
    return round((red - 20) / 20) + 10 * round((green - 30) / 20)


def numbers(found):
    return [number_of(card.face.art) for card in found.cards]


def back_numbers(found):
    return [card.back_file and number_of(card.back.art) for card in found.cards]


def painting(seed, size):
    return Image.frombytes("RGB", (5, 7), random.Random(seed).randbytes(105)).resize(size, Image.BICUBIC)


def print_and_play(pages, *, grid=(3, 3), card=POKER, paper=A4, gutter=0, bleed=0, marks="", style="outline"):
    """A page is RULES, BOARD, or its slots' numbers, with None for an empty slot and a caption at the end."""
    out = io.BytesIO()
    canvas = Canvas(out, (paper[0] * mm, paper[1] * mm))
    starts = [
        [(side - count * (length + gutter) + gutter) / 2 + step * (length + gutter) for step in range(count)]
        for side, count, length in zip(paper, grid, card, strict=True)
    ]
    places = [(x, y) for y in reversed(starts[1]) for x in starts[0]]
    for page in pages:
        canvas.scale(mm, mm)
        canvas.setLineWidth(0.2)
        canvas.setFont("Helvetica", 3.5)
        if page == RULES:
            for line in range(40):
                canvas.drawString(20, 270 - 6 * line, "On your turn, draw a card and then play one. " * 2)
        elif page == BOARD:
            for x, y in ((x, y) for x in range(4) for y in range(4)):
                canvas.setFillGray(0.4 + (x + y) % 2 * 0.4)
                canvas.rect(15 + 45 * x, 50 + 45 * y, 45, 45, fill=1)
        else:
            _marks(canvas, marks, starts, card, paper, bleed)
            canvas.drawString(30, 2, "".join(each for each in page if isinstance(each, str)))
            for number, (x, y) in zip(page, places, strict=False):
                if isinstance(number, int):
                    _card(
                        canvas,
                        number,
                        (x - bleed, y - bleed, card[0] + 2 * bleed, card[1] + 2 * bleed),
                        style,
                    )
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _marks(canvas, marks, starts, card, paper, bleed):
    xs, ys = ([at + end for at in each for end in (0, side)] for each, side in zip(starts, card, strict=True))
    if marks == "lines":
        canvas.lines([(x, 0, x, paper[1]) for x in xs] + [(0, y, paper[0], y) for y in ys])
    elif marks == "crosses":
        canvas.lines([line for x in xs for y in ys for line in ((x - 2, y, x + 2, y), (x, y - 2, x, y + 2))])
    elif marks == "ticks":
        near, far = bleed + 1, bleed + 5
        canvas.lines([(x, y + s * near, x, y + s * far) for x in xs for y, s in ((ys[0], -1), (ys[-1], 1))])
        canvas.lines([(x + s * near, y, x + s * far, y) for y in ys for x, s in ((xs[0], -1), (xs[-1], 1))])


def _card(canvas, number, box, style):
    x, y, width, height = box
    canvas.saveState()
    if style == "painted":
        canvas.drawImage(ImageReader(painting(number, (50, 70))), *box)
    elif style == "black":
        canvas.rect(*box, stroke=0, fill=1)
        canvas.setFillGray(0.95)
        canvas.rect(x + 3, y + 3, width - 6, height - 6, stroke=0, fill=1)
    elif style != "bare":
        canvas.setDash([1.5, 1] if style == "dashed" else [])
        canvas.roundRect(*box, 3 * (style == "rounded"))
    if style == "halves":
        canvas.line(x, y + height / 2, x + width, y + height / 2)
        canvas.setFillGray(0.7)
        canvas.circle(x + width / 2, y + height * 0.78, 12, fill=1)
    canvas.setFillColorRGB(*(part / 255 for part in colour(number)))
    if number == BACK:
        canvas.rect(x + 8, y + 8, width - 16, height - 16, stroke=0, fill=1)
    else:
        canvas.circle(x + width / 2, y + height / 2, width / 5, stroke=0, fill=1)
        canvas.drawString(x + 6, y + height - 9, f"No. {number}")
    canvas.restoreState()


def sheet_image(grid, slots, *, slot=(200, 280), margin=0, gutter=0, paper="white"):
    """`slots` has the numbers, with None for an unused slot."""
    size = [2 * margin + count * (side + gutter) - gutter for count, side in zip(grid, slot, strict=True)]
    image = Image.new("RGB", size, paper)
    draw = ImageDraw.Draw(image)
    for index, number in enumerate(slots):
        left, top = (
            margin + index % grid[0] * (slot[0] + gutter),
            margin + index // grid[0] * (slot[1] + gutter),
        )
        if number is not None:
            box = left, top, left + slot[0] - 1, top + slot[1] - 1
            draw.rectangle(box, colour(number), "black", max(2, slot[0] // 60))
            draw.circle((left + slot[0] / 3, top + slot[1] / 4), slot[0] / 8, "white")
    return image


def sheet(grid, slots, **options):
    return encoded(sheet_image(grid, slots, **options), compress_level=1)
