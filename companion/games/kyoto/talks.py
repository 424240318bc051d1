"""Contributions while the clock runs, and the ways in which it stops."""

from dataclasses import replace

from companion.engine.asks import Choice, Question
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.engine.piles import UNKNOWN, without
from companion.games.kyoto import impacts, sounds, success
from companion.games.kyoto.conference import BILLS, CARD_LIMIT
from companion.games.kyoto.deck.cards import DAMAGE_NAMES, Affluence
from companion.games.kyoto.state import Contribution, Offer, State

_NO_CARD = "(none)"  # no card's id has brackets


def to_spend(state: State, seat: int) -> int:
    """Offered bribes are held back, so that accepting one never fails for want of money."""
    if "money" in state.real:
        return max(0, BILLS - state.fund - state.round.money)
    unpaid = [it for it in state.round.offers if not it.accepted or it.want == "contribute"]
    return state.countries[seat].coffers - sum(offer.amount for offer in unpaid if offer.seat == seat)


def fits_goal(state: State, card: Affluence) -> bool:
    return state.goals.icon in (None, card.damage)


def unseen(state: State) -> list[str]:
    """Real cards that may be in any hand. Every other has been on the table for all to see."""
    seen = [*state.reduced, *(laid.card for laid in state.round.laid)]
    seen += [card for country in state.countries for card in country.hand + country.under_flag]
    return [card.id for card in state.cards.affluence.values() if seen.count(card.id) < card.copies]


def promises(state: State, seat: int) -> list[Offer]:
    """Bribes that it accepted, for real cards that are still to be laid."""
    return [it for it in state.round.offers if it.accepted and it.to == seat and it.want == "contribute"]


def breaks_promise(state: State, seat: int, card: str) -> bool:
    owed = promises(state, seat)
    if not owed or card == UNKNOWN or any(offer.takes(state.cards.affluence[card]) for offer in owed):
        return False
    return state.round.slots(seat) <= sum(offer.count for offer in owed)


def by_number(state: State, seat: int, card: str) -> str:
    """Teams with no phones call out `#3`, the third card on their sheet."""
    numbered = {f"#{number}": face for number, face in enumerate(state.countries[seat].dealt, start=1)}
    if card.startswith("#") and card not in numbered:
        raise IllegalMove(f"{who(seat)} has no card with that number.")
    return numbered.get(card, card)


def contribute(state: State, seat: int, card: str) -> list[Note]:
    if state.phase == "closing" and "affluence" not in state.real:
        raise IllegalMove("Too late: the talks are over.")
    if state.round.slots(seat) <= 0:
        raise IllegalMove(
            f"A country contributes at most {CARD_LIMIT} cards a round, retracted ones included."
        )
    _take_from_hand(state, seat, card)
    if breaks_promise(state, seat, card):
        raise IllegalMove("Deals are binding: lay the card that you were bribed for.")
    laid = Contribution(state.next_id(), seat, card)
    state.round.laid += (laid,)
    text = f"{who(seat)} contributes {state.name(card)}."
    return [Note("contribute", text, reveals="affluence" not in state.real), *_keep_promise(state, laid)]


def _take_from_hand(state: State, seat: int, card: str) -> None:
    country = state.countries[seat]
    if card in country.hand:
        country.hand = without(country.hand, card)
    elif UNKNOWN in country.hand and card in unseen(state):
        country.hand = without(country.hand, UNKNOWN)
        if card in country.named:
            country.named = without(country.named, card)
    elif card in country.under_flag:
        raise IllegalMove(f"{state.name(card)} stays under the flag until {who(seat)} is the speaker.")
    elif card == UNKNOWN and "affluence" in state.real and country.hand:
        raise IllegalMove("The referee has seen every card in that hand. Say which one it is.")
    else:
        raise IllegalMove(f"That card is not in {who(seat)}’s hand.")
    if card != UNKNOWN and not fits_goal(state, state.cards.affluence[card]):
        raise IllegalMove(f"This study takes only {DAMAGE_NAMES[str(state.goals.icon)]} cards.")


