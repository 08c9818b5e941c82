"""Lays out a print and draws one of its pages on another thread, so that no frame waits for either."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

import pygame
from pygame import Surface

from game.sharing import PrintSettings, Selection
from game.text import UserError
from sprites.printing.history import PrintHistory
from sprites.printing.pieces import Piece
from sprites.printing.preview import preview
from sprites.printing.print_job import PrintJob


@dataclass(frozen=True)
class Request:
    settings: PrintSettings
    selection: Selection
    revision: int
    """It rises when the pieces change, and with each print, which changes what is left to print."""
    page: int
    height: int
    pieces: Sequence[Piece] = field(compare=False)

    @property
    def plan(self) -> object:
        return self.settings, self.selection, self.revision


@dataclass(frozen=True)
class Shown:
    request: Request
    job: PrintJob | None = None
    image: Surface | None = None
    error: UserError | None = None


class PagePreview:
    def __init__(self, history: PrintHistory) -> None:
        self.shown: Shown | None = None
        self._history = history
        self._work: Future[Shown] | None = None

    def follow(self, request: Request) -> bool:
        """Work towards this request, one at a time. Return whether `shown` has changed."""
        has_changed = False
        if self._work and self._work.done():
            self.shown, self._work, has_changed = self._work.result(), None, True
        if not self._work and not (self.shown and self.shown.request == request):
            pool = ThreadPoolExecutor(1, "preview")
            self._work = pool.submit(self._make, request, self.shown)
            pool.shutdown(wait=False)
        return has_changed

    def _make(self, request: Request, last: Shown | None) -> Shown:
        job = last.job if last and last.request.plan == request.plan else None
        try:
            job = job or PrintJob(request.pieces, request.settings, self._history, request.selection)
            if not (sides := job.pages.sides):
                return Shown(request, job)
            image = preview(sides[min(request.page, len(sides) - 1)], request.height)
        except UserError as error:
            return Shown(request, error=error)
        return Shown(request, job, pygame.image.frombytes(image.tobytes(), image.size, "RGB"))
