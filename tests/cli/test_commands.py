"""`score`, `simulate`, `export` and `replay`, run as people run them."""

import json

import pytest

from companion.games import GAMES
from tests.playing import Evening
from tests.serving import companion

POSITION = {
    "round": 2,
    "players": [{"name": "Zoë", "face_up": {"coal": 7, "oil": 6}}, {"face_up": {"gas": 5}}],
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_score_reads_a_file_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "position.json"
    file.write_text(json.dumps(POSITION, ensure_ascii=False, indent=2), encoding, newline="\r\n")
    players = json.loads(companion("score", "kyoto-protocol", file, "--json").stdout)["players"]
    assert [(player["name"], player["score"]) for player in players] == [("Zoë", 9), ("Player 2", -3)]


@pytest.mark.parametrize("game", GAMES)
def test_simulate_gives_the_same_games_for_the_same_seed(game):
    runs = [
        companion("simulate", game, "--players", 3, "--games", 3, "--seed", 4, "--json") for _ in range(2)
    ]
    one, other = ({**json.loads(run.stdout), "seconds": 0} for run in runs)
    assert one == other
    assert one["games"] == one["finished"] == sum(one["endings"].values()) == len(one["wins"]) == 3


def test_an_exported_game_replays_to_its_score(tmp_path):
    evening = Evening(path=tmp_path / "tables.sqlite").play()
    file = tmp_path / "game.jsonl"
    file.write_text(companion("export", evening.table.code.lower(), "--data", tmp_path).stdout)
    scores = evening.table.record.result.scores
    assert json.loads(companion("replay", file, "--json").stdout)["scores"] == list(scores)
    assert f"Ada: {scores[0]}" in companion("replay", file).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "chess", __file__], "no such game. Choose from: kyoto-protocol"),
        (["score", "kyoto-protocol", __file__], "line 1"),
        (["replay", __file__], "line 1 is not the header"),
        (["replay", "no-such-file"], "does not exist"),
        (["simulate", "kyoto-protocol", "--players", 9], "2 to 7 players"),
        (["export", "BCDF", "--data", "no-such-folder"], "No games are stored"),
    ],
)
def test_bad_input_exits_2_with_one_plain_message(arguments, cause):
    run = companion(*arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr
