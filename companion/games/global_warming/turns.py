"""The actions of a turn. Each checks its rule, then changes the state that it is handed."""

from collections import Counter

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, counted, who
from companion.engine.piles import UNKNOWN, without
from companion.games.global_warming import moves, plays, veto
from companion.games.global_warming.board import Step
from companion.games.global_warming.constants import DISCARDED, DRAWN, HAND_LIMIT
from companion.games.global_warming.deck.cards import Region
from companion.games.global_warming.deck.effects import needs_target
from companion.games.global_warming.state import State


def take_turn(state: State, seat: int, move: moves.Action) -> list[Note]:
    if seat != state.turn:
        raise IllegalMove(f"It is {who(state.turn)}’s turn. Play goes clockwise, one action each.")
    state.passes = state.passes + 1 if move.type == "pass" else 0
    state.red = state.vetoed = state.drew = state.die = None
    state.next(Step("end_turn"))
    if isinstance(move, moves.Play):
        return _play(state, move)
    if isinstance(move, moves.Place):
        did = _place(state, move)
    elif isinstance(move, moves.Produce):
        did = _produce(state, move.regions)
    else:
        did = "passes" if move.type == "pass" else _draw(state)
    state.countries[seat].last = did
    return [Note(move.type, f"{who(seat)} {did}.")]


def region(state: State, face: str) -> Region:
    if face not in state.catalogue.regions:
        raise IllegalMove("There is no such region on the map.")
    return state.catalogue.regions[face]


def set_rigs(state: State, seat: int, rigs: list[str], spare: int) -> None:
    country = state.countries[seat]
    country.rigs = ()
    for face, count in Counter(rigs).items():
        name = region(state, face).name
        if count > state.free_fields(face):
            raise IllegalMove(f"{name} has room for {state.free_fields(face)} of {who(seat)}’s rigs.")
    country.rigs, country.spare = tuple(rigs), spare


def drills_in(state: State, seat: int) -> str:
    return ", ".join(region(state, face).name for face in state.countries[seat].rigs) or "nowhere"


def _draw(state: State) -> str:
    seat, country = state.turn, state.countries[state.turn]
    if state.dealt:
        state.next(*[Step("draw", seat)] * DRAWN, Step("discard", seat, count=DISCARDED))
    else:
        state.drew = seat, len(country.hand)
        country.hand = (UNKNOWN,) * min(HAND_LIMIT, len(country.hand) + DRAWN - DISCARDED)
    return "draws three cards"


def drew_blue(state: State, seat: int, face: str) -> list[Note]:
    """From the player whose turn it is, it also enters their draw."""
    if state.dealt or state.catalogue.card(face).colour != "event":
        raise IllegalMove("Only a real blue card is reported like that.")
    if not plays.may_come(state, face):
        raise IllegalMove(f"{state.name(face)} has been played already, and is back in the box.")
    notes = take_turn(state, seat, moves.Plain(type="draw")) if seat == state.turn or not state.drew else []
    if state.drew is None or state.drew[0] != seat:
        raise IllegalMove("A blue card is played by whoever has just drawn it.")
    country = state.countries[seat]
    if not state.settings.replace_event:
        country.hand, state.drew = country.hand[: state.drew[1]], (seat, max(0, state.drew[1] - 1))
    state.red = state.vetoed = None
    return notes + plays.event(state, seat, face)


def _place(state: State, move: moves.Place) -> str:
    country, place = state.countries[state.turn], region(state, move.region)
    if state.free_fields(place.id) < 1:
        raise IllegalMove(f"Every drilling field in {place.name} is taken.")
    if move.leaving is None:
        if not country.spare:
            raise IllegalMove("All your rigs are on the map. Choose one to move.")
        country.spare, country.rigs = country.spare - 1, (*country.rigs, place.id)
        return f"places a rig in {place.name}"
    if country.spare:
        raise IllegalMove("You may move a rig only once all of yours are on the map.")
    if move.leaving not in country.rigs or move.leaving == place.id:
        raise IllegalMove("Move one of your own rigs to another region.")
    country.rigs = (*without(country.rigs, move.leaving), place.id)
    return f"moves a rig from {region(state, move.leaving).name} to {place.name}"


def _produce(state: State, running: list[str]) -> str:
    country = state.countries[state.turn]
    if not running or not Counter(running) <= Counter(country.rigs):
        raise IllegalMove("Produce with at least one of your rigs. Each gives one oil.")
    for face, count in Counter(running).items():
        if count > state.oil[face]:
            raise IllegalMove(f"{region(state, face).name} has {state.oil[face]} oil left.")
        state.oil = state.oil | {face: state.oil[face] - count}
    cost = sum(map(state.cost, running))
    if cost > country.money:
        raise IllegalMove(f"That costs ${cost}, and you have ${country.money}.")
    country.money, country.oil = country.money - cost, country.oil + len(running)
    return f"produces {len(running)} oil with {counted(len(running), 'rig')}, for ${cost}"


def _play(state: State, move: moves.Play) -> list[Note]:
    seat, card = state.turn, state.catalogue.card(move.card)
    if state.holds(seat, card.id) and (rule := plays.obstacle(state, seat, card.id)):
        raise IllegalMove(rule)
    state.take_from_hand(seat, card.id)
    aimed = any(map(needs_target, state.catalogue.terms(card.id, state.tracks.black).effects))
    if aimed != (move.target is not None) or (
        aimed and (move.target not in state.seats or move.target == seat)
    ):
        raise IllegalMove(
            f"{card.name} is aimed at {'one other player' if aimed else 'nobody in particular'}."
        )
    did = f"plays {card.name}" + (f" on {who(move.target)}" if move.target is not None else "")
    state.countries[seat].last, state.shown = f"plays {card.name}", (*state.shown, card.id)
    if card.colour == "action":
        veto.open_window(state, seat, card.id, move.target)
    else:
        state.next(Step("card", seat, card.id, other=move.target))
    return [Note("play", f"{who(seat)} {did}.", reveals=state.dealt)]
