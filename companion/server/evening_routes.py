"""The routes that take the same people on to their next game."""

from flask import Blueprint, jsonify
from flask.typing import ResponseReturnValue as Reply

from companion.decks.taught import table_owner
from companion.engine.decks import Deck
from companion.engine.game import Game
from companion.engine.options import Options
from companion.server import bodies
from companion.server.bodies import body
from companion.server.callers import Callers
from companion.server.referee import Referee
from companion.table.errors import NotAllowed
from companion.table.table import Table
from companion.words import Message


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("evening", __name__, url_prefix="/api/tables/<code>")
    hall, callers = referee.hall, Callers(referee)

    def go_on(table: Table, instead: tuple[Game, Options, Deck | None] | None = None) -> Reply:
        first, again = not table.record.rematch, hall.rematch(table, instead)
        store = referee.taught.store
        for face, picture in store.faces(table_owner(table.record)).items() if first and not instead else ():
            store.add_picture(table_owner(again.record), face, store.jpeg(picture))
        if first:
            hall.offer_box(again)
        return {"code": again.code}, 201

    @api.post("/rematch")
    def rematch(code: str) -> Reply:
        return go_on(callers.anyone(code)[0])

    @api.post("/next")
    def next_game(code: str) -> Reply:
        table, wanted = callers.host(code), body(bodies.NextGame)
        if referee.class_of(table):
            raise NotAllowed(Message("class-keeps-its-game"))
        return go_on(
            table, (hall.game(wanted.game), wanted.options, referee.deck(wanted.game, wanted.options))
        )

    @api.get("/evening")
    def evening(code: str) -> Reply:
        return jsonify(hall.evening(hall.table(code)))

    return api
