"""Numbered tasks on several cores. Results come in order, and work can stop between two moves."""

import multiprocessing
import signal
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from multiprocessing.connection import wait
from typing import Any, TypeVar

from game.processes import end_with_the_parent
from game.text import Message, UserError

ResultT = TypeVar("ResultT")
Stop = Callable[[], bool]
Task = Callable[[int, Stop], ResultT | None]
"""(index, stop) -> its result, or None if it was told to stop first."""

LOOK_SECONDS = 0.05
PATIENCE_SECONDS = 2.0
"""After a stop, how long a worker has to finish its move, or the record that it is writing."""


def never() -> bool:
    return False


def in_order(task: Task[ResultT], count: int, jobs: int, stop: Stop = never) -> Iterator[ResultT]:
    """The results of tasks 0 to `count`. One job runs in this process."""
    if min(jobs, count) > 1:
        yield from in_processes(task, count, jobs, stop)
        return
    for index in range(count):
        if (result := task(index, stop)) is None:
            return
        yield result


def in_processes(task: Task[ResultT], count: int, jobs: int, stop: Stop = never) -> Iterator[ResultT]:
    early: dict[int, ResultT] = {}
    due = 0
    arrivals = _as_they_come(task, count, min(jobs, count), stop)
    try:
        for index, result in arrivals:
            early[index] = result
            while due in early:
                yield early.pop(due)
                due += 1
    finally:
        arrivals.close()
    yield from (early[index] for index in sorted(early))  # a stop has left gaps before these


def _as_they_come(
    task: Task[ResultT], count: int, jobs: int, stop: Stop
) -> Generator[tuple[int, ResultT], None, None]:
    # multiprocessing.Pool waits for ever for a worker that was killed, and loses a chunk at a stop.
    context = multiprocessing.get_context("spawn")  # a fork would inherit the window's display
    taken, stopping = context.Value("q", 0), context.RawValue("b", 0)
    workers: dict[Any, Any] = {}
    deadline = float("inf")
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(target=_work, args=(task, count, taken, stopping, theirs), daemon=True)
            process.start()
            theirs.close()
            workers[ours] = process
        busy = list(workers)
        while busy:
            ready: list[Any] = wait(busy, LOOK_SECONDS)
            if not stopping.value and stop():
                stopping.value, deadline = 1, time.monotonic() + PATIENCE_SECONDS
            if not ready and time.monotonic() > deadline:
                return
            for pipe in ready:
                try:
                    news = pipe.recv()
                except (EOFError, OSError) as lost:
                    if not stopping.value:
                        raise UserError(Message("A process that was playing the games has died.")) from lost
                    news = None
                if isinstance(news, Exception):
                    raise news
                if news is None:
                    busy.remove(pipe)
                else:
                    yield from news
    finally:
        for pipe, process in workers.items():
            process.kill()
            process.join()
            pipe.close()


def _work(task: Task[Any], count: int, taken: Any, stopping: Any, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    end_with_the_parent()
    done: list[tuple[int, Any]] = []
    sent_at = 0.0
    try:
        while True:
            with taken.get_lock():
                index = taken.value
                taken.value += 1
            if index >= count or (result := task(index, lambda: stopping.value)) is None:
                break
            done.append((index, result))
            # Quick games go in batches, since waking the parent for each takes time from the workers.
            if time.monotonic() - sent_at >= LOOK_SECONDS:
                pipe.send(done)
                done, sent_at = [], time.monotonic()
        pipe.send(done)
        pipe.send(None)
    except BrokenPipeError:
        return
    except UserError as error:
        pipe.send(UserError(error.message))
    except Exception:
        pipe.send(RuntimeError(traceback.format_exc()))
