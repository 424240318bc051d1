import json
from itertools import islice
from pathlib import Path

import pytest

from tests.natural import natural_game, write
from tests.serving import companion

SEATS = "--seat", "0.5,1", "--seat", "0.5,0"


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    """The first few turns of a game, up to a card's being played."""
    folder, film = tmp_path_factory.mktemp("film"), natural_game(2, 0, troubled=False)

    def until_played():
        takes = film.takes()
        for take in takes:
            yield take
            if any(area["face_up"] for area in film.areas):
                break
        yield from islice(takes, 5)

    write(film, folder / "game.avi", until_played())
    (folder / "notes.mp4").write_text("Not a film.")
    (folder / "few").mkdir()
    (folder / "few/coal.jpg").write_bytes((folder / "faces/coal.jpg").read_bytes())
    return folder, film


def test_a_film_that_stops_early_ends_its_round_and_names_no_winner(filmed):
    folder, film = filmed
    seats = [f"--seat={x},{y}" for x, y in film.places]
    done = companion(
        "watch", "kyoto-protocol", folder / "game.avi", "--faces", folder / "faces", *seats, "--json"
    )
    report = json.loads(done.stdout)
    assert report["rounds"] == [{"round": 1, "players": [{**area, "penalties": 0} for area in film.areas]}]
    assert (report["winners"], report["questions"]) == ([], 0)


def test_a_recording_needs_no_faces_or_seats():
    recording = Path(__file__).parents[1] / "formats/recording-1/kyoto-protocol.recording.zip"
    done = companion("watch", "kyoto-protocol", recording)
    assert (done.returncode, done.stderr) == (0, "") and "1 round" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("kyoto-protocol", "gone.mp4", *SEATS), "There is no video at"),
        (("kyoto-protocol", "notes.mp4", *SEATS), "is not a video that can be played"),
        (("kyoto-protocol", "game.avi", *SEATS[:2]), "once for each of the 2 to 7 players"),
        (("kyoto-protocol", "game.avi", *SEATS[:2] * 2), "each with its own place"),
        (("kyoto-protocol", "game.avi", *SEATS[:3], "640,0"), "two fractions"),
        (("kyoto-protocol", "game.avi", *SEATS[:3], "nan,0"), "two fractions"),
        (
            ("kyoto-protocol", "game.avi", *SEATS, "--faces", "few"),
            "no picture of oil, gas, wood, uranium, back",
        ),
        (("klimato", "game.avi", *SEATS), "needs some taps"),
    ],
)
def test_bad_input_is_one_plain_message(filmed, arguments, message, monkeypatch):
    monkeypatch.chdir(filmed[0])
    done = companion("watch", *arguments, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and done.stderr.count("\n") == 1
