"""The refereed game, as the table sees it."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.asks import Ask, checked
from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove
from companion.engine.events import Answered, Corrected, Defined, Event, Move, Moved, Stopped
from companion.engine.notes import Note, who
from companion.engine.options import Setup
from companion.engine.parsing import Json, parse
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals
from companion.games.klimato import dealing, disasters, endings, moves, scoring, steps, turns, view, weathers
from companion.games.klimato.corrections import correct
from companion.games.klimato.deck import says
from companion.games.klimato.state import State


class Refereed(Rules[State]):
    version = 2

    def setup(self, setup: Setup) -> State:
        return dealing.new_game(setup, setup.edition or self.version)

    def asks(self, state: State) -> Sequence[Ask]:
        return (asked,) if state.steps and (asked := steps.ask(state)) else ()

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return moves.listed(state, seat)

    def apply(self, state: State, event: Event) -> tuple[State, list[Note]]:
        state = state.copy()
        if isinstance(event, Moved):
            notes = _move(state, event.seat, parse(moves.MOVE, event.move, "move"))
        elif isinstance(event, Answered):
            notes = steps.finish(state, checked(self.asks(state), event))
        elif isinstance(event, Corrected):
            notes = correct(state, event)
        elif isinstance(event, Defined):
            state.cards = state.cards.with_card(event)
            notes = [Note("defined", "A card was described to the referee.")]
        elif isinstance(event, Stopped):
            notes = [steps.stop(state)]
        else:
            raise IllegalMove("Klimato has no clock.")
        return state, notes + steps.settle(state)

    def public(self, state: State) -> Json:
        return view.public(state)

    def private(self, state: State, seat: int) -> Json:
        return view.private(state, seat)

    def signals(self, state: State) -> Signals:
        waiting = () if state.over else (steps.waits_for(state) if state.steps else ()) or (state.turn,)
        return Signals(scoring.thermometer(state.co2, state.cards), waiting)

    def result(self, state: State) -> Result | None:
        return self.standing(state).result if state.over else None

    def standing(self, state: State) -> Standing:
        towns = [view.town(state, seat) for seat in state.seats]
        kept = ([state.cards.missions[face] for face in city.missions] for city in state.cities)
        secrets = tuple(tuple(f"{it.name}: {says.mission(it)}" for it in own) for own in kept)
        return replace(
            scoring.standing(towns, state.ending, state.settings.world_end_all_lose), secrets=secrets
        )

    def obvious(self, state: State, seat: int) -> Move | None:
        """A draw, if there is only one pile left to draw from."""
        plain = [move for move in moves.listed(state, seat) if move["type"] in ("draw", "pass")]
        return plain[0] if len(plain) == 1 else None

    def deck(self, state: State) -> Deck:
        return state.cards.deck()


def _move(state: State, seat: int, move: moves.AnyMove) -> list[Note]:
    if state.over or not isinstance(move, moves.GiveUp):  # a disaster's losses outlast an early end
        endings.check_under_way(state.ending, state.over)
    step = state.steps[0] if state.steps else None
    if isinstance(move, moves.Keep):
        city = state.cities[seat]
        if len(city.missions) < 2 or move.mission not in city.missions:
            raise IllegalMove("At the start, keep one of the two missions that you were dealt.")
        city.missions = (move.mission,)
        return [Note("keep", f"{who(seat)} has chosen a mission.")]
    if isinstance(move, moves.GiveUp):
        if (
            not step
            or (step.kind, step.seat) != ("destroy", seat)
            or move.place not in disasters.at_risk(state, step)
        ):
            raise IllegalMove("The disaster does not leave you that choice.")
        return steps.finish(state, move.place)
    if isinstance(move, moves.NameWeather):
        if not step or step.kind != "weather":
            raise IllegalMove("The referee is not asking about the weather now.")
        return steps.finish(state, weathers.learn(state, move.weather))
    if step:
        raise IllegalMove("The turn begins once the table has answered, and everyone has chosen.")
    return turns.take_turn(state, seat, move)
