"""From the PDF to the fines: a video of a whole game, played into the real service."""

import cv2
import pytest

from companion.engine.zones import Carry, Outside
from companion.games.kyoto_protocol import GAME
from companion.scene.players import Pace
from companion.scene.studio import Studio
from companion.words import ENGLISH
from tests.filming import Film, stock
from tests.serving import Served

PACE = Pace(fps=6, reach=1, rest=4)


class Recording(Film):
    def __init__(self, file, game, players, seed, marked=True):
        self.video = None
        super().__init__(game, players, seed, pace=PACE)
        self.camera = Studio(self.tabletop, stock(game, marked=marked), seed, width=1760)
        self.video = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"MJPG"), PACE.fps, (1760, 990))
        self.rest(1)

    def shoot(self, frames):
        for frame in frames:
            super().shoot([frame])
            if self.video:
                self.video.write(self.camera.take(0).image)

    def lay(self, face):
        self.do(Carry(0, Outside.DECK, self.tabletop.game.zones[0], (face,)))


@pytest.mark.long
def test_a_video_of_a_whole_game_gives_the_right_fines_on_the_phones(tmp_path):
    film = Recording(tmp_path / "game.avi", GAME, 2, 1).play()
    film.video.release()
    expected = film.twin.played
    with Served(tmp_path / "data", "--fast-video", "--camera", str(tmp_path / "game.avi")) as served:
        table = served.table(GAME.id, 2, **GAME.staged_options(2), first=film.table.record.first)
        view = table.view(0)
        while view["status"] != "over":
            turns = view["public"]["turns"]
            with table.events(0) as views:
                for view in views:
                    if view["status"] == "over":
                        break
            assert view["public"]["turns"] > turns, view["camera"]
        fines = ENGLISH.worded(GAME.refereed.public(expected.state)["fines"])
        for seat in (0, 1):
            assert table.view(seat)["public"]["fines"] == fines
        assert view["result"]["scores"] == list(expected.result.scores)
