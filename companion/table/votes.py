"""What the table decides together, so that no dead phone or absent host can hold up a game."""

from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.table.record import Record, Topic, Vote


def refusal(seat: int | None) -> Note:
    return Note("refused", f"{'The host' if seat is None else who(seat)} says no.")


def opened(record: Record, about: Topic, seat: int | None, seq: int | None, successor: int | None) -> Vote:
    """The vote that this voice belongs to. The first voice for a topic opens one."""
    if record.vote and record.vote.about == about and successor in (None, record.vote.seat):
        vote = record.vote
    else:
        vote = Vote(
            record.seq + 1, about, seat=None if about == "end" else seat if successor is None else successor
        )
    if seq is not None and (vote is not record.vote or seq != vote.seq):
        raise IllegalMove("That has been decided already.")
    if about == "end" and (record.status != "playing" or record.stop):
        raise IllegalMove(
            "The game has ended already. Finish the count." if record.counting else "No game is under way."
        )
    return vote


def counted(record: Record, vote: Vote, seat: int | None, host_is_here: bool) -> Vote | None:
    """With one more voice, the host's if there is no seat. None means that it is carried."""
    if seat is None or record.hosts(seat) or (vote.about == "host" and not host_is_here):
        return None
    if record.vote not in (None, vote):
        raise IllegalMove("The table is deciding something else. Answer that first.")
    agreed = {*vote.agreed, seat} & set(record.people)
    return None if 2 * len(agreed) > len(record.people) else replace(vote, agreed=tuple(sorted(agreed)))
