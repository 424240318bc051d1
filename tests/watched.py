"""The real service in this process, under a stand-in for the camera that sees what a test tells it to."""

import threading
from contextlib import ExitStack, closing

import cv2
import numpy as np

from companion.decks.store import DeckStore
from companion.decks.taught import Taught
from companion.devices.box import Box
from companion.devices.hardware import Hardware
from companion.devices.settings import HardwareSettings
from companion.devices.status import DeviceStatus
from companion.devices.unit.driver import TableUnit
from companion.engine.events import Moved
from companion.engine.tableau import Laid, Strange
from companion.games import GAMES
from companion.server.listening import Server, listen
from companion.server.referee import Referee
from companion.server.service import Service
from companion.server.streams import Streams
from companion.table.hall import Hall
from companion.table.journal import Journal
from companion.vision.tracker import Lying
from companion.watch.notices import notice_of
from companion.watch.sightings import Sighting
from tests.serving import RemoteTable, Served

GAME = "kyoto-protocol"
FACES = ("coal", "oil", "gas", "wood", "uranium", "back")


def seen(round_, *areas, last_turns=False):
    """Each area is its columns' counts, with `back` and `doubts` among them."""
    told = [
        {
            "face_up": {card: count for card, count in area.items() if card not in ("back", "doubts")},
            "face_down": area.get("back", 0),
            "doubts": area.get("doubts", 0),
        }
        for area in areas
    ]
    return {"type": "seen", "round": round_, "areas": told, "last_turns": last_turns}


class Eye:
    """It sees one whole card of each face. A card's id is its place in `FACES`, and its grey tells it too."""

    def __init__(self):
        self.status = DeviceStatus("camera", True, "It is watching.")
        self.drawing = {"aspect": 16 / 9, "cards": [], "moving": []}
        self.lying = [
            Sighting(n, None, None, True, np.full((176, 126, 3), 40 * n, np.uint8)) for n in range(6)
        ]
        self.lessons = 0
        self.unnamed, self.kinds, self.named = [], (), {}

    def sketch(self, table):
        return self.drawing

    def sightings(self, table):
        return self.lying

    def area(self, table):
        return np.full((300, 400, 3), 128, np.uint8)

    def follows(self, table):
        return True

    def strange(self):
        return self.unnamed, self.kinds

    def learn(self, artwork, serial, face):
        self.unnamed, self.named[serial] = [it for it in self.unnamed if it.serial != serial], face

    def relearn(self):
        self.lessons += 1


class Watched(Served):
    pin = "12345678"

    def __init__(self):
        self.eye, self._stack = Eye(), ExitStack()
        keep = self._stack.enter_context
        self.hall = Hall(GAMES, keep(closing(Journal(None))), seed="seed 0")
        self.taught = Taught(keep(closing(DeckStore(None))))
        box = Box(keep(Hardware(HardwareSettings())), TableUnit("none"), 8)
        referee = Referee(self.hall, self.taught, self.eye, box, lambda: [self.eye.status], pin=self.pin)
        self.worker = keep(closing(referee.worker))
        listener = keep(listen("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._server = Server(Service(referee, Streams()))
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()
        self._stack.close()

    def lobby(self, *names, game=GAME, **options):
        wanted = {"game": game, "players": len(names), "options": {"pad": True, **options}}
        made = self.call("POST", "/api/tables", wanted)[1]
        table = RemoteTable(self, made["code"], made["host_token"])
        table.tokens = [table.post("seats", {"name": name})[1]["token"] for name in names]
        return table

    def report(self, table, move):
        return self.hall.table(table.code).report(Moved(0, move))

    def ask_about(self, table, picture, *kinds):
        """The camera meets a card that it does not know. Gives its serial."""
        card = Lying(np.zeros((4, 2), np.float32), picture=picture)
        self.eye.unnamed, self.eye.kinds = [card], kinds
        self.hall.table(table.code).show_camera(notice_of(Strange((Laid(None, False, card.serial),), kinds)))
        return card.serial

    def taught_from(self, table):
        """For each face that the table's camera goes by, the id of the card that it was taught from."""
        faces = self.taught.faces(self.hall.table(table.code).record)
        pictures = {face: np.frombuffer(self.taught.store.jpeg(it), np.uint8) for face, it in faces.items()}
        return {face: round(cv2.imdecode(it, cv2.IMREAD_COLOR).mean() / 40) for face, it in pictures.items()}
