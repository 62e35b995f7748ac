"""Sharing a long batch between cores. A forked worker starts with the characters and built pages in hand.

Where there is no safe fork (Windows, macOS, a program with threads), starting a worker would cost more than it saves.
"""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

_FEWEST_EACH = 100
_MOST_WORKERS = 8
_CHUNK = 16

_work: Callable[[int], Any]
"""Set in a worker only. A fork hands it over, so it need not be pickled."""


def for_each(count: int, work: Callable[[int], T], take: Callable[[int, T], None], parallel: bool = False) -> None:
    """Call `take(index, work(index))` for each index below `count`, in order.

    With `parallel`, `work` may run in other processes, so it must have no effect but its result.
    """
    done = 0
    if parallel and (workers := _workers(count)) > 1:
        # What the first one builds, all the workers inherit.
        take(0, work(0))
        done = 1
        with closing(_from_workers(work, range(1, count), workers)) as results:
            for result in results:
                take(done, result)
                done += 1
    for index in range(done, count):
        take(index, work(index))


def _workers(count: int) -> int:
    # The kernel's list also has the threads that C libraries start.
    with suppress(OSError):
        if sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1:
            return min(len(os.sched_getaffinity(0)), count // _FEWEST_EACH, _MOST_WORKERS)
    return 1


def _from_workers(work: Callable[[int], T], indexes: range, workers: int) -> Generator[T, None, None]:
    """The results in order. They stop short if a worker cannot start or is killed, and the caller does the rest."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    with suppress(BrokenExecutor, OSError, NotImplementedError):
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (work,))
        try:
            # Not `pool.map`, which would hold every result in memory while the disk catches up.
            waiting: deque[Future[list[T]]] = deque()
            for start in range(0, len(indexes), _CHUNK):
                waiting.append(pool.submit(_do_chunk, indexes[start : start + _CHUNK]))
                if len(waiting) > 2 * workers:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)
            # A pool that could start only some of its workers does not stop them.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
                worker.join()


def _start_worker(work: Callable[[int], Any]) -> None:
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


def _do_chunk(indexes: range) -> list[Any]:
    return [_work(index) for index in indexes]
