"""The routes in this process, round an `Evening`'s hall."""

from contextlib import closing, contextmanager

from companion.decks.store import DeckStore
from companion.decks.taught import Taught
from companion.devices.box import Box
from companion.devices.camera import NoCamera
from companion.devices.hardware import Hardware
from companion.devices.settings import HardwareSettings
from companion.devices.unit.driver import TableUnit
from companion.server.app import create_app
from companion.server.limits import Limiter
from companion.server.referee import Referee
from companion.watch import Watcher
from tests.playing import Clock


class Caller:
    def __init__(self, referee):
        self.referee, self.client = referee, create_app(referee).test_client()

    def __call__(self, method, path, body=None, token=None, pin=False, language="en"):
        headers = {"Accept-Language": language} | ({"Authorization": f"Bearer {token}"} if token else {})
        headers |= {"X-Owner-Pin": self.referee.pin} if pin else {}
        reply = self.client.open(f"/api/{path}", method=method, json=body, headers=headers)
        return reply.status_code, reply.json


@contextmanager
def calling(hall):
    with closing(DeckStore(None)) as store, Hardware(HardwareSettings()) as hardware:
        taught = Taught(store)
        watcher = Watcher(NoCamera(), hall.box_table, taught)
        box = Box(hardware, TableUnit("none"), 8)
        referee = Referee(hall, taught, watcher, box, limiter=Limiter(Clock()))
        with closing(referee.worker):
            yield Caller(referee)
