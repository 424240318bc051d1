import json
import subprocess

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from companion.cli.read import read
from tests.serving import COMPANION
from tests.vision.artwork_decks import illustrated, worded
from tests.vision.artwork_tables import in_rows, scattered


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder, deck = tmp_path_factory.mktemp("read"), illustrated(4)
    (folder / "faces").mkdir()
    for name, face in deck.items():
        cv2.imwrite(str(folder / "faces" / f"{name}.png"), face)
    photo, truth = scattered(deck, seed=0, cards=2)
    cv2.imwrite(str(folder / "photo.jpg"), photo)
    cv2.imwrite(str(folder / "dot.png"), photo[:1, :1])
    return folder, sorted((card for card in truth if card[0]), key=lambda card: card[1][0, 0])


def run(folder, *arguments):
    command = [COMPANION, "read", "--faces", "faces", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_json_is_one_line_for_each_image(table):
    folder, truth = table
    done = run(folder, "--json", "./photo.jpg", "dot.png")
    assert (done.returncode, done.stderr) == (0, "")
    photo, dot = map(json.loads, done.stdout.splitlines())
    assert (photo["image"], dot["image"], dot["cards"]) == ("./photo.jpg", "dot.png", [])
    assert photo["ms"] > 0
    cards = sorted(photo["cards"], key=lambda card: card["corners"][0])
    assert [(card["face"], card["sure"]) for card in cards] == [(face, True) for face, _ in truth]
    assert np.array([card["corners"] for card in cards]) == pytest.approx(
        np.array([corners for _, corners in truth]), abs=4
    )


def test_without_json_it_lists_the_cards(table):
    folder, truth = table
    done = CliRunner().invoke(read, ["--faces", str(folder / "faces"), str(folder / "photo.jpg")])
    heading, *lines = done.stdout.splitlines()
    assert "photo.jpg: 2 cards" in heading
    assert sorted(line.split(": ")[1] for line in lines) == sorted(face for face, _ in truth)


def test_an_unreadable_image_is_one_message_and_the_others_are_still_read(table):
    done = run(table[0], "--json", "gone.jpg", "photo.jpg")
    assert (done.returncode, done.stderr) == (2, "Cannot read gone.jpg: No such file or directory.\n")
    assert json.loads(done.stdout)["image"] == "photo.jpg"


def test_with_no_faces_it_reads_four_languages_any_way_up_and_groups_copies_across_photos(tmp_path):
    words = ["Solar farm 6", "Größe 9", "Forêt brûlée", "Jäätikkö 12", "Größe 9"]
    photo, truth = in_rows(worded(words), words, "walnut", gap=8, harsh=0.5)
    cv2.imwrite(str(tmp_path / "upright.png"), photo)
    cv2.imwrite(str(tmp_path / "turned.png"), np.rot90(photo, 1))
    cv2.imwrite(str(tmp_path / "upside down.png"), np.rot90(photo, 2))
    done = CliRunner().invoke(read, ["--json", *map(str, sorted(tmp_path.iterdir(), reverse=True))])
    *_, upright, _ = lines = [json.loads(line)["cards"] for line in done.stdout.splitlines()]
    assert [card["text"] for card in upright] == [[word] for word in words]
    assert np.array([card["corners"] for card in upright]) == pytest.approx(
        np.array([corners for _, corners in truth]), abs=12
    )
    groups = {(*card["text"], card["group"], card["face"]) for cards in lines for card in cards}
    assert [len(cards) for cards in lines] == [5, 5, 5]
    assert len(groups) == len({group for _, group, _ in groups}) == 4
    assert {face for *_, face in groups} == {None}


def test_with_no_faces_a_video_is_refused_with_the_way_on():
    done = CliRunner().invoke(read, ["game.mp4"])
    assert "give --faces" in str(done.exception)
