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
from sheetsmith.core.problems import SheetsmithError, refusal
from sheetsmith.system import workers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(workers, "_workers", lambda count: 3)


@pytest.fixture
def share(tmp_path):
    """Do some work for each index, and give the process that did each."""

    def share(count, work=lambda index: None, parallel=True):
        def recorded(index):
            work(index)
            (tmp_path / str(index)).write_text(str(os.getpid()))

        steps = []
        workers.for_each(count, recorded, lambda: steps.append(1), parallel)
        assert len(steps) == count and multiprocessing.active_children() == []
        return [int((tmp_path / str(index)).read_text()) for index in range(count)]

    return share


def test_workers_are_used_only_if_asked_for(three_cores, share):
    assert os.getpid() not in share(300)[1:]
    assert set(share(300, parallel=False)) == {os.getpid()}


def test_a_batch_has_the_same_bytes_on_any_number_of_cores(run, monkeypatch):
    asked = []
    for cores in (1, 3):
        monkeypatch.setattr(workers, "_workers", lambda count, cores=cores: asked.append(cores) or cores)
        run("pregen", "fsl", "-n", 80, "--seed", 1, "-o", f"on-{cores}")
    assert asked == [1, 3] and len(contents(Path("on-3"))) == 80
    assert contents(Path("on-1")) == contents(Path("on-3"))


def test_a_workers_problem_is_raised_whole(three_cores, share):
    def work(index):
        if index == 40:
            raise refusal("wren.pdf", "The disk is full.")

    with pytest.raises(SheetsmithError, match=r"^wren\.pdf: error: The disk is full\.$"):
        share(100, work)
    assert multiprocessing.active_children() == []


def test_the_share_of_a_killed_worker_is_done_here(three_cores, share):
    parent = os.getpid()

    def work(index):
        if index == 70 and os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)

    assert share(200, work)[70] == parent


@pytest.mark.parametrize("allowed", [0, 1])
def test_all_is_done_here_if_the_workers_cannot_start(three_cores, share, monkeypatch, allowed):
    forks = [os.fork] * allowed

    def fork():
        if not forks:
            raise BlockingIOError(11, "Resource temporarily unavailable")
        return forks.pop()()

    monkeypatch.setattr(os, "fork", fork)
    assert set(share(50)) == {os.getpid()}


def test_workers_end_when_their_parent_is_killed():
    code = (
        "import multiprocessing, os; from sheetsmith.system import workers\n"
        "workers._workers = lambda count: 2\n"
        "def on_done():\n"
        "    if children := multiprocessing.active_children():\n"
        "        print(*(it.pid for it in children), flush=True)\n"
        "        os._exit(9)\n"
        "workers.for_each(500, lambda index: None, on_done, parallel=True)"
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
