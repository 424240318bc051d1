"""Beside the real board: a card and the die go in, and out comes what to move."""

from collections.abc import Sequence

from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove
from companion.engine.events import Defined
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals
from companion.games.global_warming import endings, scoring
from companion.games.global_warming.constants import EDITION
from companion.games.global_warming.deck import catalogue_of
from companion.games.global_warming.pad import corrections, entries, view
from companion.games.global_warming.pad.corrections import Correction
from companion.games.global_warming.pad.moves import Holding, Move
from companion.games.global_warming.pad.sheet import Sheet
from companion.games.global_warming.pad.view import PadPublic
from companion.games.global_warming.settings import DrumSettings
from companion.games.global_warming.tracks import Tracks
from companion.words import Message, in_turn, who


class ScorePad(Rules[Sheet, DrumSettings, Move, Correction, PadPublic, view.NoSecrets]):
    version = EDITION

    def begin(self, setup: Setup, settings: DrumSettings) -> Sheet:
        tracks = Tracks.start(setup.players, settings, setup.edition)
        catalogue = catalogue_of(setup.deck)
        return Sheet(catalogue=catalogue, tracks=tracks, real=setup.real, holdings=[{} for _ in tracks.seats])

    def play(self, state: Sheet, seat: int, move: Move) -> list[Note]:
        if state.chores:
            raise IllegalMove(Message("global-warming-answer-first"))
        if move["type"] == "holding":
            return [_count(state, move)]
        if state.ending:
            raise IllegalMove(Message("game-is-over"))
        if move["type"] != "end":
            return [entries.enter(state, move)]
        state.ending = state.called = move["ending"]
        state.clear_orders()
        return [Note("ending", Message("global-warming-ending-called", ending=move["ending"]))]

    def correct(self, state: Sheet, correction: Correction, reason: str) -> list[Note]:
        if state.chores:
            raise IllegalMove(Message("global-warming-answer-first"))
        return corrections.make(state, correction, reason)

    def stop(self, state: Sheet) -> list[Note]:
        if state.tie:
            raise IllegalMove(Message("global-warming-finish-the-count"))
        if not state.chores:
            state.clear_orders()
        return endings.stop(state)

    def learn(self, state: Sheet, card: Defined) -> None:
        state.catalogue = state.catalogue.with_definition(card)

    def settle(self, before: Sheet, state: Sheet, notes: list[Note]) -> list[Note]:
        """One note gives all of a card's orders, once it is done. Only the drums keep notes of their own."""
        notes = notes + [note for note in state.do_chores() if note.kind in ("die", "drum")]
        struck = [note for note in notes if note.kind == "drum"]
        rolled = next((note for note in notes if note.kind == "die"), None)
        notes = [note for note in notes if note.kind not in ("die", "drum")]
        state.note_moves(before.tracks)
        if not state.chores and (before.chores or state.entries > before.entries) and state.orders:
            # They are said, since whoever moves the pieces is looking at the board.
            lit = rolled.spotlight if rolled else None
            notes.append(Note("orders", in_turn(state.orders), spotlight=lit, aloud=True))
        elif rolled:
            notes.append(rolled)
        return notes + struck

    def moves(self, state: Sheet, seat: int) -> Sequence[Move]:
        if tie := state.tie:
            return [{"type": "holding", "player": it, "what": tie.what, "amount": 0} for it in tie.seats]
        if state.ending or state.chores:
            return []
        moves: list[Move] = [{"type": "end", "ending": "oil"}, {"type": "end", "ending": "passes"}]
        for it in state.seats:
            if not state.tracks.owes_green[it]:
                moves.append({"type": "industry", "player": it, "operator": "add", "number": 2})
                moves.append({"type": "buy", "player": it, "happiness": 2, "cooling": None})
            moves.append({"type": "buy", "player": it, "happiness": 2, "cooling": 2})
        return moves

    def public(self, state: Sheet) -> PadPublic:
        return view.public(state)

    def signals(self, state: Sheet) -> Signals:
        return Signals(state.tracks.thermometer(), state.tie.seats if state.tie else ())

    def result(self, state: Sheet) -> Result | None:
        return self.standing(state).result if state.ending and not state.tie else None

    def standing(self, state: Sheet) -> Standing:
        return scoring.so_far(state, state.holdings)

    def deck(self, state: Sheet) -> Deck:
        return state.catalogue.deck


def _count(sheet: Sheet, move: Holding) -> Note:
    seat, what, tie = move["player"], move["what"], sheet.tie
    if not tie or what != tie.what or seat not in tie.seats:
        raise IllegalMove(Message("global-warming-no-tie-needs-it"))
    sheet.holdings[seat][what] = move["amount"]
    held = scoring.held(what, move["amount"])
    return Note("holding", Message("global-warming-counted", who=who(seat), held=held))