def _keep_promise(state: State, laid: Contribution) -> list[Note]:
    card = state.cards.affluence.get(laid.card)
    owed = [offer for offer in promises(state, laid.seat) if card and offer.takes(card)]
    if not owed:
        return []
    offer = max(owed, key=lambda it: (it.lobby is not None, it.min_co2))  # the hardest one to keep otherwise
    rest = tuple(other for other in state.round.offers if other is not offer)
    if offer.count > 1:
        state.round.offers = (*rest, replace(offer, count=offer.count - 1))
        return []
    state.round.offers = rest
    return [hand_over(state, offer)]


def hand_over(state: State, offer: Offer) -> Note:
    state.countries[offer.seat].coffers -= offer.amount
    state.countries[offer.to].coffers += offer.amount
    return Note("deal", f"Deal: {who(offer.seat)} pays {who(offer.to)} {offer.amount} million.")


def pay(state: State, seat: int, amount: int) -> list[Note]:
    if state.phase == "closing" and "money" not in state.real:
        raise IllegalMove("Too late: the talks are over.")
    if amount < 1:
        raise IllegalMove("Contribute at least 1 million.")
    check_funds(state, seat, amount)
    state.countries[seat].coffers -= amount
    state.round.payments += ((seat, amount),)
    return [Note("pay", f"{who(seat)} contributes {amount} million.")]


def check_funds(state: State, seat: int, amount: int) -> None:
    """The refusal names no sum, since it may appear on a shared screen."""
    if amount > to_spend(state, seat):
        raise IllegalMove("You do not have that much. Money on offer as a bribe is held back.")


def may_stop(state: State) -> bool:
    return state.settings.seconds is None or state.met


def stop(state: State, seat: int, agree: bool) -> list[Note]:
    if not may_stop(state):
        raise IllegalMove("The talks end early only once both goals are met.")
    others = set(state.round.stops) - {seat}
    state.round.stops = tuple(sorted(others | {seat} if agree else others))
    if len(state.round.stops) == len(state.countries):
        return end(state, "Everyone agrees to stop.")
    return [Note("stop", f"{who(seat)} {'is ready to stop' if agree else 'wants to go on'}.")]


def end(state: State, why: str) -> list[Note]:
    round_ = state.round
    round_.offers, round_.stops = tuple(offer for offer in round_.offers if offer.accepted), ()
    notes = [Note("time_up", why, cue=sounds.TIME_UP)]
    if {"affluence", "money"} & set(state.real):
        state.phase = "closing"
        return notes
    return notes + close(state)


def close(state: State) -> list[Note]:
    if unread(state):
        raise IllegalMove("First say which cards were contributed.")
    round_ = state.round
    round_.succeeded, round_.short = state.met, state.short
    round_.offers, round_.offered = (), ()
    return success.begin(state) if round_.succeeded else impacts.begin(state)


def unread(state: State) -> list[Contribution]:
    return [laid for laid in state.round.laid if laid.card == UNKNOWN]


def _candidates(state: State, seat: int) -> list[Affluence]:
    ids = dict.fromkeys([*state.countries[seat].hand, *unseen(state)])
    cards = [state.cards.affluence[card] for card in ids if card != UNKNOWN]
    return sorted((card for card in cards if fits_goal(state, card)), key=lambda card: (card.co2, card.name))


def which_card(state: State, laid: Contribution) -> Question:
    labels = state.cards.affluence_labels
    choices = [Choice(card.id, f"{labels[card.id]} ({card.co2})") for card in _candidates(state, laid.seat)]
    text = f"Which card did {who(laid.seat)} contribute?"
    return Question(
        f"card:{laid.id}", text, (*choices, Choice(_NO_CARD, "None that counts")), learns="affluence"
    )


def identify(state: State, laid: Contribution, value: object) -> list[Note]:
    if value != _NO_CARD and value not in [card.id for card in _candidates(state, laid.seat)]:
        raise IllegalMove("That card cannot have been contributed to this study.")
    take_back(state, laid)
    if value == _NO_CARD:
        return [Note("contribute", f"{who(laid.seat)}’s card does not count.")]
    return contribute(state, laid.seat, str(value))


def take_back(state: State, laid: Contribution) -> None:
    """As if it had never been laid. A real card is forgotten, since it may have been misnamed."""
    state.round.laid = tuple(other for other in state.round.laid if other != laid)
    state.countries[laid.seat].hand += (UNKNOWN if "affluence" in state.real else laid.card,)
