"""The coach at work in other processes, behind a progress bar."""

from collections.abc import Callable
from typing import TypeVar

from game.playtest.parallel import Stop
from scenes.core.jobs import BackgroundJob
from scenes.core.ui import Ui

ResultT = TypeVar("ResultT")
Progress = Callable[[int, int], None]


class CoachJob(BackgroundJob[ResultT | None]):
    """Closing it stops the workers at once, even between two reports of progress."""

    def __init__(
        self,
        ui: Ui,
        title: str,
        work: Callable[[Progress, Stop], ResultT | None],
        then: Callable[[ResultT], object],
    ) -> None:
        super().__init__(
            ui,
            title,
            lambda progress: work(progress, lambda: self.is_closed),
            lambda result: None if result is None else then(result),
        )

    def explain(self, error: BaseException) -> str:
        # A bot that fails on edited cards must not close the window. A traceback ends with its cause.
        return str(error).strip().rpartition("\n")[2] or repr(error)
