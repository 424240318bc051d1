import cv2
import numpy as np
import pytest

from tests.watched import Watched


class OwnDeck:
    """A stored deck, changed over HTTP by its owner."""

    def __init__(self, box, game, name="Ours", house=False):
        self.box, self.game, self.name = box, game, name
        made = box.call("POST", f"/api/games/{game}/decks", {"name": name, "house": house}, None, box.owner)
        self.id = made[1]["id"]

    def call(self, method, route="", body=None):
        return self.box.call(method, f"/api/decks/{self.id}{route}", body, None, self.box.owner)

    def __getitem__(self, part):
        return self.call("GET")[1][part]

    def add(self, kind, **card):
        status, reply = self.call("POST", f"/cards/{kind}", {"card": card})
        assert status == 200, reply
        return reply["face"]

    def upload(self, **sheets):
        files = {f"{kind}.csv": text.encode() for kind, text in sheets.items()}
        query = "&".join(f"file={name}&size={len(content)}" for name, content in files.items())
        return self.call("POST", f"/upload?{query}", b"".join(files.values()))

    def cut_out(self, face=None):
        """A picture as teaching stores it."""
        jpeg = cv2.imencode(".jpg", np.zeros((176, 126, 3), np.uint8))[1].tobytes()
        return self.box.taught.store.add_picture(f"deck:{self.id}", face, jpeg)


@pytest.fixture(scope="module")
def box():
    with Watched() as watched:
        watched.owner = {"X-Owner-Pin": watched.pin}
        yield watched


@pytest.fixture
def new_deck(box):
    made = []

    def new_deck(*arguments, **settings):
        made.append(OwnDeck(box, *arguments, **settings))
        return made[-1]

    yield new_deck
    for deck in made:
        deck.call("DELETE")
