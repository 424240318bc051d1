"""What the table decides together, so that no dead phone or absent host can hold up a game."""

from dataclasses import replace
from typing import Literal

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.table.record import Record, Topic, Vote
from companion.words import Message


def refusal(record: Record, seat: int | None, to: Topic | Literal["undo"]) -> Note:
    """With no seat it is the host's."""
    if seat is None:
        return Note("refused", Message("host-says-no", to=to))
    return Note("refused", Message("player-says-no", name=record.names[seat], to=to))


def opened(record: Record, about: Topic, seat: int | None, seq: int | None, successor: int | None) -> Vote:
    """The vote that this voice belongs to. The first voice for a topic opens one."""
    if record.vote and record.vote.about == about and successor in (None, record.vote.seat):
        vote = record.vote
    else:
        vote = Vote(
            record.seq + 1, about, seat=None if about == "end" else seat if successor is None else successor
        )
    if seq is not None and (vote is not record.vote or seq != vote.seq):
        raise IllegalMove(Message("decided-already"))
    if about == "end" and (record.status != "playing" or record.stop):
        raise IllegalMove(Message("finish-the-count") if record.counting else Message("no-game-under-way"))
    return vote


def counted(record: Record, vote: Vote, seat: int | None, host_is_here: bool) -> Vote | None:
    """With one more voice, the host's if there is no seat. None means that it is carried."""
    if seat is None or record.hosts(seat) or (vote.about == "host" and not host_is_here):
        return None
    if record.vote not in (None, vote):
        raise IllegalMove(Message("deciding-something-else"))
    agreed = {*vote.agreed, seat} & set(record.people)
    return None if 2 * len(agreed) > len(record.people) else replace(vote, agreed=tuple(sorted(agreed)))
