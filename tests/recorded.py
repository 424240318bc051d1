"""A table with a recorder, and pictures that are told apart by how grey they are."""

import numpy as np

from companion.decks.store import DeckStore
from companion.decks.taught import Taught, table_owner
from companion.devices.frames import Frame
from companion.watch.recorder import Recorder
from tests.devices.stand_ins import jpeg
from tests.playing import Evening

PLACES = [(0.5, 1.0), (0.0, 0.25), (1.0, 0.25)]


class Recorded(Evening):
    def __init__(self, folder, path=None):
        super().__init__(path=path, start=False, first=1)
        for seat, place in enumerate(PLACES):
            self.table.people.place(seat, place)
        self.table.start()
        self.folder, self.free, self.taught = folder, 10**12, Taught(DeckStore(None))
        self.taught.store.add_picture(table_owner(self.table.record), "coal", jpeg(30, (28, 44)))
        self.open_recorder()

    def open_recorder(self):
        self.recorder = Recorder(self.folder / "recordings", self.taught, lambda: self.free)

    def see(self, grey, time, write=True):
        self.recorder.saw(self.table, Frame.of(np.full((90, 160, 3), grey, np.uint8), time), {"grey": grey})
        if write:
            self.recorder.write()

    def told(self):
        return [line["text"] for line in self.view()["log"] if "recording" in line["text"]]

    def file(self, path):
        """Plays the game out first."""
        path.write_bytes(b"".join(self.recorder.file(self.play().table)))
        return path
