"""The refereed game, as the table sees it."""

from collections.abc import Sequence

from companion.engine.asks import Ask, Question
from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove
from companion.engine.events import Answered, Corrected, Defined, Event, Move, Moved, TimedOut
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.parsing import Json, parse
from companion.engine.piles import UNKNOWN
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals, Timer
from companion.games.kyoto import bribes, dealing, ending, impacts, moves, rounds, success, talks, view
from companion.games.kyoto.conference import thermometer
from companion.games.kyoto.listing import listed
from companion.games.kyoto.overruling import correct
from companion.games.kyoto.state import Phase, State

_IMPACT_SECONDS = 2.2
_WAIT_SECONDS = 8.0

_DEALS: tuple[Phase, ...] = ("talks", "choice")
_PHASES: dict[str, tuple[Phase, ...]] = {
    "keep": ("agendas",),
    "study": ("study",),
    "announce": ("study", "ready"),
    "start": ("ready",),
    "contribute": ("talks", "closing"),
    "pay": ("talks", "closing"),
    **dict.fromkeys(("bribe", "accept", "refuse", "withdraw"), _DEALS),
    "stop": ("talks",),
    "close": ("closing",),
    "choose": ("choice",),
    "collect": ("funding",),
    "reveal": ("impacts",),
    "name_cards": ("agendas", "study", "ready", "talks", "closing", "choice", "funding", "impacts"),
    "count": ("count",),
}
_NOT_NOW: dict[Phase, str] = {
    "setup": "The table is still being set up.",
    "agendas": "First every country keeps two agendas.",
    "study": "The talks are closed until the speaker has read out the next study.",
    "ready": "The speaker has not started the clock yet.",
    "talks": "The talks are under way.",
    "closing": "Too late: the talks are over.",
    "choice": "The talks are over, and the speaker is choosing the cards.",
    "funding": "The talks are over, and the speaker is deciding who pays.",
    "impacts": "Too late: the round has failed.",
    "count": "The conference is over, and the countries are being counted.",
    "over": "The game is over.",
}


class Refereed(Rules[State]):
    version = 2

    def setup(self, setup: Setup) -> State:
        return dealing.new_game(setup, setup.edition or self.version)

    def asks(self, state: State) -> Sequence[Ask]:
        if state.phase == "setup":
            return (dealing.ask(state),)
        if state.phase == "closing":
            return [talks.which_card(state, laid) for laid in talks.unread(state)[:1]]
        asked = impacts.question(state) if state.phase == "impacts" else None
        return (asked,) if asked else ()

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return listed(state, seat)

    def apply(self, state: State, event: Event) -> tuple[State, list[Note]]:
        was_met = state.phase == "talks" and state.met
        state = state.copy()
        if isinstance(event, Moved):
            notes = _move(state, event.seat, parse(moves.MOVE, event.move, "move"))
        elif isinstance(event, Answered):
            notes = self._answer(state, event)
        elif isinstance(event, Corrected):
            notes = correct(state, event)
        elif isinstance(event, Defined):
            notes = _define(state, event)
        elif isinstance(event, TimedOut):
            notes = _time_out(state, event.timer)
        else:
            notes = ending.stop(state)
        while not state.settings.pauses and (timer := _timer(state)) and timer.brief:
            notes += _time_out(state, timer.id)
        if state.phase in _DEALS:
            bribes.lapse(state)
        if state.phase == "talks" and state.met != was_met:  # they agreed to stop at a different outcome
            state.round.stops = ()
        return state, notes

    def _answer(self, state: State, event: Answered) -> list[Note]:
        asked = next((ask for ask in self.asks(state) if ask.id == event.ask), None)
        if asked is None:
            raise IllegalMove("That question has been answered already.")
        if state.phase == "setup":
            return dealing.answer(state, event.value)
        if state.phase == "closing":
            return talks.identify(state, talks.unread(state)[0], event.value)
        assert isinstance(asked, Question)
        return impacts.answer(state, asked, event.value)

    def public(self, state: State) -> Json:
        return view.public(state)

    def private(self, state: State, seat: int) -> Json:
        return view.private(state, seat)

    def signals(self, state: State) -> Signals:
        return Signals(thermometer(state.damage), _waiting_for(state), _timer(state))

    def result(self, state: State) -> Result | None:
        return ending.standing(state).result if state.phase == "over" else None

    def standing(self, state: State) -> Standing:
        return ending.standing(state)

    def deck(self, state: State) -> Deck:
        return state.cards.deck()

    def obvious(self, state: State, seat: int) -> Move | None:
        return next((it for it in listed(state, seat) if it["type"] in ("start", "stop", "close")), None)


