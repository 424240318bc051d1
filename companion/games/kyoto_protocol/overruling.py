"""The corrections that the refereed game and the score pad share: those of the ledger."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.corrections import OfSeat, Points
from companion.engine.errors import IllegalMove
from companion.engine.notes import who
from companion.games.kyoto_protocol.ledger import Ledger, Overruled


class Fine(OfSeat):
    type: Literal["fine"]
    round: int
    total: Annotated[int, Field(ge=0, le=200)]


class Starter(OfSeat):
    type: Literal["starter"]


Overruling = Points | Fine | Starter


def overrule(ledger: Ledger, correction: Overruling, reason: str) -> tuple[Ledger, str]:
    """Gives what changes in words, too."""
    correction.check_seat(len(ledger.areas))
    if isinstance(correction, Points):
        return replace(ledger, adjustments=correction.added_to(ledger.adjustments, reason)), correction.text()
    if isinstance(correction, Fine):
        return _set_fine(ledger, correction, reason)
    instead = "" if correction.seat == ledger.first else f", not {who(ledger.first)}"
    return replace(ledger, first=correction.seat), f"{who(correction.seat)} took the first turn{instead}"


def _set_fine(ledger: Ledger, fine: Fine, reason: str) -> tuple[Ledger, str]:
    round_, seat = fine.round, fine.seat
    if not 1 <= round_ <= len(ledger.levied):
        raise IllegalMove(f"Round {round_} has not been fined.")
    overruled = tuple(it for it in ledger.overruled if (it.round, it.seat) != (round_, seat))
    if fine.total != ledger.levied[round_ - 1][seat].total:  # otherwise it follows the areas again
        overruled += (Overruled(round_, seat, fine.total, reason),)
    before = ledger.fines[round_ - 1][seat].total
    text = f"{who(seat)}’s fine for round {round_} goes from {before} to {fine.total}"
    return replace(ledger, overruled=overruled), text
