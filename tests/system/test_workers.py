"""Long batches are shared between cores, with the same results, and no worker outlives its run."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from kit_support import contents
from sheetsmith.system import workers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(workers, "_workers", lambda count: 3)


def results(count, work, parallel=True):
    taken = []
    workers.for_each(count, work, lambda *pair: taken.append(pair), parallel)
    assert multiprocessing.active_children() == []
    return taken


def test_results_come_in_order_and_from_workers_only_if_asked(three_cores):
    taken = results(300, lambda index: (index, os.getpid()))
    assert [(index, own) for index, (own, _) in taken] == [(index, index) for index in range(300)]
    assert os.getpid() not in {process for _, (_, process) in taken[1:]}
    assert {process for _, process in results(300, lambda index: os.getpid(), parallel=False)} == {os.getpid()}


@pytest.mark.parametrize("call", ["pregen fsl -n 40", "kit fsl --tables 4 --seats 5"])
def test_a_batch_has_the_same_bytes_on_any_number_of_cores(run, monkeypatch, call):
    asked = []
    for cores in (1, 3):
        monkeypatch.setattr(workers, "_workers", lambda count, cores=cores: asked.append(cores) or cores)
        run(*call.split(), "--seed", 1, "-o", f"on-{cores}")
    assert asked == [1, 3] and contents(Path("on-1")) == contents(Path("on-3"))


def test_a_workers_error_is_raised(three_cores):
    with pytest.raises(ZeroDivisionError):
        results(100, lambda index: 1 / (index - 40))
    assert multiprocessing.active_children() == []


def test_the_share_of_a_killed_worker_is_done_here(three_cores):
    parent = os.getpid()

    def work(index):
        if index == 70 and os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)
        return index

    assert results(200, work) == [(index, index) for index in range(200)]


@pytest.mark.parametrize("allowed", [0, 1])
def test_all_is_done_here_if_the_workers_cannot_start(three_cores, monkeypatch, allowed):
    forks = iter([os.fork] * allowed)

    def fork():
        for real in forks:
            return real()
        raise BlockingIOError(11, "Resource temporarily unavailable")

    monkeypatch.setattr(os, "fork", fork)
    assert results(50, str) == [(index, str(index)) for index in range(50)]


def test_workers_end_when_their_parent_is_killed():
    code = (
        "import multiprocessing, os; from sheetsmith.system import workers\n"
        "workers._workers = lambda count: 2\n"
        "def take(index, result):\n"
        "    if index == 20:\n"
        "        print(*(it.pid for it in multiprocessing.active_children()), flush=True)\n"
        "        os._exit(9)\n"
        "workers.for_each(500, str, take, parallel=True)"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as process:
        orphans = process.stdout.readline().decode().split()

    def is_running(orphan):
        try:
            return Path("/proc", orphan, "stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False

    deadline = time.monotonic() + 10
    while any(map(is_running, orphans)) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert len(orphans) == 2 and not any(map(is_running, orphans))
