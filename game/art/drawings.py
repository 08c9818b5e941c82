"""Draws a source's designed cards on all cores, and later only the changed ones."""

import hashlib
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import lru_cache

from game.art.drawn import DrawnPixels, pool
from game.art.picture import Picture
from game.art.problem import ArtError, Cause
from game.art.reader import Progress
from game.art.shapes import DPI
from game.design.model import Design, Layout

FIRST_SECONDS = 0.3
"""After a change to many cards, those that are drawn by then are shown, and the others follow."""
MOST_AWAITED = 300
"""So many new cards are drawn behind the progress bar. The others follow, or are drawn when they are seen."""


class Drawings:
    """Without `on_wish` there is no screen: cards are only checked, and each is drawn when it is used."""

    def __init__(
        self, on_wish: Callable[[], None] | None = None, is_outdated: Callable[[], bool] = lambda: False
    ) -> None:
        """While `is_outdated` holds, only new cards are drawn, so that a later change need not wait."""
        self.good_layouts: dict[tuple[str, str], Layout] = {}
        """The last layout that could be used, by its file and its deck."""
        self._on_wish, self._is_outdated = on_wish, is_outdated
        self._pixels: dict[str, DrawnPixels] = {}
        self._last: dict[Hashable, Picture] = {}
        self.is_behind = False
        """Whether the last `update` left some cards as they were. It is then to be called again."""
        self._left: set[tuple[str, int]] = set()
        """The version and the wanted side of each picture that the last `update` had no time for."""
        self._seconds = FIRST_SECONDS

    def picture(self, design: Design, pictures: Mapping[Hashable, Picture]) -> Picture:
        """`pictures` has those that the design shows, by their keys. Nothing is drawn yet."""
        content = ascii((_digest(design.layout), design)).encode()
        version = hashlib.sha1(content, usedforsecurity=False).hexdigest()[:16]
        own = {key: pictures[key] for key in design.keys}
        pixels = self._pixels.get(version) or DrawnPixels(design, own, self._on_wish or (lambda: None))
        self._pixels[version] = pixels
        return _picture(version, pixels)

    def update(self, wanted: Mapping[Hashable, Picture], progress: Progress) -> dict[Hashable, Picture]:
        """Draw these pictures, and return what to show in each place.

        A place keeps its last picture while its new one is still to come, or cannot be drawn.
        """
        self._pixels = {picture.version: self._pixels[picture.version] for picture in wanted.values()}
        due = sorted((place for place, new in wanted.items() if self._is_due(new)), key=self._urgency)
        needed = {wanted[place].version for place in due if place not in self._last}
        versions = dict.fromkeys(wanted[place].version for place in due)
        # Each round of catching up is longer than the last, since the list is read again for each.
        # What is new is shown soon.
        self._seconds = 4 * self._seconds if due and self._jobs(wanted) <= self._left else FIRST_SECONDS
        least = min(len(needed), MOST_AWAITED) if self._on_wish else len(versions)
        self._draw([self._pixels[version] for version in versions], least, progress)
        self._left = self._jobs(wanted)
        self.is_behind = bool(self._left)
        shown = {}
        for place, picture in wanted.items():
            pixels = self._pixels[picture.version]
            is_late = place in self._last and (pixels.failure or not pixels.kept_side)
            shown[place] = self._last[place] if is_late else _picture(picture.version, pixels)
        self._last = shown if self._on_wish else {}
        return shown

    def _jobs(self, wanted: Mapping[Hashable, Picture]) -> set[tuple[str, int]]:
        due = filter(self._is_due, wanted.values())
        return {(picture.version, self._pixels[picture.version].wanted_side) for picture in due}

    def _is_due(self, picture: Picture) -> bool:
        pixels = self._pixels[picture.version]
        is_undone = pixels.kept_side < pixels.wanted_side if self._on_wish else pixels.problems is None
        return is_undone and not pixels.failure

    def _urgency(self, place: Hashable) -> tuple[bool, bool]:
        """New cards come first, since they have nothing to show, and then those that have been on screen."""
        last = self._last.get(place)
        return last is not None, not (last and isinstance(last.pixels, DrawnPixels) and last.pixels.is_shown)

    def _draw(self, due: Sequence[DrawnPixels], least: int, progress: Progress) -> None:
        """Draw the first `least` of them, and as many more as there is time for."""
        deadline = time.monotonic() + self._seconds
        steps = len(due) if self._last else least
        hopeless: dict[Layout, ArtError] = {}

        def draw_one(pixels: DrawnPixels) -> None:
            pixels.failure = hopeless.get(pixels.design.layout)
            if self._on_wish:
                pixels.keep(pixels.wanted_side)
            elif not pixels.failure:
                pixels.check()
            if pixels.failure and pixels.failure.cause in (Cause.TOO_SLOW, Cause.TOO_HEAVY):
                hopeless[pixels.design.layout] = pixels.failure  # each of its cards would take as long

        # Only a few at a time: Python does not exit before all that was submitted is done.
        with ThreadPoolExecutor(pool.size + 1, "cards") as threads:
            running: set[Future[None]] = set()
            for started, pixels in enumerate(due):
                if len(running) > pool.size:
                    done, running = wait(running, return_when=FIRST_COMPLETED)
                    for job in done:
                        job.result()
                progress(min(started - len(running), steps), steps)
                if started >= max(1, least) and (time.monotonic() > deadline or self._is_outdated()):
                    break
                running.add(threads.submit(draw_one, pixels))
            for job in running:
                job.result()
        if due:
            progress(steps, steps)


def _picture(version: str, pixels: DrawnPixels) -> Picture:
    return Picture(version, pixels.size, pixels, DPI, is_drawing=True, detail=pixels.kept_side)


@lru_cache(maxsize=32)
def _digest(layout: Layout) -> str:
    return hashlib.sha1(layout.data, usedforsecurity=False).hexdigest()
