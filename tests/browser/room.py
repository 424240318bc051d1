"""People with phones, round a real server."""

import json
import os
import re
from pathlib import Path

from playwright.sync_api import expect

from companion.words.catalogue import FILLER
from tests.browser.chromium import HOST

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
# A phone's browser makes text twice the size by making all of the page so.
ZOOMED = {**PHONE, "viewport": {"width": 180, "height": 320}, "device_scale_factor": 2}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}

# The pages tell a double tap by the time of day. Here an age passes between any two looks at it, so a
# test's taps are all deliberate, unless a `Finger` holds the clock.
TAP_CLOCK = "window.tapClock = {now: 0, step: 1000}; Date.now = () => (tapClock.now += tapClock.step)"
# Milliseconds, each way. A slow Wi-Fi brings out a test that passes only by winning a race.
LAG = int(os.environ.get("COMPANION_LAG", "0"))
NETWORK = Path(__file__).with_name("network.js").read_text("utf-8").rstrip(";\n")


class Room:
    def __init__(self, browser, served):
        self.browser, self.served = browser, served
        self.url = f"http://{HOST}:{served.port}"
        self.errors, self.contexts = [], []
        self.tips = False  # whether devices show them, as they do for a newcomer
        self.language = None  # as chosen on every device from now on

    def device(self, path="/", kind=PHONE, tokens=(), **settings):
        """A page with storage of its own, holding these tokens of the table at `path`."""
        kept = [{"name": f"tokens:{path.split('/')[2]}", "value": json.dumps(tokens)}] if tokens else []
        kept.append({"name": "tips", "value": json.dumps(self.tips)})
        context = self.browser.new_context(
            **{"reduced_motion": "reduce", **kind, **settings},
            base_url=self.url,
            storage_state={"origins": [{"origin": self.url, "localStorage": kept}]},
        )
        if self.language:
            context.add_cookies([{"name": "language", "value": self.language, "url": self.url}])
        context.set_default_timeout(20_000)
        context.add_init_script(f"{TAP_CLOCK}; ({NETWORK})({LAG})")
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        page.goto(path)
        return page

    def phones(self, table, seats=None, **settings):
        """One for each seat, or for each of these. Seat 0's is the host's too."""
        seats = range(len(table.tokens)) if seats is None else seats
        held = [[table.tokens[seat], *([] if seat else [table.host_token])] for seat in seats]
        pages = [self.device(f"/t/{table.code}", tokens=tokens, **settings) for tokens in held]
        for seat, page in zip(seats, pages, strict=True):
            expect(page.locator(".frame")).to_have_attribute("data-seat", str(seat))
        return pages

    def screen(self, table, **settings):
        return self.device(f"/t/{table.code}/screen", TELEVISION, **settings)

    def close(self):
        for context in self.contexts:
            context.close()


def stretchy(text):
    """A pattern for that English, as it is or in the stretched language."""
    return "".join(f"{re.escape(letter)}{FILLER}*" for letter in text)


def settle(page):
    """Waits until the referee has answered what this page sent, and a move shows. A test's next step
    would otherwise race it."""
    page.wait_for_function('() => !window.unanswered && !document.querySelector(".sending")', polling=10)


def press(page, name, exact=False):
    """Taps the button whose name begins so, in the open sheet if there is one."""
    scope = page.locator("dialog") if page.locator("dialog").count() else page
    named = re.compile(f"^{stretchy(name)}{'$' if exact else ''}", re.IGNORECASE)
    scope.get_by_role("button", name=named).first.click()
    if name == "Menu":  # its script may be still to come
        page.locator("dialog").wait_for()
    settle(page)


# The same tap from inside the page. It is many times quicker, for tests that make hundreds.
TAP = """async ([name, within, filler]) => {
    const plain = (text) => text.replaceAll(filler, "").toLowerCase();
    for (let waited = 0; waited < 20000; waited += 10) {
        const scope = document.querySelector("dialog") ?? document;
        const named = (it) => plain(it.ariaLabel ?? it.textContent).startsWith(plain(name));
        const found = [...scope.querySelectorAll(`${within}:enabled:not([aria-disabled])`)].find(named);
        if (found) return found.click();
        await new Promise((wake) => setTimeout(wake, 10));
    }
    throw new Error(`no ${within} “${name}” in: ${document.body.innerText}`);
}"""


def tap(page, name="", within="button"):
    page.evaluate(TAP, [name, within, FILLER])
    settle(page)


def code_of(page):
    page.wait_for_url("**/t/**")
    return page.url.split("/t/")[1].split("#")[0].split("/")[0]


def caught_up(page, seq):
    """Waits until the page shows that step, or a later one."""
    page.evaluate(
        """async (seq) => {
            const frame = () => document.querySelector(".frame:not(.sending, :has([aria-busy]))");
            for (let waited = 0; waited < 20000; waited += 10) {
                if (frame()?.dataset.seq >= seq) return;
                await new Promise((wake) => setTimeout(wake, 10));
            }
            throw new Error(`step ${seq} never came: ${document.body.innerText}`);
        }""",
        seq,
    )


def reload(page):
    """A table's page first shows the public view, so this waits until its seat is back."""
    seat = page.locator(".frame").get_attribute("data-seat")
    page.reload()
    page.locator(".frame" if seat is None else f".frame[data-seat='{seat}']").wait_for()


def close_sheet(page):
    page.evaluate('document.querySelector("dialog > header button")?.click()')


def assert_scores_shown(table, pages):
    for page in pages:
        expect(page.locator(".verdict")).to_contain_text("win")
        totals = [int(text.replace("−", "-")) for text in page.locator(".ending h3 b").all_inner_texts()]
        assert sorted(totals) == sorted(table.view()["result"]["scores"])
        assert fits(page)


def fits(page):
    """Nothing makes the page, or its scrolling parts, wider than the screen."""
    return page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll(".board, .dock, .sheet-body")]
            .every((part) => part.scrollWidth <= Math.min(part.clientWidth, screen.width) + 1)"""
    )
