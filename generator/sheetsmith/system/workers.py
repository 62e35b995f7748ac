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


def spread(count: int, work: Callable[[int], None], on_done: Callable[[], None]) -> None:
    """Call `work` with each number below `count`, and `on_done` as often, here.

    `work` must leave its results on disk and be safe to repeat: a share that fails is done again in this process,
    which then raises the error.
    """
    if count:
        # What the first one builds, all the workers inherit.
        work(0)
        on_done()
    workers = _workers(count)
    mine, *others = (range(1 + first, count, workers) for first in range(workers))
    running: dict[int, range] = {}
    try:
        left: list[int] = []
        for share in others:
            try:
                running[_start(share, work)] = share
            except OSError:
                left += share
        for index in mine:
            work(index)
            # The others keep about the same pace.
            for _ in range(min(workers, count - index)):
                on_done()
        for process in list(running):
            _, status = os.waitpid(process, 0)
            share = running.pop(process)
            left += share if status else ()
        for index in left:
            work(index)
    finally:
        for process in running:
            with suppress(OSError):
                os.kill(process, signal.SIGKILL)
                os.waitpid(process, 0)


def cores() -> int:
    """How many cores forked workers could use."""
    # The kernel's list also has the threads that C libraries start.
    with suppress(OSError):
        if sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1:
            return len(os.sched_getaffinity(0))
    return 1


def _workers(count: int) -> int:
    return max(1, min(cores(), count // _FEWEST_EACH, _MOST_WORKERS))


def _start(share: range, work: Callable[[int], None]) -> int:
    if process := os.fork():
        return process
    status = 1
    try:
        for index in share:
            work(index)
        status = 0
    finally:
        os._exit(status)
