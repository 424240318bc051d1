"""Recording a game's stills, and playing the file back."""

import json
import zipfile
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path
from random import Random

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.watch import recorder, recording
from companion.watch.recording import Recording, is_recording
from tests.recorded import PLACES, Recorded

FORMATS = Path(__file__).parents[1] / "formats"
SAMPLE = FORMATS / "recording-1/kyoto-protocol.recording.zip"


@pytest.fixture
def game(tmp_path):
    return Recorded(tmp_path, tmp_path / "tables")


def played(path):
    """Each picture's grey, and for how long it is seen."""
    frames = list(Recording(path).frames())
    assert all(0 < later.time - earlier.time <= 0.25 for earlier, later in pairwise(frames))
    runs = [(grey, list(run)) for grey, run in groupby(frames, lambda it: round(it.image.mean()))]
    return [(grey, run[-1].time - run[0].time) for grey, run in runs]


def test_only_what_is_seen_while_the_table_knows_is_kept(game, tmp_path):
    game.see(10, 0)
    assert game.recorder.sizes() == {} and game.recorder.statuses(game.table) == []
    game.recorder.start(game.table)
    game.recorder.start(game.table)
    assert len(game.told()) == 1 and game.recorder.statuses(game.table)[0].name == "recording"
    game.see(20, 100)
    game.see(30, 101, write=False)
    game.see(40, 102)
    game.see(50, 102.1)
    game.see(60, 900)
    game.see(70, 901, write=False)
    game.recorder.stop(game.table)
    game.see(80, 902)
    assert game.told()[-1] == "The recording has stopped."
    with pytest.raises(IllegalMove, match="once the game is over"):
        game.recorder.file(game.table)
    path = game.file(tmp_path / "game.zip")
    assert played(path) == [(20, 1.75), (40, 0.5), (50, 29.75), (60, 2.75)]
    with zipfile.ZipFile(path) as archive:
        assert json.loads(archive.read("stills/1.json")) == {"seconds": 2, "read": {"grey": 40}}
    scores = game.table.record.result.scores
    assert Recording(path).scores == [*scores[1:], scores[0]]
    assert Recording(path).places == [*PLACES[1:], PLACES[0]]
    assert Recording(path).faces["coal"].shape == (44, 28, 3)


def test_it_goes_on_after_a_restart_in_the_middle_of_a_still(game, tmp_path):
    game.recorder.start(game.table)
    game.see(20, 100)
    (tmp_path / "recordings" / game.table.code / "1.jpg").write_bytes(b"its note was never written")
    game.restart()
    game.open_recorder()
    game.see(40, 3)
    assert played(game.file(tmp_path / "game.zip")) == [(20, 4.75), (40, 2.75)]
    assert not game.recorder.runs(game.table)


@pytest.mark.parametrize("trouble", ["limit is", "nearly full", "disk refused"])
def test_trouble_ends_the_recording_and_not_the_game(game, tmp_path, monkeypatch, trouble):
    game.recorder.start(game.table)
    game.see(20, 0)
    if trouble == "limit is":
        monkeypatch.setattr(recording, "MOST_BYTES", game.recorder.sizes()[game.table.code] + 10)
    elif trouble == "nearly full":
        game.free = recorder.SPARE_BYTES
    else:
        (tmp_path / "recordings" / game.table.code / "1.jpg").mkdir()
    game.see(40, 1)
    assert trouble in game.told()[-1] and not game.recorder.runs(game.table)
    assert played(game.file(tmp_path / "game.zip")) == [(20, 2.75)]


@pytest.mark.parametrize("version", range(1, recording.FORMAT + 1))
def test_what_any_release_recorded_still_plays(version):
    path = FORMATS / f"recording-{version}/kyoto-protocol.recording.zip"
    assert is_recording(path) and not is_recording(Path(__file__)) and not is_recording(FORMATS)
    opened = Recording(path)
    assert (opened.game, opened.places[0], list(opened.faces)) == ("kyoto-protocol", (0, 0.25), ["coal"])
    assert played(path) == [(20, 1.75), (40, 2.75)]


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("recording.json", None, "not a recording"),
        ("recording.json", '{"format": 99}', "newer Tabletop Companion"),
        ("recording.json", '{"format": 1}', "recording.json.*“game” is missing"),
        ("stills/1.json", "{", "stills/1.json is not JSON"),
        ("stills/1.jpg", None, "stills/1.jpg cannot be read"),
        ("stills/1.jpg", "junk", "stills/1.jpg is not a JPEG"),
        pytest.param("faces/0.jpg", "0" * 2**25, "larger than 16 MB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_with_its_fault(tmp_path, name, content, why):
    with (
        zipfile.ZipFile(SAMPLE) as sound,
        zipfile.ZipFile(tmp_path / "bad", "w", zipfile.ZIP_DEFLATED) as bad,
    ):
        for part, held in ({it: sound.read(it) for it in sound.namelist()} | {name: content}).items():
            if held:
                bad.writestr(part, held)
    with pytest.raises(Malformed, match=why):
        played(tmp_path / "bad")


def test_no_damage_crashes_the_player(tmp_path):
    sound, path, rng, whole = SAMPLE.read_bytes(), tmp_path / "bad", Random(0), 0
    for _ in range(300):
        at = rng.randrange(len(sound))
        path.write_bytes(sound[:at] + rng.randbytes(2) + sound[at + rng.choice([2, 2, 2, len(sound)]) :])
        with suppress(Malformed):
            played(path)
            whole += 1
    assert 0 < whole < 150
    with path.open("wb") as file:
        file.truncate(2**30)
    with pytest.raises(Malformed, match="larger than any recording"):
        Recording(path)
