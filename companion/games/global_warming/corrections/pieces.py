"""Corrections of the trains, trucks and drums, refereed and on the score pad alike."""

from typing import Annotated, Literal

from pydantic import Field

from companion.engine.corrections import OfSeat, Points, check_seat
from companion.engine.errors import IllegalMove
from companion.engine.notes import who
from companion.games.global_warming import drums
from companion.games.global_warming.board import Board
from companion.games.global_warming.constants import DRUM_NAMES
from companion.games.global_warming.deck.effects import Amount
from companion.games.global_warming.moves import Shape
from companion.games.global_warming.tracks import BLACK, Tracks

Count = Annotated[int, Field(ge=0, le=9999)]


class _Player(OfSeat):
    """Here and below, what is left out stays as it is."""

    type: Literal["player"]
    happiness: Count | None = None
    contribution: Count | None = None  # as it stands, so with a culprit's penalty
    owes_green: bool | None = None


class _AddToBlack(Shape):
    type: Literal["black"]
    amount: Amount


class _BlackTrain(Shape):
    type: Literal["black_train"]
    at: Count


class _Drum(Shape):
    type: Literal["drum"]
    drum: Annotated[int, Field(ge=0, lt=len(DRUM_NAMES))]
    at: Count | None = None  # 0 is off the track
    struck: dict[Literal["black", "0", "1", "2", "3"], bool] = Field(
        default={}
    )  # by train: it set the drum off


class _Culprit(OfSeat):
    type: Literal["culprit"]


Correction = Points | _Player | _AddToBlack | _BlackTrain | _Drum | _Culprit


def goes(what: str, old: object, new: object) -> str:
    return f"{what} goes from {old} to {new}"


def correct(board: Board, correction: Correction, cause: str) -> list[str]:
    """Says what changed."""
    tracks = board.tracks
    if isinstance(correction, Points):
        return add(tracks, correction.seat, "happiness", correction.points, cause)
    if isinstance(correction, _Player):
        return _player(tracks, correction, cause)
    if isinstance(correction, _AddToBlack):
        return _black(board, max(0, tracks.black + correction.amount))
    if isinstance(correction, _BlackTrain):
        return _black(board, correction.at) if correction.at != tracks.black else []
    if isinstance(correction, _Drum):
        return _place_drum(tracks, correction.drum, correction.at) + _strike(tracks, correction)
    if board.ending != "catastrophe":
        raise IllegalMove("There is a culprit only after a catastrophe.")
    if (culprit := drums.culprit(tracks)) == correction.seat:
        return []
    drums.pardon(tracks)
    drums.catastrophe(tracks, correction.seat)
    return [f"{who(correction.seat)} set off the catastrophe, not {who(culprit or 0)}"]


def add(tracks: Tracks, seat: int, what: str, amount: int, cause: str) -> list[str]:
    """To a truck or to a train."""
    markers = tracks.trucks if what == "happiness" else tracks.trains
    old, markers[seat] = markers[seat].at, markers[seat].moved(amount, cause)
    if what == "happiness":
        return [goes(f"{who(seat)}’s happiness", old, markers[seat].at)]
    return [
        goes(f"{who(seat)}’s train", old, markers[seat].at),
        *_still_struck(tracks, seat, old, markers[seat].at),
    ]


def _player(tracks: Tracks, to: _Player, cause: str) -> list[str]:
    seat, changes = to.seat, []
    for what, marker in (("happiness", tracks.trucks[seat]), ("contribution", tracks.trains[seat])):
        if (at := getattr(to, what)) not in (None, marker.at):
            changes += add(tracks, seat, what, at - marker.at, cause)
    if to.owes_green is not None and to.owes_green != tracks.owes_green[seat]:
        tracks.owes_green[seat] = to.owes_green
        changes.append(f"{who(seat)} {'now' if to.owes_green else 'no longer'} owes a green card")
    return changes


def _black(board: Board, at: int) -> list[str]:
    tracks = board.tracks
    old, tracks.black = tracks.black, at
    if board.steps and at > old:  # a `manual` card is being carried out
        tracks.warmed_by = board.steps[0].seat
    return [goes("the black train", old, at), *_still_struck(tracks, BLACK, old, at)]


def _still_struck(tracks: Tracks, train: int, old: int, new: int) -> list[str]:
    """Only the table knows whether a train that is put back ever really reached the drum."""
    return [
        f"what the {DRUM_NAMES[drum]} drum did stands"
        for drum, struck in enumerate(tracks.fired)
        if train in struck and new < (tracks.drums[drum] or 0) <= old
    ]


def _place_drum(tracks: Tracks, drum: int, at: int | None) -> list[str]:
    old = tracks.drums[drum] or 0
    if at is None or at == old:
        return []
    tracks.drums[drum] = at or None
    if tracks.drums[-1] is None:
        raise IllegalMove("The third drum never leaves the track.")
    standing = [it for it in tracks.drums if it is not None]
    if standing != sorted(set(standing)):
        raise IllegalMove("The drums keep their order, each on a space of its own.")
    return [goes(f"the {DRUM_NAMES[drum]} drum", old or "off the track", at or "off the track")]


def _strike(tracks: Tracks, to: _Drum) -> list[str]:
    changes = []
    for key, struck in to.struck.items():
        train = BLACK if key == "black" else int(key)
        check_seat(max(train, 0), len(tracks.seats))
        if to.drum == len(tracks.fired):
            if struck:
                raise IllegalMove(
                    "Only reaching it sets off the third drum. Correct the black train instead."
                )
        elif struck != (train in tracks.fired[to.drum]):
            tracks.fired[to.drum] = (
                tuple(it for it in tracks.fired[to.drum] if it != train) + (train,) * struck
            )
            whose = "the black" if train == BLACK else f"{who(train)}’s"
            changes.append(
                f"{whose} train has {'' if struck else 'not '}set off the {DRUM_NAMES[to.drum]} drum"
            )
    return changes
