"""A finger on a page: real touches at real places, on a clock that moves only when it is told to."""

import re

from companion.words.catalogue import FILLER
from tests.browser.room import settle, stretchy
from tests.browser.sight import out_of_sight

DELIBERATE = 700  # milliseconds since anything changed

_WAIT = """(ms) => {
    Object.assign(tapClock, {step: 0, now: tapClock.now + ms});
    // The page would get round to this by itself, on the real clock.
    for (const it of document.querySelectorAll("[data-unsettled]")) it.removeAttribute("data-unsettled");
}"""
_AIM = """async ([name, within, filler]) => {
    const plain = (text) => text.replaceAll(filler, "").toLowerCase();
    for (let waited = 0; waited < 20000; waited += 10) {
        const scope = document.querySelector("dialog") ?? document;
        const named = (it) => plain(it.ariaLabel ?? it.textContent).startsWith(plain(name));
        const usable = (it) => !it.disabled && !it.ariaDisabled && it.checkVisibility() && named(it);
        const found = !document.querySelector(".sending") && [...scope.querySelectorAll(within)].find(usable);
        if (found) {
            found.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
            const box = found.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2, found.hasAttribute("data-repeats")];
        }
        await new Promise((wake) => setTimeout(wake, 10));
    }
    throw new Error(`no ${within} “${name}” in: ${document.body.innerText}`);
}"""


class Finger:
    def __init__(self, page):
        self.page = page
        self.wait(DELIBERATE)

    def wait(self, milliseconds):
        self.page.evaluate(_WAIT, milliseconds)

    def aim(self, name="", within="button"):
        """The middle of the first usable control whose label begins so, and whether it counts every tap."""
        x, y, repeats = self.page.evaluate(_AIM, [name, within, FILLER])
        return (x, y), repeats

    def touch(self, place, after=DELIBERATE):
        self.wait(after)
        self.page.touchscreen.tap(*place)

    def tap(self, name="", within="button", after=DELIBERATE):
        self.touch(self.aim(name, within)[0], after)
        if name == "Menu":  # its script may be still to come
            self.page.locator("dialog").wait_for()

    def tap_twice(self, name="", within="button", apart=300):
        """The second tap lands on whatever the first has put there."""
        place, _ = self.aim(name, within)
        self.touch(place)
        self.settle()
        self.touch(place, apart)

    def settle(self):
        """A finger does not wait by itself, since it may be meant to tap again before the answer."""
        settle(self.page)

    def fill(self, label, text):
        scope = self.page.locator("dialog") if self.page.locator("dialog").count() else self.page
        scope.get_by_label(re.compile(f"^{stretchy(label)}$")).fill(str(text))


class WatchfulFinger(Finger):
    """Looks the page over before every tap."""

    def __init__(self, page, found):
        super().__init__(page)
        self.found = found

    def look(self):
        self.wait(DELIBERATE)
        self.found(out_of_sight(self.page), self.page)

    def tap(self, name="", within="button", after=DELIBERATE):
        self.aim(name, within)
        self.look()
        super().tap(name, within, after)
