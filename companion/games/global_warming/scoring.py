"""The four endings and their tie-breaks, for the refereed game, the score pad and positions alike."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.engine.notes import counted, who
from companion.engine.scores import STOPPED, Line, Result, Standing, Tally
from companion.games.global_warming.board import Board
from companion.games.global_warming.tracks import Marker, Tracks

TIE_BREAKS = ("money", "oil", "cards")

Holdings = Sequence[Mapping[str, int]]  # by seat; the score pad knows only what it has had to ask

_WHY = {
    "happiness": "The happiness track’s end was reached.",
    "oil": "The last oil has left the map, so the happiest people win.",
    "passes": "Everyone passed, so the happiest people win.",
    STOPPED: "The game was ended early, so the happiest people win.",
    "unfinished": "",
}


def result(tracks: Tracks, ending: str, holdings: Holdings) -> Result:
    if ending == "catastrophe":
        return _told_you_so(tracks)
    lines = [_lines(truck, 1, "No happiness") for truck in tracks.trucks]
    remarks = [_WHY[ending]]
    leaders = happiest(tracks)
    for what in TIE_BREAKS:
        if len(leaders) == 1 or any(what not in holdings[seat] for seat in leaders):
            break
        for seat in leaders:
            lines[seat].append(Line(0, f"Tie-break: {held(what, holdings[seat][what])}"))
        compared = ", ".join(f"{who(seat)} {held(what, holdings[seat][what])}" for seat in leaders)
        leaders = most(leaders, holdings, what)
        remarks.append(
            f"{'The tie is broken by' if len(leaders) == 1 else 'Still tied after'} {what}: {compared}."
        )
    scores = tuple(truck.at for truck in tracks.trucks)
    return Result(ending, scores, tuple(leaders), tuple(map(tuple, lines)), " ".join(remarks).strip())


def happiest(tracks: Tracks) -> list[int]:
    best = max(truck.at for truck in tracks.trucks)
    return [seat for seat in tracks.seats if tracks.trucks[seat].at == best]


def most(seats: Sequence[int], holdings: Holdings, what: str) -> list[int]:
    best = max(holdings[seat][what] for seat in seats)
    return [seat for seat in seats if holdings[seat][what] == best]


def standing(board: Board, holdings: Holdings) -> Standing:
    tracks = board.tracks
    scored = result(tracks, board.ending or "unfinished", holdings)
    return Standing(
        replace(scored, ending=STOPPED) if board.stopped else scored,
        Tally("Warming caused", tuple(train.at for train in tracks.trains)),
        Tally("Cooling paid for", tuple(tracks.cooled)),
    )


def _told_you_so(tracks: Tracks) -> Result:
    """Contributions count against their owners, so that the highest score wins here too."""
    least = min(train.at for train in tracks.trains)
    cleanest = [seat for seat in tracks.seats if tracks.trains[seat].at == least]
    names = " and ".join(map(who, cleanest))
    if len(cleanest) == 1:
        remark = f"Catastrophe. “I told you so,” says {names}, who caused the least warming: {least}."
    else:
        remark = f"Catastrophe. {names} tie for the least warming, {least}, so everyone loses."
    lines = tuple(tuple(_lines(train, -1, "No warming")) for train in tracks.trains)
    scores = tuple(-train.at for train in tracks.trains)
    return Result("catastrophe", scores, tuple(cleanest) if len(cleanest) == 1 else (), lines, remark)


def _lines(marker: Marker, sign: int, otherwise: str) -> list[Line]:
    return [Line(sign * points, cause) for cause, points in marker.causes.items()] or [Line(0, otherwise)]


def held(what: str, amount: int) -> str:
    return {"money": f"${amount}", "oil": f"{amount} oil", "cards": counted(amount, "card")}[what]
