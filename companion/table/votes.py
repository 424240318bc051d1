"""What the table decides together, so that no dead phone or absent host can hold up a game."""

from dataclasses import replace

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note, who
from companion.table.record import Record, Seat, Topic, Vote


def claim(record: Record, seat: int, name: str | None, token_hash: str) -> Vote:
    """Somebody asks for a seat that is taken: its player on another phone, or a newcomer."""
    if seat not in range(len(record.seats)):
        raise Malformed(f"This table has seats 0 to {len(record.seats) - 1}.")
    if record.status != "playing":
        raise IllegalMove("A seat changes hands only while a game is under way.")
    return Vote(record.seq + 1, "seat", seat=seat, newcomer=Seat(name or record.names[seat], token_hash))


def cast(
    record: Record, about: Topic, seat: int | None, agree: bool, seq: int | None
) -> tuple[Record, Note | None]:
    """Counts one voice, the host's if there is no seat. The first voice for a topic opens its vote."""
    vote = record.vote if record.vote and record.vote.about == about else None
    if seq not in (None, vote and vote.seq) or (vote is None and (about == "seat" or not agree)):
        raise IllegalMove("That has been decided already.")
    if about == "end" and record.status != "playing":
        raise IllegalMove("No game is under way.")
    vote = vote or Vote(record.seq + 1, about)
    if not agree:
        return replace(record, vote=None), Note(
            "refused", f"{'The host' if seat is None else who(seat)} says no."
        )
    if seat is not None:
        vote = replace(vote, agreed=tuple(sorted({*vote.agreed, seat})))
    if not _carried(record, vote, seat):
        return replace(record, vote=vote), None
    return _enact(replace(record, vote=None), vote)


def _carried(record: Record, vote: Vote, seat: int | None) -> bool:
    voters = [person for person in record.people if person != vote.seat]
    if vote.about == "seat":  # it opens a hand, so the host alone will not do while others are playing
        return seat == vote.seat or 2 * len(vote.agreed) >= len(voters)
    if vote.about == "host":
        return seat is None or 2 * len(vote.agreed) >= len(voters)
    return seat is None or 2 * len(vote.agreed) > len(voters)


def _enact(record: Record, vote: Vote) -> tuple[Record, Note]:
    if vote.seat is not None and vote.newcomer:
        old, new = record.names[vote.seat], vote.newcomer.name
        text = f"{old}’s seat moves to another phone." if old == new else f"{new} takes over {old}’s seat."
        return _reseated(record, vote.seat, vote.newcomer), Note("seat", text, kept=True)
    if vote.about == "host":
        return replace(record, all_host=True), Note(
            "seat", "Every player can now do what the host does.", kept=True
        )
    stopped = replace(record, stopped=True, paused=None)
    return stopped, Note("stopped", "The game is stopped, and scored as it stands.", kept=True)


def hand_to_bot(record: Record, seat: int) -> tuple[Record, Note]:
    if record.status != "playing":
        raise IllegalMove("No game is under way.")
    if seat not in record.people:
        raise IllegalMove("No person sits in that seat.")
    if record.options.pad:
        raise IllegalMove("A score pad follows no turns, so it has no bots.")
    if record.options.real and record.people == [seat]:
        raise IllegalMove("Real cards need at least one person to move them.")
    name = record.names[seat]
    return _reseated(record, seat, Seat(name)), Note("seat", f"A bot plays on for {name}.", kept=True)


def _reseated(record: Record, number: int, seat: Seat) -> Record:
    seat = replace(seat, place=old.place if (old := record.seats[number]) else None)
    return replace(record, seats=(*record.seats[:number], seat, *record.seats[number + 1 :]))
