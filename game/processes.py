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
