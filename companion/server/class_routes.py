"""The routes for a class of several tables."""

from ipaddress import ip_address
from typing import Literal

from flask import Blueprint, request
from flask.typing import ResponseReturnValue as Reply

from companion.engine.options import Options
from companion.server import bodies
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.limits import NEW_TABLES
from companion.server.referee import Referee
from companion.table.classes import Classes, too_few
from companion.table.errors import NotAllowed

_SHOWN = ("code", "status", "seats", "thermometer", "clock", "paused", "result", "waiting_for")


class _NewClass(Body):
    game: str
    pupils: int
    options: Options = Options()


class _Order(Body):
    do: Literal["start", "pause", "resume", "end"]


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("classes", __name__, url_prefix="/api/classes")
    classes, callers = Classes(referee.hall), Callers(referee)
    addresses: set[str] = set()

    @api.before_app_request
    def note_caller() -> None:
        """For the check of a network that keeps its devices apart."""
        address = request.remote_addr
        if address and len(addresses) < 1000 and not ip_address(address).is_loopback:
            addresses.add(address)

    @api.post("")
    def create() -> Reply:
        wanted = body(_NewClass)
        referee.limiter.count(NEW_TABLES, request.remote_addr)
        deck = referee.deck(wanted.game, wanted.options)
        code, token = classes.create(wanted.game, wanted.pupils, wanted.options, deck)
        return {"code": code, "host_token": token}, 201

    @api.get("/<code>")
    def overview(code: str) -> Reply:
        tables = []
        for number, table in classes.tables(code).items():
            view = table.view(None)
            news = [note["text"] for note in view["notes"]][-1:]
            tables.append(
                {
                    **{name: view[name] for name in _SHOWN},
                    "number": number,
                    "counting": table.record.counting,
                    "too_few": too_few(table),
                    "earlier": table.record.earlier[:1],
                    "news": news,
                    "away": table.people.presence.away(table.record),
                }
            )
        own = referee.lan_address()
        return {
            "title": table.game.title,
            "tables": tables,
            "on_network": own is not None,
            "others": len(addresses - {own, request.remote_addr}),
        }

    @api.post("/<code>/seats")
    def sit(code: str) -> Reply:
        number, table, token = classes.sit(code, body(bodies.NewSeat).name)
        return {"table": number, "code": table.code, "token": token}, 201

    @api.post("/<code>/orders")
    def order(code: str) -> Reply:
        first = next(iter(classes.tables(code).values()))
        if callers.anyone(first.code)[1] is not None:
            raise NotAllowed("Only the teacher can do that.")
        wanted = body(_Order).do
        if wanted == "start":
            return {"waiting": classes.start(code)}
        if wanted == "end":
            classes.end(code)
        else:
            classes.pause(code, wanted == "pause")
        return {}

    return api
