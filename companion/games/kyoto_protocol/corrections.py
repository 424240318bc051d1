"""The ways in which the table can overrule the referee."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.corrections import OfSeat, Turn
from companion.engine.errors import IllegalMove
from companion.engine.events import Corrected
from companion.engine.notes import Note, who
from companion.engine.parsing import EXACT, parse
from companion.engine.piles import UNKNOWN
from companion.games.kyoto_protocol import reports, rounds
from companion.games.kyoto_protocol.deck import OFFER_SIZE, RESOURCES, Card, Count
from companion.games.kyoto_protocol.overruling import Overruling, overrule
from companion.games.kyoto_protocol.state import Player, State

_TURN_NAMES_STARTER = 2  # the edition since which the first turn's player breaks ties, whoever was announced


class _Column(OfSeat):
    type: Literal["column"]
    card: Card
    face_up: Count
    face_down: Count


class _Hand(OfSeat):
    type: Literal["hand"]
    cards: Count


class _Offer(BaseModel):
    model_config = EXACT

    type: Literal["offer"]
    cards: Annotated[list[Card], Field(max_length=OFFER_SIZE)]


class _Deck(BaseModel):
    model_config = EXACT

    type: Literal["deck"]
    cards: Count


_OfCards = _Column | _Hand | _Offer | _Deck
_Correction = Overruling | Turn | _OfCards
_CORRECTION: TypeAdapter[_Correction] = TypeAdapter(Annotated[_Correction, Field(discriminator="type")])


def correct(state: State, event: Corrected) -> list[Note]:
    correction = parse(_CORRECTION, event.correction, "correction")
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.players))
    if state.over and isinstance(correction, Turn | _Offer | _Deck):
        raise IllegalMove("The game is over. Correct an area, a fine or the points, or undo the last move.")
    if isinstance(correction, Overruling):
        text = _overrule(state, correction, event.reason)
    elif isinstance(correction, Turn):
        text = f"the turn goes from {who(state.turn)} to {who(correction.seat)}"
        state.turn = correction.seat
        if not state.turns and state.edition >= _TURN_NAMES_STARTER:
            state.first = correction.seat
    elif state.real:
        text = _correct_cards(state, correction)
    else:
        raise IllegalMove("The referee deals this game, so its cards cannot be wrong. Undo a move instead.")
    # The last round was fined on these very areas.
    fined = [rounds.fine(state)] if state.over and isinstance(correction, _Column) else []
    return [Note("correction", text), *fined]


def _overrule(state: State, correction: Overruling, reason: str) -> str:
    ledger, text = overrule(state.ledger, correction, reason)
    if not state.turns and ledger.first != state.first:
        state.turn = ledger.first
    state.first, state.overruled = ledger.first, ledger.overruled
    for player, adjustments in zip(state.players, ledger.adjustments, strict=True):
        player.adjustments = adjustments
    return text


def _correct_cards(state: State, correction: _OfCards) -> str:
    if isinstance(correction, _Offer):
        text = f"the Offer goes from {_named(state.offer)} to {_named(correction.cards)}"
        state.offer = [*correction.cards, *[None] * (OFFER_SIZE - len(correction.cards))]
    elif isinstance(correction, _Deck):
        before = "uncounted" if state.deck.uncounted else state.deck.size
        text = f"the deck goes from {before} to {correction.cards}"
        reports.set_deck(state, correction.cards)
    elif isinstance(correction, _Hand):
        player = state.players[correction.seat]
        text = f"{who(correction.seat)}’s hand goes from {sum(player.hand.values())} to {correction.cards}"
        _forget_hand(player, correction.cards)
    else:
        player, card = state.players[correction.seat], correction.card
        up = f"from {player.face_up[card]} to {correction.face_up} face up"
        down = f"from {player.face_down[card]} to {correction.face_down} face down"
        text = f"{who(correction.seat)}’s {RESOURCES[card].name} goes {up}, and {down}"
        player.face_up[card], player.face_down[card] = correction.face_up, correction.face_down
    for card, resource in RESOURCES.items():
        if state.unseen(card) < 0:
            raise IllegalMove(f"The box holds {resource.count} {resource.name}, and that would make more.")
    return text


def _named(cards: Iterable[str | None]) -> str:
    return ", ".join(RESOURCES[card].name for card in cards if card) or "nothing"


def _forget_hand(player: Player, size: int) -> None:
    """Once a hand was miscounted, the referee no longer trusts what it took the cards to be."""
    believed = [card for card in RESOURCES for _ in range(player.hand[card])]
    player.named = (*believed, *player.named)[:size]
    player.hand = {**dict.fromkeys(RESOURCES, 0), UNKNOWN: size}
