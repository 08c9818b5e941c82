"""Lengths in millimetres, measured from a rendered page."""

import numpy as np

PIXELS_A_MM = 8


def rendered(page):
    return np.asarray(page.render(PIXELS_A_MM * 25.4 / 72).to_pil().convert("RGB"))


def extent(image, colour):
    """Left, top, width and height of a colour."""
    found = np.logical_and.reduce(
        [np.abs(image[..., band].astype(np.int16) - part) < 40 for band, part in enumerate(colour)]
    )
    columns, rows = np.flatnonzero(found.any(axis=0)), np.flatnonzero(found.any(axis=1))
    box = columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]
    return [float(length) / PIXELS_A_MM for length in box]


def from_the_other_side(box, paper):
    left, top, width, height = box
    return [paper[0] - left - width, top, width, height]
