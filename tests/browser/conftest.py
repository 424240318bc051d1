import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.room import Room
from tests.forking import Forked

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def seed():
    return 0


@pytest.fixture
def room(browser, tmp_path, seed):
    with Forked(tmp_path / "data", "--bot-seconds", "0", seed=seed) as served:
        room = Room(browser, served)
        yield room
        room.close()
        served.kill()  # quicker than a clean stop, which has tests of its own
    assert room.errors == []
