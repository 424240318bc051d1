"""The actions of a turn. Each checks its rule, then changes the state that it is handed."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.engine.piles import UNKNOWN, Pile, without
from companion.games.klimato import disasters, payments, sounds, steps
from companion.games.klimato.deck.cards import Building, Fuel
from companion.games.klimato.moves import Build, Burn, Draw, Pass, may_pass
from companion.games.klimato.payments import Payment
from companion.games.klimato.state import FULL_CITY, State, Step


def take_turn(state: State, seat: int, move: Draw | Build | Pass) -> list[Note]:
    if seat != state.turn:
        raise IllegalMove(f"It is {who(state.turn)}’s turn. Play goes clockwise: build or draw.")
    state.passes = state.passes + 1 if isinstance(move, Pass) else 0
    state.next(Step("end_turn"))
    if isinstance(move, Draw):
        return _draw(state, move)
    if isinstance(move, Build):
        return _build(state, move)
    if not all(pile.empty for pile in state.piles.values()):
        raise IllegalMove("You may pass only once all three resource piles are empty.")
    if not may_pass(state, seat):
        raise IllegalMove("You can still buy a card, so you may not pass.")
    return [_did(state, "pass", "passes")]


def _did(state: State, kind: str, text: str, more: str = "", reveals: bool = False) -> Note:
    state.cities[state.turn].last = text
    return Note(kind, f"{who(state.turn)} {text}{more}.", reveals=reveals)


def _draw(state: State, move: Draw) -> list[Note]:
    city, pile = state.cities[state.turn], state.piles[move.pile]
    if pile.empty:
        raise IllegalMove(f"The {move.pile} is empty.")
    state.piles = state.piles | {move.pile: pile.without_top()}
    city.drawn += (move.pile,)
    notes = [_did(state, "draw", f"draws from the {move.pile}")]
    if pile.top != UNKNOWN:
        city.hand += (pile.top,)
        notes.append(
            Note("drawn", f"You drew {state.cards.resources[pile.top].name}.", state.turn, reveals=True)
        )
    return notes


def _build(state: State, move: Build) -> list[Note]:
    if move.card not in state.market:
        raise IllegalMove("That card is not in the market.")
    card, city = state.cards.buildings[move.card], state.cities[state.turn]
    payment = _checked(state, move, card)
    shows_hand = bool(payment.needs) and "resources" not in state.real
    state.next(Step("market"), Step("weather"))
    notes = [
        _did(state, "build", f"buys {card.name}", _in_words(payment), shows_hand),
        *_spend(state, payment, move.burn),
    ]
    state.swap_in_market(card.id, None)
    state.bought, state.flipped, state.weather, state.struck = card.id, state.weather, None, ()
    if card.power == "sabotage":
        target = move.target
        if (
            target is None
            or target.seat not in state.seats
            or target.place not in range(len(state.cities[target.seat].row))
        ):
            raise IllegalMove("A sabotage has to destroy a building. Choose one, in any city.")
        disasters.bury(state, card.id)
        return [*notes, disasters.destroy(state, target.seat, target.place, "The sabotage")]
    city.row = (card.id, *city.row) if move.end == "left" else (*city.row, card.id)
    if len(city.row) == FULL_CITY:
        then = " Unless one falls, the game ends after one more turn each." * (
            state.settings.sixth_ends == "full_round"
        )
        notes.append(
            Note("sixth", f"{who(state.turn)} has six buildings.{then}", cue=sounds.LAST_TURNS, kept=True)
        )
    return notes


def _checked(state: State, move: Build, card: Building) -> Payment:
    reach = payments.sources(state, state.turn)
    unused = {(source.seat, source.place): source for source in reach}
    burn = []
    for wanted in move.burn:
        source = unused.pop((wanted.seat, wanted.place), None)
        if source is None:
            raise IllegalMove(
                "You can use your own buildings and the two on your borders, each once in a turn."
            )
        if wanted.resource not in source.burns:
            raise IllegalMove(f"{source.name} does not run on {wanted.resource}.")
        burn.append((source, wanted.resource))
    payment, free = Payment(tuple(burn), move.wood), payments.free_energy(reach)
    if free + payment.energy < card.cost:
        raise IllegalMove(f"{card.name} costs {card.cost} energy, and that makes {free + payment.energy}.")
    if not payments.holds(state, state.turn)(payment.needs):
        real = "resources" in state.real
        raise IllegalMove(
            f"{'Your draws cannot have given you' if real else 'You do not hold'} {listed(payment.needs)}."
        )
    if state.settings.no_needless_resources and payment.has_needless(card.cost - free):
        raise IllegalMove("At this table you may not spend a resource that the payment does not need.")
    return payment


def listed(fuels: Counter[Fuel]) -> str:
    return " and ".join(f"{count} {fuel}" for fuel, count in fuels.items())


def _in_words(payment: Payment) -> str:
    return f" with {listed(payment.needs)}" if payment.needs else ""


def _spend(state: State, payment: Payment, burns: Sequence[Burn]) -> list[Note]:
    for _ in range(payment.needs["wood"]):
        forest = Pile((*state.piles["forest"].cards, _from_hand(state, "wood")))
        state.piles = state.piles | {"forest": forest}
    notes, unknown = [], []
    # Those that pick their card go first, so that no other takes it.
    for (source, fuel), burn in sorted(
        zip(payment.burn, burns, strict=True), key=lambda it: it[1].co2 is None
    ):
        if fuel != "wood":
            amounts = _co2_spent(state, burn)
            if len(amounts) == 1:
                notes.append(steps.use(state, source.seat, fuel, amounts[0], source.name))
            else:
                unknown.append(Step("use", source.seat, fuel, source.name))
    state.next(*unknown)
    return notes


def _co2_spent(state: State, burn: Burn) -> list[int]:
    """Spends the card, and gives each amount of CO2 that it may have made."""
    face = _from_hand(state, burn.resource, burn.co2)
    if face != UNKNOWN:
        return [state.co2_of(state.cards.resources[face])]
    amounts = [co2 for co2 in state.emissions[burn.resource] if burn.co2 in (None, co2)]
    if not amounts:
        raise IllegalMove(f"No {burn.resource} of this deck makes {burn.co2} CO2.")
    return amounts


def _from_hand(state: State, fuel: Fuel, co2: int | None = None) -> str:
    city = state.cities[state.turn]
    city.spent += (fuel,)
    if "resources" in state.real:
        return UNKNOWN
    hand = (state.cards.resources[face] for face in city.hand)
    card = next((it for it in hand if it.type == fuel and co2 in (None, state.co2_of(it))), None)
    if card is None:
        raise IllegalMove(f"You hold no more {fuel} that makes {co2} CO2.")
    city.hand = without(city.hand, card.id)
    return card.id
