"""A phone as the camera: how soon a table is known to be at rest, and what 4K frames cost the referee."""

import re
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import cv2
import numpy as np
from playwright.sync_api import sync_playwright

from companion.devices.camera import NoCamera
from companion.devices.phone import PhoneCamera
from companion.server.pairing import Pairing
from companion.server.secure_port import FILE_NAME, SecurePort
from tests.browser import chromium
from tests.phones import scanned, write_film
from tests.serving import Served

AT_REST = 0.3
MOVES = 10
# Notes when the hand, which is black and crosses the top of the picture, has left the phone's own preview.
PROBE = """() => {
    const video = document.querySelector("video"), context = new OffscreenCanvas(1, 1).getContext("2d");
    let was = false;
    window.left = [];
    const look = () => {
        const now = Date.now() / 1000;
        context.drawImage(video, 0, 0, 8, 8, 0, 0, 1, 1);
        const hand = context.getImageData(0, 0, 1, 1).data[1] < 30;
        if (was && !hand) left.push(now);
        was = hand;
        video.requestVideoFrameCallback(look);
    };
    look();
}"""


def table(width, height, hand=0):
    """As hard to compress as cards on wood are."""
    grain = np.random.default_rng(0).integers(70, 200, (height // 10, width // 10, 3), np.uint8)
    image = cv2.resize(grain, (width, height), interpolation=cv2.INTER_CUBIC)
    image[: height // 3, : hand * width // 20] = 0
    return image


def delay(folder):
    write_film(folder / "film.y4m", (table(2560, 1440, max(0, 10 - number)) for number in range(25)))
    camera, rested = PhoneCamera(NoCamera()), []
    with closing(SecurePort("127.0.0.1", 0, folder / FILE_NAME)) as secure, sync_playwright() as playwright:
        pairing = Pairing(folder / "key", camera, secure.serve)
        key, browser = pairing.key(), chromium.launch_filming(playwright, folder / "film.y4m")
        page = browser.new_page(ignore_https_errors=True, permissions=["camera"])
        page.goto(f"https://{chromium.HOST}:{pairing.port}/#{key}")
        page.get_by_text("sees the table").wait_for()
        page.evaluate(PROBE)
        since, waiting = None, False
        while len(rested) <= MOVES:
            frame = camera.read(10)
            if frame.small[0, 0] < 30:
                since, waiting = None, True
            elif waiting and frame.time - (since := since or frame.time) >= AT_REST:
                rested.append(time.time())
                waiting = False
        left = page.evaluate("left")
    delays = [at - max(it for it in left if it < at) for at in rested[1:]]
    print(f"Hand gone to {AT_REST} s of rest: median {median(delays):.2f} s, most {max(delays):.2f} s")


def memory(folder):
    pictures = [cv2.imencode(".jpg", table(3840, 2160, hand))[1].tobytes() for hand in range(4)]
    with Served(folder / "data") as served:
        served.table("kyoto-protocol", 3, real=["resources"])
        phone = scanned(served)
        for number in range(100):
            at = number / 2
            assert phone.call("POST", f"/api/feed/frame?page=p&at={at}", pictures[number % 4])[0] == 200
            phone.call("POST", f"/api/feed/still?page=p&at={at}&until={at + 0.4}")
            time.sleep(0.2)
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{served.process.pid}/status").read_text())[1]
    print(f"Under 100 frames of 4K, {len(pictures[0]) / 2**20:.1f} MB each: {int(peak) // 1024} MB at most")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        delay(Path(scratch))
        memory(Path(scratch))
