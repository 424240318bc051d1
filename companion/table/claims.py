"""Asking for a seat that is taken. It opens a hand, so while its player is connected, only they can agree.

Otherwise the other connected players vouch for the asker. With none to ask, as when a lone player changes
phones or every phone has lost its token, the seat is given after a wait in which anyone may come back.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.table import names, seats
from companion.table.record import Claim, Record, Seat
from companion.words import Message, all_of, in_turn, who

WAIT = 10.0  # seconds
LAPSES_AFTER = 60.0  # seconds without a word from the asker
_WITNESSES = 2  # so that where two can be asked, one person with two browsers is not enough


def opened(record: Record, number: int, name: str | None, token_hash: str, own: Iterable[int]) -> Record:
    """`own` are the seats that the asker's device holds already."""
    old = seats.taken(record, number)
    if any(claim.seat == number for claim in record.claims):
        raise IllegalMove(Message("seat-is-being-claimed", who=who(number)))
    others = [it for seat, it in enumerate(record.names) if seat != number]
    newcomer = Seat(names.apart(name or old.name, number, others), token_hash)
    claim = Claim(record.seq + 1, number, newcomer, tuple(sorted(own)))
    return replace(record, claims=(*record.claims, claim))


def find(record: Record, seq: int | None) -> Claim:
    claim = next((claim for claim in record.claims if seq in (None, claim.seq)), None)
    if claim is None:
        raise IllegalMove(Message("decided-already"))
    return claim


def witnesses(record: Record, claim: Claim, here: Collection[int]) -> list[int]:
    return [it for it in record.people if it in here and it != claim.seat and it not in claim.own]


def waits_for(record: Record, claim: Claim, here: Collection[int]) -> list[int]:
    """Those whose word would help. With nobody, it is only time that is waited for."""
    if claim.seat in here:
        return [claim.seat]
    return [it for it in witnesses(record, claim, here) if it not in claim.agreed]


def agree(record: Record, claim: Claim, seat: int) -> Record:
    if seat in claim.own and seat != claim.seat:
        raise IllegalMove(Message("claim-needs-another"))
    agreed = replace(claim, agreed=tuple(sorted({*claim.agreed, seat})))
    return replace(record, claims=tuple(agreed if it == claim else it for it in record.claims))


def is_carried(record: Record, claim: Claim, here: Collection[int], waited: float) -> bool:
    if claim.seat in claim.agreed or claim.seat in here:
        return claim.seat in claim.agreed
    vouched = len(claim.agreed)
    if waits_for(record, claim, here):
        return vouched >= _WITNESSES
    return vouched > 0 or waited >= WAIT


def dropped(record: Record, claim: Claim) -> Record:
    return replace(record, claims=tuple(it for it in record.claims if it.seq != claim.seq))


def granted(record: Record, claim: Claim) -> tuple[Record, Note]:
    old, new = record.names[claim.seat], claim.newcomer.name
    where: dict[str, bool | Message] = {"shared": bool(claim.own), "names": _named(record, claim.own)}
    moved = (
        Message("seat-moves", old=old, **where)
        if old == new
        else Message("seat-taken-over", old=old, new=new, **where)
    )
    agreed = Message("claim-agreed", names=_named(record, claim.agreed), count=len(claim.agreed))
    record = seats.with_seat(
        dropped(record, claim), claim.seat, name=new, token_hash=claim.newcomer.token_hash, bot_plays=False
    )
    return record, Note("seat", in_turn([moved, agreed]), kept=True)


def _named(record: Record, seats: Iterable[int]) -> Message:
    return all_of(record.names[seat] for seat in seats)
