"""A spare phone as the camera, in a Chromium whose own camera is a film."""

import re
from base64 import b64decode
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from companion.devices.network.addresses import local_name
from companion.words.catalogue import STRETCHED
from tests.browser import chromium
from tests.browser.room import fits, press, stretchy
from tests.browser.sight import out_of_sight
from tests.firmware.real import eventually
from tests.phones import write_film

WIDTH, HEIGHT = 1280, 720
CARD = np.s_[300:394, 600:668]  # as large as on a table of 120 cm
SEES = "The referee sees the table"
# Headless Chromium has no screen to keep on, and never sleeps.
SCREEN = """
    window.locks = [];
    if (navigator.wakeLock) navigator.wakeLock.request = async () => {
        locks.push({released: false, release() { this.released = true; }});
        return locks.at(-1);
    };
    window.sleep = (asleep) => {
        Object.defineProperty(document, "hidden", {value: asleep, configurable: true});
        if (!asleep) return;
        locks.at(-1).release();
        document.querySelector("video").srcObject.getTracks().forEach((track) => track.stop());
    };
"""


def table(number):
    """It is noisy, and a red card lies on it for the second half of the film."""
    image = np.full((HEIGHT, WIDTH, 3), (60, 120, 70), np.uint8)
    if number >= 10:
        image[CARD] = (40, 40, 210)
    return image + np.random.default_rng(number).integers(0, 20, (HEIGHT, WIDTH, 1), np.uint8)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    film = tmp_path_factory.mktemp("film") / "table.y4m"
    write_film(film, map(table, range(20)))
    with sync_playwright() as playwright:
        yield chromium.launch_filming(playwright, film)
    film.unlink()


def pairing_sheet(room):
    owner = room.device("/camera")
    owner.get_by_label("Owner’s PIN").fill(room.served.pin)
    press(owner, "Unlock")
    press(owner, "Use a spare phone")
    return owner, owner.get_by_role("link", name="Use this device").get_attribute("href")


def referee_sees_the_card(served):
    """None while it has no picture."""
    status, look = served.call("GET", "/api/camera", headers={"X-Owner-Pin": served.pin})
    if status != 200:
        return None
    picture = cv2.imdecode(np.frombuffer(b64decode(look["picture"]), np.uint8), cv2.IMREAD_COLOR)
    return cv2.resize(picture, (WIDTH, HEIGHT))[CARD][..., 2].mean() > 150


@pytest.mark.long
def test_a_phone_is_warned_feeds_sleeps_and_comes_back(room):
    owner, address = pairing_sheet(room)
    assert fits(owner)
    phone = room.device(address, permissions=["camera"])
    phone.add_init_script(SCREEN)
    sent = []
    phone.on("request", lambda request: sent.append(request.url))
    assert fits(phone)
    phone.get_by_role("link", name="Go on to the warning").click()
    phone.get_by_role("button", name="Advanced").click()
    phone.get_by_role("link", name=f"Proceed to {chromium.HOST} (unsafe)").click()
    expect(phone.get_by_role("status")).to_contain_text(SEES)
    expect(phone.get_by_role("status")).to_contain_text("only 1280 × 720")
    expect(owner.locator("dialog")).to_contain_text("A phone is the camera now")
    assert "#" not in phone.url and fits(phone)

    for card in (False, True, False):
        eventually(lambda card=card: referee_sees_the_card(room.served) == card, seconds=180)
    with phone.expect_request("**/still?*"):  # which noise alone would prevent, if it counted as motion
        pass
    assert sent and not any(address.partition("#")[2] in url for url in sent)

    press(owner, "Done")
    phone.evaluate("sleep(true)")
    expect(owner.locator(".hint")).to_contain_text("Wake it")
    phone.evaluate("sleep(false)")
    expect(owner.locator(".photo img")).to_be_visible()
    assert phone.evaluate("locks.map((it) => it.released)") == [True, False]

    room.served.kill()
    expect(phone.get_by_role("status")).to_contain_text("keeps trying")
    by_name = f"https://{local_name()}:{urlsplit(phone.url).port}/#{address.partition('#')[2]}"
    expect(phone.get_by_role("link", name="Look for it at")).to_have_attribute("href", by_name)
    room.served.start()
    expect(phone.get_by_role("status")).to_contain_text(SEES)

    press(phone, "Stop being")
    expect(owner.locator(".hint")).to_contain_text("switched off")
    press(phone, "Start again")
    expect(phone.get_by_role("status")).to_contain_text(SEES)
    press(owner, "Forget the phone")
    expect(phone.get_by_role("status")).to_contain_text("Scan the code in Camera set-up again")
    assert phone.evaluate("!document.querySelector('video').srcObject.active && locks.at(-1).released")


def test_a_phone_that_refuses_its_camera_is_told_how_to_allow_it(room):
    phone = room.device(pairing_sheet(room)[1], ignore_https_errors=True, permissions=[])
    phone.get_by_role("link", name="Go on to the warning").click()
    expect(phone.get_by_role("status")).to_contain_text("Allow it in the browser’s settings")


@pytest.mark.long
def test_the_phone_and_the_set_up_page_are_in_sight_in_the_stretched_language(room):
    address = pairing_sheet(room)[1]
    room.language = STRETCHED
    phone = room.device(address, ignore_https_errors=True, permissions=["camera"])
    phone.locator("a.primary").click()
    expect(phone.get_by_role("status")).to_contain_text(re.compile(stretchy(SEES)))
    owner = room.device("/camera")
    owner.locator("[name=pin]").fill(room.served.pin)
    press(owner, "Unlock")
    owner.locator(".photo img").wait_for()
    assert out_of_sight(owner) + out_of_sight(phone) == []
