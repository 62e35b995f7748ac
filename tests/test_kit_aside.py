"""A job on a second core gives what it would have given here."""

import os
import sys
import threading
import time

import pytest

from sheetsmith.kit.aside import aside


@pytest.fixture
def forking(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("Only Linux forks.")
    monkeypatch.setattr("sheetsmith.kit.aside.cores", lambda: 2)


def test_a_large_result_comes_from_another_process(forking):
    with aside(lambda: (os.getpid(), bytes(1_000_000))) as result:
        process, data = result()
    assert process != os.getpid() and len(data) == 1_000_000


def test_an_error_is_raised_here(forking):
    with aside(lambda: 1 / 0) as result, pytest.raises(ZeroDivisionError):
        result()


def test_the_job_is_done_here_if_its_worker_dies(forking):
    here = os.getpid()
    with aside(lambda: here if os.getpid() == here else os._exit(1)) as result:
        assert result() == here


def test_leaving_early_leaves_no_worker(forking, tmp_path):
    def job():
        (tmp_path / str(os.getpid())).touch()
        time.sleep(60)

    with aside(job):
        while not (workers := list(tmp_path.iterdir())):
            time.sleep(0.01)
    with pytest.raises(ProcessLookupError):
        os.kill(int(workers[0].name), 0)


def test_a_program_with_threads_is_not_forked():
    threading.Thread(target=(done := threading.Event()).wait, daemon=True).start()
    with aside(os.getpid) as result:
        assert result() == os.getpid()
    done.set()
