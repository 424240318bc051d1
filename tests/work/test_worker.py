"""The worker's queue, and its process."""

import multiprocessing
import os
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.vision import pictures
from companion.work.kept import kept
from companion.work.worker import MOST_JOBS, Worker
from tests.firmware.real import eventually


def test_one_job_too_many_is_refused_at_once_and_the_others_are_done():
    with closing(Worker()) as worker, ThreadPoolExecutor(MOST_JOBS) as requests:
        with worker.turn():
            jobs = [requests.submit(worker.run, os.getpid) for _ in range(MOST_JOBS)]
            assert "busy" in str(next(as_completed(jobs, 10)).exception())
            child = worker.run(os.getpid)
        assert [it.result() for it in jobs if not it.exception()] == [child] * (MOST_JOBS - 1)


def test_an_order_that_cannot_be_sent_spoils_no_other_and_a_closed_worker_takes_none():
    with closing(Worker()) as worker:
        with pytest.raises(TypeError):
            worker.run(len, [bytes(2**20), threading.Lock()])
        assert worker.run(len, bytes(2**20)) == 2**20
    with pytest.raises(IllegalMove, match="broke off"):
        worker.run(len, b"")


def test_a_refusal_is_passed_on_and_a_crash_fails_only_its_own_job():
    with closing(Worker()) as worker:
        with pytest.raises(Malformed, match="is not a JPEG"):
            worker.run(pictures.decode, b"no picture")
        with pytest.raises(IllegalMove, match="broke off"):
            worker.run(os._exit, 1)
        assert worker.run(len, b"next") == 4


def test_an_idle_process_ends_and_the_next_job_gets_a_new_one():
    with closing(Worker(idle_seconds=0)) as worker:
        first = worker.run(os.getpid)
        eventually(lambda: not multiprocessing.active_children())
        assert os.getpid() != first != worker.run(os.getpid)


def test_a_process_that_keeps_something_makes_way_for_other_work():
    with closing(Worker()) as worker:
        first = worker.run(kept, "models", os.getpid)
        assert worker.run(kept, "models", os.getppid) == first != worker.run(os.getpid)
