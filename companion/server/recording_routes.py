"""The owner's routes for recording a game's pictures."""

from contextlib import suppress

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import NotFound

from companion.engine.errors import IllegalMove
from companion.engine.parsing import Json
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.referee import Referee
from companion.table.errors import NoSuchTable, StorageError
from companion.watch.recorder import Recorder
from companion.watch.recording import MOST_BYTES


class _Switch(Body):
    on: bool


def routes(referee: Referee, recorder: Recorder) -> Blueprint:
    api = Blueprint("recordings", __name__, url_prefix="/api")
    api.before_request(Callers(referee).owner)
    hall = referee.hall

    @api.get("/recordings")
    def listed() -> Reply:
        """The table under the camera, and each that has a recording."""
        sizes, current = recorder.sizes(), hall.box_table()
        if current and current.record.status != "over":
            sizes = {current.code: 0, **sizes}
        tables: list[Json] = []
        for code, size in sizes.items():
            with suppress(NoSuchTable, StorageError):
                table = hall.table(code)
                about = {"code": code, "title": table.game.title, "over": table.record.status == "over"}
                tables.append({**about, "on": recorder.runs(table), "bytes": size})
        return {"tables": tables, "most_bytes": MOST_BYTES}

    @api.post("/tables/<code>/recording")
    def switch(code: str) -> Reply:
        table = hall.table(code)
        if not body(_Switch).on:
            recorder.stop(table)
        elif referee.demos.has(table.code):
            raise IllegalMove("A demonstration has no real camera to record.")
        else:
            recorder.start(table)
        return {"on": recorder.runs(table)}

    @api.get("/tables/<code>/recording")
    def download(code: str) -> Reply:
        table = hall.table(code)
        file = recorder.file(table)
        if file is None:
            raise NotFound("Nothing was recorded of that game.")
        saved_as = f'attachment; filename="{table.game.id}-{table.code}.recording.zip"'
        return Response(file, mimetype="application/zip", headers={"Content-Disposition": saved_as})

    @api.delete("/tables/<code>/recording")
    def delete(code: str) -> Reply:
        recorder.delete(hall.table(code))
        return {}

    return api
