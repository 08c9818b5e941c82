"""Which pictures are hard to tell apart when they are small, with normal sight or in another view."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from sprites.colour_vision import VIEWS, Floats, in_view, linear

THUMBNAIL_SIZE = 48, 66
"""Faces are compared at the detail that a glance takes in. A cell is 1.3 mm of a poker card."""
CLEAR_DIFFERENCE = 15
"""CIELAB distance at which two cells differ at a glance."""
LEAST_CELLS = 7
"""So many cells must differ clearly: as many as tell a 2 from a 3 in figures 6 mm high."""
CLEAR_OVERALL = 8
"""A smaller distance is enough when the whole face has it."""
_CANDIDATES = 8
_TO_XYZ = np.array(((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727)), np.float32)
"""From linear sRGB, with white at 1."""


def thumbnail(image: Image.Image) -> Image.Image:
    return image.resize(THUMBNAIL_SIZE, Image.Resampling.BOX)


def _light(small: Image.Image) -> Floats:
    return linear(np.asarray(small, np.float32).reshape(-1, 3) / np.float32(255))


def alike(thumbnails: Sequence[Image.Image]) -> list[tuple[int, int, str]]:
    """Return (earlier, later, view) for each pair that looks alike. The view "" is normal sight."""
    found: list[tuple[int, int, str]] = []
    if len(thumbnails) < 2:
        return found
    plain = set[int]()
    cells = np.empty((len(thumbnails), THUMBNAIL_SIZE[0] * THUMBNAIL_SIZE[1], 3), np.float32)
    for view in ("", *VIEWS):
        for at, light in enumerate(map(_light, thumbnails)):
            cells[at] = _lab(in_view(light, view) if view else light)
        flat = cells.reshape(len(cells), -1)
        flat -= flat.mean(axis=0)  # keeps the sums below precise
        squares = np.einsum("ij,ij->i", flat, flat)
        overall = (squares[:, None] + squares - 2 * flat @ flat.T) / cells.shape[1]
        for later in range(1, len(cells)):
            if later in plain:
                continue
            near = np.argsort(overall[later, :later])[:_CANDIDATES]
            near = near[overall[later, near] < CLEAR_OVERALL**2]
            differing = (((cells[near] - cells[later]) ** 2).sum(axis=2) > CLEAR_DIFFERENCE**2).sum(axis=1)
            if len(same := near[differing < LEAST_CELLS]):
                found.append((int(same[0]), later, view))
                if not view:
                    plain.add(later)
    return found


def _lab(light: Floats) -> Floats:
    xyz = light @ _TO_XYZ.T
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack((116 * y, 500 * (x - y), 200 * (y - z)), axis=-1).astype(np.float32)
