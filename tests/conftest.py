import multiprocessing

import pytest


@pytest.fixture(scope="module", autouse=True)
def no_process_is_left():
    """Tests count their child processes, so one that is left would fail whichever file came next."""
    yield
    left = multiprocessing.active_children()
    for child in left:
        child.kill()
        child.join()
    assert [it.name for it in left] == [], "This file's tests left these processes running."
