"""The routes of a table that the camera watches whole: its drawing, the players' places, and its cards."""

from typing import Annotated

from flask import Blueprint
from flask.typing import ResponseReturnValue as Reply
from pydantic import Field

from companion.decks import photos
from companion.decks.own_box import OwnBox, face_names, taught_at_table
from companion.engine.errors import IllegalMove, Malformed
from companion.server import languages
from companion.server.bodies import Body, Name, body
from companion.server.box_replies import SketchShown
from companion.server.callers import Callers
from companion.server.referee import Referee
from companion.table.table import Table
from companion.words import Message, series


class _Place(Body):
    place: Annotated[list[float], Field(min_length=2, max_length=2)] | None


class _Cards(Body):
    deck: Name | None


class _Lessons(Body):
    sightings: Annotated[dict[str, int], Field(min_length=1)]  # by face


def _natural(table: Table) -> Table:
    if not table.natural:
        raise IllegalMove(Message("camera-not-whole-table"))
    return table


def _taught_here(table: Table) -> Table:
    if not taught_at_table(_natural(table).game):
        raise IllegalMove(Message("camera-deck-is-chosen-first", game=table.game.title))
    return table


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("natural", __name__, url_prefix="/api/tables/<code>")
    hall, callers, own_box = referee.hall, Callers(referee), OwnBox(referee.taught, referee.hall.journal)

    @api.get("/sketch")
    def sketch(code: str) -> SketchShown:
        """It holds no pixels, so it is as public as the table itself."""
        return {"sketch": referee.watcher.sketch(_natural(hall.table(code)))}

    @api.post("/seats/<int:seat>/place")
    def place(code: str, seat: int) -> Reply:
        """As on the score pad, anyone at the table may speak for any player."""
        table, at = _natural(callers.anyone(code)[0]), body(_Place).place
        return {"seq": table.people.place(seat, (at[0], at[1]) if at else None, arrange=True)}

    @api.post("/cards")
    def choose(code: str) -> Reply:
        table = _taught_here(callers.host(code))
        own_box.choose(table, body(_Cards).deck)
        referee.watcher.relearn()
        return own_box.shown(table)

    @api.post("/faces")
    def teach(code: str) -> Reply:
        callers.owner()
        table, wanted = _taught_here(hall.table(code)), body(_Lessons).sightings
        names = face_names(table.game)
        if not wanted.keys() <= names.keys():
            raise Malformed(Message("sightings-unknown-face", faces=series(names)))
        if len(set(wanted.values())) < len(wanted):
            raise Malformed(Message("sightings-one-card-twice"))
        seen = {it.id: it.picture for it in referee.watcher.sightings(table)}
        if gone := [names[face] for face, sighting in wanted.items() if sighting not in seen]:
            raise IllegalMove(Message("sightings-card-gone", card=gone[0]))
        own_box.teach(
            table,
            {face: photos.jpeg(seen[sighting]) for face, sighting in wanted.items()},
            languages.of_request(),
        )
        referee.watcher.relearn()
        return own_box.shown(table)

    return api
