"""No helper process outlives the app."""

import multiprocessing
import os
import threading


def end_with_the_parent() -> None:
    """Exit when the app has gone, even if it was killed and this process is busy."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def keep_numpy_to_one_thread() -> None:
    """Call this before numpy is loaded.

    The bots' matrices are too small to share out, and idle threads would spin on the cores of the window or
    of other jobs.
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
