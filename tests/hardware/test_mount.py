"""The lengths that the guide says to cut and to buy, against the lenses and the printed mount."""

import re
from math import atan, degrees
from pathlib import Path

import pytest

from hardware import mount

ROOT = Path(__file__).parents[2]
GUIDE, PARTS, MODEL = (
    (ROOT / it).read_text("utf-8")
    for it in ("docs/building.md", "hardware/README.md", "hardware/camera_mount.scad")
)
ROWS = re.findall(r"^\| (Wide|Standard)(.*?) \| (\d+) × (\d+)" + r" \| (\d+)" * 4, GUIDE, re.MULTILINE)


def modelled(name):
    return float(re.search(rf"^{name} = ([\d.]+);", MODEL, re.MULTILINE)[1])


def test_the_guide_gives_each_mounts_lengths():
    wanted = [(it.width, it.depth, it.height, it.upright, it.arm, it.ribbon) for it in mount.MOUNTS]
    assert [tuple(10 * int(it) for it in row[2:]) for row in ROWS] == wanted


@pytest.mark.parametrize("row", ROWS, ids=lambda row: " ".join(row[::2]))
def test_cut_as_the_guide_says_it_sees_the_whole_table_finely_enough(row):
    lens, setting, (width, depth, _, upright, arm, ribbon) = *row[:2], (10 * int(it) for it in row[2:])
    across, along = mount.LENSES[lens]
    height = mount.FOOT + upright
    reach = (
        arm + modelled("stop") + modelled("wall") + 2 + 12.5
    )  # to the mount's second row of holes, beside the lens
    assert 2 * degrees(atan(width / 2 / height)) <= across
    assert 2 * degrees(atan(max(reach, depth - reach) / height)) <= along
    pixels = 3072 if lens == "Wide" or "3072" in setting else 2304
    assert degrees(atan(pixels / 1.9 / 2 / height)) >= across / 2  # 1.9 to the millimetre, or more
    assert reach + mount.PI_BELOW < ribbon <= 10 * int(re.search(r"Camera ribbon, (\d+) cm", PARTS)[1])
    assert upright + arm <= 1000 * float(re.search(r"batten \| ([\d.]+) m", PARTS)[1])


def test_the_screws_reach_through_the_mount_the_board_and_a_nut():
    (length,) = set(re.findall(r"M2 × (\d+)", PARTS + MODEL))
    assert int(length) >= modelled("wall") + modelled("post") + 1.2 + 1.6
