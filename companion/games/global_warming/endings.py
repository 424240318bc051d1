"""How a game comes to its end, and how a correction takes that back."""

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.scores import STOPPED
from companion.games.global_warming import drums
from companion.games.global_warming.board import Board, Step


def after_card(board: Board, active: int) -> drums.Fired:
    """Ends the game if a train or a truck has arrived."""
    board.ending = board.tracks.ending
    if board.ending:
        board.cut_short, board.steps = board.steps, ()
    return drums.catastrophe(board.tracks, active) if board.ending == "catastrophe" else drums.Fired()


def stop(board: Board) -> Note:
    """What is left of a card is still done, unless it needs a player."""
    if board.ending or board.called:
        raise IllegalMove("The game is over.")
    dropped = " What the last card still asked for is left out." if board.steps else ""
    board.called = STOPPED
    board.steps = (*board.steps, Step("close"))
    return Note("stop", f"The game is ended early.{dropped}", kept=True)


def review(board: Board, active: int) -> list[Note]:
    """After a correction, the drums and the ending are judged afresh from the numbers."""
    tracks, was = board.tracks, board.ending
    if board.steps or (was and was == tracks.ending):  # a card in play has its own drums to come
        return []
    if was == "catastrophe":
        drums.pardon(tracks)
    board.next(Step("drums", active), *board.cut_short, *[Step("close")] * (bool(was) or board.edition > 1))
    board.ending, board.cut_short = None, ()
    if was and not (tracks.ending or board.quiet_ending()):
        return [Note("resumed", "The game is not over after all. Play goes on.", kept=True)]
    return []
