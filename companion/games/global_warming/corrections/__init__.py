"""The ways in which the table can overrule the referee. They also carry out `manual` cards."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from companion.engine.corrections import OfSeat, Points
from companion.engine.errors import IllegalMove
from companion.engine.events import Corrected
from companion.engine.notes import Note
from companion.engine.parsing import parse
from companion.games.global_warming import endings
from companion.games.global_warming.board import Board, Step
from companion.games.global_warming.corrections import holdings, pieces
from companion.games.global_warming.sheet import Sheet
from companion.games.global_warming.state import State

_Refereed = pieces.Correction | holdings.Correction
_OnThePad = pieces.Correction | holdings.TieBreak
_REFEREED: TypeAdapter[_Refereed] = TypeAdapter(Annotated[_Refereed, Field(discriminator="type")])
_ON_THE_PAD: TypeAdapter[_OnThePad] = TypeAdapter(Annotated[_OnThePad, Field(discriminator="type")])


def refereed(state: State, event: Corrected) -> list[Note]:
    correction, cause = parse(_REFEREED, event.correction, "correction"), f"Correction: {event.reason}"
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.countries))
    if state.steps and state.steps[0].kind != "manual":
        raise IllegalMove("First finish the card that is being played.")
    state.red = state.vetoed = None
    if state.edition == 1 and state.ending and isinstance(correction, Points):
        return _first_edition_points(state, correction, cause)
    active = state.turn if state.tracks.warmed_by is None else state.tracks.warmed_by
    if state.edition == 1:  # whose snapshots kept neither who warmed last nor what an ending cut short
        active = getattr(correction, "seat", state.turn)
        state.cut_short = (Step("end_turn"),) if state.ending in ("catastrophe", "happiness") else ()
    if isinstance(correction, pieces.Correction):
        changes = pieces.correct(state, correction, cause)
    else:
        changes = holdings.correct(state, correction, cause)
    return [_said(changes), *endings.review(state, active)]


def on_the_pad(sheet: Sheet, event: Corrected) -> list[Note]:
    correction, cause = parse(_ON_THE_PAD, event.correction, "correction"), f"Correction: {event.reason}"
    if isinstance(correction, OfSeat):
        correction.check_seat(len(sheet.holdings))
    sheet.red = None
    if sheet.edition == 1 and isinstance(correction, Points):
        return _first_edition_points(sheet, correction, cause)
    if isinstance(correction, holdings.TieBreak):
        return [_said(holdings.recount(sheet, correction))]
    changes, warmed_by = pieces.correct(sheet, correction, cause), sheet.tracks.warmed_by
    resumed = endings.review(sheet, sheet.player if warmed_by is None or sheet.edition == 1 else warmed_by)
    if resumed:  # the money and oil that broke a tie will have changed by the real ending
        sheet.holdings = [{} for _ in sheet.holdings]
    return [_said(changes), *resumed]


def _said(changes: list[str]) -> Note:
    if not changes:
        raise IllegalMove("That changes nothing.")
    return Note("correction", "; ".join(changes))


def _first_edition_points(board: Board, correction: Points, cause: str) -> list[Note]:
    """They went to the score, which after a catastrophe is the train, and they undid no ending."""
    if board.ending == "catastrophe":
        return [Note("correction", board.tracks.blame(correction.seat, -correction.points, cause))]
    text = board.tracks.cheer(correction.seat, correction.points, cause)
    board.ending = board.ending or board.tracks.ending
    return [Note("correction", text)]
