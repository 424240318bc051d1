"""The four endings and their tie-breaks, for the refereed game, the score pad and positions alike."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, get_args

from companion.engine.scores import STOPPED, Line, Result, Standing, Tally
from companion.games.global_warming.board import Board
from companion.games.global_warming.tracks import Marker, Tracks
from companion.words import Message, all_of, in_turn, series, who

TieBreak = Literal["money", "oil", "cards"]
TIE_BREAKS: tuple[TieBreak, ...] = get_args(TieBreak)
UNFINISHED = "unfinished"

Holdings = Sequence[Mapping[str, int]]  # by seat; the score pad knows only what it has had to ask


def result(tracks: Tracks, ending: str, holdings: Holdings) -> Result:
    if ending == "catastrophe":
        return _told_you_so(tracks)
    lines = [_lines(truck, 1, Message("global-warming-line-no-happiness")) for truck in tracks.trucks]
    remarks = [] if ending == UNFINISHED else [Message("global-warming-why-it-ended", ending=ending)]
    leaders = happiest(tracks)
    for what in TIE_BREAKS:
        if len(leaders) == 1 or any(what not in holdings[seat] for seat in leaders):
            break
        amounts = {seat: held(what, holdings[seat][what]) for seat in leaders}
        for seat, amount in amounts.items():
            lines[seat].append(Line(0, Message("global-warming-line-tie-break", held=amount)))
        compared = series(
            Message("global-warming-holder", who=who(seat), held=it) for seat, it in amounts.items()
        )
        leaders = most(leaders, holdings, what)
        broken = len(leaders) == 1
        remarks.append(
            Message("global-warming-tie-break-remark", broken=broken, what=what, compared=compared)
        )
    scores = tuple(truck.at for truck in tracks.trucks)
    return Result(ending, scores, tuple(leaders), tuple(map(tuple, lines)), in_turn(remarks))


def happiest(tracks: Tracks) -> list[int]:
    best = max(truck.at for truck in tracks.trucks)
    return [seat for seat in tracks.seats if tracks.trucks[seat].at == best]


def most(seats: Sequence[int], holdings: Holdings, what: str) -> list[int]:
    best = max(holdings[seat][what] for seat in seats)
    return [seat for seat in seats if holdings[seat][what] == best]


def so_far(board: Board, holdings: Holdings) -> Standing:
    tracks = board.tracks
    scored = result(tracks, board.ending or UNFINISHED, holdings)
    return Standing(
        replace(scored, ending=STOPPED) if board.stopped else scored,
        Tally(Message("global-warming-warming-caused"), tuple(train.at for train in tracks.trains)),
        Tally(Message("global-warming-tally-cooling"), tuple(tracks.cooled)),
    )


def _told_you_so(tracks: Tracks) -> Result:
    """Contributions count against their owners, so that the highest score wins here too."""
    least = min(train.at for train in tracks.trains)
    cleanest = tuple(seat for seat in tracks.seats if tracks.trains[seat].at == least)
    alone = len(cleanest) == 1
    remark = Message("global-warming-told-you-so", alone=alone, who=all_of(map(who, cleanest)), least=least)
    lines = tuple(
        tuple(_lines(train, -1, Message("global-warming-line-no-warming"))) for train in tracks.trains
    )
    scores = tuple(-train.at for train in tracks.trains)
    return Result("catastrophe", scores, cleanest if alone else (), lines, remark)


def _lines(marker: Marker, sign: int, otherwise: Message) -> list[Line]:
    return [Line(sign * points, cause) for cause, points in marker.causes.items()] or [Line(0, otherwise)]


def held(what: str, amount: int) -> Message:
    return Message("global-warming-held", what=what, amount=amount)
