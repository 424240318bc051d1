"""Which moves a seat has."""

from itertools import combinations

from companion.engine.parsing import Json
from companion.games.global_warming import choices, plays, veto
from companion.games.global_warming.deck.effects import needs_target
from companion.games.global_warming.state import State


def listed(state: State, seat: int) -> list[Json]:
    if state.ending:
        return []
    moves, country = veto.listed(state, seat), state.countries[seat]
    if not state.steps:
        drew = seat == state.turn or (state.drew is not None and state.drew[0] == seat)
        if drew and not state.dealt:
            blue = dict.fromkeys(state.catalogue.pile(events=True))
            moves += [{"type": "event", "card": it} for it in blue if plays.may_come(state, it)]
        return moves + (_actions(state) if seat == state.turn else [])
    step = state.steps[0]
    if step.seat != seat:
        return moves
    if step.kind == "discard":
        sets = dict.fromkeys(combinations(sorted(country.hand), choices.to_discard(state, step)))
        return moves + [{"type": "discard", "cards": list(cards)} for cards in sets]
    if step.kind == "rearrange_rigs":
        free = [region for region in state.oil for _ in range(state.free_fields(region))]
        free.sort(key=lambda region: -state.oil[region])
        return [*moves, {"type": "rearrange", "rigs": [*country.rigs, *free[: country.spare]]}]
    return moves + [{"type": "choose", "value": value} for value in choices.options(state, step)]


def _actions(state: State) -> list[Json]:
    seat, country, regions = state.turn, state.countries[state.turn], state.catalogue.regions
    moves: list[Json] = [{"type": "draw"}, {"type": "pass"}]
    for region in (region for region in regions if state.free_fields(region) > 0):
        if country.spare:
            moves.append({"type": "place", "region": region})
        else:
            others = (it for it in dict.fromkeys(country.rigs) if it != region)
            moves += [{"type": "place", "region": region, "leaving": it} for it in others]
    for size in range(len(country.rigs), 0, -1):
        for running in dict.fromkeys(combinations(sorted(country.rigs), size)):
            has_oil = all(running.count(it) <= state.oil[it] for it in running)
            if has_oil and sum(map(state.cost, running)) <= country.money:
                moves.append({"type": "produce", "regions": list(running)})
    for face in dict.fromkeys(country.hand if state.dealt else state.catalogue.pile(events=False)):
        if state.holds(seat, face) and not plays.obstacle(state, seat, face):
            if any(map(needs_target, state.catalogue.terms(face, state.tracks.black).effects)):
                moves += [{"type": "play", "card": face, "target": it} for it in state.seats if it != seat]
            else:
                moves.append({"type": "play", "card": face})
    return moves
