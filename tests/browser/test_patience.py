"""Slow work on a Pi is waited for, and a Wi-Fi that has gone is not."""

import pytest
from playwright.sync_api import expect

SILENCE = 8000  # milliseconds, after which a page wonders whether the referee is there


@pytest.fixture
def page(room):
    page = room.device("/class")
    page.get_by_role("button", name="Open the class").click(trial=True)  # it settles while time still runs
    page.clock.install()
    page.clock.pause_at(page.evaluate("new Date().getTime() / 1000 + 60"))
    return page


def kept_waiting(page):
    """Gives the page's request for a class, which the referee has yet to get."""
    held = []
    page.route("**/api/classes", lambda route: held.append(route))
    with page.expect_request("**/api/classes"):
        page.get_by_role("button", name="Open the class").click()
    return held


def test_slow_work_is_waited_for_while_the_referee_is_there(page):
    held = kept_waiting(page)
    for _ in range(120_000 // SILENCE):
        with page.expect_request_finished(lambda it: it.url.endswith("/api/health")):
            page.clock.run_for(SILENCE)
    expect(page.locator("[data-working]")).to_have_text("Open the class")
    held[0].continue_()
    page.wait_for_url("**/c/*")


def test_a_silent_referee_is_soon_given_up_on(page):
    page.route("**/api/health", lambda route: None)
    kept_waiting(page)
    page.clock.run_for(2 * SILENCE)
    expect(page.get_by_role("alert")).to_contain_text("The referee does not answer")
    expect(page.locator("[data-working]")).to_have_count(0)
