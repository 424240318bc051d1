"""Corrections of the trains, trucks and drums, refereed and on the score pad alike."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat, Points, check_seat
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.parsing import EXACT
from companion.games.global_warming import drums
from companion.games.global_warming.board import Board
from companion.games.global_warming.constants import DRUMS
from companion.games.global_warming.deck.effects import Amount
from companion.games.global_warming.tracks import BLACK, Tracks
from companion.words import Message, in_turn, who

Count = Annotated[int, Field(ge=0, le=9999)]


def said(changes: list[Message]) -> Note:
    if not changes:
        raise IllegalMove(Message("global-warming-changes-nothing"))
    return Note("correction", in_turn(changes))


class AddHappiness(Points):
    def make(self, board: Board, cause: Message) -> list[Message]:
        return _move_truck(board.tracks, self.seat, self.points, cause)

    def make_in_first_edition(self, board: Board, cause: Message) -> Note:
        """Its points went to the score, which after a catastrophe is the train, and they undid no ending."""
        if board.ending == "catastrophe":
            return Note("correction", board.tracks.blame(self.seat, -self.points, cause))
        text = board.tracks.cheer(self.seat, self.points, cause)
        board.ending = board.ending or board.tracks.ending
        return Note("correction", text)


class SetPieces(OfSeat):
    type: Literal["player"]
    happiness: Count | None = None
    contribution: Count | None = None  # where the train is, so with a culprit's penalty
    owes_green: bool | None = None

    def make(self, board: Board, cause: Message) -> list[Message]:
        tracks, seat, changes = board.tracks, self.seat, []
        if self.happiness is not None and (by := self.happiness - tracks.trucks[seat].at):
            changes += _move_truck(tracks, seat, by, cause)
        if self.contribution is not None and (by := self.contribution - tracks.trains[seat].at):
            changes += move_train(tracks, seat, by, cause)
        if self.owes_green is not None and self.owes_green != tracks.owes_green[seat]:
            tracks.owes_green[seat] = self.owes_green
            changes.append(Message("global-warming-set-green", who=who(seat), owes=self.owes_green))
        return changes


class AddToBlack(BaseModel):
    model_config = EXACT

    type: Literal["black"]
    amount: Amount

    def make(self, board: Board, cause: Message) -> list[Message]:
        return _put_black(board, max(0, board.tracks.black + self.amount))


class SetBlack(BaseModel):
    model_config = EXACT

    type: Literal["black_train"]
    at: Count

    def make(self, board: Board, cause: Message) -> list[Message]:
        return _put_black(board, self.at) if self.at != board.tracks.black else []


class SetDrum(BaseModel):
    model_config = EXACT

    type: Literal["drum"]
    drum: Annotated[int, Field(ge=0, lt=len(DRUMS))]
    at: Count | None = None  # 0 is off the track
    struck: dict[Literal["black", "0", "1", "2", "3"], bool] = {}  # by train, whether it has set the drum off

    def make(self, board: Board, cause: Message) -> list[Message]:
        changes = self._place(board.tracks)
        for key, struck in self.struck.items():
            changes += self._strike(board.tracks, BLACK if key == "black" else int(key), struck)
        return changes

    def _place(self, tracks: Tracks) -> list[Message]:
        drum, old = self.drum, tracks.drums[self.drum] or 0
        if self.at is None or self.at == old:
            return []
        first, last = tracks.between(drum)
        if not self.at and last is None:
            raise IllegalMove(Message("global-warming-third-drum-stays"))
        if self.at and not tracks.fits(drum, self.at):
            raise IllegalMove(
                Message("global-warming-drums-keep-order", drum=drum, first=first, last=last or 0)
            )
        tracks.drums[drum] = self.at or None
        if not self.at:
            return [Message("global-warming-order-drum-leaves", drum=drum)]
        return [Message("global-warming-set-drum", drum=drum, old=old, new=self.at)]

    def _strike(self, tracks: Tracks, train: int, struck: bool) -> list[Message]:
        check_seat(max(train, 0), len(tracks.seats))
        is_third = self.drum == len(tracks.fired)
        if is_third and struck:
            raise IllegalMove(Message("global-warming-third-drum-is-reached"))
        if is_third or struck == (train in tracks.fired[self.drum]):
            return []
        others = tuple(it for it in tracks.fired[self.drum] if it != train)
        tracks.fired[self.drum] = (*others, train) if struck else others
        if train == BLACK:
            return [Message("global-warming-set-black-struck", drum=self.drum, struck=struck)]
        return [Message("global-warming-set-struck", who=who(train), drum=self.drum, struck=struck)]


class SetCulprit(OfSeat):
    type: Literal["culprit"]

    def make(self, board: Board, cause: Message) -> list[Message]:
        if board.ending != "catastrophe":
            raise IllegalMove(Message("global-warming-no-culprit"))
        if (culprit := drums.culprit(board.tracks)) == self.seat:
            return []
        drums.pardon(board.tracks)
        drums.catastrophe(board.tracks, self.seat)
        return [Message("global-warming-set-culprit", new=who(self.seat), old=who(culprit or 0))]


Correction = AddHappiness | SetPieces | AddToBlack | SetBlack | SetDrum | SetCulprit


def _move_truck(tracks: Tracks, seat: int, by: int, cause: Message) -> list[Message]:
    old = tracks.trucks[seat].at
    tracks.cheer(seat, by, cause)
    return [Message("global-warming-set-truck", who=who(seat), old=old, new=tracks.trucks[seat].at)]


def move_train(tracks: Tracks, seat: int, by: int, cause: Message) -> list[Message]:
    old = tracks.trains[seat].at
    tracks.blame(seat, by, cause)
    new = tracks.trains[seat].at
    text = Message("global-warming-set-train", who=who(seat), old=old, new=new)
    return [text, *_still_struck(tracks, seat, old, new)]


def _put_black(board: Board, new: int) -> list[Message]:
    tracks = board.tracks
    old, tracks.black = tracks.black, new
    if board.chores and new > old:  # a `manual` card is being carried out
        tracks.warmed_by = board.chores[0].seat
    return [Message("global-warming-set-black", old=old, new=new), *_still_struck(tracks, BLACK, old, new)]


def _still_struck(tracks: Tracks, train: int, old: int, new: int) -> list[Message]:
    """Only the table knows whether a train that is put back ever really reached the drum."""
    return [
        Message("global-warming-drum-stands", drum=drum)
        for drum, struck in enumerate(tracks.fired)
        if train in struck and new < (tracks.drums[drum] or 0) <= old
    ]
