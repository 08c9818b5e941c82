"""SVG rendered in a process of its own: resvg holds Python's lock, which would stop the frames."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import resvg_py

from assets import asset
from sprites.art.problem import ArtError, Cause

LONGEST_SECONDS = 30
FONTS = [str(path) for path in sorted(asset("fonts").glob("*.ttf"))]
_FALLBACK = "Be Vietnam Pro"

_lock = threading.Lock()
_worker: tuple[BaseProcess, Connection] | None = None


def render_here(svg: str, *, system_fonts: bool = False) -> bytes:
    """A PNG of the size that the SVG states."""
    has_text = "<text" in svg or ":text" in svg
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        dpi=96,
        skip_system_fonts=not (system_fonts and has_text),
        font_files=FONTS if has_text else None,
        font_family=_FALLBACK,
        serif_family=_FALLBACK,
        sans_serif_family=_FALLBACK,
    )


def render_apart(svg: str, *, system_fonts: bool = False) -> bytes:
    """Likewise; and an SVG that hangs or crashes the renderer costs only itself."""
    global _worker
    with _lock:
        process, pipe = _worker = _worker if _worker and _worker[0].is_alive() else _start()
        try:
            pipe.send((svg, system_fonts))
            answer: bytes | str | None = pipe.recv() if pipe.poll(LONGEST_SECONDS) else None
        except (EOFError, OSError):
            answer = ""
        if not answer:
            process.kill()
            _worker = None
    if isinstance(answer, bytes):
        return answer
    raise ArtError(Cause.TOO_SLOW) if answer is None else ArtError(Cause.DAMAGED, cause=answer)


def _start() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the app to answer
    _end_with_the_parent()
    nowhere = os.open(os.devnull, os.O_WRONLY)
    while True:
        try:
            svg, system_fonts = pipe.recv()
            # Where a killed app cannot end this process, a watchdog that needs no lock does.
            faulthandler.dump_traceback_later(2 * LONGEST_SECONDS, file=nowhere, exit=True)
            try:
                pipe.send(render_here(svg, system_fonts=system_fonts))
            except ValueError as error:
                pipe.send(str(error))
            faulthandler.cancel_dump_traceback_later()
        except (EOFError, OSError):
            return


def _end_with_the_parent() -> None:
    """No thread can watch while resvg runs. Linux sends a fatal SIGIO when the parent's pipe closes."""
    if sys.platform == "linux" and (parent := multiprocessing.parent_process()):
        import fcntl

        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
