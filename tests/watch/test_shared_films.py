"""Films and photos that others made, through the commands. See docs/reading-photos.md."""

import json
from collections import Counter

import pytest

from tests.natural import NO_PHOTOS, PHOTOS
from tests.serving import companion

pytestmark = pytest.mark.skipif(not PHOTOS, reason=NO_PHOTOS)


def lines(*arguments):
    done = companion(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def truth(folder):
    return json.loads((folder / "truth.json").read_text())


@pytest.mark.long
def test_a_whole_game_played_naturally_is_fined_and_scored():
    folder = PHOTOS.parent / "videos/natural-play"
    true = truth(folder)
    seats = [f"--seat={x},{y}" for x, y in true.pop("seats")]
    (report,) = lines("watch", "kyoto-protocol", folder / "game.mp4", "--faces", folder / "faces", *seats)
    assert report.pop("questions") <= 1
    assert report == true


def test_a_real_video_gives_its_cards_in_order_and_nothing_else():
    folder = PHOTOS.parent / "videos/hands-cardspotter"
    states = lines("read", "--faces", folder / "faces", folder / "clip.mp4")
    assert [[card["face"] for card in state["cards"]] for state in states] == truth(folder)["states"]
    assert all(card["sure"] for state in states for card in state["cards"])
    assert [state["seconds"] for state in states] == sorted(state["seconds"] for state in states)


@pytest.mark.parametrize("name", ["areas-illustrated", "areas-playing-cards", "areas-set"])
def test_every_card_of_an_area_is_counted_and_none_invented(name):
    folder = PHOTOS / name
    true = truth(folder)
    read = lines("read", "--faces", folder / "faces", *(folder / "scenes" / scene for scene in true))
    counted = [Counter(card["sure"] and card["face"] for card in line["cards"]) for line in read]
    assert counted == [Counter(faces) for faces in true.values()]
