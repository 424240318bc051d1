"""The ways in which the table can overrule the referee."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat, Points, Turn
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.parsing import EXACT
from companion.engine.piles import UNKNOWN
from companion.games.kyoto_protocol import dealing, endings
from companion.games.kyoto_protocol.constants import OFFER_SIZE, RESOURCES
from companion.games.kyoto_protocol.deck.cards import Card, Count
from companion.games.kyoto_protocol.deck.says import NAMES, NOTHING, box_holds
from companion.games.kyoto_protocol.ledger import Ledger
from companion.games.kyoto_protocol.state import Player, State
from companion.words import Message, series, who

# Since this edition, whoever is given the very first turn by a correction also breaks ties as the starter.
_TURN_NAMES_STARTER = 2


class SetFine(OfSeat):
    type: Literal["fine"]
    round: int
    total: Annotated[int, Field(ge=0, le=200)]


class SetStarter(OfSeat):
    type: Literal["starter"]


class SetColumn(OfSeat):
    type: Literal["column"]
    card: Card
    face_up: Count
    face_down: Count


class SetHand(OfSeat):
    type: Literal["hand"]
    cards: Count


class SetOffer(BaseModel):
    model_config = EXACT

    type: Literal["offer"]
    cards: Annotated[list[Card], Field(max_length=OFFER_SIZE)]


class SetDeck(BaseModel):
    model_config = EXACT

    type: Literal["deck"]
    cards: Count


OfLedger = Points | SetFine | SetStarter  # the score pad has these too
_OfCards = SetColumn | SetHand | SetOffer | SetDeck
Correction = OfLedger | Turn | _OfCards


def correct(state: State, correction: Correction, reason: str) -> list[Note]:
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.players))
    if state.over and isinstance(correction, Turn | SetOffer | SetDeck):
        raise IllegalMove(Message("kyoto-protocol-too-late-to-correct"))
    if isinstance(correction, OfLedger):
        if isinstance(correction, SetStarter) and not state.turns and correction.seat != state.first:
            state.turn = correction.seat
        text = correct_ledger(state, correction, reason)
    elif isinstance(correction, Turn):
        text, state.turn = correction.text(state.turn), correction.seat
        if not state.turns and state.edition >= _TURN_NAMES_STARTER:
            state.first = correction.seat
    elif state.real:
        text = _correct_cards(state, correction)
    else:
        raise IllegalMove(Message("kyoto-protocol-dealt-cards-are-right"))
    # Once the game is over, the areas are those that its last round was fined on.
    fined = endings.fine(state) if state.over and isinstance(correction, SetColumn) else []
    return [Note("correction", text), *fined]


def correct_ledger(ledger: Ledger, correction: OfLedger, reason: str) -> Message:
    correction.check_seat(len(ledger.seats))
    if isinstance(correction, Points):
        ledger.adjustments = correction.added_to(ledger.adjustments, reason)
        return correction.text()
    if isinstance(correction, SetFine):
        return _set_fine(ledger, correction.round, correction.seat, correction.total, reason)
    old, ledger.first = ledger.first, correction.seat
    if old == ledger.first:
        return Message("kyoto-protocol-started", who=who(old))
    return Message("kyoto-protocol-started-instead", who=who(ledger.first), other=who(old))


def _set_fine(ledger: Ledger, round_: int, seat: int, total: int, reason: str) -> Message:
    if not 1 <= round_ <= len(ledger.levied()):
        raise IllegalMove(Message("kyoto-protocol-not-fined-yet", round=round_))
    old = ledger.fines()[round_ - 1][seat]["total"]
    ledger.overruled = {**ledger.overruled, (round_, seat): (total, reason)}
    if total == ledger.levied()[round_ - 1][seat]["total"]:  # so it follows the areas again
        del ledger.overruled[round_, seat]
    return Message("kyoto-protocol-fine-goes", who=who(seat), round=round_, old=old, new=total)


def _correct_cards(state: State, to: _OfCards) -> Message:
    if isinstance(to, SetOffer):
        text = Message("kyoto-protocol-offer-goes", old=_named(state.offer), new=_named(to.cards))
        state.offer = [*to.cards, *[None] * (OFFER_SIZE - len(to.cards))]
    elif isinstance(to, SetDeck):
        size = state.deck.size
        text = Message("kyoto-protocol-deck-goes", old="uncounted" if size is None else size, new=to.cards)
        dealing.set_deck(state, to.cards)
    elif isinstance(to, SetHand):
        player = state.to_change(to.seat)
        held = sum(player.hand.values())
        text = Message("kyoto-protocol-hand-goes", who=who(to.seat), old=held, new=to.cards)
        _forget_hand(player, to.cards)
    else:
        player = state.to_change(to.seat)
        old = {"old_up": player.face_up[to.card], "old_down": player.face_down[to.card]}
        new = {"up": to.face_up, "down": to.face_down}
        text = Message("kyoto-protocol-column-goes", who=who(to.seat), name=NAMES[to.card], **old, **new)
        player.face_up[to.card], player.face_down[to.card] = to.face_up, to.face_down
    for card in RESOURCES:
        if state.unseen(card) < 0:
            raise IllegalMove(box_holds(card))
    return text


def _named(cards: Iterable[str | None]) -> Message:
    return series([NAMES[card] for card in cards if card] or [NOTHING])


def _forget_hand(player: Player, size: int) -> None:
    """Once a hand was miscounted, the referee no longer trusts what it took the cards to be."""
    believed = [card for card in RESOURCES for _ in range(player.hand[card])]
    player.named = (*believed, *player.named)[:size]
    player.hand = {**dict.fromkeys(RESOURCES, 0), UNKNOWN: size}
