"""A process that draws for the app. A file that hangs, crashes or fills it costs only itself."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar, cast

from sprites.art.problem import ArtError, Cause

P = ParamSpec("P")
T = TypeVar("T")
Pipe = Any
"""Of another class on Windows."""

LONGEST_SECONDS = 30
MOST_BYTES = 2 * 1024**3


class Helper:
    """The process starts when it is first needed, and again after a failure."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[BaseProcess, Pipe] | None = None

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Whatever goes wrong there is an ArtError here."""
        with self._lock:
            if not (self._running and self._running[0].is_alive()):
                self._running = _start()
            process, pipe = self._running
            try:
                pipe.send((function, args, kwargs))
                answer = pipe.recv() if pipe.poll(LONGEST_SECONDS) else ArtError(Cause.TOO_SLOW)
            except (EOFError, OSError):
                answer = ArtError(Cause.TOO_HEAVY)
            if isinstance(answer, ArtError) and answer.cause in (Cause.TOO_SLOW, Cause.TOO_HEAVY):
                process.kill()
                process.join()
        if isinstance(answer, ArtError):
            raise answer
        return cast(T, answer)


def _start() -> tuple[BaseProcess, Pipe]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the app to answer
    _end_with_the_parent()
    _cap_memory()
    nowhere = os.open(os.devnull, os.O_WRONLY)
    with suppress(EOFError, OSError, MemoryError):
        while True:
            function, args, kwargs = pipe.recv()
            # Where a killed app cannot end this process, a watchdog that needs no lock does.
            faulthandler.dump_traceback_later(2 * LONGEST_SECONDS, file=nowhere, exit=True)
            pipe.send(_answer(function, args, kwargs))
            faulthandler.cancel_dump_traceback_later()


def _answer(function: Callable[..., object], args: tuple[object, ...], kwargs: dict[str, object]) -> object:
    try:
        return function(*args, **kwargs)
    except ArtError as error:
        return error
    except MemoryError:
        return ArtError(Cause.TOO_HEAVY)
    except Exception as error:  # decoders raise all kinds for a damaged file
        return ArtError(Cause.DAMAGED, cause=str(error))


def _cap_memory() -> None:
    """Only Linux enforces such a cap. A lower one that is already set stays."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


def _end_with_the_parent() -> None:
    """No thread can watch while resvg runs. Linux sends a fatal SIGIO when the parent's pipe closes."""
    if sys.platform == "linux" and (parent := multiprocessing.parent_process()):
        import fcntl

        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
