"""The routes for a class of several tables."""

from ipaddress import ip_address
from typing import Literal

from flask import Blueprint, request
from flask.typing import ResponseReturnValue as Reply
from typing_extensions import TypedDict

from companion.engine.options import Options
from companion.engine.scores import Result
from companion.engine.signals import Thermometer
from companion.server import bodies
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.limits import NEW_TABLES
from companion.server.referee import Referee
from companion.table.classes import Classes, too_few
from companion.table.errors import NotAllowed
from companion.table.record import Status
from companion.table.shown import ClockShown, SeatShown
from companion.table.table import Table
from companion.words import Message


class ClassTableShown(TypedDict):
    number: int
    code: str
    earlier: tuple[str, ...]  # the table that it is a rematch of, if any
    status: Status
    counting: bool
    too_few: Message | None
    seats: list[SeatShown | None]
    away: list[int]
    waiting_for: tuple[int, ...]
    thermometer: Thermometer | None
    clock: ClockShown | None
    paused: Literal["host", "referee"] | None
    result: Result | None
    news: list[Message]


class ClassShown(TypedDict):
    title: str
    tables: list[ClassTableShown]
    on_network: bool
    others: int  # devices that have reached the referee, besides the caller's


def _shown(number: int, table: Table) -> ClassTableShown:
    view = table.view(None)
    return {
        "number": number,
        "code": view["code"],
        "earlier": table.record.earlier[:1],
        "status": view["status"],
        "counting": table.record.counting,
        "too_few": too_few(table),
        "seats": view["seats"],
        "away": table.people.presence.away(table.record),
        "waiting_for": view["waiting_for"],
        "thermometer": view["thermometer"],
        "clock": view["clock"],
        "paused": view["paused"],
        "result": view["result"],
        "news": [note["text"] for note in view["notes"][-1:]],
    }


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
        tables, own = classes.tables(code), referee.lan_address()
        return ClassShown(
            title=next(iter(tables.values())).game.title,
            tables=[_shown(number, table) for number, table in tables.items()],
            on_network=own is not None,
            others=len(addresses - {own, request.remote_addr}),
        )

    @api.post("/<code>/seats")
    def sit(code: str) -> Reply:
        number, table, token = classes.sit(code, body(bodies.NewSeat).name)
        return {"table": number, "code": table.code, "token": token}, 201

    @api.post("/<code>/orders")
    def order(code: str) -> Reply:
        first = next(iter(classes.tables(code).values()))
        if callers.anyone(first.code)[1] is not None:
            raise NotAllowed(Message("teacher-only"))
        wanted = body(_Order).do
        if wanted == "start":
            return {"waiting": classes.start(code)}
        if wanted == "end":
            classes.end(code)
        else:
            classes.pause(code, wanted == "pause")
        return {}

    return api
