"""Stand-ins for a phone that is the camera: a client of the secure port, and a film for Chromium."""

import http.client
import re
import ssl
from contextlib import closing

import cv2

from tests.devices.stand_ins import jpeg

PHONE = "/api/camera/phone"


class Phone:
    """Trusts just the certificate that the box has now."""

    def __init__(self, key, port, folder):
        self.key, self.port = key, port
        self.trust = ssl.create_default_context(cafile=folder / "phone-camera.pem")
        self.trust.check_hostname = False

    def call(self, method, path, body=None, **headers):
        with closing(http.client.HTTPSConnection("127.0.0.1", self.port, context=self.trust)) as line:
            line.request(method, path, body, {"Authorization": f"Bearer {self.key}", **headers})
            reply = line.getresponse()
            return reply.status, reply.read().decode()

    def frame(self, **headers):
        return self.call("POST", "/api/feed/frame?page=p&at=1", jpeg(), **headers)[0]


def scanned(served):
    address = served.call("POST", PHONE, headers={"X-Owner-Pin": served.pin})[1]["address"]
    with served.open("GET", "/phone-camera") as page:
        return Phone(
            address.partition("#")[2], int(re.search(rb'"port": ?(\d+)', page.read())[1]), served.data
        )


def write_film(path, images):
    """At 10 frames a second. Chromium plays it round and round."""
    with path.open("wb") as film:
        for image in images:
            if not film.tell():
                film.write(f"YUV4MPEG2 W{image.shape[1]} H{image.shape[0]} F10:1 Ip A1:1 C420jpeg\n".encode())
            film.write(b"FRAME\n" + cv2.cvtColor(image, cv2.COLOR_BGR2YUV_I420).tobytes())
