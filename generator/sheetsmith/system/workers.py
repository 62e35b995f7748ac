"""Sharing a long batch between cores. A forked worker starts with the characters and built pages in hand.

Where there is no safe fork (Windows, macOS, a program with threads), starting a worker would cost more than it saves.
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_FEWEST_EACH = 100
_MOST_WORKERS = 8
_CHUNK = 25

_work: Callable[[int], None]
"""Set in a worker only. A fork hands it over, so it need not be pickled."""


def for_each(count: int, work: Callable[[int], None], on_done: Callable[[], None], parallel: bool = False) -> None:
    """Call `work` with each index below `count`, and `on_done` as often, here.

    With `parallel`, `work` may run in other processes, so it must leave its result on disk and be safe to repeat.
    """
    done = 0
    if parallel and (workers := _workers(count)) > 1:
        # What the first one builds, all the workers inherit.
        work(0)
        on_done()
        done = 1 + _in_workers(range(1, count), work, on_done, workers)
    for index in range(done, count):
        work(index)
        on_done()


def _workers(count: int) -> int:
    # The kernel's list also has the threads that C libraries start.
    with suppress(OSError):
        if sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1:
            return min(len(os.sched_getaffinity(0)), count // _FEWEST_EACH, _MOST_WORKERS)
    return 1


def _in_workers(indexes: range, work: Callable[[int], None], on_done: Callable[[], None], workers: int) -> int:
    """How many of the first `indexes` were done: all of them, unless a worker could not start or was killed."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    done, others = 0, set(multiprocessing.active_children())
    with suppress(BrokenExecutor, OSError, NotImplementedError):
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (work,))
        try:
            for _ in pool.map(_do, indexes, chunksize=_CHUNK):
                done += 1
                on_done()
        finally:
            pool.shutdown(cancel_futures=True)
            # A pool that could start only some of its workers does not stop them.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
                worker.join()
    return done


def _start_worker(work: Callable[[int], None]) -> None:
    import multiprocessing
    import threading

    global _work
    _work = work
    # Ctrl-C reaches the parent too, which stops the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def end_with_parent() -> None:
        # A worker whose parent is killed would otherwise wait for ever.
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _do(index: int) -> None:
    _work(index)
