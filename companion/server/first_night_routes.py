"""The routes by which a table names a card that its camera has asked about. They show that card alone."""

import threading
from typing import Annotated, Any

from flask import Blueprint
from pydantic import Field

from companion.engine.errors import IllegalMove
from companion.server.bodies import Body, body
from companion.server.callers import Callers
from companion.server.referee import Referee
from companion.server.review_routes import Meaning
from companion.watch.first_night import FirstNight, StrangeShown
from companion.words import Message

_Share = Annotated[float, Field(ge=0, le=1)]


class _Kind(Body):
    kind: str


class _Skip(_Kind):
    path: str


class _Point(_Skip):
    turns: Annotated[int, Field(ge=0, le=3)]
    x: _Share
    y: _Share


class _Card(_Kind):
    card: dict[str, Any]


class _Face(Body):
    face: str
    side: bool = False


def routes(referee: Referee) -> Blueprint:
    api = Blueprint("first_night", __name__, url_prefix="/api/tables/<code>/strange/<int:card>")
    callers, lock = Callers(referee), threading.Lock()
    latest: FirstNight | None = None  # one table at a time has the camera

    def night(code: str) -> FirstNight:
        nonlocal latest
        table, _ = callers.anyone(code)
        if not referee.watcher.follows(table):
            raise IllegalMove(Message("deck-card-out-of-sight"))
        with lock:
            if latest is None or latest.table is not table:
                latest = FirstNight(table, referee.watcher, referee.taught, referee.worker)
            return latest

    @api.get("")
    def shown(code: str, card: int) -> StrangeShown:
        return night(code).shown(card)

    @api.post("/kind")
    def choose_kind(code: str, card: int) -> dict[str, str]:
        night(code).choose_kind(card, body(_Kind).kind)
        return {}

    @api.post("/points")
    def point(code: str, card: int) -> dict[str, str]:
        night(code).point(card, **body(_Point).model_dump())
        return {}

    @api.post("/skips")
    def skip(code: str, card: int) -> dict[str, str]:
        night(code).skip(card, **body(_Skip).model_dump())
        return {}

    @api.post("/point-again")
    def point_again(code: str, card: int) -> dict[str, str]:
        night(code).point_again(card, body(_Kind).kind)
        return {}

    @api.post("/icons/<int:icon>")
    def name_icon(code: str, card: int, icon: int) -> dict[str, str]:
        asking, sent = night(code), body(Meaning)
        asking.name_icon(card, icon, sent.field, sent.value)
        return {}

    @api.post("/card")
    def confirm(code: str, card: int) -> dict[str, str]:
        night(code).confirm(card, callers.seat(code)[1], **body(_Card).model_dump())
        return {}

    @api.post("/face")
    def name(code: str, card: int) -> dict[str, str]:
        night(code).name(card, **body(_Face).model_dump())
        return {}

    @api.post("/nothing")
    def pass_over(code: str, card: int) -> dict[str, str]:
        night(code).pass_over(card)
        return {}

    return api
