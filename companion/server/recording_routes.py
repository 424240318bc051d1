"""The owner's routes for recording a game's pictures."""

from contextlib import suppress

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import NotFound

from companion.engine.errors import IllegalMove
from companion.server import languages
from companion.server.bodies import Body, body
from companion.server.box_replies import RecordingShown, RecordingsShown
from companion.server.callers import Callers
from companion.server.referee import Referee
from companion.table.errors import NoSuchTable, StorageError
from companion.watch.recorder import Recorder
from companion.watch.recording import MOST_BYTES
from companion.words import Message


class _Switch(Body):
    on: bool


def routes(referee: Referee, recorder: Recorder) -> Blueprint:
    api = Blueprint("recordings", __name__, url_prefix="/api")
    api.before_request(Callers(referee).owner)
    hall = referee.hall

    @api.get("/recordings")
    def listed() -> RecordingsShown:
        """The table under the camera, and each that has a recording."""
        sizes, current = recorder.sizes(), hall.box_table()
        if current and current.record.status != "over":
            sizes = {current.code: 0, **sizes}
        tables: list[RecordingShown] = []
        for code, size in sizes.items():
            with suppress(NoSuchTable, StorageError):
                table = hall.table(code)
                over, on = table.record.status == "over", recorder.runs(table)
                tables.append(
                    {"code": code, "title": table.game.title, "over": over, "on": on, "bytes": size}
                )
        return {"tables": tables, "most_bytes": MOST_BYTES}

    @api.post("/tables/<code>/recording")
    def switch(code: str) -> Reply:
        table = hall.table(code)
        if not body(_Switch).on:
            recorder.stop(table)
        elif referee.demos.has(table.code):
            raise IllegalMove(Message("recording-of-demo"))
        else:
            recorder.start(table)
        return {"on": recorder.runs(table)}

    @api.get("/tables/<code>/recording")
    def download(code: str) -> Reply:
        table = hall.table(code)
        file = recorder.file(table)
        if file is None:
            raise NotFound(languages.of_request().say(Message("recording-none")))
        saved_as = f'attachment; filename="{table.game.id}-{table.code}.recording.zip"'
        return Response(file, mimetype="application/zip", headers={"Content-Disposition": saved_as})

    @api.delete("/tables/<code>/recording")
    def delete(code: str) -> Reply:
        recorder.delete(hall.table(code))
        return {}

    return api
