import subprocess
import sys

import pytest

from companion.devices.camera import open_camera
from companion.devices.video import VideoCamera
from companion.engine.errors import Malformed
from companion.words import ENGLISH
from tests.devices.stand_ins import Clock, write_video


@pytest.fixture
def video(tmp_path):
    return write_video(tmp_path / "game.avi", [0, 50, 100, 150])


@pytest.fixture
def clock():
    return Clock()


def grey(frame):
    return round(frame.small.mean() / 50) * 50


def play(camera, clock, count):
    """Each frame's grey, its own time, and when it was handed over."""
    start = clock.now
    frames = (camera.read(1) for _ in range(count))
    return [(grey(frame), round(frame.time, 3), round(clock.now - start, 3)) for frame in frames]


def test_starts_at_the_first_read_plays_in_real_time_and_holds_its_last_frame(video, clock):
    camera = VideoCamera(video, clock=clock, wait=clock.wait)
    clock.wait(60)
    assert play(camera, clock, 6) == [
        (0, 0, 0),
        (50, 0.25, 0.25),
        (100, 0.5, 0.5),
        (150, 0.75, 0.75),
        (150, 0.85, 0.85),
        (150, 0.95, 0.95),
    ]
    assert "has ended" in ENGLISH.say(camera.status().message)


def test_a_slow_reader_loses_nothing_and_gets_no_burst(video, clock):
    camera = VideoCamera(video, clock=clock, wait=clock.wait)
    camera.read(1)
    clock.wait(60)
    assert play(camera, clock, 3) == [(50, 0.25, 0), (100, 0.5, 0.25), (150, 0.75, 0.5)]


def test_a_read_that_times_out_keeps_the_frame_for_the_next(video, clock):
    camera = VideoCamera(video, clock=clock, wait=clock.wait)
    camera.read(1)
    assert camera.read(0.2) is None
    assert play(camera, clock, 1) == [(50, 0.25, 0.05)]


def test_at_full_speed_only_the_held_frame_is_paced(video, clock):
    camera = VideoCamera(video, realtime=False, clock=clock, wait=clock.wait)
    assert [when for _, _, when in play(camera, clock, 6)] == [0, 0, 0, 0, 0.1, 0.2]


def test_frames_come_in_two_sizes_until_closed(video):
    camera = open_camera(str(video), realtime=False)
    frame = camera.read(1)
    assert (frame.image.shape, frame.small.shape) == ((540, 960, 3), (270, 480))
    camera.close()
    assert camera.read(1) is None


@pytest.mark.parametrize("spec", ["missing.mp4", "", ".", "-1", "12345678901234567890"])
def test_a_source_that_is_not_there_is_malformed(spec):
    with pytest.raises(Malformed, match="There is no"):
        open_camera(spec)


def test_a_broken_video_is_malformed_and_the_decoder_keeps_quiet(tmp_path):
    broken = tmp_path / "broken.mp4"
    broken.write_bytes(b"junk" * 100)
    # The decoder reads its log level once in a process.
    script = (
        "import sys; from companion.devices.camera import open_camera\n"
        "try: open_camera(sys.argv[1])\n"
        "except ValueError as error: print(type(error).__name__, error)"
    )
    ran = subprocess.run([sys.executable, "-c", script, broken], capture_output=True, text=True)
    assert ran.stdout.startswith(f"Malformed {broken} is not a video")
    assert ran.stderr == ""
