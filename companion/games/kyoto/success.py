"""A round that met both goals: the speaker picks the cards, and who pays."""

from collections.abc import Collection, Iterator, Mapping

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.games.kyoto import effects, rounds
from companion.games.kyoto.state import Offer, State


def sufficient_sets(weights: Mapping[int, int], goal: int) -> list[tuple[int, ...]]:
    """Every set that reaches the goal and has no card to spare."""
    heaviest_first = sorted(weights, key=lambda card: -weights[card])

    def extend(chosen: tuple[int, ...], total: int, start: int) -> Iterator[tuple[int, ...]]:
        # The card that tips it over is the lightest, so none is spare.
        if total >= goal:
            yield tuple(sorted(chosen))
            return
        for index, card in enumerate(heaviest_first[start:], start):
            yield from extend((*chosen, card), total + weights[card], index + 1)

    return list(extend((), 0, 0))


def honours(cards: Collection[int], offer: Offer) -> bool:
    return all((card in cards) == (offer.want == "choose") for card in offer.cards)


def legal_sets(state: State) -> list[tuple[int, ...]]:
    sets = sufficient_sets({laid.id: state.weight(laid) for laid in state.round.laid}, state.goals.reduction)
    deals = [offer for offer in state.round.offers if offer.accepted]
    return [cards for cards in sets if all(honours(cards, deal) for deal in deals)]


def begin(state: State) -> list[Note]:
    notes = [effects.success(state.round.number)]
    sets = legal_sets(state)
    if len(sets) == 1:
        return notes + _reduce(state, sets[0])
    state.phase, state.round.waiting = "choice", True
    return notes


def choose(state: State, seat: int, cards: list[int]) -> list[Note]:
    rounds.check_speaker(state, seat, "chooses the cards")
    if tuple(sorted(cards)) not in legal_sets(state):
        raise IllegalMove("Choose cards that reach the goal with none to spare, and that honour your deals.")
    return _reduce(state, cards)


def _reduce(state: State, cards: Collection[int]) -> list[Note]:
    round_ = state.round
    round_.chosen = tuple(laid for laid in round_.laid if laid.id in cards)
    round_.offers, round_.waiting = (), False
    given_up = ", ".join(f"{who(laid.seat)}’s {state.name(laid.card)}" for laid in round_.chosen)
    notes = [Note("reduced", f"Reduced: {given_up}.")]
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
    rounds.check_speaker(state, seat, "decides who pays")
    if len(shares) != len(state.countries) or sum(shares) != state.goals.funding:
        raise IllegalMove(f"Give each country a share, so that they add up to {state.goals.funding} million.")
    if any(share > state.round.paid_by(payer) for payer, share in enumerate(shares)):
        raise IllegalMove("No country pays more than it contributed.")
    return _fund(state, shares)


def _fund(state: State, shares: list[int]) -> list[Note]:
    rounds.clear_table(state, shares)
    return [Note("funded", f"{sum(shares)} million goes to the fund."), *rounds.finish_round(state)]
