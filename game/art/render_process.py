"""A process that renders for the app, so that a file that hangs or crashes it fails alone."""

import faulthandler
import os
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from queue import LifoQueue
from typing import ParamSpec, TypeVar, cast

from game.art.problem import ArtError, Cause
from game.workers import Worker

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_SECONDS = 30
MOST_BYTES = 2 * 1024**3
MOST_PROCESSES = 8
"""More would take their memory, and wait for the one process that feeds them."""


class RenderProcess:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._worker = Worker(_answer, LONGEST_SECONDS, MOST_BYTES)

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the function in the process. Any failure there raises an ArtError here."""
        worker = self._worker
        with self._lock:
            if worker.process and not worker.process.is_alive():
                worker.close()  # it died while idle, which is not this file's fault
            try:
                worker.ask(partial(function, *args, **kwargs))
                while not (answers := worker.answers(seconds=1)):
                    pass
            except TimeoutError as late:
                raise ArtError(Cause.TOO_SLOW) from late
            except ChildProcessError as lost:
                raise ArtError(Cause.TOO_HEAVY) from lost
        if isinstance(answers[0], ArtError):
            raise answers[0]
        return cast(T, answers[0])


class RenderPool:
    """A process for each core. Each starts only when the others are busy."""

    def __init__(self) -> None:
        self.size = min(MOST_PROCESSES, os.cpu_count() or 1)
        self._idle: LifoQueue[RenderProcess] = LifoQueue()
        for _core in range(self.size):
            self._idle.put(RenderProcess())

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `RenderProcess.call`. Several threads may call at once."""
        process = self._idle.get()
        try:
            return process.call(function, *args, **kwargs)
        finally:
            self._idle.put(process)


def _answer(work: Callable[[], object]) -> Iterator[object]:
    with Path(os.devnull).open("wb") as nowhere:
        # Where a killed app cannot end this process while resvg runs, a watchdog that needs no lock does.
        faulthandler.dump_traceback_later(2 * LONGEST_SECONDS, file=nowhere, exit=True)
        try:
            answer = work()
        except ArtError as error:
            answer = error
        except MemoryError:
            raise  # which ends the process, so that the next file gets a fresh one
        except BaseException as error:  # decoders raise all kinds, and a panic in resvg is no Exception
            answer = ArtError(Cause.DAMAGED, cause=str(error))
        finally:
            faulthandler.cancel_dump_traceback_later()
    yield answer
