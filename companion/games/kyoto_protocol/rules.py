"""The refereed game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.asks import Ask, Shuffle
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Answered, Corrected, Event, Move, Moved, Stopped
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.parsing import EXACT, Json, parse
from companion.engine.piles import UNKNOWN, Pile
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals
from companion.games.kyoto_protocol import reports, rounds, view
from companion.games.kyoto_protocol.corrections import correct
from companion.games.kyoto_protocol.deck import BOX, OFFER_SIZE, ROUNDS, cards_in_play
from companion.games.kyoto_protocol.moves import MOVE, listed
from companion.games.kyoto_protocol.scoring import thermometer
from companion.games.kyoto_protocol.state import Player, State
from companion.games.kyoto_protocol.turns import take_turn

_DeckSizes = Annotated[
    list[Annotated[int, Field(gt=OFFER_SIZE)]], Field(min_length=ROUNDS, max_length=ROUNDS)
]


class _Options(BaseModel):
    model_config = EXACT

    final_turn_pass: bool = False
    deck_sizes: _DeckSizes | None = None


_OPTIONS = TypeAdapter(_Options)
_DRAW: Move = {"type": "draw"}
_SHUFFLE = Shuffle("resources:0", BOX)


class Refereed(Rules[State]):
    version = 2  # version 1 loads as it is

    def setup(self, setup: Setup) -> State:
        options = parse(_OPTIONS, setup.options, "options")
        real, in_play = bool(setup.real), cards_in_play(setup.players)
        if options.deck_sizes and not real:
            raise Malformed("options.deck_sizes: only real decks need counting.")
        if sum(options.deck_sizes or ()) > in_play:
            raise Malformed(f"options.deck_sizes: {setup.players} players use {in_play} cards.")
        players = [Player() for _ in range(setup.players)]
        state = State(real, options.final_turn_pass, setup.first, setup.first, players)
        state.edition = setup.edition or self.version
        if real:
            sizes: Sequence[int | None] = options.deck_sizes or [None] * ROUNDS
            state.later_decks = tuple(Pile.real(size) for size in sizes)
            state.removed = (UNKNOWN,) * (len(BOX) - in_play)
            rounds.open_round(state)
        return state

    def asks(self, state: State) -> Sequence[Ask]:
        if not state.round:
            return (_SHUFFLE,)
        return () if state.gap is None else (reports.offer_question(state),)

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return listed(state, seat)

    def apply(self, state: State, event: Event) -> tuple[State, list[Note]]:
        was_empty = state.final_turns is not None
        state = state.copy()
        if isinstance(event, Answered):
            notes = self._answer(state, event)
        elif not state.round:
            raise IllegalMove("The cards have not been shuffled yet.")
        elif isinstance(event, Moved):
            notes = self._move(state, event)
        elif isinstance(event, Corrected):
            notes = correct(state, event)
        elif isinstance(event, Stopped):
            notes = rounds.stop(state)
        else:
            raise IllegalMove("Kyoto Protocol has no clock, and no cards but the rulebook’s.")
        return state, notes + rounds.settle(state, was_empty)

    def _move(self, state: State, event: Moved) -> list[Note]:
        move = parse(MOVE, event.move, "move")
        if state.over:
            raise IllegalMove("The game is over.")
        if move["type"] == "count_deck" or move["type"] == "name_cards":
            return reports.report(state, event.seat, move)
        return take_turn(state, event.seat, move)

    def _answer(self, state: State, event: Answered) -> list[Note]:
        if event.ask not in [ask.id for ask in self.asks(state)]:
            raise IllegalMove("That question has been answered already.")
        if state.gap is not None:
            return reports.answer(state, state.gap, event.value)
        return [rounds.split(state, _SHUFFLE.checked(event.value))]

    def public(self, state: State) -> Json:
        return view.public(state)

    def private(self, state: State, seat: int) -> Json:
        return view.private(state, seat)

    def signals(self, state: State) -> Signals:
        warming = thermometer([player.face_up for player in state.players])
        return Signals(warming, () if state.over else (state.turn,))

    def result(self, state: State) -> Result | None:
        return self.standing(state).result if state.over else None

    def standing(self, state: State) -> Standing:
        hands = tuple((view.hand_in_words(player),) for player in state.players)
        return replace(state.ledger.standing(), secrets=hands)

    def obvious(self, state: State, seat: int) -> Move | None:
        return _DRAW if _DRAW in listed(state, seat) else None
