import cv2
import numpy as np
import pytest

from companion.devices.frames import Frame


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (2304, 1296), (3072, 1728), (1080, 1920)])
def test_the_small_picture_is_grey_in_proportion_and_calmer_than_the_sensor(size):
    width, height = size
    grey = np.random.default_rng(0).normal(100, 10, (height, width)).astype(np.uint8)
    grey[: height // 2, : width // 2] = 250
    small = Frame.of(cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), 0).small
    assert small.shape == (round(height * 480 / width), 480)
    assert (small > 200).mean() == pytest.approx(0.25, abs=0.005)
    assert small[:, 250:].std() < 4.5
