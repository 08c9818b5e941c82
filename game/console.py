"""Makes standard output and error safe to use when they are missing, closed, full or a broken pipe."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast


class OutputError(Exception):
    """Writing to standard output failed. It has its own class, to tell it from any other file's failure."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause)
        self.cause = cause


class _Stream:
    """Wraps a stream. A failure of standard output ends the command; one of standard error is ignored."""

    def __init__(self, stream: TextIO, *, holds_results: bool) -> None:
        self._stream, self._holds_results = stream, holds_results

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._failing_once():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._failing_once():
            self._stream.flush()

    @contextmanager
    def _failing_once(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python would try what is left in the buffer again as it exits, and complain.
            with suppress(OSError), _nowhere() as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if self._holds_results:
                raise OutputError(error) from error


def _nowhere() -> TextIO:
    return open(os.devnull, "w")  # noqa: PTH123


@contextmanager
def standard_streams() -> Iterator[None]:
    """Within the block both streams exist and are UTF-8, and only standard output fails, with OutputError."""
    with ExitStack() as stack:
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            usable = stack.enter_context(_nowhere()) if stream is None or stream.closed else stream
            if isinstance(usable, io.TextIOWrapper):
                usable.reconfigure(encoding="utf-8", errors="backslashreplace")
            guarded = _Stream(usable, holds_results=redirect is redirect_stdout)
            stack.enter_context(redirect(cast("TextIO", guarded)))
        yield


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        count = f"{done}/{total}"
        print(count if done < total else " " * len(count), end="\r", file=sys.stderr, flush=True)
