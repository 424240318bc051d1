"""The refereed game, as the table sees it."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from companion.engine.asks import Ask, checked
from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Answered, Corrected, Defined, Event, Move, Moved, Stopped, TimedOut
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.parsing import Json, parse
from companion.engine.piles import UNKNOWN
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing, Tally
from companion.engine.signals import Signals
from companion.games.global_warming import (
    choices,
    corrections,
    endings,
    moves,
    scoring,
    steps,
    turns,
    veto,
    view,
)
from companion.games.global_warming.board import Step
from companion.games.global_warming.constants import DRAWN, EDITION, START_HAND
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.listing import listed
from companion.games.global_warming.state import Country, Settings, State
from companion.games.global_warming.tracks import DrumOptions, Tracks

_SETTINGS = TypeAdapter(Settings)


class Refereed(Rules[State]):
    version = EDITION

    def setup(self, setup: Setup) -> State:
        settings, catalogue = parse(_SETTINGS, setup.options, "options"), Catalogue(setup.deck)
        options = DrumOptions(drums_rearm=settings.drums_rearm, drum_ties=settings.drum_ties)
        tracks = Tracks.start(setup.players, options, setup.edition or self.version)
        countries = [Country(settings.drilling_rigs) for _ in range(setup.players)]
        oil = {face: region.oil for face, region in catalogue.regions.items()}
        state = State(
            settings=settings,
            real=tuple(sorted(set(setup.real))),
            catalogue=catalogue,
            tracks=tracks,
            countries=countries,
            oil=oil,
            turn=setup.first,
        )
        if not oil:
            raise Malformed("This deck has no oil regions. Add them, or play with the score pad.")
        if not state.dealt:
            for country in countries:
                country.hand = (UNKNOWN,) * START_HAND
            return state
        have, need = len(catalogue.pile(events=False)), START_HAND * setup.players + DRAWN
        if have < need:
            raise Malformed(f"Dealing this game takes {need} cards, and the deck has {have}. Add more.")
        state.next(Step("deal"), Step("set_aside"), Step("mix"))
        return state

    def asks(self, state: State) -> Sequence[Ask]:
        return (asked,) if state.steps and (asked := steps.ask(state)) else ()

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return listed(state, seat)

    def apply(self, state: State, event: Event) -> tuple[State, list[Note]]:
        state = state.copy()
        notes: list[Note] = []
        if isinstance(event, Moved):
            state, notes = _move(state, event.seat, parse(moves.MOVE, event.move, "move"))
        elif isinstance(event, Answered):
            notes = steps.finish(state, checked(self.asks(state), event))
        elif isinstance(event, Corrected):
            notes = corrections.refereed(state, event)
        elif isinstance(event, Stopped):
            notes = [endings.stop(state)]
        elif isinstance(event, Defined):
            state.catalogue = state.catalogue.with_definition(event)
            state.oil = {face: state.oil.get(face, it.oil) for face, it in state.catalogue.regions.items()}
            state.red, state.vetoed = (None, None) if event.of == "regions" else (state.red, state.vetoed)
            notes = [Note("defined", "A card was described to the referee.")]
        elif isinstance(event, TimedOut) and (timer := veto.timer(state)) and timer.id == event.timer:
            veto.close(state)
        else:
            raise IllegalMove("That timer is not running.")
        return state, notes + steps.settle(state)

    def public(self, state: State) -> Json:
        return view.public(state)

    def private(self, state: State, seat: int) -> Json:
        return view.private(state, seat)

    def signals(self, state: State) -> Signals:
        if state.red and veto.is_open(state):
            waiting = tuple(seat for seat in state.seats if seat != state.red.latest)
        else:
            waiting = () if state.ending else (state.steps[0].seat if state.steps else state.turn,)
        return Signals(state.tracks.thermometer(), waiting, veto.timer(state))

    def result(self, state: State) -> Result | None:
        return self.standing(state).result if state.ending else None

    def standing(self, state: State) -> Standing:
        holdings = [{"money": it.money, "oil": it.oil, "cards": len(it.hand)} for it in state.countries]
        hands = tuple(
            (f"Left in hand: {', '.join(map(state.name, it.hand)) or 'nothing'}.",) if state.dealt else ()
            for it in state.countries
        )
        standing = replace(scoring.standing(state, holdings), secrets=hands)
        if state.edition == 1:  # which kept no account of the dollars
            return standing
        paid = tuple(it.paid for it in state.countries)
        return replace(standing, paid=Tally("Dollars paid for green cards and emissions trade", paid))

    def obvious(self, state: State, seat: int) -> Move | None:
        return next((move for move in listed(state, seat) if move["type"] in ("allow", "draw")), None)

    def deck(self, state: State) -> Deck:
        return state.catalogue.deck


def _move(state: State, seat: int, move: moves.AnyMove) -> tuple[State, list[Note]]:
    if state.ending:
        raise IllegalMove("The game is over.")
    if isinstance(move, moves.Veto):
        return veto.play(state, seat, move)
    if isinstance(move, moves.Allow):
        return state, veto.allow(state, seat, move)
    if isinstance(move, moves.Cards) and move.type == "name_cards":
        if state.dealt or len(move.cards) > len(state.countries[seat].hand):
            raise IllegalMove("You can name only the real cards that you hold.")
        state.countries[seat].named = tuple(state.catalogue.card(face).id for face in move.cards)
        return state, []
    if isinstance(move, moves.Choose | moves.Cards | moves.Rearrange):
        return state, _choice(state, seat, move)
    if state.steps:
        raise IllegalMove("The last card is still being played out.")
    if isinstance(move, moves.Blue):
        return state, turns.drew_blue(state, seat, move.card)
    return state, turns.take_turn(state, seat, move)


def _choice(state: State, seat: int, move: moves.Choose | moves.Cards | moves.Rearrange) -> list[Note]:
    if not state.steps or state.steps[0].seat != seat or state.steps[0].kind not in choices.PROMPTS:
        raise IllegalMove("The referee is not waiting for a choice of yours.")
    step = state.pop()
    if isinstance(move, moves.Cards) and step.kind == "discard":
        return choices.discard(state, step, move.cards)
    if isinstance(move, moves.Rearrange) and step.kind == "rearrange_rigs":
        return choices.rearrange(state, step, move.rigs)
    return choices.choose(state, step, move.value if isinstance(move, moves.Choose) else "")
