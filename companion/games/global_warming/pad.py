"""Beside the real board: a card and the die go in, and out comes what to move."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from companion.engine.asks import Ask, checked
from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove
from companion.engine.events import Answered, Corrected, Defined, Event, Move, Moved, Stopped
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.parsing import Json, parse
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals
from companion.games.global_warming import corrections, endings, entries, scoring, sheet, view
from companion.games.global_warming.constants import EDITION
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.sheet import Sheet
from companion.games.global_warming.tracks import DrumOptions, Tracks, sentence

_OPTIONS = TypeAdapter(DrumOptions)


class ScorePad(Rules[Sheet]):
    version = EDITION

    def setup(self, setup: Setup) -> Sheet:
        options = parse(_OPTIONS, setup.options, "options")
        tracks = Tracks.start(setup.players, options, setup.edition or self.version)
        holdings: list[dict[str, int]] = [{} for _ in tracks.seats]
        return Sheet(
            catalogue=Catalogue(setup.deck), tracks=tracks, real_die="die" in setup.real, holdings=holdings
        )

    def asks(self, state: Sheet) -> Sequence[Ask]:
        return (asked,) if state.steps and (asked := sheet.ask(state)) else ()

    def moves(self, state: Sheet, seat: int) -> Sequence[Move]:
        if tie := state.tie:
            return [{"type": "holding", "player": player, "what": tie[0], "amount": 0} for player in tie[1]]
        if state.ending or state.steps:
            return []
        moves: list[Move] = [{"type": "end", "ending": ending} for ending in ("oil", "passes")]
        for player in state.tracks.seats:
            if not state.tracks.owes_green[player]:
                moves.append({"type": "industry", "player": player, "operator": "add", "number": 2})
                moves.append({"type": "buy", "player": player, "happiness": 2, "cooling": None})
            moves.append({"type": "buy", "player": player, "happiness": 2, "cooling": 2})
        return moves

    def apply(self, state: Sheet, event: Event) -> tuple[Sheet, list[Note]]:
        before, state = state, state.copy()
        if isinstance(event, Defined):
            state.catalogue = state.catalogue.with_definition(event)
            return state, [Note("defined", "A card was described to the referee.")]
        told, struck = [], []
        if isinstance(event, Answered):
            struck = sheet.finish(state, checked(self.asks(state), event))
        elif isinstance(event, Stopped):
            if state.tie:
                raise IllegalMove("The game has ended. Finish the count that breaks the tie.")
            told = [endings.stop(state)]
        elif not isinstance(event, Moved | Corrected):
            raise IllegalMove("That timer is not running.")
        elif state.steps:
            raise IllegalMove("First answer what the referee is asking.")
        elif isinstance(event, Moved):
            told = [entries.enter(state, parse(entries.MOVE, event.move, "move"))]
        else:
            if state.ending:  # the last card's orders may speak of an ending that is about to change
                state.chores = ()
            told = corrections.on_the_pad(state, event)
        struck += sheet.settle(state)
        state.note_moves(before.tracks)
        if not state.steps and (before.steps or state.entries > before.entries):
            told.append(Note("orders", sentence(list(state.orders))))
        return state, told + struck

    def public(self, state: Sheet) -> Json:
        tie = state.tie
        return {
            **view.tracks(state),
            "players": [state.tracks.shown_for(seat) for seat in state.tracks.seats],
            "orders": state.orders,
            "rolling": state.rolling,
            "player": state.player,
            "entries": state.entries,
            "tie": tie and {"what": tie[0], "players": tie[1]},
            "holdings": state.holdings,
            "cards": view.every_card(state.catalogue, state.tracks.black),
        }

    def signals(self, state: Sheet) -> Signals:
        return Signals(state.tracks.thermometer(), state.tie[1] if state.tie else ())

    def result(self, state: Sheet) -> Result | None:
        return self.standing(state).result if state.ending and not state.tie else None

    def standing(self, state: Sheet) -> Standing:
        return scoring.standing(state, state.holdings)

    def deck(self, state: Sheet) -> Deck:
        return state.catalogue.deck