def _move(state: State, seat: int, move: moves.AnyMove) -> list[Note]:
    if state.phase not in _PHASES[move.type]:
        raise IllegalMove(_NOT_NOW[state.phase])
    if move.round not in (None, state.round.number):
        raise IllegalMove(f"That move was for another round. This is round {state.round.number}.")
    match move:
        case moves.Keep():
            return dealing.keep(state, seat, move)
        case moves.PickStudy():
            return rounds.pick_study(state, seat, move)
        case moves.Announce():
            return rounds.announce(state, move)
        case moves.Start():
            return rounds.start(state, seat)
        case moves.Contribute():
            return talks.contribute(state, seat, talks.by_number(state, seat, move.card))
        case moves.Pay():
            return talks.pay(state, seat, move.amount)
        case moves.Bribe():
            return bribes.bribe(state, seat, move)
        case moves.Accept():
            return bribes.accept(state, seat, move)
        case moves.Decline():
            return bribes.decline(state, seat, move)
        case moves.Stop():
            return talks.stop(state, seat, move.agree)
        case moves.Close():
            return talks.close(state)
        case moves.Choose():
            return success.choose(state, seat, move.cards)
        case moves.Collect():
            return success.collect(state, seat, move.shares)
        case moves.Reveal():
            return impacts.reveal(state, move.card)
        case moves.NameCards():
            return _name_cards(state, seat, move.cards)
        case moves.Declare():
            return ending.declare(state, move)


def _name_cards(state: State, seat: int, cards: list[str]) -> list[Note]:
    country = state.countries[seat]
    if len(cards) > country.hand.count(UNKNOWN):
        raise IllegalMove("You do not hold that many cards that the referee has not seen.")
    if cards and not set(cards) <= set(talks.unseen(state)):
        raise IllegalMove("One of those cards is not in the deck, or has been seen elsewhere.")
    country.named = tuple(cards)
    return [Note("named", "Your hand is noted.", seat=seat)]


def _define(state: State, event: Defined) -> list[Note]:
    if event.of not in state.real or event.of == "money" or state.phase == "over":
        raise IllegalMove("Only a real card can be described, and only during the game.")
    card = event.card.get("id")
    if state.phase in ("choice", "funding") and any(laid.card == card for laid in state.round.laid):
        raise IllegalMove("That card has just decided a round. Describe it afresh once the round is over.")
    state.cards = state.cards.with_card(event)
    return [Note("defined", "A card was described to the referee.")]


def _timer(state: State) -> Timer | None:
    round_, settings = state.round, state.settings
    if state.phase == "talks":
        return settings.clock(round_.number)
    if state.phase == "impacts" and round_.hidden is not None and not round_.turning:
        return settings.beat(f"impact:{round_.number}:{len(round_.hits)}", _IMPACT_SECONDS)
    return settings.beat(f"{state.phase}:{round_.number}", _WAIT_SECONDS) if round_.waiting else None


def _time_out(state: State, timer_id: str) -> list[Note]:
    timer = _timer(state)
    if timer is None or timer.id != timer_id:
        raise IllegalMove("That timer is not running.")
    if state.phase == "talks":
        return talks.end(state, "Time is up.")
    if state.phase == "impacts":
        return impacts.step(state)
    state.round.waiting = False
    return []


def _waiting_for(state: State) -> tuple[int, ...]:
    if state.phase == "agendas":
        return tuple(seat for seat in state.seats if not state.countries[seat].rejected)
    if state.phase == "talks":
        return tuple(seat for seat in state.seats if seat not in state.round.stops)
    if state.phase == "count":
        return tuple(seat for seat in state.seats if not state.countries[seat].declared)
    return (
        ()
        if state.phase == "over" or (state.phase == "impacts" and _timer(state))
        else (state.round.speaker,)
    )
