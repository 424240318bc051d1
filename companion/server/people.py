"""The JSON routes for who sits where, who is away, and what the table votes on."""

from collections.abc import Sequence

from flask import Blueprint, request
from flask.typing import ResponseReturnValue as Reply
from typing_extensions import TypedDict

from companion.decks.own_box import OwnBox, OwnCardsShown
from companion.devices.status import DeviceStatus
from companion.server import bodies
from companion.server.bodies import body
from companion.server.callers import Callers
from companion.server.limits import CLAIMS
from companion.server.referee import Referee
from companion.table import claims, seats
from companion.table.errors import NotAllowed
from companion.words import Message


class PresenceShown(TypedDict):
    holders: list[int | str | None]  # of each token that was sent
    away: list[int]
    host_away: bool
    claim_waits_for: list[int] | None
    has_box: bool
    cards: OwnCardsShown | None
    devices: Sequence[DeviceStatus]


def routes(referee: Referee) -> Blueprint:
    people = Blueprint("people", __name__, url_prefix="/api/tables/<code>")
    hall, callers = referee.hall, Callers(referee)

    @people.post("/seats")
    def sit(code: str) -> Reply:
        wanted = body(bodies.NewSeat)
        table = callers.host(code) if wanted.hosts else hall.table(code)
        seat, token = table.people.sit(wanted.name, wanted.hosts)
        return {"seat": seat, "token": token}, 201

    @people.post("/bots")
    def add_bot(code: str) -> Reply:
        return {"seat": callers.host(code).people.add_bot()}, 201

    @people.delete("/seats/<int:seat>")
    def leave(code: str, seat: int) -> Reply:
        table, by = callers.anyone(code)
        return {"seq": (table if by == seat else callers.host(code)).people.free_seat(seat, by)}

    @people.post("/return")
    def come_back(code: str) -> Reply:
        table, seat = callers.seat(code)
        return {"seq": table.people.come_back(seat)}

    @people.post("/close-up")
    def close_up(code: str) -> Reply:
        return {"seq": callers.host(code).people.drop_free_seats()}

    @people.post("/order")
    def reorder(code: str) -> Reply:
        return {"seq": callers.host(code).people.reorder(body(bodies.SeatOrder).order)}

    @people.post("/claims")
    def claim(code: str) -> Reply:
        table, wanted = hall.table(code), body(bodies.Claim)
        referee.limiter.count(CLAIMS, request.remote_addr)
        tokens = [*wanted.tokens, *filter(None, [callers.token(table)])]
        own = {referee.holder(table, token, request.remote_addr) for token in tokens}
        return {
            "token": table.people.claim(wanted.seat, wanted.name, [it for it in own if isinstance(it, int)])
        }, 201

    @people.delete("/claims")
    def withdraw(code: str) -> Reply:
        table = hall.table(code)
        for token in body(bodies.CallIn).tokens:
            table.people.withdraw_claim(token)
        return {"seq": table.record.seq}

    @people.post("/votes")
    def vote(code: str) -> Reply:
        sent = body(bodies.Voice)
        if "Authorization" in request.headers:
            table, seat = callers.anyone(code)
        else:  # the owner speaks for a host whose phone is dead
            table, seat = hall.table(code), None
            callers.owner()
        if sent.about == "host" and referee.class_of(table):
            raise NotAllowed(Message("teacher-is-host"))
        return {"seq": table.people.vote(sent.about, seat, sent.agree, sent.seq, sent.successor)}

    @people.post("/presence")
    def presence(code: str) -> Reply:
        table = hall.table(code)
        sent = body(bodies.CallIn)
        holders = [referee.holder(table, token, request.remote_addr) for token in sent.tokens]
        for token, holder in zip(sent.tokens, holders, strict=True):
            if holder == "host" or (holder is not None and not sent.wall):
                table.people.heard_from(token)
        if table.record.claims:
            table.people.settle_claims()
        record, here = table.record, table.people.presence.here(table.record)
        asked = [it for it in record.claims if any(seats.opens(token, it.newcomer) for token in sent.tokens)]
        return PresenceShown(
            holders=holders,
            away=table.people.presence.away(record),
            host_away=not table.people.presence.host_is_here(record),
            claim_waits_for=claims.waits_for(record, asked[0], here) if asked else None,
            has_box=hall.has_box(table),
            cards=OwnBox(referee.taught, hall.journal).shown(table) if table.natural else None,
            devices=referee.devices(),
        )

    return people
