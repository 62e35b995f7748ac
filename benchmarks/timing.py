"""Running a command, and measuring it."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from resource import struct_rusage
from typing import NamedTuple

SHEETSMITH = Path(sys.executable).with_name("sheetsmith")
NO_CACHE = {"SHEETSMITH_CACHE": ""}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command: Sequence[object], environment: Mapping[str, str] | None = None, fresh: Path | None = None) -> Cost:
    """The wall time and peak memory of a whole command. The folder `fresh` is emptied first."""
    if fresh:
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir(parents=True)
    start = time.perf_counter()
    arguments = list(map(str, command))
    with subprocess.Popen(
        arguments, env={**os.environ, **(environment or {})}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        raise RuntimeError(f"This failed: {' '.join(arguments)}")
    return Cost(seconds, megabytes(usage))


def megabytes(usage: struct_rusage) -> float:
    """A finished process's peak memory."""
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def median_costs(rounds: int, *contenders: Callable[[], Cost]) -> list[Cost]:
    """Each contender's median time and memory. They take turns, after a round that warms the caches."""
    costs = [[contender() for contender in contenders] for _ in range(rounds + 1)][1:]
    return [Cost(*map(statistics.median, zip(*own, strict=True))) for own in zip(*costs, strict=True)]


def medians(rounds: int, *contenders: Callable[[], Cost]) -> list[float]:
    """Their times alone."""
    return [cost.seconds for cost in median_costs(rounds, *contenders)]


@contextmanager
def one_core() -> Iterator[None]:
    """As on Windows and macOS, where Sheetsmith uses no second core."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
