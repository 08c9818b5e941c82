"""Runs numbered tasks on several cores. Results come in order, and work can stop between two moves."""

import gc
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from game.text import Message, UserError
from game.workers import SPAWN, Worker, ready

ResultT = TypeVar("ResultT")
Stop = Callable[[], bool]
Task = Callable[[int, Stop], ResultT | None]
"""(index, stop) -> its result, or None if it was told to stop first."""

YOUNG_OBJECTS = 100_000
POLL_SECONDS = 0.05
GRACE_SECONDS = 2.0
"""After a stop, how long a worker has to finish its move, or the record that it is writing."""


def never() -> bool:
    return False


def in_order(task: Task[ResultT], count: int, jobs: int, stop: Stop = never) -> Iterator[ResultT]:
    """Yield the results of the tasks in `range(count)`. With one job, they run in this process."""
    if min(jobs, count) > 1:
        yield from in_processes(task, count, jobs, stop)
        return
    with _collecting_seldom():
        for index in range(count):
            if (result := task(index, stop)) is None:
                return
            yield result


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A game's history has no cycles and is freed at its end, so searching it for garbage is wasted."""
    before = gc.get_threshold()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def in_processes(task: Task[ResultT], count: int, jobs: int, stop: Stop = never) -> Iterator[ResultT]:
    early: dict[int, ResultT] = {}
    due = 0
    arrivals = _as_completed(task, count, min(jobs, count), stop)
    try:
        for index, result in arrivals:
            early[index] = result
            while due in early:
                yield early.pop(due)
                due += 1
    finally:
        arrivals.close()
    yield from (early[index] for index in sorted(early))  # a stop has left gaps before these


def _as_completed(
    task: Task[ResultT], count: int, jobs: int, stop: Stop
) -> Generator[tuple[int, ResultT], None, None]:
    taken, stopping = SPAWN.Value("q", 0), SPAWN.RawValue("b", 0)
    busy = [Worker(partial(_work, count, taken, stopping)) for _ in range(jobs)]
    deadline = float("inf")
    try:
        for worker in busy:
            worker.ask(task)
        while busy:
            readable = ready(busy, POLL_SECONDS)
            if not stopping.value and stop():
                stopping.value, deadline = 1, time.monotonic() + GRACE_SECONDS
            if not readable and time.monotonic() > deadline:
                return
            for worker in readable:
                try:
                    answers = worker.answers()
                except ChildProcessError:
                    if not stopping.value:
                        raise
                    answers = [None]
                for answer in answers:
                    if isinstance(answer, Exception):
                        raise answer
                    if answer is None:
                        worker.close()
                        busy.remove(worker)
                    else:
                        yield from answer
    except ChildProcessError as lost:
        raise UserError(Message("A process that was playing the games has died.")) from lost
    finally:
        for worker in busy:
            worker.close()


def _work(count: int, taken: Any, stopping: Any, task: Task[Any]) -> Iterator[object]:
    """Run tasks in a worker. It yields lists of (index, result), and at last None or an exception."""
    done: list[tuple[int, Any]] = []
    sent_at = 0.0
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        while True:
            with taken.get_lock():
                index = taken.value
                taken.value += 1
            if index >= count or (result := task(index, lambda: stopping.value)) is None:
                break
            done.append((index, result))
            # Quick games go in batches, since waking the parent for each takes time from the workers.
            if time.monotonic() - sent_at >= POLL_SECONDS:
                yield done
                done, sent_at = [], time.monotonic()
        yield from (done, None)
    except UserError as error:
        yield UserError(error.message)
    except Exception:
        yield RuntimeError(traceback.format_exc())
