"""Records the samples of the present format: python tests/formats/record_samples.py

Run it when a format's version has been raised. Samples that are there already are left alone.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import cv2

from companion.decks import bundle, checks, store
from companion.engine.options import Options
from companion.games import GAMES
from companion.table import record, selfplay, transcript
from companion.watch import recording
from tests.playing import NAMES, Evening
from tests.recorded import Recorded
from tests.vision.artwork_decks import DECKS

HERE = Path(__file__).parent
ENDINGS = {
    "kyoto-protocol": ["three_rounds"],
    "kyoto": ["succeeded", "failed"],
    "klimato": ["six_buildings", "world_end", "no_resources"],
    "global-warming": ["happiness", "catastrophe", "oil", "passes"],
}


def dump(path, target):
    with closing(sqlite3.connect(path)) as db:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        target.write_text("\n".join([*db.iterdump(), f"PRAGMA user_version = {version};\n"]), "utf-8")


def preferring(game, *types):
    """For the endings that sensible play avoids."""

    def bot(view, rng):
        wanted = [move for kind in types for move in view.moves if move["type"] == kind]
        return wanted[0] if wanted else game.bot(view, rng)

    return bot


def ended(game, ending):
    players = game.players[0]
    bots = {
        "no_resources": preferring(game, "draw", "pass"),
        "passes": preferring(game, "pass"),
        "oil": preferring(game, "produce"),
    }
    options = {"short": True} if game.id == "kyoto" else {}
    deck = game.decks.house
    if ending == "no_resources":
        # The house deck holds enough for someone to build six first.
        deck = deck | {"resources": [card | {"copies": 1} for card in deck["resources"]]}
    for seed in range(500):
        played = selfplay.play(
            game, [bots.get(ending, game.bot)] * players, str(seed), Options(first=0, **options), deck
        )
        if played.result and played.result.ending == ending:
            seats = tuple(record.Seat(name) for name in NAMES[:players])
            stored = record.Record(
                "",
                game.id,
                Options(**options),
                "",
                "",
                seats,
                deck,
                rules_version=game.refereed.version,
            )
            steps = [
                record.Step(seq, "play", "bot", events=(event,)) for seq, event in enumerate(played.events, 1)
            ]
            return "".join(transcript.lines(stored, steps)), played.result.scores
    raise AssertionError(f"No game of {game.title} ended in {ending}.")


def games(folder, scratch):
    expected = {"tables": {}, "records": {}}
    for game in GAMES.values():
        for way in game.ways:
            evening = Evening(game.id, people=game.players[0], path=scratch / "tables", **way.options)
            evening.play(2 if way.options.get("pad") else 12)
            evening.restart()
            expected["tables"][evening.table.code] = {"token": evening.tokens[0], "view": evening.view(0)}
            evening.journal.close()
        for ending in ENDINGS[game.id]:
            name = f"{game.id}-{ending}.jsonl"
            text, scores = ended(game, ending)
            (folder / name).write_text(text)
            expected["records"][name] = {"ending": ending, "scores": scores}
    over = Evening("klimato", people=2, path=scratch / "tables").play()
    expected["tables"][over.table.code] = {"token": over.tokens[0], "view": over.view(0)}
    over.journal.close()
    dump(scratch / "tables", folder / "tables.sql")
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


def decks(folder, scratch):
    picture = cv2.imencode(".jpg", cv2.resize(next(iter(DECKS["symbols"]().values())), (28, 44)))[1].tobytes()
    with closing(store.DeckStore(scratch / "decks")) as opened:
        for game in GAMES.values():
            cards = checks.whole_deck(game, game.decks.house)
            opened.save(game.id, "Sample", cards, {"back": picture})
            (folder / f"{game.id}.deck.zip").write_bytes(
                bundle.Bundle(game, "Sample", cards, {"back": picture}).packed()
            )
    dump(scratch / "decks", folder / "decks.sql")


def stills(folder, scratch):
    game = Recorded(scratch)
    game.recorder.start(game.table)
    game.see(20, 0)
    game.see(40, 2)
    game.file(folder / "kyoto-protocol.recording.zip")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for write, name in (
            (games, f"games-{record.FORMAT}"),
            (decks, f"decks-{store.FORMAT}"),
            (stills, f"recording-{recording.FORMAT}"),
        ):
            if not (HERE / name).exists():
                (HERE / name).mkdir()
                write(HERE / name, Path(scratch))
