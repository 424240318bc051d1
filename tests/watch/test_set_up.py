"""The set-up page knows the strips that are read only on request. Every picture is synthetic."""

from companion.devices.frames import Frame
from companion.games import GAMES
from companion.scene.painting import pose
from companion.scene.studio import Studio
from companion.scene.tabletop import Tabletop
from companion.watch import Follower, inspection
from tests.filming import stock
from tests.playing import Evening, said


def under_the_camera(game):
    tabletop = Tabletop(GAMES[game], 2, 0)
    tabletop.strips = {zone: pose(120, 90, 1) for zone in GAMES[game].zones if zone.on_request}
    return Frame.of(Studio(tabletop, stock(GAMES[game], marked=True), 0).take(0).image, 0)


def assert_found(look, label):
    assert said(look.zones) == [{"label": label, "found": True, "cards": None, "names": []}]
    assert look.advice == []


def test_the_area_strip_is_recognised_and_stays_masked_during_a_game():
    frame = under_the_camera("kyoto-protocol")
    assert_found(inspection.of_free_table(frame, GAMES.values()), "Area")
    follower = Follower(Evening(pad=True).table)
    follower.see(frame)
    during = inspection.of_followed(frame.image, follower)
    assert_found(during, "Area")
    assert (during.outlined.picture == 40).all(axis=2).mean() > 0.95


def test_the_city_strip_is_recognised_while_a_pad_has_the_camera():
    assert_found(
        inspection.of_free_table(under_the_camera("klimato"), [GAMES["klimato"]], masked=True), "City"
    )
