"""One job on a second core, while the caller gets on with the rest."""

import os
import pickle
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from ..workers import cores

T = TypeVar("T")


@contextmanager
def aside(job: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Start a job, and give the function that waits for its result. Call that once.

    The job must be safe to repeat. If it fails, or there is no safe fork, it is done here when its result is asked for,
    and any error is raised then.
    """
    if not (started := _start(job)):
        yield job
        return
    process, pipe = started
    try:
        with os.fdopen(pipe, "rb") as results:

            def result() -> T:
                with suppress(EOFError, pickle.UnpicklingError):
                    found: T = pickle.load(results)
                    return found
                return job()

            yield result
    finally:
        with suppress(OSError):
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)


def _start(job: Callable[[], object]) -> tuple[int, int] | None:
    """The worker, and the pipe that its result comes down."""
    if cores() < 2:
        return None
    reading, writing = os.pipe()
    try:
        process = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return None
    if process:
        os.close(writing)
        return process, reading
    try:
        os.close(reading)
        with os.fdopen(writing, "wb") as results:
            pickle.dump(job(), results)
    finally:
        os._exit(0)
