"""The referee's side of a phone's camera: which frames it gives, and at what times."""

from itertools import pairwise

import numpy as np
import pytest

from companion.devices import phone
from companion.devices.camera import DeviceStatus, Frame
from companion.devices.phone import PhoneCamera
from companion.engine.errors import IllegalMove, Malformed
from companion.words import ENGLISH, typed
from tests.devices.stand_ins import Clock, jpeg

WEBCAM = Frame.of(np.zeros((240, 320, 3), np.uint8), 0)


class Webcam:
    def read(self, timeout):
        return WEBCAM

    def status(self):
        return DeviceStatus("camera", True, typed("The webcam."))


def given(camera):
    return list(iter(lambda: camera.read(0), None))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def camera(clock):
    return PhoneCamera(Webcam(), clock)


def test_a_picture_is_repeated_only_for_the_time_that_the_phone_vouched_for(camera, clock):
    camera.take("page", 7.0, jpeg())
    clock.wait(2)
    [first] = given(camera)
    assert camera.vouch("page", 7.0, 7.9)
    times = [first.time] + [frame.time for frame in given(camera)]
    assert times[-1] - times[0] == pytest.approx(0.9)
    assert all(0 < later - earlier <= 0.2 for earlier, later in pairwise(times))


def test_a_delay_on_the_wifi_does_not_pass_for_rest(camera, clock):
    camera.take("page", 7.0, jpeg(100))
    [first] = given(camera)
    clock.wait(2)
    camera.take("page", 7.2, jpeg(200))
    [second] = given(camera)
    assert (second.time - first.time, second.small.mean()) == pytest.approx((0.2, 200))


def test_a_picture_that_was_overtaken_is_dropped_and_cannot_be_vouched_for(camera):
    camera.take("page", 7.2, jpeg(200))
    camera.take("page", 7.0, jpeg(100))
    assert not camera.vouch("page", 7.0, 7.5)
    assert [frame.small.mean() for frame in given(camera)] == [200]


def test_a_reader_that_comes_late_gets_only_the_last_second(camera):
    camera.take("page", 0, jpeg())
    camera.vouch("page", 0, 600)
    frames = given(camera)
    assert frames[-1].time - frames[0].time == pytest.approx(1)


def test_a_silent_phone_is_missing_and_comes_back_with_a_new_picture(camera, clock):
    assert camera.read(0) is WEBCAM
    camera.take("page", 50.0, jpeg())
    assert ENGLISH.say(camera.status().message) == "A phone is the camera, at 640 × 360."
    [before] = given(camera)
    clock.wait(phone.MISSING_SECONDS)
    status = camera.status()
    assert not status.working and not status.absent and "Wake it" in ENGLISH.say(status.message)
    assert not camera.vouch("page", 50.0, 53.0) and camera.read(0) is None
    camera.take("reloaded", 1.0, jpeg())
    assert camera.status().working and camera.read(0).time - before.time == phone.MISSING_SECONDS


def test_the_other_camera_returns_when_the_phone_stops_or_is_given_up(camera, clock):
    camera.take("page", 0, jpeg())
    camera.release("another page")
    assert camera.read(0) is not WEBCAM
    camera.release("page")
    assert camera.read(0) is WEBCAM
    camera.take("page", 1, jpeg())
    clock.wait(phone.GIVEN_UP_SECONDS)
    assert camera.read(0) is WEBCAM and ENGLISH.say(camera.status().message) == "The webcam."


def test_after_a_restart_the_phone_is_waited_for(camera, clock):
    camera.expect()
    assert camera.read(0) is None and not camera.status().working
    clock.wait(phone.RESTART_SECONDS)
    assert camera.read(0) is WEBCAM


def test_a_second_phone_waits_its_turn(camera):
    camera.take("one", 0, jpeg())
    with pytest.raises(IllegalMove, match="Another phone"):
        camera.take("two", 0, jpeg())
    assert not camera.vouch("two", 0, 1)


def test_an_upright_4k_picture_is_turned_and_shrunk(camera):
    camera.take("page", 0, jpeg(size=(2160, 3840)))
    assert camera.read(0).image.shape == (1728, 3072, 3)


@pytest.mark.parametrize(
    ("picture", "why"),
    [
        ({"kind": ".png"}, "must be a JPEG"),
        ({"size": (4000, 3000)}, "8.8 megapixels"),
        ({"size": (160, 120)}, "160 × 120"),
        ({"size": (4000, 300)}, "too narrow"),
    ],
)
def test_what_is_no_frame_is_refused_and_changes_nothing(camera, picture, why):
    with pytest.raises(Malformed, match=why):
        camera.take("page", 0, jpeg(**picture))
    assert camera.read(0) is WEBCAM


def test_a_picture_that_will_not_decode_is_asked_for_again(camera):
    sound = jpeg()
    table = sound.index(b"\xff\xc4") + 5  # the counts of a Huffman table, which only decoding looks at
    camera.take("page", 0, sound[:table] + b"\xfe" * 16 + sound[table + 16 :])
    assert camera.read(0) is None
    assert not camera.vouch("page", 0, 0.1)
