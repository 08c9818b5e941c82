"""Lengths in millimetres, measured from a rendered page."""

import numpy as np

PIXELS_A_MM = 8


def rendered(page, pixels_a_mm=PIXELS_A_MM):
    return np.asarray(page.render(pixels_a_mm * 25.4 / 72).to_pil().convert("RGB"))


def extent(image, colour, pixels_a_mm=PIXELS_A_MM):
    """Left, top, width and height of a colour."""
    found = np.logical_and.reduce(
        [np.abs(image[..., band].astype(np.int16) - part) < 40 for band, part in enumerate(colour)]
    )
    columns, rows = np.flatnonzero(found.any(axis=0)), np.flatnonzero(found.any(axis=1))
    box = columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]
    return [float(length) / pixels_a_mm for length in box]


def from_the_other_side(box, paper):
    left, top, width, height = box
    return [paper[0] - left - width, top, width, height]
