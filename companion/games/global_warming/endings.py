"""How a game comes to its end, and how a correction takes that back."""

from typing import Any

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.scores import STOPPED
from companion.games.global_warming import drums
from companion.games.global_warming.board import Board, SeatChore
from companion.words import Message


def after_card(board: Board, active: int) -> drums.Fired:
    """Ends the game if a train or a truck has arrived."""
    board.ending = board.tracks.ending
    if board.ending:
        board.cut_short, board.chores = board.chores, ()
    return drums.catastrophe(board.tracks, active) if board.ending == "catastrophe" else drums.Fired()


class EndQuietly(SeatChore[Board]):
    """Ends the game if the oil is gone, if everyone has passed or if the table has said so."""

    def do(self, state: Board, answer: None) -> list[Note]:
        state.ending = state.quiet_ending()
        return []


def stop(board: Board) -> list[Note]:
    """What is left of a card is still done, unless it needs a player."""
    if board.ending or board.called:
        raise IllegalMove(Message("game-is-over"))
    text = Message("global-warming-stopped-in-a-card" if board.chores else "global-warming-stopped")
    board.called, board.chores = STOPPED, (*board.chores, EndQuietly(0))
    return [Note("stop", text, kept=True)]


def review(board: Board, beat_drums: SeatChore[Any]) -> list[Note]:
    """After a correction, the drums and the ending are judged afresh from the numbers."""
    tracks, was = board.tracks, board.ending
    if board.chores or (was and was == tracks.ending):  # a card in play has its own drums to come
        return []
    if was == "catastrophe":
        drums.pardon(tracks)
    board.next(beat_drums, *board.cut_short, *[EndQuietly(0)] * (bool(was) or board.edition > 1))
    board.ending, board.cut_short = None, ()
    if was and not (tracks.ending or board.quiet_ending()):
        return [Note("resumed", Message("global-warming-resumed"), kept=True)]
    return []
