"""Who is calling a route: a seat, the host or the box's owner."""

from flask import request

from companion.server import owner
from companion.server.limits import WRONG_PINS
from companion.server.referee import Referee
from companion.table import seats
from companion.table.errors import NotAllowed, UnknownToken
from companion.table.table import Table
from companion.words import Message


class Callers:
    """Each method refuses the request unless its caller is who it says."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def token(self, table: Table) -> str | None:
        return self._referee.token(table, request.headers.get("Authorization"), request.remote_addr)

    def anyone(self, code: str) -> tuple[Table, int | None]:
        """The table, and the caller's seat: None for the host."""
        table = self._referee.hall.table(code)
        if (given := self.token(table)) is None:
            raise UnknownToken(Message("send-a-token"))
        holder = seats.holder(table.record, given)
        return table, None if holder == "host" else holder

    def seat(self, code: str) -> tuple[Table, int]:
        table, seat = self.anyone(code)
        if seat is None:
            raise NotAllowed(Message("host-has-no-seat"))
        return table, seat

    def host(self, code: str) -> Table:
        table, seat = self.anyone(code)
        if not table.record.hosts(seat):
            raise NotAllowed(Message("host-only"))
        return table

    def owner(self) -> None:
        given = request.headers.get(owner.HEADER)
        if given is None:
            raise NotAllowed(Message("needs-the-pin"))
        # Counted before it is compared, so that past the limit a right guess looks like a wrong one.
        self._referee.limiter.count(WRONG_PINS, request.remote_addr)
        if not owner.matches(given, self._referee.pin):
            raise NotAllowed(Message("wrong-pin"))
        self._referee.limiter.refund(WRONG_PINS, request.remote_addr)
