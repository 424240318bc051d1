"""The refereed game, as the table sees it."""

from collections.abc import Sequence

from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove
from companion.engine.events import Defined
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals, Timer
from companion.games.kyoto import bribes, chores, dealing, effects, endings, success, talks, turns, view
from companion.games.kyoto.corrections.refereed import Correction, carry_out
from companion.games.kyoto.listing import listed
from companion.games.kyoto.moves import Move
from companion.games.kyoto.settings import Settings
from companion.games.kyoto.state import Phase, State
from companion.games.kyoto.view.shapes import Private, Public
from companion.words import Message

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


class Refereed(Rules[State, Settings, Move, Correction, Public, Private]):
    version = 2

    def begin(self, setup: Setup, settings: Settings) -> State:
        return dealing.new_game(setup, settings)

    def play(self, state: State, seat: int, move: Move) -> list[Note]:
        if state.phase not in _PHASES[move["type"]]:
            raise IllegalMove(Message("kyoto-not-now", phase=state.phase))
        effects.check_round(move, state.round.number, state.round.number)
        match move["type"]:
            case "keep":
                return dealing.keep(state, seat, move["agendas"])
            case "study":
                return turns.pick_study(state, seat, move["card"])
            case "announce":
                return turns.announce(state, move)
            case "start":
                return turns.start(state, seat)
            case "contribute":
                return talks.contribute(state, seat, talks.by_number(state, seat, move["card"]))
            case "pay":
                return talks.pay(state, seat, move["amount"])
            case "bribe":
                return bribes.bribe(state, seat, move)
            case "accept":
                return bribes.accept(state, seat, move)
            case "refuse" | "withdraw":
                return bribes.decline(state, seat, move)
            case "stop":
                return talks.stop(state, seat, move.get("agree", True))
            case "close":
                return talks.close(state)
            case "choose":
                return success.choose(state, seat, move["cards"])
            case "collect":
                return success.collect(state, seat, move["shares"])
            case "reveal":
                return chores.reveal(state, move["card"])
            case "name_cards":
                return talks.name_cards(state, seat, move["cards"])
            case "count":
                return endings.declare(state, move)

    def correct(self, state: State, correction: Correction, reason: str) -> list[Note]:
        return carry_out(state, correction, reason)

    def stop(self, state: State) -> list[Note]:
        return endings.stop(state)

    def time_out(self, state: State) -> list[Note]:
        if state.phase == "talks":
            return talks.end(state, Message("kyoto-time-is-up"))
        if state.phase == "impacts":
            return chores.next_impact(state)
        state.round.waiting = False
        return []

    def learn(self, state: State, card: Defined) -> None:
        if card.of not in state.real or card.of == "money" or state.phase == "over":
            raise IllegalMove(Message("kyoto-describe-only-real"))
        if state.phase in ("choice", "funding") and any(
            it.card == card.card.get("id") for it in state.round.laid
        ):
            raise IllegalMove(Message("kyoto-card-just-decided"))
        state.cards = state.cards.with_card(card)

    def settle(self, before: State, state: State, notes: list[Note]) -> list[Note]:
        if state.phase == "closing":  # any event may have added an unread card, or taken one back
            state.chores = tuple(map(talks.Identify, talks.unread(state)))
        elif state.chores:
            notes += state.do_chores()
        while not state.settings.pauses and (timer := _timer(state)) and timer.brief:
            notes += self.time_out(state)
        if state.phase in _DEALS and state.round.offers:
            bribes.lapse(state)
        if state.round.stops and state.met != before.met:  # they agreed to stop at a different outcome
            state.round.stops = ()
        return notes

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return listed(state, seat)

    def public(self, state: State) -> Public:
        return view.public(state)

    def private(self, state: State, seat: int) -> Private:
        return view.private(state, seat)

    def signals(self, state: State) -> Signals:
        return Signals(effects.thermometer(state), _waiting_for(state), _timer(state))

    def result(self, state: State) -> Result | None:
        return endings.as_if_over(state).result if state.phase == "over" else None

    def standing(self, state: State) -> Standing:
        return endings.as_if_over(state)

    def deck(self, state: State) -> Deck:
        return state.cards.deck()

    def obvious(self, state: State, seat: int) -> Move | None:
        if state.phase == "talks" and state.settings.seconds is not None and not state.met:
            return None  # a seat's button has no label to warn that it would give the round up
        return next((it for it in listed(state, seat) if it["type"] in ("start", "stop", "close")), None)


def _timer(state: State) -> Timer | None:
    round_, settings = state.round, state.settings
    if state.phase == "talks":
        return settings.clock(round_.number)
    if state.phase == "impacts" and not state.chores:
        return settings.pause(f"impact:{round_.number}:{len(round_.hits)}", _IMPACT_SECONDS)
    return settings.pause(f"{state.phase}:{round_.number}", _WAIT_SECONDS) if round_.waiting else None


def _waiting_for(state: State) -> tuple[int, ...]:
    if state.phase == "agendas":
        return tuple(seat for seat in state.seats if not state.players[seat].rejected)
    if state.phase == "talks":
        return tuple([seat for seat in state.seats if seat not in state.round.stops])
    if state.phase == "count":
        return state.uncounted
    unattended = state.phase == "over" or (state.phase == "impacts" and not state.chores)
    return () if unattended else (state.round.speaker,)
