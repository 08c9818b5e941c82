"""Small decks and layouts, and what they look like when drawn."""

import io

import numpy as np
from PIL import Image

from game.art.renderer import render_here
from game.design.deck import design_deck, layout_size
from game.design.drawing import draw
from game.design.model import DeckList, Layout, Row

NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
    'xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"'
)
ROLES = {"Name": "name", "Text": "text", "Art": "image", "Qty": "count"}
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


PICTURES = {
    name: Image.new("RGB", (40, 40), colour)
    for name, colour in {"red.png": RED, "blue.png": BLUE, "ruby": RED, "gem": BLUE}.items()
}


def find(name):
    return name if name in PICTURES else None


def deck_of(*rows, size=(63.5, 88.9), name="Market"):
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    filled = [{heading: cell for heading, cell in row.items() if cell} for row in rows]
    roles = {heading: role for heading, role in ROLES.items() if heading in headings}
    return DeckList(
        name, headings, roles, [Row(r, r.get("Name", ""), find(r.get("Art"))) for r in filled], size
    )


def layout(inside, page='width="60mm" height="90mm" viewBox="0 0 60 90"'):
    return Layout("layout.svg", f"<svg {NAMESPACES} {page}>{inside}</svg>".encode())


def designed(style, *rows):
    size = layout_size(style) if isinstance(style, Layout) else (63.5, 88.9)
    return design_deck(deck_of(*rows, size=size), style, find)


def drawing(design, bleed=0):
    """It has two pixels to the millimetre."""
    size = tuple(round(2 * (side + 2 * bleed)) for side in design.size_mm)
    return draw(design, PICTURES.get, size, bleed)


def picture(design, bleed=0):
    return Image.open(io.BytesIO(render_here(drawing(design, bleed).svg))).convert("RGB")


def colour_at(design, x, y, bleed=0):
    return picture(design, bleed).getpixel((int(2 * (x + bleed)), int(2 * (y + bleed))))


def inked(design):
    """The left, top, right and bottom of all that is not white, in millimetres."""
    rows, columns = np.nonzero(np.asarray(picture(design)).min(axis=2) < 230)
    return (
        (columns.min() / 2, rows.min() / 2, (columns.max() + 1) / 2, (rows.max() + 1) / 2)
        if len(rows)
        else None
    )


def problems(design):
    return [str(problem) for problem in drawing(design).problems]
