"""Runs the real command line in a child process, under caps on memory and time. It needs Linux."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]

# A process inherits its parent's peak memory, so a small one stands between.
_MEASURER = """
import resource, subprocess, sys
cap = int(sys.argv[1]) * 1024**2
resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
status = subprocess.call([sys.executable, *sys.argv[2:]])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
sys.exit(status)
"""
_CLOSING_THE_WINDOW = """
import glob, sys, pygame, main
frames = iter([[], [], [pygame.Event(pygame.QUIT)]])
is_loading = lambda: sys.argv[1] == "free" and not glob.glob(".home/tables/*.json")
pygame.event.get = lambda: [] if is_loading() else next(frames)
sys.exit(main.main())
"""


@dataclass(frozen=True)
class Outcome:
    status: int | None
    """None if the time ran out."""
    output: str
    seconds: float
    megabytes: int
    """The peak of the largest process."""


def run(arguments, folder, megabytes, seconds):
    """`couchtop ARGUMENTS` in the folder. A window is closed three frames after its table is there."""
    program = ["-c", _CLOSING_THE_WINDOW] if arguments[0] in ("open", "free") else [ROOT / "main.py"]
    settings = {
        "COUCHTOP_HOME": str(folder / ".home"),
        "LANGUAGE": "en",
        "OPENBLAS_NUM_THREADS": "1",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "PYTHONPATH": str(ROOT),
        "SDL_AUDIODRIVER": "dummy",
        "SDL_VIDEODRIVER": "dummy",
    }
    began = time.monotonic()
    with subprocess.Popen(
        [sys.executable, "-S", "-c", _MEASURER, str(megabytes), *program, *arguments],
        cwd=folder,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    ) as child:
        try:
            output, _, peak = child.communicate(timeout=seconds)[0].rstrip().rpartition("\n")
        except subprocess.TimeoutExpired:
            return Outcome(None, "", seconds, 0)
        finally:
            if child.poll() is None:
                os.killpg(child.pid, signal.SIGKILL)
    return Outcome(child.returncode, output, time.monotonic() - began, int(peak))
