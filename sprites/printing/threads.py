"""Draws and encodes many pictures at once. Pillow lets other threads run while it works."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from game.art.reader import Progress

T = TypeVar("T")
R = TypeVar("R")
_THREADS = min(4, os.cpu_count() or 1)


def for_each(work: Callable[[T], R], items: Sequence[T], progress: Progress) -> list[R]:
    """If the work or `progress` raises, the items that have not been started are dropped."""
    pool, results = ThreadPoolExecutor(_THREADS, "pictures"), []
    try:
        for result in pool.map(work, items):
            results.append(result)
            progress(len(results), len(items))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
