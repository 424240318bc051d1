"""A seat goes to a bot and comes back, and the host's role goes from one player to another."""

from collections.abc import Collection
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.table import seats
from companion.table.errors import NotAllowed
from companion.table.record import Record


def to_bot(record: Record, number: int, by: int | None, here: Collection[int]) -> tuple[Record, Note]:
    """Its player keeps their token, so that they can come back, and can refuse a claim."""
    if record.status != "playing":
        raise IllegalMove("No game is under way.")
    if number not in record.people:
        raise IllegalMove("No person sits in that seat.")
    if record.options.pad:
        raise IllegalMove("A score pad follows no turns, so it has no bots.")
    if record.options.real and record.people == [number]:
        raise IllegalMove("Real cards need at least one person to move them.")
    if by != number and number in here:
        raise NotAllowed(f"{record.names[number]} is connected, so only they can hand their seat to a bot.")
    record, text = seats.with_seat(record, number, bot_plays=True), f"A bot plays on for {who(number)}."
    if record.host_seat == number and record.people:
        staying = [seat for seat in record.people if seat in here] or record.people
        record, handed = hosting(record, staying[0])
        text += f" {handed.text}"
    return record, Note("seat", text, kept=True)


def from_bot(record: Record, number: int) -> tuple[Record, Note]:
    if not seats.taken(record, number).bot_plays:
        raise IllegalMove("No bot is playing for you.")
    return seats.with_seat(record, number, bot_plays=False), Note(
        "seat", f"{who(number)} is back.", kept=True
    )


def hosting(record: Record, number: int | None) -> tuple[Record, Note]:
    if number is None or number not in record.people:
        raise IllegalMove("Choose one of the players to be the host.")
    seated = tuple(seat and replace(seat, hosts=it == number) for it, seat in enumerate(record.seats))
    return replace(record, seats=seated, all_host=False), Note(
        "seat", f"{who(number)} is now the host.", kept=True
    )
