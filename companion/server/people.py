"""The JSON routes for who sits where, who is away, and what the table votes on."""

from dataclasses import asdict

from flask import Blueprint, request
from flask.typing import ResponseReturnValue as Reply

from companion.decks.own_box import OwnBox
from companion.server import bodies
from companion.server.bodies import body
from companion.server.callers import Callers
from companion.server.limits import CLAIMS
from companion.server.referee import Referee


def routes(referee: Referee) -> Blueprint:
    people = Blueprint("people", __name__, url_prefix="/api/tables/<code>")
    hall, callers = referee.hall, Callers(referee)

    @people.post("/seats")
    def sit(code: str) -> Reply:
        seat, token = hall.table(code).sit(body(bodies.NewSeat).name)
        return {"seat": seat, "token": token}, 201

    @people.post("/bots")
    def add_bot(code: str) -> Reply:
        return {"seat": callers.host(code).add_bot()}, 201

    @people.delete("/seats/<int:seat>")
    def leave(code: str, seat: int) -> Reply:
        return {"seq": callers.host(code, or_seat=seat).free_seat(seat)}

    @people.post("/order")
    def reorder(code: str) -> Reply:
        return {"seq": callers.host(code).reorder(body(bodies.SeatOrder).order)}

    @people.post("/claims")
    def claim(code: str) -> Reply:
        table, wanted = hall.table(code), body(bodies.Claim)
        referee.limiter.count(CLAIMS, request.remote_addr)
        return {"token": table.claim(wanted.seat, wanted.name)}, 201

    @people.post("/votes")
    def vote(code: str) -> Reply:
        sent = body(bodies.Voice)
        if "Authorization" in request.headers:
            table, seat = callers.anyone(code)
        else:  # the owner speaks for a host whose phone is dead
            table, seat = hall.table(code), None
            callers.owner()
        return {"seq": table.vote(sent.about, seat, sent.agree, sent.seq)}

    @people.post("/presence")
    def presence(code: str) -> Reply:
        table = hall.table(code)
        record = table.record
        holders = [referee.holder(record, token, request.remote_addr) for token in body(bodies.CallIn).tokens]
        return {
            "holders": holders,
            "away": referee.presence.call_in(record, [seat for seat in holders if isinstance(seat, int)]),
            "has_box": hall.has_box(table),
            "cards": OwnBox(referee.taught, hall.journal).shown(table) if table.natural else None,
            "devices": [asdict(device) for device in referee.devices()],
        }

    return people
