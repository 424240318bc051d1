"""The steps that leave a player a choice: what can be chosen, and what each choice does."""

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, counted, who
from companion.engine.piles import UNKNOWN, without
from companion.games.global_warming import moving, plays, turns
from companion.games.global_warming.board import Step
from companion.games.global_warming.constants import HAND_LIMIT
from companion.games.global_warming.deck.effects import BuyDown, Fetch, MoveOil, RemoveRig, needs_target
from companion.games.global_warming.state import State
from companion.games.global_warming.tracks import sentence

PROMPTS = {
    "discard": "discards",
    "rearrange_rigs": "places all their rigs afresh",
    "move_drum": "moves a drum",
    "lose_rig": "gives up a rig for good",
    "lift_rig": "takes a rig off the map",
    "move_oil": "moves oil between two regions",
    "buy_down": "buys down their contribution",
    "fetch": "looks for a card",
}
NONE, _SPARE = "(none)", "(spare)"  # no id has brackets


def to_discard(state: State, step: Step) -> int:
    held = len(state.countries[step.seat].hand)
    return min(held, max(step.count, held - HAND_LIMIT))


def waits(state: State, step: Step) -> bool:
    """This never depends on what a hand holds, only on its size."""
    if step.kind == "discard":
        return state.dealt and to_discard(state, step) > 0
    if isinstance(step.effect, Fetch):
        return step.effect.source != "deck"
    return step.kind == "rearrange_rigs" or len(options(state, step)) > 1


def options(state: State, step: Step) -> dict[str, str]:
    """Labels by value."""
    country, regions, effect = state.countries[step.seat], state.catalogue.regions, step.effect
    if step.kind == "lose_rig":
        return {
            **({_SPARE: "A spare rig"} if country.spare else {}),
            **{it: regions[it].name for it in country.rigs},
        }
    if isinstance(effect, RemoveRig) and step.kind == "lift_rig":
        return {it: regions[it].name for it in country.rigs if regions[it].lies_in(effect.area)}
    if isinstance(effect, MoveOil):
        pairs = ((one, other) for one in regions for other in regions if one != other and state.oil[one])
        return {
            f"{one}>{other}": f"From {regions[one].name} to {regions[other].name}" for one, other in pairs
        }
    if isinstance(effect, Fetch) and effect.source != "deck":
        return {
            **{face: state.catalogue.labels[face] for face in _findable(state, step, effect)},
            NONE: "None",
        }
    return moving.options(state.tracks, step, country.money)


def _findable(state: State, step: Step, effect: Fetch) -> list[str]:
    hand = state.countries[step.seat].hand
    if state.dealt:
        pile = hand if effect.source == "hand" else state.discards
    else:
        pile = state.catalogue.pile(events=False) if hand or effect.source != "hand" else ()
    found = [face for face in dict.fromkeys(pile) if state.catalogue.cards[face].colour == effect.colour]
    return found if effect.then == "keep" else [face for face in found if can_play(state, step.seat, face)]


def can_play(state: State, seat: int, face: str) -> bool:
    terms = state.catalogue.terms(face, state.tracks.black)
    plain = not any(needs_target(it) or it.type in ("fetch", "veto") for it in terms.effects)
    return plain and not plays.price(state, seat, terms)


def choose(state: State, step: Step, value: str) -> list[Note]:
    seat, country, effect = step.seat, state.countries[step.seat], step.effect
    label = options(state, step).get(value)
    if label is None:
        raise IllegalMove("That is not one of your choices.")
    if step.kind in ("lose_rig", "lift_rig"):
        country.rigs = country.rigs if value == _SPARE else without(country.rigs, value)
        country.spare += (step.kind == "lift_rig") - (value == _SPARE)
        text = f"{who(seat)} loses a spare rig." if value == _SPARE else f"{who(seat)}’s rig leaves {label}."
    elif isinstance(effect, MoveOil):
        source, target = value.split(">")
        amount = min(effect.amount, state.oil[source])
        state.oil = state.oil | {source: state.oil[source] - amount, target: state.oil[target] + amount}
        text = f"{label}: {amount} oil."
    elif moving.moves_a_piece(step):
        price = int(value) * effect.price if isinstance(effect, BuyDown) else 0
        country.money, country.paid = country.money - price, country.paid + price
        text = sentence(moving.carry_out(state, step, value))
    elif isinstance(effect, Fetch) and value != NONE:
        if effect.source == "hand":
            state.take_from_hand(seat, value)
        elif state.dealt:
            state.discards = without(state.discards, value)
        return [found(state, step, effect, value)]
    else:
        text = f"{who(seat)} takes no card."
    return [Note("chosen", text)]


def found(state: State, step: Step, effect: Fetch, face: str) -> Note:
    if effect.then == "play" and face != UNKNOWN and can_play(state, step.seat, face):
        state.next(Step("card", step.seat, face))
        return Note("play", f"{who(step.seat)} plays {state.name(face)} with it.", reveals=state.dealt)
    state.countries[step.seat].hand += (face if state.dealt else UNKNOWN,)
    name = "a card" if face == UNKNOWN else state.name(face)
    return Note("fetch", f"{who(step.seat)} takes {name}.", reveals=state.dealt)


def discard(state: State, step: Step, cards: list[str]) -> list[Note]:
    count = to_discard(state, step)
    if len(cards) != count:
        raise IllegalMove(f"Discard {counted(count, 'card')}. A hand holds {HAND_LIMIT} at most.")
    for face in cards:
        state.take_from_hand(step.seat, face)
    state.discards += tuple(cards)
    return [
        Note("discard", f"{who(step.seat)} discards {' and '.join(map(state.name, cards))}.", reveals=True)
    ]


def rearrange(state: State, step: Step, rigs: list[str]) -> list[Note]:
    country = state.countries[step.seat]
    owned = country.spare + len(country.rigs)
    if len(rigs) > owned:
        raise IllegalMove(f"You have {counted(owned, 'rig')}.")
    turns.set_rigs(state, step.seat, rigs, owned - len(rigs))
    return [Note("chosen", f"{who(step.seat)} now drills in {turns.drills_in(state, step.seat)}.")]
