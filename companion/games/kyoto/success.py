"""A round that met both goals: the speaker picks the cards, and who pays."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.games.kyoto import effects, turns
from companion.games.kyoto.state import Offer, State
from companion.words import Message, all_of, series, who


def sufficient_sets(weights: Mapping[int, int], goal: int) -> list[tuple[int, ...]]:
    """Every set that reaches the goal and has no card to spare."""
    heaviest_first = sorted(weights, key=lambda card: -weights[card])
    left = [sum(weights[card] for card in heaviest_first[start:]) for start in range(len(weights))]

    def extend(chosen: tuple[int, ...], total: int, start: int) -> Iterator[tuple[int, ...]]:
        # The card that tips it over is the lightest, so none is spare.
        if total >= goal:
            yield tuple(sorted(chosen))
            return
        for index, card in enumerate(heaviest_first[start:], start):
            if total + left[index] < goal:
                return
            yield from extend((*chosen, card), total + weights[card], index + 1)

    return list(extend((), 0, 0))


def honours(cards: Collection[int], offer: Offer) -> bool:
    return all((card in cards) == (offer.want == "choose") for card in offer.cards)


def legal_sets(state: State) -> list[tuple[int, ...]]:
    sets = sufficient_sets(state.weights, state.goals.reduction)
    deals = [offer for offer in state.round.offers if offer.accepted]
    return [cards for cards in sets if all(honours(cards, deal) for deal in deals)] if deals else sets


def begin(state: State) -> list[Note]:
    notes = [effects.success(state.round.number)]
    sets = legal_sets(state)
    if len(sets) == 1:
        return notes + _reduce(state, sets[0])
    state.phase, state.round.waiting = "choice", True
    return notes


def choose(state: State, seat: int, cards: list[int]) -> list[Note]:
    turns.check_speaker(state, seat, "choose")
    if tuple(sorted(cards)) not in legal_sets(state):
        raise IllegalMove(Message("kyoto-choose-legally"))
    return _reduce(state, cards)


def _reduce(state: State, cards: Collection[int]) -> list[Note]:
    round_ = state.round
    round_.chosen = tuple(laid for laid in round_.laid if laid.id in cards)
    round_.offers, round_.waiting = (), False
    given_up = (
        Message("kyoto-whose-card", who=who(it.seat), card=state.name(it.card)) for it in round_.chosen
    )
    notes = [Note("reduced", Message("kyoto-reduced", cards=series(given_up)))]
    for seat in sorted({it.seat for it in round_.chosen} - {round_.speaker}):
        own = all_of(state.name(it.card) for it in round_.chosen if it.seat == seat)
        notes.append(Note("given_up", Message("kyoto-you-give-up", cards=own), seat=seat, touches=(seat,)))
    open_to_choice = round_.money > state.goals.funding and len({seat for seat, _ in round_.payments}) > 1
    asked = state.edition > 1 or "money" not in state.real  # the first edition guessed whose bills were taken
    if open_to_choice and state.settings.overfunding == "speaker" and asked:
        state.phase = "funding"
        return notes
    return notes + _fund(state, earliest_first(state))


def earliest_first(state: State) -> list[int]:
    shares = [0 for _ in state.seats]
    for seat, amount in state.round.payments:
        shares[seat] += min(amount, state.goals.funding - sum(shares))
    return shares


def evenly(state: State, spared: int | None = None) -> list[int]:
    """A million at a time from whoever has paid least. A spared seat pays only what the others cannot."""
    shares = [0 for _ in state.seats]
    for _ in range(state.goals.funding):
        able = [seat for seat in state.seats if shares[seat] < state.round.paid_by(seat)]
        shares[min(able, key=lambda seat: (seat == spared, shares[seat]))] += 1
    return shares


def collect(state: State, seat: int, shares: list[int]) -> list[Note]:
    turns.check_speaker(state, seat, "collect")
    if len(shares) != len(state.players) or sum(shares) != state.goals.funding:
        raise IllegalMove(Message("kyoto-shares-add-up", millions=state.goals.funding))
    if any(share > state.round.paid_by(payer) for payer, share in enumerate(shares)):
        raise IllegalMove(Message("kyoto-share-too-large"))
    charged = [
        Note("charged", Message("kyoto-you-pay", who=who(seat), millions=share), seat=payer, touches=(payer,))
        for payer, share in enumerate(shares)
        if payer != seat and state.round.paid_by(payer)
    ]
    return _fund(state, shares, charged)


def _fund(state: State, shares: list[int], charged: Sequence[Note] = ()) -> list[Note]:
    left_over = turns.clear_table(state, shares)
    funded = Note("funded", Message("kyoto-funded", millions=sum(shares)))
    return [funded, *charged, *left_over, *turns.finish_round(state)]
